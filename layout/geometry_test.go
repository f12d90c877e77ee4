package layout

import (
	"fmt"
	"io"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"binarybook/engine"
	"binarybook/fonts"
	"binarybook/layout/internal/page"
)

var made = map[engine.Recipe][]engine.Puzzle{}

// puzzlesFor returns real puzzles for some sections, from a small stock.
func puzzlesFor(t *testing.T, sections []Section) (all []engine.Puzzle) {
	t.Helper()
	for _, s := range sections {
		recipe := engine.Recipe{Width: s.Width, Height: s.Height, Level: s.Level, Distinct: true}
		for i := range s.Count {
			if len(made[recipe]) <= i%3 {
				p, err := engine.Generate(t.Context(), recipe, fmt.Sprint(i))
				if err != nil {
					t.Fatal(err)
				}
				made[recipe] = append(made[recipe], p)
			}
			all = append(all, made[recipe][i%3])
		}
	}
	return all
}

func overlap(a, b page.Box) bool {
	const slack = 0.05
	return min(a.Right(), b.Right())-max(a.X, b.X) > slack && min(a.Bottom(), b.Bottom())-max(a.Y, b.Y) > slack
}

func within(inner, outer page.Box) bool {
	outer = outer.Inset(-0.01)
	return inner.X >= outer.X && inner.Y >= outer.Y && inner.Right() <= outer.Right() && inner.Bottom() <= outer.Bottom()
}

// tidy returns what is wrong with a page: an item outside the live area, or text or a grid that meets anything.
func tidy(p page.Page, live page.Box) string {
	for i, item := range p.Items {
		if !within(item.Bounds(), live) {
			return fmt.Sprintf("%+v leaves the margins %v", item, live)
		}
		for _, earlier := range p.Items[:i] {
			if overlap(earlier.Bounds(), item.Bounds()) && !mayCover(item, earlier) {
				return fmt.Sprintf("%+v overlaps %+v", item, earlier)
			}
		}
	}
	return ""
}

func mayCover(top, below page.Item) bool {
	switch top := top.(type) {
	case page.Link:
		return true
	case page.Rect: // the frame of a new cell, or the corner of a bracket
		_, onGrid := below.(page.Grid)
		_, onRect := below.(page.Rect)
		return onRect || onGrid && top.Stroke > 0 && within(top.Box, below.Bounds())
	case page.Text: // the key to the counts
		_, onRect := below.(page.Rect)
		return onRect && top.Ink == page.White
	case page.Dot: // the hole of a ring
		return top.Ink == page.White
	}
	return false
}

func pick[T any](r *rand.Rand, choices ...T) T { return choices[r.IntN(len(choices))] }

func randomText(r *rand.Rand) string {
	return pick(r, "", "Puzzles", "Puzzles", "A Rather Long Title for a Book of Puzzles", strings.Repeat("Wide words ", 27), strings.Repeat("W", 60))
}

func randomStyle(r *rand.Rand) Style {
	symbols := pick(r, [2]string{}, [2]string{}, [2]string{"1", "0"}, [2]string{"W", "M"})
	return Style{Language: pick(r, Languages()...), One: symbols[0], Zero: symbols[1], Shade: true, Counts: r.IntN(3) == 0, Labels: r.IntN(3) == 0, LargePrint: r.IntN(5) == 0}
}

func randomPaper(r *rand.Rand) Paper {
	size := paperSizes[r.IntN(len(paperSizes))]
	paper := Paper{Width: size.w, Height: size.h}
	switch r.IntN(5) {
	case 0:
		paper.Width, paper.Height = size.h, size.w
	case 1:
		paper.Width, paper.Height = (105+150*r.Float64())*mm, (148+150*r.Float64())*mm
	case 2:
		paper.Margins = map[string]float64{"inner": 25 * r.Float64() * mm, "top": 25 * r.Float64() * mm}
	}
	return paper
}

func randomSections(r *rand.Rand, most int) (sections []Section) {
	for range 1 + r.IntN(3) {
		s := pick(r, Section{Width: 4, Height: 4, Level: engine.Beginner}, Section{Width: 6, Height: 6, Level: engine.Easy}, Section{Width: 6, Height: 6, Level: engine.Master},
			Section{Width: 7, Height: 9, Level: engine.Medium}, Section{Width: 10, Height: 10, Level: engine.Hard}, Section{Width: 12, Height: 12, Level: engine.Expert},
			Section{Width: 14, Height: 8, Level: engine.Hard}, Section{Width: 28, Height: 20, Level: engine.Easy})
		s.Title, s.Count, s.PerPage = randomText(r), 1+r.IntN(most), pick(r, 0, 0, 0, 0, 1, 2, 5)
		sections = append(sections, s)
	}
	return sections
}

