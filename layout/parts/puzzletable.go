package parts

import (
	"fmt"
	"math"
	"slices"

	"binarybook/engine"
	"binarybook/layout/flow"
	"binarybook/layout/pack"
	"binarybook/layout/page"
	"binarybook/layout/theme"
)

// PuzzleSizer sizes the puzzles of one section of a book: all of one kind, or of one kind for each place on a page.
// Unlike a Sizer's, their captions and gaps grow with the grid.
type PuzzleSizer []PuzzleKind

// PuzzleKind is grids up to a size, and the captions of theirs that take the most room.
type PuzzleKind struct {
	grid   *Sizer
	widest []PuzzleCaption
}

// PuzzleKind plans for grids up to the frame's size, with captions no larger than the given ones.
func (t *Theme) PuzzleKind(f Frame, widest ...PuzzleCaption) PuzzleKind {
	return PuzzleKind{t.Sizer(f), widest}
}

// String gives all that tells it from another kind in the same theme.
func (s PuzzleKind) String() string { return fmt.Sprint(s.grid.frame, s.widest) }

// PuzzleTable is a page's puzzles in rows or columns. If they do not fit, it has no rows and its Cell is 0.
type PuzzleTable struct {
	pack.Pattern
	Cell     float64
	sizer    PuzzleSizer
	beside   bool          // the captions stand at the left of their grids
	captions []captionRoom // for each kind
}

type captionRoom struct{ above, beside, below float64 }

// size returns the size of a grid with its frames, labels and counts, and with its frames alone.
func (s PuzzleKind) size(cell float64) (whole, grid pack.Size) {
	g := s.grid
	w, h := g.extent(g.frame, cell)
	grid = pack.Size{W: w + 2*g.theme.Grids.outerFrame(), H: h + 2*g.theme.Grids.outerFrame()}
	return pack.Size{W: g.left + grid.W + g.right, H: g.top + grid.H + g.bottom}, grid
}

// captionRoom measures the captions that a cell gets, and reports whether they keep within the sides of its grid.
func (s PuzzleKind) captionRoom(cell float64, beside bool) (room captionRoom, within bool) {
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
	if t.sizer.look().Compact {
		gridsApart, least = 1, pack.Size{W: 6 * mm, H: 4 * mm}
	}
	l := pack.Layout{Pattern: t.Pattern, Figures: make([]pack.Size, t.Places()), Gap: least}
	for i, kind := range t.sizer {
		whole, _ := kind.size(cell)
		c := t.captions[i]
		for place := i; place < len(l.Figures); place += len(t.sizer) {
			l.Figures[place] = pack.Size{W: c.beside + whole.W, H: c.above + whole.H + c.below}
		}
		l.Gap = pack.Size{W: max(l.Gap.W, gridsApart*cell-c.beside), H: max(l.Gap.H, gridsApart*cell-c.above-c.below)}
	}
	return l
}

func (s PuzzleSizer) look() *theme.Look { return s[0].grid.theme.Look }

// Fit returns a table with the largest cell, up to a limit, that fits a room.
func (s PuzzleSizer) Fit(room pack.Size, table pack.Pattern, largest float64) PuzzleTable {
	const besideWorth = 0.97 // a caption beside its grid looks better, and may cost it a little
	best := s.fit(room, table, largest, false)
	// Large captions may have shrunk the grid until it gets small ones, with which it could have been larger.
	for _, kind := range s {
		if _, grid := kind.size(best.Cell); !large(grid.W) && best.Cell < largest {
			limit := min(largest, (largeGrid-3*mm)/float64(kind.grid.frame.Cols))
			if small := s.fit(room, table, limit, false); small.Cell > best.Cell {
				best = small
			}
		}
	}
	if s.look().Caption == theme.Numeral {
		if beside := s.fit(room, table, largest, true); beside.Cell >= besideWorth*best.Cell {
			return beside
		}
	}
	return best
}

