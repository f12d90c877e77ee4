// Package art draws the built-in pictures: pieces, tiles, marks and the pairs of symbols.
package art

import (
	"math"
	"slices"

	"binarybook/fonts"
	"binarybook/layout/page"
)

// Outline is closed contours in a square of side 1, unless its maker says otherwise.
type Outline []fonts.Segment

type point = [2]float64

// In returns the outline as a picture of that square.
func (o Outline) In(ink page.Ink) *page.Picture {
	return &page.Picture{W: 1, H: 1, Layers: []page.Layer{{Ink: ink, Outline: o}}}
}

func (o Outline) mapped(to func(point) point) Outline {
	moved := make(Outline, len(o))
	for i, s := range o {
		moved[i] = fonts.Segment{Move: s.Move, Via: to(s.Via), To: to(s.To)}
	}
	return moved
}

// Placed returns the outline scaled, and then moved.
func (o Outline) Placed(scale, x, y float64) Outline {
	return o.mapped(func(p point) point { return point{x + scale*p[0], y + scale*p[1]} })
}

// Less returns the outline with a hole. Both must be symmetrical from left to right: the hole is mirrored to turn it round.
func (o Outline) Less(hole Outline) Outline {
	return slices.Concat(o, hole.mapped(func(p point) point { return point{1 - p[0], p[1]} }))
}

// Tile returns a square with round corners, set in from the edge.
func Tile(inset, radius float64) Outline {
	const steps = 3 // to a corner
	var o Outline
	low, high := inset+radius, 1-inset-radius
	for corner, centre := range []point{{high, high}, {low, high}, {low, low}, {high, low}} {
		at := func(step, distance float64) point {
			sin, cos := math.Sincos(math.Pi / 2 * (float64(corner) + step/steps))
			return point{centre[0] + distance*cos, centre[1] + distance*sin}
		}
		o = append(o, fonts.Segment{Move: corner == 0, Via: at(0, radius), To: at(0, radius)})
		for step := range steps {
			o = append(o, fonts.Segment{Via: at(float64(step)+0.5, radius/math.Cos(math.Pi/4/steps)), To: at(float64(step+1), radius)})
		}
	}
	return o
}

// Disc fills the square's circle.
func Disc() Outline { return Tile(0, 0.5) }

// Ring is a disc with a hole, and a line of some weight.
func Ring(weight float64) Outline { return Disc().Less(Tile(weight, 0.5-weight)) }

// Star has five blunt points.
func Star() Outline {
	const (
		tip, notch = 0.57, 0.27 // from the centre
		centreY    = 0.55       // low, since one point stands up and two down
		rounded    = 0.2        // of each edge, at either end
	)
	corner := func(i int) point {
		radius := [2]float64{tip, notch}[i%2]
		sin, cos := math.Sincos(math.Pi / 5 * float64(i))
		return point{0.5 + radius*sin, centreY - radius*cos}
	}
	var o Outline
	for i := range 10 {
		here := corner(i)
		towards := func(other point) point {
			return point{here[0] + rounded*(other[0]-here[0]), here[1] + rounded*(other[1]-here[1])}
		}
		from := towards(corner(i + 9))
		o = append(o, fonts.Segment{Move: i == 0, Via: from, To: from}, fonts.Segment{Via: here, To: towards(corner(i + 1))})
	}
	return o
}

func polygon(corners ...point) (o Outline) {
	for i, c := range corners {
		o = append(o, fonts.Segment{Move: i == 0, Via: c, To: c})
	}
	return o
}

// Tick marks what is right.
func Tick() Outline {
	return polygon(point{0, 0.58}, point{0.14, 0.44}, point{0.36, 0.66}, point{0.86, 0.12}, point{1, 0.26}, point{0.36, 0.94})
}

// Cross marks what is wrong.
func Cross() Outline {
	return append(polygon(point{0.08, 0.22}, point{0.22, 0.08}, point{0.92, 0.78}, point{0.78, 0.92}),
		polygon(point{0.78, 0.08}, point{0.92, 0.22}, point{0.22, 0.92}, point{0.08, 0.78})...)
}

// Arrow points to the right.
func Arrow() Outline {
	return polygon(point{0, 0.45}, point{0.8, 0.45}, point{0.56, 0.21}, point{0.63, 0.14}, point{1, 0.5},
		point{0.63, 0.86}, point{0.56, 0.79}, point{0.8, 0.55}, point{0, 0.55})
}

// Transposed returns the outline with across and down exchanged.
func (o Outline) Transposed() Outline {
	return o.mapped(func(p point) point { return point{p[1], p[0]} })
}

// Letters returns two characters at one scale, each in the middle of its square.
func Letters(family *fonts.Family, style fonts.Style, letters [2]string) (outlines [2]Outline) {
	var boxes [2]page.Box
	side := 0.3 // so that a dot or a dash is not blown up to fill a cell
	for i, letter := range letters {
		corners := []page.Point{}
		for c := range family.Shape(letter, fonts.Setting{Style: style, Size: 1}) {
			outlines[i] = append(outlines[i], Outline(c.Form.Outline).Placed(1, c.X, 0)...)
		}
		for _, s := range outlines[i] {
			corners = append(corners, page.Point{X: s.To[0], Y: s.To[1]})
		}
		if len(corners) > 0 {
			boxes[i] = page.Polygon{Points: corners}.Bounds()
		}
		side = max(side, boxes[i].W, boxes[i].H)
	}
	for i, b := range boxes {
		outlines[i] = outlines[i].Placed(1/side, 0.5-(b.X+b.W/2)/side, 0.5-(b.Y+b.H/2)/side)
	}
	return outlines
}

// Bar is a rectangle.
func Bar(x, y, w, h float64) Outline {
	return polygon(point{x, y}, point{x + w, y}, point{x + w, y + h}, point{x, y + h})
}
