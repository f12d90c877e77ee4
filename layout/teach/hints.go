package teach

import (
	"slices"

	"binarybook/engine"
)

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
//
// A step may fill several cells, and its hint names one. Some solvers take only that cell, and others
// finish the line. Both are followed, and a hint is given only if it applies for both.
func Hints(p engine.Puzzle) (hints []Hint) {
	level := min(p.Level, engine.Master)
	thorough, step, found := advance(p.Givens, p.Distinct, level)
	for hasty := thorough; found && len(hints) < MostHints(level) && applies(step, hasty, thorough); {
		hint, from := Hint{Line: step.Line, Technique: step.Technique, Fill: step.Fills[0]}, hasty
		after, next, more := advance(thorough.With(step.Fills...), p.Distinct, level)
		if len(step.Fills) == 1 && hasty == thorough {
			hasty = after
		}
		for i := 0; hasty != after && i < len(step.Fills); i++ { // name the cell that takes the solver furthest
			reached, _, _ := advance(from.With(step.Fills[i]), p.Distinct, level)
			if reached.Filled() > hasty.Filled() {
				hint.Fill, hasty = step.Fills[i], reached
			}
		}
		if hint.Technique == engine.WhatIf {
			hint.Line = engine.Line{Index: hint.Fill.Row}
		}
		hints = append(hints, hint)
		thorough, step, found = after, next, more
	}
	if hints == nil {
		if _, step, found := advance(p.Givens, p.Distinct, engine.Beginner); found {
			hints = []Hint{{step.Line, step.Technique, step.Fills[0]}}
		}
	}
	return hints
}

// applies reports whether a step found in one grid has all that it rests on in another.
func applies(step engine.Step, other, found engine.Grid) bool {
	if step.Trial != nil {
		return other == found
	}
	return !slices.ContainsFunc(step.Because, func(c engine.Cell) bool { return other.At(c) != found.At(c) })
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
