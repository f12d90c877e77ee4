// Package coverage finds how much of each pixel an outline covers, with the same result on every processor.
package coverage

import (
	"image"
	"image/draw"
	"iter"
	"math"
	"slices"

	"golang.org/x/image/vector"

	"binarybook/fonts"
	"binarybook/layout/page"
)

// Brush holds the working memory.
type Brush struct {
	rasterizer vector.Rasterizer
	coverage   []uint8
}

// Tiles cuts an area into parts that a Brush can cover. The rasterizer counts in whole numbers up to a side of 512.
// Above that its sums depend on the processor, and a picture from the studio would differ from the command's.
func Tiles(whole image.Rectangle) iter.Seq[image.Rectangle] {
	const width, height = 512, 256
	return func(yield func(image.Rectangle) bool) {
		for top := whole.Min.Y; top < whole.Max.Y; top += height {
			for left := whole.Min.X; left < whole.Max.X; left += width {
				if !yield(image.Rect(left, top, left+width, top+height).Intersect(whole)) {
					return
				}
			}
		}
	}
}

// Path is an outline that is ready for a Brush.
type Path struct {
	pieces []fonts.Segment
	scale  page.Point
}

// Prepared returns an outline's path at so many pixels to its unit, across and down.
func Prepared(outline []fonts.Segment, scale page.Point) Path {
	return Path{inShortPieces(outline, 32/max(scale.X, scale.Y)), scale}
}

// inShortPieces closes each outline and halves its long segments, on which whole numbers would drift or overflow.
func inShortPieces(path []fonts.Segment, longest float64) (pieces []fonts.Segment) {
	const mostHalvings = 12
	middle := func(a, b page.Point) page.Point { return page.Point{X: (a.X + b.X) / 2, Y: (a.Y + b.Y) / 2} }
	far := func(a, b page.Point) bool { return max(math.Abs(a.X-b.X), math.Abs(a.Y-b.Y)) > longest/2 }
	var start, pen page.Point
	var add func(via, to page.Point, halvings int)
	add = func(via, to page.Point, halvings int) {
		if halvings == mostHalvings || !far(pen, via) && !far(via, to) {
			pieces, pen = append(pieces, fonts.Segment{Via: via, To: to}), to
			return
		}
		first, second := middle(pen, via), middle(via, to)
		add(first, middle(first, second), halvings+1)
		add(second, to, halvings+1)
	}
	for i, s := range path {
		switch {
		case s.Move:
			pieces, start, pen = append(pieces, s), s.To, s.To
		case s.Via == s.To:
			add(middle(pen, s.To), s.To, 0)
		default:
			add(s.Via, s.To, 0)
		}
		if i == len(path)-1 || path[i+1].Move {
			add(middle(pen, start), start, 0)
		}
	}
	return pieces
}

// Cover finds how much of each pixel of an area lies inside a path. The area is at most a tile, and the result lasts until the next call.
func (b *Brush) Cover(path Path, area image.Rectangle) *image.Alpha {
	at := func(p page.Point) (x, y float32) {
		return float32(p.X*path.scale.X - float64(area.Min.X)), float32(p.Y*path.scale.Y - float64(area.Min.Y))
	}
	z := &b.rasterizer
	z.Reset(area.Dx(), area.Dy())
	z.DrawOp = draw.Src
	for _, s := range path.pieces {
		viaX, viaY := at(s.Via)
		if x, y := at(s.To); s.Move {
			z.ClosePath()
			z.MoveTo(x, y)
		} else {
			z.QuadTo(viaX, viaY, x, y)
		}
	}
	z.ClosePath()
	b.coverage = slices.Grow(b.coverage[:0], area.Dx()*area.Dy())[:area.Dx()*area.Dy()]
	z.Draw(&image.Alpha{Pix: b.coverage, Stride: area.Dx(), Rect: z.Bounds()}, z.Bounds(), image.Opaque, image.Point{})
	return &image.Alpha{Pix: b.coverage, Stride: area.Dx(), Rect: area}
}
