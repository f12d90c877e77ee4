package slides

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"binarybook/engine"
	"binarybook/layout/model"
	"binarybook/layout/page"
	"binarybook/layout/pagetest"
	"binarybook/layout/teach"
	"binarybook/layout/theme"
	"binarybook/layout/words"
)

func gridOn(p page.Page) page.Grid { return p.Items[0].(page.Grid) }

func TestAQuestionShowsWhereToLookAndNoAnswer(t *testing.T) {
	seen := map[engine.Technique]bool{}
	puzzles := []engine.Puzzle{graded(t, "0101/01../1010/10..")}
	for level := engine.Beginner; level <= engine.Master; level++ {
		puzzles = append(puzzles, teach.Sample(level, false), teach.Sample(level, true))
	}
	for i, p := range puzzles {
		style := model.Style{Language: model.Languages()[i%5], Theme: theme.Names()[i%len(theme.Names())], Symbols: "sun-moon"}
		d, err := New(t.Context(), style, []engine.Puzzle{p}, true)
		if err != nil {
			t.Fatal(err)
		}
		w, pages, grid := model.WordsOf(style), slices.Collect(model.PagesOf(d))[1:], p.Givens
		for step := range engine.Steps(p.Givens, p.Distinct) {
			seen[step.Technique] = true
			question, text := pages[0], textOf(pages[0], grid.Width()+grid.Height())
			if fault := pagetest.Untidy(question, live); fault != "" {
				t.Fatalf("%s in %s: %.300s", step.Technique, style.Theme, fault)
			}
			checkPicture(t, question, grid, step)
			for _, symbol := range []engine.Symbol{engine.Zero, engine.One} {
				if name, _ := w.Name(symbol); strings.Contains(text, squeezed(name)) || question.Bookmarks != nil {
					t.Fatalf("%q tells too much, or %q does", text, question.Bookmarks)
				}
			}
			where := w.Line(step.Line)
			if step.Technique == engine.WhatIf {
				where = words.Cell(step.Fills[0].Cell)
			}
			if !strings.Contains(text, "?") || !strings.Contains(text, squeezed(where)) {
				t.Fatalf("%q does not ask about %s", text, where)
			}
			for answered := false; !answered; pages = pages[1:] {
				answer, first := gridOn(pages[1]), step.Fills[0]
				if answer.Bounds() != gridOn(question).Bounds() {
					t.Fatalf("the grid moves from %v to %v", gridOn(question).Bounds(), answer.Bounds())
				}
				answered = answer.At(first.Col, first.Row).Symbol == first.Symbol
			}
			pages, grid = pages[1:], grid.With(step.Fills...)
		}
		if len(pages) != 1 {
			t.Errorf("%d slides follow the last step", len(pages))
		}
	}
	for _, technique := range []engine.Technique{engine.Pair, engine.Gap, engine.Count, engine.Twin, engine.BySign, engine.WhatIf} {
		if !seen[technique] {
			t.Errorf("no question was about %s", technique)
		}
	}
}

// checkPicture wants the grid as it was, the reason shaded, and the step's cells framed.
func checkPicture(t *testing.T, question page.Page, before engine.Grid, step engine.Step) {
	t.Helper()
	shown, framed := gridOn(question), map[engine.Cell]bool{}
	for col, row := range shown.Where(func(page.Cell) bool { return true }) {
		cell, box := engine.Cell{Row: row, Col: col}, shown.CellBox(col, row)
		want := page.Cell{Symbol: before.At(cell), Marked: step.Technique != engine.WhatIf && slices.Contains(step.Because, cell)}
		if got := *shown.At(col, row); got != want {
			t.Fatalf("%s: %s is %v, want %v", step.Technique, words.Cell(cell), got, want)
		}
		for _, item := range question.Items {
			if r, ok := item.(page.Rect); ok && r.X > box.X && r.Y > box.Y && r.Right() < box.Right() && r.Bottom() < box.Bottom() {
				framed[cell] = true
			}
		}
	}
	wanted := map[engine.Cell]bool{}
	for _, f := range step.Fills {
		wanted[f.Cell] = true
	}
	if !reflect.DeepEqual(framed, wanted) {
		t.Fatalf("%s: %v are framed, want %v", step.Technique, framed, wanted)
	}
}
