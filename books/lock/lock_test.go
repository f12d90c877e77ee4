package lock_test

import (
	"fmt"
	"os"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"binarybook/books"
	"binarybook/books/files"
	"binarybook/books/output"
	"binarybook/books/puzzlefile"
	"binarybook/books/source"
	"binarybook/engine"
	"binarybook/internal/problem"
	"binarybook/testdata/desk"
)

func TestEditsKeepLockedPuzzles(t *testing.T) {
	t.Parallel()
	d := desk.New(t)
	desk.WantNote(t, d.BuildWith("sections: [{size: 6, count: 5}, {size: 8, count: 5}]", "book.pdf", source.Request{}), "started a new lock")
	first := desk.PuzzlesOf(d.Records("sections: [{size: 6, count: 5}, {size: 8, count: 5}]"))
	pdf := d.Get("book.pdf")
	if r := d.BuildWith("sections: [{size: 6, count: 5}, {size: 8, count: 5}]", "book.pdf", source.Request{}); d.Get("book.pdf") != pdf ||
		r.Notes != nil {
		t.Errorf("a spec without a seed built another book, or said %q", r.Notes)
	}
	edited := d.Records("{title: New, language: fr, page: {size: a5}, sections: [{size: 10, count: 2}, {size: 6, count: 9}, " +
		"{size: 8, count: 3}, {size: 6, count: 4}]}")
	if got := desk.PuzzlesOf(edited); !slices.Equal(got[2:7], first[:5]) || !slices.Equal(got[11:14], first[5:8]) {
		t.Errorf("first %q, then %q", first, got)
	}
	desk.WantNoRepeats(t, edited)
	if again := desk.PuzzlesOf(d.Records("sections: [{size: 6, count: 5}, {size: 8, count: 5}]")); !slices.Equal(again, first) {
		t.Error("undoing the edits did not bring the book back")
	}
	if got := desk.PuzzlesOf(d.Records("sections: [{size: 8, count: 2}, {size: 8, count: 5}]")); !slices.Equal(got[2:], first[5:]) {
		t.Error("a new section took the puzzles of the one after it")
	}
	if other := desk.PuzzlesOf(desk.New(t).Records("sections: [{size: 6, count: 5}, {size: 8, count: 5}]")); slices.Equal(other, first) {
		t.Error("two specs without a seed gave one book")
	}
}

func TestASequelRepeatsNothing(t *testing.T) {
	t.Parallel()
	d := desk.New(t)
	const sections = "seed: 1\nsections: [{size: 4, count: 30}, {size: 8, count: 5}]\n"
	first := d.Records(sections)
	d.Put("one.lock", d.Get("spec.lock"))
	copied := desk.New(t)
	copied.Put("one.lock", d.Get("spec.lock"))
	desk.WantNote(t, copied.BuildWith(strings.Replace(sections, "30", "60", 1), "out.json", source.Request{}), "same seed as one.lock")
	desk.WantNote(t, d.BuildWith(sections+"avoid: one.lock", "out.json", source.Request{}), "locked earlier is also in")
	d.Put("one.txt", strings.Join(desk.PuzzlesOf(first), "\n"))
	for _, avoided := range []string{"one.lock", "one.txt"} {
		d.BuildWith(sections+"avoid: ["+avoided+"]", "out.json", source.Request{NoLock: true})
		desk.WantNoRepeats(t, append(desk.ParseRecords(t, d.Get("out.json")), first...))
	}
}

