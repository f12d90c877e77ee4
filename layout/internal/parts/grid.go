package parts

import (
	"strconv"

	"binarybook/engine"
	"binarybook/fonts"
	"binarybook/layout/internal/flow"
	"binarybook/layout/internal/page"
	"binarybook/layout/internal/words"
)

// Frame is a grid's size, and what stands round it.
type Frame struct {
	Cols, Rows     int
	Labels, Counts bool
}

// PuzzleFrame returns the frame of a grid that is there to be solved.
func (t *Theme) PuzzleFrame(cols, rows int) Frame { return Frame{cols, rows, t.Labels, t.Counts} }

// gutter is the room between a grid and its labels or counts.
const gutter = 2.5

// surround returns the room that a frame's labels take on the left and above, and its counts on the right and below.
func (t *Theme) surround(f Frame) (left, top, right, bottom float64) {
	pen := t.Tiny()
	if f.Labels {
		left, top = pen.Width(strconv.Itoa(t.Widest(f.Rows)))+gutter, pen.LineHeight()+gutter/2
	}
	if f.Counts {
		right, bottom = 2*t.countPitch(f), 2*pen.LineHeight()+gutter
	}
	return left, top, right, bottom
}

func (t *Theme) countPitch(f Frame) float64 {
	return max(t.Tiny().Size, t.Tiny().Width(strconv.Itoa(t.Widest((f.Cols+1)/2)))) + gutter
}

// LeastCell returns the cell below which a frame's type would be too small or would collide.
func (t *Theme) LeastCell(f Frame) (least float64) {
	if t.Letters[0] != "" {
		least = t.LeastType * max(0.95, t.letterWidth()/0.86)
	}
	if f.Labels || f.Counts {
		least = max(least, t.Tiny().LineHeight(), t.Tiny().Width("88"))
	}
	for col := 26; f.Labels && col < f.Cols; col++ {
		least = max(least, t.Tiny().Width(words.Column(col)))
	}
	return least
}

// letterWidth is that of the wider symbol, in ems.
func (t *Theme) letterWidth() float64 {
	return max(t.Fonts.Width(t.Letters[0], fonts.Bold, 1), t.Fonts.Width(t.Letters[1], fonts.Bold, 1))
}

func (t *Theme) ruleWeight(cell float64) float64 {
	return max(t.LeastLine, min(0.7, 0.2+cell/70))
}

func (t *Theme) frameWeight(cell float64) float64 { return 2.1 * t.ruleWeight(cell) }

// item returns a grid at the origin.
func (t *Theme) item(cells page.Cells, cell float64, shade bool) page.Grid {
	g := page.Grid{
		Cells: cells, Cell: cell, Shade: page.White,
		Rule: t.ruleWeight(cell), Frame: t.frameWeight(cell), Letters: t.Letters,
	}
	if t.LeastLine == 0 { // a press turns a thin grey line into dots
		g.RuleInk = t.grey()
	}
	if shade {
		g.Shade = page.Tint(max(0.13, t.LeastTint))
	}
	if t.Letters[0] != "" {
		g.LetterSize = max(t.LeastType, cell*min(0.68, 0.8/t.letterWidth()))
	}
	return g
}

// Grid draws a grid with its givens marked, and with whatever the frame puts round it.
func (t *Theme) Grid(f Frame, pieces, givens engine.Grid, cell float64) flow.Block {
	return t.framed(f, t.item(page.WithGivens(pieces, givens), cell, t.Shade), nil)
}

// framed draws a grid, and then any marks on it.
func (t *Theme) framed(f Frame, g page.Grid, marks func(*page.Page, page.Grid)) flow.Block {
	f.Cols, f.Rows = g.Cols, g.Rows
	left, top, right, bottom := t.surround(f)
	return flow.Block{W: left + g.Bounds().W + right, H: top + g.Bounds().H + bottom, Draw: func(p *page.Page, x, y float64) {
		placed := g
		placed.X, placed.Y = x+left, y+top
		p.Add(placed)
		if f.Labels {
			t.drawLabels(p, placed, x, y)
		}
		if f.Counts {
			t.drawCounts(p, placed, t.countPitch(f))
		}
		if marks != nil {
			marks(p, placed)
		}
	}}
}

func (t *Theme) drawLabels(p *page.Page, g page.Grid, x, y float64) {
	pen := t.Quiet(t.Tiny())
	for col := range g.Cols {
		pen.Label(words.Column(col)).Centered(g.Cell).Draw(p, g.CellBox(col, 0).X, y)
	}
	for row := range g.Rows {
		pen.Label(strconv.Itoa(row+1)).In(g.X-x-gutter, g.Cell, flow.End, flow.Middle).Draw(p, x, g.CellBox(0, row).Y)
	}
}

// drawCounts prints how many of each symbol every line still needs. The two symbols stand on the
// diagonal of the corner, where each heads both a column and a row of counts.
func (t *Theme) drawCounts(p *page.Page, g page.Grid, pitch float64) {
	pen := t.Quiet(t.Tiny())
	need := func(length, has int) flow.Block { return pen.Label(strconv.Itoa(max(0, length/2-has))) }
	for i, symbol := range []engine.Symbol{engine.One, engine.Zero} {
		inRow, inCol := make([]int, g.Rows), make([]int, g.Cols)
		for col, row := range g.Where(page.Holds(symbol)) {
			inRow[row]++
			inCol[col]++
		}
		x, y := g.Bounds().Right()+float64(i)*pitch, g.Bounds().Bottom()+gutter+float64(i)*pen.LineHeight()
		for row, has := range inRow {
			need(g.Cols, has).In(pitch, g.Cell, flow.Middle, flow.Middle).Draw(p, x, g.CellBox(0, row).Y)
		}
		for col, has := range inCol {
			need(g.Rows, has).Centered(g.Cell).Draw(p, g.CellBox(col, 0).X, y)
		}
		key := t.Piece(pen, symbol)
		if t.Letters[0] != "" { // white on black, or a digit would read as one more count
			pen.Ink = page.White
			p.Add(page.Rect{Box: page.Box{X: x + gutter/4, Y: y, W: pitch - gutter/4, H: pen.LineHeight()}})
			key, pen = t.Piece(pen, symbol), t.Quiet(pen)
		}
		key.Centered(pitch).Draw(p, x, y)
	}
}

// Piece draws a symbol to stand in a line of text.
func (t *Theme) Piece(pen flow.Pen, symbol engine.Symbol) flow.Block {
	if letter := t.Letters[symbol&1]; letter != "" {
		return pen.Bold().Label(letter)
	}
	radius := pen.Size * 0.4
	return flow.Block{W: 2 * radius, H: pen.LineHeight(), Draw: func(p *page.Page, x, y float64) {
		disc := page.Dot{X: x + radius, Y: y + pen.Baseline() - pen.Size*page.CapHeight/2, Radius: radius}
		p.Add(disc)
		if symbol == engine.Zero {
			disc.Radius, disc.Ink = radius-max(t.LeastLine, radius*0.3), page.White
			p.Add(disc)
		}
	}}
}
