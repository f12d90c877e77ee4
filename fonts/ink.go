package fonts

import (
	"math"
	"slices"
	"unicode"

	"github.com/go-text/typesetting/harfbuzz"
)

// draws reports whether a face has all of a character and its marks, and puts ink on the paper for them.
// A colour font keeps its pictures apart from its outlines, which it leaves empty, and some fonts fill their gaps with blanks.
func (f *Face) draws(character []rune) bool {
	for _, r := range character {
		switch g := f.glyph(r); {
		case harfbuzz.IsDefaultIgnorable(r):
		case g.id == 0, visible(r) && !g.inked && !f.inkedWhenShaped([]rune{r}):
			return false
		}
	}
	return len(character) == 1 || !slices.ContainsFunc(character, visible) || f.inkedWhenShaped(character)
}

// inkedWhenShaped is for ligatures, and for blank glyphs that a font always replaces.
func (f *Face) inkedWhenShaped(character []rune) bool {
	return cached(&f.inked, string(character), func() bool {
		infos, _, ok := f.shapeRun(character, run{end: len(character), script: scriptsOf(character)[0]}, nil)
		return !ok || slices.ContainsFunc(infos, func(info harfbuzz.GlyphInfo) bool { // damage is reported when the text is set
			form := f.form([]placedGlyph{{id: info.Glyph}})
			return form == nil || form.inked()
		})
	})
}

// drawsNothing reports whether no character at all has ink.
func (f *Face) drawsNothing() bool {
	for each := f.font.Cmap.Iter(); each.Next(); {
		if r, _ := each.Char(); visible(r) && f.glyph(r).inked {
			return false
		}
	}
	return true
}

// visible reports whether a character must have ink of its own.
func visible(r rune) bool {
	const brailleSpace = 0x2800
	return standsAlone(r) && !unicode.In(r, unicode.Zs, unicode.Other_Default_Ignorable_Code_Point) && r != brailleSpace
}

// inked reports whether an outline encloses anything. A colour font's may have stray points that only mark its corners.
func (f *Form) inked() bool {
	const speck = 1e-5 // square ems
	var start, pen Point
	area := 0.0
	for _, s := range f.Outline {
		if s.Move {
			start, pen = s.To, s.To
		}
		for _, to := range [...]Point{s.Via, s.To} {
			area += math.Abs((pen.X-start.X)*(to.Y-start.Y)-(to.X-start.X)*(pen.Y-start.Y)) / 2
			pen = to
		}
	}
	return area > speck
}
