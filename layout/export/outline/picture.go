package outline

import "binarybook/layout/page"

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

// At returns where a point in the picture's units lands.
func (p Placed) At(v [2]float64) page.Point {
	x, y := v[0]/p.Picture.W, v[1]/p.Picture.H
	return page.Point{X: p.Corner.X + x*p.Across.X + y*p.Down.X, Y: p.Corner.Y + x*p.Across.Y + y*p.Down.Y}
}

// Shapes returns the layers of a drawing.
func (p Placed) Shapes() (shapes []Shape) {
	for _, layer := range p.Picture.Layers {
		path := make([]Segment, len(layer.Outline))
		for i, s := range layer.Outline {
			path[i] = Segment{s.Move, p.At(s.Via), p.At(s.To)}
		}
		if len(path) > 0 {
			shapes = append(shapes, Shape{layer.Ink, path})
		}
	}
	return shapes
}
