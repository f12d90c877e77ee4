package png

import (
	"bytes"
	"image"
	"math"

	"golang.org/x/image/draw"

	"binarybook/layout/export/outline"
	"binarybook/layout/page"
)

// canvas is white paper, or nothing at all. Paper takes one byte a pixel until colour is put on it.
type canvas struct {
	bounds image.Rectangle
	grey   *image.Gray
	colour *image.RGBA
	scaled map[scaling]*image.RGBA
}

// scaling is a photograph at a size in pixels.
type scaling struct {
	raster *page.Raster
	size   image.Point
}

func newCanvas(bounds image.Rectangle, transparent bool) *canvas {
	c := &canvas{bounds: bounds, scaled: map[scaling]*image.RGBA{}}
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

// photograph puts a photograph on whole pixels, so that one which recurs is scaled once.
func (c *canvas) photograph(p outline.Placed, scale float64) {
	round := func(v page.Point) image.Point {
		return image.Pt(int(math.Round(v.X*scale)), int(math.Round(v.Y*scale)))
	}
	corner, across, down := round(p.Corner), round(p.Across), round(p.Down)
	length := func(v image.Point) int { return max(v.X, -v.X, v.Y, -v.Y) }
	key := scaling{p.Picture.Raster, image.Pt(length(across), length(down))}
	if key.size.X == 0 || key.size.Y == 0 {
		return
	}
	scaled := c.scaled[key]
	if scaled == nil {
		scaled = image.NewRGBA(image.Rectangle{Max: key.size})
		draw.BiLinear.Scale(scaled, scaled.Rect, key.raster.Pixels, key.raster.Pixels.Bounds(), draw.Src, nil)
		c.scaled[key] = scaled
	}
	across, down = across.Div(key.size.X), down.Div(key.size.Y)
	corner = corner.Add(image.Pt(min(0, across.X+down.X), min(0, across.Y+down.Y))) // a pixel lies right of and below its place
	for y := range key.size.Y {
		for x := range key.size.X {
			v, at := scaled.RGBAAt(x, y), corner.Add(across.Mul(x)).Add(down.Mul(y))
			if v.A > 0 && at.In(c.bounds) {
				full := func(part uint8) uint8 { return uint8(255 * int(part) / int(v.A)) }
				c.blend(at.X, at.Y, page.Ink{R: full(v.R), G: full(v.G), B: full(v.B)}, v.A)
			}
		}
	}
}
