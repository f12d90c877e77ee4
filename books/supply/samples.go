package supply

import (
	"cmp"
	"context"
	"slices"
	"strconv"

	"binarybook/books/cache"
	"binarybook/engine"
)

// sample is the work and the givens of a recipe's first few puzzles from a fixed seed, each sorted.
// So what is measured by it does not depend on who is in the class, or on how long a section is.
type sample struct{ works, givens []int }

func (s *Supplier) sample(ctx context.Context, r engine.Recipe, size int) (sample, error) {
	type key struct {
		sampleOf engine.Recipe
		size     int
	}
	return cache.Get(s.Cache, key{r, size}, func() (sample, int, error) {
		works, givens, errs := make([]int, size), make([]int, size), make([]error, size)
		Each(s.Jobs, size, func(i int) {
			var p engine.Puzzle
			p, errs[i] = s.generate(ctx, r, "typical "+strconv.Itoa(i))
			works[i], givens[i] = p.Work, p.Givens.Filled()
		})
		slices.Sort(works)
		slices.Sort(givens)
		return sample{works, givens}, 0, cmp.Or(errs...)
	})
}

// The sizes of a sample.
const usualSample, smallSample = 31, 7

// Works returns the work of a sample of a recipe's puzzles, sorted.
func (s *Supplier) Works(ctx context.Context, r engine.Recipe) ([]int, error) {
	size := usualSample
	if slow(r) || r.Level == engine.Master { // a master is far above the level below, so a rough idea will do
		size = smallSample
	}
	found, err := s.sample(ctx, r, size)
	return found.works, err
}

// Typical returns an Order's Suits for puzzles close to a recipe's median in work and in cells to fill.
func (s *Supplier) Typical(ctx context.Context, r engine.Recipe) (Suits, error) {
	size, percent, patience, lastSlack, cells := usualSample, 5, 100, 8, 1
	if slow(r) {
		size, percent, patience, lastSlack, cells = smallSample, 15, 8, 3, r.Width*r.Height/100
	}
	found, err := s.sample(ctx, r, size)
	if err != nil {
		return nil, err
	}
	work, givens := found.works[size/2], found.givens[size/2]
	near := func(value, to, within int) bool { return max(value-to, to-value) <= within }
	return func(p engine.Puzzle, seen int) bool {
		// At first only a few percent more or less work will do, and a few cells. Patience then runs out by degrees.
		slack := 1 + seen/patience
		return slack >= lastSlack || near(p.Work, work, slack*max(1, work*percent/100)) && near(p.Givens.Filled(), givens, slack*cells)
	}, nil
}

// slow reports whether a recipe's puzzles cost too much to make them by the hundred for each one kept.
func slow(r engine.Recipe) bool {
	cells := r.Width * r.Height
	return r.Level == engine.Master && cells >= 400 || r.Level == engine.Expert && cells >= 1400
}

// Variety returns the different puzzles that are not banned in a fixed sample of a recipe, and bans them.
// For a recipe that can run out, that is nearly all there are.
func (s *Supplier) Variety(ctx context.Context, r engine.Recipe) (puzzles []engine.Puzzle, err error) {
	draws := make([]draw, 4*mostRedraws)
	Each(s.Jobs, len(draws), func(i int) { draws[i] = s.draw(ctx, Order{Recipe: r, Key: "variety " + strconv.Itoa(i)}, 0) })
	for _, d := range draws {
		if d.err != nil {
			return nil, d.err
		}
		if !s.repeats(d) {
			s.BanFingerprint(d.fingerprint)
			puzzles = append(puzzles, d.puzzle)
		}
	}
	return puzzles, nil
}
