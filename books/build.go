package books

import (
	"context"

	"binarybook/books/internal/publication"
	"binarybook/books/internal/source"
)

// Options adjust a build. The zero value is a plain one.
type Options struct {
	// Output is the file to write, whose extension picks the format, or a newspaper's folder.
	// Empty, it is the spec's name in the current folder.
	Output string
	Seed   string // replaces the spec's; "random" draws one
	Jobs   int    // 0 for all cores; it never changes the result
	NoLock bool   // neither read nor write the lock

	// Edition names the only edition to write. Empty, the publication and all its editions are written.
	Edition string

	From, To, RedoFrom string // a newspaper's dates, as 2027-01-04

	// Renumber accepts a change in a newspaper's calendar: each day that stays keeps its puzzle, and the numbers close up.
	Renumber bool

	// Replace names puzzles to swap for new ones: by printed number, or in a newspaper by date. All others stay.
	Replace []string

	// Pupils names those whose worksheets to print again, without the key and in a file apart from the class's.
	Pupils []string

	// Progress, if set, is told how many of the "puzzles" or "files" are done. Calls do not overlap.
	Progress func(what string, done, total int)
}

// Result is what a build has done.
type Result struct {
	Files          []string // the main one first; the lock is not among them
	Puzzles, Pages int      // of the main one
	Notes          []string // warnings and remarks, for the user
}

// Build makes the puzzles that the spec's lock does not hold yet, and writes the files. They appear
// only when all are whole, so an error or a cancelled context leaves earlier ones as they were.
func (s *Spec) Build(ctx context.Context, o Options) (Result, error) {
	result, err := s.publication.Build(ctx, publication.Options{
		Output: o.Output, Edition: o.Edition,
		Source: source.Options{Seed: o.Seed, Jobs: o.Jobs, NoLock: o.NoLock, Progress: o.Progress},
		Asked: source.Request{
			From: o.From, To: o.To, RedoFrom: o.RedoFrom, Replace: o.Replace, Renumber: o.Renumber, Pupils: o.Pupils,
		},
	})
	return Result(result), err
}
