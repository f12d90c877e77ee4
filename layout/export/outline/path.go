package outline

import (
	"math"

	"binarybook/fonts"
	"binarybook/layout/page"
)

// Mapped returns a path with each of its points taken to another.
func Mapped(path []fonts.Segment, to func(page.Point) page.Point) []fonts.Segment {
	moved := make([]fonts.Segment, len(path))
	for i, s := range path {
		moved[i] = fonts.Segment{Move: s.Move, Via: to(s.Via), To: to(s.To)}
	}
	return moved
}

// Scaled returns a path scaled, and then moved.
func Scaled(path []fonts.Segment, scale, x, y float64) []fonts.Segment {
	return Mapped(path, func(p page.Point) page.Point { return page.Pt(x+scale*p.X, y+scale*p.Y) })
}

// Polygon joins corners with straight lines.
func Polygon(corners ...page.Point) (path []fonts.Segment) {
	for i, c := range corners {
		path = append(path, fonts.Segment{Move: i == 0, Via: c, To: c})
	}
	return path
}

// rect returns the outline of a rectangle, with that of its hole if it is stroked.
func rect(r page.Rect) []fonts.Segment {
	radius := min(r.Radius, r.W/2, r.H/2)
	path := Rounded(r.Box, radius)
	if hole := r.Inset(r.Stroke); r.Stroke > 0 && hole.W > 0 && hole.H > 0 {
		hole.X, hole.W = hole.Right(), -hole.W // mirrored, it runs the other way round
		path = append(path, Rounded(hole, radius-r.Stroke)...)
	}
	return path
}

// Rounded returns a box whose corners have a radius, which may be 0.
func Rounded(b page.Box, radius float64) (path []fonts.Segment) {
	if radius <= 0 {
		return Polygon(b.Corners()...)
	}
	const arcs = 3 // to a corner
	across := math.Copysign(radius, b.W)
	left, right, top, bottom := b.X+across, b.Right()-across, b.Y+radius, b.Bottom()-radius
	for quarter, centre := range []page.Point{{X: right, Y: bottom}, {X: left, Y: bottom}, {X: left, Y: top}, {X: right, Y: top}} {
		at := func(arc, reach float64) page.Point {
			sin, cos := math.Sincos(math.Pi / 2 * (float64(quarter) + arc/arcs))
			return page.Point{X: centre.X + reach*across*cos, Y: centre.Y + reach*radius*sin}
		}
		path = append(path, fonts.Segment{Move: quarter == 0, Via: at(0, 1), To: at(0, 1)})
		for i := range arcs {
			path = append(path, fonts.Segment{Via: at(float64(i)+0.5, 1/math.Cos(math.Pi/4/arcs)), To: at(float64(i+1), 1)})
		}
	}
	return path
}
