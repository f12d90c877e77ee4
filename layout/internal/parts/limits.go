package parts

// CellLimits are the sizes of a cell at which the layout changes its mind.
type CellLimits struct{ Least, Cramped, Comfortable, Largest float64 }

// PuzzleLimits returns the limits for a grid that is written in.
func (t *Theme) PuzzleLimits(f Frame) CellLimits {
	if t.LargePrint {
		return CellLimits{11 * mm, 11 * mm, 11 * mm, 18 * mm}
	}
	return CellLimits{max(3.5*mm, t.LeastCell(f)), 6 * mm, 8 * mm, 16 * mm}
}

// AnswerLimits returns the limits for a grid that is only read.
func (t *Theme) AnswerLimits() CellLimits {
	legible := t.LeastCell(Frame{})
	if t.LargePrint {
		least := max(legible, 5.5*mm)
		return CellLimits{least, least, least, 8 * mm}
	}
	// A ring's stroke is a line too, and the press has a least weight for it.
	least := max(2*mm, legible, t.LeastLine/0.09)
	return CellLimits{least, max(least, 3.2*mm), max(least, 3.2*mm), 4.6 * mm}
}
