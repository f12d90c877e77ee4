package parts

import (
	"math"
	"slices"

	"binarybook/engine"
	"binarybook/layout/flow"
	"binarybook/layout/pack"
	"binarybook/layout/page"
)

// Sizer finds how large a kind of captioned grid can be.
type Sizer struct {
	theme                    *Theme
	frame                    Frame
	left, top, right, bottom float64
	captions                 [captionForms]struct{ w, above, below float64 }
}

// Sizer plans for grids up to the frame's size, with captions no larger than the given ones.
func (t *Theme) Sizer(f Frame, largest ...Caption) *Sizer {
	s := &Sizer{theme: t, frame: f}
	s.left, s.top, s.right, s.bottom = t.Grids.Surround(f)
	for form := range s.captions {
		room := &s.captions[form]
		for _, c := range largest {
			above, below := t.Captions.caption(c, form, 0)
			room.w, room.above, room.below = max(room.w, above.W, below.W), max(room.above, above.H+captionGap), max(room.below, below.H)
		}
	}
	return s
}

// Figure is the size of a captioned grid. Its Cell is 0 if none fits.
type Figure struct {
	*Sizer
	pack.Size
	Cell    float64
	largest float64
	form    int
}

// Fit returns the figure with the largest cell, up to a limit, that fits in w by h.
func (s *Sizer) Fit(w, h, largest float64) Figure {
	for form, caption := range s.captions {
		f := Figure{Sizer: s, largest: largest, form: form}
		around := caption.above + s.top + s.bottom + caption.below
		f.Cell = s.cellIn(s.frame, w-s.left-s.right, h-around, largest)
		gridW, gridH := s.extent(s.frame, f.Cell)
		f.W, f.H = s.left+max(gridW+s.right, caption.w), around+gridH
		if f.Cell > 0 && f.W <= w+1e-6 && (caption.w <= gridW+s.right || form == stackedCaption) {
			return f
		}
	}
	return Figure{Sizer: s}
}

func (s *Sizer) cellIn(f Frame, w, h, largest float64) float64 {
	within := func(frame float64) float64 { return min(largest, (w-frame)/float64(f.Cols), (h-frame)/float64(f.Rows)) }
	return within(s.theme.Grids.FrameWeight(within(0)))
}

func (s *Sizer) extent(f Frame, cell float64) (w, h float64) {
	frame := s.theme.Grids.FrameWeight(cell)
	return float64(f.Cols)*cell + frame, float64(f.Rows)*cell + frame
}

// mostGrowth is how many times larger than its neighbours' the cells of a small grid may be.
const mostGrowth = 1.6

// CellFor returns the cell of a grid in the figure's room. One that is smaller than was planned for gets larger cells.
func (f Figure) CellFor(cols, rows int) float64 {
	if cols == f.frame.Cols && rows == f.frame.Rows {
		return f.Cell
	}
	w, h := f.extent(f.frame, f.Cell)
	return f.cellIn(Frame{Cols: cols, Rows: rows}, w, h, min(f.largest, mostGrowth*f.Cell))
}

// Of draws a grid in the figure's room, with any marks.
func (f Figure) Of(c Caption, pieces, givens engine.Grid, marks ...engine.Cell) flow.Block {
	frame, cell := f.frame, f.CellFor(pieces.Width(), pieces.Height())
	frame.Cols, frame.Rows = pieces.Width(), pieces.Height()
	gridW, _ := f.extent(frame, cell)
	room := f.captions[f.form]
	width := gridW
	if room.w > gridW {
		width = max(room.w, gridW+f.right)
	}
	above, below := f.theme.Captions.caption(c, f.form, min(width, f.W-f.left))
	above = above.As(page.Paragraph)
	left, _, _, _ := f.theme.Grids.Surround(frame)
	indented := func(b flow.Block) flow.Block { return flow.Row(0, flow.Start, flow.Space(left, 0), b) }
	grid := f.theme.Grids.Grid(frame, pieces, givens, cell, marks...).Called(f.theme.Captions.GridName(c.Number, c.Level))
	figure := flow.Stack(flow.Start, indented(above).In(0, room.above, flow.Start, flow.Start), grid, indented(below))
	return figure.In(f.W, f.H, flow.Middle, flow.Start)
}

// Unlimited is the limit on a cell that has none.
var Unlimited = math.Inf(1)

// Room is an area for figures, and the least gap between them.
type Room struct {
	pack.Size
	Gap pack.Size
}

// Table is figures that are all alike, in rows and columns.
type Table struct {
	Figure
	pack.Pattern
	room Room
}

// Table fits a figure to each of a room's equal places.
func (s *Sizer) Table(r Room, table pack.Pattern, largest float64) Table {
	w, h := pack.Share(r.W, table.Across(), r.Gap.W), pack.Share(r.H, table.Down(), r.Gap.H)
	return Table{s.Fit(w, h, largest), table, r}
}

// Arrange returns the best table for n figures: the largest cell, then the fewest empty places, and then the most air.
func (s *Sizer) Arrange(r Room, n int, largest float64) Table {
	const emptyCost, airWorth = 1e-3, 1e-8 // in points of cell
	return s.Table(r, pack.Best(slices.Repeat([]pack.Size{s.frame.cells()}, n), func(table pack.Pattern) float64 {
		empty := float64(table.Places()-n) / float64(n)
		return s.Table(r, table, largest).Cell - emptyCost*empty + airWorth*s.Table(r, table, Unlimited).Cell
	}), largest)
}

// Most returns how many figures with cells of at least a size fit in a room.
func (s *Sizer) Most(r Room, least float64) int {
	return pack.Most(math.MaxInt, func(table pack.Pattern) bool { return s.Table(r, table, Unlimited).Cell >= least })
}

// Fill draws n figures in reading order. Their places do not depend on n.
func (t Table) Fill(n int, figure func(i int) flow.Block) flow.Block {
	const above = 0.35 // of the spare height
	return flow.Placed(pack.Alike(t.Pattern, t.Size, t.room.Gap), t.room.Size, above, n, figure)
}
