package page

import (
	"iter"
	"slices"

	"binarybook/engine"
)

// Cell is what one cell of a printed grid shows.
type Cell struct {
	Symbol engine.Symbol
	Marked bool // a given, or the reason for a step: it is shaded, and a letter in it is bold
	Fresh  bool // filled by the step that a picture shows
}

// Cells is a rectangle of cells. Unlike an [engine.Grid], it may be a single row.
type Cells struct {
	Cols, Rows int
	Signs      []engine.Sign
	Marks      []engine.Cell // those that spell a letter, the highest number first; layout/parts draws them
	cells      []Cell
}

// CellsOf returns a grid's cells, none of them marked, and its signs.
func CellsOf(g engine.Grid) Cells {
	rows := make([]int, g.Height())
	for i := range rows {
		rows[i] = i
	}
	return RowsOf(g, rows...)
}

// RowsOf is CellsOf for some of the grid's rows.
func RowsOf(g engine.Grid, rows ...int) Cells {
	c := Cells{Cols: g.Width(), Rows: len(rows), cells: make([]Cell, 0, g.Width()*len(rows))}
	for _, row := range rows {
		for col := range c.Cols {
			c.cells = append(c.cells, Cell{Symbol: g.At(engine.Cell{Row: row, Col: col})})
		}
	}
	for _, sign := range g.Signs() {
		if at := slices.Index(rows, sign.Row); at >= 0 && (!sign.Down || slices.Index(rows, sign.Row+1) == at+1) {
			sign.Row = at
			c.Signs = append(c.Signs, sign)
		}
	}
	return c
}

// WithGivens returns a grid's cells, with those marked that are filled in another. The signs of either are shown.
func WithGivens(pieces, givens engine.Grid) Cells {
	c := CellsOf(pieces)
	if givens.HasSigns() {
		c.Signs = givens.Signs()
	}
	for row := range c.Rows {
		for col := range c.Cols {
			c.At(col, row).Marked = givens.At(engine.Cell{Row: row, Col: col}) != engine.Empty
		}
	}
	return c
}

// Strip returns rows of equal length that are written with 0, 1 and dots.
func Strip(rows ...string) Cells {
	c := Cells{Cols: len(rows[0]), Rows: len(rows)}
	for _, row := range rows {
		for _, symbol := range []engine.Symbol(row) {
			c.cells = append(c.cells, Cell{Symbol: symbol})
		}
	}
	return c
}

// WithMarks returns the cells with those that spell a letter.
func (c Cells) WithMarks(marks []engine.Cell) Cells {
	c.Marks = marks
	return c
}

// Clone returns cells that can be changed by themselves.
func (c Cells) Clone() Cells {
	c.cells = slices.Clone(c.cells)
	return c
}

// At returns a cell, which may be changed until it is on a page.
func (c Cells) At(col, row int) *Cell { return &c.cells[row*c.Cols+col] }

// Where yields the column and row of each cell that passes a test, in reading order.
func (c Cells) Where(test func(Cell) bool) iter.Seq2[int, int] {
	return func(yield func(int, int) bool) {
		for i, cell := range c.cells {
			if test(cell) && !yield(i%c.Cols, i/c.Cols) {
				return
			}
		}
	}
}

// IsMarked is a test for Where.
func IsMarked(c Cell) bool { return c.Marked }

// IsFilled is a test for Where.
func IsFilled(c Cell) bool { return c.Symbol != engine.Empty }

// Holds returns a test for Where.
func Holds(symbol engine.Symbol) func(Cell) bool {
	return func(c Cell) bool { return c.Symbol == symbol }
}

// Kinds is a set of the kinds of cell that there can be.
type Kinds uint16

func kindOf(c Cell) Kinds { return 1 << kindIndex(c) }

// firstKinds is a table, since a book has a million cells whose symbols no processor can foresee.
var firstKinds = [256]uint8{engine.Zero: 4, engine.One: 8}

func kindIndex(c Cell) uint8 {
	index := firstKinds[c.Symbol]
	if c.Marked {
		index += 2
	}
	if c.Fresh {
		index++
	}
	return index
}

// KindsWhere returns the kinds of cell that pass a test.
func KindsWhere(test func(Cell) bool) (kinds Kinds) {
	for _, symbol := range []engine.Symbol{engine.Empty, engine.Zero, engine.One} {
		for flags := range 4 {
			if c := (Cell{symbol, flags&1 != 0, flags&2 != 0}); test(c) {
				kinds |= kindOf(c)
			}
		}
	}
	return kinds
}

// Has is a test for Where.
func (k Kinds) Has(c Cell) bool { return k&kindOf(c) != 0 }

// Mask returns a bit for each cell of a row that is of some kinds, the leftmost lowest.
func (c Cells) Mask(row int, kinds Kinds) (mask uint64) {
	for col, cell := range c.cells[row*c.Cols:][:c.Cols] {
		mask |= uint64(kinds>>kindIndex(cell)&1) << col
	}
	return mask
}
