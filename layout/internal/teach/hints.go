package teach

import "binarybook/engine"

// Hint is a place to look, and one cell that it yields.
type Hint struct {
	Line      engine.Line
	Technique engine.Technique
	Fill      engine.Fill
}

// MostHints returns how many hints a puzzle of a level can get.
func MostHints(level engine.Level) int {
	if level == engine.Beginner {
		return 1
	}
	return 3
}

// Hints returns the first places where a puzzle needs its own level, or else its opening move.
// Each applies once the easier steps are done and the cells of the hints before it are in.
func Hints(p engine.Puzzle) (hints []Hint) {
	level := min(p.Level, engine.Master)
	g, step, found := advance(p.Givens, p.Distinct, level)
	for found && len(hints) < MostHints(level) {
		// A step may fill several cells. The hint names the one that takes the solver furthest.
		hint, from, here := Hint{Line: step.Line, Technique: step.Technique}, g, step
		for _, fill := range here.Fills {
			reached, next, more := advance(from.With(fill), p.Distinct, level)
			if reached.Filled() > g.Filled() {
				hint.Fill, g, step, found = fill, reached, next, more
			}
		}
		if hint.Technique == engine.WhatIf {
			hint.Line = engine.Line{Index: hint.Fill.Row}
		}
		hints = append(hints, hint)
	}
	if hints == nil {
		if _, step, found := advance(p.Givens, p.Distinct, engine.Beginner); found {
			hints = []Hint{{step.Line, step.Technique, step.Fills[0]}}
		}
	}
	return hints
}

// advance takes the steps below a level, and returns the grid reached and the step that comes next.
func advance(g engine.Grid, distinct bool, level engine.Level) (reached engine.Grid, next engine.Step, found bool) {
	var fills []engine.Fill
	for step := range engine.Steps(g, distinct) {
		if step.Technique.Level() >= level {
			return g.With(fills...), step, true
		}
		fills = append(fills, step.Fills...)
	}
	return g.With(fills...), next, false
}
