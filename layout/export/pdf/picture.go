package pdf

import (
	"slices"
	"strconv"

	"binarybook/fonts"
	"binarybook/layout/export/outline"
	"binarybook/layout/page"
)

// pictures gathers those of a file. A simple drawing that is printed small becomes a glyph for each layer, as viewers draw
// glyphs far quicker than anything else. Any other picture is an object of its own.
type pictures struct {
	objects []*page.Picture // in the order of their first use
	names   map[*page.Picture]string
	glyphs  map[fitting][]layerGlyph
}

// fitting is a picture and the part of an em that it fills.
type fitting struct {
	picture *page.Picture
	box     page.Box
}

// layerGlyph is one em wide, and hangs from the baseline. A blank glyph of its font is as wide.
type layerGlyph struct {
	ink   page.Ink
	font  *subset
	code  int
	shown [2][]byte // the blank and the glyph, as in a string
}

func objectName(index int) string { return "/P" + strconv.Itoa(index) }

// name returns what a page calls a picture's object, which fills the unit square.
func (p *pictures) name(picture *page.Picture) string {
	if p.names[picture] == "" {
		p.names[picture], p.objects = objectName(len(p.objects)), append(p.objects, picture)
	}
	return p.names[picture]
}

func suitsGlyphs(p *page.Picture) bool {
	const mostLayers, mostSegments = 32, 8000 // viewers take some 32,000 points in a glyph
	intricate := func(l page.Layer) bool { return len(l.Outline) > mostSegments }
	return p.Raster == nil && len(p.Layers) <= mostLayers && !slices.ContainsFunc(p.Layers, intricate)
}

func (w *writer) layerGlyphs(f fitting) []layerGlyph {
	glyphs, known := w.pictures.glyphs[f]
	if known {
		return glyphs
	}
	at := func(v page.Point) page.Point {
		return page.Pt(f.box.X+v.X/f.picture.W*f.box.W, f.box.Y+v.Y/f.picture.H*f.box.H)
	}
	for _, layer := range f.picture.Layers {
		form := &fonts.Form{Outline: outline.Mapped(layer.Outline, at)}
		// They read as spaces, which leaves the text that is copied or searched as it was.
		font, code := w.fonts.code(nil, glyph{form: form, text: " ", width: unitsPerEm})
		blank := font.code(glyph{text: " ", width: unitsPerEm})
		glyphs = append(glyphs, layerGlyph{layer.Ink, font, code, [2][]byte{literal(blank), literal(code)}})
	}
	w.pictures.glyphs[f] = glyphs
	return glyphs
}

func (w *writer) image(i page.Image) {
	const largestGlyph = page.Inch
	if max(i.W, i.H) > largestGlyph || !suitsGlyphs(i.Picture) {
		w.op("q")
		w.op("cm"+w.pictures.name(i.Picture)+" Do Q", i.W, 0, 0, i.H, i.X, w.height-i.Bottom())
		return
	}
	for _, g := range w.layerGlyphs(fitting{i.Picture, page.Box{W: 1, H: 1}}) {
		w.fillInk(g.ink)
		w.op("BT")
		w.useFont(g.font, 1)
		w.op("Tm", i.W, 0, 0, i.H, i.X, w.height-i.Y)
		w.raw = append(appendCode(append(w.raw, '<'), g.code), ">Tj ET\n"...)
	}
}

// stamp draws in the units of grid: one to a cell, with y pointing down.
func (w *writer) stamp(cells page.Cells, s page.Stamp) {
	box := s.In(page.Box{W: 1, H: 1}).Box
	if !suitsGlyphs(s.Picture) {
		w.stampObject(cells, s, box)
		return
	}
	masks := make([]uint64, cells.Rows)
	for row := range masks {
		masks[row] = cells.Mask(row, s.On)
	}
	for len(masks) > 0 && masks[len(masks)-1] == 0 {
		masks = masks[:len(masks)-1]
	}
	if len(masks) == 0 {
		return
	}
	for _, g := range w.layerGlyphs(fitting{s.Picture, box}) {
		w.fillInk(g.ink)
		w.op("BT 1 TL 1 0 0 -1 0 -1 Tm")
		w.useFont(g.font, 1)
		for _, mask := range masks {
			w.raw = append(w.raw, '(')
			for ; mask > 0; mask >>= 1 { // up to the last cell that is stamped
				w.raw = append(w.raw, g.shown[mask&1]...)
			}
			w.raw = append(w.raw, ")'"...)
		}
		w.op("\nET")
	}
}

func (w *writer) stampObject(cells page.Cells, s page.Stamp, box page.Box) {
	var show writer
	for col, row := range cells.Where(s.On.Has) {
		if show.raw == nil {
			show.op("cm"+w.pictures.name(s.Picture)+" Do Q", box.W, 0, 0, -box.H, box.X, box.Bottom())
		}
		w.raw = append(w.raw, "q 1 0 0 1 "...)
		w.cell(col, row, "cm ")
		w.raw = append(w.raw, show.raw...)
	}
}

// literal returns a glyph's code as it stands between round brackets, at half the length of hexadecimal.
func literal(code int) (out []byte) {
	for _, b := range []byte{byte(code >> 8), byte(code)} {
		switch b {
		case '\r':
			out = append(out, `\r`...)
		case '\n':
			out = append(out, `\n`...)
		case '(', ')', '\\':
			out = append(out, '\\', b)
		default:
			out = append(out, b)
		}
	}
	return out
}
