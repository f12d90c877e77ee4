package layout

import (
	"binarybook/engine"
	"binarybook/internal/screen"
	"binarybook/layout/internal/book"
	"binarybook/layout/internal/model"
)

func init() {
	screen.Show = func(document any) screen.Document { return model.Show(document.(*Document)) }
	screen.ShowBook = func(plan any, puzzles []engine.Puzzle, art any) screen.Document {
		return book.Show(plan.(*BookPlan), puzzles, art.(Gallery))
	}
}
