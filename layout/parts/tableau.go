package parts

import (
	"binarybook/engine"
	"binarybook/layout/flow"
	"binarybook/layout/page"
	"binarybook/layout/theme"
)

// Deck sizes a theme's puzzles of one section.
type Deck struct {
	theme  *Theme
	frame  Frame
	widest []Card // the cards that take the most room
	sizer  *Sizer
}

// Deck plans for grids up to the frame's size, with cards no larger than the given ones.
func (t *Theme) Deck(f Frame, widest ...Card) *Deck { return &Deck{t, f, widest, t.Sizer(f)} }

// Tableau is a page's puzzles in rows and columns. Its Cell is 0 if they do not fit.
type Tableau struct {
	deck       *Deck
	Cols, Rows int
	Cell       float64
	beside     bool
	around     around
}

// around is the room that the captions take.
type around struct{ above, beside, below, tall float64 }

// gridsApart is the least distance from one grid to the next, in cells.
const gridsApart = 1.5

// outerFrame is the room that a double frame takes on each side.
func (t *Theme) outerFrame() float64 {
	if t.Look.Grid == theme.DoubleFramed {
		return 2.6 + t.hairline()
	}
	return 0
}

// size returns the size of a grid with its frames, labels and counts, and of the grid alone with its frames.
func (d *Deck) size(cell float64) (w, h, gridW, gridH float64) {
	gridW, gridH = d.sizer.extent(d.frame, cell)
	gridW, gridH = gridW+2*d.theme.outerFrame(), gridH+2*d.theme.outerFrame()
	return d.sizer.left + gridW + d.sizer.right, d.sizer.top + gridH + d.sizer.bottom, gridW, gridH
}

func (d *Deck) around(cell float64, beside bool) (a around, wide bool) {
	_, _, gridW, gridH := d.size(cell)
	for _, c := range d.widest {
		dressed := d.theme.dress(c, beside, gridW, gridH)
		a = around{max(a.above, dressed.above.H), max(a.beside, dressed.beside.W), max(a.below, dressed.below.H), max(a.tall, dressed.beside.H)}
		wide = wide || max(dressed.above.W, dressed.below.W) > gridW+1e-6
	}
	return a, wide || a.tall > gridH+1e-6
}

// gaps returns the least room between two puzzles, captions included.
func (s Tableau) gaps() (x, y float64) {
	apart := gridsApart * s.Cell
	return max(apart-s.around.beside, 7*mm), max(apart-s.around.above-s.around.below, 6.5*mm)
}

// figure returns the size of one puzzle with its captions.
func (s Tableau) figure() (w, h float64) {
	w, h, _, _ = s.deck.size(s.Cell)
	return s.around.beside + w, s.around.above + h + s.around.below
}

func (s Tableau) fits(w, h float64) bool {
	figureW, figureH := s.figure()
	gapX, gapY := s.gaps()
	return float64(s.Cols)*(figureW+gapX)-gapX <= w+1e-6 && float64(s.Rows)*(figureH+gapY)-gapY <= h+1e-6
}

// Fit returns so many columns and rows with the largest cell, up to a limit, that fits in w by h.
func (d *Deck) Fit(w, h float64, cols, rows int, largest float64) Tableau {
	above := d.fit(w, h, Tableau{deck: d, Cols: cols, Rows: rows, Cell: largest})
	// Large captions may have shrunk the grid until it gets small ones, with which it could have been larger.
	if _, _, gridW, _ := d.size(above.Cell); !large(gridW) && above.Cell < largest {
		limit := min(largest, (largeGrid-3*mm)/float64(d.frame.Cols))
		if small := d.fit(w, h, Tableau{deck: d, Cols: cols, Rows: rows, Cell: limit}); small.Cell > above.Cell {
			above = small
		}
	}
	if d.theme.Look.Caption == theme.Numeral {
		beside := d.fit(w, h, Tableau{deck: d, Cols: cols, Rows: rows, Cell: largest, beside: true})
		if beside.Cell >= 0.97*above.Cell && beside.Cell > 0 {
			return beside
		}
	}
	return above
}

// fit shrinks the cell until the grids fit with the captions that such a cell gets.
func (d *Deck) fit(w, h float64, s Tableau) Tableau {
	shrink := func() {
		if low, high := 0.0, s.Cell; !s.fits(w, h) {
			for range 24 {
				if s.Cell = (low + high) / 2; s.fits(w, h) {
					low = s.Cell
				} else {
					high = s.Cell
				}
			}
			s.Cell = low
		}
	}
	for shrink(); s.Cell > mm; shrink() {
		var overflows bool
		if s.around, overflows = d.around(s.Cell, s.beside); overflows {
			break
		} else if s.fits(w, h) {
			return s
		}
	}
	return Tableau{deck: d}
}

