package fonts

import (
	"bytes"
	"sync"

	"golang.org/x/image/font"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
)

// Face is one TrueType font.
type Face struct {
	data []byte
	font *sfnt.Font

	glyphs, kerns, outlines sync.Map
}

type glyph struct {
	index   sfnt.GlyphIndex
	advance float64 // in ems
}

// Segment is a piece of an outline: a move to To, or a curve to it by way of Via.
// Coordinates are in ems from the start of the baseline, with y pointing down.
type Segment struct {
	Move    bool
	Via, To [2]float64
}

// Bytes returns a copy of the font file.
func (f *Face) Bytes() []byte { return bytes.Clone(f.data) }

// em is the scale at which sfnt answers in the font's own units, so that nothing is rounded.
func (f *Face) em() fixed.Int26_6 { return fixed.Int26_6(f.font.UnitsPerEm()) }

func (f *Face) ems(v fixed.Int26_6) float64 { return float64(v) / float64(f.em()) }

func cached[K comparable, V any](cache *sync.Map, key K, compute func() V) V {
	v, ok := cache.Load(key)
	if !ok {
		v, _ = cache.LoadOrStore(key, compute())
	}
	return v.(V)
}

// glyph returns the zero glyph for a character that the face lacks or cannot draw.
func (f *Face) glyph(r rune) glyph {
	return cached(&f.glyphs, r, func() glyph {
		index, err := f.font.GlyphIndex(nil, r)
		if err != nil || index == 0 {
			return glyph{}
		}
		if _, err := f.font.LoadGlyph(nil, index, f.em(), nil); err != nil {
			return glyph{}
		}
		advance, err := f.font.GlyphAdvance(nil, index, f.em(), font.HintingNone)
		if err != nil {
			return glyph{}
		}
		return glyph{index, f.ems(advance)}
	})
}

func (f *Face) kern(left, right glyph) float64 {
	return cached(&f.kerns, uint32(left.index)<<16|uint32(right.index), func() float64 {
		kern, _ := f.font.Kern(nil, left.index, right.index, f.em(), font.HintingNone) // an error means that the pair has none
		return f.ems(kern)
	})
}

// Outline returns a character's shape, to be filled by the non-zero rule. Callers must not change it.
func (f *Face) Outline(r rune) []Segment {
	return cached(&f.outlines, r, func() (outline []Segment) {
		segments, _ := f.font.LoadGlyph(nil, f.glyph(r).index, f.em(), nil) // glyph has loaded it before
		for _, s := range segments {
			via := [2]float64{f.ems(s.Args[0].X), f.ems(s.Args[0].Y)}
			to := via
			if s.Op == sfnt.SegmentOpQuadTo {
				to = [2]float64{f.ems(s.Args[1].X), f.ems(s.Args[1].Y)}
			}
			outline = append(outline, Segment{s.Op == sfnt.SegmentOpMoveTo, via, to})
		}
		return outline
	})
}
