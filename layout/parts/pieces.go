package parts

import (
	"slices"
	"strings"

	"binarybook/engine"
	"binarybook/fonts"
	"binarybook/layout/art"
	"binarybook/layout/flow"
	"binarybook/layout/page"
	"binarybook/layout/picture"
)

// Symbols is what the spec asks for, the zero first. With nothing set, they are rings and discs.
type Symbols struct {
	Pictures [2]*page.Picture // the user's own
	Pair     string           // a built-in one
	Letters  [2]string
}

// Pieces draws the two symbols. Each pair has the zero first.
type Pieces struct {
	Letters       [2]string        // empty unless the spec gives characters
	Pictures      [2]*page.Picture // for a screen; nil for letters, rings and discs
	FreshInColour bool             // a step's new pieces take the accent; if not, they are pale

	given, written, fresh [2]*page.Picture
	oneInk                [2]*page.Picture // can be given any ink; nil for the user's own pictures
	tints                 [2]page.Ink      // of a given's tile
	share                 float64          // of a cell
	lettered              bool             // they are characters of a text face
	stamps                []page.Stamp
	palette               *Palette
	drawn                 drawings
}

// How much of a cell a piece takes.
const letterShare, discShare, drawingShare, pictureShare = 0.5, 0.6, 0.74, 0.78

// ringWeight is the line of a ring, as a share of its width.
const ringWeight = 0.15

func (p *Pieces) cast(t *Type, s Symbols) {
	p.palette, p.Letters = &t.Palette, s.Letters
	p.tints = [2]page.Ink{t.Palette.Shade, t.Palette.Shade}
	names, builtIn := art.NamesIn(s.Pair)
	switch {
	case s.Pictures[0] != nil:
		p.castPictures(s.Pictures)
	case builtIn:
		p.castDrawings(names)
	case s.Letters[0] != "":
		p.castLetters(t)
	default:
		p.share = discShare
		p.castOutlines([2]art.Outline{art.Ring(ringWeight), art.Disc()})
	}
	p.stamps = slices.Concat(p.stampsOf(engine.Zero), p.stampsOf(engine.One))
	if s.Pair == art.CrayonsInColour || s.Pair == art.CrayonsInBlack {
		toColourIn := art.Ring(0.035).In(page.Ink{})
		empty := page.KindsWhere(page.Holds(engine.Empty))
		p.stamps = append(p.stamps, page.Stamp{Picture: toColourIn, Share: p.share, On: empty})
	}
}

func (p *Pieces) castPictures(own [2]*page.Picture) {
	const enough = 400 // pixels, for a cell of 30 mm
	for i := range own {
		p.given[i] = picture.Reduced(own[i], enough)
		if !p.palette.Colour {
			p.given[i] = picture.Grey(p.given[i])
		}
		p.fresh[i] = picture.Faded(p.given[i], 0.6)
	}
	p.share, p.Pictures = pictureShare, p.given
}

func (p *Pieces) castDrawings(names [2]string) {
	p.share = drawingShare
	for i, name := range names {
		p.Pictures[i], p.oneInk[i] = art.Symbol(name, true), art.Symbol(name, false)
		if p.palette.Colour {
			p.given[i] = p.Pictures[i]
			p.fresh[i] = picture.Faded(p.given[i], 0.58)
			p.tints[i] = p.palette.Paled(p.given[i].Layers[0].Ink.On(page.White, 2), 0.2)
		} else {
			p.given[i] = p.oneInk[i]
			p.fresh[i] = p.oneInk[i].Inked(p.palette.Fresh)
		}
	}
}

