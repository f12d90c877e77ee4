package source

import (
	"context"
	"slices"
	"strconv"
	"strings"

	"binarybook/books/lock"
	"binarybook/books/spec"
	"binarybook/books/supply"
	"binarybook/internal/problem"
)

// Spot is a numbered puzzle of a book or a sheet.
type Spot struct {
	Number   int // as printed
	Section  int // the index of its section
	Position int // within it, from 1
}

// SpotsToReplace reads the numbers given to --replace, and returns their places in order.
func SpotsToReplace(typed []string, sections []*spec.Section) (spots []Spot, err error) {
	total := 0
	for _, section := range sections {
		total += section.Count
	}
	var numbers []int
	for _, text := range typed {
		n, err := strconv.Atoi(strings.TrimSpace(text))
		if err != nil || n < 1 || n > total {
			return nil, problem.Misuse("no-puzzle-to-replace", "typed", text, "total", total)
		}
		numbers = append(numbers, n)
	}
	for _, n := range slices.Compact(slices.Sorted(slices.Values(numbers))) {
		spot := Spot{Number: n, Position: n}
		for ; spot.Position > sections[spot.Section].Count; spot.Section++ {
			spot.Position -= sections[spot.Section].Count
		}
		if section := sections[spot.Section]; section.Kind() == spec.OwnPuzzles {
			return nil, problem.Misuse("replacing-own-puzzle", "number", n, "file", section.From)
		}
		spots = append(spots, spot)
	}
	return spots, nil
}

// Replace locks a new puzzle in an order's place. The old one stays in the lock, and never recurs.
// The new one takes about as much work as the old.
func (s *Source) Replace(ctx context.Context, o Order) error {
	if err := s.NeedLock("--replace"); err != nil {
		return err
	}
	return s.replace(ctx, o, bandAround(s.Lock.Find(o.Key).Puzzle.Work))
}

// RetireAll frees every place of a draft's sections, so that Fill makes them afresh.
// The puzzles that wait beyond a count go too, or they would come back off the curve.
func (s *Source) RetireAll(keys []lock.Key) error {
	if !s.Lock.IsDraft() {
		return problem.Fault("puzzles-may-be-in-print")
	}
	for _, key := range keys {
		for position := 1; s.Lock.Find(key.At(position)) != nil; position++ {
			s.Lock.Retire(key.At(position))
		}
	}
	s.salt = "|" + strconv.Itoa(len(s.Lock.Entries)) // the old streams would first give all the old puzzles again
	return nil
}

func (s *Source) replace(ctx context.Context, o Order, band supply.Band) error {
	entry := *s.Lock.Find(o.Key)
	o.Suits = band.Suits(supply.Patience(o.Recipe))
	s.EndProgress()
	puzzles, err := s.Make(ctx, []Order{o})
	if _, short := supply.AsExhausted(err); short && o.Total > 0 {
		return s.NoneFits(o)
	} else if short {
		return problem.Fault("no-replacement-left", "recipe", lock.RecipeName(o.Recipe)).At(s.spec.Place(""))
	} else if err != nil {
		return err
	}
	s.Lock.Retire(o.Key)
	entry.Key, entry.Puzzle = o.Key, puzzles[0]
	s.Lock.Add(entry)
	return nil
}
