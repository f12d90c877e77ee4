package page

import (
	"bytes"
	"image"
	"image/draw"
	"image/jpeg"
	"math"
)

// Raster is a picture that prints as pixels. They are made only when a writer asks, and no more than it asks for.
type Raster struct {
	Size       image.Point // all the pixels that it has; zero for a drawing, which is sharp at any size
	Colour     bool        // or else every pixel is grey
	SeeThrough bool
	Lossy      bool // it is opaque, and may be stored as a JPEG

	Paint  func(size image.Point) (*image.NRGBA, error) // in sRGB, the right way up
	Plates func(size image.Point) (*image.CMYK, error)  // nil unless it came separated for a press
	File   func() ([]byte, error)                       // nil unless it came as a JPEG that shows all of it as it is
}

// SizeFor returns the pixels that printing w by h points needs, of those that the raster has.
func (r *Raster) SizeFor(w, h float64) image.Point {
	const worthReducing = 1.5
	need := PrintSize(w, h, r.Lossy)
	if r.Size.X > 0 && float64(r.Size.X) <= worthReducing*float64(need.X) {
		return r.Size
	}
	return need
}

// PrintSize returns the pixels for w by h points: 300 an inch for a photograph, and up to 600 for what has hard edges.
// It goes up in steps, so that a picture which the studio moves a little need not be made again.
func PrintSize(w, h float64, photograph bool) image.Point {
	const least, most, plenty, stepsToDouble = 300, 600, 6e6, 4
	dpi := max(least, min(most, Inch*math.Sqrt(plenty/(w*h))))
	if photograph {
		dpi = least
	}
	width := math.Exp2(math.Ceil(stepsToDouble*math.Log2(max(1, w/Inch*dpi))) / stepsToDouble)
	return image.Pt(int(math.Round(width)), max(1, int(math.Round(width*h/w))))
}

// Pixels is Paint, with a small result kept. It must not be changed.
func (r *Raster) Pixels(size image.Point) (*image.NRGBA, error) {
	const small = 1 << 20
	if size.X*size.Y > small {
		return r.Paint(size)
	}
	return MadeOf(r, size, 4*size.X*size.Y, func() (*image.NRGBA, error) { return r.Paint(size) })
}

// JPEG returns a lossy raster as a file without metadata, which has one channel unless there is colour.
func (r *Raster) JPEG(size image.Point) ([]byte, error) {
	if r.File != nil && size == r.Size {
		return r.File()
	}
	return MadeOf(r, [2]any{"jpeg", size}, size.X*size.Y/2, func() ([]byte, error) {
		pixels, err := r.Pixels(size)
		if err != nil {
			return nil, err
		}
		var file bytes.Buffer
		err = jpeg.Encode(&file, r.Plainest(pixels), &jpeg.Options{Quality: 92})
		return file.Bytes(), err
	})
}

// Plainest returns the raster's pixels in the form that an encoder stores smallest and quickest.
func (r *Raster) Plainest(pixels *image.NRGBA) image.Image {
	switch {
	case r.SeeThrough:
		return pixels
	case r.Colour:
		return (*image.RGBA)(pixels)
	}
	grey := image.NewGray(pixels.Rect)
	draw.Draw(grey, grey.Rect, (*image.RGBA)(pixels), image.Point{}, draw.Src)
	return grey
}

var made Kept[[2]any, any]

// MadeOf returns what was lately made of a raster under a key, or else makes it, which takes about so many bytes.
// The studio plans and draws with the same photograph after every edit, and to decode or encode one takes seconds.
func MadeOf[V any](r *Raster, key any, size int, compute func() (V, error)) (V, error) {
	const room, leastSize = 32 << 20, 64 << 10
	type result struct {
		value V
		err   error
	}
	got := made.Get([2]any{r, key}, float64(max(size, leastSize))/room, func() any {
		value, err := compute()
		return result{value, err}
	}).(result)
	return got.value, got.err
}
