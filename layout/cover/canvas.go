package cover

import (
	"slices"
	"strconv"
	"strings"

	"binarybook/engine"
	"binarybook/fonts"
	"binarybook/internal/problem"
	"binarybook/layout/flow"
	"binarybook/layout/model"
	"binarybook/layout/page"
	"binarybook/layout/parts"
	"binarybook/layout/teach"
	"binarybook/layout/theme"
	"binarybook/layout/words"
)

const (
	inch      = page.Inch
	leastType = 7    // that any printer takes
	sizeStep  = 0.25 // from one size of type that is tried to the next
	leastHero = 25   // units; a smaller picture is lost on a shop's page
)

// canvas is the front or the back while it is being drawn, in the places of the whole sheet.
// What is drawn on the front may run off the sheet, but never towards the spine.
type canvas struct {
	*Wrap
	page.Page
	trim, safe page.Box
	bleed      page.Box // the back's includes the spine
	unit       float64  // a hundredth of the width of an upright cover
	wide       bool     // the text stands beside the picture
	alone      bool     // the other side is not drawn
	art        teach.Gallery
	faults     problem.List
	blurbFault *problem.Problem // at the size that was tried last
}

func (w *Wrap) canvas(front bool, art teach.Gallery) *canvas {
	const upright, wideFrom = 0.72, 1.15 // a cover's width over its height
	const margin = 7.5                   // units
	const plainMargin, pastHinge = 0.55 * inch, 0.1 * inch
	j := w.Jacket
	c := &canvas{Wrap: w, Page: page.Page{Fonts: w.theme.Fonts}, trim: j.Back, bleed: page.Box{W: j.Front.X, H: j.H}, art: art}
	if front {
		c.trim, c.bleed = j.Front, page.Box{X: j.Front.X, W: j.W - j.Front.X, H: j.H}
	}
	c.unit, c.wide = min(c.trim.W, c.trim.H*upright)/100, c.trim.W > wideFrom*c.trim.H
	edge := max(j.Edge, margin*c.unit)
	if w.design.name == "plain" {
		edge = max(j.Edge, plainMargin)
	}
	hinge := max(0, j.Hinge+pastHinge-edge)
	c.safe = c.trim.Inset(edge)
	c.safe.W -= hinge
	if front {
		c.safe.X += hinge
	}
	return c
}

// trimmed draws one side as a page of its own.
func (c *canvas) trimmed(draw func(*canvas)) page.Page {
	c.alone = true
	draw(c)
	moved := page.Group{X: -c.trim.X, Y: -c.trim.Y, Items: c.Items}
	return page.Page{W: c.trim.W, H: c.trim.H, Fonts: c.Fonts, Items: []page.Item{moved}}
}

func (c *canvas) fill(box page.Box, ink page.Ink) {
	if box.Right() > c.Jacket.W-0.01 { // or a viewer shows what lies beneath in the last part of a pixel
		box.W += 2
	}
	c.Add(page.Rect{Box: box, Ink: ink})
}

// foot is how low text may stand. In a stripe that is lower than elsewhere.
func (c *canvas) foot() float64 {
	if c.design.band == 0 {
		return c.safe.Bottom()
	}
	return min(c.safe.Bottom()+2.5*c.unit, c.trim.Bottom()-c.Jacket.Edge)
}

// bandTop is where the design's stripe starts, or the foot of the safe area if it has none.
func (c *canvas) bandTop() float64 { return c.foot() - c.design.band*c.unit }

func (c *canvas) drawBand() {
	if top := c.bandTop(); c.design.band > 0 {
		c.fill(page.Box{X: c.bleed.X, Y: top, W: c.bleed.W, H: c.bleed.Bottom() - top}, c.inks.fill)
	}
}

// pen has a size in units.
func (c *canvas) pen(style fonts.Style, size float64, ink page.Ink) flow.Pen {
	setting := fonts.Setting{Style: style, Size: max(leastType, size*c.unit)}
	return flow.Pen{Fonts: c.Fonts, Setting: setting, Leading: 1.14, Ink: ink}
}

// fitted sets text as large as a pen allows in w by h. No text takes no room.
func fitted(pen flow.Pen, text string, w, h float64) flow.Block {
	if text == "" {
		return flow.Space(0, 0)
	}
	return pen.Shrunk(text, w, h, leastType).Balanced(text, w)
}

// inLines is fitted, in the height of so many of the pen's lines.
func inLines(pen flow.Pen, text string, w, lines float64) flow.Block {
	return fitted(pen, text, w, lines*pen.LineHeight())
}

