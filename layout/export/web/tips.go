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
	say, top := e.Theme.Words, e.Syllabus.Top()
	if e.Theme.HideLevel { // the last tip would give it away
		top = engine.Master
	}
	for _, technique := range e.Syllabus.Techniques(engine.Beginner, top) {
		all = append(all, tipOf(e, say.Say(technique.String()), e.Theme.Words.Advice(technique, e.Syllabus.Signs), teach.Tip(technique)))
		if technique == engine.LastOne && e.Syllabus.Signs {
			all = append(all, tipOf(e, say.Say("sign-count"), say.Say("tip-sign-count"), teach.CountingWithSigns()))
		}
	}
	return all
}

func tipOf(e Edition, name, text string, scene teach.Scene) tip {
	t, step := tip{Name: words.Capital(name), Text: text}, scene.Steps[0]
	t.Level, t.Signs = step.Technique.Level(), e.Syllabus.Signs
	if step.Technique == engine.WhatIf {
		return t
	}
	rows, marked := []int{step.Line.Index}, step.Because
	if step.Twins != nil {
		rows = []int{step.Twins[0].Index, step.Line.Index}
	}
	if step.Stretches != nil {
		marked = teach.Reason(step)[len(step.Because):]
	}
	t.Before, t.After = strip(e, scene.Before, rows, marked, "reason"), strip(e, scene.After(), rows, teach.Cells(step.Fills), "target")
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
