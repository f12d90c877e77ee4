package web

import (
	"binarybook/engine"
	"binarybook/layout/teach"
	"binarybook/layout/words"
)

// tip is a technique with its picture, as rows of cells before and after.
type tip struct {
	Name, Text    string
	Before, After [][]tipCell
	Level         engine.Level // the first that needs it
	Signs         bool         // it is worded for puzzles with signs
}

type tipCell struct {
	Class, Letter string
	Signs         []string // their classes
}

func tips(e Edition) (all []tip) {
	top := e.Syllabus.Top()
	if e.Theme.Captions.HideLevel { // the last tip would give it away
		top = engine.Master
	}
	for _, technique := range e.Syllabus.Techniques(engine.Beginner, top) {
		for _, shown := range e.Syllabus.TipsOn(technique) {
			all = append(all, tipOf(e, shown))
		}
	}
	return all
}

func tipOf(e Edition, shown teach.Tip) tip {
	say, step, signs := e.Theme.Words, shown.Steps[0], e.Syllabus.Signs
	t := tip{Name: words.Capital(say.Say(shown.Name)), Text: say.Advice(shown, signs), Level: step.Technique.Level(), Signs: signs}
	if step.Technique == engine.WhatIf {
		return t
	}
	marked := step.Because
	if step.Stretches != nil {
		marked = teach.Reason(step)[len(step.Because):]
	}
	t.Before = strip(e, shown.Before, shown.Rows(), marked, "reason")
	t.After = strip(e, shown.After(), shown.Rows(), teach.Cells(step.Fills), "target")
	return t
}

func strip(e Edition, g engine.Grid, rows []int, marked []engine.Cell, mark string) (cells [][]tipCell) {
	for _, row := range rows {
		line := make([]tipCell, g.Width())
		for col := range line {
			if symbol := g.At(engine.Cell{Row: row, Col: col}); symbol != engine.Empty {
				line[col] = tipCell{Class: [...]string{"zero", "one"}[symbol&1], Letter: letters(e.Theme)[symbol&1]}
			}
		}
		for _, s := range g.Signs() {
			if s.Row == row && !s.Down {
				line[s.Col].Signs = []string{map[bool]string{true: "alike", false: "unlike"}[s.Alike]}
			}
		}
		for _, c := range marked {
			if c.Row == row {
				line[c.Col].Class += " " + mark
			}
		}
		cells = append(cells, line)
	}
	return cells
}
