//go:build !js

package webtest

import (
	"slices"

	"binarybook/engine"
	"binarybook/layout"
)

func (b *browser) steps(puzzle string, distinct bool) []engine.Step {
	b.Helper()
	grid, err := engine.ParseGrid(puzzle)
	if err != nil {
		b.Fatal(err)
	}
	return slices.Collect(engine.Steps(grid, distinct))
}

// hints checks that the page shows a step's words, the cells that it fills and those of its reason.
func (b *browser) hints(step engine.Step, style layout.Style) {
	b.Helper()
	b.shows("#status", layout.NewNarrator(style).Step(step))
	var fills, reason []string
	for _, f := range step.Fills {
		fills = append(fills, webCellName(f.Row, f.Col))
	}
	because := step.Because
	if step.Trial != nil {
		because = step.Trial.Breach.Cells
	}
	for _, c := range because {
		reason = append(reason, webCellName(c.Row, c.Col))
	}
	for _, s := range step.Stretches {
		for row := s.From.Row; row <= s.To.Row; row++ {
			for col := s.From.Col; col <= s.To.Col; col++ {
				reason = append(reason, webCellName(row, col))
			}
		}
	}
	b.marked(".target", fills...)
	b.marked(".reason", reason...)
}

func (b *browser) take(fills ...engine.Fill) {
	b.Helper()
	for _, f := range fills {
		b.place(byte(f.Symbol), webCellName(f.Row, f.Col))
	}
}

func webHint(b *browser) {
	steps := b.steps(webPuzzle, true)
	b.play(b.book(""))
	b.place('0', "F5")
	b.click("#hint")
	b.shows("#status", "F5 is wrong. Take it out and look again.")
	b.marked(".wrong", "F5")
	b.marked(".target")
	b.keys("z")
	b.marked(".wrong")
	b.shows("#status", "")

	// Neither a later step nor a part of the first one makes the first one done.
	if len(steps[0].Fills) < 2 {
		b.Fatal("the first step must fill several cells")
	}
	b.take(steps[1].Fills...)
	b.take(steps[0].Fills[0])
	before := b.board()
	b.keys("h")
	b.hints(steps[0], layout.Style{})
	b.boardIs(before)

	// A hint lasts until the next move, but a pause hides it with the board.
	b.keys("c")
	b.hints(steps[0], layout.Style{})
	b.keys("p")
	b.shows("#status", "")
	b.keys("p")
	b.hints(steps[0], layout.Style{})
	b.take(steps[0].Fills[1:]...)
	b.marked(".target")
	b.keys("h")
	b.hints(steps[2], layout.Style{})
	b.click("#next")
	b.shows("#status", "")
}

// followHints proves the packing of a trace, by solving a puzzle from its hints.
func (b *browser) followHints(distinct bool, style layout.Style, needs engine.Technique) {
	b.Helper()
	steps := b.steps(b.board(), distinct)
	if !slices.ContainsFunc(steps, func(s engine.Step) bool { return s.Technique == needs }) {
		b.Fatalf("the trace has no %s", needs)
	}
	for _, step := range steps {
		b.keys("h")
		b.hints(step, style)
		b.take(step.Fills...)
	}
	b.holds(`$("#play").matches(".solved")`)
}

func webMasterTrace(b *browser) {
	b.play(b.build("sections: [{size: 8, level: master, count: 1}]", "book.html"))
	b.followHints(true, layout.Style{}, engine.WhatIf)
}

func webWideTrace(b *browser) {
	b.play(b.build("sections: [{size: 28x4, level: medium, count: 1}]\ndistinct: false\nlanguage: de\nstyle: {symbols: [A, B]}",
		"book.html"))
	b.followHints(false, layout.Style{Language: "de", One: "A", Zero: "B"}, engine.LastOne)
}

// webLargestTrace goes to the last row of the largest grid, since only there does a cell's index take three digits.
func webLargestTrace(b *browser) {
	b.play(b.build("page: {size: a3}\nsections: [{size: 40, level: beginner, count: 1}]", "book.html"))
	givens := b.board()
	cells := []byte(givens)
	for _, step := range b.steps(givens, true) {
		if !slices.ContainsFunc(step.Fills, func(f engine.Fill) bool { return f.Row < 39 }) {
			b.resume(givens, string(cells))
			b.keys("h")
			b.hints(step, layout.Style{})
			return
		}
		for _, f := range step.Fills {
			cells[f.Row*41+f.Col] = byte(f.Symbol)
		}
	}
	b.Fatal("no step keeps to the last row")
}
