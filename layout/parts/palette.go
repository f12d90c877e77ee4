package parts

import "binarybook/layout/page"

// Palette is the inks of a publication. The zero Palette is all black, on white.
type Palette struct {
	Colour  bool
	Heading page.Ink
	Strong  page.Ink // of numerals and ornaments; it reads on white
	Badge   page.Ink // a ground for white type
	Fresh   page.Ink // of the pieces that a step fills
	Star    page.Ink
	Pale    page.Ink // of a panel
	Shade   page.Ink // of a given's cell
	Faint   page.Ink // the colour that a grid's lines are a tint of
}

// Mix sets the palette. In black, an accent that the user chose becomes the grey of badges and new pieces.
func (t *Theme) Mix(accent *page.Ink, inColour bool) {
	p := Palette{Badge: page.Tint(0.85), Fresh: page.Tint(0.47), Star: page.Tint(0.85), Pale: t.Tint(0.065), Shade: t.Tint(0.13)}
	switch {
	case t.Black:
		p.Badge, p.Fresh, p.Star, p.Pale = page.Ink{}, page.Ink{}, page.Ink{}, page.White
	case inColour:
		if accent == nil {
			accent = &t.Look.Accent
		}
		strong := accent.On(page.White, 3.4)
		p.Colour, p.Strong, p.Badge, p.Fresh, p.Star, p.Heading, p.Faint = true, strong, strong, strong, strong, t.Look.Text, t.Look.Text
		p.Pale, p.Shade = t.Paled(strong, 0.09), t.Paled(strong, 0.14)
		if t.Look.Text != (page.Ink{}) { // a second colour, which leaves the accent for what must stand out
			p.Star, p.Pale = page.Ink{R: 0xf5, G: 0x9e, B: 0x0b}, t.Paled(t.Look.Text.Towards(page.Ink{R: 0x40, G: 0x70, B: 0xff}, 0.8), 0.09)
		}
		t.Accent = accent
	case accent != nil:
		p.Strong = accent.Grey().On(page.White, 4.5)
		p.Badge, p.Star = p.Strong, p.Strong
	}
	t.Palette = p
}

// Tint returns a grey that the press can hold.
func (t *Theme) Tint(share float64) page.Ink { return page.Tint(max(share, t.LeastTint)) }

// Paled is tint for any ink.
func (t *Theme) Paled(ink page.Ink, share float64) page.Ink {
	if ink.IsGrey() {
		return t.Tint(share * (1 - float64(ink.G)/255))
	}
	pale := page.White.Towards(ink, share)
	for ; share < 1 && pale.Grey().G > t.Tint(0).G; share += 0.01 {
		pale = page.White.Towards(ink, share)
	}
	return pale
}

// LineInk is for the lines inside a grid, and those to write on.
func (t *Theme) LineInk() page.Ink {
	if t.Black || t.LargePrint {
		return page.Ink{}
	}
	return t.Paled(t.Palette.Faint, t.Look.RuleTint)
}
