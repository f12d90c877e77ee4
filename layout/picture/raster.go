package picture

import (
	"bytes"
	"image"
	"image/draw"
	"image/jpeg"
	"image/png"
	"io"

	"binarybook/internal/problem"
	"binarybook/layout/page"
)

const mostPixels = 50_000_000

func readPNG(data []byte) (*page.Picture, error) {
	decoded, err := decode(data, "PNG", png.DecodeConfig, png.Decode)
	if err != nil {
		return nil, err
	}
	return photograph(upright(plain(decoded), orientation(exifOfPNG(data))), false), nil
}

func readJPEG(data []byte) (*page.Picture, error) {
	bare, exif := splitJPEG(data)
	decoded, err := decode(bare, "JPEG", jpeg.DecodeConfig, jpeg.Decode)
	if err != nil {
		return nil, err
	}
	turn := orientation(exif)
	pixels := upright(plain(decoded), turn)
	_, wasGrey := decoded.(*image.Gray)
	_, wasYCbCr := decoded.(*image.YCbCr)
	if _, grey := pixels.(*image.Gray); turn != 1 || grey != wasGrey || !grey && !wasYCbCr {
		return photograph(pixels, true), nil
	}
	p := photograph(pixels, false)
	p.Raster.JPEG = bare
	return p, nil
}

// decode looks at the header first, as a small file may claim a vast picture.
func decode(
	data []byte, kind string, header func(io.Reader) (image.Config, error), whole func(io.Reader) (image.Image, error),
) (image.Image, error) {
	size, err := header(bytes.NewReader(data))
	if err != nil || size.Width < 1 || size.Height < 1 {
		return nil, damaged(kind)
	}
	if int64(size.Width)*int64(size.Height) > mostPixels {
		return nil, problem.Fault("too-many-pixels", "width", size.Width, "height", size.Height)
	}
	decoded, err := whole(bytes.NewReader(data))
	if err != nil {
		return nil, damaged(kind)
	}
	return decoded, nil
}

func photograph(pixels image.Image, asJPEG bool) *page.Picture {
	size := pixels.Bounds().Size()
	p := &page.Picture{W: float64(size.X), H: float64(size.Y), Raster: &page.Raster{Pixels: pixels}}
	if asJPEG {
		if opaque, is := pixels.(*image.NRGBA); is {
			pixels = (*image.RGBA)(opaque) // the encoder has a quick way for these
		}
		var file bytes.Buffer
		if jpeg.Encode(&file, pixels, &jpeg.Options{Quality: 92}) == nil { // without it, the pixels serve
			p.Raster.JPEG = file.Bytes()
		}
	}
	return p
}

// plain returns an *image.Gray if every pixel is grey and opaque, or else an *image.NRGBA.
func plain(source image.Image) image.Image {
	if grey, is := source.(*image.Gray); is {
		return grey
	}
	pixels, is := source.(*image.NRGBA)
	if !is {
		drawn := image.NewRGBA(source.Bounds()) // the quickest to draw on
		draw.Draw(drawn, drawn.Rect, source, image.Point{}, draw.Src)
		pixels = (*image.NRGBA)(drawn)
		for v := pixels.Pix; len(v) > 0; v = v[4:] {
			if alpha := int(v[3]); alpha != 0 && alpha != 255 {
				v[0], v[1], v[2] = uint8(255*int(v[0])/alpha), uint8(255*int(v[1])/alpha), uint8(255*int(v[2])/alpha)
			}
		}
	}
	for v := pixels.Pix; len(v) > 0; v = v[4:] {
		if v[0] != v[1] || v[1] != v[2] || v[3] != 255 {
			return pixels
		}
	}
	grey := image.NewGray(pixels.Rect)
	for i := range grey.Pix {
		grey.Pix[i] = pixels.Pix[4*i]
	}
	return grey
}

// upright undoes an EXIF orientation.
func upright(pixels image.Image, orientation int) image.Image {
	if orientation == 1 {
		return pixels
	}
	w, h := pixels.Bounds().Dx(), pixels.Bounds().Dy()
	bounds := image.Rect(0, 0, w, h)
	if orientation > 4 {
		bounds = image.Rect(0, 0, h, w)
	}
	turned := func(from []uint8, stride, depth int) []uint8 {
		right, bottom := (w-1)*depth, (h-1)*stride
		way := [...]struct{ first, across, down int }{
			2: {right, -depth, stride}, 3: {right + bottom, -depth, -stride}, 4: {bottom, depth, -stride},
			5: {0, stride, depth}, 6: {bottom, -stride, depth}, 7: {right + bottom, -stride, -depth}, 8: {right, stride, -depth},
		}[orientation]
		to := make([]uint8, 0, w*h*depth)
		for y := range bounds.Dy() {
			for x := range bounds.Dx() {
				to = append(to, from[way.first+x*way.across+y*way.down:][:depth]...)
			}
		}
		return to
	}
	if grey, is := pixels.(*image.Gray); is {
		return &image.Gray{Pix: turned(grey.Pix, grey.Stride, 1), Stride: bounds.Dx(), Rect: bounds}
	}
	colour := pixels.(*image.NRGBA)
	return &image.NRGBA{Pix: turned(colour.Pix, colour.Stride, 4), Stride: 4 * bounds.Dx(), Rect: bounds}
}
