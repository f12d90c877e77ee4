// Package png writes a page as a PNG file that records its resolution. It is greyscale unless the page has colour.
package png

import (
	"image"
	"io"
	"math"

	"binarybook/internal/problem"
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
	defer picture.release()
	_, err = w.Write(picture.encode(dpi))
	return err
}

// Paint returns the pixels of a page on white paper.
func Paint(p page.Page, dpi int) (image.Image, error) {
	picture, err := painted(p, dpi, false)
	if err != nil {
		return nil, err
	} else if picture.channels == 1 {
		return &image.Gray{Pix: picture.pixels, Stride: picture.size.X, Rect: image.Rectangle{Max: picture.size}}, nil
	}
	return picture.rgba(), nil
}

func painted(p page.Page, dpi int, transparent bool) (*canvas, error) {
	scale := float64(dpi) / page.Inch
	size := image.Pt(max(1, int(math.Round(p.W*scale))), max(1, int(math.Round(p.H*scale))))
	if size.X*size.Y > mostPixels {
		return nil, problem.Fault("png-too-large", "dpi", dpi).For("dpi")
	}
	on := painter{canvas: newCanvas(size, transparent), family: p.Fonts, scale: page.Pt(scale, scale)}
	on.items(p.Items, page.Point{})
	return on.canvas, on.failed
}

// PaintBox returns a box of a page at a size in pixels, clear where nothing is printed.
func PaintBox(p page.Page, box page.Box, size image.Point) (*image.RGBA, error) {
	on := painter{canvas: newCanvas(size, true), family: p.Fonts, scale: page.Pt(float64(size.X)/box.W, float64(size.Y)/box.H)}
	on.items(p.Items, page.Pt(-box.X, -box.Y))
	return on.rgba(), on.failed
}