// listed sets some facts on one line or, if that would make them small, on two.
func listed(pen flow.Pen, w float64, facts ...string) flow.Block {
	const leastScale = 0.9
	facts = slices.DeleteFunc(facts, func(fact string) bool { return fact == "" })
	if last := len(facts) - 1; last > 0 && pen.Width(words.Facts(facts...))*leastScale > w {
		return inLines(pen, words.Facts(facts[:last]...)+"\n"+facts[last], w, 2)
	}
	return inLines(pen, words.Facts(facts...), w, 1)
}

// tight is fitted for large type, whose lines stand a share of their usual distance apart.
func tight(pen flow.Pen, text string, w, h, share float64) flow.Block {
	const short, mostGrowth = 0.7, 1.5 // a title that fills less of the width grows
	if width := pen.Width(text); width > 0 && width < short*w {
		pen.Size *= min(mostGrowth, short*w/width)
	}
	pen = pen.Shrunk(text, w, h/share, leastType)
	lines := pen.Lines(text, pen.BalancedWidth(text, w))
	for i := range lines {
		lines[i] = lines[i].Aligned(w, pen.Align).SpaceBefore((share - 1) * pen.LineHeight())
	}
	return flow.Stack(flow.Start, lines...).As(page.Heading1)
}

func (c *canvas) failFront() {
	c.faults.Add(problem.Fault("front-cover-overfull").For("title"))
}

// sample draws a real puzzle on a white plate of a side, with the new pieces of its first rows written in.
func (c *canvas) sample(cells, solvedRows int, side float64) flow.Block {
	puzzle, _ := c.art.Puzzle("cover "+strconv.FormatBool(c.trim == c.Jacket.Front), cells, c.Syllabus.AllSigns())
	cells = puzzle.Givens.Width()
	shown := page.WithGivens(puzzle.Givens, puzzle.Givens)
	for i := range solvedRows*cells - cells/2 { // the last row is only half done
		if cell := shown.At(i%cells, i/cells); !cell.Marked {
			cell.Symbol, cell.Fresh = puzzle.Solution.At(engine.Cell{Row: i / cells, Col: i % cells}), true
		}
	}
	radius := 0.0
	if c.theme.Look.Grid == theme.Tiled {
		radius = side * 0.06
	}
	frames := c.theme.Grids.Framed(parts.Frame{}, shown, side/float64(cells)).W - side
	grid := c.theme.Grids.Framed(parts.Frame{}, shown, (side-radius*1.2-frames)/float64(cells))
	if c.trim == c.Jacket.Front { // there it is an ornament
		grid = grid.As(page.Artifact)
	}
	return flow.Plate(side, side, radius, page.White).Holding(grid)
}

// hero is the front's picture in a square: the user's, or else a sample.
func (c *canvas) hero(side float64) flow.Block {
	if c.Picture == nil {
		return c.sample(6, 0, side)
	}
	return c.pictureIn(side, side).In(side, side, flow.Middle, flow.Middle)
}

// pictureIn is all of the user's picture, as large as it can be in w by h.
func (c *canvas) pictureIn(w, h float64) flow.Block {
	art := parts.Picture(model.Drawing(c.Picture), w, h)
	c.faults.Add(model.CheckSharp("cover.picture", c.Picture, art.W))
	return art.Called(model.WordsFor(c.Picture, c.theme.Words.Say("heard-picture")))
}

// tilted turns a block clockwise about its middle.
func tilted(b flow.Block, degrees float64) flow.Block {
	return flow.Block{W: b.W, H: b.H, Draw: func(p *page.Page, x, y float64) {
		flat := b.Moved(-b.W/2, -b.H/2).Page(nil)
		p.Add(page.Group{X: x + b.W/2, Y: y + b.H/2, Tilt: degrees, Items: flat.Items})
	}}
}

// badge sets its words in a disc, with a closing number large. Without words it is empty.
func (c *canvas) badge(text string, side float64, ground, ink page.Ink) flow.Block {
	if text == "" {
		return flow.Space(0, 0)
	}
	pen := c.pen(fonts.Heading, 1, ink).Centered()
	inside := tight(pen.At(side*0.26), text, side*0.74, side*0.6, 0.92)
	if at := strings.LastIndexByte(text, ' '); at > 0 && strings.Trim(text[at+1:], "0123456789IVXL-–+") == "" {
		label, number := words.Capitals(text[:at]), text[at+1:]
		inside = flow.Packed(flow.Middle, fitted(pen.At(side*0.17), label, side*0.7, side*0.3),
			fitted(pen.At(side*0.5), number, side*0.7, side*0.57).SpaceBefore(-side*0.07))
		inside = inside.Moved(0, side*0.05)
	}
	const fullest = 0.85 // of the disc's height
	if inside.H > side*fullest {
		c.faults.Add(problem.Fault("badge-overfull", "text", text).For("cover.badge"))
	}
	return flow.Disc(side, ground).Holding(inside)
}
