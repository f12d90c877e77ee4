package parts

import (
	"strconv"

	"binarybook/engine"
	"binarybook/fonts"
	"binarybook/layout/flow"
	"binarybook/layout/pack"
	"binarybook/layout/page"
	"binarybook/layout/theme"
	"binarybook/layout/words"
)

// Grids draws grids, and knows how small they may be.
type Grids struct {
	*Type
	Shade          bool // of the givens
	Counts, Labels bool // round a puzzle
	FrameMarks     bool // for newsprint: a marked cell has a heavy frame, and a tint only if the givens do

	pieces     *Pieces
	drawn      drawings
	vocabulary vocabulary
}

// Frame is a grid's size, and what stands round it.
type Frame struct {
	Cols, Rows     int
	Labels, Counts bool
}

// PuzzleFrame returns the frame of a grid that is there to be solved.
func (t *Grids) PuzzleFrame(cols, rows int) Frame { return Frame{cols, rows, t.Labels, t.Counts} }

// cells returns the frame's size for the packer.
func (f Frame) cells() pack.Size { return pack.Size{W: float64(f.Cols), H: float64(f.Rows)} }

// gutter is the room between a grid and its labels or counts.
const gutter = 2.5

// Surround returns the room that a frame's labels take on the left and above, and its counts on the right and below.
func (t *Grids) Surround(f Frame) (left, top, right, bottom float64) {
	pen := t.Tiny()
	if f.Labels {
		left, top = pen.Width(strconv.Itoa(t.Widest(f.Rows)))+gutter, pen.LineHeight()+gutter/2
	}
	if f.Counts {
		right, bottom = 2*t.countPitch(f), 2*pen.LineHeight()+gutter
	}
	return left, top, right, bottom
}

func (t *Grids) countPitch(f Frame) float64 {
	return max(t.Tiny().Size, t.Tiny().Width(strconv.Itoa(t.Widest((f.Cols+1)/2)))) + gutter
}

// LeastCell returns the cell below which a frame's type would be too small or would collide.
func (t *Grids) LeastCell(f Frame) (least float64) {
	if t.pieces.lettered {
		width := func(letter string) float64 { return t.Fonts.Measure(letter, fonts.Setting{Style: fonts.Bold, Size: 1}) }
		ems := max(width(t.pieces.Letters[0]), width(t.pieces.Letters[1]))
		const leastEms, widestShare = 0.95, 0.86 // a letter keeps clear of its cell's lines
		least = t.LeastType * max(leastEms, ems/widestShare)
	}
	if f.Labels || f.Counts {
		least = max(least, t.Tiny().LineHeight(), t.Tiny().Width("88"))
	}
	for col := 26; f.Labels && col < f.Cols; col++ { // those past Z have two letters
		least = max(least, t.Tiny().Width(words.Column(col)))
	}
	return least
}

// ruleWeight is that of the lines inside a grid, in points. It grows with the cell, up to a limit.
func (t *Grids) ruleWeight(cell float64) float64 {
	if t.Look.LargePrint {
		return max(t.LeastLine, min(1, 0.2+cell/50))
	}
	return max(t.LeastLine, min(0.7, 0.2+cell/70))
}

// FrameWeight is that of the line round a grid.
func (t *Grids) FrameWeight(cell float64) float64 {
	switch {
	case t.tiled():
		return 0
	case t.Look.LargePrint:
		return 2.8 * t.ruleWeight(cell)
	case cell < 7*mm: // an answer's frame need not shout
		return max(1.4*t.ruleWeight(cell), 0.9)
	}
	return 2.1 * t.ruleWeight(cell)
}

// item returns a grid at the origin. Shade is the ink of its marked cells.
func (t *Grids) item(cells page.Cells, cell float64, shade page.Ink) page.Grid {
	if len(cells.Marks) > 0 { // only the marks are tinted, so that they can be told by it
		shade = page.White
	}
	g := page.Grid{Cells: cells, Cell: cell, Shade: shade, Rule: t.ruleWeight(cell), Frame: t.FrameWeight(cell), FrameInk: t.Palette.Faint}
	g.RuleInk = t.Palette.LineInk()
	if t.tiled() {
		g.Rule, g.Shade, g.Stamps = 0, page.White, t.tiles(cell, shade)
	}
	g.Stamps = append(g.Stamps, t.pieces.stamps...)
	for i, stamp := range g.Stamps {
		if len(cells.Signs) > 0 && stamp.Share != 1 { // pieces make room for signs, but a tile goes on filling its cell
			g.Stamps[i].Share = min(stamp.Share, signedPieces)
		}
	}
	return g
}

// givenShade is the ink of a given's cell.
func (t *Grids) givenShade() page.Ink {
	if t.Shade {
		return t.Palette.Shade
	}
	return page.White
}

// Grid draws a grid with its givens marked, and with whatever the frame puts round it.
func (t *Grids) Grid(f Frame, pieces, givens engine.Grid, cell float64, marks ...engine.Cell) flow.Block {
	return t.framed(f, t.item(page.WithGivens(pieces, givens).WithMarks(marks), cell, t.givenShade()), 0, nil)
}

