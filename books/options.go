package books

import (
	"binarybook/books/source"
	"binarybook/books/spec"
	"binarybook/internal/problem"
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
	// ReplaceOne names a puzzle on one pupil's sheet, by its ID in a preview.
	ReplaceOne string

	// Pupils names those whose worksheets to print again, without the key and in a file apart from the class's.
	Pupils []string
	// LeftOut names a set that the spec does not list, to print alone as it was handed out.
	LeftOut string

	// Progress, if set, is told how many of the "puzzles", "pages" or "files" are done. Calls do not overlap.
	Progress func(what string, done, total int)

	FirstSeed     string // in place of a random one, if neither the spec nor the lock has a seed
	NoShopPicture bool   // leave out the picture of a cover's front, unless the book is for print on demand
}

func (o Options) source() source.Options {
	return source.Options{Seed: o.Seed, Jobs: o.Jobs, NoLock: o.NoLock, Progress: o.Progress, FirstSeed: o.FirstSeed}
}

func (o Options) request() source.Request {
	return source.Request{
		From: o.From, To: o.To, RedoFrom: o.RedoFrom, Renumber: o.Renumber,
		Replace: o.Replace, ReplaceOne: o.ReplaceOne, Pupils: o.Pupils, LeftOut: o.LeftOut,
	}
}

// check refuses the options of another kind of spec.
func (o Options) check(s *spec.Spec) error {
	if s.Newspaper == nil && o.From+o.To+o.RedoFrom != "" {
		return problem.Misuse("run-of-no-newspaper", "kind", s.Kind)
	}
	if s.Newspaper == nil && o.Renumber {
		return problem.Misuse("renumber-of-no-newspaper", "kind", s.Kind)
	}
	if s.Worksheet == nil && len(o.Pupils) > 0 {
		return problem.Misuse("pupil-of-no-worksheet", "kind", s.Kind)
	}
	return nil
}

// changesPuzzles reports whether the build is asked to change what the lock holds.
func (o Options) changesPuzzles() bool {
	return o.Renumber || o.RedoFrom != "" || o.Replace != nil || o.ReplaceOne != ""
}