func TestADamagedLockChangesNothing(t *testing.T) {
	t.Parallel()
	d := desk.New(t)
	const spec = "{seed: 1, sections: [{size: 6, count: 3}]}"
	records := d.Records(spec)
	lock, output := d.Get("spec.lock"), d.Get("out.json")
	lines := strings.SplitAfter(lock, "\n")
	for want, damaged := range map[string]string{
		"it is empty":                      "",
		"spec.lock:6: the lock is damaged": lock[:len(lock)-20],
		"holds 0 facts":                    strings.Join(lines[:4], ""),
		"holds 2 puzzles":                  strings.Join(lines[:3], ""),
		"same place":                       lines[0] + lines[1] + lines[1] + lines[3],
		"version line":                     strings.Join(lines[1:], ""),
		"comes before this one":            strings.Replace(lock, `"position":1`, `"position":9`, 1),
		"from the seed on this line":       strings.Replace(lock, `"seed":"1"`, `"seed":"x"`, 1),
		"of version 4":                     strings.Replace(lock, `lock":3`, `lock":4`, 1),
		"the puzzle is ambiguous": strings.Replace(lock, records[0].Puzzle,
			strings.NewReplacer("0", ".", "1", ".").Replace(records[0].Puzzle), 1),
		"not that of the puzzle": strings.Replace(lock, *records[0].Solution, *records[1].Solution, 1),
		"was made as 6x6 hard":   strings.Replace(lock, "6x6 easy", "6x6 hard", 1),
	} {
		d.Put("spec.lock", damaged)
		_, err := d.Try(strings.Replace(spec, "3", "4", 1), "out.json", source.Request{})
		desk.WantError(t, err, want)
		desk.WantNoText(t, err.Error(), "delete", "move it")
		if left, _ := os.ReadDir(d.Dir); d.Get("spec.lock") != damaged || d.Get("out.json") != output || len(left) != 3 {
			t.Errorf("%s: files changed: %v", want, left)
		}
	}
	d.Put("spec.lock", "\ufeff"+strings.ReplaceAll(lock, "\n", "\r\n"))
	if d.Records(spec); d.Get("out.json") != output {
		t.Error("a lock that went through Windows gave another book")
	}
}

func TestAnUnwritableLockIsAWarning(t *testing.T) {
	t.Parallel()
	d := desk.New(t)
	// Permissions do not stop an administrator, but a folder in the place of the hold stops anyone.
	if err := os.Mkdir(d.Path(".spec.lock.busy"), 0o755); err != nil {
		t.Fatal(err)
	}
	desk.WantNote(t, d.BuildWith("{seed: 1, sections: [{}]}", "book.pdf", source.Request{}), "the lock cannot be written")
	desk.WantText(t, d.Get("book.pdf")[:8], "%PDF")
}

func TestAnEditToOneSectionLeavesTheOthersAlone(t *testing.T) {
	t.Parallel()
	const mon, tue, wed = "{title: Mon, size: 8, count: 1}", "{title: Tue, size: 8, count: 1}", "{title: Wed, size: 8, count: 1}"
	const one, two, large = "{size: 8, count: 1}", "{size: 8, count: 2}", "{size: 10, count: 1}"
	for name, c := range map[string]struct {
		before, after []string
		want          string // for each puzzle, its number before; + for a new one
		unclear       bool
	}{
		"removed":               {[]string{mon, tue}, []string{tue}, "2", false},
		"put in before":         {[]string{mon, tue}, []string{wed, mon, tue}, "+12", false},
		"swapped":               {[]string{mon, tue}, []string{tue, mon}, "21", false},
		"retitled":              {[]string{mon, tue}, []string{wed, tue}, "12", false},
		"one out, another in":   {[]string{mon, tue}, []string{tue, wed}, "2+", false},
		"given titles":          {[]string{one, one}, []string{mon, tue}, "12", false},
		"resized":               {[]string{one, one}, []string{large, one}, "+2", false},
		"told by its count":     {[]string{one, two}, []string{two}, "23", false},
		"told by its neighbour": {[]string{one, large, one}, []string{large, one}, "23", false},
		"swapped, untitled":     {[]string{one, two}, []string{two, one}, "231", false},
		"a neighbour moved":     {[]string{large, one, one}, []string{one, one, large}, "231", false},
		"cannot be told":        {[]string{one, one}, []string{one}, "1", true},
		"one of two titles":     {[]string{mon, tue}, []string{wed}, "1", true},
	} {
		d := desk.New(t)
		specOf := func(sections []string) string { return "sections: [" + strings.Join(sections, ", ") + "]" }
		before := desk.PuzzlesOf(d.Records(specOf(c.before)))
		notes := strings.Join(d.BuildWith(specOf(c.after), "out.json", source.Request{}).Notes.Texts(), "\n")
		got := ""
		for _, r := range desk.ParseRecords(t, d.Get("out.json")) {
			got += string("+123"[1+slices.Index(before, r.Puzzle)])
		}
		if got != c.want || strings.Contains(notes, "cannot tell") != c.unclear {
			t.Errorf("%s: got %s, want %s; said %q", name, got, c.want, notes)
		}
		if undone := desk.PuzzlesOf(d.Records(specOf(c.before))); !slices.Equal(undone, before) {
			t.Errorf("%s: undoing the edit did not bring the book back", name)
		}
	}
}

