package books_test

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"binarybook/books"
	"binarybook/testdata/naive"
)

// desk is a folder of the user's files.
type desk struct {
	testing.TB
	dir string
}

func newDesk(t testing.TB) desk { return desk{t, t.TempDir()} }

func (d desk) path(name string) string { return filepath.Join(d.dir, name) }

func (d desk) put(name, text string) string {
	d.Helper()
	if err := os.WriteFile(d.path(name), []byte(text), 0o644); err != nil {
		d.Fatal(err)
	}
	return d.path(name)
}

func readText(t testing.TB, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func (d desk) get(name string) string { return readText(d, d.path(name)) }

// try writes a spec as spec.yaml and builds it. The output's name is taken to be on the desk.
func (d desk) try(spec, output string, o books.Options) (books.Result, error) {
	loaded, err := books.Load(d.Context(), d.put("spec.yaml", spec))
	if err != nil {
		return books.Result{}, err
	}
	o.Output = d.path(output)
	result, err := loaded.Build(d.Context(), o)
	result.Notes = append(result.Notes, loaded.Warnings()...)
	return result, err
}

func (d desk) buildWith(spec, output string, o books.Options) books.Result {
	d.Helper()
	result, err := d.try(spec, output, o)
	if err != nil {
		d.Fatal(err)
	}
	return result
}

func (d desk) build(spec, output string) string {
	d.Helper()
	d.buildWith(spec, output, books.Options{})
	return d.path(output)
}

func (d desk) records(spec string) []books.Record {
	d.Helper()
	return parseRecords(d, readText(d, d.build(spec, "out.json")))
}

func parseRecords(t testing.TB, text string) (records []books.Record) {
	t.Helper()
	for line := range strings.Lines(text) {
		var r books.Record
		if err := json.Unmarshal([]byte(line), &r); err != nil {
			t.Fatal(err)
		}
		records = append(records, r)
	}
	return records
}

func puzzlesOf(records []books.Record) (puzzles []string) {
	for _, r := range records {
		puzzles = append(puzzles, r.Puzzle)
	}
	return puzzles
}

func wantError(t testing.TB, err error, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if err == nil || !strings.Contains(err.Error(), part) {
			t.Errorf("got the error %.600v\nwant one with %q", err, part)
		}
	}
}

func wantNote(t testing.TB, r books.Result, part string) {
	t.Helper()
	if !strings.Contains(strings.Join(r.Notes, "\n"), part) {
		t.Errorf("got the notes %q, want one with %q", r.Notes, part)
	}
}

// canonical is the least of a grid's sixteen turns, mirrors and swaps, worked out on plain text.
func canonical(grid string) string {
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

func wantNoRepeats(t testing.TB, records []books.Record) {
	t.Helper()
	seen := map[string]bool{}
	for _, r := range records {
		key := r.Puzzle
		if len(strings.ReplaceAll(key, "/", "")) >= 64 {
			key = *r.Solution
		}
		if key = canonical(key); seen[key] {
			t.Fatalf("%s is a repeat", r.Puzzle)
		}
		seen[key] = true
	}
}
