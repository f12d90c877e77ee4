// Package flow sets text in lines, joins blocks, and pours them into columns and pages.
package flow

import (
	"slices"

	"binarybook/fonts"
	"binarybook/layout/pack"
	"binarybook/layout/page"
)

// Block is a measured rectangle that can draw itself. Drawing waits until the page is wanted,
// so a block can be planned before its puzzle exists.
type Block struct {
	W, H   float64
	Before float64 // space above it, except at the top of a column
	Give   float64 // how much that space may grow, to fill a page
	Keep   bool    // stays in one column with the next block
	AtTop  *Block  // takes its place at the top of a column, as a row does with its table's header
	Draw   func(p *page.Page, x, y float64)
}

// Align is a place in spare room: 0 for the left or top, 1 for the right or bottom.
type Align float64

// The usual places.
const (
	Start  Align = 0
	Middle Align = 0.5
	End    Align = 1
)

// Space returns an empty block.
func Space(w, h float64) Block {
	return Block{W: w, H: h, Draw: func(*page.Page, float64, float64) {}}
}

// Rule returns a filled block.
func Rule(w, h float64, ink page.Ink) Block { return Plate(w, h, 0, ink) }

// Plate is Rule with rounded corners.
func Plate(w, h, radius float64, ink page.Ink) Block {
	return Block{W: w, H: h, Draw: func(p *page.Page, x, y float64) {
		p.Add(page.Rect{Box: page.Box{X: x, Y: y, W: w, H: h}, Radius: radius, Ink: ink})
	}}
}

// Disc returns a filled circle.
func Disc(side float64, ink page.Ink) Block { return Plate(side, side, side/2, ink) }

// SpaceBefore returns the block with space above it.
func (b Block) SpaceBefore(space float64) Block {
	b.Before = space
	return b
}

// Kept returns the block, tied to the next one.
func (b Block) Kept() Block {
	b.Keep = true
	return b
}

// In returns the block placed in a room of at least w by h.
func (b Block) In(w, h float64, across, down Align) Block {
	room := b
	room.W, room.H = max(w, b.W), max(h, b.H)
	room.Draw = func(p *page.Page, x, y float64) {
		b.Draw(p, x+(room.W-b.W)*float64(across), y+(room.H-b.H)*float64(down))
	}
	if b.AtTop != nil {
		room.AtTop = new(b.AtTop.In(w, h, across, down))
	}
	return room
}

// Moved returns the block drawn further right and down. It takes the same room.
func (b Block) Moved(dx, dy float64) Block {
	draw := b.Draw
	b.Draw = func(p *page.Page, x, y float64) { draw(p, x+dx, y+dy) }
	return b
}

// Under returns the block with another drawn over it.
func (b Block) Under(top Block) Block {
	both := b
	both.Draw = func(p *page.Page, x, y float64) {
		b.Draw(p, x, y)
		top.Draw(p, x, y)
	}
	return both
}

// Holding returns the block with another drawn over its middle.
func (b Block) Holding(top Block) Block { return b.Under(top.In(b.W, b.H, Middle, Middle)) }

// DrawInMiddle draws the block in the middle of a box.
func (b Block) DrawInMiddle(p *page.Page, box page.Box) {
	b.In(box.W, box.H, Middle, Middle).Draw(p, box.X, box.Y)
}

// Page returns a page that is exactly the block.
func (b Block) Page(family *fonts.Family) page.Page {
	sheet := page.Page{W: b.W, H: b.H, Fonts: family}
	b.Draw(&sheet, 0, 0)
	return sheet
}

// Aligned returns the block at a place in a width.
func (b Block) Aligned(w float64, across Align) Block { return b.In(w, 0, across, Start) }

// Centered returns the block in the middle of a width.
func (b Block) Centered(w float64) Block { return b.Aligned(w, Middle) }

// Padded returns the block at the top left of a room of at least w by h.
func (b Block) Padded(w, h float64) Block { return b.In(w, h, Start, Start) }

// LinkedTo returns the block as a link to a page. Page 0 is none.
func (b Block) LinkedTo(number int) Block {
	if number == 0 {
		return b
	}
	return b.Under(Block{Draw: func(p *page.Page, x, y float64) {
		p.Add(page.Link{Box: page.Box{X: x, Y: y, W: b.W, H: b.H}, Page: number, Tag: p.Tag})
	}}).As(page.Reference)
}

// Stack joins blocks from top to bottom, each after its own space.
func Stack(align Align, blocks ...Block) (stack Block) {
	tops := make([]float64, len(blocks))
	for i, b := range blocks {
		if i > 0 {
			stack.H += b.Before
		}
		tops[i] = stack.H
		stack.H += b.H
		stack.W = max(stack.W, b.W)
	}
	width := stack.W
	stack.Draw = func(p *page.Page, x, y float64) {
		for i, b := range blocks {
			b.Draw(p, x+(width-b.W)*float64(align), y+tops[i])
		}
	}
	return stack
}

// Height returns how high some blocks are when they are stacked.
func Height(blocks []Block) float64 { return Stack(Start, blocks...).H }

// Packed is Stack without the blocks that are empty, or the space before them.
func Packed(align Align, blocks ...Block) Block {
	return Stack(align, slices.DeleteFunc(slices.Clone(blocks), func(b Block) bool { return b.H == 0 })...)
}

// Row joins blocks from left to right.
func Row(gap float64, align Align, blocks ...Block) Block {
	size := Sizes(blocks).Size(gap)
	return Block{W: size.W, H: size.H, Draw: func(p *page.Page, x, y float64) {
		for _, b := range blocks {
			b.Draw(p, x, y+(size.H-b.H)*float64(align))
			x += b.W + gap
		}
	}}
}

// Apart puts two blocks at the ends of a width.
func Apart(width float64, align Align, left, right Block) Block {
	return Row(max(0, width-left.W-right.W), align, left, right)
}

// Sizes returns blocks as the packer sees them.
func Sizes(blocks []Block) pack.Row {
	sizes := make(pack.Row, len(blocks))
	for i, b := range blocks {
		sizes[i] = pack.Size{W: b.W, H: b.H}
	}
	return sizes
}

// Wrap puts blocks side by side in as many rows as it takes.
func Wrap(blocks []Block, width, gapX, gapY float64) (rows []Block) {
	for len(blocks) > 0 {
		n := 1
		for n < len(blocks) && Sizes(blocks[:n+1]).Fits(width, gapX) {
			n++
		}
		rows = append(rows, Row(gapX, Start, blocks[:n]...).SpaceBefore(gapY))
		blocks = blocks[n:]
	}
	return rows
}

// Placed draws n figures at the first of a layout's corners in a room. They are set only if they are drawn.
func Placed(l pack.Layout, room pack.Size, above float64, n int, figure func(i int) Block) Block {
	return Block{W: room.W, H: room.H, Draw: func(p *page.Page, x, y float64) {
		for i, corner := range l.Corners(room, above)[:n] {
			figure(i).Draw(p, x+corner.X, y+corner.Y)
		}
	}}
}
