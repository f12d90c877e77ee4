package pdf

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	"binarybook/fonts"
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
	w.face = nil // Q has put back an earlier font
}

// text prints a line in runs, with a new run wherever the face changes or a pair is kerned.
func (w *writer) text(t page.Text) {
	var run strings.Builder
	var first, last fonts.Glyph
	printRun := func() {
		if run.Len() > 0 {
			w.useFont(first.Face, t.Size)
			w.flush()
			w.pdf.Text(t.X+first.X, t.Y, run.String())
			run.Reset()
		}
	}
	w.fillInk(t.Ink)
	for g := range w.family.Set(t.Text, t.Style, t.Size) {
		if g.Face != last.Face || math.Abs(g.X-last.X-last.Width) > 1e-6 {
			printRun()
			first = g
		}
		run.WriteRune(g.Rune)
		last = g
	}
	printRun()
}

// repeat prints one character in many places. The first goes through fpdf, so that it is embedded.
func (w *writer) repeat(letters []page.Text) {
	if len(letters) == 0 {
		return
	}
	w.text(letters[0])
	show := fmt.Sprintf("Td<%04x>Tj", []rune(letters[0].Text)[0])
	w.op("BT")
	var at page.Point
	for _, l := range letters[1:] {
		next := page.Point{X: math.Round(l.X*100) / 100, Y: math.Round((w.height-l.Y)*100) / 100}
		w.op(show, next.X-at.X, next.Y-at.Y)
		at = next
	}
	w.op("ET")
}
