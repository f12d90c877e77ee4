package cover

import (
	"binarybook/fonts"
	"binarybook/layout/flow"
	"binarybook/layout/page"
	"binarybook/layout/words"
)

// clearFront is black on yellow, under a banner.
func (c *canvas) clearFront() {
	u, safe := c.unit, c.safe
	banner, facts := c.said.count, []string{c.said.levels}
	if c.said.largePrint != "" {
		banner, facts = c.said.largePrint, []string{c.said.count, c.said.levels}
	}
	c.fill(c.bleed, c.inks.ground)
	column := safe
	if banner != "" {
		text := inLines(c.pen(fonts.Bold, 11.5, c.inks.onFill).Centered(), words.Capitals(banner), safe.W, 1)
		foot := safe.Y + text.H + min(safe.Y-c.trim.Y, 6*u)
		c.fill(page.Box{X: c.bleed.X, W: c.bleed.W, H: foot}, c.inks.fill)
		text.Draw(&c.Page, safe.X, safe.Y)
		column.Y, column.H = foot+4*u, safe.Bottom()-foot-4*u
	}
	room := column
	if c.wide {
		column.W *= 0.5
	}
	pen := func(style fonts.Style, size float64) flow.Pen { return c.pen(style, size, c.inks.text).Centered() }
	badge, volume := c.badgeAndVolume()
	head := flow.Packed(flow.Middle, tight(pen(fonts.Bold, 13), c.Title, column.W, safe.H*0.22, 0.92),
		inLines(pen(fonts.Regular, 5.4), c.Subtitle, column.W, 2).SpaceBefore(u),
		listed(pen(fonts.Bold, 6), column.W, append(facts, volume)...).SpaceBefore(u),
		c.lozenge(badge, column.W).SpaceBefore(2*u))
	author, top := inLines(pen(fonts.Bold, 5.2), c.Author, column.W, 1.9), column.Y
	if c.wide {
		room.X, room.W = column.Right()+5*u, room.W-column.W-5*u
		top += (column.H - head.H - author.H) * 0.4
	} else {
		room.Y, room.H = room.Y+head.H+4*u, room.H-head.H-author.H-8*u
	}
	side := min(room.W*0.9, room.H)
	if side < leastHero*u || head.H+author.H > column.H {
		c.failFront()
		return
	}
	head.Centered(column.W).Draw(&c.Page, column.X, top)
	author.Draw(&c.Page, column.X, safe.Bottom()-author.H)
	c.hero(side).DrawInMiddle(&c.Page, room)
}

// lozenge is this design's badge, which hides none of the grid.
func (c *canvas) lozenge(text string, width float64) flow.Block {
	if text == "" {
		return flow.Space(0, 0)
	}
	pen := c.pen(fonts.Bold, 6.4, c.inks.onFill)
	ends, height := 8*c.unit, 9*c.unit
	label := pen.Shrunk(text, width-ends, pen.LineHeight(), leastType).Clipped(text, width-ends)
	return flow.Plate(label.W+ends, height, height/2, c.inks.fill).Holding(label)
}
