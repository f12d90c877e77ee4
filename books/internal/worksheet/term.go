package worksheet

import (
	"context"
	"slices"
	"strconv"

	"binarybook/books/internal/lock"
	"binarybook/books/internal/source"
	"binarybook/books/internal/spec"
	"binarybook/books/internal/supply"
	"binarybook/engine"
	"binarybook/layout"
)

// term is all the sets of one build being given their puzzles.
type term struct {
	*Plan
	src     *source.Source
	hashes  []string        // of each pupil
	holders []string        // the hash under which each pupil's puzzles are locked: their own, or their group's if all have the same
	renewed map[string]bool // the holders who have a puzzle that is new
	printed []source.Printed
	altered alterations

	typical map[engine.Recipe]supply.Suits
	variety map[engine.Recipe][]candidate

	shared, repeated bool // a puzzle has gone to two holders in one set; to one holder in two sets
}

func newTerm(k *Plan, src *source.Source) *term {
	t := &term{
		Plan: k, src: src, hashes: pupilHashes(src.Seed, k.class), renewed: map[string]bool{},
		typical: map[engine.Recipe]supply.Suits{}, variety: map[engine.Recipe][]candidate{},
	}
	t.holders = slices.Clone(t.hashes)
	for i := 0; k.keys.Same && i < len(k.class); i++ {
		t.holders[i] = groupHash(src.Seed, k.groups[k.class[i].group])
	}
	var ownOnly *lock.Key
	if !slices.ContainsFunc(k.groups[0].sections, func(section *spec.Section) bool { return section.From == "" }) {
		ownOnly = &lock.Key{Seed: src.Seed, Set: k.sets[0].name}
	}
	src.Lock.AdoptVersion1Codes(t.hashes, ownOnly)
	t.warnOfNearNames()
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
	r := newRound(t, s.name)
	if err := r.fill(ctx, spots != nil); err != nil {
		return class, err
	}
	if err := r.replace(ctx, spots); err != nil {
		return class, err
	}
	uncoded, holderOf := make([]lock.Sheet, len(t.class)), map[uint64]string{}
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
		uncoded[i] = lock.Sheet{Pupil: t.hashes[i], Puzzles: sheet.Puzzles, Reprint: !r.changed[holder] && !t.keys.Same}
		class.Sheets, class.Plans = append(class.Sheets, sheet), append(class.Plans, s.plans[p.group])
	}
	earlier := t.src.Lock.LastCodes(t.src.Seed, s.name)
	for i, code := range t.src.Lock.Codes(t.src.Seed, s.name, uncoded) {
		class.Sheets[i].Code = code
		if had := earlier[t.hashes[i]]; had != "" && had != code {
			t.altered.add(i, s.name)
		}
	}
	return class, nil
}

// finish says what the teacher should know of all the sets, and records the puzzles from files.
func (t *term) finish() {
	if t.shared {
		t.src.Note("there are too few small puzzles to go round, so some pupils share one; no sheet has one twice")
	}
	if t.repeated {
		t.src.Note("some pupils have had every puzzle of a small size, so they get one again; a larger size has more")
	}
	t.warnOfAlteredSheets()
	t.src.WarnOfRepeats(t.printed)
	for _, g := range t.groups {
		t.src.RecordOwn(g.sections)
	}
}
