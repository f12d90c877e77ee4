package png

import (
	"bytes"
	"image"
	"math"

	"golang.org/x/image/draw"
	"golang.org/x/image/math/f64"

	"binarybook/layout/export/outline"
	"binarybook/layout/page"
)

// canvas is white paper, or nothing at all. Paper takes one byte a pixel until colour is put on it.
type canvas struct {
	bounds image.Rectangle
	grey   *image.Gray
	colour *image.RGBA
}

func newCanvas(bounds image.Rectangle, transparent bool) *canvas {
	c := &canvas{bounds: bounds}
	if transparent {
		c.colour = image.NewRGBA(bounds)
	} else {
		c.grey = &image.Gray{Pix: bytes.Repeat([]byte{255}, bounds.Dx()*bounds.Dy()), Stride: bounds.Dx(), Rect: bounds}
	}
	return c
}

func (c *canvas) image() image.Image {
	if c.colour != nil {
		return c.colour
	}
	return c.grey
}

// blend covers a share of a pixel, out of 255.
func (c *canvas) blend(x, y int, ink page.Ink, share uint8) {
	mix := func(under *uint8, over uint8) {
		*under = uint8((int(*under)*(255-int(share)) + int(over)*int(share)) / 255)
	}
	if c.colour == nil {
		if ink.IsGrey() {
			mix(&c.grey.Pix[c.grey.PixOffset(x, y)], ink.G)
			return
		}
		c.colour = image.NewRGBA(c.bounds)
		draw.Draw(c.colour, c.bounds, c.grey, image.Point{}, draw.Src)
		c.grey = nil
	}
	pixel := c.colour.Pix[c.colour.PixOffset(x, y):]
	mix(&pixel[0], ink.R)
	mix(&pixel[1], ink.G)
	mix(&pixel[2], ink.B)
	mix(&pixel[3], 255)
}

// around returns the canvas's pixels that a box may touch.
func (c *canvas) around(box page.Box, scale page.Point) image.Rectangle {
	return image.Rect(int(box.X*scale.X)-1, int(box.Y*scale.Y)-1, int(box.Right()*scale.X)+2, int(box.Bottom()*scale.Y)+2).Intersect(c.bounds)
}

// photograph puts a photograph's corners on whole pixels, so that one which is not tilted is scaled only once.
func (c *canvas) photograph(p outline.Placed, scale page.Point) error {
	round := func(v page.Point) page.Point { return page.Pt(math.Round(v.X*scale.X), math.Round(v.Y*scale.Y)) }
	p.Corner, p.Across, p.Down = round(p.Corner), round(p.Across), round(p.Down)
	w, h := p.Sides()
	if w == 0 || h == 0 {
		return nil
	}
	size := image.Pt(int(math.Round(w)), int(math.Round(h)))
	pixels, err := p.Picture.Raster.Pixels(size)
	if err != nil {
		return err
	}
	w, h = float64(size.X), float64(size.Y)
	place := f64.Aff3{p.Across.X / w, p.Down.X / h, p.Corner.X, p.Across.Y / w, p.Down.Y / h, p.Corner.Y}
	var corners []page.Point
	for _, v := range (page.Box{W: w, H: h}).Corners() {
		corners = append(corners, page.Pt(place[0]*v.X+place[1]*v.Y+place[2], place[3]*v.X+place[4]*v.Y+place[5]))
	}
	area := c.around(page.Polygon{Points: corners}.Bounds(), page.Pt(1, 1))
	way := draw.ApproxBiLinear
	if p.Across.X == 0 || p.Across.Y == 0 {
		way = draw.NearestNeighbor
	}
	line := make([]uint8, 4*area.Dx())
	for y := area.Min.Y; y < area.Max.Y; y++ {
		clear(line)
		row := &image.RGBA{Pix: line, Stride: len(line), Rect: image.Rect(area.Min.X, y, area.Max.X, y+1)}
		way.Transform(row, place, pixels, pixels.Rect, draw.Src, nil)
		for x := area.Min.X; x < area.Max.X; x++ {
			if v := row.RGBAAt(x, y); v.A > 0 {
				full := func(part uint8) uint8 { return uint8(255 * int(part) / int(v.A)) }
				c.blend(x, y, page.Ink{R: full(v.R), G: full(v.G), B: full(v.B)}, v.A)
			}
		}
	}
	return nil
}
