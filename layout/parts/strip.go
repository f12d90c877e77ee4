package parts

import (
	"strconv"

	"binarybook/engine"
	"binarybook/layout/flow"
	"binarybook/layout/page"
	"binarybook/layout/teach"
)

// span is some cells in a row that are marked together, perhaps with how many of a symbol they take.
type span struct {
	from, to, takes int
	symbol          engine.Symbol
}

func cellsIn(spans []span, row int) (cells []engine.Cell) {
	for _, s := range spans {
		for col := s.from; col <= s.to; col++ {
			cells = append(cells, engine.Cell{Row: row, Col: col})
		}
	}
	return cells
}

// strip draws one or two rows, with spans of the last shaded and bracketed.
func (t *Theme) strip(rows page.Cells, marked []span, framed []int, cell float64) flow.Block {
	last := rows.Rows - 1
	var fresh []engine.Cell
	for _, col := range framed {
		fresh = append(fresh, engine.Cell{Row: last, Col: col})
	}
	grid := t.picture(rows, cellsIn(marked, last), fresh, false, cell)
	if marked == nil {
		return grid
	}
	return flow.Stack(flow.Start, grid, t.brackets(marked, cell).SpaceBefore(1.5))
}

func (t *Theme) brackets(spans []span, cell float64) flow.Block {
	weight, depth, pen := max(0.8, t.LeastLine), cell/6, t.Tiny()
	block := flow.Block{H: depth}
	if spans[0].takes > 0 {
		block.H += pen.LineHeight() + 1
	}
	block.Draw = func(p *page.Page, x, y float64) {
		for _, s := range spans {
			left, width := x+t.frameWeight(cell)/2+(float64(s.from)+0.12)*cell, (float64(s.to-s.from)+0.76)*cell
			flow.Rule(width, weight, page.Ink{}).Draw(p, left, y+depth-weight)
			flow.Rule(weight, depth, page.Ink{}).Draw(p, left, y)
			flow.Rule(weight, depth, page.Ink{}).Draw(p, left+width-weight, y)
			if s.takes > 0 {
				label := pen.Label(t.Words.Amount(s.takes, s.symbol))
				if label.W > width+cell {
					label = pen.Label(strconv.Itoa(s.takes))
				}
				label.Draw(p, left+(width-label.W)/2, y+depth+1)
			}
		}
	}
	return block
}

// tipPicture draws a technique before and after, side by side if both fit in the width.
func (t *Theme) tipPicture(scene teach.Scene, width, height float64) flow.Block {
	if scene.Steps[0].Technique == engine.WhatIf {
		return t.trialPicture(scene, width, height)
	}
	step, cols := scene.Steps[0], scene.Before.Width()
	rows, framed := tipRows(scene)
	cell := t.PictureCell(Frame{Cols: cols, Rows: 1}, 6.2*mm, width, height)
	if halved := t.PictureCell(Frame{Cols: cols, Rows: 1}, 6.2*mm, (width-t.arrowRoom())/2, height); halved >= 0.76*cell {
		cell = halved
	}
	done := t.strip(page.RowsOf(scene.After(), rows...), nil, framed, cell)
	return t.beforeAfter(t.strip(page.RowsOf(scene.Before, rows...), tipSpans(step), nil, cell), done, done.H, width)
}

// tipRows returns the rows of a tip's scene that are shown, and the columns that it fills.
func tipRows(scene teach.Scene) (rows, filled []int) {
	step := scene.Steps[0]
	if step.Twins != nil {
		rows = []int{step.Twins[0].Index}
	}
	for _, f := range step.Fills {
		filled = append(filled, f.Col)
	}
	return append(rows, step.Line.Index), filled
}

func tipSpans(step engine.Step) (spans []span) {
	for _, s := range step.Stretches {
		spans = append(spans, span{s.From.Col, s.To.Col, s.Takes, step.Symbol})
	}
	if spans != nil {
		return spans
	}
	for _, c := range step.Because {
		switch last := len(spans) - 1; {
		case c.Row != 0:
		case last >= 0 && spans[last].to == c.Col-1:
			spans[last].to++
		default:
			spans = append(spans, span{from: c.Col, to: c.Col})
		}
	}
	return spans
}

func (t *Theme) arrowRoom() float64 { return 2 * t.Small().Size }

// beforeAfter joins two pictures with an arrow, which is centred on gridHeight if that is given.
func (t *Theme) beforeAfter(before, after flow.Block, gridHeight, width float64) flow.Block {
	size := t.Small().Size * 0.8
	arrow := func(corners ...page.Point) flow.Block {
		return flow.Block{W: size, H: size, Draw: func(p *page.Page, x, y float64) {
			placed := make([]page.Point, len(corners))
			for i, c := range corners {
				placed[i] = page.Point{X: x + c.X*size, Y: y + c.Y*size}
			}
			p.Add(page.Polygon{Points: placed, Ink: t.grey()})
		}}
	}
	if before.W+t.arrowRoom()+after.W > width+1e-6 {
		down := arrow(page.Point{Y: 0.1}, page.Point{X: 1, Y: 0.1}, page.Point{X: 0.5, Y: 0.9})
		return flow.Stack(flow.Middle, before, down.SpaceBefore(2), after.SpaceBefore(3))
	}
	if gridHeight == 0 {
		gridHeight = after.H
	}
	right := arrow(page.Point{X: 0.1}, page.Point{X: 0.9, Y: 0.5}, page.Point{X: 0.1, Y: 1})
	return flow.Row(0, flow.Start, before, right.In(t.arrowRoom(), gridHeight, flow.Middle, flow.Middle), after)
}

// trialPicture draws a what-if step: the wrong turn, and then the cell as it must be.
func (t *Theme) trialPicture(s teach.Scene, width, height float64) flow.Block {
	cell := t.PictureCell(sceneFrame(s), 6*mm, (width-t.arrowRoom())/2, height)
	return t.beforeAfter(t.Trial(s, cell), t.picture(page.CellsOf(s.After()), nil, teach.Cells(s.Fills()), true, cell), 0, width)
}
