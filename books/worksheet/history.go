package worksheet

import (
	"binarybook/books/lock"
	"binarybook/books/source"
	"binarybook/books/supply"
)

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
