package parts

import (
	"cmp"

	"binarybook/layout/page"
)

// Palette is the inks of a publication.
type Palette struct {
	Colour  bool
	Accent  *page.Ink // nil unless in colour
	Heading page.Ink
	Quiet   page.Ink // of text that must not stand out
	Strong  page.Ink // of numerals and ornaments; it reads on white
	Badge   page.Ink // a ground for white type
	Fresh   page.Ink // of the pieces that a step fills
	Star    page.Ink
	Pale    page.Ink // of a panel
	Shade   page.Ink // of a given's cell
	Faint   page.Ink // the colour that a grid's lines are a tint of

	leastTint float64
	lineTint  float64 // 0 for solid black
}

// The contrast with white that an accent is given: less in colour, where its hue helps.
const colourContrast, greyContrast = 3.4, 4.5

// A theme with coloured headings has gold stars and bluish panels, which leaves the accent for what must stand out.
var gold, panelBlue = page.Ink{R: 0xf5, G: 0x9e, B: 0x0b}, page.Ink{R: 0x40, G: 0x70, B: 0xff}

// Mix sets the palette. In black, an accent that the user chose becomes the grey of badges and stars.
func (t *Type) Mix(accent *page.Ink, inColour bool) {
	p := Palette{Badge: page.Tint(0.85), Fresh: page.Tint(0.47), Star: page.Tint(0.85), leastTint: t.LeastTint}
	p.Pale, p.Shade = p.Tint(0.065), p.Tint(0.13)
	if !t.Black && !t.LargePrint {
		p.Quiet, p.lineTint = page.Tint(0.68), t.Look.RuleTint
	}
	switch {
	case t.Black:
		p = Palette{Pale: page.White, Shade: p.Shade}
	case inColour:
		p.Colour, p.Accent = true, cmp.Or(accent, &t.Look.Accent)
		p.Strong = p.Accent.On(page.White, colourContrast)
		p.Badge, p.Fresh, p.Star = p.Strong, p.Strong, p.Strong
		p.Heading, p.Faint = t.Look.Text, t.Look.Text
		p.Pale, p.Shade = p.Paled(p.Strong, 0.09), p.Paled(p.Strong, 0.14)
		if t.Look.Text != (page.Ink{}) {
			p.Star, p.Pale = gold, p.Paled(t.Look.Text.Towards(panelBlue, 0.8), 0.09)
		}
	case accent != nil:
		p.Strong = accent.Grey().On(page.White, greyContrast)
		p.Badge, p.Star = p.Strong, p.Strong
	}
	t.Palette = p
}

// Tint returns a grey that the press can hold.
func (p *Palette) Tint(share float64) page.Ink { return page.Tint(max(share, p.leastTint)) }

// Paled is Tint for any ink.
func (p *Palette) Paled(ink page.Ink, share float64) page.Ink {
	if ink.IsGrey() {
		return p.Tint(share * (1 - float64(ink.G)/255))
	}
	pale := page.White.Towards(ink, share)
	for ; share < 1 && pale.Grey().G > p.Tint(0).G; share += 0.01 {
		pale = page.White.Towards(ink, share)
	}
	return pale
}

// LineInk is for the lines inside a grid, and those to write on.
func (p *Palette) LineInk() page.Ink {
	if p.lineTint == 0 {
		return page.Ink{}
	}
	return p.Paled(p.Faint, p.lineTint)
}
