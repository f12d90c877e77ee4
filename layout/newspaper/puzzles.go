package newspaper

import (
	"math"
	"slices"

	"binarybook/engine"
	"binarybook/layout/flow"
	"binarybook/layout/pack"
	"binarybook/layout/page"
	"binarybook/layout/parts"
)

// This file packs a day's puzzles into their box, each with its heading and any prize's box.

// packing is a day's puzzles with their cells.
type packing struct {
	pack.Layout
	cells []float64
}

// packer sizes puzzles for one size of text.
type packer struct {
	*Plan
	pen     flow.Pen
	largest float64               // cell
	prizes  map[int]float64       // the heights of a prize's box, by its width in ems
	pages   map[pack.Size]packing // by room; a packer serves only one page
}

func (p *Plan) packerFor(textSize, largest float64) packer {
	return packer{p, p.pen(textSize), largest, map[int]float64{}, map[pack.Size]packing{}}
}

func (k packer) frameOf(part Part) parts.Frame {
	return k.theme.Grids.PuzzleFrame(part.Puzzle.Givens.Width(), part.Puzzle.Givens.Height())
}

// gridSize includes the grid's labels and counts.
func (k packer) gridSize(part Part) func(cell float64) pack.Size {
	frame := k.frameOf(part)
	left, top, right, bottom := k.theme.Grids.Surround(frame)
	return func(cell float64) pack.Size {
		weight := k.theme.Grids.FrameWeight(cell)
		return pack.Size{W: left + right + weight + cell*float64(frame.Cols), H: top + bottom + weight + cell*float64(frame.Rows)}
	}
}

func (k packer) prizeHeight(width float64) float64 {
	ems := int(width/k.pen.Size + slack)
	height, known := k.prizes[ems]
	if !known {
		height = k.prizeBox(Day{Date: k.longestDate, Number: k.theme.Widest(mostNumber)}, k.pen, float64(ems)*k.pen.Size).H
		k.prizes[ems] = height
	}
	return height
}

// layouts returns what a day's puzzles take in a pattern, with a cell for each.
func (k packer) layouts(d Day) func(pack.Pattern, func(part int) float64) pack.Layout {
	const apart = 1.5 // ems
	grids, figures, above := make([]func(float64) pack.Size, len(d.Parts)), make([]pack.Size, 2*len(d.Parts)), 0.0
	for i, part := range d.Parts {
		grids[i] = k.gridSize(part)
	}
	if d.isPage() {
		above = k.partPen(k.pen).LineHeight() + overGrid
	}
	return func(pattern pack.Pattern, cellOf func(int) float64) pack.Layout {
		l := pack.Layout{Pattern: pattern, Figures: figures[:pattern.Places()], Gap: pack.Size{W: apart * k.pen.Size, H: k.pen.Size}}
		for place := range l.Figures {
			i := min(place, len(d.Parts)-1) // a table's empty places are as large as its last
			size := grids[i](cellOf(i))
			size.H += above
			if d.Parts[i].Prize {
				size.H += k.prizeHeight(size.W)
			}
			l.Figures[place], l.Gap.W = size, max(l.Gap.W, 0.75*cellOf(i))
		}
		return l
	}
}

// pack gives all of a day's puzzles the largest cell that a room allows. Of patterns that do equally well, it takes the lowest.
func (k packer) pack(d Day, room pack.Size) packing {
	const lowWorth = 1e-6
	if known, ok := k.pages[room]; ok && d.isPage() {
		return known
	}
	layout, grids := k.layouts(d), make([]pack.Size, len(d.Parts))
	for i, part := range d.Parts { // a prize's box makes its figure unlike the others
		grids[i] = pack.Size{W: float64(k.frameOf(part).Cols), H: float64(k.frameOf(part).Rows)}
		if part.Prize {
			grids[i].H++
		}
	}
	cell, limit := 0.0, min(k.largest, room.W/grids[0].W)
	best := pack.Best(grids, func(pattern pack.Pattern) float64 {
		at := func(cell float64) pack.Layout { return layout(pattern, func(int) float64 { return cell }) }
		if !at(cell).Fits(room) {
			return -1
		}
		cell = max(cell, pack.LargestCell(room, limit, at))
		return cell - lowWorth*at(cell).Size().H
	})
	k.pages[room] = packing{layout(best, func(int) float64 { return cell }), slices.Repeat([]float64{cell}, len(d.Parts))}
	return k.pages[room]
}

