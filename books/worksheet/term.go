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
	holders            []string          // whose puzzles each pupil has: their own, or their group's if all have the same
	setIDs             map[string]string // by each set's name, the one that it has in the lock
	recoded            map[int]bool      // the pupils who have a code that the last build did not give them
	printed            []source.Printed
	altered            alterations

	variety map[engine.Recipe][]candidate

	shared, repeated bool // a puzzle has gone to two holders in one set; to one holder in two sets
}

func newTerm(k *Plan, src *source.Source) *term {
	t := &term{
		Plan: k, src: src, recoded: map[int]bool{}, setIDs: k.setIDs(src.Lock.Sets(src.Seed)),
		variety: map[engine.Recipe][]candidate{},
	}
	t.enrolGroups()
	t.enrolPupils()
	t.holders = slices.Clone(t.pupilIDs)
	for i := 0; k.keys.Same && i < len(k.class); i++ {
		t.holders[i] = t.groupIDs[k.class[i].group]
	}
	var ownOnly *lock.Key
	if !slices.ContainsFunc(k.groups[0].sections, func(section *spec.Section) bool { return section.From == "" }) {
		ownOnly = &lock.Key{Seed: src.Seed, Set: t.setIDs[k.sets[0].name]}
	}
	src.Lock.AdoptVersion1Codes(t.pupilIDs, ownOnly)
	for _, plan := range k.sets[0].plans {
		src.BanSolution(plan.Example)
	}
	return t
}

// holdersIn returns a group's holders, sorted, so that the order of the list changes nothing.
func (t *term) holdersIn(group int) (holders []string) {
	for i, p := range t.class {
		if p.group == group {
			holders = append(holders, t.holders[i])
		}
	}
	return slices.Compact(slices.Sorted(slices.Values(holders)))
}

// handOut returns a set's sheets with their puzzles and codes.
func (t *term) handOut(ctx context.Context, s set, spots [][]source.Spot) (class layout.Class, err error) {
	r := newRound(t, t.setIDs[s.name])
	if err := r.fill(ctx, spots != nil); err != nil {
		return class, err
	}
	if err := r.replace(ctx, spots); err != nil {
		return class, err
	}
	for _, g := range t.groups {
		t.src.RecordOwn(g.sections)
	}
	coded, holderOf := make([]lock.Sheet, len(t.class)), map[uint64]string{}
	for i, p := range t.class {
		sheet, holder := p.Sheet, t.holders[i]
		for index, section := range t.groups[p.group].sections {
			sheet.Puzzles = append(sheet.Puzzles, t.src.Own(section)...)
			for position := 1; section.From == "" && position <= section.Count; position++ {
				puzzle := t.src.Lock.Find(r.order(p.group, index, holder, position).Key).Puzzle
				sheet.Puzzles = append(sheet.Puzzles, puzzle)
				t.printed = append(t.printed, source.Printed{Name: strconv.Itoa(len(sheet.Puzzles)), Puzzle: puzzle})
				if supply.IsSmall(puzzle) {
					fingerprint := puzzle.Fingerprint()
					t.shared = t.shared || holderOf[fingerprint] != "" && holderOf[fingerprint] != holder
					holderOf[fingerprint] = holder
				}
			}
		}
		coded[i] = lock.Sheet{Pupil: t.pupilIDs[i], Puzzles: sheet.Puzzles}
		class.Sheets, class.Plans = append(class.Sheets, sheet), append(class.Plans, s.plans[p.group])
	}
	earlier := t.src.Lock.LastCodes(t.src.Seed, r.set)
	t.src.Lock.GiveCodes(t.src.Seed, r.set, coded)
	for i, sheet := range coded {
		class.Sheets[i].Code = sheet.Code
		if had := earlier[sheet.Pupil]; had != sheet.Code {
			t.recoded[i] = true
			if had != "" {
				t.altered.add(i, s.name)
			}
		}
	}
	return class, nil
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
