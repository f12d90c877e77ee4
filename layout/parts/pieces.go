package parts

import (
	"math"
	"strings"

	"binarybook/engine"
	"binarybook/fonts"
	"binarybook/layout/art"
	"binarybook/layout/flow"
	"binarybook/layout/page"
	"binarybook/layout/picture"
	"binarybook/layout/theme"
)

// discShare is the diameter of a disc or a ring, as a share of its cell.
const discShare = 0.60

// pieces is the two symbols as pictures, the zero first.
type pieces struct {
	given, written, fresh [2]*page.Picture
	oneInk                [2]*page.Picture // can be given any ink; nil for the user's own pictures
	tints                 [2]page.Ink      // of a given's tile
	share                 float64          // of a cell
	stamps                []page.Stamp
	lettered              bool
	freshInColour         bool
}

// Symbols is what the spec asks for. With nothing set, and no Letters in the theme, they are discs and rings.
type Symbols struct {
	Pair     string           // a built-in one
	Pictures [2]*page.Picture // the user's own
}

// Cast draws the pieces. The palette must be mixed first.
func (t *Theme) Cast(s Symbols) {
	p, ink := &pieces{share: discShare, freshInColour: t.Palette.Colour}, t.Palette.Heading
	names, builtIn := art.NamesIn(s.Pair)
	switch {
	case s.Pictures[0] != nil:
		p.share, p.freshInColour = 0.78, false
		for i, own := range s.Pictures {
			const enough = 400 // pixels, for a cell of 30 mm
			p.given[i] = t.InInk(picture.Reduced(own, enough))
			p.fresh[i] = picture.Faded(p.given[i], 0.6)
		}
		t.Pictures = p.given
	case builtIn:
		p.share, p.freshInColour = 0.74, false
		for i, name := range names {
			p.given[i], p.oneInk[i], t.Pictures[i] = art.Symbol(name, t.Palette.Colour), art.Symbol(name, false), art.Symbol(name, true)
		}
	case t.Letters[0] != "":
		t.castLetters(p)
	default:
		p.given = [2]*page.Picture{art.Ring(0.15).In(ink), art.Disc().In(ink)}
		p.oneInk = p.given
	}
	for i, given := range p.given {
		if p.written[i] == nil {
			p.written[i] = given
		}
		switch {
		case p.fresh[i] != nil:
		case p.freshInColour:
			p.fresh[i] = p.oneInk[i].Inked(t.Palette.Fresh)
		case t.Palette.Colour:
			p.fresh[i] = picture.Faded(given, 0.58)
		default:
			p.fresh[i] = p.oneInk[i].Inked(t.Palette.Fresh)
		}
		if p.tints[i] = t.Palette.Shade; builtIn && t.Palette.Colour {
			p.tints[i] = t.Paled(given.Layers[0].Ink.On(page.White, 2), 0.2)
		}
	}
	p.stamps, t.pieces = p.stampsOf(), p
	if s.Pair == art.CrayonsInColour || s.Pair == art.CrayonsInBlack {
		empty := page.KindsWhere(func(c page.Cell) bool { return !page.IsFilled(c) })
		p.stamps = append(p.stamps, page.Stamp{Picture: art.Ring(0.035).In(page.Ink{}), Share: p.share, On: empty})
	}
}

func (t *Theme) castLetters(p *pieces) {
	emoji := false
	family, ink := t.Fonts, t.Palette.Heading
	if t.Look.GridTypeface != "" {
		family = family.In(t.Look.GridTypeface)
	}
	for c := range family.Shape(t.Letters[0]+t.Letters[1], fonts.Setting{Size: 1}) {
		emoji = emoji || strings.HasPrefix(c.Form.Face.Name(), "NotoEmoji")
	}
	p.share, p.lettered = 0.5, !emoji
	if emoji {
		p.share = 0.78
	}
	bold, regular := art.Letters(family, fonts.Bold, t.Letters), art.Letters(family, fonts.Regular, t.Letters)
	for i := range bold {
		p.given[i], p.written[i] = bold[i].In(ink), regular[i].In(ink)
	}
	p.oneInk = p.given
}

// InInk returns one of the user's pictures as it prints: grey, unless the publication is in colour.
func (t *Theme) InInk(own *page.Picture) *page.Picture {
	if t.Palette.Colour {
		return own
	}
	return t.remembered(own, func() *page.Picture { return picture.Grey(own) })
}

// remembered draws a picture once, so that a file holds it once.
func (t *Theme) remembered(key any, draw func() *page.Picture) *page.Picture {
	drawn, ok := t.drawn.Load(key)
	if !ok {
		drawn, _ = t.drawn.LoadOrStore(key, draw())
	}
	return drawn.(*page.Picture)
}

