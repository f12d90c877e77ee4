package cover

import (
	"binarybook/engine"
	"binarybook/fonts"
	"binarybook/layout/art"
	"binarybook/layout/flow"
	"binarybook/layout/page"
	"binarybook/layout/parts"
)

// playfulFront is a plate of tiles that leans on a hill, under the two symbols.
func (c *canvas) playfulFront() {
	u, safe := c.unit, c.safe
	badgeText, volume := c.badgeAndVolume()
	column := safe
	if c.wide {
		column.W *= 0.48
	}
	const symbol, lowCover = 15, 135 // units
	const tilt = 4                   // degrees
	titleW, top := column.W, safe.Y+(symbol-2.5)*u
	if c.trim.H < lowCover*u && !c.wide { // too low for the symbols to stand above the title
		titleW, top = column.W-2*(symbol+2)*u, safe.Y
	}
	pen := func(style fonts.Style, size float64) flow.Pen { return c.pen(style, size, c.inks.strong).Centered() }
	head := flow.Packed(flow.Middle, tight(pen(fonts.Heading, 16), c.Title, titleW, safe.H*0.24, 0.9),
		fitted(pen(fonts.Regular, 4.8), c.Subtitle, column.W, 11*u).SpaceBefore(u),
		listed(pen(fonts.Bold, 5.6), column.W, c.said.count, c.said.levels).SpaceBefore(1.2*u),
		listed(pen(fonts.Bold, 6.4), column.W, volume))
	author := fitted(c.pen(fonts.Bold, 4.6, c.inks.onFill).Centered(), c.Author, safe.W, 8*u)
	room := page.Box{X: safe.X, Y: top + head.H + 5*u, W: safe.W}
	if c.wide {
		room = page.Box{X: column.Right() + 4*u, Y: safe.Y + 3*u, W: safe.W - column.W - 4*u}
		top += 8 * u
	}
	room.H = safe.Bottom() - author.H - 5*u - room.Y
	side := min(room.W*0.88, room.H)
	if side < leastHero*u || author.H > 9*u {
		c.failFront()
		return
	}
	plate := page.Box{X: room.X + (room.W-side)/2, Y: room.Y + (room.H-side)/2, W: side, H: side}
	c.fill(c.bleed, c.inks.ground)
	c.drawHill(max(plate.Y+side*0.3, top+head.H+4*u), plate)
	c.drawCornerSymbols(column, symbol*u)
	head.Centered(column.W).Draw(&c.Page, column.X, top)
	hero := c.hero(side)
	if c.Picture == nil {
		hero = tilted(hero, tilt)
	}
	hero.Draw(&c.Page, plate.X, plate.Y)
	author.Draw(&c.Page, safe.X, safe.Bottom()-author.H)
	disc := page.Ink{R: 0xdd, G: 0x33, B: 0x55}
	if c.Color != nil || c.Accent != nil { // pink may not go with the user's colours
		disc = c.inks.dark.On(c.inks.ground, 2)
	}
	ink := page.White
	if disc.Contrast(ink) < readableLarge {
		ink = page.Ink{}
	}
	badge := c.badge(badgeText, 22*u, disc, ink)
	badge.Draw(&c.Page, min(plate.Right()-badge.W*0.25, safe.Right()-badge.W), plate.Y-u)
}

func (c *canvas) drawHill(top float64, plate page.Box) {
	const steps, curve = 48, 40 // its sides lie a quarter of so many units below its top
	b, u := c.bleed, c.unit
	hill := page.Polygon{Ink: c.inks.fill, Points: []page.Point{{X: b.Right(), Y: b.Bottom()}, {X: b.X, Y: b.Bottom()}}}
	for i := range steps + 1 {
		across := float64(i) / steps
		hill.Points = append(hill.Points, page.Point{X: b.X + across*b.W, Y: top + curve*u*(across-0.5)*(across-0.5)})
	}
	c.Add(hill)
	star := art.Star().In(c.inks.onFill)
	for _, s := range []struct{ across, down, side float64 }{{0.4, 0.2, 4.5}, {0.6, 0.7, 3}, {-0.45, 0.35, 5.5}, {-0.55, 0.8, 3.4}} {
		x := c.trim.X + s.across*(plate.X-c.trim.X)
		if s.across < 0 {
			x = c.trim.Right() + s.across*(c.trim.Right()-plate.Right())
		}
		if y := top + 12*u + s.down*(plate.Bottom()-top-16*u); y > top+11*u {
			parts.Picture(star, s.side*u, s.side*u).Draw(&c.Page, x-s.side*u/2, y)
		}
	}
}

// drawCornerSymbols stands a picture on a white disc, where it shows whatever the colour of the ground.
func (c *canvas) drawCornerSymbols(column page.Box, side float64) {
	out := min(3.5*c.unit, c.safe.Y-c.trim.Y-c.Jacket.Edge)
	for i, x := range []float64{column.Right() - side + out, column.X - out} {
		symbol := []engine.Symbol{engine.Zero, engine.One}[i]
		piece := c.theme.Pieces.SymbolIn(symbol, c.inks.strong, side*0.8)
		if c.theme.Pieces.Pictures[0] != nil {
			piece = flow.Disc(side, page.White).Holding(c.theme.Pieces.Symbol(symbol, side*0.7))
		}
		piece.In(side, side, flow.Middle, flow.Middle).Draw(&c.Page, x, column.Y-out)
	}
}