func checkType(t *testing.T, p page.Page, least float64, italics bool) {
	t.Helper()
	for _, item := range p.Items {
		if text, ok := item.(page.Text); ok && (text.Size < least || !italics && text.Style == fonts.Italic) {
			t.Fatalf("%+v is too small, or italic", text)
		}
		if g, ok := item.(page.Grid); ok && g.Letters[0] != "" && g.LetterSize < least {
			t.Fatalf("a grid has letters of %g pt", g.LetterSize)
		}
	}
}

func TestNothingOverlapsOrLeavesTheMarginsOfABook(t *testing.T) {
	planned := 0
	for seed := range 250 {
		r := rand.New(rand.NewPCG(uint64(seed), 1))
		b := Book{
			Style: randomStyle(r), Paper: randomPaper(r), Title: randomText(r), Subtitle: randomText(r), Author: randomText(r), Distinct: true,
			Introduction: strings.Repeat("Some **bold** and *slanted* words to fill a line or two of it. \n\n", 1+r.IntN(50)), Copyright: randomText(r),
			Front:    []string{"title", "copyright", "contents", "introduction", "rules", "tips", "example"},
			Sections: randomSections(r, 40), Back: pick(r, []string{"answers"}, []string{"hints", "answers"}, nil), AnswersPerPage: pick(r, 0, 0, 0, 4),
		}
		plan, faults := PlanBook(b)
		if plan == nil {
			if i := slices.IndexFunc(faults, func(f Fault) bool { return !f.Warning && f.Key == "page.size" }); i >= 0 && !b.Style.LargePrint && b.Paper.Margins == nil {
				t.Errorf("seed %d, %.0f × %.0f mm: %s", seed, b.Paper.Width/mm, b.Paper.Height/mm, faults[i].Problem)
			}
			continue
		}
		planned++
		d, err := plan.Fill(puzzlesFor(t, b.Sections))
		if err != nil {
			t.Fatal(err)
		}
		for i := range d.count {
			sheet := d.draw(i)
			if fault := tidy(sheet, b.Paper.live(plan.Margins, i+1)); fault != "" {
				t.Errorf("seed %d, page %d: %s", seed, i+1, fault)
				break
			}
			if b.Style.LargePrint {
				checkType(t, sheet, 16, false)
			}
		}
		for _, s := range plan.Sections {
			if b.Style.LargePrint && (s.Cell < 11*mm-1e-6 || s.AnswerCell > 0 && s.AnswerCell < 5.5*mm-1e-6) || s.Cell < 3.5*mm-1e-6 {
				t.Errorf("seed %d: %+v has cells that are too small", seed, s)
			}
		}
	}
	if planned < 130 {
		t.Errorf("only %d books could be planned", planned)
	}
}

// checkBlack fails if a page holds any ink but black, or anything too fine for newsprint.
func checkBlack(t *testing.T, p page.Page) {
	t.Helper()
	checkType(t, p, 7, true)
	for _, item := range p.Items {
		ink, line := page.Ink{}, 1.0
		switch item := item.(type) {
		case page.Text:
			ink = item.Ink
		case page.Rect:
			if ink, line = item.Ink, item.Stroke; line == 0 {
				line = min(item.W, item.H)
			}
		case page.Polygon:
			ink = item.Ink
		case page.Grid:
			if ink, line = item.RuleInk, item.Rule; item.Shade != page.White {
				ink = item.Shade
			}
		}
		if ink != (page.Ink{}) && ink != page.White || line < 0.5 {
			t.Fatalf("%+v is grey or too fine", item)
		}
	}
}

func TestWorksheetsAreTidyAndBlack(t *testing.T) {
	planned := 0
	for seed := range 120 {
		r := rand.New(rand.NewPCG(uint64(seed), 2))
		w := Worksheet{
			Style: randomStyle(r), Paper: randomPaper(r), Title: randomText(r), Set: randomText(r), Distinct: true,
			Sections: randomSections(r, 5), Practise: []engine.Technique{engine.Technique(1 + r.IntN(9))},
		}
		w.Style.Shade = false
		plan, _ := PlanWorksheet(w)
		if plan == nil {
			continue
		}
		planned++
		puzzles := puzzlesFor(t, w.Sections)
		class, key, err := plan.Fill([]Sheet{{Code: "WW4W", Pupil: strings.Repeat("Long Name ", 10), Puzzles: puzzles}, {Code: "BC2D", Version: 1, Puzzles: puzzles}})
		if err != nil {
			t.Fatal(err)
		}
		for sheet := range func(yield func(page.Page) bool) { class.all()(yield); key.all()(yield) } {
			if fault := tidy(sheet, plan.live); fault != "" {
				t.Errorf("seed %d: %s", seed, fault)
			}
			checkBlack(t, sheet)
		}
	}
	if planned < 60 {
		t.Errorf("only %d worksheets could be planned", planned)
	}
}