// Answer is Grid for a key, without signs. Where there is no shading, a black corner marks each given.
func (t *Grids) Answer(p engine.Puzzle, cell float64) flow.Block {
	const corner = 0.3 // of a cell
	item := t.item(page.WithGivens(p.Solution, p.Givens.WithSigns()).WithMarks(p.Marks.Cells()), cell, t.givenShade())
	return t.framed(Frame{}, item, 0, func(on *page.Page, g page.Grid) {
		for col, row := range g.Where(func(c page.Cell) bool { return c.Marked && (!t.Shade || len(g.Marks) > 0) }) {
			b, side := g.CellBox(col, row), cell*corner
			x, y := b.Right(), b.Bottom()
			on.Add(page.Polygon{Points: []page.Point{{X: x, Y: y}, {X: x - side, Y: y}, {X: x, Y: y - side}}})
		}
	})
}

// framed draws a grid, a second frame so far outside it, any marks on it, and then its signs.
func (t *Grids) framed(f Frame, g page.Grid, outer float64, marks func(*page.Page, page.Grid)) flow.Block {
	f.Cols, f.Rows = g.Cols, g.Rows
	left, top, right, bottom := t.Surround(f)
	w, h := left+g.Bounds().W+right+2*outer, top+g.Bounds().H+bottom+2*outer
	return flow.Block{W: w, H: h, Draw: func(p *page.Page, x, y float64) {
		placed := g
		placed.X, placed.Y, placed.Tag = x+left+outer, y+top+outer, p.Tag
		if len(g.Marks) > 0 {
			t.drawMarked(p, placed)
		} else {
			p.Add(placed)
		}
		if outer > 0 {
			p.Add(page.Rect{Box: placed.Bounds().Inset(-outer), Stroke: t.hairline(), Ink: t.Palette.Strong})
		}
		if f.Labels {
			t.drawLabels(p, placed, x, y, left-gutter)
		}
		if f.Counts {
			t.drawCounts(p, placed, t.countPitch(f), outer)
		}
		if marks != nil {
			marks(p, placed)
		}
		if len(g.Signs) > 0 {
			p.Add(t.signsOn(placed))
		}
	}}.Tagged(page.Tag{Role: page.Figure, Words: func(string) string { return t.spoken(g.Cells) }})
}

func (t *Grids) drawLabels(p *page.Page, g page.Grid, x, y, width float64) {
	pen := t.Quiet(t.Tiny())
	for col := range g.Cols {
		pen.Label(words.Column(col)).Centered(g.Cell).Draw(p, g.CellBox(col, 0).X, y)
	}
	for row := range g.Rows {
		pen.Label(strconv.Itoa(row+1)).In(width, g.Cell, flow.End, flow.Middle).Draw(p, x, g.CellBox(0, row).Y)
	}
}

// drawCounts prints how many of each symbol every line still needs. The two symbols stand on the
// diagonal of the corner, where each heads both a column and a row of counts.
func (t *Grids) drawCounts(p *page.Page, g page.Grid, pitch, outer float64) {
	pen := t.Quiet(t.Tiny())
	need := func(length, has int) flow.Block { return pen.Label(strconv.Itoa(max(0, length/2-has))) }
	for i, symbol := range []engine.Symbol{engine.One, engine.Zero} {
		inRow, inCol := make([]int, g.Rows), make([]int, g.Cols)
		for col, row := range g.Where(page.Holds(symbol)) {
			inRow[row]++
			inCol[col]++
		}
		x := g.Bounds().Right() + outer + float64(i)*pitch
		y := g.Bounds().Bottom() + outer + gutter + float64(i)*pen.LineHeight()
		for row, has := range inRow {
			need(g.Cols, has).In(pitch, g.Cell, flow.Middle, flow.Middle).Draw(p, x, g.CellBox(0, row).Y)
		}
		for col, has := range inCol {
			need(g.Rows, has).Centered(g.Cell).Draw(p, g.CellBox(col, 0).X, y)
		}
		key := t.pieces.InLine(pen, symbol)
		if t.pieces.lettered { // white on black, or a digit would read as one more count
			white := pen
			white.Ink = page.White
			p.Add(page.Rect{Box: page.Box{X: x + gutter/4, Y: y, W: pitch - gutter/4, H: pen.LineHeight()}})
			key = t.pieces.InLine(white, symbol)
		}
		key.Centered(pitch).Draw(p, x, y)
	}
}

// Annotated draws cells with the marked ones in a shade, and lets notes be drawn on the grid once it is placed.
func (t *Grids) Annotated(f Frame, cells page.Cells, cell float64, shade page.Ink, notes func(*page.Page, page.Grid)) flow.Block {
	return t.framed(f, t.item(cells, cell, shade), 0, notes)
}

// outerFrame is the room that a double frame takes on each side.
func (t *Grids) outerFrame() float64 {
	if t.Look.Grid == theme.DoubleFramed {
		return 2.6 + t.hairline()
	}
	return 0
}

// Framed draws cells as a puzzle's grid, with the theme's second frame if it has one.
func (t *Grids) Framed(f Frame, cells page.Cells, cell float64) flow.Block {
	return t.framed(f, t.item(cells, cell, t.givenShade()), t.outerFrame(), nil)
}
