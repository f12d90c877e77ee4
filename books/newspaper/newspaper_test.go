package newspaper_test

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"math"
	"os"
	"slices"
	"strings"
	"testing"

	"binarybook/books/output"
	"binarybook/books/source"
	"binarybook/testdata/desk"
	"binarybook/testdata/need"
	"binarybook/testdata/paper"
)

const daily = `
kind: newspaper
seed: 1
width: 85mm
from: 2027-01-04
to: 2027-01-10
skip: [2027-01-06]
first-number: 41
week: {mon: {size: 6}, Wednesday: {size: 8}, fri: {size: 10, level: hard}}
`

func runOn(d desk.Desk, spec string, o source.Request) []output.Record {
	d.Helper()
	d.BuildWith(spec, "out", o)
	return desk.ParseRecords(d, d.Get("out/puzzles.json"))
}

func TestEachPanelShowsTheSolutionThatReallyCameBefore(t *testing.T) {
	t.Parallel()
	d := desk.New(t)
	days := append(runOn(d, daily, source.Request{}), runOn(d, daily, source.Request{From: "2027-01-11", To: "2027-01-13"})...)
	labels := []string{"", "No. 41 (Monday)", "No. 42 (Friday)", "No. 43 (Monday)"}
	if len(days) != len(labels) {
		t.Fatalf("got %+v", days)
	}
	first := paper.PagesOf(t, d.Path("out/2027-01-04.pdf"))[0]
	for i, day := range days {
		stem := d.Path("out/" + day.Date)
		want, text := []string{day.Puzzle}, paper.TextOf(t, stem+".pdf", 0, 0)
		if i > 0 {
			want = append(want, *days[i-1].Solution)
			desk.WantText(t, text, "Solution to "+labels[i])
		} else {
			desk.WantNoText(t, text, "Solution", "No. 1")
		}
		for suffix, want := range map[string][]string{"": want, "-puzzle": {day.Puzzle}, "-solution": {*day.Solution}} {
			var got []string
			for _, g := range paper.GridsOn(paper.Render(t, stem+suffix+".pdf", 1, 300), 300) {
				got = append(got, g.Pieces)
			}
			if !slices.Equal(got, want) {
				t.Errorf("%s%s shows %q, want %q", day.Date, suffix, got, want)
			}
		}
		if panel := paper.PagesOf(t, stem+".pdf")[0]; day.Number != 41+i || panel.Height != first.Height ||
			math.Abs(panel.Width-85*72/25.4) > 0.01 {
			t.Errorf("%s is number %d, %g × %g pt", day.Date, day.Number, panel.Width, panel.Height)
		}
	}
	desk.WantText(t, paper.TextOf(t, d.Path("out/proof.pdf"), 0, 0), "Monday 11 January 2027", "No. 44")
}

func TestLockedDaysChangeOnlyThroughRedo(t *testing.T) {
	t.Parallel()
	d := desk.New(t)
	first := runOn(d, daily, source.Request{})
	harder := strings.Replace(daily, "size: 10", "size: 12", 1)
	desk.WantNote(t, d.BuildWith(harder, "out", source.Request{}), "--redo-from 2027-01-08")
	if got := desk.ParseRecords(t, d.Get("out/puzzles.json")); !slices.Equal(desk.PuzzlesOf(got), desk.PuzzlesOf(first)) {
		t.Error("a changed week changed locked days")
	}
	for spec, want := range map[string]string{strings.Replace(daily, "[2027-01-06]", "[]", 1): "2027-01-06 is a new day",
		strings.Replace(daily, "2027-01-06", "2027-01-06, 2027-01-08", 1): "2027-01-08 is skipped"} {
		_, err := d.Try(spec, "out", source.Request{})
		desk.WantError(t, err, want, "--redo-from")
	}
	redone := runOn(d, daily, source.Request{RedoFrom: "2027-01-08"})
	if redone[0].Puzzle != first[0].Puzzle || redone[1].Puzzle == first[1].Puzzle || redone[1].Number != 42 {
		t.Errorf("first %+v, then %+v", first, redone)
	}
	if again := runOn(d, daily, source.Request{}); !slices.Equal(desk.PuzzlesOf(again), desk.PuzzlesOf(redone)) {
		t.Error("the redone day was not locked")
	}
	runOn(d, daily, source.Request{From: "2027-01-11", To: "2027-01-15"})
	desk.WantNote(t, d.BuildWith(strings.Replace(daily, "2027-01-06", "2027-01-06, 2027-01-13", 1), "out",
		source.Request{RedoFrom: "2027-01-13"}), "2027-01-13 no longer appears")
	if got := desk.ParseRecords(t, d.Get("out/puzzles.json")); len(got) != 1 || got[0].Date != "2027-01-15" || got[0].Number != 44 {
		t.Errorf("redoing a later run gave %+v", got)
	}
	_, err := d.Try(daily, "out", source.Request{From: "03/04/2027"})
	desk.WantError(t, err, "ambiguous")
}

