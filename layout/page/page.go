// Package page is a laid-out page as plain data. Lengths are in points, from the top left corner.
package page

import (
	"fmt"
	"math"

	"binarybook/fonts"
)

// Units of length.
const (
	Inch = 72.0
	MM   = Inch / 25.4
)

// How far a line of text reaches above and below its baseline, and how high its capitals are, in ems.
const (
	Ascent    = 0.92
	Descent   = 0.22
	CapHeight = 0.72
)

// Page is a size and what is printed on it, in order.
type Page struct {
	W, H      float64
	Fonts     *fonts.Family
	Items     []Item
	Bookmarks []string
	Tag       *Tag // while it is being drawn, the one that items get
}

// Add puts items on top of those already there.
func (p *Page) Add(items ...Item) { p.Items = append(p.Items, items...) }

// Item is a [Text], [Rect], [Polygon], [Image], [Grid], [Link] or [Group].
type Item interface{ Bounds() Box }

// Unknown returns the error of a writer or a check that meets a kind of item that it does not know.
func Unknown(item Item) error { return fmt.Errorf("a page holds an item of the unknown kind %T", item) }

// Box is a rectangle.
type Box struct{ X, Y, W, H float64 }

// Bounds returns the box itself, for the items that embed one.
func (b Box) Bounds() Box { return b }

// Right returns the x of the right edge.
func (b Box) Right() float64 { return b.X + b.W }

// Bottom returns the y of the lower edge.
func (b Box) Bottom() float64 { return b.Y + b.H }

// Corners lists them clockwise from the top left.
func (b Box) Corners() []Point {
	return []Point{Pt(b.X, b.Y), Pt(b.Right(), b.Y), Pt(b.Right(), b.Bottom()), Pt(b.X, b.Bottom())}
}

// Inset returns the box with d taken off each side.
func (b Box) Inset(d float64) Box { return Box{b.X + d, b.Y + d, b.W - 2*d, b.H - 2*d} }

// Below returns the box with d taken off its top.
func (b Box) Below(d float64) Box { return Box{b.X, b.Y + d, b.W, b.H - d} }

// Point is a place, on a page as in an outline.
type Point = fonts.Point

// Pt is short for Point{X: x, Y: y}.
func Pt(x, y float64) Point { return Point{X: x, Y: y} }

// Text is one measured line in one style. Y is its baseline.
type Text struct {
	fonts.Setting
	X, Y, Width float64
	Ink         Ink
	Text        string
	Tag         *Tag
}

// Bounds includes room for accents and descenders.
func (t Text) Bounds() Box {
	return Box{t.X, t.Y - Ascent*t.Size, t.Width, (Ascent + Descent) * t.Size}
}

// Rect is a filled box or, with a Stroke, an outline that lies inside the box.
type Rect struct {
	Box
	Stroke float64
	Radius float64 // of its outer corners
	Ink    Ink
}

// Polygon is a filled shape with straight sides.
type Polygon struct {
	Points []Point
	Ink    Ink
}

// Bounds returns the least box that holds every corner.
func (p Polygon) Bounds() Box {
	low, high := p.Points[0], p.Points[0]
	for _, q := range p.Points {
		low, high = Pt(min(low.X, q.X), min(low.Y, q.Y)), Pt(max(high.X, q.X), max(high.Y, q.Y))
	}
	return Box{low.X, low.Y, high.X - low.X, high.Y - low.Y}
}

// Link is an area that leads to a page, counted from 1. It prints nothing.
type Link struct {
	Box
	Page int
	Tag  *Tag
}

// Group is items turned clockwise about the origin by quarter turns and a tilt, then moved to X, Y.
type Group struct {
	X, Y  float64
	Turns int
	Tilt  float64 // in degrees
	Order int     // from 1, for a page that is printed out of turn: its place in the reading order
	Items []Item
}

// Place returns where a point of the group's items lands.
func (g Group) Place(p Point) Point {
	for range g.Turns {
		p = Pt(-p.Y, p.X)
	}
	if g.Tilt != 0 {
		sin, cos := math.Sincos(g.Tilt * math.Pi / 180)
		p = Pt(p.X*cos-p.Y*sin, p.X*sin+p.Y*cos)
	}
	return Pt(g.X+p.X, g.Y+p.Y)
}

// Bounds returns the least box that holds every item as placed.
func (g Group) Bounds() Box {
	var corners []Point
	for _, item := range g.Items {
		for _, corner := range item.Bounds().Corners() {
			corners = append(corners, g.Place(corner))
		}
	}
	if corners == nil {
		return Box{g.X, g.Y, 0, 0}
	}
	return Polygon{Points: corners}.Bounds()
}
