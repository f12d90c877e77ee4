package newspaper

import (
	"context"
	"hash/crc32"
	"time"

	"binarybook/books/lock"
	"binarybook/books/source"
	"binarybook/books/spec"
	"binarybook/books/supply"
	"binarybook/engine"
	"binarybook/internal/problem"
)

// This file gives new days their puzzles.

// slot is the place of one puzzle, and what the spec says of it.
type slot struct {
	key     lock.Key
	section *spec.Section
}

func recipeName(section *spec.Section) string {
	if section.Kind() == spec.OwnPuzzles {
		return lock.OwnRecipe
	}
	return lock.RecipeName(section.Recipe)
}

func (s *scheduler) slotOf(date time.Time, part int, section *spec.Section) slot {
	return slot{lock.Key{Seed: s.src.Seed, Recipe: recipeName(section), Date: iso(date), Part: part}, section}
}

func (s *scheduler) slotsOn(date time.Time) (slots []slot) {
	for part, section := range s.puzzlesOn(date) {
		slots = append(slots, s.slotOf(date, part, section))
	}
	return slots
}

// waiting returns the index in the lock of the puzzle that a slot had before its day was dropped, or -1.
func (s *scheduler) waiting(at slot) int {
	if !s.redo.IsZero() && !at.key.Day().Before(s.redo) {
		return -1
	}
	return s.src.Lock.Waiting(at.key)
}

// lockPuzzles gives days their puzzles, but no number yet. A day that was dropped gets its own back, if those still suit.
func (s *scheduler) lockPuzzles(ctx context.Context, dates []time.Time) error {
	var slots []slot
	for _, date := range dates {
		slots = append(slots, s.slotsOn(date)...)
	}
	return s.fill(ctx, slots, s.lineUp(dates))
}

// fill locks a puzzle in each of some free slots.
func (s *scheduler) fill(ctx context.Context, slots []slot, lineUp []string) error {
	var orders []source.Order
	for _, at := range slots {
		switch index := s.waiting(at); {
		case at.section.Kind() == spec.OwnPuzzles:
			p, err := s.nextOwn(at)
			if err != nil {
				return err
			}
			s.src.Lock.Add(lock.Entry{Key: at.key, Puzzle: p})
		case index >= 0 && !s.clashes(s.src.Lock.Entries[index].Puzzle, at.key, lineUp, 1):
			s.src.Lock.Restore(index)
		default:
			orders = append(orders, s.order(at, lineUp))
		}
	}
	if orders != nil {
		s.src.Expect(len(orders))
		if err := s.draw(ctx, orders); err != nil {
			return err
		}
	}
	for _, at := range slots {
		if err := s.settlePrize(at); err != nil {
			return err
		}
	}
	return nil
}

// nextOwn returns the first puzzle of the editor's file that no day has had. One whose day was dropped is free again.
func (s *scheduler) nextOwn(at slot) (engine.Puzzle, error) {
	if s.ownUsed == nil {
		s.ownUsed = map[uint64]bool{}
		for _, e := range s.src.Lock.Entries {
			if e.Recipe == lock.OwnRecipe && !e.Dropped {
				s.ownUsed[e.Puzzle.Fingerprint()] = true
			}
		}
	}
	own := s.src.Own(at.section)
	for ; s.ownRead[at.section] < len(own); s.ownRead[at.section]++ {
		if p := own[s.ownRead[at.section]]; !s.ownUsed[p.Fingerprint()] {
			s.ownUsed[p.Fingerprint()] = true
			return p, nil
		}
	}
	fault := problem.Fault("own-puzzles-run-out", "file", at.section.From, "date", at.key.Date)
	return engine.Puzzle{}, fault.At(s.spec.Place(at.section.Key + ".from"))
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
		key := orders[0].Key
		section := s.puzzlesOn(key.Day())[key.Part]
		if _, short := supply.AsExhausted(err); !short {
			return s.src.Shortage(err, section, 0)
		}
		if round == mostRounds-1 || section.Recipe.Level > engine.Easy { // harder ones are slow to draw
			return problem.Fault("no-new-puzzle-for-day", "date", key.Date).At(s.spec.Place(section.Key + ".size"))
		}
	}
}

// settlePrize gives a slot's puzzle its marks, if it is for a prize. A puzzle that has some keeps them.
func (s *scheduler) settlePrize(at slot) error {
	const totals = 1<<engine.PrizeMarks - 2 // neither none of the marks, nor all
	e := s.src.Lock.Find(at.key)
	if !at.section.Prize {
		s.src.Lock.Mark(at.key, engine.Marks{})
	}
	first := int(crc32.ChecksumIEEE([]byte(s.src.Seed+e.Puzzle.Solution.String())) % totals)
	for i := 0; at.section.Prize && !isPrize(e); i++ {
		if i == totals {
			return problem.Fault("prize-too-full", "date", at.key.Date).At(s.spec.Place(at.section.Key + ".prize"))
		}
		if marked, ok := e.Puzzle.Marked(engine.PrizeMarks, 1+(first+i)%totals); ok {
			s.src.Lock.Mark(at.key, marked.Marks)
		}
	}
	return nil
}