// grown lets each row or column of a packing have larger cells, as far as the room allows, so that their edges meet.
func (k packer) grown(d Day, p packing, room pack.Size) packing {
	const mostGrowth = 1.5
	layout, first, limit := k.layouts(d), 0, min(k.largest, mostGrowth*p.cells[0])
	for _, count := range p.Lines {
		line := p.cells[min(first, len(p.cells)):min(first+count, len(p.cells))]
		at := func(cell float64) pack.Layout {
			for i := range line {
				line[i] = cell
			}
			return layout(p.Pattern, func(part int) float64 { return p.cells[part] })
		}
		if len(line) > 0 {
			least := line[0]
			p.Layout = at(max(least, pack.LargestCell(room, limit, at)))
		}
		first += count
	}
	return p
}

func (f *form) packed(d Day) packing {
	k, room := f.packerFor(f.labelSize, f.mostCell), pack.Size{W: f.grid.W, H: f.grid.H + slack}
	return k.grown(d, k.pack(d, room), room)
}

// puzzles draws a day's grids in their box.
func (f *form) puzzles(d Day, down flow.Align) flow.Block {
	p, pen := f.packed(d), f.pen(f.labelSize)
	return flow.Placed(p.Layout, pack.Size{W: f.grid.W, H: f.grid.H}, float64(down), len(d.Parts), func(i int) flow.Block {
		part := d.Parts[i]
		figure := []flow.Block{f.puzzleGrid(part.Puzzle, p.cells[i])}
		width := figure[0].W
		if d.isPage() {
			figure = slices.Insert(figure, 0, f.partHeading(d, i, pen, width), flow.Space(0, overGrid))
		}
		if part.Prize {
			figure = append(figure, f.prizeBox(d, pen, width))
		}
		return flow.Stack(flow.Start, figure...)
	})
}

// overGrid parts a grid from its heading or caption.
const overGrid = 1.5

func (p *Plan) puzzleGrid(puzzle engine.Puzzle, cell float64) flow.Block {
	g := puzzle.Givens
	return p.theme.Grids.Grid(p.theme.Grids.PuzzleFrame(g.Width(), g.Height()), g, g, cell, puzzle.Marks.Cells()...)
}

func (p *Plan) partPen(text flow.Pen) flow.Pen {
	pen := p.theme.Heading().At(1.25 * text.Size)
	pen.Leading = 1.2
	return pen
}

// partHeading sets a part's letter and title over its grid, and its level as far as there is room.
func (p *Plan) partHeading(d Day, index int, text flow.Pen, width float64) flow.Block {
	pen, title := p.partPen(text), p.partTitle(d, index)
	letter, gap := pen.Inked(p.theme.Palette.Strong).Label(Letter(index)), pen.Size/2
	level, pips := p.grade(d, d.Parts[index].Puzzle.Level, text)
	grade, room := flow.Row(gap, flow.Start, level, pips), width-letter.W-2*gap
	if part := d.Parts[index]; part.title == "" && !part.Prize || pen.Width(title)+gap+grade.W > room {
		grade = pips
	}
	fitted := pen.Shrunk(title, room-grade.W, pen.LineHeight(), text.Size)
	if fitted.Width(title) > room-grade.W {
		grade = nothing
	}
	name := flow.Row(gap, flow.Start, letter, fitted.OnBaselineOf(pen, fitted.Clipped(title, max(0, room-grade.W))))
	return flow.Apart(width, flow.Start, name, text.OnBaselineOf(pen, grade))
}

// prizeBox says what to do for the prize, with a place for the total. It includes the space above it.
func (p *Plan) prizeBox(d Day, pen flow.Pen, width float64) flow.Block {
	const weight, totalEms, leastEms = 1, 4.2, 6
	pad, planned := 0.6*pen.Size, math.Floor(width/pen.Size+slack)*pen.Size // as prizeHeight has it
	total := pack.Size{W: totalEms * pen.Size, H: 2.4 * pen.Size}
	if planned < 4*total.W {
		total.W = 0
	}
	measure := max(leastEms*pen.Size, planned-2*pad-total.W-min(total.W, pad))
	text := flow.Packed(flow.Start, pen.Bold().Text(p.filled(p.theme.Words.Say("prize-task"), d), measure),
		pen.Text(p.filled(p.theme.Words.Say("prize"), d), measure))
	height := max(text.H, total.H) + 2*pad
	return flow.Block{W: width, H: height + pad, Draw: func(on *page.Page, x, y float64) {
		box, radius := page.Box{X: x, Y: y + pad, W: width, H: height}, min(p.theme.Look.Panels, pad)
		on.Add(page.Rect{Box: box, Stroke: weight, Radius: radius, Ink: p.theme.Palette.Strong})
		text.In(0, height, flow.Start, flow.Middle).Draw(on, x+pad, box.Y)
		if total.W > 0 {
			place := page.Box{X: box.Right() - pad - total.W, Y: box.Y + (height-total.H)/2, W: total.W, H: total.H}
			on.Add(page.Rect{Box: place, Stroke: p.theme.LeastLine, Radius: radius / 2})
		}
	}}
}