func TestAVersion1LockLearnsItsSectionsTitles(t *testing.T) {
	t.Parallel()
	spec, printed := desk.ReadText(t, "../../testdata/locked/titled.yaml"),
		desk.PuzzlesOf(desk.ParseRecords(t, desk.ReadText(t, "../../testdata/locked/titled.json")))
	withoutMonday := regexp.MustCompile(`(?m)^(page|cover|.*Mon).*\n`).ReplaceAllString(spec, "")
	d := desk.New(t)
	d.Put("spec.lock", desk.ReadText(t, "../../testdata/locked/titled.lock"))
	desk.WantNote(t, d.BuildWith(withoutMonday, "out.json", source.Request{}), "cannot tell")
	d.Put("spec.lock", desk.ReadText(t, "../../testdata/locked/titled.lock"))
	d.Records(spec)
	if got := desk.PuzzlesOf(d.Records(withoutMonday)); !slices.Equal(got, printed[8:]) {
		t.Errorf("Tuesday has %q", got)
	}
}

func TestTheSeedLastUsedStays(t *testing.T) {
	t.Parallel()
	const spec = "sections: [{size: 8, count: 2}]\n"
	for _, first := range []struct{ line, flag string }{{"", "7"}, {"seed: 7", ""}, {"", "random"}} {
		d := desk.New(t)
		d.Records(spec)
		desk.WantNote(t, d.BuildWith(spec+first.line, "first.json", source.Request{Seed: first.flag}), "the last build used the seed")
		if r := d.BuildWith(spec, "out.json", source.Request{}); d.Get("out.json") != d.Get("first.json") || r.Notes != nil {
			t.Errorf("after %+v, a plain build gave other puzzles, or said %q", first, r.Notes)
		}
	}
	d := desk.New(t)
	desk.WantNote(t, d.BuildWith(spec+"seed: 1", "first.json", source.Request{Seed: "my seed"}), `give --seed "my seed" again`)
	desk.WantNote(t, d.BuildWith(spec+"seed: 1", "out.json", source.Request{}), `build with --seed "my seed"`)

	d.Put("spec.lock", desk.ReadText(t, "../../testdata/locked/course.lock"))
	unseeded := strings.Replace(desk.ReadText(t, "../../testdata/locked/course.yaml"), "seed: course", "", 1)
	released := desk.ParseRecords(t, desk.ReadText(t, "../../testdata/locked/course.json"))
	if !reflect.DeepEqual(desk.AsReleased(d.Records(unseeded)), desk.AsReleased(released)) {
		t.Error("a version 1 lock lost its puzzles when the seed was taken out")
	}
}

func TestAReprintIsNeverRefused(t *testing.T) {
	t.Parallel()
	d := desk.New(t)
	build := func(name, spec string, o source.Request) output.Result {
		loaded, err := books.Load(t.Context(), files.Disk, nil, d.Put(name+".yaml", spec))
		if err != nil {
			t.Fatal(err)
		}
		o.Output = d.Path(name + ".json")
		result, err := loaded.Build(t.Context(), o)
		if result.Notes = append(result.Notes, loaded.Warnings()...); err != nil {
			t.Fatal(err)
		}
		desk.WantNoText(t, strings.Join(result.Notes.Texts(), "\n"), "delete")
		return result
	}
	d.Put("own.txt", "...1/.11./..0./0..1")
	const second = "{seed: 1, avoid: one.lock, sections: [{size: 8, count: 4}, {from: own.txt}]}"
	build("one", "{seed: 1, sections: [{size: 8, count: 2}]}", source.Request{})
	desk.WantNote(t, build("two", second, source.Request{}), "same seed as "+d.Path("one.lock"))
	printed := d.Get("two.json")
	desk.WantNote(t, build("one", "{seed: 1, sections: [{size: 8, count: 3}, {from: own.txt}]}", source.Request{}), "same seed as two.lock")
	reprint := build("two", second, source.Request{})
	desk.WantNote(t, reprint, "own.txt:1: warning: the puzzle is now also in")
	if d.Get("two.json") != printed {
		t.Fatal("the reprint has changed")
	}
	advised := regexp.MustCompile(`--replace (\d+)`).FindStringSubmatch(strings.Join(reprint.Notes.Texts(), "\n"))
	build("two", second, source.Request{Replace: advised[1:]})
	desk.WantNoRepeats(t, append(desk.ParseRecords(t, d.Get("one.json"))[:3], desk.ParseRecords(t, d.Get("two.json"))...))
}

