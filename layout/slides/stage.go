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
	const gap, widestBeside, tallestAbove = 36, 550, 250
	s := &stage{Theme: model.ThemeOf(style, model.Paper{Width: width, Height: height, Color: true}),
		frame: parts.Frame{Cols: cols, Rows: rows, Labels: true}}
	s.fit(live.W, tallestAbove)
	above := s.cell
	if grid := s.fit(widestBeside, live.H); 1.2*s.cell > above { // words read better beside the grid, unless it would be much smaller
		s.board = page.Box{X: live.X, Y: live.Y, W: max(grid.W, 0.4*live.W), H: live.H}
		s.panel = page.Box{X: s.board.Right() + gap, Y: live.Y + 16, W: live.W - s.board.W - gap - 8, H: live.H - 16}
		return s
	}
	s.board = page.Box{X: live.X, Y: live.Y, W: live.W, H: s.fit(live.W, tallestAbove).H}
	s.panel = page.Box{X: live.X + 16, Y: s.board.Bottom() + gap/2, W: live.W - 32, H: live.H - s.board.H - gap/2}
	return s
}

// fit sets the largest cell for a room, with labels and lines to match, and returns the space that the grid takes.
func (s *stage) fit(w, h float64) flow.Block {
	blank := teach.Blank(s.frame.Cols, s.frame.Rows)
	for s.cell = min(w/float64(s.frame.Cols), h/float64(s.frame.Rows)); ; s.cell *= 0.998 {
		s.LeastType, s.LeastLine = min(22, 0.52*s.cell), min(1.2, s.cell/30)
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
