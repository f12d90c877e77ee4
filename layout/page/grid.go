package page

// Grid is a ruled grid with its pieces. It is one item so that a writer can emit it compactly.
// X and Y are the outer corner of its frame.
type Grid struct {
	Cells
	X, Y, Cell        float64
	Shade             Ink     // White for none
	Rule, Frame       float64 // 0 for none
	RuleInk, FrameInk Ink
	Stamps            []Stamp // the pieces, on top of the rules
	Tag               *Tag
}

// Bounds includes the frame.
func (g Grid) Bounds() Box {
	return Box{g.X, g.Y, float64(g.Cols)*g.Cell + g.Frame, float64(g.Rows)*g.Cell + g.Frame}
}

// CellBox returns a cell's place, to the middle of the rules round it.
func (g Grid) CellBox(col, row int) Box {
	return Box{g.X + g.Frame/2 + float64(col)*g.Cell, g.Y + g.Frame/2 + float64(row)*g.Cell, g.Cell, g.Cell}
}

// Parts returns the grid as simpler items.
func (g Grid) Parts() (parts []Item) {
	if g.Shade != White {
		for col, row := range g.Where(IsMarked) {
			parts = append(parts, Rect{Box: g.CellBox(col, row), Ink: g.Shade})
		}
	}
	inside := g.Bounds().Inset(g.Frame / 2)
	for col := 1; g.Rule > 0 && col < g.Cols; col++ {
		parts = append(parts, Rect{Box: Box{g.CellBox(col, 0).X - g.Rule/2, inside.Y, g.Rule, inside.H}, Ink: g.RuleInk})
	}
	for row := 1; g.Rule > 0 && row < g.Rows; row++ {
		parts = append(parts, Rect{Box: Box{inside.X, g.CellBox(0, row).Y - g.Rule/2, inside.W, g.Rule}, Ink: g.RuleInk})
	}
	if g.Frame > 0 {
		parts = append(parts, Rect{Box: g.Bounds(), Stroke: g.Frame, Ink: g.FrameInk})
	}
	for _, stamp := range g.Stamps {
		for col, row := range g.Where(stamp.On.Has) {
			parts = append(parts, stamp.In(g.CellBox(col, row)))
		}
	}
	return parts
}