// fit shrinks the cell until the grids fit with the captions that such a cell gets.
func (s PuzzleSizer) fit(room pack.Size, table pack.Pattern, largest float64, beside bool) PuzzleTable {
	t := PuzzleTable{Pattern: table, sizer: s, beside: beside, captions: make([]captionRoom, len(s))}
	for t.Cell = pack.LargestCell(room, largest, t.layout); t.Cell > mm; t.Cell = pack.LargestCell(room, t.Cell, t.layout) {
		for i, kind := range s {
			captions, within := kind.captionRoom(t.Cell, beside)
			if !within {
				return PuzzleTable{sizer: s}
			}
			t.captions[i] = captions
		}
		if t.layout(t.Cell).Fits(room) {
			return t
		}
	}
	return PuzzleTable{sizer: s}
}

// Arrange returns the best way to set n puzzles in a room: the largest cell, and then the fewest empty places.
// Where the cell has stopped growing, the table whose shape is most like the room's wins.
func (s PuzzleSizer) Arrange(room pack.Size, n int, largest float64) PuzzleTable {
	const emptyCost, alignCost = 1e-2, 1e-3 // in points of cell
	shapeCost := 1e-4
	if len(s) > 1 { // a mix cannot fill what it leaves of the page with more puzzles
		shapeCost = 2
	}
	grids := make([]pack.Size, n)
	for i := range grids {
		grids[i] = s[i%len(s)].grid.frame.cells()
	}
	best := pack.Best(grids, func(pattern pack.Pattern) float64 {
		cells := pack.Layout{Pattern: pattern, Figures: slices.Concat(grids, grids)}.Size() // a table may have empty places
		if cells.W*3*mm > room.W {                                                          // hopeless, and captions are slow to measure
			return math.Inf(-1)
		}
		shape := cells.W / cells.H / (room.W / room.H)
		table := s.Fit(room, pattern, largest)
		worth := table.Cell - emptyCost*float64(pattern.Places()-n) - shapeCost*max(shape, 1/shape)
		if table.Cell == 0 {
			return math.Inf(-1)
		} else if len(s) > 1 && pattern.InColumns != table.beside { // captions at the side line up in a column, and rows are centred
			return worth - alignCost
		}
		return worth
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
	return flow.Placed(t.layout(t.Cell), room, above, n, func(i int) flow.Block {
		caption, p := puzzle(i)
		return t.draw(i%len(t.sizer), caption, p)
	})
}

// draw sets one puzzle. A grid that is smaller than was planned for gets larger cells, and stands in the middle.
func (t PuzzleTable) draw(kind int, c PuzzleCaption, p engine.Puzzle) flow.Block {
	g, room, givens := t.sizer[kind].grid, t.captions[kind], p.Givens
	cell := min(mostGrowth*t.Cell, t.Cell*float64(g.frame.Cols)/float64(givens.Width()), t.Cell*float64(g.frame.Rows)/float64(givens.Height()))
	if cell > t.Cell {
		cell *= 0.99 // its frame is a little heavier
	}
	whole, size := t.sizer[kind].size(t.Cell)
	set := g.theme.Captions.setCaption(c, t.beside, size.W, size.H)
	// Narrower page numbers than were planned for may allow a fuller wording, which then takes another line.
	if set.below.H > room.below+flow.Slack {
		c.terse = true
		set = g.theme.Captions.setCaption(c, t.beside, size.W, size.H)
	}
	above := set.above.As(page.Heading2).Moved(g.left, 0).In(0, room.above, flow.Start, flow.End)
	below := set.below.Moved(g.left, 0).In(0, room.below, flow.Start, flow.Start)
	beside := set.beside.Moved(0, g.top).In(room.beside, 0, flow.Start, flow.Start)
	grid := g.theme.Grids.Framed(g.frame, page.WithGivens(givens, givens).WithMarks(p.Marks.Cells()), cell).
		Called(g.theme.Captions.GridName(c.Number, c.Level)).In(whole.W, whole.H, flow.Middle, flow.Start)
	return flow.Row(0, flow.Start, beside, flow.Stack(flow.Start, above, grid, below))
}