func TestPanelsAreTidyBlackAndOfOneSize(t *testing.T) {
	planned := 0
	for seed := range 120 {
		r := rand.New(rand.NewPCG(uint64(seed), 3))
		n := Newspaper{Style: randomStyle(r), Title: randomText(r), Distinct: true, Width: pick(r, 30, 39.6, 45, 52, 85, 108, 170) * mm, Week: randomSections(r, 3)}
		n.Style.Shade = false
		plan, _ := PlanNewspaper(n)
		if plan == nil {
			continue
		}
		planned++
		var days []Day
		for i, p := range puzzlesFor(t, n.Week) {
			d := Day{Date: time.Date(2027, 1, 1+r.IntN(365), 0, 0, 0, 0, time.UTC), Number: pick(r, 1, 888_888), Puzzle: p}
			if i > 0 {
				d.Previous = &days[i-1]
			}
			days = append(days, d)
			panel, puzzle, solution, err := plan.Artwork(d)
			if err != nil {
				t.Fatal(err)
			}
			for _, document := range []*Document{panel, puzzle, solution} {
				sheet := document.draw(0)
				if fault := tidy(sheet, page.Box{W: n.Width, H: sheet.H}); fault != "" || sheet.W > n.Width+1e-6 || sheet.W < n.Width-1e-6 {
					t.Errorf("seed %d: %g wide for %g; %s", seed, sheet.W, n.Width, fault)
				}
				checkBlack(t, sheet)
			}
			if h := panel.draw(0).H; h > plan.Height+1e-6 || h < plan.Height-1e-6 {
				t.Errorf("seed %d: a panel is %g high, and the plan %g", seed, h, plan.Height)
			}
		}
		for sheet := range plan.Proof(days).all() {
			if fault := tidy(sheet, page.Box{W: sheet.W, H: sheet.H}.Inset(8*mm)); fault != "" {
				t.Errorf("seed %d, proof: %s", seed, fault)
			}
		}
	}
	if planned < 50 {
		t.Errorf("only %d panels could be planned", planned)
	}
}

func TestAWrongAnswerIsNeverPrinted(t *testing.T) {
	b := Book{Sections: []Section{{Width: 6, Height: 6, Level: engine.Easy, Count: 2}}}
	plan, _ := PlanBook(b)
	puzzles := puzzlesFor(t, b.Sections)
	puzzles[1].Solution = puzzles[0].Solution
	if _, err := plan.Fill(puzzles); err == nil || !strings.Contains(err.Error(), "puzzle 2") {
		t.Errorf("got %v", err)
	}
}

func TestCoverTextContrastsWithAnyColour(t *testing.T) {
	for rgb := range 16 * 16 * 16 {
		inks := inksFor([3]uint8{uint8(rgb>>8) * 17, uint8(rgb>>4&15) * 17, uint8(rgb&15) * 17})
		if a, b := luminance(inks.text)+0.05, luminance(inks.ground)+0.05; max(a/b, b/a) < 4.5 {
			t.Fatalf("%+v", inks)
		}
	}
}

func TestAnyWordingMayBeEmptiedOrIsRefused(t *testing.T) {
	text := map[string]string{}
	sections := []Section{{Width: 6, Height: 6, Level: engine.Easy, Count: 1}, {Width: 6, Height: 6, Level: engine.Master, Count: 1}}
	for _, key := range TextKeys() {
		if text[key] = ""; (Style{Text: text}).check(map[string]string{}).fatal() {
			delete(text, key)
		}
	}
	style, puzzles := Style{Text: text, Counts: true}, puzzlesFor(t, sections)
	for _, paper := range []Paper{{}, {Width: 148 * mm, Height: 210 * mm}} {
		book, faults := PlanBook(Book{Style: style, Paper: paper, Distinct: true, Sections: sections, Front: []string{"title", "copyright", "contents", "rules", "tips", "example"}, Back: []string{"hints", "answers"}})
		sheet, _ := PlanWorksheet(Worksheet{Style: style, Paper: paper, Distinct: true, Sections: sections, Practise: []engine.Technique{engine.Gap}})
		daily, _ := PlanNewspaper(Newspaper{Style: style, Distinct: true, Width: 85 * mm, Week: sections})
		if book == nil || sheet == nil || daily == nil || len(text) < 100 {
			t.Fatalf("%d keys emptied: %v", len(text), faults)
		}
		class, key, _ := sheet.Fill([]Sheet{{Version: 1, Puzzles: puzzles}})
		for _, d := range []*Document{book.reading(puzzles), class, key, daily.Proof([]Day{{Puzzle: puzzles[0], Previous: &Day{Puzzle: puzzles[1]}}})} {
			if err := d.WritePDF(t.Context(), io.Discard); err != nil {
				t.Error(err)
			}
		}
	}
}
