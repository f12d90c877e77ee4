package slides

import (
	"binarybook/layout/flow"
	"binarybook/layout/lesson"
	"binarybook/layout/model"
	"binarybook/layout/page"
	"binarybook/layout/parts"
	"binarybook/layout/teach"
)

// A slide is 13⅓ by 7½ inches, as in presentation programs.
const width, height = 960.0, 540.0

var live = page.Box{W: width, H: height}.Inset(24)

// stage is where the grid and the words stand. It is the same on all of a puzzle's slides, so that nothing jumps.
type stage struct {
	*parts.Theme
	frame        parts.Frame
	cell         float64
	board, panel page.Box
}

func newStage(style model.Style, cols, rows int) *stage {
	const (
		gap, indent                = 36, 16   // between the grid and the words, and round the words
		widestBeside, tallestAbove = 550, 250 // of the grid
		besideWorth                = 1.2      // words read better beside the grid, unless its cells are this much larger above them
	)
	s := &stage{Theme: model.ThemeOf(style, model.Paper{Width: width, Height: height, Color: true}),
		frame: parts.Frame{Cols: cols, Rows: rows, Labels: true}}
	s.fit(live.W, tallestAbove)
	above := s.cell
	grid := s.fit(widestBeside, live.H)
	if besideWorth*s.cell > above {
		s.board = page.Box{X: live.X, Y: live.Y, W: max(grid.W, 0.4*live.W), H: live.H}
		s.panel = page.Box{X: s.board.Right() + gap, Y: live.Y + indent, W: live.W - s.board.W - gap - indent/2, H: live.H - indent}
		return s
	}
	s.board = page.Box{X: live.X, Y: live.Y, W: live.W, H: s.fit(live.W, tallestAbove).H}
	s.panel = page.Box{X: live.X + indent, Y: s.board.Bottom() + gap/2, W: live.W - 2*indent, H: live.H - s.board.H - gap/2}
	return s
}

// fit sets the largest cell for a room, with labels and lines to match, and returns the space that the grid takes.
func (s *stage) fit(w, h float64) flow.Block {
	const labelShare, heaviestLine = 0.52, 1.2 // of a cell, and in points
	blank := teach.Blank(s.frame.Cols, s.frame.Rows)
	for s.cell = min(w/float64(s.frame.Cols), h/float64(s.frame.Rows)); ; s.cell *= 0.998 {
		s.LeastType, s.LeastLine = min(eyebrowSize, labelShare*s.cell), min(heaviestLine, s.cell/30)
		if grid := s.Grids.Grid(s.frame, blank, blank, s.cell); grid.W+s.labelRoom() <= w && grid.H <= h {
			return flow.Space(grid.W+s.labelRoom(), grid.H)
		}
	}
}

// labelRoom widens the gap between the row numbers and the grid, which the theme makes for small type.
func (s *stage) labelRoom() float64 { return s.LeastType / 4 }

// drawBoard draws a labelled grid on an empty page.
func (s *stage) drawBoard(p *page.Page, grid flow.Block) {
	left := s.board.X + (s.board.W-grid.W+s.labelRoom())/2
	top := s.board.Y + (s.board.H-grid.H)/2
	grid.Draw(p, left, top)
	for i, item := range p.Items {
		if label, ok := item.(page.Text); ok && label.Y > top+s.Tiny().LineHeight() {
			label.X -= s.labelRoom()
			p.Items[i] = label
		}
	}
}

func (s *stage) illustrator() lesson.Illustrator {
	return lesson.Illustrator{Theme: s.Theme, Cell: s.cell, Projected: true}
}
