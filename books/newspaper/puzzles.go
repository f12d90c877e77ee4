package newspaper

import (
	"context"
	"slices"
	"time"

	"binarybook/books/lock"
	"binarybook/books/source"
	"binarybook/books/supply"
	"binarybook/engine"
	"binarybook/internal/problem"
)

// A day's solution must differ from those of the days next to it. It also tries to differ from those one further off,
// which a late holiday would bring next to it. 4×4 has only ten kinds of solution, and some 370 easy puzzles,
// so it tries for a few draws only, and not at all once many puzzles are used.
const (
	spareDraws = 4
	manyUsed   = 200
)

// givesAway reports whether one solution is the other, perhaps turned, mirrored or with its symbols swapped.
func givesAway(a, b engine.Puzzle) bool { return a.Solution.Fingerprint() == b.Solution.Fingerprint() }

// lineUp returns the locked dates together with some more, in order.
func (s *scheduler) lineUp(more []time.Time) (dates []string) {
	for _, e := range s.src.Lock.Days() {
		dates = append(dates, e.Date)
	}
	for _, date := range more {
		dates = append(dates, iso(date))
	}
	slices.Sort(dates)
	return dates
}

// clashes reports whether a puzzle for a date shares its solution with a locked day up to so many places away in a line-up.
func (s *scheduler) clashes(p engine.Puzzle, date string, lineUp []string, places int) bool {
	at, _ := slices.BinarySearch(lineUp, date)
	return slices.ContainsFunc(lineUp[max(at-places, 0):min(at+places+1, len(lineUp))], func(other string) bool {
		e := s.find(other)
		return other != date && e != nil && givesAway(p, e.Puzzle)
	})
}

// order asks for a day's puzzle. Its neighbours are looked up as it is drawn, so whichever is made later gives way.
func (s *scheduler) order(date time.Time, recipe engine.Recipe, lineUp []string) source.Order {
	draws := 0
	shun := func(p engine.Puzzle) bool {
		draws++
		return s.clashes(p, iso(date), lineUp, 1) ||
			draws <= spareDraws && s.clashes(p, iso(date), lineUp, 2) && s.used(recipe) < manyUsed
	}
	return source.Order{Key: s.key(date, recipe), Recipe: recipe, Shun: shun}
}

// used counts the puzzles of a recipe that the lock holds.
func (s *scheduler) used(recipe engine.Recipe) (count int) {
	name := lock.RecipeName(recipe)
	for _, e := range s.src.Lock.Entries {
		if e.Recipe == name {
			count++
		}
	}
	return count
}

func (s *scheduler) key(date time.Time, recipe engine.Recipe) lock.Key {
	return lock.Key{Seed: s.src.Seed, Recipe: lock.RecipeName(recipe), Date: iso(date)}
}

// waiting returns the index in the lock of the puzzle that a publishing day had before it was dropped, or -1.
func (s *scheduler) waiting(date time.Time) int {
	if !s.redo.IsZero() && !date.Before(s.redo) {
		return -1
	}
	return s.src.Lock.Waiting(s.key(date, s.week[date.Weekday()].Recipe))
}

// lockPuzzles gives days a puzzle each, but no number yet. A day that was dropped gets its own back, if that still suits.
func (s *scheduler) lockPuzzles(ctx context.Context, dates []time.Time) error {
	lineUp := s.lineUp(dates)
	var orders []source.Order
	for _, date := range dates {
		if at := s.waiting(date); at >= 0 && !s.clashes(s.src.Lock.Entries[at].Puzzle, iso(date), lineUp, 1) {
			s.src.Lock.Restore(at)
		} else {
			orders = append(orders, s.order(date, s.week[date.Weekday()].Recipe, lineUp))
		}
	}
	if orders == nil {
		return nil
	}
	s.src.Expect(len(orders))
	return s.draw(ctx, orders)
}

// draw locks each puzzle as it is made, so that the next one can differ from it.
func (s *scheduler) draw(ctx context.Context, orders []source.Order) error {
	const mostRounds = 4 // the last puzzles of a small size are rare, and a day's neighbour rules some of them out
	for round := 0; ; round++ {
		left := orders
		inRound := func(i int) source.Order {
			order := left[i]
			order.Key.Position = round // for another random stream
			return order
		}
		err := s.src.Stream(ctx, len(left), inRound, func(i int, p engine.Puzzle) error {
			s.src.Lock.Add(lock.Entry{Key: left[i].Key, Puzzle: p})
			orders = left[i+1:]
			return nil
		})
		if err == nil {
			return nil
		}
		day := orders[0].Key
		section := s.week[day.Day().Weekday()]
		if _, short := supply.AsExhausted(err); !short {
			return s.src.Shortage(err, section, 0)
		}
		if round == mostRounds-1 || section.Recipe.Level > engine.Easy { // harder ones are slow to draw
			return problem.Fault("no-new-puzzle-for-day", "date", day.Date).At(s.spec.Place(section.Key + ".size"))
		}
	}
}

func (s *scheduler) replaceDay(ctx context.Context, date time.Time) error {
	recipe := s.recipeAsMade(s.find(iso(date))) // for a weekday that the week has lost
	if day := s.week[date.Weekday()]; day != nil {
		recipe = day.Recipe
	}
	if err := s.src.Replace(ctx, s.order(date, recipe, s.lineUp(nil))); err != nil {
		return err
	}
	if next := dayAfter(date, s.src.Lock.Days()); next.IsZero() {
		s.src.Report(problem.Note("replaced-last-day", "date", iso(date)))
	} else {
		s.src.Report(problem.Note("replaced-day", "date", iso(date), "next", iso(next)))
	}
	return nil
}

// recipeAsMade returns a recipe for another puzzle of a locked day's size and level, whatever the week says by now.
func (s *scheduler) recipeAsMade(e *lock.Entry) engine.Recipe {
	if day := s.week[e.Day().Weekday()]; day != nil && lock.RecipeName(day.Recipe) == e.Recipe {
		return day.Recipe
	}
	p := e.Puzzle
	return engine.Recipe{
		Width: p.Givens.Width(), Height: p.Givens.Height(), Level: p.Level, Distinct: p.Distinct, Signs: len(p.Givens.Signs()),
	}
}

// partFromPrevious gives a day another puzzle if a change of calendar has put its own answer on its panel.
func (s *scheduler) partFromPrevious(ctx context.Context, date string) error {
	e := s.find(date)
	previous := s.find(e.Previous)
	if previous == nil || !givesAway(e.Puzzle, previous.Puzzle) {
		return nil
	}
	s.src.Report(problem.Note("day-parted-from-previous", "date", date, "previous", e.Previous))
	return s.src.Replace(ctx, s.order(e.Day(), s.recipeAsMade(e), s.lineUp(nil)))
}
