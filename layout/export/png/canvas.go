package png

import (
	"image"
	"math"
	"slices"
	"sync"

	"golang.org/x/image/draw"
	"golang.org/x/image/math/f64"

	"binarybook/layout/export/outline"
	"binarybook/layout/page"
)

// canvas is white paper, or nothing at all. It is grey until colour is put on it.
type canvas struct {
	size     image.Point
	channels int // grey or else red, green and blue, and then alpha if there is no paper
	pixels   []byte
}

// spare keeps the memory of canvases, since fresh memory for each takes longer than painting it.
var spare = sync.Pool{New: func() any { return new([]byte) }}

func newCanvas(size image.Point, transparent bool) *canvas {
	c := &canvas{size: size, channels: 1}
	if transparent {
		c.channels = 2
	}
	length := size.X * size.Y * c.channels
	c.pixels = slices.Grow((*spare.Get().(*[]byte))[:0], length)[:length]
	if transparent {
		clear(c.pixels)
	} else {
		repeat(c.pixels, 255)
	}
	return c
}

func (c *canvas) release() { spare.Put(&c.pixels) }

func repeat(into []byte, pixel ...byte) {
	const cached = 1 << 14
	for done := copy(into, pixel); done < len(into); {
		done += copy(into[done:], into[:min(done, cached*len(pixel))])
	}
}

func (c *canvas) hasAlpha() bool { return c.channels%2 == 0 }

// withChannels turns a grey canvas into one with colour, and gives paper an alpha if that is wanted.
func (c *canvas) withChannels(channels int) {
	if c.channels == channels {
		return
	}
	wider := make([]byte, 0, len(c.pixels)/c.channels*channels)
	for from := range slices.Chunk(c.pixels, c.channels) {
		pixel := [4]byte{from[0], from[0], from[0], 255}
		switch c.channels {
		case 3:
			copy(pixel[:], from)
		case 2:
			pixel[3] = from[1]
		}
		wider = append(wider, pixel[:channels]...)
	}
	c.pixels, c.channels = wider, channels
}

func (c *canvas) rgba() *image.RGBA {
	c.withChannels(4)
	picture := image.NewRGBA(image.Rectangle{Max: c.size})
	draw.Draw(picture, picture.Rect, &image.NRGBA{Pix: c.pixels, Stride: 4 * c.size.X, Rect: picture.Rect}, image.Point{}, draw.Src)
	return picture
}

// run is some pixels in a row, of each of which a share is covered, out of 255.
type run struct {
	x, y, length int
	share        uint8
}

func (c *canvas) fill(r run, ink page.Ink) {
	from, to := max(0, r.x), min(c.size.X, r.x+r.length)
	if r.share == 0 || from >= to || r.y < 0 || r.y >= c.size.Y {
		return
	}
	if c.channels < 3 && !ink.IsGrey() {
		c.withChannels(c.channels + 2)
	}
	over := [4]byte{ink.R, ink.G, ink.B, 255}
	if c.channels == 2 {
		over[1] = 255
	}
	pixels := c.pixels[(r.y*c.size.X+from)*c.channels : (r.y*c.size.X+to)*c.channels]
	if r.share == 255 {
		repeat(pixels, over[:c.channels]...)
		return
	}
	share, colours := 255*uint32(r.share), c.channels
	if c.hasAlpha() {
		colours--
	}
	for ; len(pixels) > 0; pixels = pixels[c.channels:] {
		left := 255 * (255 - uint32(r.share)) // the weight of what is there
		if c.hasAlpha() {
			left = uint32(pixels[colours]) * (255 - uint32(r.share))
			pixels[colours] = uint8((left + share) / 255)
		}
		for i := range colours {
			pixels[i] = uint8((uint32(pixels[i])*left + uint32(over[i])*share) / (left + share))
		}
	}
}

// around returns the pixels that a box may touch.
func around(box page.Box, scale page.Point) image.Rectangle {
	return image.Rect(int(box.X*scale.X)-1, int(box.Y*scale.Y)-1, int(box.Right()*scale.X)+2, int(box.Bottom()*scale.Y)+2)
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
	area := around(page.Polygon{Points: corners}.Bounds(), page.Pt(1, 1)).Intersect(image.Rectangle{Max: c.size})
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
				c.fill(run{x, y, 1, v.A}, page.Ink{R: full(v.R), G: full(v.G), B: full(v.B)})
			}
		}
	}
	return nil
}
