package parts

import (
	"binarybook/engine"
	"binarybook/layout/flow"
	"binarybook/layout/pack"
	"binarybook/layout/page"
	"binarybook/layout/theme"
)

// PuzzleSizer sizes the puzzles of one section of a book. Unlike a Sizer's, their captions and gaps grow with the grid.
type PuzzleSizer struct {
	grid   *Sizer
	widest []PuzzleCaption // the captions that take the most room
}

// PuzzleSizer plans for grids up to the frame's size, with captions no larger than the given ones.
func (t *Theme) PuzzleSizer(f Frame, widest ...PuzzleCaption) PuzzleSizer {
	return PuzzleSizer{t.Sizer(f), widest}
}

// PuzzleTable is a page's puzzles in rows and columns. If they do not fit, it has no rows and its Cell is 0.
type PuzzleTable struct {
	pack.Pattern
	Cell     float64
	sizer    PuzzleSizer
	beside   bool // the captions stand at the left of their grids
	captions captionRoom
}

type captionRoom struct{ above, beside, below float64 }

// size returns the size of a grid with its frames, labels and counts, and with its frames alone.
func (s PuzzleSizer) size(cell float64) (whole, grid pack.Size) {
	g := s.grid
	w, h := g.extent(g.frame, cell)
	grid = pack.Size{W: w + 2*g.theme.Grids.outerFrame(), H: h + 2*g.theme.Grids.outerFrame()}
	return pack.Size{W: g.left + grid.W + g.right, H: g.top + grid.H + g.bottom}, grid
}

// captionRoom measures the captions that a cell gets, and reports whether they keep within the sides of its grid.
func (s PuzzleSizer) captionRoom(cell float64, beside bool) (room captionRoom, within bool) {
	_, grid := s.size(cell)
	within = true
	for _, c := range s.widest {
		set := s.grid.theme.Captions.setCaption(c, beside, grid.W, grid.H)
		room = captionRoom{max(room.above, set.above.H), max(room.beside, set.beside.W), max(room.below, set.below.H)}
		within = within && max(set.above.W, set.below.W) <= grid.W+1e-6 && set.beside.H <= grid.H+1e-6
	}
	return room, within
}

func (t PuzzleTable) layout(cell float64) pack.Layout {
	gridsApart := 1.5                          // cells, or two grids read as one
	least := pack.Size{W: 7 * mm, H: 6.5 * mm} // between one puzzle's captions and the next's
	if t.sizer.grid.theme.Look.Compact {
		gridsApart, least = 1, pack.Size{W: 6 * mm, H: 4 * mm}
	}
	whole, _ := t.sizer.size(cell)
	c := t.captions
	figure := pack.Size{W: c.beside + whole.W, H: c.above + whole.H + c.below}
	gap := pack.Size{W: max(gridsApart*cell-c.beside, least.W), H: max(gridsApart*cell-c.above-c.below, least.H)}
	return pack.Alike(t.Pattern, figure, gap)
}

// Fit returns a table with the largest cell, up to a limit, that fits a room.
func (s PuzzleSizer) Fit(room pack.Size, table pack.Pattern, largest float64) PuzzleTable {
	const besideWorth = 0.97 // a caption beside its grid looks better, and may cost it a little
	best := s.fit(room, table, largest, false)
	// Large captions may have shrunk the grid until it gets small ones, with which it could have been larger.
	if _, grid := s.size(best.Cell); !large(grid.W) && best.Cell < largest {
		limit := min(largest, (largeGrid-3*mm)/float64(s.grid.frame.Cols))
		if small := s.fit(room, table, limit, false); small.Cell > best.Cell {
			best = small
		}
	}
	if s.grid.theme.Look.Caption == theme.Numeral {
		if beside := s.fit(room, table, largest, true); beside.Cell >= besideWorth*best.Cell {
			return beside
		}
	}
	return best
}

