package books

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"strings"
	"sync"
	"unicode/utf8"

	"binarybook/books/internal/safefile"
	"binarybook/books/internal/spec"
	"binarybook/books/internal/supply"
	"binarybook/engine"
	"binarybook/layout"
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
	seed   string
	files  safefile.Batch
	maker  *supply.Maker
	locked lockState
	result Result
}

// Build makes the puzzles that the spec's lock does not hold yet, and writes the files. They appear
// only when all are whole, so an error or a cancelled context leaves earlier ones as they were.
func (s *Spec) Build(ctx context.Context, o Options) (Result, error) {
	if s.spec.Kind != spec.Newspaper && o.From+o.To+o.RedoFrom != "" {
		return Result{}, wrongOption("leave them out", "--from, --to and --redo-from are for a newspaper, and this spec is a %s", s.spec.Kind)
	}
	if err := checkSeed(o.Seed); err != nil {
		return Result{}, err
	}
	b := &build{Spec: s, Options: o, maker: s.newMaker(o.Jobs)}
	b.files.Inputs = append([]string{s.lockPath()}, s.inputs...)
	defer b.files.Discard()
	release, err := b.openLock(ctx)
	if err != nil {
		return Result{}, err
	}
	defer release()
	b.pickSeed()
	if err := s.kind.build(ctx, b); err != nil {
		return Result{}, err
	}
	if err := ctx.Err(); err != nil {
		return Result{}, err
	}
	// The lock goes first: a puzzle must never be in print without being in the lock.
	if err := b.saveLock(); err != nil {
		return Result{}, err
	}
	return b.result, b.files.Commit()
}

func (b *build) note(format string, args ...any) {
	b.result.Notes = append(b.result.Notes, fmt.Sprintf(format, args...))
}

func checkSeed(seed string) error {
	if utf8.RuneCountInString(seed) > spec.MostSeed {
		return wrongOption("shorten it", "the seed is longer than the limit of %d characters", spec.MostSeed)
	}
	return nil
}

// newSeed draws a seed that no one else is likely to have.
func newSeed() string { return strings.ToLower(rand.Text()[:16]) }

func (b *build) pickSeed() {
	switch {
	case b.Seed != "" && !strings.EqualFold(b.Seed, "random"):
		b.seed = strings.Join(strings.Fields(spec.Clean(strings.ToValidUTF8(b.Seed, "?"))), " ")
	case b.Seed == "" && b.spec.Seed != "":
		b.seed = b.spec.Seed
	case b.Seed == "" && b.locked.Seed != "":
		b.seed = b.locked.Seed
	case b.Seed == "" && b.locked.writable:
		b.seed = newSeed()
		b.locked.Seed, b.locked.changed = b.seed, true
	default:
		b.seed = newSeed()
		b.note("the seed is %s; --seed %[1]s makes these puzzles again", b.seed)
	}
}

// newMaker returns a maker that knows of the puzzles that no build of this spec may make.
func (s *Spec) newMaker(jobs int) *supply.Maker {
	m := &supply.Maker{Jobs: jobs, OwnSolutions: s.spec.Kind == spec.Worksheet}
	for fingerprint := range s.avoided {
		m.BanFingerprint(fingerprint)
	}
	for _, puzzles := range s.own {
		for _, p := range puzzles {
			m.Ban(p)
		}
	}
	for _, sample := range layout.Samples() {
		m.Spoil(sample)
	}
	return m
}

// counter returns a function that reports one more of a total as done. It may be called from any goroutine.
func counter(progress func(what string, done, total int), what string, total int) func() {
	var mutex sync.Mutex
	done := 0
	return func() {
		if progress != nil {
			mutex.Lock()
			defer mutex.Unlock()
			done++
			progress(what, done, total)
		}
	}
}

// explainShortage turns a failure to make a section's puzzles into a fault at the key to change.
func (s *Spec) explainShortage(err error, section *spec.Section, had int) error {
	if short, ok := errors.AsType[*supply.Exhausted](err); ok {
		r := section.Recipe
		return s.problemAt(section.Key+".count", "ask for fewer, or use a larger size",
			"only %d different %d×%d %s puzzles could be found that repeat no other", had+short.Found, r.Width, r.Height, r.Level)
	}
	if bad, ok := errors.AsType[*engine.RecipeError](err); ok {
		return s.problemAt(section.Key+"."+bad.Field, bad.Fix, "%s", bad.Problem)
	}
	return err
}
