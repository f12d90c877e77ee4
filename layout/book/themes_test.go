package book

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"binarybook/engine"
	"binarybook/internal/problem"
	"binarybook/layout/model"
	"binarybook/layout/page"
	"binarybook/layout/pagetest"
	"binarybook/layout/theme"
)

const markdown = "# A heading\n\nSome **bold** words, and a list:\n\n- one\n- two\n  1. nested\n\n> A quote.\n\n---\n\n"

func themedBook(r *rand.Rand) Book {
	b := Book{
		Style: pagetest.RandomThemedStyle(r), Paper: pagetest.RandomPaper(r), Title: pagetest.RandomText(r), Distinct: true,
		Subtitle: pagetest.RandomText(r), Author: pagetest.RandomText(r), Copyright: pagetest.RandomText(r), Volume: pagetest.Pick(r, "", "2"),
		Introduction: strings.Repeat("Some **bold** and *slanted* words to fill a line or two of it. \n\n", 1+r.IntN(50)),
		Pages: map[string]model.OwnPage{"own": {
			Title: pagetest.RandomText(r), Text: strings.Repeat(markdown, 1+r.IntN(6)),
			Align: pagetest.Pick(r, "", "center", "right"), Link: pagetest.Pick(r, "", "https://example.com/more"),
		}},
		Front:    []string{"title", "copyright", "belongs-to", "own", "contents", "introduction", "rules", "tips", "example"},
		Sections: pagetest.RandomSections(r, 40), Back: pagetest.Pick(r, []string{"answers"},
			[]string{"hints", "answers", "tracker", "notes"}, nil),
		AnswersPerPage: pagetest.Pick(r, 0, 0, 0, 4),
	}
	b.Paper.Color, b.Sections[0].Before = r.IntN(2) == 0, pagetest.Pick(r, nil, []string{"own"})
	return b
}

// settled plans a book, with its hints if it has any.
func settled(t *testing.T, b Book) (*Plan, problem.List) {
	plan, faults := NewPlan(b)
	if plan == nil || !plan.Draft {
		return plan, faults
	}
	b.Hints = pagetest.HintsFor(pagetest.PuzzlesFor(t, b.Sections))
	return NewPlan(b)
}

// pagesOf draws a planned book, and fails if anything overlaps, leaves the margins or is too small.
func pagesOf(t *testing.T, b Book, plan *Plan) []page.Page {
	t.Helper()
	d, err := plan.Fill(pagetest.PuzzlesFor(t, b.Sections), plan.Gallery("", nil))
	if err != nil {
		t.Fatal(err)
	}
	pages := slices.Collect(model.PagesOf(d))
	for i, sheet := range pages {
		if fault := pagetest.Untidy(sheet, model.Live(b.Paper, plan.Margins, i+1)); fault != "" {
			t.Fatalf("%s, page %d: %.900s", b.Style.Theme, i+1, fault)
		}
		if b.Style.LargePrint || b.Style.Theme == "clear" {
			pagetest.CheckType(t, sheet, 16, false)
		}
	}
	return pages
}

func TestNothingOverlapsInBooksWithSigns(t *testing.T) {
	planned := 0
	for seed := range 80 {
		r := rand.New(rand.NewPCG(uint64(seed), 5))
		b := themedBook(r)
		if b.Distinct = r.IntN(2) == 0; seed%4 == 0 {
			b.Style.Theme = "plain"
		}
		for i := range b.Sections {
			b.Sections[i].Signs, b.Sections[i].Count = r.IntN(4) > 0, min(7, b.Sections[i].Count)
		}
		if plan, _ := settled(t, b); plan != nil {
			planned++
			t.Run(fmt.Sprint(seed), func(t *testing.T) { pagesOf(t, b, plan) })
		}
	}
	if planned < 30 {
		t.Errorf("only %d books could be planned", planned)
	}
}

func TestNothingOverlapsInAnyTheme(t *testing.T) {
	planned := 0
	for seed := range 200 {
		b := themedBook(rand.New(rand.NewPCG(uint64(seed), 4)))
		if plan, _ := settled(t, b); plan != nil {
			planned++
			t.Run(fmt.Sprint(seed), func(t *testing.T) { pagesOf(t, b, plan) })
		}
	}
	if planned < 90 {
		t.Errorf("only %d books could be planned", planned)
	}
}