func TestNoPuzzleRecursInTenYears(t *testing.T) {
	t.Parallel()
	d := desk.New(t)
	var days []output.Record
	for _, run := range [][2]string{{"2027-01-01", "2031-12-31"}, {"2032-01-01", "2036-12-31"}} {
		d.BuildWith("{kind: newspaper, width: 45mm}", "out.json", source.Request{From: run[0], To: run[1]})
		days = append(days, desk.ParseRecords(t, d.Get("out.json"))...)
	}
	if desk.WantNoRepeats(t, days); len(days) != 3653 || days[3652].Number != 3653 || days[3].Level != "easy" || days[1].Level != "hard" {
		t.Errorf("%d days, starting %+v", len(days), days[:4])
	}
}

func decodePNG(t *testing.T, data string) image.Image {
	t.Helper()
	picture, err := png.Decode(strings.NewReader(data))
	if err != nil {
		t.Fatal(err)
	}
	return picture
}

func TestThreeFormatsShowOnePicture(t *testing.T) {
	t.Parallel()
	for _, style := range []string{"{}", "{symbols: digits, shade: true, counts: true}"} {
		d := desk.New(t)
		runOn(d, daily+"title: <Fünf> & AVA\nformats: [pdf, svg, png]\nstyle: "+style, source.Request{})
		stem := d.Path("out/2027-01-08")
		vector, raster := desk.ReadText(t, stem+".svg"), desk.ReadText(t, stem+".png")
		desk.WantText(t, vector, `width="85mm"`, "&lt;Fünf&gt; &amp;")
		desk.WantNoText(t, vector, "<text")
		if !bytes.Contains([]byte(raster), []byte("pHYs\x00\x00\x5c\x46\x00\x00\x5c\x46\x01")) { // 23,622 to the metre
			t.Error("the PNG does not record 600 dpi")
		}
		reference := paper.Render(t, stem+".pdf", 1, 600)
		for name, other := range map[string]image.Image{"png": decodePNG(t, raster),
			"svg": decodePNG(t, need.Output(t, "rsvg-convert", "-d", "600", "-p", "600", "-b", "white", stem+".svg"))} {
			if size := other.Bounds().Size().Sub(reference.Rect.Size()); max(size.X, -size.X, size.Y, -size.Y) > 1 {
				t.Fatalf("the %s is %v, and the PDF %v", name, other.Bounds(), reference.Rect)
			}
			// Renderers differ by a pixel at edges, so patches of a millimetre are compared.
			const patch = 24
			for y := 0; y+patch < reference.Rect.Dy(); y += patch {
				for x := 0; x+patch < reference.Rect.Dx(); x += patch {
					sum := 0
					for i := range patch * patch {
						sum += int(reference.GrayAt(x+i%patch,
							y+i/patch).Y) - int(color.GrayModel.Convert(other.At(x+i%patch, y+i/patch)).(color.Gray).Y)
					}
					if max(sum, -sum) > 36*patch*patch {
						t.Fatalf("%s: the %s differs from the PDF at %d, %d by %d", style, name, x, y, sum/patch/patch)
					}
				}
			}
		}
	}
}

func TestABookAsPicturesNumbersItsFiles(t *testing.T) {
	t.Parallel()
	d := desk.New(t)
	for _, format := range []string{"svg", "png"} {
		r := d.BuildWith("{dpi: 40, front: [], back: [], sections: [{size: 6, per-page: 1, count: 10}]}", "book."+format, source.Request{})
		if _, err := os.Stat(d.Path("book-01." + format)); err != nil || len(r.Files) != 10 {
			t.Errorf("wrote %v", r.Files)
		}
	}
}

