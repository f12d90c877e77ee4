package books

import (
	"context"

	"binarybook/books/internal/publication"
	"binarybook/books/internal/source"
)

// ExportOptions adjust an export. The zero value gives SVG files in a folder of the spec's name.
type ExportOptions struct {
	Folder  string
	Format  string // svg, png or pdf
	Edition string // whose look the pictures take; empty for the book's own

	// These are as in [Options].
	Seed     string
	Jobs     int
	NoLock   bool
	Progress func(what string, done, total int)
}

// Export writes each puzzle and answer of a book as a transparent picture of the grid alone, and lists them in puzzles.csv.
// It uses the lock as Build does. It replaces or removes only files that an earlier export wrote.
func (s *Spec) Export(ctx context.Context, o ExportOptions) (Result, error) {
	result, err := s.publication.Export(ctx, o.Format, publication.Options{
		Output: o.Folder, Edition: o.Edition,
		Source: source.Options{Seed: o.Seed, Jobs: o.Jobs, NoLock: o.NoLock, Progress: o.Progress},
	})
	return Result(result), err
}