// fit shrinks the cell until the grids fit with the captions that such a cell gets.
func (s PuzzleSizer) fit(room pack.Size, table pack.Pattern, largest float64, beside bool) PuzzleTable {
	t := PuzzleTable{Pattern: table, sizer: s, beside: beside}
	for t.Cell = pack.LargestCell(room, largest, t.layout); t.Cell > mm; t.Cell = pack.LargestCell(room, t.Cell, t.layout) {
		captions, within := s.captionRoom(t.Cell, beside)
		if !within {
			break
		}
		t.captions = captions
		if t.layout(t.Cell).Fits(room) {
			return t
		}
	}
	return PuzzleTable{sizer: s}
}

// Arrange returns the best way to set n puzzles in a room: the largest cell, and then the fewest empty places.
// Where the cell has stopped growing, the table whose shape is most like the room's wins.
func (s PuzzleSizer) Arrange(room pack.Size, n int, largest float64) PuzzleTable {
	const emptyCost, shapeCost = 1e-2, 1e-4 // in points of cell
	frame := s.grid.frame
	best := pack.Best(frame.times(n), func(table pack.Pattern) float64 {
		cols, rows := float64(table.Across()*frame.Cols), float64(table.Down()*frame.Rows)
		if cols*3*mm > room.W { // hopeless, and captions are slow to measure
			return 0
		}
		shape := cols / rows / (room.W / room.H)
		return s.Fit(room, table, largest).Cell - emptyCost*float64(table.Places()-n) - shapeCost*max(shape, 1/shape)
	})
	return s.Fit(room, best, largest)
}

// Most returns how many puzzles, up to a limit, fit in a room with cells of at least a size.
func (s PuzzleSizer) Most(room pack.Size, least float64, limit int) int {
	return pack.Most(limit, func(table pack.Pattern) bool { return s.Fit(room, table, least).Cell >= least })
}

// CutTo returns the table with as many of its rows as fit in a room, which may be none.
func (t PuzzleTable) CutTo(room pack.Size) PuzzleTable {
	for t.Down() > 0 && !t.layout(t.Cell).Fits(room) {
		t.Lines = t.Lines[1:]
	}
	return t
}

// Fill draws n puzzles in reading order in a room. Their places do not depend on n.
func (t PuzzleTable) Fill(room pack.Size, n int, puzzle func(i int) (PuzzleCaption, engine.Puzzle)) flow.Block {
	const above = 0.38 // of the spare height: the eye puts the middle of a page higher than it is
	return flow.Placed(t.layout(t.Cell), room, above, n, func(i int) flow.Block { return t.draw(puzzle(i)) })
}

// draw sets one puzzle. A grid that is smaller than was planned for gets larger cells, and stands in the middle.
func (t PuzzleTable) draw(c PuzzleCaption, p engine.Puzzle) flow.Block {
	g, givens := t.sizer.grid, p.Givens
	cell := min(mostGrowth*t.Cell, t.Cell*float64(g.frame.Cols)/float64(givens.Width()), t.Cell*float64(g.frame.Rows)/float64(givens.Height()))
	if cell > t.Cell {
		cell *= 0.99 // its frame is a little heavier
	}
	whole, size := t.sizer.size(t.Cell)
	set := g.theme.Captions.setCaption(c, t.beside, size.W, size.H)
	// Narrower page numbers than were planned for may allow a fuller wording, which then takes another line.
	if set.below.H > t.captions.below+flow.Slack {
		c.terse = true
		set = g.theme.Captions.setCaption(c, t.beside, size.W, size.H)
	}
	above := set.above.Moved(g.left, 0).In(0, t.captions.above, flow.Start, flow.End)
	below := set.below.Moved(g.left, 0).In(0, t.captions.below, flow.Start, flow.Start)
	beside := set.beside.Moved(0, g.top).In(t.captions.beside, 0, flow.Start, flow.Start)
	grid := g.theme.Grids.Framed(g.frame, page.WithGivens(givens, givens).WithMarks(p.Marks.Cells()), cell).
		In(whole.W, whole.H, flow.Middle, flow.Start)
	return flow.Row(0, flow.Start, beside, flow.Stack(flow.Start, above, grid, below))
}
