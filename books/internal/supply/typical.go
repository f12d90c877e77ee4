package supply

import (
	"context"
	"errors"
	"slices"
	"strconv"

	"binarybook/engine"
)

// Typical returns an Order's Suits for puzzles close to a recipe's median in effort and in cells to fill.
// The median comes from a fixed sample, so it does not depend on who else is in the class.
func Typical(ctx context.Context, r engine.Recipe, jobs int) (func(p engine.Puzzle, seen int) bool, error) {
	const samples = 31
	efforts, givens, errs := make([]int, samples), make([]int, samples), make([]error, samples)
	Each(jobs, samples, func(i int) {
		var p engine.Puzzle
		p, errs[i] = engine.Generate(ctx, r, "typical "+strconv.Itoa(i))
		efforts[i], givens[i] = p.Effort, p.Givens.Filled()
	})
	if err := errors.Join(errs...); err != nil {
		return nil, err
	}
	slices.Sort(efforts)
	slices.Sort(givens)
	return func(p engine.Puzzle, seen int) bool {
		// At first only the middle fifth of efforts will do, and a cell more or less. Patience then runs out by degrees.
		slack := seen / 100
		low, high := samples/2-3-2*slack, samples/2+3+2*slack
		off := p.Givens.Filled() - givens[samples/2]
		return low < 0 || p.Effort >= efforts[low] && p.Effort <= efforts[high] && max(off, -off) <= 1+slack
	}, nil
}
