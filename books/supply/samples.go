package supply

import (
	"context"
	"errors"
	"slices"
	"strconv"

	"binarybook/books/cache"
	"binarybook/engine"
)

// Typical returns an Order's Suits for puzzles close to a recipe's median in effort and in cells to fill.
// The median comes from a fixed sample, so it does not depend on who else is in the class.
func (s *Supplier) Typical(ctx context.Context, r engine.Recipe) (Suits, error) {
	type key struct{ typicalOf engine.Recipe }
	return cache.Get(s.Cache, key{r}, func() (Suits, int, error) {
		suits, err := s.sample(ctx, r)
		return suits, 0, err
	})
}

func (s *Supplier) sample(ctx context.Context, r engine.Recipe) (Suits, error) {
	samples, band, patience, cells := 31, 3, 100, 1
	if slow(r) {
		samples, band, patience, cells = 7, 1, 8, r.Width*r.Height/100
	}
	efforts, givens, errs := make([]int, samples), make([]int, samples), make([]error, samples)
	Each(s.Jobs, samples, func(i int) {
		var p engine.Puzzle
		p, errs[i] = s.generate(ctx, r, "typical "+strconv.Itoa(i))
		efforts[i], givens[i] = p.Work, p.Givens.Filled()
	})
	if err := errors.Join(errs...); err != nil {
		return nil, err
	}
	slices.Sort(efforts)
	slices.Sort(givens)
	return func(p engine.Puzzle, seen int) bool {
		// At first only the middle band of efforts will do, and a few cells more or less. Patience then runs out by degrees.
		slack := seen / patience
		low, high := samples/2-band-2*slack, samples/2+band+2*slack
		off := p.Givens.Filled() - givens[samples/2]
		return low < 0 || p.Work >= efforts[low] && p.Work <= efforts[high] && max(off, -off) <= cells*(1+slack)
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
