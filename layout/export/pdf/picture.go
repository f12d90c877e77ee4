package pdf

import (
	"fmt"
	"slices"
	"strconv"

	"binarybook/fonts"
	"binarybook/layout/export/outline"
	"binarybook/layout/page"
)

// pictures gathers those of a file. A simple drawing that is printed small becomes a glyph for each layer, as viewers draw
// glyphs far quicker than anything else. Any other picture is an object of its own.
type pictures struct {
	objects []*object // in the order of their first use
	byLook  map[look]*object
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

// object is a picture that fills the unit square.
type object struct {
	name       string
	page.Image           // where it lies on its ground
	ground     page.Page // which has no items if the picture is opaque
	w, h       float64   // the largest size at which it prints
}

// look is all that tells one object from another.
type look struct {
	picture *page.Picture
	ink     page.Ink
	items   string
}

func seeThrough(p *page.Picture) bool { return p.Raster != nil && p.Raster.SeeThrough }

// name returns what a page calls a picture on a ground, whose unit is so many points.
func (w *writer) name(i page.Image, on ground, unit float64) string {
	key := look{picture: i.Picture, ink: on.ink}
	if on.items != nil {
		key.items = fmt.Sprintf("%#v %v", on.items, i.Box)
	}
	o := w.pictures.byLook[key]
	if o == nil {
		o = &object{name: "/P" + strconv.Itoa(len(w.pictures.objects)), Image: i}
		if seeThrough(i.Picture) {
			o.ground = page.Page{Fonts: w.family, Items: append([]page.Item{page.Rect{Box: i.Inset(-1), Ink: on.ink}}, on.items...)}
		}
		w.pictures.byLook[key] = o
		w.pictures.objects = append(w.pictures.objects, o)
	}
	o.w, o.h = max(o.w, unit*i.W), max(o.h, unit*i.H)
	return o.name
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

func (w *writer) image(i page.Image, under beneath) {
	const largestGlyph = page.Inch
	if max(i.W, i.H) > largestGlyph || !suitsGlyphs(i.Picture) {
		var on ground
		if seeThrough(i.Picture) {
			on = under(i.Box)
		}
		w.op("q")
		w.op("cm"+w.name(i, on, 1)+" Do Q", i.W, 0, 0, i.H, i.X, w.height-i.Bottom())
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

func (w *writer) stampObject(g page.Grid, stamp int, under beneath) {
	s, unitCell := g.Stamps[stamp], page.Box{W: 1, H: 1}
	inUnits := s.In(unitCell)
	var all ground
	if seeThrough(s.Picture) {
		all = under(g.Bounds())
	}
	type plainCell struct {
		page.Cell
		ink page.Ink
	}
	names := map[plainCell]string{}
	name := func(cell page.Cell, box page.Box) string {
		if !seeThrough(s.Picture) {
			return w.name(inUnits, ground{}, g.Cell)
		}
		on := ground{ink: all.ink}.with(all.items, box)
		if on.items != nil {
			return w.name(s.In(box), on.inCell(g, cell, box, stamp), 1)
		}
		key := plainCell{cell, on.ink} // such cells look alike in every grid
		if names[key] == "" {
			names[key] = w.name(inUnits, on.inCell(g, cell, unitCell, stamp), g.Cell)
		}
		return names[key]
	}
	var fit writer
	fit.op("cm", inUnits.W, 0, 0, -inUnits.H, inUnits.X, inUnits.Bottom())
	for col, row := range g.Where(s.On.Has) {
		w.raw = append(w.raw, "q 1 0 0 1 "...)
		w.cell(col, row, "cm ")
		w.raw = append(append(w.raw, fit.raw...), name(*g.At(col, row), g.CellBox(col, row))...)
		w.op(" Do Q")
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
