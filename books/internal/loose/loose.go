// Package loose works without a spec file or a lock: it makes puzzles of one recipe, and slides of the user's own.
package loose

import (
	"bufio"
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"slices"
	"strings"

	"binarybook/books/internal/diag"
	"binarybook/books/internal/files"
	"binarybook/books/internal/inputs"
	"binarybook/books/internal/output"
	"binarybook/books/internal/publication"
	"binarybook/books/internal/puzzlefile"
	"binarybook/books/internal/safefile"
	"binarybook/books/internal/source"
	"binarybook/books/internal/spec"
	"binarybook/engine"
)

// mostPuzzles bounds the memory that keeps the puzzles free of repeats.
const mostPuzzles = 5_000_000

// Request asks for the puzzles. books.Batch has the same fields, and explains them.
type Request struct {
	Size, Level, Givens, Symmetry, Needs string
	Distinct                             bool
	Signs, Count                         int
	Format, Seed                         string
	Jobs                                 int
	Progress                             func(what string, done, total int)
}

var textFormats = []string{"grid", "line", "json", "unruly"}

// spec returns the request as a book of one section.
func (r Request) spec() (*spec.Spec, error) {
	words := map[string]string{"size": r.Size, "level": r.Level, "givens": r.Givens, "symmetry": r.Symmetry, "needs": r.Needs}
	for key, text := range words {
		if text == "" {
			delete(words, key)
		}
	}
	recipe, faults := spec.ParseRecipe(words, r.Distinct)
	recipe.Signs = r.Signs
	switch {
	case faults != nil:
		return nil, diag.WrongOption(faults[0].Problem, faults[0].Fix)
	case r.Count < 1 || r.Count > mostPuzzles:
		return nil, diag.WrongOption(fmt.Sprintf("the count cannot be %d", r.Count), fmt.Sprintf("use a count from 1 to %d", mostPuzzles))
	case r.Format != "" && !slices.Contains(textFormats, strings.ToLower(r.Format)):
		return nil, diag.WrongOption(fmt.Sprintf("there is no format %q", r.Format), diag.Choices(strings.ToLower(r.Format), textFormats))
	case r.Signs != 0 && strings.EqualFold(r.Format, "unruly"):
		return nil, diag.WrongOption("the unruly format cannot hold signs", "use the format grid, line or json, or leave --signs out")
	}
	return spec.OfRecipe(recipe, r.Count), nil
}

func (r Request) options() source.Options {
	return source.Options{Seed: r.Seed, Jobs: r.Jobs, NoLock: true, Progress: r.Progress}
}

// Write writes the puzzles as text, each as soon as it is made.
func (r Request) Write(ctx context.Context, w io.Writer) (output.Result, error) {
	s, err := r.spec()
	if err != nil {
		return output.Result{}, err
	}
	in, section := inputs.New(new(files.Memory), s, nil), s.Sections[0] // it names no file
	if in.CheckRecipe(ctx, section) && r.Count > 1 {
		in.TryScarce(ctx, s.Sections)
	}
	if err := cmp.Or(ctx.Err(), in.Problems.Err()); err != nil {
		return output.Result{}, err
	}
	src, err := in.OpenSource(ctx, r.options())
	if err != nil {
		return output.Result{}, err
	}
	src.Expect(r.Count)
	key, out := src.Keys(s.Sections)[0], bufio.NewWriter(w)
	order := func(i int) source.Order { return source.Order{Key: key.At(i + 1), Recipe: section.Recipe} }
	err = src.Stream(ctx, r.Count, order, func(i int, p engine.Puzzle) error {
		if err := p.Verify(); err != nil {
			return err
		}
		text := formatPuzzle(p, strings.ToLower(r.Format), i == 0)
		if len(text) > out.Available() { // so that a stream cut short ends in a whole puzzle
			_ = out.Flush() // its error comes back from the next write
		}
		_, err := out.WriteString(text)
		return err
	})
	return output.Result{Puzzles: r.Count, Notes: src.Notes}, cmp.Or(src.Shortage(err, section, 0), out.Flush())
}

// Save writes the puzzles to a file. A name that ends in .pdf, .svg or .png gets sheets with answers,
// one that ends in .html a page to play on, and any other text: JSON if it ends in .json and Format is empty.
func (r Request) Save(ctx context.Context, system files.System, path string) (result output.Result, err error) {
	format, known := output.FormatOf(path)
	if known && format != "json" {
		return r.saveSheets(ctx, system, path)
	}
	if slices.Contains(strings.Fields("yaml yml lock doc docx odt rtf xls xlsx jpg jpeg htm"), format) {
		return output.Result{}, diag.WrongOption(fmt.Sprintf("puzzles cannot be written to a .%s file", format),
			"end its name in .txt, .json, .pdf, .svg, .png or .html")
	}
	if r.Format == "" && (format == "json" || format == "jsonl") {
		r.Format = "json"
	}
	group := safefile.Group{System: system, Named: path}
	defer group.Discard()
	err = group.Write(path, func(w io.Writer) error {
		result, err = r.Write(ctx, w)
		return err
	})
	if err != nil {
		return output.Result{}, err
	}
	result.Files = []string{path}
	return result, group.Commit()
}

func (r Request) saveSheets(ctx context.Context, system files.System, path string) (output.Result, error) {
	s, err := r.spec()
	switch {
	case err != nil:
		return output.Result{}, err
	case r.Format != "":
		return output.Result{}, diag.WrongOption(fmt.Sprintf("%s cannot be in the text format %q", path, r.Format),
			"leave --format out, or write to a .txt file")
	case r.Count > spec.MostPuzzles:
		return output.Result{}, diag.At(diag.Place{}, fmt.Sprintf("there are %d puzzles, and the limit for sheets is %d", r.Count,
			spec.MostPuzzles), "ask for fewer, or write them as text")
	}
	sheets, err := publication.New(ctx, inputs.New(system, s, nil))
	if err != nil {
		return output.Result{}, err
	}
	result, err := sheets.Build(ctx, publication.Options{Output: path, Source: r.options()})
	result.Notes = append(sheets.Warnings().Texts(), result.Notes...)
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
