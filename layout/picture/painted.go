package picture

import (
	"image"

	"binarybook/layout/page"
)

// Painted returns a drawing of w by h units that prints as pixels. Paint fills an image of any size with the whole of it,
// and may leave it see-through. It may be called often, and from several goroutines at once.
func Painted(w, h float64, paint func(width, height int) image.Image) *page.Picture {
	const glance = 512 // pixels along the longer side, in which any colour shows
	r := &page.Raster{SeeThrough: true, Paint: func(size image.Point) (*image.NRGBA, error) {
		return resized(paint(size.X, size.Y), size), nil
	}}
	size := scaled(w, h, glance/max(w, h))
	r.Colour, _ = survey(paint(size.X, size.Y))
	return &page.Picture{W: w, H: h, Raster: r}
}
