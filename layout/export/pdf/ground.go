package pdf

import (
	"slices"

	"binarybook/layout/page"
)

// ground is what lies beneath a see-through picture: one ink, and the items on that.
// Printers refuse transparency, so such a picture is printed as it looks on its ground.
type ground struct {
	ink   page.Ink
	items []page.Item
}

// beneath finds the ground in a box. It is called only for a see-through picture.
type beneath func(page.Box) ground

func paper(page.Box) ground { return ground{ink: page.White} }

// with lays on a ground those of some items that show in a box.
func (g ground) with(items []page.Item, box page.Box) ground {
	g.items = slices.Clone(g.items)
	for _, item := range items {
		r, isRect := item.(page.Rect)
		_, isLink := item.(page.Link)
		const cornerDepth = 0.3 // of its radius
		inside := isRect && holds(r.Inset(r.Stroke+cornerDepth*r.Radius), box)
		switch {
		case inside && r.Stroke == 0:
			g = ground{ink: r.Ink}
		case !inside && !isLink && overlap(item.Bounds(), box):
			g.items = append(g.items, item)
		}
	}
	return g
}

// hair is more than sums of lengths are out by, and less than shows.
const hair = 1e-6

func holds(outer, inner page.Box) bool {
	inner = inner.Inset(hair)
	return outer.X <= inner.X && outer.Y <= inner.Y && inner.Right() <= outer.Right() && inner.Bottom() <= outer.Bottom()
}

func overlap(a, b page.Box) bool {
	b = b.Inset(hair)
	return a.X < b.Right() && b.X < a.Right() && a.Y < b.Bottom() && b.Y < a.Bottom()
}

// inGroup gives the ground as a group's items see it.
func (b beneath) inGroup(group page.Group) beneath {
	return func(box page.Box) ground {
		placed := group
		placed.Items = []page.Item{page.Rect{Box: box}}
		g := b(placed.Bounds())
		if g.items != nil {
			moved := page.Group{X: -group.X, Y: -group.Y, Items: g.items}
			g.items = []page.Item{page.Group{Turns: (4 - group.Turns%4) % 4, Tilt: -group.Tilt, Items: []page.Item{moved}}}
		}
		return g
	}
}

// inCell adds what a grid puts in a cell before one of its stamps.
func (g ground) inCell(grid page.Grid, cell page.Cell, box page.Box, stamp int) ground {
	var earlier []page.Item
	if cell.Marked && grid.Shade != page.White {
		earlier = append(earlier, page.Rect{Box: box, Ink: grid.Shade})
	}
	for _, s := range grid.Stamps[:stamp] {
		if s.On.Has(cell) {
			earlier = append(earlier, s.In(box))
		}
	}
	return g.with(earlier, box)
}
