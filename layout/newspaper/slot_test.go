package newspaper

import (
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"binarybook/engine"
	"binarybook/internal/problem"
	"binarybook/layout/model"
	"binarybook/layout/page"
	"binarybook/layout/pagetest"
	"binarybook/layout/theme"
)

func weekOf(sizes ...int) []Weekday {
	var sections []model.Section
	for _, size := range sizes {
		sections = append(sections, model.Section{Width: size, Height: size, Level: engine.Easy, Count: 1})
	}
	return fromMonday(sections)
}

func fromMonday(sections []model.Section) (week []Weekday) {
	for i, s := range sections {
		week = append(week, Weekday{Section: s, Day: time.Monday + time.Weekday(i)})
	}
	return week
}

// dayOf gives a weekday its puzzles, on a date in the week that starts with a Monday.
func dayOf(t *testing.T, w Weekday, monday time.Time, number int) Day {
	t.Helper()
	d := Day{Date: monday.AddDate(0, 0, int(w.Day+6)%7), Number: number, Held: w.Held}
	for _, s := range w.Unmixed() {
		s.Count = 1
		p := pagetest.PuzzlesFor(t, []model.Section{s})[0]
		if s.Prize {
			p, _ = p.Marked(engine.PrizeMarks, 0b10110100)
		}
		d.Parts = append(d.Parts, Part{Puzzle: p, Prize: s.Prize})
	}
	return d
}

var firstMonday = time.Date(2027, 1, 11, 0, 0, 0, 0, time.UTC)

func set(t *testing.T, plan *Plan, d Day) Panel {
	t.Helper()
	panel, err := plan.Set(d)
	if err != nil {
		t.Fatal(err)
	}
	return panel
}

// monday draws the first day of the week, under the solution of the last.
func monday(t *testing.T, n Newspaper) (sheet page.Page, text string, grids []page.Grid) {
	t.Helper()
	n.Distinct = true
	plan, faults := NewPlan(n)
	if len(faults) > 0 {
		t.Fatalf("%+v", faults)
	}
	saturday, d := dayOf(t, n.Week[len(n.Week)-1], firstMonday, 6), dayOf(t, n.Week[0], firstMonday, 7)
	saturday.Date = d.Date.AddDate(0, 0, -2)
	d.Solves = []Day{saturday}
	sheet = slices.Collect(model.PagesOf(set(t, plan, d).Artwork()))[0]
	for _, item := range sheet.Items {
		switch item := item.(type) {
		case page.Text:
			text += strings.ReplaceAll(item.Text, "\u00a0", " ") + " "
		case page.Grid:
			grids = append(grids, item)
		}
	}
	return sheet, text, grids
}

func TestTheUsualSlotsAreBalanced(t *testing.T) {
	for _, n := range []Newspaper{
		{Width: 96 * mm, Height: 120 * mm, Week: weekOf(8, 10, 12)}, {Width: 200 * mm, Height: 70 * mm, Week: weekOf(8, 10, 12)},
		{Width: 45 * mm, Height: 120 * mm, Week: weekOf(6, 8)}, {Width: 96 * mm, Week: weekOf(8, 10, 12), Style: model.Style{Theme: "modern"}},
	} {
		sheet, text, grids := monday(t, n)
		puzzle, solution := grids[0], grids[1]
		if n.Height > 0 && sheet.H != n.Height || puzzle.Cell < 7*mm || solution.Cell < 2.49*mm || puzzle.Cell > 4*solution.Cell {
			t.Errorf("%.0f × %.0f mm: cells of %.1f and %.1f mm", sheet.W/mm, sheet.H/mm, puzzle.Cell/mm, solution.Cell/mm)
		}
		captioned := slices.ContainsFunc(sheet.Items, func(item page.Item) bool {
			line, ok := item.(page.Text)
			above := line.X >= solution.X-1 && line.Y < solution.Y && solution.Y-line.Y < 2*mm
			beside := math.Abs(solution.X-line.X-line.Width) < 4*mm && math.Abs(solution.Bounds().Bottom()-line.Y) < 2*mm
			return ok && strings.Contains(line.Text, "Saturday") && (above || beside)
		})
		if !captioned || !strings.Contains(text, "Solution to No. 6") {
			t.Errorf("%.0f mm: the caption does not stand by its grid: %q", sheet.W/mm, text)
		}
	}
}

