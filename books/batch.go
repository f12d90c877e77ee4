package books

import (
	"bufio"
	"cmp"
	"context"
	"encoding/json"
	"io"
	"maps"
	"slices"
	"strings"

	"binarybook/books/cache"
	"binarybook/books/files"
	"binarybook/books/inputs"
	"binarybook/books/output"
	"binarybook/books/puzzlefile"
	"binarybook/books/safefile"
	"binarybook/books/source"
	"binarybook/books/spec"
	"binarybook/engine"
	"binarybook/internal/problem"
	"binarybook/internal/spelling"
)

// mostPuzzles bounds the memory that keeps the puzzles free of repeats.
const mostPuzzles = 5_000_000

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
	Progress func(what string, done, total int) // as in source.Request
}

var textFormats = []string{"grid", "line", "json", "unruly"}

// spec returns the batch as a book of one section.
func (b Batch) spec() (*spec.Spec, error) {
	words := map[string]string{"size": b.Size, "level": b.Level, "givens": b.Givens, "symmetry": b.Symmetry, "needs": b.Needs}
	maps.DeleteFunc(words, func(_, text string) bool { return text == "" })
	recipe, faults := spec.ParseRecipe(words, b.Distinct)
	recipe.Signs = b.Signs
	switch {
	case faults != nil:
		faults[0].Kind = problem.IsMisuse
		return nil, faults[0]
	case b.Count < 1 || b.Count > mostPuzzles:
		return nil, problem.Misuse("count-out-of-range", "count", b.Count, "limit", mostPuzzles)
	case b.Format != "" && !slices.Contains(textFormats, strings.ToLower(b.Format)):
		return nil, problem.Misuse("unknown-format", "format", b.Format).Advising(spelling.Advice(strings.ToLower(b.Format), textFormats))
	case b.Signs != 0 && strings.EqualFold(b.Format, "unruly"):
		return nil, problem.Misuse("unruly-with-signs")
	}
	return spec.OfRecipe(recipe, b.Count), nil
}

func (b Batch) options(path string) source.Request {
	return source.Request{Output: path, Seed: b.Seed, Jobs: b.Jobs, NoLock: true, Progress: b.Progress}
}

// Write writes the puzzles as text, each as soon as it is made.
func (b Batch) Write(ctx context.Context, w io.Writer) (output.Result, error) {
	s, err := b.spec()
	if err != nil {
		return output.Result{}, err
	}
	in, section := inputs.New(new(files.Memory), new(cache.Store), s, nil), s.Sections[0] // it names no file
	if in.CheckRecipe(ctx, section) && b.Count > 1 {
		in.TryScarce(ctx, s.Sections)
	}
	if err := cmp.Or(ctx.Err(), in.Problems.Err()); err != nil {
		return output.Result{}, err
	}
	src, err := in.OpenSource(ctx, b.options(""))
	if err != nil {
		return output.Result{}, err
	}
	src.Expect(b.Count)
	key, out := src.Keys(s.Sections)[0], bufio.NewWriter(w)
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
	return output.Result{Puzzles: b.Count, Notes: src.Notes}, cmp.Or(src.Shortage(err, section, 0), out.Flush())
}

// Save writes the puzzles to a file. A name that ends in .pdf, .svg or .png gets sheets with answers,
// one that ends in .html a page to play on, and any other text: JSON if it ends in .json and Format is empty.
func (b Batch) Save(ctx context.Context, system files.System, path string) (result output.Result, err error) {
	format, known := output.FormatOf(path)
	if known && format != "json" {
		return b.saveSheets(ctx, system, path)
	}
	if slices.Contains(strings.Fields("yaml yml lock doc docx odt rtf xls xlsx jpg jpeg htm"), format) {
		return output.Result{}, problem.Misuse("no-puzzle-format", "format", format)
	}
	if b.Format == "" && (format == "json" || format == "jsonl") {
		b.Format = "json"
	}
	group := safefile.Group{System: system, Named: path}
	defer group.Discard()
	err = group.Write(path, func(w io.Writer) error {
		result, err = b.Write(ctx, w)
		return err
	})
	if err != nil {
		return output.Result{}, err
	}
	result.Files = []string{path}
	return result, group.Commit()
}

func (b Batch) saveSheets(ctx context.Context, system files.System, path string) (output.Result, error) {
	s, err := b.spec()
	switch {
	case err != nil:
		return output.Result{}, err
	case b.Format != "":
		return output.Result{}, problem.Misuse("sheets-in-text-format", "path", path, "format", b.Format)
	case b.Count > spec.MostPuzzles:
		return output.Result{}, problem.Fault("too-many-for-sheets", "count", b.Count, "limit", spec.MostPuzzles)
	}
	sheets, err := newPublication(ctx, inputs.New(system, new(cache.Store), s, nil))
	if err != nil {
		return output.Result{}, err
	}
	result, err := sheets.Build(ctx, b.options(path))
	result.Notes = append(sheets.Warnings(), result.Notes...)
	return result, err
}

func formatPuzzle(p engine.Puzzle, format string, first bool) string {
	switch format {
	case "line":
		return p.Givens.String() + "\n"
	case "unruly":
		return p.Unruly() + "\n"
	case "json":
		line, _ := json.Marshal(output.NewRecord(p)) // a Record always encodes
		return string(line) + "\n"
	}
	if first {
		return puzzlefile.GridText(p.Givens)
	}
	return "\n" + puzzlefile.GridText(p.Givens)
}
