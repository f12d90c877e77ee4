// Package outline reduces a page to filled shapes and placed pictures, for the writers that know nothing else.
package outline

import (
	"math"

	"binarybook/fonts"
	"binarybook/layout/page"
)

// Shape is one or more closed outlines, filled by the non-zero rule.
type Shape struct {
	Ink  page.Ink
	Path []fonts.Segment
}

// Walk hands what some items print to paint and show, from the bottom up.
func Walk(family *fonts.Family, items []page.Item, paint func(Shape), show func(Placed)) (err error) {
	for _, item := range items {
		switch item := item.(type) {
		case page.Grid:
			err = Walk(family, item.Parts(), paint, show)
		case page.Group:
			err = Walk(family, item.Items,
				func(s Shape) { paint(Shape{s.Ink, Mapped(s.Path, item.Place)}) }, func(picture Placed) { show(picture.in(item)) })
		case page.Image:
			show(Place(item))
		case page.Rect:
			paint(Shape{item.Ink, rect(item)})
		case page.Polygon:
			paint(Shape{item.Ink, Polygon(item.Points...)})
		case page.Text:
			if path := text(family, item); path != nil {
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

func text(family *fonts.Family, t page.Text) (path []fonts.Segment) {
	for c := range family.Shape(t.Text, t.Setting) {
		path = append(path, Scaled(c.Form.Outline, t.Size, t.X+c.X, t.Y)...)
	}
	return path
}

// Placed is a picture, the place of its top left corner, and where its top and left edges run from there.
type Placed struct {
	Picture              *page.Picture
	Corner, Across, Down page.Point
}

// Place returns an image as it lies outside any group.
func Place(i page.Image) Placed {
	return Placed{i.Picture, page.Point{X: i.X, Y: i.Y}, page.Point{X: i.W}, page.Point{Y: i.H}}
}

func (p Placed) in(g page.Group) Placed {
	turn := page.Group{Turns: g.Turns, Tilt: g.Tilt}
	return Placed{p.Picture, g.Place(p.Corner), turn.Place(p.Across), turn.Place(p.Down)}
}

// Sides returns the width and height at which the picture prints.
func (p Placed) Sides() (w, h float64) {
	return math.Hypot(p.Across.X, p.Across.Y), math.Hypot(p.Down.X, p.Down.Y)
}

// Shapes returns the layers of a drawing.
func (p Placed) Shapes() (shapes []Shape) {
	place := func(v page.Point) page.Point {
		x, y := v.X/p.Picture.W, v.Y/p.Picture.H
		return page.Pt(p.Corner.X+x*p.Across.X+y*p.Down.X, p.Corner.Y+x*p.Across.Y+y*p.Down.Y)
	}
	for _, layer := range p.Picture.Layers {
		if len(layer.Outline) > 0 {
			shapes = append(shapes, Shape{layer.Ink, Mapped(layer.Outline, place)})
		}
	}
	return shapes
}
