package teach

import (
	"slices"

	"binarybook/engine"
)

// HintKey returns a specimen of each form that some hints take.
func HintKey(hints []engine.Hint) (key []engine.Hint) {
	cell := engine.Cell{Row: 3, Col: 2}
	row, column := engine.Line{Index: cell.Row}, engine.Line{Column: true, Index: cell.Col}
	forms := []engine.Hint{
		{Line: row}, {Line: column},
		{Line: row, Signs: true}, {Line: column, Signs: true},
		{Line: row, Twins: []engine.Line{{Index: 8}}}, {Line: column, Twins: []engine.Line{{Column: true, Index: 4}}},
		{Line: row, Twins: []engine.Line{{Index: 1}, {Index: 8}}},
		{Line: column, Twins: []engine.Line{{Column: true}, {Column: true, Index: 4}}},
		{Technique: engine.WhatIf},
	}
	for _, form := range forms {
		if slices.ContainsFunc(hints, func(h engine.Hint) bool { return explains(form, h) }) {
			form.Cell = cell
			key = append(key, form)
		}
	}
	return key
}

// explains reports whether a form is needed to read a hint. One with both signs and twins needs two.
func explains(form, h engine.Hint) bool {
	switch {
	case form.Technique == engine.WhatIf || h.Technique == engine.WhatIf:
		return form.Technique == h.Technique
	case form.Line.Column != h.Line.Column:
		return false
	case form.Signs:
		return h.Signs
	case form.Twins == nil:
		return h.Twins == nil && !h.Signs
	}
	return len(form.Twins) == min(2, len(h.Twins))
}

// WorkedHint returns a sample at the moment when it first needs a level, and the hint that helps there.
func (s Syllabus) WorkedHint(level engine.Level) (engine.Hint, Scene) {
	scene := s.KeyMoment(level, s.AllSigns())
	step := scene.Steps[0]
	scene.Steps = scene.Steps[:1]
	return engine.Hint{Cell: step.Fills[0].Cell, Technique: step.Technique, Line: step.Line, Signs: len(step.Signs) > 0}, scene
}