func (p *pieces) stampsOf() (stamps []page.Stamp) {
	for i, symbol := range []engine.Symbol{engine.Zero, engine.One} {
		on := map[*page.Picture]page.Kinds{}
		on[p.given[i]] |= page.KindsWhere(func(c page.Cell) bool { return c.Symbol == symbol && !c.Fresh && c.Marked })
		on[p.written[i]] |= page.KindsWhere(func(c page.Cell) bool { return c.Symbol == symbol && !c.Fresh && !c.Marked })
		on[p.fresh[i]] |= page.KindsWhere(func(c page.Cell) bool { return c.Symbol == symbol && c.Fresh })
		for _, picture := range []*page.Picture{p.given[i], p.written[i], p.fresh[i]} {
			if on[picture] != 0 {
				stamps = append(stamps, page.Stamp{Picture: picture, Share: p.share, On: on[picture]})
				on[picture] = 0
			}
		}
	}
	return stamps
}

// tileRadius is a share of the cell.
const tileRadius = 0.19

func (t *Theme) tiled() bool { return t.Look.Grid == theme.Tiled && !t.Black }

// tiles returns the stamps that draw a tiled grid's cells: tinted where they are marked and shade is not white, and else outlined.
func (t *Theme) tiles(cell float64, shade page.Ink) []page.Stamp {
	const inset, radius = 0.025, tileRadius
	weight := math.Ceil(200*t.ruleWeight(cell)/cell) / 200 // in steps, so that few pictures serve all sizes
	tinted := func(c page.Cell) bool { return c.Marked && shade != page.White }
	stamps := []page.Stamp{{
		Picture: t.remembered(weight, func() *page.Picture {
			return art.Tile(inset, radius).Less(art.Tile(inset+weight, max(0.01, radius-weight))).In(t.LineInk())
		}),
		Share: 1, On: page.KindsWhere(func(c page.Cell) bool { return !tinted(c) }),
	}}
	for i, symbol := range []engine.Symbol{engine.Zero, engine.One, engine.Empty} {
		ink := shade
		if symbol != engine.Empty && shade == t.Palette.Shade { // a given takes its symbol's tint
			ink = t.pieces.tints[i]
		}
		if on := page.KindsWhere(func(c page.Cell) bool { return tinted(c) && c.Symbol == symbol }); on != 0 {
			tile := t.remembered(ink, func() *page.Picture { return art.Tile(inset, radius).In(ink) })
			stamps = append(stamps, page.Stamp{Picture: tile, Share: 1, On: on})
		}
	}
	return stamps
}

// Picture returns a picture as large as fits in w by h.
func Picture(p *page.Picture, w, h float64) flow.Block {
	box := p.Within(page.Box{W: w, H: h})
	return flow.Block{W: box.W, H: box.H, Draw: func(on *page.Page, x, y float64) {
		on.Add(page.Image{Box: page.Box{X: x, Y: y, W: box.W, H: box.H}, Picture: p})
	}}
}

// Symbol returns a symbol in a square, as it is given in a grid.
func (t *Theme) Symbol(symbol engine.Symbol, side float64) flow.Block {
	return Picture(t.pieces.given[symbol&1], side, side).In(side, side, flow.Middle, flow.Middle)
}

// SymbolIn is Symbol in one ink. The user's own pictures keep their colours.
func (t *Theme) SymbolIn(symbol engine.Symbol, ink page.Ink, side float64) flow.Block {
	type key struct {
		symbol engine.Symbol
		ink    page.Ink
	}
	return Picture(t.remembered(key{symbol, ink}, func() *page.Picture {
		if piece := t.pieces.oneInk[symbol&1]; piece != nil {
			return piece.Inked(ink)
		}
		return t.pieces.given[symbol&1]
	}), side, side).In(side, side, flow.Middle, flow.Middle)
}

// Piece draws a symbol to stand in a line of text.
func (t *Theme) Piece(pen flow.Pen, symbol engine.Symbol) flow.Block {
	if t.lettered() {
		return pen.Bold().Label(t.Letters[symbol&1])
	}
	radius := pen.Size * 0.4
	if t.pieces.share > discShare {
		radius = pen.Size * 0.5
	}
	return flow.Block{W: 2 * radius, H: pen.LineHeight(), Draw: func(p *page.Page, x, y float64) {
		middle := y + pen.Baseline() - pen.Size*page.CapHeight/2
		t.Symbol(symbol, 2*radius).Draw(p, x, middle-radius)
	}}
}

// lettered reports whether the symbols are characters of a text face.
func (t *Theme) lettered() bool { return t.pieces.lettered }

// FreshInColour reports whether a step's new pieces take the accent. If not, they are pale.
func (t *Theme) FreshInColour() bool { return t.pieces.freshInColour }
