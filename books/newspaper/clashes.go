package newspaper

import (
	"context"
	"maps"
	"slices"
	"time"

	"binarybook/books/lock"
	"binarybook/books/source"
	"binarybook/books/spec"
	"binarybook/engine"
	"binarybook/internal/problem"
	layout "binarybook/layout/newspaper"
)

// A puzzle's solution must differ from those that share a page with it: of its own day, of the days next to it, and of its weekday's
// if they wait a week. It also tries to differ from those one further off, which a late holiday would bring next to it.
// 4×4 has only ten kinds of solution, and some 370 easy puzzles, so it tries for a few draws only, and not at all once many are used.
const (
	spareDraws = 4
	manyUsed   = 200
)

// givesAway reports whether one solution is the other, perhaps turned, mirrored or with its symbols swapped.
func givesAway(a, b engine.Puzzle) bool {
	cells := func(p engine.Puzzle) int { return p.Solution.Width() * p.Solution.Height() }
	return cells(a) == cells(b) && a.Solution.Fingerprint() == b.Solution.Fingerprint()
}

// givenAway returns a day's parts whose solutions its own panel prints, each with the date that it prints it for.
func givenAway(d layout.Day) map[int]time.Time {
	parts := map[int]time.Time{}
	for i, part := range d.Parts {
		for _, solved := range d.Solves {
			if slices.ContainsFunc(solved.Parts, func(other layout.Part) bool { return givesAway(part.Puzzle, other.Puzzle) }) {
				parts[i] = solved.Date
			}
		}
	}
	return parts
}

// lineUp returns the locked dates together with some more, in order.
func (s *scheduler) lineUp(more []time.Time) (dates []string) {
	for _, e := range s.src.Lock.Days() {
		dates = append(dates, e.Date)
	}
	for _, date := range more {
		dates = append(dates, iso(date))
	}
	slices.Sort(dates)
	return slices.Compact(dates)
}

// clashes reports whether a puzzle for a place shares its solution with a locked one up to so many days away in a line-up.
func (s *scheduler) clashes(p engine.Puzzle, place lock.Key, lineUp []string, reach int) bool {
	at, _ := slices.BinarySearch(lineUp, place.Date)
	near := slices.Clone(lineUp[max(at-reach, 0):min(at+reach+1, len(lineUp))])
	for weeks := -reach; s.waitsAWeek(place.Day()) && weeks <= reach; weeks++ {
		near = append(near, iso(place.Day().AddDate(0, 0, weeks*week)))
	}
	for _, date := range near {
		for part := range spec.MostParts { // a day that is being filled may have gaps
			if e := s.src.Lock.Find(lock.Key{Date: date, Part: part}); e != nil && e.Place() != place.Place() && givesAway(p, e.Puzzle) {
				return true
			}
		}
	}
	return false
}

// order asks for a slot's puzzle. Its neighbours are looked up as it is drawn, so whichever is made later gives way.
func (s *scheduler) order(at slot, lineUp []string) source.Order {
	draws, shown := 0, dayIn(s.src.Lock, at.key.Date)
	shun := func(p engine.Puzzle) bool {
		draws++
		shown.Parts = []layout.Part{{Puzzle: p}}
		return s.clashes(p, at.key, lineUp, 1) || len(givenAway(shown)) > 0 ||
			draws <= spareDraws && s.clashes(p, at.key, lineUp, 2) && s.used(at.key.Recipe) < manyUsed
	}
	return source.Order{Key: at.key, Recipe: at.section.Recipe, Shun: shun}
}

// used counts the puzzles of a recipe that the lock holds.
func (s *scheduler) used(recipe string) (count int) {
	for _, e := range s.src.Lock.Entries {
		if e.Recipe == recipe {
			count++
		}
	}
	return count
}

// partFromSolutions gives a day other puzzles where the calendar has put their own answers on its panel.
func (s *scheduler) partFromSolutions(ctx context.Context, date string) error {
	shown := givenAway(dayIn(s.src.Lock, date))
	for _, part := range slices.Sorted(maps.Keys(shown)) {
		e := s.src.Lock.Find(lock.Key{Date: date, Part: part})
		if e.Recipe == lock.OwnRecipe { // the editor is warned of it
			continue
		}
		s.src.Report(problem.Note("day-parted-from-previous", "date", date, "previous", iso(shown[part])))
		if err := s.replaceIn(ctx, s.slotAsMade(e)); err != nil {
			return err
		}
	}
	return nil
}
