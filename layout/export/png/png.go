// Package png writes a page as a PNG file that records its resolution. It is greyscale unless the page has colour
// or is transparent.
package png

import (
	"bytes"
	"cmp"
	"encoding/binary"
	"image"
	"image/png"
	"io"
	"math"
	"slices"

	"binarybook/internal/problem"
	"binarybook/layout/coverage"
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

type brush struct{ coverage.Brush }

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
	path := coverage.Prepared(shape.Path, scale)
	for area := range coverage.Tiles(whole) {
		shares := b.Cover(path, area).Pix
		for y := range area.Dy() {
			for x, share := range shares[y*area.Dx():][:area.Dx()] {
				if share != 0 {
					picture.blend(area.Min.X+x, area.Min.Y+y, shape.Ink, share)
				}
			}
		}
	}
}
