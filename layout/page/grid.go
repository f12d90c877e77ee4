package page

import (
	"binarybook/engine"
	"binarybook/fonts"
)

// The sizes of pieces, as shares of a cell.
const (
	DiscDiameter = 0.60
	HoleDiameter = DiscDiameter - 2*0.09
)

// Grid is a ruled grid with its pieces. It is one item so that a writer can emit it compactly.
// X and Y are the outer corner of its frame.
type Grid struct {
	Cells
	X, Y, Cell        float64
	Shade             Ink     // White for none
	Rule, Frame       float64 // 0 for none
	RuleInk, FrameInk Ink
	Stamps            []Stamp   // if any, they draw the pieces, on top of the rules
	Letters           [2]string // what to print for 0 and 1; empty for rings and discs
	LetterSize        float64
}

// Bounds includes the frame.
func (g Grid) Bounds() Box {
	return Box{g.X, g.Y, float64(g.Cols)*g.Cell + g.Frame, float64(g.Rows)*g.Cell + g.Frame}
}

// CellBox returns a cell's place, to the middle of the rules round it.
func (g Grid) CellBox(col, row int) Box {
	return Box{g.X + g.Frame/2 + float64(col)*g.Cell, g.Y + g.Frame/2 + float64(row)*g.Cell, g.Cell, g.Cell}
}

// Lettering returns the letters of a grid that has them, one list for each symbol and style.
func (g Grid) Lettering(family *fonts.Family) (lists [4][]Text) {
	for symbol, letter := range g.Letters {
		if letter == "" {
			continue
		}
		for col, row := range g.Where(Holds(engine.Zero + engine.Symbol(symbol))) {
			style := fonts.Regular
			if g.At(col, row).Marked {
				style = fonts.Bold
			}
			list := &lists[2*symbol+int(style)]
			setting := fonts.Setting{Style: style, Size: g.LetterSize}
			var width float64
			if len(*list) == 0 {
				width = family.Measure(letter, setting)
			} else {
				width = (*list)[0].Width
			}
			cell := g.CellBox(col, row)
			*list = append(*list, Text{
				X: cell.X + (g.Cell-width)/2, Y: cell.Y + (g.Cell+CapHeight*g.LetterSize)/2,
				Width: width, Setting: setting, Text: letter,
			})
		}
	}
	return lists
}

// Parts returns the grid as simpler items.
func (g Grid) Parts(family *fonts.Family) (parts []Item) {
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
	for _, list := range g.Lettering(family) {
		for _, letter := range list {
			parts = append(parts, letter)
		}
	}
	if g.Letters[0] != "" || g.Stamps != nil {
		return parts
	}
	dots := func(where func(Cell) bool, diameter float64, ink Ink) {
		for col, row := range g.Where(where) {
			cell := g.CellBox(col, row)
			parts = append(parts, Dot{cell.X + g.Cell/2, cell.Y + g.Cell/2, diameter * g.Cell / 2, ink})
		}
	}
	dots(IsFilled, DiscDiameter, Ink{})
	dots(Holds(engine.Zero), HoleDiameter, White)
	return parts
}
