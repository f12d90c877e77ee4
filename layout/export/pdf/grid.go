package pdf

import (
	"strconv"

	"binarybook/layout/page"
)

// grid draws in units of one cell, so that every place is a whole number.
func (w *writer) grid(g page.Grid, under beneath) {
	first := g.CellBox(0, 0)
	cols, rows := float64(g.Cols), float64(g.Rows)
	w.op("q")
	w.op("cm", g.Cell, 0, 0, -g.Cell, first.X, w.height-first.Y)
	if g.Shade != page.White {
		w.fillInk(g.Shade)
		empty := len(w.raw)
		for col, row := range g.Where(page.IsMarked) {
			w.cell(col, row, "1 1 re\n")
		}
		if len(w.raw) > empty {
			w.op("f")
		}
	}
	if g.Rule > 0 {
		w.rules(g)
	}
	if g.Frame > 0 {
		w.strokeInk(g.FrameInk)
		w.op("w", g.Frame/g.Cell)
		w.op("re S", 0, 0, cols, rows)
	}
	for i, stamp := range g.Stamps {
		if suitsGlyphs(stamp.Picture) {
			w.stamp(g.Cells, stamp)
		} else {
			w.stampObject(g, i, under)
		}
	}
	w.op("Q")
	w.font = nil // Q has put back an earlier font
}

func (w *writer) rules(g page.Grid) {
	w.strokeInk(g.RuleInk)
	w.op("w 0 J", g.Rule/g.Cell)
	for col := 1; col < g.Cols; col++ {
		w.cell(col, 0, "m ")
		w.cell(col, g.Rows, "l\n")
	}
	for row := 1; row < g.Rows; row++ {
		w.cell(0, row, "m ")
		w.cell(g.Cols, row, "l\n")
	}
	w.op("S")
}

func (w *writer) cell(col, row int, command string) {
	w.raw = append(append(appendIndex(append(appendIndex(w.raw, col), ' '), row), ' '), command...)
}

// appendIndex writes the number of a row or column. There are hundreds in a grid, and this is quicker than strconv.
func appendIndex(out []byte, n int) []byte {
	switch {
	case n < 10:
		return append(out, byte('0'+n))
	case n < 100:
		return append(out, byte('0'+n/10), byte('0'+n%10))
	}
	return strconv.AppendInt(out, int64(n), 10)
}
