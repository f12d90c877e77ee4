// Package png writes a page as a PNG file that records its resolution. It is greyscale unless the page has colour
// or is transparent.
package png

import (
	"bytes"
	"cmp"
	"encoding/binary"
	"image"
	"image/draw"
	"image/png"
	"io"
	"math"
	"slices"

	"golang.org/x/image/vector"

	"binarybook/fonts"
	"binarybook/internal/problem"
	"binarybook/layout/export/outline"
	"binarybook/layout/page"
)

// mostPixels bounds the memory for one picture. A3 at 600 dpi is 70 million.
const mostPixels = 100_000_000

// Write writes one page at so many dots an inch, on white paper unless it is transparent.
func Write(w io.Writer, p page.Page, dpi int, transparent bool) error {
	picture, err := painted(p, dpi, transparent)
	if err != nil {
		return err
	}
	var file bytes.Buffer
	if transparent {
		file.Write(encodeTransparent(picture.colour))
	} else if err := png.Encode(&file, picture.image()); err != nil {
		return err
	}
	const afterHeader = 8 + 25 // the signature and the IHDR chunk
	_, err = w.Write(slices.Insert(file.Bytes(), afterHeader, resolution(dpi)...))
	return err
}

// Paint returns the pixels of a page on white paper.
func Paint(p page.Page, dpi int) (image.Image, error) {
	picture, err := painted(p, dpi, false)
	if err != nil {
		return nil, err
	}
	return picture.image(), nil
}

func painted(p page.Page, dpi int, transparent bool) (*canvas, error) {
	scale := float64(dpi) / page.Inch
	width, height := int(math.Round(p.W*scale)), int(math.Round(p.H*scale))
	if width*height > mostPixels {
		return nil, problem.Fault("png-too-large", "dpi", dpi).For("dpi")
	}
	picture := newCanvas(image.Rect(0, 0, width, height), transparent)
	return picture, picture.draw(p, page.Pt(scale, scale))
}

// PaintBox returns a box of a page at a size in pixels, clear where nothing is printed.
func PaintBox(p page.Page, box page.Box, size image.Point) (*image.RGBA, error) {
	p.Items = []page.Item{page.Group{X: -box.X, Y: -box.Y, Items: p.Items}}
	picture := newCanvas(image.Rectangle{Max: size}, true)
	return picture.colour, picture.draw(p, page.Pt(float64(size.X)/box.W, float64(size.Y)/box.H))
}

// draw puts a page on the canvas, at so many pixels a point across and down.
func (c *canvas) draw(p page.Page, scale page.Point) error {
	var brush brush
	var failed error
	paint := func(shape outline.Shape) { brush.paint(c, shape, scale) }
	err := outline.Walk(p.Fonts, p.Items, paint, func(placed outline.Placed) {
		for _, shape := range placed.Shapes() {
			paint(shape)
		}
		if placed.Picture.Raster != nil && failed == nil {
			failed = c.photograph(placed, scale)
		}
	})
	return cmp.Or(err, failed)
}

// resolution returns the pHYs chunk, which the standard encoder does not write.
func resolution(dpi int) []byte {
	perMetre := uint32(math.Round(float64(dpi) / 0.0254))
	return chunk("pHYs", append(binary.BigEndian.AppendUint32(binary.BigEndian.AppendUint32(nil, perMetre), perMetre), 1))
}

// brush holds the working memory for painting shapes.
type brush struct {
	rasterizer vector.Rasterizer
	coverage   []uint8
}

// The rasterizer counts in whole numbers up to a side of 512. Above that its sums depend on the processor,
// and a picture from the studio would differ from the command's.
const tileWidth, tileHeight = 512, 256

// paint fills a shape tile by tile.
func (b *brush) paint(picture *canvas, shape outline.Shape, scale page.Point) {
	var corners []page.Point
	for _, s := range shape.Path {
		corners = append(corners, s.Via, s.To)
	}
	box := page.Polygon{Points: corners}.Bounds()
	whole := picture.around(box, scale)
	if whole.Empty() {
		return
	}
	path := inShortPieces(shape.Path, 32/max(scale.X, scale.Y))
	for top := whole.Min.Y; top < whole.Max.Y; top += tileHeight {
		for left := whole.Min.X; left < whole.Max.X; left += tileWidth {
			area := image.Rect(left, top, left+tileWidth, top+tileHeight).Intersect(whole)
			b.cover(path, area, scale)
			for y := range area.Dy() {
				for x, share := range b.coverage[y*area.Dx():][:area.Dx()] {
					if share != 0 {
						picture.blend(left+x, top+y, shape.Ink, share)
					}
				}
			}
		}
	}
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

// cover finds how much of each pixel of an area lies inside a path.
func (b *brush) cover(path []fonts.Segment, area image.Rectangle, scale page.Point) {
	at := func(p page.Point) (x, y float32) {
		return float32(p.X*scale.X - float64(area.Min.X)), float32(p.Y*scale.Y - float64(area.Min.Y))
	}
	z := &b.rasterizer
	z.Reset(area.Dx(), area.Dy())
	z.DrawOp = draw.Src
	for _, s := range path {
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
}