var usualPapers = map[string]model.Paper{
	"a4": {Width: 210 * mm, Height: 297 * mm}, "a5": {Width: 148 * mm, Height: 210 * mm, Printer: "lulu"},
	"6x9": {Width: 6 * inch, Height: 9 * inch, Printer: "kdp"}, "letter": {Width: 8.5 * inch, Height: 11 * inch, Printer: "kdp"},
}

// Fill holds every page to the printer's least type, line and tint.
func TestThemesHoldOnTheUsualPapers(t *testing.T) {
	n := 0
	for _, name := range theme.Names() {
		for _, size := range slices.Sorted(maps.Keys(usualPapers)) {
			for _, language := range model.Languages() {
				b := Book{
					Style: model.Style{Theme: name, Language: language, Shade: true}, Paper: usualPapers[size], Distinct: true,
					Title: "The Very Large Treasury of Binary Puzzles for Long Winter Evenings", Subtitle: "From first steps to fiendish",
					Front: []string{"title", "contents", "rules", "tips", "example"}, Back: []string{"hints", "answers"},
					Sections: []model.Section{
						{Title: "A gentle start for those who have never tried one", Width: 6, Height: 6, Level: engine.Easy, Count: 24},
						{Width: 8, Height: 8, Level: engine.Hard, Count: 24}, {Width: 6, Height: 6, Level: engine.Master, Count: 12},
					},
				}
				n++
				b.Paper.Color = n%2 == 0 && b.Paper.Printer != "kdp"
				t.Run(name+"-"+size+"-"+language, func(t *testing.T) { checkUsual(t, b) })
			}
		}
	}
}

func checkUsual(t *testing.T, b Book) {
	plan, faults := settled(t, b)
	if len(faults) > 0 {
		t.Fatalf("%+v", faults)
	}
	pages := pagesOf(t, b, plan)
	compact := theme.Named(b.Style.Theme).Compact
	for _, entry := range plan.outline {
		if !compact && slices.Contains([]string{"", "contents", "rules", "answers"}, entry.name) && entry.first%2 == 0 {
			t.Errorf("%+v opens on a left-hand page", entry)
		}
	}
	usual, cellsApart := 8.2*mm, 1.5
	if compact {
		usual, cellsApart = 8*mm, 1
	} else if b.Paper.Width > 200*mm {
		usual = 10 * mm
	}
	for _, s := range plan.Sections {
		if s.Cell < usual || s.AnswerCell < 4*mm-1e-6 {
			t.Errorf("%q has cells of %.1f mm, and answers of %.1f mm", s.Title, s.Cell/mm, s.AnswerCell/mm)
		}
		grids := gridsOn(pages[s.First-1])
		for i, g := range grids {
			for _, other := range grids[:i] {
				a, b := other.Bounds(), g.Bounds()
				if apart := max(b.X-a.Right(), a.X-b.Right(), b.Y-a.Bottom()); apart < cellsApart*g.Cell-0.01 {
					t.Errorf("two grids of %q are %.1f cells apart", s.Title, apart/g.Cell)
				}
			}
		}
	}
}

func gridsOn(sheet page.Page) (grids []page.Grid) {
	for _, item := range sheet.Items {
		if g, ok := item.(page.Grid); ok {
			grids = append(grids, g)
		}
	}
	return grids
}

func TestAChildsGridGrowsToThePage(t *testing.T) {
	b := Book{Style: model.Style{Theme: "playful"}, Paper: usualPapers["letter"]}
	b.Paper.Printer, b.Sections = "", []model.Section{{Width: 4, Height: 4, Level: engine.Beginner, Count: 4, PerPage: 1}}
	if plan, _ := NewPlan(b); plan.Sections[0].Cell < 29.9*mm {
		t.Errorf("its cells are %.1f mm", plan.Sections[0].Cell/mm)
	}
}

func TestEachVolumeHasItsOwnSample(t *testing.T) {
	seen := map[string]bool{}
	for volume := range 8 {
		b := Book{Style: model.Style{Theme: "modern"}, Volume: fmt.Sprint(volume), Front: []string{"title"}}
		b.Paper, b.Sections = usualPapers["a4"], []model.Section{{Width: 6, Height: 6, Level: engine.Easy, Count: 1}}
		plan, _ := NewPlan(b)
		seen[fmt.Sprint(gridsOn(pagesOf(t, b, plan)[0])[0].Cells)] = true
	}
	if len(seen) != 8 {
		t.Errorf("8 volumes have %d samples", len(seen))
	}
}