func TestReplacingOnePuzzle(t *testing.T) {
	t.Parallel()
	d := desk.New(t)
	d.Put("own.txt", "1...../1.0.../..0.0./.0.0../1...../...11.")
	const spec = "{seed: 1, sections: [{from: own.txt}, {size: 4, count: 5}, {size: 10, count: 3}]}"
	all := d.Records(spec)
	for range 10 {
		before := d.Records(spec)
		desk.WantNote(t, d.BuildWith(spec, "replaced.json", source.Request{Replace: []string{"8", "3", "3"}}), "replaced puzzle 8")
		after := d.Records(spec)
		for i := range after {
			if changed := after[i].Puzzle != before[i].Puzzle; changed != (i == 2 || i == 7) || after[i].Level != before[i].Level {
				t.Errorf("puzzle %d was %+v, and is %+v", i+1, before[i], after[i])
			}
		}
		if all = append(all, after[2], after[7]); d.Get("replaced.json") != d.Get("out.json") {
			t.Error("the new puzzles were not locked")
		}
	}
	desk.WantNoRepeats(t, append(all, d.Records(strings.Replace(spec, "count: 5", "count: 40", 1))[6:41]...))
	desk.WantText(t, d.Get("spec.lock"), desk.PuzzlesOf(all)...)
	lock := d.Get("spec.lock")
	for want, o := range map[string]source.Request{
		"from 1 to 9": {Replace: []string{"10"}}, "comes from": {Replace: []string{"1"}},
		"needs the lock": {Replace: []string{"2"}, NoLock: true},
	} {
		_, err := d.Try(spec, "out.json", o)
		if desk.WantError(t, err, want); !problem.Is(err, problem.IsMisuse) || d.Get("spec.lock") != lock {
			t.Errorf("%s: it is no wrong call, or the lock has changed", want)
		}
	}
}

func TestALockIsAPuzzleFileToo(t *testing.T) {
	t.Parallel()
	d := desk.New(t)
	want := desk.PuzzlesOf(d.Records("{kind: worksheet, versions: 1, sections: [{size: 6}]}"))
	var got []string
	for entry, err := range puzzlefile.Read(files.Disk, d.Path("spec.lock"), nil, engine.ReadOptions{}) {
		if got = append(got, entry.Givens.String()); err != nil {
			t.Error(err)
		}
	}
	if !slices.Equal(got, want) {
		t.Errorf("read %q, want %q", got, want)
	}
}

func TestVolumesShareNoSmallSolutionWhileThereAreOthers(t *testing.T) {
	t.Parallel()
	d, used := desk.New(t), map[string]bool{}
	for volume, avoid := range []string{"", "avoid: [0.lock]", "avoid: [0.lock, 1.lock]"} {
		for _, r := range d.Records(fmt.Sprintf("seed: %d\nsections: [{size: 6, count: 600}]\n%s", volume, avoid)) {
			if used[*r.Solution] {
				t.Fatalf("volume %d repeats the solution %s", volume+1, *r.Solution)
			}
			used[*r.Solution] = true
		}
		if err := os.Rename(d.Path("spec.lock"), d.Path(fmt.Sprint(volume, ".lock"))); err != nil {
			t.Fatal(err)
		}
	}
}
