package pdf

import (
	"fmt"
	"image"
	"image/draw"
	"slices"

	"binarybook/layout/export/outline"
	"binarybook/layout/export/png"
	"binarybook/layout/page"
)

// embed adds the object to a file, and returns its number.
func (o *object) embed(f *file, options Options) int {
	if o.Picture.Raster != nil {
		return o.embedRaster(f, options)
	}
	const side = 1000
	w := writer{options: options}
	for _, shape := range outline.Place(page.Image{Box: page.Box{Y: side, W: side, H: -side}, Picture: o.Picture}).Shapes() {
		w.shape(shape)
	}
	return f.addStream("/Type/XObject/Subtype/Form/BBox[-500 -500 1500 1500]/Matrix[.001 0 0 .001 0 0]/Resources<<>>", w.raw)
}

// space is by the number of channels.
var space = map[int]string{
	1: "/BitsPerComponent 8/ColorSpace/DeviceGray",
	3: "/BitsPerComponent 8/ColorSpace/DeviceRGB",
	4: "/BitsPerComponent 8/ColorSpace/DeviceCMYK",
}

func (o *object) embedRaster(f *file, options Options) int {
	r := o.Picture.Raster
	size := r.SizeFor(o.w, o.h)
	if len(o.ground.Items) > 1 { // what shows through must stay sharp, however coarse the picture
		size = page.PrintSize(o.w, o.h, false)
	}
	head := fmt.Sprintf("/Type/XObject/Subtype/Image/Width %d/Height %d", size.X, size.Y)
	switch {
	case r.Plates != nil && options.X1a:
		return f.addLate(func() (string, error) {
			plates, err := r.Plates(size)
			if err != nil {
				return "", err
			}
			if options.LimitInk {
				limitInk(plates.Pix)
			}
			return deflated(head, plates.Pix, size), nil
		})
	case r.Lossy && (!r.Colour || !options.X1a):
		channels := 1
		if r.Colour {
			channels = 3
		}
		return f.addLate(func() (string, error) {
			data, err := r.JPEG(size)
			return fmt.Sprintf("<<%s%s/Filter/DCTDecode/Length %d>>\nstream\n%s\nendstream", head, space[channels], len(data), data), err
		})
	case !r.SeeThrough:
		return f.addLate(func() (string, error) {
			pixels, err := r.Pixels(size)
			if err != nil {
				return "", err
			}
			return deflated(head, samples(pixels.Pix, options.X1a), size), nil
		})
	}
	var pixels *image.NRGBA
	mask := f.addLate(func() (body string, err error) {
		pixels, err = r.Pixels(size)
		if err != nil {
			return "", err
		}
		return stream(&compressors, head+"/ImageMask true/BitsPerComponent 1", clearBits(pixels)), nil
	})
	return f.addLate(func() (string, error) {
		flat, err := png.PaintBox(o.ground, o.Box, size)
		draw.Draw(flat, flat.Rect, pixels, image.Point{}, draw.Over)
		pixels = nil
		return deflated(fmt.Sprintf("%s/Mask %d 0 R", head, mask), samples(flat.Pix, options.X1a), size), err
	})
}

// clearBits has a bit for each pixel that is wholly clear, where the ground itself can show.
// Such a mask is older than transparency, and printers take it.
func clearBits(pixels *image.NRGBA) []byte {
	size := pixels.Rect.Size()
	stride := (size.X + 7) / 8
	mask := make([]byte, stride*size.Y)
	for y := range size.Y {
		for x := range size.X {
			if pixels.NRGBAAt(x, y).A == 0 {
				mask[y*stride+x/8] |= 0x80 >> (x % 8)
			}
		}
	}
	return mask
}

// samples returns opaque pixels of four bytes as one channel if all are grey, or else as three, or four for plates.
func samples(pixels []byte, forPlates bool) []byte {
	channels := 1
	for v := range slices.Chunk(pixels, 4) {
		if v[0] != v[1] || v[1] != v[2] {
			channels = 3
			break
		}
	}
	if forPlates && channels == 3 {
		channels = 4
	}
	out := make([]byte, 0, len(pixels)/4*channels)
	for v := range slices.Chunk(pixels, 4) {
		if channels == 4 {
			inks := separate(v[0], v[1], v[2])
			out = append(out, inks[:]...)
		} else {
			out = append(out, v[:channels]...)
		}
	}
	return out
}

// deflated returns the body of an image. Differences from the pixel to the left compress far better than the pixels do.
func deflated(head string, samples []byte, size image.Point) string {
	channels := len(samples) / (size.X * size.Y)
	for row := range slices.Chunk(samples, size.X*channels) {
		for i := len(row) - 1; i >= channels; i-- {
			row[i] -= row[i-channels]
		}
	}
	entries := fmt.Sprintf("%s%s/DecodeParms<</Predictor 2/Colors %d/Columns %d>>", head, space[channels], channels, size.X)
	return stream(&compressors, entries, samples)
}
