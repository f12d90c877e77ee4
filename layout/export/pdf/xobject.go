package pdf

import (
	"fmt"
	"image"
	"image/draw"

	"binarybook/layout/export/outline"
	"binarybook/layout/page"
)

// embedPicture adds a picture that fills the unit square to a file, and returns the number of its object.
func embedPicture(f *file, p *page.Picture, o Options) int {
	if p.Raster != nil {
		return embedRaster(f, p.Raster, o.X1a)
	}
	const side = 1000
	w := writer{options: o}
	for _, shape := range outline.Place(page.Image{Box: page.Box{Y: side, W: side, H: -side}, Picture: p}).Shapes() {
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

func embedRaster(f *file, r *page.Raster, forPlates bool) int {
	size := r.Pixels.Bounds().Size()
	head := fmt.Sprintf("/Type/XObject/Subtype/Image/Width %d/Height %d", size.X, size.Y)
	if _, grey := r.Pixels.(*image.Gray); r.JPEG != nil && (grey || !forPlates) {
		channels := 3
		if grey {
			channels = 1
		}
		return f.add(fmt.Sprintf("<<%s%s/Filter/DCTDecode/Length %d>>\nstream\n%s\nendstream", head, space[channels], len(r.JPEG), r.JPEG))
	}
	samples, channels, mask := onWhite(r.Pixels)
	if forPlates && channels == 3 {
		samples, channels = separateAll(samples), 4
	}
	entries := head + space[channels]
	if mask != nil {
		entries += fmt.Sprintf("/Mask %d 0 R", f.addStream(head+"/ImageMask true/BitsPerComponent 1", mask))
	}
	// Differences from the pixel to the left compress far better than the pixels do.
	for y := range size.Y {
		row := samples[y*size.X*channels:][:size.X*channels]
		for i := len(row) - 1; i >= channels; i-- {
			row[i] -= row[i-channels]
		}
	}
	return f.addStream(fmt.Sprintf("%s/DecodeParms<</Predictor 2/Colors %d/Columns %d>>", entries, channels, size.X), samples)
}

// onWhite returns pixels as they look on paper, with one channel if all are grey, and a bit for each that is as good as clear.
// Printers refuse true transparency, but a mask of one bit is older than that.
func onWhite(pixels image.Image) (samples []byte, channels int, mask []byte) {
	const faintest = 32 // any fainter would show as a white fringe on a tint
	bounds := pixels.Bounds()
	line := image.NewRGBA(image.Rect(0, 0, bounds.Dx(), 1))
	stride, grey := (bounds.Dx()+7)/8, true
	samples = make([]byte, 0, 3*bounds.Dx()*bounds.Dy())
	for y := range bounds.Dy() {
		draw.Draw(line, line.Rect, pixels, bounds.Min.Add(image.Pt(0, y)), draw.Src)
		for x := range bounds.Dx() {
			v := line.RGBAAt(x, 0)
			samples, grey = append(samples, v.R+255-v.A, v.G+255-v.A, v.B+255-v.A), grey && v.R == v.G && v.G == v.B
			if v.A < faintest {
				if mask == nil {
					mask = make([]byte, stride*bounds.Dy())
				}
				mask[y*stride+x/8] |= 0x80 >> (x % 8)
			}
		}
	}
	if !grey {
		return samples, 3, mask
	}
	for i := range len(samples) / 3 {
		samples[i] = samples[3*i]
	}
	return samples[:len(samples)/3], 1, mask
}
