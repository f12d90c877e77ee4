package book

import (
	"binarybook/books/output"
)

// Export returns the book's puzzles as bare pictures, in printed order.
func (k *Plan) Export(chosen Choice) (all []output.Exported, err error) {
	puzzles := chosen.puzzles
	bare, err := k.plan.Bare(puzzles)
	for i, b := range bare {
		all = append(all, output.Exported{Givens: puzzles[i].Givens, Section: b.Section, Level: b.Level, Puzzle: b.Puzzle, Answer: b.Answer})
	}
	return all, err
}
