package main

import (
	"fmt"
	"strings"

	"binarybook/engine"
	"binarybook/layout"
)

var explainCommand = &command{
	name: "explain", arguments: "[FILE...] [options]",
	summary:  "solve puzzles step by step, in plain words",
	examples: "  binarybook explain my-puzzle.txt\n  binarybook generate --size 6 | binarybook explain",
	setUp:    onPuzzles(explain),
}

type stepJSON struct {
	Technique string     `json:"technique"`
	Line      string     `json:"line"`
	Fills     []fillJSON `json:"fills"`
	Text      string     `json:"text"`
}

type fillJSON struct {
	Cell   string `json:"cell"`
	Row    int    `json:"row"`    // from 1
	Column int    `json:"column"` // from 1
	Symbol string `json:"symbol"`
}

func explain(f *finding) (text string, saidFault bool) {
	f.Steps = []stepJSON{}
	if !f.graded.Sound() {
		return "", false
	}
	say := layout.NewNarrator(layout.Style{})
	var out strings.Builder
	fmt.Fprintf(&out, "%s%s\nA 1 is a disc and a 0 is a ring.\n\n%s\n", f.gap(), f.verdict(), labelled(say, f.graded.Givens))
	for step := range engine.Steps(f.graded.Givens, f.Distinct) {
		told := stepJSON{Technique: step.Technique.String(), Line: say.Line(step.Line),
			Text: strings.ReplaceAll(say.Step(step), "\u00a0", " ")}
		for _, fill := range step.Fills {
			told.Fills = append(told.Fills, fillJSON{say.Cells(fill.Cell), fill.Row + 1, fill.Col + 1, string(fill.Symbol)})
		}
		f.Steps = append(f.Steps, told)
		fmt.Fprintf(&out, "%d. %s [%s]\n", len(f.Steps), told.Text, told.Technique)
	}
	if f.graded.Level == engine.Beyond {
		out.WriteString("No technique goes further. A search finds the only solution:\n")
	}
	return out.String() + "\n" + labelled(say, f.graded.Solution), false
}

// labelled draws a grid with its column letters and row numbers.
func labelled(say layout.Narrator, g engine.Grid) string {
	var out strings.Builder
	width := 1 + len(say.Column(g.Width()-1))
	out.WriteString("    ")
	for col := range g.Width() {
		fmt.Fprintf(&out, "%*s", width, say.Column(col))
	}
	for row := range g.Height() {
		fmt.Fprintf(&out, "\n%3d ", row+1)
		for col := range g.Width() {
			fmt.Fprintf(&out, "%*c", width, g.At(engine.Cell{Row: row, Col: col}))
		}
	}
	return out.String() + "\n"
}
