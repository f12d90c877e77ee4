package worksheet

import (
	"context"
	"slices"
	"strconv"

	"binarybook/books/lock"
	"binarybook/books/source"
	"binarybook/books/spec"
	"binarybook/books/supply"
	"binarybook/engine"
	"binarybook/internal/problem"
	layout "binarybook/layout/worksheet"
)

// term is all the sets of one build being given their puzzles.
type term struct {
	*Plan
	src                *source.Source
	groupIDs, pupilIDs []string          // as the lock knows them
	setIDs             map[string]string // by each set's name, the one that it has in the lock
	recoded            map[int]bool      // the pupils who have a code that the last build did not give them
	printed            []source.Printed
	altered            map[int]bool // the pupils whose sheets differ from those of the last build
	alteredSets        []string     // the set of each such sheet

	variety map[engine.Recipe][]candidate

	shared, repeated bool // a puzzle has gone to two holders in one set; to one holder in two sets
}

func newTerm(k *Plan, src *source.Source) *term {
	t := &term{
		Plan: k, src: src, recoded: map[int]bool{}, altered: map[int]bool{}, setIDs: k.setIDs(src.Lock.Sets(src.Seed)),
		variety: map[engine.Recipe][]candidate{},
	}
	t.enrolGroups()
	t.enrolPupils()
	var ownOnly *lock.Key
	if spec.OfKind(k.sets[0].groups[0].sections, spec.MadePuzzles, spec.Exercises) == nil {
		ownOnly = &lock.Key{Seed: src.Seed, Set: t.setIDs[k.sets[0].name]}
	}
	src.Lock.AdoptVersion1Codes(t.pupilIDs, ownOnly)
	return t
}

// holdersIn returns a group's holders, sorted, so that the order of the list changes nothing.
func (r *round) holdersIn(group int) (holders []string) {
	for i, own := range r.groupOf {
		if own == group {
			holders = append(holders, r.holders[i])
		}
	}
	return slices.Compact(slices.Sorted(slices.Values(holders)))
}

// handOut returns a set's sheets with their puzzles and codes.
func (t *term) handOut(ctx context.Context, s set, spots [][]spec.Spot) (class layout.Class, err error) {
	r := newRound(t, s)
	if err := r.fill(ctx, spots != nil); err != nil {
		return class, err
	}
	if err := r.replace(ctx, spots); err != nil {
		return class, err
	}
	for _, g := range s.groups {
		t.src.RecordOwn(g.sections)
	}
	runs := make([][]lock.Run, len(t.class))
	for i, p := range t.class {
		sheet, group := p.Sheet, s.groupOf[i]
		sheet.Group = s.groups[group].name
		runs[i] = t.src.FillExercises(r.groups[group].sections, r.sectionKeys[group], r.holders[i])
		sheet.Exercises = t.src.Lock.ExercisesIn(runs[i]...)
		sheet.Secrets = r.secrets[r.holders[i]]
		sheet.Puzzles, err = t.src.Lock.Spell(r.puzzlesOf(group, r.holders[i]), sheet.Secrets)
		if err != nil {
			return class, err
		}
		addSheet(&class, sheet, s.groups[group].plan)
	}
	r.giveCodes(class.Sheets, runs, s.name)
	return class, nil
}

func addSheet(class *layout.Class, sheet layout.Sheet, plan *layout.Plan) {
	class.Sheets = append(class.Sheets, sheet)
	class.Plans = append(class.Plans, plan)
}

// puzzlesOf returns the puzzles of one sheet, and notes them for finish.
func (r *round) puzzlesOf(group int, holder string) (puzzles []engine.Puzzle) {
	for index, section := range r.groups[group].sections {
		if section.Kind() == spec.OwnPuzzles {
			puzzles = append(puzzles, r.src.Own(section)...)
			continue
		}
		for i := range section.Count {
			puzzle := r.src.Lock.Find(r.order(group, index, holder, i+1).Key).Puzzle
			puzzles = append(puzzles, puzzle)
			r.printed = append(r.printed, source.Printed{Name: strconv.Itoa(len(puzzles)), Puzzle: puzzle})
			if supply.IsSmall(puzzle) {
				fingerprint := puzzle.Fingerprint()
				other := r.holderOf[fingerprint]
				r.shared = r.shared || other != "" && other != holder
				r.holderOf[fingerprint] = holder
			}
		}
	}
	return puzzles
}

// giveCodes codes the class's sheets, and notes those that differ from the last build's.
func (r *round) giveCodes(sheets []layout.Sheet, runs [][]lock.Run, setName string) {
	coded := make([]lock.Sheet, len(sheets))
	for i, sheet := range sheets {
		coded[i] = lock.Sheet{Pupil: r.pupilIDs[i], Puzzles: sheet.Puzzles, Runs: runs[i], Secrets: sheet.Secrets}
	}
	earlier := r.src.Lock.LastCodes(r.src.Seed, r.id)
	r.src.Lock.GiveCodes(r.src.Seed, r.id, coded)
	for i, sheet := range coded {
		sheets[i].Code = sheet.Code
		if had := earlier[sheet.Pupil]; had != sheet.Code {
			r.recoded[i] = true
			if had != "" {
				r.altered[i] = true
				r.alteredSets = append(r.alteredSets, setName)
			}
		}
	}
}

// finish says what the teacher should know of all the sets.
func (t *term) finish() {
	if t.shared {
		t.src.Report(problem.Note("pupils-share-puzzles"))
	}
	if t.repeated {
		t.src.Report(problem.Note("pupils-repeat-puzzles"))
	}
	t.noteAlteredSheets()
	t.src.WarnOfRepeats(t.printed)
}
