package books

import (
	"context"

	"binarybook/books/internal/files"
	"binarybook/books/internal/loose"
	"binarybook/engine"
	"binarybook/layout"
)

// Slides asks for the slides that [layout.Slides] draws.
type Slides struct {
	Puzzles  []engine.Puzzle // graded, each with one solution
	Style    layout.Style
	Inputs   []string                           // files that must not be written over
	Progress func(what string, done, total int) // as in Options
}

// Save writes a .pdf file, or for a name that ends in .svg or .png a numbered file a slide. All appear, or none.
func (s Slides) Save(ctx context.Context, path string) (Result, error) {
	written, err := loose.Slides(s).Save(ctx, files.Disk, path)
	return Result(written), err
}
