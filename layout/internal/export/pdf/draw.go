package pdf

import (
	"math"
	"strconv"

	"binarybook/layout/internal/page"
)

// op adds a drawing command after its operands.
func (w *writer) op(name string, operands ...float64) {
	for _, v := range operands {
		w.raw = append(strconv.AppendFloat(w.raw, math.Round(v*1e4)/1e4+0, 'f', -1, 64), ' ')
	}
	w.raw = append(append(w.raw, name...), '\n')
}

func (w *writer) ink(ink page.Ink, grey, rgb string) {
	if ink.R == ink.G && ink.G == ink.B {
		w.op(grey, float64(ink.R)/255)
	} else {
		w.op(rgb, float64(ink.R)/255, float64(ink.G)/255, float64(ink.B)/255)
	}
}

func (w *writer) fillInk(ink page.Ink) { w.ink(ink, "g", "rg") }

func (w *writer) strokeInk(ink page.Ink) { w.ink(ink, "G", "RG") }

func (w *writer) rect(r page.Rect) {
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

func (w *writer) dot(d page.Dot) {
	const bend = 0.5523 // makes a cubic curve follow a quarter circle
	x, y := d.X, w.height-d.Y
	w.fillInk(d.Ink)
	w.op("m", x+d.Radius, y)
	for quarter, dx, dy := 0, d.Radius, 0.0; quarter < 4; quarter, dx, dy = quarter+1, -dy, dx {
		w.op("c", x+dx-bend*dy, y+dy+bend*dx, x-dy+bend*dx, y+dx+bend*dy, x-dy, y+dx)
	}
	w.op("f")
}

func (w *writer) polygon(p page.Polygon) {
	w.fillInk(p.Ink)
	name := "m"
	for _, corner := range p.Points {
		w.op(name, corner.X, w.height-corner.Y)
		name = "l"
	}
	w.op("f")
}

func (w *writer) group(g page.Group) {
	// PDF counts y upwards from the foot of the page, so the matrix says where that corner and its axes land.
	origin, right := g.Place(page.Point{Y: w.height}), g.Place(page.Point{X: 1, Y: w.height})
	cos, sin := right.X-origin.X, origin.Y-right.Y
	w.op("q")
	w.op("cm", cos, sin, -sin, cos, origin.X, w.height-origin.Y)
	w.items(g.Items)
	w.op("Q")
	w.font = nil // Q has put back an earlier font
}
