package books_test

import (
	"os"
	"slices"
	"strings"
	"testing"

	"binarybook/books"
)

func TestEditsKeepLockedPuzzles(t *testing.T) {
	t.Parallel()
	d := newDesk(t)
	wantNote(t, d.buildWith("sections: [{size: 6, count: 5}, {size: 8, count: 5}]", "book.pdf", books.Options{}), "started a new lock")
	first := puzzlesOf(d.records("sections: [{size: 6, count: 5}, {size: 8, count: 5}]"))
	pdf := d.get("book.pdf")
	if r := d.buildWith("sections: [{size: 6, count: 5}, {size: 8, count: 5}]", "book.pdf", books.Options{}); d.get("book.pdf") != pdf || r.Notes != nil {
		t.Errorf("a spec without a seed built another book, or said %q", r.Notes)
	}
	edited := d.records("{title: New, language: fr, page: {size: a5}, sections: [{size: 10, count: 2}, {size: 6, count: 9}, {size: 8, count: 3}, {size: 6, count: 4}]}")
	if got := puzzlesOf(edited); !slices.Equal(got[2:7], first[:5]) || !slices.Equal(got[11:14], first[5:8]) {
		t.Errorf("first %q, then %q", first, got)
	}
	wantNoRepeats(t, edited)
	if again := puzzlesOf(d.records("sections: [{size: 6, count: 5}, {size: 8, count: 5}]")); !slices.Equal(again, first) {
		t.Error("undoing the edits did not bring the book back")
	}
	wantNote(t, d.buildWith("sections: [{size: 8, count: 2}, {size: 8, count: 5}]", "out.json", books.Options{}), "told apart by their order")
	if other := puzzlesOf(newDesk(t).records("sections: [{size: 6, count: 5}, {size: 8, count: 5}]")); slices.Equal(other, first) {
		t.Error("two specs without a seed gave one book")
	}
}

func TestASequelRepeatsNothing(t *testing.T) {
	t.Parallel()
	d := newDesk(t)
	const sections = "seed: 1\nsections: [{size: 4, count: 30}, {size: 8, count: 5}]\n"
	first := d.records(sections)
	d.put("one.lock", d.get("spec.lock"))
	copied := newDesk(t)
	copied.put("one.lock", d.get("spec.lock"))
	wantNote(t, copied.buildWith(strings.Replace(sections, "30", "60", 1), "out.json", books.Options{}), "same seed as one.lock")
	_, err := d.try(sections+"avoid: one.lock", "out.json", books.Options{})
	wantError(t, err, "locked earlier is also in")
	d.put("one.txt", strings.Join(puzzlesOf(first), "\n"))
	for _, avoided := range []string{"one.lock", "one.txt"} {
		d.buildWith(sections+"avoid: ["+avoided+"]", "out.json", books.Options{NoLock: true})
		wantNoRepeats(t, append(parseRecords(t, d.get("out.json")), first...))
	}
}

func TestADamagedLockChangesNothing(t *testing.T) {
	t.Parallel()
	d := newDesk(t)
	const spec = "{seed: 1, sections: [{size: 6, count: 3}]}"
	records := d.records(spec)
	lock, output := d.get("spec.lock"), d.get("out.json")
	lines := strings.SplitAfter(lock, "\n")
	for want, damaged := range map[string]string{
		"it is empty":                      "",
		"spec.lock:4: the lock is damaged": lock[:len(lock)-20],
		"holds 2 puzzles":                  strings.Join(lines[:3], ""),
		"same place":                       lines[0] + lines[1] + lines[1] + lines[3],
		"version line":                     strings.Join(lines[1:], ""),
		"comes before this one":            strings.Replace(lock, `"position":1`, `"position":9`, 1),
		"from the seed on this line":       strings.Replace(lock, `"puzzles":3`, `"puzzles":3,"seed":"x"`, 1),
		"of version 2":                     strings.Replace(lock, `lock":1`, `lock":2`, 1),
		"the puzzle is ambiguous":          strings.Replace(lock, records[0].Puzzle, strings.NewReplacer("0", ".", "1", ".").Replace(records[0].Puzzle), 1),
		"not that of the puzzle":           strings.Replace(lock, *records[0].Solution, *records[1].Solution, 1),
		"was made as 6x6 hard":             strings.Replace(lock, "6x6 easy", "6x6 hard", 1),
	} {
		d.put("spec.lock", damaged)
		_, err := d.try(strings.Replace(spec, "3", "4", 1), "out.json", books.Options{})
		wantError(t, err, want)
		if left, _ := os.ReadDir(d.dir); d.get("spec.lock") != damaged || d.get("out.json") != output || len(left) != 3 {
			t.Errorf("%s: files changed: %v", want, left)
		}
	}
	d.put("spec.lock", "\ufeff"+strings.ReplaceAll(lock, "\n", "\r\n"))
	if d.records(spec); d.get("out.json") != output {
		t.Error("a lock that went through Windows gave another book")
	}
}

func TestAnUnwritableLockIsAWarning(t *testing.T) {
	t.Parallel()
	d := newDesk(t)
	// Permissions do not stop an administrator, but a folder in the place of the hold stops anyone.
	if err := os.Mkdir(d.path(".spec.lock.busy"), 0o755); err != nil {
		t.Fatal(err)
	}
	wantNote(t, d.buildWith("{seed: 1, sections: [{}]}", "book.pdf", books.Options{}), "the lock cannot be written")
	wantText(t, d.get("book.pdf")[:8], "%PDF")
}
