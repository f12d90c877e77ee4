package outline

import (
	"math"

	"binarybook/layout/page"
)

// rect returns the outline of a rectangle, with that of its hole if it is stroked.
func rect(r page.Rect) []Segment {
	radius := min(r.Radius, r.W/2, r.H/2)
	path := box(r.Box, radius)
	if hole := r.Inset(r.Stroke); r.Stroke > 0 && hole.W > 0 && hole.H > 0 {
		hole.X, hole.W = hole.Right(), -hole.W // mirrored, it runs the other way round
		path = append(path, box(hole, radius-r.Stroke)...)
	}
	return path
}

func box(b page.Box, radius float64) (path []Segment) {
	if radius <= 0 {
		return polygon([]page.Point{{X: b.X, Y: b.Y}, {X: b.Right(), Y: b.Y}, {X: b.Right(), Y: b.Bottom()}, {X: b.X, Y: b.Bottom()}})
	}
	const arcs = 3 // to a corner
	across := math.Copysign(radius, b.W)
	left, right, top, bottom := b.X+across, b.Right()-across, b.Y+radius, b.Bottom()-radius
	for quarter, centre := range []page.Point{{X: right, Y: bottom}, {X: left, Y: bottom}, {X: left, Y: top}, {X: right, Y: top}} {
		at := func(arc, reach float64) page.Point {
			sin, cos := math.Sincos(math.Pi / 2 * (float64(quarter) + arc/arcs))
			return page.Point{X: centre.X + reach*across*cos, Y: centre.Y + reach*radius*sin}
		}
		path = append(path, Segment{quarter == 0, at(0, 1), at(0, 1)})
		for i := range arcs {
			path = append(path, Segment{Via: at(float64(i)+0.5, 1/math.Cos(math.Pi/4/arcs)), To: at(float64(i+1), 1)})
		}
	}
	return path
}
