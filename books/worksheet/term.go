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
	t.holders = slices.Clone(t.pupilIDs)
	if k.keys.Same {
		for i, p := range k.class {
			t.holders[i] = t.groupIDs[p.group]
		}
	}
	var ownOnly *lock.Key
	if spec.OfKind(k.groups[0].sections, spec.MadePuzzles, spec.Exercises) == nil {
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
	runs := make([][]lock.Run, len(t.class))
	for i, p := range t.class {
		sheet := p.Sheet
		runs[i] = t.src.FillExercises(r.groups[p.group].sections, r.sectionKeys[p.group], t.holders[i])
		sheet.Exercises = t.src.Lock.ExercisesIn(runs[i]...)
		sheet.Secrets = r.secrets[t.holders[i]]
		sheet.Puzzles, err = t.src.Lock.Spell(r.puzzlesOf(p.group, t.holders[i]), sheet.Secrets)
		if err != nil {
			return class, err
		}
		addSheet(&class, sheet, s.plans[p.group])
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
	earlier := r.src.Lock.LastCodes(r.src.Seed, r.set)
	r.src.Lock.GiveCodes(r.src.Seed, r.set, coded)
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
