package layout

import (
	"context"

	"binarybook/engine"
	"binarybook/layout/internal/slides"
)

// Slides shows how graded puzzles are solved, on at most 3,000 slides of 16:9: each puzzle, its steps and its solution.
// Each must have one solution. Of the style it takes Language, and Symbols or One and Zero.
func Slides(ctx context.Context, s Style, puzzles []engine.Puzzle) (*Document, error) {
	return slides.New(ctx, s, puzzles)
}
