package book

import (
	"context"

	"binarybook/books/output"
	"binarybook/books/source"
)

// Export returns the book's puzzles as bare pictures, in printed order.
func (k *Plan) Export(ctx context.Context, src *source.Source) (all []output.Exported, err error) {
	puzzles, err := puzzlesOf(ctx, src, k.sections, nil)
	if err != nil {
		return nil, err
	}
	bare, err := k.plan.Bare(puzzles)
	for i, b := range bare {
		all = append(all, output.Exported{Givens: puzzles[i].Givens, Section: b.Section, Level: b.Level, Puzzle: b.Puzzle, Answer: b.Answer})
	}
	return all, err
}
