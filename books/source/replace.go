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

// SpotsToReplace reads the numbers given to --replace, and returns their places in order.
func SpotsToReplace(typed []string, sections []*spec.Section) (spots []spec.Spot, err error) {
	all := spec.Spots(sections)
	var numbers []int
	for _, text := range typed {
		n, err := strconv.Atoi(strings.TrimSpace(text))
		if err != nil || n < 1 || n > len(all) {
			return nil, problem.Misuse("no-puzzle-to-replace", "typed", text, "total", len(all))
		}
		numbers = append(numbers, n)
	}
	for _, n := range slices.Compact(slices.Sorted(slices.Values(numbers))) {
		if section := all[n-1].Section; section.Kind() == spec.OwnPuzzles {
			return nil, problem.Misuse("replacing-own-puzzle", "number", n, "file", section.From)
		}
		spots = append(spots, all[n-1])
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
func (c Curve) RetireAll() error {
	if !c.Lock.IsDraft() {
		return problem.Fault("puzzles-may-be-in-print")
	}
	for _, key := range c.keys {
		for position := 1; c.Lock.Find(key.At(position)) != nil; position++ {
			c.Lock.Retire(key.At(position))
		}
	}
	c.salt = "|" + strconv.Itoa(len(c.Lock.Entries)) // the old streams would first give all the old puzzles again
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
