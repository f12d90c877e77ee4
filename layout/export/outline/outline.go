// Package outline reduces a page to filled shapes and placed pictures, for the writers that know nothing else.
package outline

import (
	"math"

	"binarybook/layout/page"
)

// Segment is a move to To, or a curve to it by way of Via. In a straight line the two are equal.
type Segment struct {
	Move    bool
	Via, To page.Point
}

// Shape is one or more closed outlines, filled by the non-zero rule.
type Shape struct {
	Ink  page.Ink
	Path []Segment
}

// Walk hands what a page prints to paint and show, from the bottom up.
func Walk(p page.Page, paint func(Shape), show func(Placed)) error {
	return walk(p, p.Items, paint, show)
}

func walk(p page.Page, items []page.Item, paint func(Shape), show func(Placed)) (err error) {
	for _, item := range items {
		switch item := item.(type) {
		case page.Grid:
			err = walk(p, item.Parts(), paint, show)
		case page.Group:
			err = walk(p, item.Items, func(s Shape) {
				for i, segment := range s.Path {
					s.Path[i].Via, s.Path[i].To = item.Place(segment.Via), item.Place(segment.To)
				}
				paint(s)
			}, func(picture Placed) { show(picture.in(item)) })
		case page.Image:
			show(Place(item))
		case page.Rect:
			paint(Shape{item.Ink, rect(item)})
		case page.Polygon:
			paint(Shape{item.Ink, polygon(item.Points)})
		case page.Dot:
			paint(Shape{item.Ink, circle(item)})
		case page.Text:
			if path := text(p, item); path != nil {
				paint(Shape{item.Ink, path})
			}
		case page.Link: // it prints nothing
		default:
			err = page.Unknown(item)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func polygon(corners []page.Point) (path []Segment) {
	for i, c := range corners {
		path = append(path, Segment{i == 0, c, c})
	}
	return path
}

// circle is within a part in a thousand of the true one.
func circle(d page.Dot) []Segment {
	const arcs = 12
	at := func(turn, radius float64) page.Point {
		sin, cos := math.Sincos(2 * math.Pi * turn / arcs)
		return page.Point{X: d.X + radius*cos, Y: d.Y + radius*sin}
	}
	path := polygon([]page.Point{at(0, d.Radius)})
	for i := range arcs {
		path = append(path, Segment{Via: at(float64(i)+0.5, d.Radius/math.Cos(math.Pi/arcs)), To: at(float64(i+1), d.Radius)})
	}
	return path
}

func text(p page.Page, t page.Text) (path []Segment) {
	for c := range p.Fonts.Shape(t.Text, t.Setting) {
		place := func(v [2]float64) page.Point { return page.Point{X: t.X + c.X + v[0]*t.Size, Y: t.Y + v[1]*t.Size} }
		for _, s := range c.Form.Outline {
			path = append(path, Segment{s.Move, place(s.Via), place(s.To)})
		}
	}
	return path
}
