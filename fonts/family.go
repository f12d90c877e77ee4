// Package fonts holds the built-in typefaces, reads the user's own, and sets lines of text in them.
// All lengths are in points.
package fonts

import (
	"slices"
	"sync"
	"sync/atomic"
)

// Style picks one of a family's faces.
type Style int

// The styles.
const (
	Regular Style = iota
	Bold
	Italic
	Heading // bold, unless the family has a face for headings
)

// Faces are the user's own fonts. Any may be nil.
type Faces struct {
	Regular, Bold, Italic, Headings *Face
	Fallback                        []*Face // for the characters that those lack, in order
}

// Family is a typeface in every style, each with faces to fall back on. It is safe for concurrent use.
type Family struct {
	chains    [Heading + 1][]func() *Face // a face is read only once a character gets as far as it
	lines     sync.Map
	lineBytes atomic.Int64
	own       *Faces
	kin       *sync.Map // by typeface, the families of the same faces, so that a line is shaped once for all plans
}

// Family returns the faces as a family. Bold and italic come from the regular one's file if they are not given.
// A character that they lack comes from a fallback, or else from Lato, or else from Noto Emoji.
func (own Faces) Family() *Family {
	if own.Regular == nil && own.Bold == nil && own.Italic == nil && own.Headings == nil && len(own.Fallback) == 0 {
		return builtInFamily
	}
	return own.over(lato, new(sync.Map))
}

var builtInFamily = Faces{}.over(lato, new(sync.Map))

// In returns the family with another built-in typeface where the user has given no face: lato-black (Lato with
// heavier headings), vollkorn, lexend or atkinson. Any other name is Lato.
func (f *Family) In(typeface string) *Family {
	builtIn, known := typefaces[typeface]
	if !known {
		builtIn, typeface = lato, ""
	}
	return cached(f.kin, typeface, func() *Family { return f.own.over(builtIn, f.kin) })
}

func (own Faces) over(builtIn typeface, kin *sync.Map) *Family {
	f := &Family{own: &own, kin: kin}
	for style := range Heading + 1 {
		plain := [...]Style{Regular, Bold, Italic, Heading: Bold}[style]
		main := inStyle(plain, [...]*Face{own.Regular, own.Bold, own.Italic}[plain], own.Regular)
		if own.Regular == nil {
			main = append(main, builtIn[style])
		}
		if style == Heading {
			main = append(inStyle(Bold, own.Headings), main...)
		}
		f.chains[style] = slices.Concat(main, inStyle(plain, own.Fallback...), lato[plain:plain+1], inStyle(plain, own.Bold, own.Italic))
		f.chains[style] = append(f.chains[style], emoji)
	}
	return f
}

// inStyle returns the faces that are there, each in the style nearest to the one wanted that its file has.
func inStyle(style Style, faces ...*Face) (chain []func() *Face) {
	for _, face := range faces {
		switch {
		case face == nil:
		case style == Bold && face.bolder != nil:
			chain = append(chain, face.bolder)
		case style == Italic && face.slanted != nil:
			chain = append(chain, face.slanted)
		default:
			chain = append(chain, func() *Face { return face })
		}
	}
	return chain
}

// find returns the first face that draws all of a character and its marks, or nil.
func (f *Family) find(style Style, character ...rune) *Face {
	const emojiStyle = 0xfe0f
	if slices.Contains(character, emojiStyle) && emoji().draws(character) {
		return emoji()
	}
	for _, face := range f.chains[style] {
		if face().draws(character) {
			return face()
		}
	}
	return nil
}
