package pdf

import (
	"cmp"
	"math"
	"strconv"

	"binarybook/layout/export/outline"
	"binarybook/layout/page"
)

// op adds a drawing command after its operands.
func (w *writer) op(name string, operands ...float64) {
	for _, v := range operands {
		w.raw = append(appendNumber(w.raw, v), ' ')
	}
	w.raw = append(append(w.raw, name...), '\n')
}

// appendNumber writes a number to four places. Most of a file is numbers, and this is quicker than formatting a float.
func appendNumber(out []byte, v float64) []byte {
	const one = 10_000
	n := int64(math.Round(v * one))
	if n < 0 {
		out, n = append(out, '-'), -n
	}
	if out = strconv.AppendInt(out, n/one, 10); n%one > 0 {
		out = append(out, '.')
	}
	for rest, place := n%one, int64(one/10); rest > 0; rest, place = rest%place, place/10 {
		out = append(out, byte('0'+rest/place))
	}
	return out
}

func (w *writer) ink(ink page.Ink, grey, rgb, cmyk string) {
	switch {
	case ink.IsGrey():
		w.op(grey, float64(ink.R)/255)
	case w.options.X1a:
		plates := separate(ink.R, ink.G, ink.B)
		w.op(cmyk, float64(plates[0])/255, float64(plates[1])/255, float64(plates[2])/255, float64(plates[3])/255)
	default:
		w.op(rgb, float64(ink.R)/255, float64(ink.G)/255, float64(ink.B)/255)
	}
}

func (w *writer) fillInk(ink page.Ink) { w.ink(ink, "g", "rg", "k") }

func (w *writer) strokeInk(ink page.Ink) { w.ink(ink, "G", "RG", "K") }

func (w *writer) rect(r page.Rect) {
	if r.Radius > 0 {
		w.roundedRect(r)
		return
	}
	b := r.Inset(r.Stroke / 2)
	if r.Stroke == 0 {
		w.fillInk(r.Ink)
		w.op("re f", b.X, w.height-b.Bottom(), b.W, b.H)
		return
	}
	w.strokeInk(r.Ink)
	w.op("w", r.Stroke)
	w.op("re S", b.X, w.height-b.Bottom(), b.W, b.H)
}

// bend makes a cubic curve follow a quarter circle.
const bend = 0.5523

func (w *writer) roundedRect(r page.Rect) {
	radius := min(r.Radius, r.W/2, r.H/2)
	w.fillInk(r.Ink)
	w.roundedBox(r.Box, radius)
	if hole := r.Inset(r.Stroke); r.Stroke > 0 && hole.W > 0 && hole.H > 0 {
		w.roundedBox(hole, max(0, radius-r.Stroke))
	}
	w.op("f*")
}

func (w *writer) roundedBox(b page.Box, radius float64) {
	left, right, top, bottom, near := b.X, b.Right(), w.height-b.Y, w.height-b.Bottom(), radius*(1-bend)
	w.op("m", right-radius, top)
	w.op("c", right-near, top, right, top-near, right, top-radius)
	w.op("l", right, bottom+radius)
	w.op("c", right, bottom+near, right-near, bottom, right-radius, bottom)
	w.op("l", left+radius, bottom)
	w.op("c", left+near, bottom, left, bottom+near, left, bottom+radius)
	w.op("l", left, top-radius)
	w.op("c h", left, top-near, left+near, top, left+radius, top)
}

func (w *writer) shape(shape outline.Shape) {
	w.fillInk(shape.Ink)
	var at page.Point
	for _, s := range shape.Path {
		switch {
		case s.Move:
			w.op("m", s.To.X, s.To.Y)
		case s.Via == s.To:
			w.op("l", s.To.X, s.To.Y)
		default:
			w.op("c", (at.X+2*s.Via.X)/3, (at.Y+2*s.Via.Y)/3, (s.To.X+2*s.Via.X)/3, (s.To.Y+2*s.Via.Y)/3, s.To.X, s.To.Y)
		}
		at = s.To
	}
	w.op("f")
}

func (w *writer) polygon(p page.Polygon) {
	upwards := func(v page.Point) page.Point { return page.Pt(v.X, w.height-v.Y) }
	w.shape(outline.Shape{Ink: p.Ink, Path: outline.Mapped(outline.Polygon(p.Points...), upwards)})
}

func (w *writer) group(g page.Group, under beneath) {
	// PDF counts y upwards from the foot of the page, so the matrix says where that corner and its axes land.
	origin, right := g.Place(page.Point{Y: w.height}), g.Place(page.Point{X: 1, Y: w.height})
	cos, sin := right.X-origin.X, origin.Y-right.Y
	w.endMark()
	w.op("q")
	w.op("cm", cos, sin, -sin, cos, origin.X, w.height-origin.Y)
	w.order = cmp.Or(g.Order, w.order)
	w.items(g.Items, under.inGroup(g))
	w.endMark()
	w.op("Q")
	w.font = nil // Q has put back an earlier font
}
