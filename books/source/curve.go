package source

import (
	"cmp"
	"context"
	"slices"

	"binarybook/books/lock"
	"binarybook/books/spec"
	"binarybook/books/supply"
	"binarybook/engine"
)

// A book's curve is its puzzles' work, in printed order. A section runs from the least work to the most,
// and where the next one is a step up, each draws from a band of its own, so that the curve never falls by more than a tenth.

// LeastAfter returns the least work that may follow a puzzle on a rising curve.
func LeastAfter(work int) int { return (9*work + 9) / 10 }

// mostBefore is its inverse.
func mostBefore(work int) int { return min(work*10/9, supply.AnyWork.High) }

// Rises reports whether a section's size and level are no lower than those of the one before, and the two differ in nothing else.
// Each place on a page has a curve of its own.
func Rises(before, after *spec.Section) bool {
	a, b := before.Recipe, after.Recipe
	cellsA, cellsB := a.Width*a.Height, b.Width*b.Height
	areMade := before.Kind() == spec.MadePuzzles && after.Kind() == spec.MadePuzzles
	if !areMade || before.Place != after.Place || cellsB < cellsA || b.Level < a.Level {
		return false
	}
	// A percentage of givens is rounded up to a whole cell at each size.
	sameShare := (a.MinGivens-1)*cellsB < b.MinGivens*cellsA && (b.MinGivens-1)*cellsA < a.MinGivens*cellsB
	if sameShare {
		a.MinGivens = b.MinGivens
	}
	a.Width, a.Height, a.Level = b.Width, b.Height, b.Level
	return a == b
}

// InCurveOrder returns a book's sections of puzzles, those for the first place on a page first. The curve runs on past exercises.
func InCurveOrder(sections []*spec.Section) []*spec.Section {
	sections = spec.OfKind(spec.Unmixed(sections...), spec.MadePuzzles, spec.OwnPuzzles)
	slices.SortStableFunc(sections, func(a, b *spec.Section) int { return a.Place - b.Place })
	return sections
}

// Curve is a book's sections, with the keys of their puzzles in the lock.
type Curve struct {
	*Source
	sections []*spec.Section
	keys     []lock.Key
}

// CurveOf takes unmixed sections, and what [Source.Keys] has returned for them.
func (s *Source) CurveOf(sections []*spec.Section, keys []lock.Key) Curve {
	c := Curve{Source: s, sections: InCurveOrder(sections)}
	for _, section := range c.sections {
		c.keys = append(c.keys, keys[slices.Index(sections, section)])
	}
	return c
}

// KeyOf returns a puzzle's place in the lock.
func (c Curve) KeyOf(spot spec.Spot) lock.Key {
	return c.keys[slices.Index(c.sections, spot.Section)].At(spot.Position)
}

// work is 0 for a place that has no puzzle yet.
func (c Curve) work(section, position int) int {
	if entry := c.Lock.Find(c.keys[section].At(position)); entry != nil {
		return entry.Puzzle.Work
	}
	return 0
}

// floor returns the least work for a section's first puzzle.
func (c Curve) floor(section int) int {
	if section == 0 || !Rises(c.sections[section-1], c.sections[section]) {
		return supply.AnyWork.Low
	}
	return LeastAfter(c.work(section-1, c.sections[section-1].Count))
}

func (c Curve) risesAfter(section int) bool {
	return section+1 < len(c.sections) && Rises(c.sections[section], c.sections[section+1])
}

// ceiling returns the most work for a section's last puzzle, as far as the next one has puzzles.
func (c Curve) ceiling(section int) int {
	if !c.risesAfter(section) || c.work(section+1, 1) == 0 {
		return supply.AnyWork.High
	}
	return mostBefore(c.work(section+1, 1))
}

// suitsFor returns the test for the puzzles that a section lacks. The sections before it must have all theirs.
func (c Curve) suitsFor(ctx context.Context, section, missing int) (supply.Suits, error) {
	recipe, locked := c.sections[section].Recipe, c.sections[section].Count-missing
	low := c.floor(section)
	if locked > 0 {
		low = LeastAfter(c.work(section, locked))
	}
	last := section // of those that rise from here and are still to be made
	for c.risesAfter(last) && c.work(last+1, 1) == 0 {
		last++
	}
	whole := supply.Band{Low: low, High: max(low, c.ceiling(last))}
	if whole == supply.AnyWork && last == section {
		return nil, nil
	}
	var samples [][]int
	for _, each := range c.sections[section : last+1] {
		sample, err := c.Supplier.Works(ctx, each.Recipe)
		if err != nil {
			return nil, c.Shortage(err, each, 0)
		}
		samples = append(samples, sample)
	}
	band, patience := firstBand(whole, samples), supply.Patience(recipe)
	if band.Share(samples[0]) == 0 { // locked puzzles have left it little room, so the search is bounded for the whole section
		patience = min(patience, max(20, 20*patience/missing))
	}
	return band.Suits(patience), nil
}

// Fill locks the puzzles that the sections lack. They follow the locked ones, from the least work to the most.
func (c Curve) Fill(ctx context.Context) error {
	missing, total := make([][]Order, len(c.sections)), 0
	for i, section := range c.sections {
		for position := 1; section.Kind() == spec.MadePuzzles && position <= section.Count; position++ {
			if key := c.keys[i].At(position); c.Lock.Find(key) == nil {
				missing[i] = append(missing[i], Order{Key: key, Recipe: section.Recipe})
				total++
			}
		}
	}
	c.Expect(total)
	for i, orders := range missing {
		if err := c.fill(ctx, i, orders); err != nil {
			return err
		}
	}
	return nil
}

func (c Curve) fill(ctx context.Context, section int, orders []Order) error {
	if len(orders) == 0 {
		return nil
	}
	suits, err := c.suitsFor(ctx, section, len(orders))
	if err != nil {
		return err
	}
	for i := range orders {
		orders[i].Suits = suits
	}
	fresh, err := c.Make(ctx, orders)
	if err != nil {
		return c.Shortage(err, c.sections[section], c.sections[section].Count-len(orders))
	}
	slices.SortStableFunc(fresh, func(p, q engine.Puzzle) int { return cmp.Compare(p.Work, q.Work) })
	for i, p := range fresh {
		c.Lock.Add(lock.Entry{Key: orders[i].Key, Puzzle: p})
	}
	return nil
}

// Replace swaps a book's puzzle for one that can make the same total. It lies between its neighbours, wherever the old one did.
func (c Curve) Replace(ctx context.Context, spot spec.Spot, total int) error {
	at, section := slices.Index(c.sections, spot.Section), spot.Section
	old := c.work(at, spot.Position)
	band := bandAround(old)
	if floor := c.floor(at); spot.Position == 1 && floor <= old {
		band.Low = max(band.Low, floor)
	}
	if before := c.work(at, spot.Position-1); spot.Position > 1 && before <= old {
		band.Low = before
	}
	if ceiling := c.ceiling(at); spot.Position == section.Count && ceiling >= old {
		band.High = min(band.High, ceiling)
	}
	if after := c.work(at, spot.Position+1); spot.Position < section.Count && after >= old {
		band.High = after
	}
	return c.replace(ctx, Order{Key: c.KeyOf(spot), Recipe: section.Recipe, Total: total}, band)
}

func bandAround(work int) supply.Band {
	return supply.Band{Low: LeastAfter(work), High: mostBefore(work)}
}
