package parts

import "cmp"

// CellLimits are the sizes of a cell at which the layout changes its mind.
type CellLimits struct{ Least, Cramped, Comfortable, Largest float64 }

// AtLeast returns the limits with none under a cell.
func (l CellLimits) AtLeast(cell float64) CellLimits {
	return CellLimits{max(l.Least, cell), max(l.Cramped, cell), max(l.Comfortable, cell), max(l.Largest, cell)}
}

// PuzzleLimits returns the limits for a grid that is written in.
func (t *Grids) PuzzleLimits(f Frame) CellLimits {
	if t.LargePrint {
		return CellLimits{Least: 11 * mm, Cramped: 11 * mm, Comfortable: 11 * mm, Largest: 18 * mm}
	}
	return CellLimits{Least: max(3.5*mm, t.LeastCell(f)), Cramped: 6 * mm, Comfortable: 8 * mm, Largest: 16 * mm}
}

// ringStroke is a share of the cell. It is a line too, and the press has a least weight for it.
const ringStroke = 0.09

// LeastLargePrintCell is for a grid that is only read.
const LeastLargePrintCell = 5.5 * mm

// AnswerLimits returns the limits for a grid that is only read.
func (t *Grids) AnswerLimits() CellLimits {
	legible := t.LeastCell(Frame{})
	if t.LargePrint {
		least := max(legible, LeastLargePrintCell)
		return CellLimits{Least: least, Cramped: least, Comfortable: least, Largest: 8 * mm}
	}
	legible = max(legible, t.LeastLine/ringStroke)
	if t.Look.Compact {
		least := max(2*mm, legible)
		return CellLimits{Least: least, Cramped: max(least, 3.2*mm), Comfortable: max(least, 3.2*mm), Largest: 4.6 * mm}
	}
	least, comfortable := max(3*mm, legible), 4.5*mm
	if t.tiled() { // children compare pictures
		comfortable = 6 * mm
	}
	largest := comfortable + (1.7+0.6*max(0, t.Roomy))*mm
	return CellLimits{Least: least, Cramped: max(least, 3.5*mm), Comfortable: max(least, comfortable), Largest: largest}
}

// PackedAnswerCell returns the cell that a book's answers shrink to, to save paper.
func (t *Grids) PackedAnswerCell() float64 { return max(4*mm, t.AnswerLimits().Least) }

// BookLimits is PuzzleLimits for a book, whose cells follow the page.
func (t *Grids) BookLimits(f Frame) CellLimits {
	usual, limits := (9+2*max(0, t.Roomy))*mm, t.PuzzleLimits(f)
	limits.Comfortable = max(limits.Least, cmp.Or(t.Look.ComfortableCell*usual, limits.Comfortable))
	limits.Largest = max(min(30*mm, t.Look.LargestCell*usual), mostGrowth*limits.Least)
	return limits
}
