package teach

import (
	"slices"

	"binarybook/engine"
)

// Cells returns where some fills go.
func Cells(fills []engine.Fill) []engine.Cell {
	cells := make([]engine.Cell, len(fills))
	for i, f := range fills {
		cells[i] = f.Cell
	}
	return cells
}

// Reason returns the cells to mark as a step's reason: those that justify it, and then those of its stretches.
func Reason(step engine.Step) []engine.Cell {
	if step.Trial != nil {
		return step.Trial.Breach.Cells
	}
	cells := slices.Clone(step.Because)
	for _, s := range step.Stretches {
		for i := along(step.Line, s.From); i <= along(step.Line, s.To); i++ {
			cells = append(cells, step.Line.Cell(i))
		}
	}
	return cells
}

func along(l engine.Line, c engine.Cell) int {
	if l.Column {
		return c.Row
	}
	return c.Col
}