func TestTheDaysFactsAreFilledIn(t *testing.T) {
	_, text, _ := monday(t, Newspaper{
		Width: 120 * mm, Week: weekOf(8), Title: "{weekday} Binary #{number}", Author: "© Lantern",
		Style: model.Style{Text: map[string]string{"rules-brief": "Send it in by {date}.", "previous": "Answer {number} of {weekday}"}},
	})
	for _, want := range []string{"Monday Binary #7", "Send it in by 11 January.", "Answer 6 of Saturday", "© Lantern"} {
		if !strings.Contains(text, want) {
			t.Errorf("%q is not in %q", want, text)
		}
	}
}

func TestShowDropsEitherPart(t *testing.T) {
	for _, hideRules := range []bool{false, true} {
		_, text, grids := monday(t, Newspaper{Width: 85 * mm, Week: weekOf(8), HideRules: hideRules, HideSolution: !hideRules})
		if strings.Contains(text, "Fill the grid") == hideRules || (len(grids) == 2) != hideRules {
			t.Errorf("%d grids, and %q", len(grids), text)
		}
	}
}

func TestACreditLeavesAPlainPanelsHeightAlone(t *testing.T) {
	without, _, _ := monday(t, Newspaper{Width: 85 * mm, Week: weekOf(8, 12)})
	with, text, _ := monday(t, Newspaper{Width: 85 * mm, Week: weekOf(8, 12), Author: "© Lantern"})
	if fault := pagetest.Untidy(with, page.Box{W: with.W, H: with.H}); math.Abs(with.H-without.H) > 1e-6 ||
		!strings.Contains(text, "© Lantern") || fault != "" {
		t.Errorf("%g high for %g, with %q; %s", with.H, without.H, text, fault)
	}
}

func TestWhatWouldFitDoesFit(t *testing.T) {
	for _, slot := range [][2]float64{{60, 60}, {96, 35}, {45, 70}} {
		n := Newspaper{Width: slot[0] * mm, Height: slot[1] * mm, Week: weekOf(8, 12), Distinct: true}
		plan, faults := NewPlan(n)
		if plan != nil {
			t.Fatalf("%v fits", slot)
		}
		height, _ := strconv.Atoi(regexp.MustCompile(`height of (\d+) mm`).FindStringSubmatch(problem.Terminal().Hint(faults[0]))[1])
		for try, fits := range map[int]bool{height: true, height - 2: false} {
			n.Height = float64(try) * mm
			if plan, _ := NewPlan(n); (plan != nil) != fits {
				t.Errorf("%v: %s, but at %d mm it is otherwise", slot, problem.Terminal().Hint(faults[0]), try)
			}
		}
	}
}

func TestAProofPageHoldsSeveralPanels(t *testing.T) {
	for height, pages := range map[float64]int{0: 12, 120: 6} {
		n := Newspaper{Width: 96 * mm, Height: height * mm, Week: weekOf(8), Distinct: true}
		plan, _ := NewPlan(n)
		if got := plan.Proof(slices.Repeat([]Panel{set(t, plan, dayOf(t, n.Week[0], firstMonday, 1))}, 24)).Pages(); got != pages {
			t.Errorf("24 panels take %d pages", got)
		}
	}
}

func TestTheGridTakesMostOfTheUsualSlot(t *testing.T) {
	for _, look := range theme.Names() {
		for _, language := range model.Languages() {
			_, _, grids := monday(t, Newspaper{
				Width: 96 * mm, Height: 120 * mm, Week: weekOf(12, 8, 10, 12), Author: "© Lantern", Style: model.Style{Theme: look, Language: language},
			})
			if side, cell := grids[0].Bounds().W/mm, grids[1].Cell/mm; side < 76 || cell < 2.499 {
				t.Errorf("%s in %s: a grid of %.1f mm, and %.2f mm in the solution", look, language, side, cell)
			}
		}
	}
}

func TestCellsUnderFiveMillimetresAreAWarning(t *testing.T) {
	for width, warned := range map[float64]bool{58: true, 62: false} {
		plan, faults := NewPlan(Newspaper{Width: width * mm, Week: weekOf(12), Distinct: true})
		if plan == nil || (len(faults) == 1 && faults[0].Code == "cells-cramped") != warned {
			t.Errorf("%g mm: %v", width, faults)
		}
	}
}
