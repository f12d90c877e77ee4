package worksheet

// This file looks after the sheets that may have been handed out before this build.

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"binarybook/internal/problem"
	"binarybook/layout/model"
	layout "binarybook/layout/worksheet"
)

func (t *term) noteAlteredSheets() {
	pupils, sets := slices.Collect(maps.Keys(t.altered)), slices.Compact(t.alteredSets)
	if pupils == nil {
		return
	}
	whose := problem.Phrase("sheets-of-pupils", "count", len(pupils))
	if name := t.class[pupils[0]].Pupil; len(pupils) == 1 && name != "" {
		whose = problem.Phrase("sheet-of-pupil", "name", name)
	}
	if len(sets) > 1 {
		whose = problem.Phrase("sheets-in-sets", "sheets", whose, "first", sets[0], "last", sets[len(sets)-1])
	} else if sets[0] != "" {
		whose = problem.Phrase("sheets-in-set", "sheets", whose, "set", sets[0])
	}
	t.src.Report(problem.Note("sheets-altered", "sheets", whose))
}

// earlierKey returns the answers to all the lock's sheets that this build does not print, or nil if there are none.
// They go by their sets, and then by their codes.
func (t *term) earlierKey() (*model.Document, error) {
	earlier := t.src.Lock.EarlierSheets()
	if earlier == nil {
		return nil, nil
	}
	names, ranks := map[string]string{}, map[string]int{}
	for i, id := range t.pupilIDs {
		names[id] = t.class[i].Pupil
	}
	var sheets []layout.EarlierSheet
	for _, s := range earlier {
		ranks[s.Set] = cmp.Or(ranks[s.Set], len(ranks)+1)
		sheet := layout.Sheet{Code: s.Code, Pupil: names[s.Pupil], Puzzles: s.Puzzles, Secrets: s.Secrets}
		sheet.Exercises = t.src.Lock.ExercisesIn(s.Runs...)
		sheets = append(sheets, layout.EarlierSheet{Sheet: sheet, Set: s.Set, Week: weekOf(s.Set)})
	}
	slices.SortFunc(sheets, func(a, b layout.EarlierSheet) int {
		return cmp.Or(ranks[a.Set]-ranks[b.Set], strings.Compare(a.Code, b.Code))
	})
	first := t.sets[0].groups[t.sets[0].groupOf[0]].description
	description := t.usual.groups[0].description // so that it has no one set's title
	description.Sections, description.Distinct = first.Sections, first.Distinct
	plan, faults := layout.NewPlan(description)
	if plan == nil {
		return nil, faults.Err()
	}
	return plan.EarlierKey(sheets)
}
