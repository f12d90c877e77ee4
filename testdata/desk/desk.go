// Package desk gives a test a folder of files to build from, and checks on what comes out.
package desk

import (
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"binarybook/books"
	"binarybook/books/files"
	"binarybook/books/output"
	"binarybook/books/source"
	"binarybook/testdata/naive"
)

// Desk is a folder of the user's files.
type Desk struct {
	testing.TB
	Dir string
}

func New(t testing.TB) Desk { return Desk{t, t.TempDir()} }

func (d Desk) Path(name string) string { return filepath.Join(d.Dir, name) }

func (d Desk) Put(name, text string) string {
	d.Helper()
	if err := os.WriteFile(d.Path(name), []byte(text), 0o644); err != nil {
		d.Fatal(err)
	}
	return d.Path(name)
}

func ReadText(t testing.TB, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func (d Desk) Get(name string) string { return ReadText(d, d.Path(name)) }

// Try writes a spec as spec.yaml and builds it. The output's name is taken to be on the desk.
func (d Desk) Try(spec, name string, o source.Request) (output.Result, error) {
	loaded, err := books.Load(d.Context(), files.Disk, nil, d.Put("spec.yaml", spec))
	if err != nil {
		return output.Result{}, err
	}
	o.Output = d.Path(name)
	result, err := loaded.Build(d.Context(), o)
	result.Notes = append(result.Notes, loaded.Warnings()...)
	return result, err
}

func (d Desk) BuildWith(spec, name string, o source.Request) output.Result {
	d.Helper()
	result, err := d.Try(spec, name, o)
	if err != nil {
		d.Fatal(err)
	}
	return result
}

func (d Desk) Build(spec, name string) string {
	d.Helper()
	d.BuildWith(spec, name, source.Request{})
	return d.Path(name)
}

func (d Desk) Records(spec string) []output.Record {
	d.Helper()
	return ParseRecords(d, ReadText(d, d.Build(spec, "out.json")))
}

func ParseRecords(t testing.TB, text string) (records []output.Record) {
	t.Helper()
	for line := range strings.Lines(text) {
		var r output.Record
		if err := json.Unmarshal([]byte(line), &r); err != nil {
			t.Fatal(err)
		}
		records = append(records, r)
	}
	return records
}

func PuzzlesOf(records []output.Record) (puzzles []string) {
	for _, r := range records {
		puzzles = append(puzzles, r.Puzzle)
	}
	return puzzles
}

func WantError(t testing.TB, err error, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if err == nil || !strings.Contains(err.Error(), part) {
			t.Errorf("got the error %.600v\nwant one with %q", err, part)
		}
	}
}

func WantNote(t testing.TB, r output.Result, part string) {
	t.Helper()
	if !strings.Contains(strings.Join(r.Notes.Texts(), "\n"), part) {
		t.Errorf("got the notes %q, want one with %q", r.Notes, part)
	}
}

// Canonical is the least of a grid's sixteen turns, mirrors and swaps, worked out on plain text.
func Canonical(grid string) string {
	least := grid
	for range 4 {
		columns := naive.Parse(grid, false).Lines(true)
		mirrored := strings.Join(columns, "/")
		grid = ""
		for _, column := range columns {
			grid = column + "/" + grid
		}
		grid = strings.TrimSuffix(grid, "/")
		swap := strings.NewReplacer("0", "1", "1", "0")
		least = min(least, grid, mirrored, swap.Replace(grid), swap.Replace(mirrored))
	}
	return least
}

func WantNoRepeats(t testing.TB, records []output.Record) {
	t.Helper()
	seen := map[string]bool{}
	for _, r := range records {
		key := r.Puzzle
		if len(strings.ReplaceAll(key, "/", "")) >= 64 {
			key = *r.Solution
		}
		if key = Canonical(key); seen[key] {
			t.Fatalf("%s is a repeat", r.Puzzle)
		}
		seen[key] = true
	}
}

// AsReleased returns records without their page numbers, which a release may move, and without the fields that came later.
func AsReleased(records []output.Record) []output.Record {
	records = slices.Clone(records)
	for i := range records {
		records[i].Page, records[i].AnswerPage, records[i].Work, records[i].Hints = 0, 0, nil, nil
	}
	return records
}