func TestADayThatNeverAppearedIsNotThePreviousOne(t *testing.T) {
	t.Parallel()
	d := desk.New(t)
	runOn(d, daily, source.Request{})
	next := strings.NewReplacer("2027-01-04", "2027-01-11", "2027-01-10", "2027-01-12", "2027-01-06", "2027-01-08").Replace(daily)
	_, err := d.Try(next, "out", source.Request{})
	desk.WantError(t, err, "2027-01-08 is skipped", "--redo-from 2027-01-08")
	runOn(d, next, source.Request{RedoFrom: "2027-01-08"})
	desk.WantText(t, paper.TextOf(t, d.Path("out/2027-01-11.pdf"), 0, 0), "No. 42", "Solution to No. 41 (Monday)")
}

func TestARedoSaysWhatItReplacesAndRefusesAMistypedYear(t *testing.T) {
	t.Parallel()
	d := desk.New(t)
	_, err := d.Try(daily, "out.json", source.Request{RedoFrom: "2026-01-06"})
	desk.WantError(t, err, "no day is locked yet")
	d.Records(daily)
	lock := d.Get("spec.lock")
	for date, want := range map[string]string{"2026-01-06": "before the first locked day", "2028-01-06": "no day of the lock"} {
		_, err := d.Try(daily, "out.json", source.Request{RedoFrom: date})
		if desk.WantError(t, err, want, "from 2027-01-04 to 2027-01-08"); d.Get("spec.lock") != lock {
			t.Errorf("%s changed the lock", date)
		}
	}
	for date, want := range map[string]string{"2027-01-04": "replaced 2 days", "2027-01-05": "replaced 1 day,",
		"2027-01-09": "replaced 0 days"} {
		desk.WantNote(t, d.BuildWith(daily, "out.json", source.Request{RedoFrom: date}), want)
	}
	_, err = d.Try(daily, "out.json", source.Request{From: "2027-01-01", To: "2027-01-02"})
	desk.WantError(t, err, "--from 2027-01-01 --to 2027-01-08 --redo-from 2027-01-04")
	if days := runOn(d, daily, source.Request{From: "2027-01-01", To: "2027-01-08", RedoFrom: "2027-01-04"}); len(days) != 3 ||
		days[0].Number != 41 {
		t.Errorf("the advice gave %+v", days)
	}
}

func TestUnexpectedNumbersAreWarnedOf(t *testing.T) {
	t.Parallel()
	nextWeek := source.Request{From: "2027-01-11", To: "2027-01-17"}
	desk.WantNote(t, desk.New(t).BuildWith(daily, "out.json", nextWeek), "no earlier day is locked, so 2027-01-11 is No. 41")
	d := desk.New(t)
	d.Records(daily)
	desk.WantNote(t, d.BuildWith(strings.Replace(daily, "41", "100", 1), "out.json", source.Request{}), "first-number is not used")
	for _, number := range []string{"41", "43"} {
		if r := d.BuildWith(strings.Replace(daily, "41", number, 1), "out.json", nextWeek); r.Notes != nil {
			t.Errorf("first-number %s: %q", number, r.Notes)
		}
	}
	if days := runOn(d, strings.Replace(daily, "41", "100", 1), source.Request{RedoFrom: "2027-01-04"}); days[0].Number != 100 {
		t.Errorf("the advice gave %+v", days[0])
	}
}

func TestReplacingOneDay(t *testing.T) {
	t.Parallel()
	d := desk.New(t)
	whole := source.Request{To: "2027-01-15"}
	all := runOn(d, daily, whole)
	for _, c := range []struct {
		typed string
		index int
	}{{"2027-01-08", 1}, {"42", 1}, {"2027-01-13", 3}} {
		before := runOn(d, daily, whole)
		desk.WantNote(t, d.BuildWith(daily, "out", source.Request{Replace: []string{c.typed}}), "those of "+before[c.index+1].Date)
		shown := paper.GridsOn(paper.Render(t, d.Path("out/"+before[c.index+1].Date+".pdf"), 1, 300), 300)
		after := runOn(d, daily, whole)
		for i, day := range after {
			if (day.Puzzle != before[i].Puzzle) != (i == c.index) || day.Number != before[i].Number {
				t.Errorf("%s: %+v was %+v", c.typed, day, before[i])
			}
		}
		if all = append(all, after[c.index]); shown[1].Pieces != *after[c.index].Solution {
			t.Errorf("%s: the next day does not show the new solution", c.typed)
		}
	}
	desk.WantNoRepeats(t, all)
	_, err := d.Try(daily, "out", source.Request{Replace: []string{"2027-01-05"}})
	desk.WantError(t, err, "no puzzle for 2027-01-05")
}