// Arrange returns the best way to set n puzzles on a page: the largest cell, and then the fewest empty places.
func (d *Deck) Arrange(w, h float64, n int, largest float64) (best Tableau) {
	best.deck = d
	bestScore := 0.0
	for cols := 1; cols <= n && float64(cols*d.frame.Cols)*3*mm <= w; cols++ {
		rows := flow.Needed(n, cols)
		s := d.Fit(w, h, cols, rows, largest)
		// Where the cell has stopped growing, the shape that is most like the page's wins.
		shape := float64(cols*d.frame.Cols) / float64(rows*d.frame.Rows) / (w / h)
		if score := s.Cell - 1e-2*float64(cols*rows-n) - 1e-4*max(shape, 1/shape); score > bestScore {
			best, bestScore = s, score
		}
	}
	return best
}

// Most returns how many puzzles, up to a limit, fit on a page with cells of at least a size.
func (d *Deck) Most(w, h, least float64, limit int) (most int) {
	for cols := 1; cols <= limit && d.Fit(w, h, cols, 1, least).Cell >= least; cols++ {
		for rows := 1; cols*rows <= limit && d.Fit(w, h, cols, rows, least).Cell >= least; rows++ {
			most = max(most, cols*rows)
		}
	}
	return most
}

// WithRows returns the tableau with as many rows as fit in a height, which may be none.
func (s Tableau) WithRows(w, h float64) Tableau {
	for s.Rows > 0 && !s.fits(w, h) {
		s.Rows--
	}
	return s
}

// Width returns the width that the grids span in a room, without the labels at their left.
func (s Tableau) Width(room float64) float64 {
	figureW, _ := s.figure()
	gapX, _ := s.gaps()
	_, pitch := spread(room, figureW, s.Cols, gapX, 0.5)
	return pitch*float64(s.Cols-1) + figureW
}

// Fill draws n puzzles in reading order in a room. Their places do not depend on n.
func (s Tableau) Fill(w, h float64, n int, puzzle func(i int) (Card, engine.Grid)) flow.Block {
	figureW, figureH := s.figure()
	gapX, gapY := s.gaps()
	left, pitchX := spread(w, figureW, s.Cols, gapX, 0.5)
	top, pitchY := spread(h, figureH, s.Rows, gapY, 0.38)
	return flow.Block{W: w, H: h, Draw: func(p *page.Page, x, y float64) {
		for i := range n {
			s.draw(puzzle(i)).Draw(p, x+left+float64(i%s.Cols)*pitchX, y+top+float64(i/s.Cols)*pitchY)
		}
	}}
}

// draw sets one puzzle. A grid that is smaller than was planned for gets larger cells, and stands in the middle.
func (s Tableau) draw(c Card, givens engine.Grid) flow.Block {
	d, t := s.deck, s.deck.theme
	cell := min(1.6*s.Cell, s.Cell*float64(d.frame.Cols)/float64(givens.Width()), s.Cell*float64(d.frame.Rows)/float64(givens.Height()))
	w, h, gridW, gridH := d.size(s.Cell)
	if cell > s.Cell {
		cell *= 0.99 // its frame is a little heavier
	}
	dressed := t.dress(c, s.beside, gridW, gridH)
	grid := t.Framed(d.frame, page.WithGivens(givens, givens), cell).In(w, h, flow.Middle, flow.Start)
	indented := func(b flow.Block, height float64, down flow.Align) flow.Block {
		return b.Moved(d.sizer.left, 0).In(0, height, flow.Start, down)
	}
	column := flow.Stack(flow.Start, indented(dressed.above, s.around.above, flow.End),
		grid, indented(dressed.below, s.around.below, flow.Start))
	return flow.Row(0, flow.Start, dressed.beside.Moved(0, d.sizer.top).In(s.around.beside, 0, flow.Start, flow.Start), column)
}

// Framed draws cells as a puzzle's grid, with the theme's second frame if it has one.
func (t *Theme) Framed(f Frame, cells page.Cells, cell float64) flow.Block {
	return t.framed(f, t.item(cells, cell, t.givenShade()), t.outerFrame(), nil)
}
