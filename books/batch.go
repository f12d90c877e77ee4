package books

import (
	"bufio"
	"cmp"
	"context"
	"fmt"
	"io"
	"slices"
	"strings"

	"binarybook/books/internal/diag"
	"binarybook/books/internal/safefile"
	"binarybook/books/internal/source"
	"binarybook/books/internal/spec"
	"binarybook/engine"
)

// mostInBatch bounds the memory that keeps a batch free of repeats.
const mostInBatch = 5_000_000

// Batch asks for puzzles of one kind, without a spec or a lock. None repeats another.
type Batch struct {
	// These take the words of a spec's section. Any may be empty.
	Size, Level, Givens, Symmetry, Needs string

	Distinct bool // rule 3
	Count    int
	Format   string // of text: grid, line, json or unruly; empty for grid

	Seed     string // empty or "random" draws one
	Jobs     int
	Progress func(what string, done, total int) // as in Options
}

var textFormats = []string{"grid", "line", "json", "unruly"}

// spec returns the batch as a book of one section. It is not planned.
func (b Batch) spec() (*Spec, error) {
	words := map[string]string{"size": b.Size, "level": b.Level, "givens": b.Givens, "symmetry": b.Symmetry, "needs": b.Needs}
	for key, text := range words {
		if text == "" {
			delete(words, key)
		}
	}
	recipe, faults := spec.ParseRecipe(words, b.Distinct)
	switch {
	case faults != nil:
		return nil, diag.WrongOption(faults[0].Fix, "%s", faults[0].Problem)
	case b.Count < 1 || b.Count > mostInBatch:
		return nil, diag.WrongOption(fmt.Sprintf("use a count from 1 to %d", mostInBatch), "the count cannot be %d", b.Count)
	case b.Format != "" && !slices.Contains(textFormats, strings.ToLower(b.Format)):
		return nil, diag.WrongOption(diag.Choices(strings.ToLower(b.Format), textFormats), "there is no format %q", b.Format)
	}
	s := spec.New("")
	s.Book.Distinct, s.Book.Back, s.Book.BriefRules = b.Distinct, []string{"answers"}, true
	s.Sections = []*spec.Section{{Key: "sections.0", Recipe: recipe, Count: b.Count}}
	return &Spec{spec: s}, nil
}

func (b Batch) options() Options {
	return Options{Seed: b.Seed, Jobs: b.Jobs, NoLock: true, Progress: b.Progress}
}

// Write writes the puzzles as text, each as soon as it is made.
func (b Batch) Write(ctx context.Context, w io.Writer) (Result, error) {
	s, err := b.spec()
	if err != nil {
		return Result{}, err
	}
	section := s.spec.Sections[0]
	if s.checkRecipe(ctx, section, map[engine.Recipe]error{}) && b.Count > 1 {
		s.tryScarce(ctx, s.spec.Sections, 1)
	}
	if err := cmp.Or(ctx.Err(), s.problems.Err()); err != nil {
		return Result{}, err
	}
	src, err := s.openSource(ctx, source.Options{Seed: b.Seed, Jobs: b.Jobs, NoLock: true, Progress: b.Progress})
	if err != nil {
		return Result{}, err
	}
	src.Expect(b.Count)
	key, out := src.Keys("", s.spec.Sections)[0], bufio.NewWriter(w)
	order := func(i int) source.Order { return source.Order{Key: key.At(i + 1), Recipe: section.Recipe} }
	err = src.Stream(ctx, b.Count, order, func(i int, p engine.Puzzle) error {
		if err := p.Verify(); err != nil {
			return err
		}
		text := formatPuzzle(p, strings.ToLower(b.Format), i == 0)
		if len(text) > out.Available() { // so that a stream cut short ends in a whole puzzle
			_ = out.Flush() // its error comes back from the next write
		}
		_, err := out.WriteString(text)
		return err
	})
	return Result{Puzzles: b.Count, Notes: src.Notes}, cmp.Or(src.Shortage(err, section, 0), out.Flush())
}

// Save writes the puzzles to a file. A name that ends in .pdf, .svg or .png gets sheets with answers,
// one that ends in .html a page to play on, and any other text: JSON if it ends in .json and Format is empty.
func (b Batch) Save(ctx context.Context, path string) (result Result, err error) {
	format := targetOf(path).format()
	if slices.Contains(formats, format) && format != "json" {
		return b.saveSheets(ctx, path)
	}
	if slices.Contains(strings.Fields("yaml yml lock doc docx odt rtf xls xlsx jpg jpeg htm"), format) {
		return Result{}, diag.WrongOption("end its name in .txt, .json, .pdf, .svg, .png or .html", "puzzles cannot be written to a .%s file", format)
	}
	if b.Format == "" && (format == "json" || format == "jsonl") {
		b.Format = "json"
	}
	var files safefile.Batch
	defer files.Discard()
	err = files.Write(path, func(w io.Writer) error {
		result, err = b.Write(ctx, w)
		return err
	})
	if err != nil {
		return Result{}, err
	}
	result.Files = []string{path}
	return result, files.Commit()
}

func (b Batch) saveSheets(ctx context.Context, path string) (Result, error) {
	s, err := b.spec()
	switch {
	case err != nil:
		return Result{}, err
	case b.Format != "":
		return Result{}, diag.WrongOption("leave --format out, or write to a .txt file", "%s cannot be in the text format %q", path, b.Format)
	case b.Count > spec.MostPuzzles:
		return Result{}, diag.At(diag.Place{}, "ask for fewer, or write them as text", "there are %d puzzles, and the limit for sheets is %d", b.Count, spec.MostPuzzles)
	}
	if s, err = s.examine(ctx); err != nil {
		return Result{}, err
	}
	o := b.options()
	o.Output = path
	result, err := s.Build(ctx, o)
	result.Notes = append(s.Warnings(), result.Notes...)
	return result, err
}
