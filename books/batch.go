package books

import (
	"context"
	"io"

	"binarybook/books/internal/files"
	"binarybook/books/internal/loose"
)

// Batch asks for puzzles of one kind, without a spec or a lock. None repeats another.
type Batch struct {
	// These take the words of a spec's section. Any may be empty.
	Size, Level, Givens, Symmetry, Needs string

	Distinct bool // rule 3; published puzzles with signs have it off
	Signs    int  // 0 for none, [engine.AnySigns], or exactly so many
	Count    int
	Format   string // of text: grid, line, json or unruly; empty for grid. Unruly refuses signs

	Seed     string // empty or "random" draws one
	Jobs     int
	Progress func(what string, done, total int) // as in Options
}

// Write writes the puzzles as text, each as soon as it is made.
func (b Batch) Write(ctx context.Context, w io.Writer) (Result, error) {
	result, err := loose.Request(b).Write(ctx, w)
	return Result(result), err
}

// Save writes the puzzles to a file. A name that ends in .pdf, .svg or .png gets sheets with answers,
// one that ends in .html a page to play on, and any other text: JSON if it ends in .json and Format is empty.
func (b Batch) Save(ctx context.Context, path string) (result Result, err error) {
	written, err := loose.Request(b).Save(ctx, files.Disk, path)
	return Result(written), err
}
