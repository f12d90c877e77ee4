package supply

import (
	"context"
	"strconv"

	"binarybook/engine"
)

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
