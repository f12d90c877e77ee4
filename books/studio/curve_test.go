package studio

import (
	"bytes"
	"os"
	"slices"
	"strings"
	"testing"

	"binarybook/books/lock"
	"binarybook/layout/preview"
	"binarybook/testdata/desk"
	"binarybook/testdata/naive"
)

const (
	gentleFirst = "sections: [{title: A, size: 8, level: hard, count: 8}, {title: B, size: 8, level: hard, count: 6}]"
	gentleLast  = "sections: [{title: B, size: 8, level: hard, count: 4}, {title: A, size: 8, level: hard, count: 8}]"
)

// brokenDraft has saved a book, and then swapped its sections.
func brokenDraft(t *testing.T) *driver {
	t.Helper()
	d := newDriver(t, gentleFirst)
	d.storing("pack", nil)
	d.text = gentleLast
	return d
}

func (d *driver) curve() *preview.Curve {
	d.Helper()
	return d.good("preview", nil).Curve
}

// fallsOf returns the numbers of the puzzles that are marked.
func fallsOf(curve *preview.Curve) (numbers []int) {
	for i, dot := range curve.Dots {
		if dot.Falls {
			numbers = append(numbers, i+1)
		}
	}
	return numbers
}

// naiveFalls returns the numbers of the puzzles that take over a tenth less work than the one before, by the naive solver.
func (d *driver) naiveFalls() (numbers []int) {
	before := 0
	for _, r := range d.records() {
		work := naive.Work(naive.Parse(r.Puzzle, r.Distinct).Looks())
		if 10*work < 9*before {
			numbers = append(numbers, r.Number)
		}
		before = work
	}
	return numbers
}

func (d *driver) wantNoAfresh(after string) {
	d.Helper()
	if locked := d.curve().Locked; locked != preview.Kept {
		d.Errorf("after %s the puzzles count as %q", after, locked)
	}
	a := d.call("replace", fields{"puzzle": afreshID}, nil)
	if len(a.files) > 0 || !strings.Contains(messagesOf(a.Problems), "may be in print") {
		d.Errorf("after %s, making afresh gives %v and %+v", after, namesOf(a.files), a.Problems)
	}
}

func TestTheCurveHasEveryPuzzleAndItsPage(t *testing.T) {
	own := newDriver(t, "{seed: own, sections: [{size: 8, level: hard, count: 6}]}").records()
	toughestFirst := desk.PuzzlesOf(own)
	slices.Reverse(toughestFirst)
	d := newDriver(t, `{title: T, page: {size: 6x9in, printer: kdp}, cover: true,
  sections: [{size: 8, level: hard, count: 60}, {size: 6, count: 60}, {title: Mine, from: own.txt}]}`)
	d.add(Files{"own.txt": []byte(strings.Join(toughestFirst, "\n"))})
	a, records := d.good("preview", nil), d.records()
	curve := a.Curve
	if len(curve.Dots) != 126 || a.Documents[curve.Document].Label != "Pages" || curve.Locked != preview.NoneLocked {
		t.Fatalf("got %+v", curve)
	}
	for i, r := range records {
		// Neither an easier section nor the order of the user's file is a fall.
		if want := (preview.Dot{Number: r.Number, Work: *r.Work, Page: r.Page - 1}); curve.Dots[i] != want {
			t.Errorf("puzzle %d is %+v, want %+v", r.Number, curve.Dots[i], want)
		}
	}
	if s := curve.Sections; len(s) != 3 || !strings.Contains(s[0].Title, "Hard") || s[2] != (preview.Stretch{Title: "Mine", Count: 6}) {
		t.Errorf("the sections are %+v", s)
	}
	for _, text := range []string{smallTerm, smallRun} {
		if newDriver(t, text).curve() != nil {
			t.Errorf("there is a curve for %s", text)
		}
	}
}

func TestADraftIsMadeAfreshWithoutFallsAndDropsNoPuzzle(t *testing.T) {
	d := brokenDraft(t)
	d.storing("replace", fields{"puzzle": "2"})
	d.storing("pack", nil)
	curve := d.curve()
	if curve.Locked != preview.Draft || !slices.Equal(fallsOf(curve), []int{5}) || !slices.Equal(d.naiveFalls(), []int{5}) {
		t.Fatalf("got %+v", curve)
	}
	for range 2 {
		old, err := lock.Parse(&d.studio.kept, "x.lock", string(d.studio.files["x.lock"]))
		if err != nil {
			t.Fatal(err)
		}
		d.storing("replace", fields{"puzzle": afreshID})
		d.text = strings.Replace(d.text, "count: 4", "count: 6", 1) // two of the old ones waited there
		printed := desk.PuzzlesOf(d.records())
		for _, e := range old.Entries {
			if givens := e.Puzzle.Givens.String(); slices.Contains(printed, givens) || !bytes.Contains(d.studio.files["x.lock"], []byte(givens)) {
				t.Errorf("%s is printed again, or has left the lock", givens)
			}
		}
		if curve := d.curve(); curve.Locked != preview.Draft || fallsOf(curve) != nil || d.naiveFalls() != nil {
			t.Errorf("afresh, the curve is %+v", curve)
		}
	}
}

func TestAnyDownloadEndsTheOfferForGood(t *testing.T) {
	for _, format := range formats {
		d := newDriver(t, "sections: [{size: 4, count: 1}]")
		d.storing("pack", nil) // so that the download has no puzzle to record
		if locked := d.curve().Locked; locked != preview.Draft {
			t.Fatalf("a saved book counts as %q", locked)
		}
		d.storing("build", fields{"format": format})
		d.wantNoAfresh(format)
		d.storing("replace", fields{"puzzle": "1"})
		d.storing("pack", nil)
		d.wantNoAfresh(format + " and saving")
	}
}

func TestABuildByTheCommandEndsTheOffer(t *testing.T) {
	d, command := brokenDraft(t), desk.New(t)
	command.Put("spec.lock", string(d.storing("pack", nil).files["x.lock"]))
	command.Records(gentleLast)
	d.add(Files{"x.lock": []byte(command.Get("spec.lock"))})
	d.wantNoAfresh("the command")
}

func TestAnOlderLockHasItsFallsMarkedButIsNeverMadeAfresh(t *testing.T) {
	for _, name := range []string{"booklet", "v2-book"} {
		d := newDriver(t, example(t, "../testdata/locked/"+name))
		stored, err := os.ReadFile("../../testdata/locked/" + name + ".lock")
		if err != nil {
			t.Fatal(err)
		}
		d.add(Files{"x.lock": stored})
		if marked, want := fallsOf(d.curve()), d.naiveFalls(); name == "booklet" && (want == nil || !slices.Equal(marked, want)) {
			t.Errorf("%v are marked, want %v", marked, want)
		}
		d.wantNoAfresh("opening " + name)
		d.storing("pack", nil)
		d.wantNoAfresh("saving " + name)
	}
}
