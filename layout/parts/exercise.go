package parts

import (
	"slices"

	"binarybook/engine"
	"binarybook/layout/flow"
	"binarybook/layout/page"
)

// ExerciseRoom returns the room that an exercise takes, blank or answered.
func (t *Grids) ExerciseRoom(cols, rows int, cell float64) flow.Block {
	frame := t.FrameWeight(cell)
	return flow.Space(float64(cols)*cell+frame, float64(rows)*cell+frame)
}

// Exercise draws an exercise as it is set.
func (t *Grids) Exercise(e engine.Exercise, cell float64) flow.Block {
	return t.Annotated(Frame{}, page.WithGivens(e.Givens, e.Givens), cell, t.exerciseShade(e), nil)
}

// exerciseShade leaves full rows white, since shading all their cells would say nothing.
func (t *Grids) exerciseShade(e engine.Exercise) page.Ink {
	if e.Kind == engine.Mistakes {
		return page.White
	}
	return t.givenShade()
}

// ExerciseAnswer draws a line with a dot wherever nothing can be known, or rows with their wrong cells ringed.
// A blank has no answer, and stays empty.
func (t *Grids) ExerciseAnswer(e engine.Exercise, cell float64) flow.Block {
	switch e.Kind {
	case engine.Lines:
		return t.Answer(engine.Puzzle{Givens: e.Givens, Solution: e.Solution}, cell).Under(t.unknowns(e.Solution, cell))
	case engine.Mistakes:
		cells := page.CellsOf(e.Givens)
		for _, c := range e.Wrong {
			cells.At(c.Col, c.Row).Marked = true
		}
		return t.Annotated(Frame{}, cells, cell, t.givenShade(), func(p *page.Page, g page.Grid) { t.ringCells(p, g, e.Wrong) }).
			Tagged(t.Pointing("heard-wrong", e.Wrong))
	}
	return t.Exercise(e, cell)
}

// unknowns is a dot for each empty cell, too small to be taken for a piece.
func (t *Grids) unknowns(known engine.Grid, cell float64) flow.Block {
	side := max(0.09*cell, 2*t.LeastLine)
	return flow.Block{Draw: func(p *page.Page, x, y float64) {
		g := page.Grid{X: x, Y: y, Cell: cell, Frame: t.FrameWeight(cell)}
		for col, row := range page.CellsOf(known).Where(page.Holds(engine.Empty)) {
			flow.Disc(side, t.Palette.Faint).DrawInMiddle(p, g.CellBox(col, row))
		}
	}}
}

// ringCells draws one heavy ring round each run of cells in a row.
func (t *Grids) ringCells(p *page.Page, g page.Grid, cells []engine.Cell) {
	const weight, radius, beyond = 0.14, 0.3, 0.1 // shares of a cell
	has := func(row, col int) bool { return slices.Contains(cells, engine.Cell{Row: row, Col: col}) }
	for _, first := range cells {
		if has(first.Row, first.Col-1) {
			continue
		}
		box := g.CellBox(first.Col, first.Row)
		for col := first.Col + 1; has(first.Row, col); col++ {
			box.W += g.Cell
		}
		stroke := max(t.LeastLine, weight*g.Cell)
		p.Add(page.Rect{Box: box.Inset(-beyond * g.Cell), Stroke: stroke, Radius: radius * g.Cell, Ink: t.Palette.Strong})
	}
}
