package books

import (
	"context"

	"binarybook/books/internal/diag"
	"binarybook/books/internal/safefile"
	"binarybook/books/internal/source"
	"binarybook/books/internal/spec"
)

// Options adjust a build. The zero value is a plain one.
type Options struct {
	// Output is the file to write, whose extension picks the format, or a newspaper's folder.
	// Empty, it is the spec's name in the current folder.
	Output string
	Seed   string // replaces the spec's; "random" draws one
	Jobs   int    // 0 for all cores; it never changes the result
	NoLock bool   // neither read nor write the lock

	From, To, RedoFrom string // a newspaper's dates, as 2027-01-04

	// Replace names puzzles to swap for new ones: by printed number, or in a newspaper by date. All others stay.
	Replace []string

	// Progress, if set, is told how many of the "puzzles" or "files" are done. Calls do not overlap.
	Progress func(what string, done, total int)
}

// Result is what a build has done.
type Result struct {
	Files          []string // the main one first; the lock is not among them
	Puzzles, Pages int
	Notes          []string // warnings and remarks, for the user
}

// build is one run of Spec.Build.
type build struct {
	*Spec
	Options
	files  safefile.Batch
	source *source.Source
	result Result
}

// Build makes the puzzles that the spec's lock does not hold yet, and writes the files. They appear
// only when all are whole, so an error or a cancelled context leaves earlier ones as they were.
func (s *Spec) Build(ctx context.Context, o Options) (Result, error) {
	if s.spec.Kind != spec.Newspaper && o.From+o.To+o.RedoFrom != "" {
		return Result{}, diag.WrongOption("leave them out", "--from, --to and --redo-from are for a newspaper, and this spec is a %s", s.spec.Kind)
	}
	src, err := s.openSource(ctx, source.Options{Seed: o.Seed, Jobs: o.Jobs, NoLock: o.NoLock, Progress: o.Progress})
	if err != nil {
		return Result{}, err
	}
	defer src.Close()
	b := &build{Spec: s, Options: o, source: src}
	b.files.Inputs = append([]string{s.spec.LockPath()}, s.inputs...)
	defer b.files.Discard()
	if err := s.kind.build(ctx, b); err != nil {
		return Result{}, err
	}
	if err := ctx.Err(); err != nil {
		return Result{}, err
	}
	if err := src.Save(&b.files); err != nil {
		return Result{}, err
	}
	if err := b.files.Commit(); err != nil {
		return Result{}, err
	}
	b.result.Notes = src.Notes
	return b.result, nil
}

func (s *Spec) openSource(ctx context.Context, o source.Options) (*source.Source, error) {
	return source.Open(ctx, s.spec, source.Stock{Own: s.own, Avoided: s.avoided, AvoidedSeeds: s.avoidedSeeds}, o)
}

// CheckLock returns the error that a build would give if the spec's lock is damaged or of a newer version.
func (s *Spec) CheckLock() error {
	_, err := source.ReadLock(s.spec)
	return err
}
