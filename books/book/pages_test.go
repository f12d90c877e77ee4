package book_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"binarybook/books/source"
	"binarybook/layout/theme"
	"binarybook/testdata/desk"
	"binarybook/testdata/paper"
)

const dayByDay = "seed: d\nfront: [contents]\nback: [hints, answers]\nsections:\n" +
	"- {puzzles: [{size: 6}, {size: 8, level: medium}, {size: 6}], count: 34, first-date: 2028-01-30}\n"

func TestEachDayHasItsPageAndEachPlaceItsCurve(t *testing.T) {
	t.Parallel()
	d := desk.New(t)
	records := d.Records(dayByDay)
	desk.WantNoRepeats(t, records)
	for i, r := range records {
		date := time.Date(2028, 1, 30+i/3, 0, 0, 0, 0, time.UTC).Format(time.DateOnly)
		if r.Date != date || r.Page != records[0].Page+i/3 || strings.Index(r.Puzzle, "/") != []int{6, 8, 6}[i%3] ||
			i >= 3 && *r.Work < *records[i-3].Work {
			t.Errorf("puzzle %d is %+v, on %s", i+1, r, date)
		}
	}
	if len(records) != 102 || *records[2].Work >= *records[99].Work {
		t.Errorf("%d puzzles, and the third place starts at the top of the first's curve", len(records))
	}
	d.BuildWith(dayByDay, "b.json", source.Request{Replace: []string{"5"}})
	for i, r := range d.Records(strings.Replace(dayByDay, "34", "35", 1))[:102] {
		if (r.Puzzle != records[i].Puzzle) != (i == 4) {
			t.Errorf("puzzle %d is wrongly kept or changed", i+1)
		}
	}
}

func TestADatedBookPrintsItsDaysInEveryTheme(t *testing.T) {
	t.Parallel()
	for _, look := range theme.Names() {
		d, spec := desk.New(t), dayByDay+"page: {size: a3}\nstyle: {symbols: discs, shade: false, theme: "+look+"}"
		leapDay, pdf := d.Records(spec)[90:93], d.Path("b.pdf")
		d.Build(spec, "b.pdf")
		textOf := func(page int) string { return strings.Join(strings.Fields(paper.TextOf(t, pdf, page, page)), " ") }
		desk.WantText(t, textOf(leapDay[0].Page), "29 February")
		desk.WantText(t, textOf(leapDay[2].AnswerPage), "29 February")
		desk.WantText(t, textOf(1), "January 2028", "March 2028", fmt.Sprint(leapDay[0].Page+1))
		if look != "plain" && look != "clear" { // their grids are not plain ruled ones, or share a rule with the date
			continue
		}
		var printed []string
		for _, g := range paper.GridsOn(paper.Render(t, pdf, leapDay[0].Page, 100), 100) {
			printed = append(printed, g.Pieces)
		}
		if want := desk.PuzzlesOf(leapDay); !slices.Equal(slices.Sorted(slices.Values(printed)), slices.Sorted(slices.Values(want))) {
			t.Errorf("%s: the page has %q, want %q", look, printed, want)
		}
	}
}

func TestDatesOrAnotherPuzzleOnThePageChangeNoPuzzle(t *testing.T) {
	t.Parallel()
	d := desk.New(t)
	plain := desk.PuzzlesOf(d.Records("sections: [{size: 8, count: 5}]"))
	dated := d.Records("sections: [{size: 8, count: 5, first-date: 2027-01-01}]")
	if !slices.Equal(desk.PuzzlesOf(dated), plain) || dated[4].Date != "2027-01-05" || dated[4].Page != dated[0].Page+4 {
		t.Errorf("got %+v", dated)
	}
	mixed := d.Records("secret: Hello\nsections: [{puzzles: [{size: 6}, {size: 8}], count: 5}]")
	for i, puzzle := range plain {
		if mixed[2*i+1].Puzzle != puzzle || mixed[i].Letter != "HELLO"[i:i+1] {
			t.Errorf("page %d has %+v", i+1, mixed[2*i+1])
		}
	}
}

func TestAFaultyMixIsNamed(t *testing.T) {
	t.Parallel()
	for section, want := range map[string]string{
		"puzzles: [{size: 40}, {size: 40}, {size: 40}]": "do not fit on one page", "puzzles: [{size: 6}], per-page: 2": "does not go with",
		"puzzles: [{size: 6}], level: hard": "cannot stand beside", "exercise: lines, first-date: 2027-01-01": "first-date",
		"puzzles: [{size: 4}, {size: 4}], count: 400": "4×4", "first-date: 2027-02-30": "2027-02-30",
	} {
		_, err := desk.New(t).Try("page: {size: a5}\nsections:\n- {size: 6}\n- {"+section+"}", "b.pdf", source.Request{})
		desk.WantError(t, err, "spec.yaml:4:", want)
	}
}