// castLetters draws givens in bold, and what is written in in the regular weight.
func (p *Pieces) castLetters(t *Type) {
	family := t.Fonts
	if t.Look.GridTypeface != "" {
		family = family.In(t.Look.GridTypeface)
	}
	p.share, p.lettered = letterShare, true
	for c := range family.Shape(p.Letters[0]+p.Letters[1], fonts.Setting{Size: 1}) {
		if strings.HasPrefix(c.Form.Face.Name(), "NotoEmoji") {
			p.share, p.lettered = pictureShare, false
		}
	}
	p.castOutlines(art.Letters(family, fonts.Bold, p.Letters))
	for i, regular := range art.Letters(family, fonts.Regular, p.Letters) {
		p.written[i] = regular.In(p.palette.Heading)
	}
}

func (p *Pieces) castOutlines(outlines [2]art.Outline) {
	for i, outline := range outlines {
		p.given[i], p.fresh[i] = outline.In(p.palette.Heading), outline.In(p.palette.Fresh)
	}
	p.oneInk, p.FreshInColour = p.given, p.palette.Colour
}

func (p *Pieces) stampsOf(symbol engine.Symbol) []page.Stamp {
	stamp := func(picture *page.Picture, on func(page.Cell) bool) page.Stamp {
		kinds := page.KindsWhere(func(c page.Cell) bool { return c.Symbol == symbol && on(c) })
		return page.Stamp{Picture: picture, Share: p.share, On: kinds}
	}
	i := symbol & 1
	stamps := []page.Stamp{stamp(p.given[i], func(c page.Cell) bool { return !c.Fresh && (c.Marked || p.written[i] == nil) })}
	if p.written[i] != nil {
		stamps = append(stamps, stamp(p.written[i], func(c page.Cell) bool { return !c.Fresh && !c.Marked }))
	}
	return append(stamps, stamp(p.fresh[i], func(c page.Cell) bool { return c.Fresh }))
}

// Printed returns the pairs that grids show: the givens, and what is written in if that differs.
func (p *Pieces) Printed() [][2]*page.Picture {
	if p.written[0] == nil {
		return [][2]*page.Picture{p.given}
	}
	return [][2]*page.Picture{p.given, p.written}
}

func inSquare(p *page.Picture, side float64) flow.Block {
	return Picture(p, side, side).In(side, side, flow.Middle, flow.Middle)
}

// Symbol returns a symbol in a square, as it is given in a grid.
func (p *Pieces) Symbol(symbol engine.Symbol, side float64) flow.Block {
	return inSquare(p.given[symbol&1], side)
}

// SymbolIn is Symbol in one ink. The user's own pictures keep their colours.
func (p *Pieces) SymbolIn(symbol engine.Symbol, ink page.Ink, side float64) flow.Block {
	piece := p.oneInk[symbol&1]
	if piece == nil {
		return p.Symbol(symbol, side)
	}
	return inSquare(p.drawn.once([2]any{symbol, ink}, func() *page.Picture { return piece.Inked(ink) }), side)
}

// faded returns a symbol in a share of the accent.
func (p *Pieces) faded(symbol engine.Symbol, strength float64) *page.Picture {
	return p.drawn.once([2]any{symbol, strength}, func() *page.Picture {
		if piece := p.oneInk[symbol&1]; piece != nil {
			return piece.Inked(p.palette.Paled(p.palette.Strong, strength))
		}
		return picture.Faded(p.given[symbol&1], 1-strength)
	})
}

// InLine draws a symbol to stand in a line of text.
func (p *Pieces) InLine(pen flow.Pen, symbol engine.Symbol) flow.Block {
	if p.lettered {
		return pen.Bold().Label(p.Letters[symbol&1])
	}
	side := pen.Size
	if p.share == discShare { // a solid disc looks larger than a drawing
		side *= 0.8
	}
	return onCapitals(p.Symbol(symbol, side), pen)
}

// onCapitals puts a picture in a pen's line, level with the middle of its capitals.
func onCapitals(b flow.Block, pen flow.Pen) flow.Block {
	return flow.Block{W: b.W, H: pen.LineHeight(), Draw: b.Moved(0, pen.Baseline()-(b.H+pen.Size*page.CapHeight)/2).Draw}
}
