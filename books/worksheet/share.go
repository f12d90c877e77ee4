package worksheet

import (
	"context"
	"hash/crc32"
	"slices"

	"binarybook/books/lock"
	"binarybook/books/source"
	"binarybook/books/supply"
	"binarybook/engine"
)

// candidate is one of the few puzzles of a recipe that has run out.
type candidate struct {
	puzzle      engine.Puzzle
	fingerprint uint64
}

// share meets orders of one recipe with puzzles that others have. It fails only if one sheet wants more than there are.
func (r *round) share(ctx context.Context, orders []source.Order) error {
	candidates, err := r.candidates(ctx, orders[0].Recipe)
	if err != nil {
		return err
	}
	for _, o := range orders {
		best, found := r.leastWorn(candidates, o)
		if !found && o.Total > 0 {
			return r.src.NoneFits(o)
		}
		if !found {
			return supply.Exhausted(o.Key.Position - 1)
		}
		r.repeated = r.repeated || r.history.times[handout{o.Key.Pupil, best.fingerprint}] > 0
		r.add(o.Key, best.puzzle)
		r.src.Supplier.Ban(best.puzzle)
	}
	return nil
}

// candidates returns a recipe's puzzles, without those that have been replaced.
func (r *round) candidates(ctx context.Context, recipe engine.Recipe) ([]candidate, error) {
	if _, sampled := r.variety[recipe]; !sampled {
		puzzles, err := r.src.Variety(ctx, recipe)
		if err != nil {
			return nil, err
		}
		for _, p := range puzzles {
			r.variety[recipe] = append(r.variety[recipe], candidate{p, p.Fingerprint()})
		}
	}
	replaced := map[uint64]bool{}
	for _, e := range r.src.Lock.Entries {
		if e.Replaced {
			replaced[e.Puzzle.Fingerprint()] = true
		}
	}
	return slices.DeleteFunc(slices.Clone(r.variety[recipe]), func(c candidate) bool { return replaced[c.fingerprint] }), nil
}

// leastWorn picks a puzzle that is not on the sheet: first of all one that is new to the pupil, and then one that few classmates have.
func (r *round) leastWorn(candidates []candidate, o source.Order) (best candidate, found bool) {
	key := o.Key
	var least []int
	start := crc32.ChecksumIEEE([]byte(key.String())) >> 1 // so that ties do not give two pupils the same run of puzzles
	for i := range candidates {
		c := candidates[(int(start)%len(candidates)+i)%len(candidates)]
		given, doubt := handout{key.Pupil, c.fingerprint}, 0
		if r.history.mayHaveHad(key.Pupil, c.fingerprint) {
			doubt = 1
		}
		wear := []int{r.history.times[given], doubt, r.history.uses[c.fingerprint]}
		if !r.history.onSheet[given] && (!found || slices.Compare(wear, least) < 0) && o.Fits(c.puzzle) {
			best, least, found = c, wear, true
		}
	}
	return best, found
}

// history is who has had which puzzle, by fingerprint, as seen from one set.
type history struct {
	times   map[handout]int  // in all sets
	onSheet map[handout]bool // in this one
	uses    map[uint64]int   // in this set, by anyone
	byGroup map[uint64]bool  // a whole group had it, and the lock does not say who was in that
	byPupil map[uint64]bool
}

type handout struct {
	holder      string
	fingerprint uint64
}

func historyOf(src *source.Source, set string) history {
	h := history{map[handout]int{}, map[handout]bool{}, map[uint64]int{}, map[uint64]bool{}, map[uint64]bool{}}
	for _, e := range src.Lock.Entries {
		if !e.Own && e.Seed == src.Seed && (e.Set == set || supply.IsSmall(e.Puzzle)) { // larger ones are banned for all
			h.add(e, set)
		}
	}
	return h
}

func (h history) add(e lock.Entry, set string) {
	given := handout{e.Pupil, e.Puzzle.Fingerprint()}
	h.times[given]++
	if e.Set == set {
		h.onSheet[given] = true
		h.uses[given.fingerprint]++
	}
	if lock.IsGroup(e.Pupil) {
		h.byGroup[given.fingerprint] = true
	} else {
		h.byPupil[given.fingerprint] = true
	}
}

// mayHaveHad allows for pupils who have changed groups, and for weeks with and without "same".
func (h history) mayHaveHad(holder string, fingerprint uint64) bool {
	return h.times[handout{holder, fingerprint}] > 0 || h.byGroup[fingerprint] ||
		h.byPupil[fingerprint] && lock.IsGroup(holder)
}
