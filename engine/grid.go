package engine

import (
	"strings"

	"binarybook/internal/problem"
)

// The shortest and the longest side of a grid.
const (
	MinSide = 4
	MaxSide = 40
)

// Symbol is what a cell holds.
type Symbol byte

// The symbols, as they stand in a grid's text form.
const (
	Empty Symbol = '.'
	Zero  Symbol = '0'
	One   Symbol = '1'
)

// Other returns One for Zero and Zero for One.
func (s Symbol) Other() Symbol {
	if s == Empty {
		return Empty
	}
	return s ^ 1
}

// Cell is a place in a grid, counted from 0 at the top left.
type Cell struct{ Row, Col int }

// Line is a row or a column, counted from 0.
type Line struct {
	Column bool
	Index  int
}

// Cell returns the line's i-th cell.
func (l Line) Cell(i int) Cell {
	if l.Column {
		return Cell{i, l.Index}
	}
	return Cell{l.Index, i}
}

// Fill is a symbol in a cell.
type Fill struct {
	Cell
	Symbol Symbol
}

// Grid is a rectangle of cells, with any signs between them. It never changes, and can be compared with ==.
// The zero Grid has no cells.
type Grid struct {
	width, height int
	cells         string
	borders       string // empty without signs
}

// ParseGrid reads rows of 0, 1 and . joined by slashes: "1..0/..1./0.../.1..".
// Signs follow a plus, parted by commas: "1..0/..1./0.../.1..+B1=C1,D2xD3".
func ParseGrid(text string) (Grid, error) { return parseGrid(text, MinSide) }

func parseGrid(text string, leastRows int) (Grid, error) {
	cells, signs, signed := strings.Cut(text, "+")
	if !signed {
		return parseCells(cells, leastRows)
	}
	g, err := parseCells(strings.TrimRight(cells, " \t"), leastRows)
	if err != nil {
		return Grid{}, err
	}
	return g.parseSigns(signs)
}

func parseCells(text string, leastRows int) (Grid, error) {
	rows := strings.Split(text, "/")
	width := len(rows[0])
	for i, row := range rows {
		if rest := strings.TrimLeft(row, "01."); rest != "" {
			return Grid{}, problem.Fault("row-holds-no-cell", "row", i+1, "character", string([]rune(rest)[0]))
		}
		if len(row) != width {
			return Grid{}, problem.Fault("row-unlike-first", "row", i+1, "count", len(row), "first", width)
		}
	}
	if width < MinSide || len(rows) < leastRows || max(width, len(rows)) > MaxSide {
		return Grid{}, problem.Fault("grid-sides", "width", width, "height", len(rows), "least", MinSide, "most", MaxSide)
	}
	return Grid{width: width, height: len(rows), cells: strings.Join(rows, "")}, nil
}

// Width returns the number of columns.
func (g Grid) Width() int { return g.width }

// Height returns the number of rows.
func (g Grid) Height() int { return g.height }

// At returns what a cell of the grid holds.
func (g Grid) At(c Cell) Symbol { return Symbol(g.cells[c.Row*g.width+c.Col]) }

// Filled counts the cells that are not empty.
func (g Grid) Filled() int { return len(g.cells) - strings.Count(g.cells, ".") }

// With returns a copy of the grid with some cells replaced.
func (g Grid) With(fills ...Fill) Grid {
	cells := []byte(g.cells)
	for _, f := range fills {
		cells[f.Row*g.width+f.Col] = byte(f.Symbol)
	}
	g.cells = string(cells)
	return g
}

// String returns the form that [ParseGrid] reads.
func (g Grid) String() string {
	var text strings.Builder
	text.Grow(len(g.cells) + g.height)
	for row := range g.height {
		if row > 0 {
			text.WriteByte('/')
		}
		text.WriteString(g.cells[row*g.width:][:g.width])
	}
	before := byte('+')
	for _, s := range g.Signs() {
		text.WriteByte(before)
		text.WriteString(s.String())
		before = ','
	}
	return text.String()
}
