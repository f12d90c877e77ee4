// Package art draws the built-in pictures: pieces, tiles, marks and the pairs of symbols.
package art

import (
	"math"
	"slices"

	"binarybook/fonts"
	"binarybook/layout/export/outline"
	"binarybook/layout/page"
)

// Outline is closed contours in a square of side 1, unless its maker says otherwise.
type Outline []fonts.Segment

// In returns the outline as a picture of that square.
func (o Outline) In(ink page.Ink) *page.Picture {
	return &page.Picture{W: 1, H: 1, Layers: []page.Layer{{Ink: ink, Outline: o}}}
}

// Placed returns the outline scaled, and then moved.
func (o Outline) Placed(scale, x, y float64) Outline { return outline.Scaled(o, scale, x, y) }

// Less returns the outline with a hole. Both must be symmetrical from left to right: the hole is mirrored to turn it round.
func (o Outline) Less(hole Outline) Outline {
	return slices.Concat[Outline](o, outline.Mapped(hole, func(p page.Point) page.Point { return page.Pt(1-p.X, p.Y) }))
}

// Tile returns a square with round corners, set in from the edge.
func Tile(inset, radius float64) Outline {
	return outline.Rounded(page.Box{W: 1, H: 1}.Inset(inset), radius)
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
	corner := func(i int) page.Point {
		radius := [2]float64{tip, notch}[i%2]
		sin, cos := math.Sincos(math.Pi / 5 * float64(i))
		return page.Pt(0.5+radius*sin, centreY-radius*cos)
	}
	var o Outline
	for i := range 10 {
		here := corner(i)
		towards := func(other page.Point) page.Point {
			return page.Pt(here.X+rounded*(other.X-here.X), here.Y+rounded*(other.Y-here.Y))
		}
		from := towards(corner(i + 9))
		o = append(o, fonts.Segment{Move: i == 0, Via: from, To: from}, fonts.Segment{Via: here, To: towards(corner(i + 1))})
	}
	return o
}

// Tick marks what is right.
func Tick() Outline {
	return outline.Polygon(page.Pt(0, 0.58), page.Pt(0.14, 0.44), page.Pt(0.36, 0.66),
		page.Pt(0.86, 0.12), page.Pt(1, 0.26), page.Pt(0.36, 0.94))
}

// Cross marks what is wrong.
func Cross() Outline {
	return append(outline.Polygon(page.Pt(0.08, 0.22), page.Pt(0.22, 0.08), page.Pt(0.92, 0.78), page.Pt(0.78, 0.92)),
		outline.Polygon(page.Pt(0.78, 0.08), page.Pt(0.92, 0.22), page.Pt(0.22, 0.92), page.Pt(0.08, 0.78))...)
}

// Arrow points to the right.
func Arrow() Outline {
	return outline.Polygon(page.Pt(0, 0.45), page.Pt(0.8, 0.45), page.Pt(0.56, 0.21), page.Pt(0.63, 0.14), page.Pt(1, 0.5),
		page.Pt(0.63, 0.86), page.Pt(0.56, 0.79), page.Pt(0.8, 0.55), page.Pt(0, 0.55))
}

// Transposed returns the outline with across and down exchanged.
func (o Outline) Transposed() Outline {
	return outline.Mapped(o, func(p page.Point) page.Point { return page.Pt(p.Y, p.X) })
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
			corners = append(corners, s.To)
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
