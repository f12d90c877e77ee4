package cover

import (
	"binarybook/fonts"
	"binarybook/layout/flow"
	"binarybook/layout/page"
	"binarybook/layout/theme"
	"binarybook/layout/words"
)

// Clear is black on yellow, under a banner.
var _ = add(design{
	name: "clear", order: 4, look: "clear", ground: page.Ink{R: 0xff, G: 0xd6, B: 0x0a},
	front: (*canvas).clearFront, back: (*canvas).back,
})

func (c *canvas) clearFront() {
	u, safe := c.unit, c.safe
	banner, facts := c.count(), []string{c.levels()}
	if c.Style.LargePrint || theme.Named(c.Style.Theme).LargePrint {
		banner, facts = c.theme.Words.Say("cover-large-print"), []string{c.count(), c.levels()}
	}
	c.fill(c.bleed, c.inks.ground)
	column := safe
	if banner != "" {
		pen := c.pen(fonts.Bold, 11.5, c.inks.onFill).Centered()
		text := fitted(pen, words.Capitals(banner), safe.W, pen.LineHeight())
		foot := safe.Y + text.H + min(safe.Y-c.trim.Y, 6*u)
		c.fill(page.Box{X: c.bleed.X, W: c.bleed.W, H: foot}, c.inks.fill)
		text.Draw(&c.Page, safe.X, safe.Y)
		column.Y, column.H = foot+4*u, safe.Bottom()-foot-4*u
	}
	room := column
	if c.wide {
		column.W *= 0.5
	}
	line := func(style fonts.Style, size float64, text string, lines float64) flow.Block {
		pen := c.pen(style, size, c.inks.text).Centered()
		return fitted(pen, text, column.W, lines*pen.LineHeight())
	}
	badge, volume := c.badgeAndVolume()
	head := flow.Packed(flow.Middle, tight(c.pen(fonts.Bold, 13, c.inks.text).Centered(), c.Title, column.W, safe.H*0.22, 0.92),
		line(fonts.Regular, 5.4, c.Subtitle, 2).SpaceBefore(u),
		listed(c.pen(fonts.Bold, 6, c.inks.text).Centered(), column.W, append(facts, volume)...).SpaceBefore(u),
		c.lozenge(badge, column.W).SpaceBefore(2*u))
	author, top := line(fonts.Bold, 5.2, c.Author, 1.9), column.Y
	if c.wide {
		room.X, room.W, top = column.Right()+5*u, room.W-column.W-5*u, top+(column.H-head.H-author.H)*0.4
	} else {
		room.Y, room.H = room.Y+head.H+4*u, room.H-head.H-author.H-8*u
	}
	side := min(room.W*0.9, room.H)
	if side < 25*u || head.H+author.H > column.H {
		c.failFront()
		return
	}
	head.In(column.W, 0, flow.Middle, flow.Start).Draw(&c.Page, column.X, top)
	author.Draw(&c.Page, column.X, safe.Bottom()-author.H)
	c.hero(side).In(room.W, room.H, flow.Middle, flow.Middle).Draw(&c.Page, room.X, room.Y)
}

// lozenge is this design's badge, which hides none of the grid.
func (c *canvas) lozenge(text string, width float64) flow.Block {
	if text == "" {
		return flow.Space(0, 0)
	}
	pen := c.pen(fonts.Bold, 6.4, c.inks.onFill)
	label := pen.Shrunk(text, width-8*c.unit, pen.LineHeight(), leastType).Clipped(text, width-8*c.unit)
	w, h := label.W+8*c.unit, 9*c.unit
	return flow.Block{W: w, H: h, Draw: func(p *page.Page, x, y float64) {
		p.Add(page.Rect{Box: page.Box{X: x, Y: y, W: w, H: h}, Radius: h / 2, Ink: c.inks.fill})
		label.In(w, h, flow.Middle, flow.Middle).Draw(p, x, y)
	}}
}
