package pdf

import (
	"math"
	"slices"
	"strconv"

	"binarybook/fonts"
	"binarybook/layout/page"
)

// useFont makes a subset the current font.
func (w *writer) useFont(font *subset, size float64) {
	if font != w.font || size != w.size {
		w.raw = append(append(w.raw, font.resource...), ' ')
		w.op("Tf", size)
		w.font, w.size = font, size
	}
}

// appendGlyphs adds what the file holds for a cluster, from left to right.
//
// Viewers turn right-to-left text round character by character when it is copied or searched. So each character of such a
// cluster gets a glyph of its own: the leftmost has the whole outline, and the others are blank.
func appendGlyphs(glyphs []glyph, c fonts.Cluster, size float64) []glyph {
	whole := glyph{form: c.Form, text: c.Text, width: math.Round((c.Form.Advance + c.Spacing/size) * unitsPerEm)}
	if !c.RightToLeft {
		return append(glyphs, whole)
	}
	first, characters := len(glyphs), []rune(c.Text)
	for _, r := range slices.Backward(characters) {
		glyphs = append(glyphs, glyph{text: string(r), width: math.Round(whole.width / float64(len(characters)))})
	}
	glyphs[first].form = c.Form
	return glyphs
}

// text prints a line as one text object, with a shift wherever a glyph is not where the last one leaves the pen.
// A space of no width may end it, or a screen reader would join its last word to the next line's first.
func (w *writer) text(t page.Text, endsInSpace bool) {
	w.fillInk(t.Ink)
	w.op("BT")
	w.op("Td", t.X, w.height-t.Y)
	pen, showing := 0.0, false // in thousandths of an em
	endShow := func() {
		if showing {
			w.op(">]TJ")
		}
		showing = false
	}
	var glyphs []glyph
	for c := range w.family.Shape(t.Text, t.Setting) {
		glyphs = appendGlyphs(glyphs[:0], c, t.Size)
		for i, g := range glyphs {
			font, code := w.fonts.code(c.Form.Face, g)
			if font != w.font || !showing {
				endShow()
				w.useFont(font, t.Size)
				w.raw, showing = append(w.raw, "[<"...), true
			}
			if shift := math.Round(pen - 1000*c.X/t.Size); i == 0 && shift != 0 {
				w.raw = append(strconv.AppendFloat(append(w.raw, '>'), shift, 'f', -1, 64), '<')
				pen -= shift
			}
			w.raw, pen = appendCode(w.raw, code), pen+1000*g.width/unitsPerEm
		}
	}
	if endsInSpace && showing {
		w.raw = appendCode(w.raw, w.font.code(glyph{text: " "}))
	}
	endShow()
	w.op("ET")
}

func appendCode(out []byte, code int) []byte {
	const hex = "0123456789abcdef"
	return append(out, hex[code>>12], hex[code>>8&15], hex[code>>4&15], hex[code&15])
}
