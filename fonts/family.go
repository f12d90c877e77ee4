// Package fonts holds the built-in typeface, reads the user's own, and measures text.
// All lengths are in points.
package fonts

import (
	_ "embed"
	"iter"
	"slices"
	"sync"
)

var (
	//go:embed lato/Lato-Regular.ttf
	latoRegular []byte
	//go:embed lato/Lato-Bold.ttf
	latoBold []byte
	//go:embed lato/Lato-Italic.ttf
	latoItalic []byte
)

// Style picks one of a family's faces.
type Style int

// The styles.
const (
	Regular Style = iota
	Bold
	Italic
)

// kernFrom is the size from which text is kerned. Below it the gain is slight and the files grow.
const kernFrom = 13

// Family is a typeface in three styles, each with faces to fall back on. It is safe for concurrent use.
type Family struct {
	chains [3][]*Face
}

var lato = sync.OnceValue(func() (faces [3]*Face) {
	for style, data := range [][]byte{latoRegular, latoBold, latoItalic} {
		face, err := Parse(data)
		if err != nil {
			panic("the built-in font is damaged: " + err.Error())
		}
		faces[style] = face
	}
	return faces
})

// NewFamily returns a family of the given faces, with the built-in one for the characters they lack.
// Any of them may be nil; with all nil, it is the built-in family.
func NewFamily(regular, bold, italic *Face) *Family {
	f := new(Family)
	for style, own := range []*Face{regular, bold, italic} {
		f.chains[style] = slices.DeleteFunc([]*Face{own, regular, lato()[style], bold, italic}, func(face *Face) bool { return face == nil })
	}
	return f
}

// find returns the first face that has the character, or else the last resort and its blank glyph.
func (f *Family) find(style Style, r rune) (*Face, glyph) {
	for _, face := range f.chains[style] {
		if g := face.glyph(r); g.index != 0 {
			return face, g
		}
	}
	return lato()[style], glyph{}
}

// Glyph is a character of a line of text, and its place.
type Glyph struct {
	Rune     rune
	Face     *Face
	X, Width float64
}

// Set places the characters of one line, from 0.
func (f *Family) Set(text string, style Style, size float64) iter.Seq[Glyph] {
	return func(yield func(Glyph) bool) {
		var (
			x        float64
			lastFace *Face
			last     glyph
		)
		for _, r := range text {
			if r == '\u00a0' || r == '\u202f' { // many fonts lack the no-break spaces
				r = ' '
			}
			face, g := f.find(style, r)
			if size >= kernFrom && face == lastFace {
				x += face.kern(last, g) * size
			}
			if !yield(Glyph{r, face, x, g.advance * size}) {
				return
			}
			x, lastFace, last = x+g.advance*size, face, g
		}
	}
}

// Width measures one line.
func (f *Family) Width(text string, style Style, size float64) (width float64) {
	for g := range f.Set(text, style, size) {
		width = g.X + g.Width
	}
	return width
}
