package picture

import (
	"bytes"
	"image"
	"image/draw"
	"image/gif"
	"image/png"
	"io"
	"math"
	"runtime"
	"sync"

	"github.com/kovidgoyal/imaging"
	"github.com/kovidgoyal/imaging/jpeg"
	"github.com/kovidgoyal/imaging/nrgba"
	"github.com/kovidgoyal/imaging/prism/meta"
	"golang.org/x/image/webp"

	"binarybook/internal/problem"
	"binarybook/layout/page"
)

const mostPixels = 50_000_000

// format is a kind of file that holds pixels.
type format struct {
	name     string
	header   func(io.Reader) (image.Config, error)
	decode   func(io.Reader) (image.Image, error)
	metadata func([]byte) (*meta.Data, error)
}

var (
	jpegFormat = format{"JPEG", jpeg.DecodeConfig, jpeg.Decode, metadataOfJPEG}
	pngFormat  = format{"PNG", png.DecodeConfig, png.Decode, metadataOfPNG}
	webpFormat = format{"WebP", webp.DecodeConfig, decodeWebP, metadataOfWebP}
	gifFormat  = format{"GIF", gif.DecodeConfig, gif.Decode, func([]byte) (*meta.Data, error) { return new(meta.Data), nil }}
)

// photograph is what is kept of a file. Its pixels are decoded anew for each use.
type photograph struct {
	format
	load        func() ([]byte, error)
	orientation int
	toSRGB      conversion // nil if it needs none
	colour      bool
}

func readRaster(f format, data []byte, load func() ([]byte, error)) (*page.Picture, error) {
	p, r := &photograph{format: f, load: load}, new(page.Raster)
	r.Paint = p.paint
	err := f.withPixels(data, func(pixels image.Image) error {
		about, err := f.metadata(data)
		if err != nil {
			return damaged(f.name)
		}
		p.orientation = orientation(about.ExifData())
		r.Size = p.turned(pixels.Bounds().Size())
		r.Colour, r.SeeThrough = survey(pixels)
		p.colour = r.Colour
		_, separated := pixels.(*image.CMYK)
		_, grey := pixels.(*image.Gray)
		_, yCbCr := pixels.(*image.YCbCr)
		if separated {
			r.Plates = p.plates
		}
		p.toSRGB, err = conversionOf(about, separated, r.Colour)
		r.Lossy = f.name == "JPEG" || yCbCr
		if f.name == "JPEG" && p.orientation == 1 && p.toSRGB == nil && (grey || yCbCr && r.Colour) {
			r.File = p.bareJPEG
		}
		return err
	})
	if err != nil {
		return nil, err
	}
	return &page.Picture{W: float64(r.Size.X), H: float64(r.Size.Y), Raster: r}, nil
}

// decoding lets only one file at a time be in memory as pixels.
var decoding sync.Mutex

// withPixels looks at the header first, as a small file may claim a vast picture.
func (f format) withPixels(data []byte, use func(image.Image) error) error {
	const large = 4_000_000
	size, err := f.header(bytes.NewReader(data))
	if err != nil || size.Width < 1 || size.Height < 1 {
		return damaged(f.name)
	}
	if int64(size.Width)*int64(size.Height) > mostPixels {
		return problem.Fault("too-many-pixels", "width", size.Width, "height", size.Height)
	}
	decoding.Lock()
	defer decoding.Unlock()
	collect := func() {
		if size.Width*size.Height > large { // left to itself, the collector lets several pile up
			runtime.GC()
		}
	}
	collect()
	defer collect()
	pixels, err := f.decode(bytes.NewReader(data))
	collect() // a progressive JPEG's decoder takes four times the room of its result
	if err != nil {
		return damaged(f.name)
	}
	if whole := image.Rect(0, 0, size.Width, size.Height); pixels.Bounds() != whole { // a GIF's first frame may be smaller
		framed := image.NewNRGBA(whole)
		draw.Draw(framed, whole, pixels, image.Point{}, draw.Src)
		pixels = framed
	}
	return use(pixels)
}

// decodeWebP widens a lossy file's levels, which stop short of black and white as in video, to those of an [image.YCbCr].
func decodeWebP(file io.Reader) (image.Image, error) {
	pixels, err := webp.Decode(file)
	planes, lossy := pixels.(*image.YCbCr)
	if withAlpha, is := pixels.(*image.NYCbCrA); is {
		planes, lossy = &withAlpha.YCbCr, true
	}
	if err != nil || !lossy {
		return pixels, err
	}
	widen := func(plane []uint8, from, to, span float64) {
		for i, v := range plane {
			plane[i] = level((float64(v)-from)/span + to/255)
		}
	}
	widen(planes.Y, 16, 0, 219)
	widen(planes.Cb, 128, 128, 224)
	widen(planes.Cr, 128, 128, 224)
	if _, opaque := pixels.(*image.YCbCr); opaque {
		return pixels, nil
	}
	drawn := image.NewRGBA(pixels.Bounds()) // the library misreads the alpha of such planes
	draw.Draw(drawn, drawn.Rect, pixels, image.Point{}, draw.Src)
	return drawn, nil
}

// survey reports whether any pixel shows colour, and whether any is less than opaque.
func survey(pixels image.Image) (colour, seeThrough bool) {
	size, scanner := pixels.Bounds().Size(), nrgba.NewNRGBAScanner(pixels)
	row := make([]uint8, 4*size.X)
	seeThrough = !pixels.(interface{ Opaque() bool }).Opaque()
	for y := range size.Y {
		scanner.Scan(0, y, size.X, y+1, row)
		for v := row; len(v) > 0; v = v[4:] {
			if v[3] > 0 && (v[0] != v[1] || v[1] != v[2]) {
				return true, seeThrough
			}
		}
	}
	return false, seeThrough
}

func (p *photograph) bareJPEG() ([]byte, error) {
	data, err := p.load()
	bare, _, _ := splitJPEG(data)
	return bare, err
}

// fitted returns the file's own samples, upright and at a size. Those of a separated file are its four plates.
func (p *photograph) fitted(size image.Point) (samples *image.NRGBA, err error) {
	data, err := p.load()
	if err != nil {
		return nil, err
	}
	fit := func(pixels image.Image) *image.NRGBA {
		return resized(upright[p.orientation](resized(pixels, p.turned(size))), size)
	}
	err = p.withPixels(data, func(pixels image.Image) error {
		inks, is := pixels.(*image.CMYK)
		if !is {
			samples = fit(pixels)
			return nil
		}
		black := image.NewGray(inks.Rect) // apart, or it would be taken for alpha
		for y := range inks.Rect.Dy() {
			for x := range inks.Rect.Dx() {
				at := inks.PixOffset(x, y) + 3
				black.Pix[y*black.Stride+x], inks.Pix[at] = inks.Pix[at], 255
			}
		}
		samples = fit((*image.NRGBA)(inks))
		fittedBlack := fit(black).Pix
		for i := 0; i < len(fittedBlack); i += 4 {
			samples.Pix[i+3] = fittedBlack[i]
		}
		return nil
	})
	return samples, err
}

func (p *photograph) plates(size image.Point) (*image.CMYK, error) {
	samples, err := p.fitted(size)
	return (*image.CMYK)(samples), err
}

// paint converts the colours last, when there are fewest.
func (p *photograph) paint(size image.Point) (*image.NRGBA, error) {
	pixels, err := p.fitted(size)
	if err != nil || p.toSRGB == nil {
		return pixels, err
	}
	p.toSRGB(pixels.Pix)
	for v := pixels.Pix; !p.colour && len(v) > 0; v = v[4:] { // what came grey stays on the black plate
		v[0], v[2] = v[1], v[1]
	}
	return pixels, nil
}

// upright undoes each EXIF orientation.
var upright = [...]func(image.Image) image.Image{
	1: func(pixels image.Image) image.Image { return pixels }, 2: imaging.FlipH, 3: imaging.Rotate180, 4: imaging.FlipV,
	5: imaging.Transpose, 6: imaging.Rotate270, 7: imaging.Transverse, 8: imaging.Rotate90,
}

// turned swaps the sides of a photograph that is stored on its side.
func (p *photograph) turned(size image.Point) image.Point {
	if p.orientation > 4 {
		return image.Pt(size.Y, size.X)
	}
	return size
}

// resized returns pixels at a size, from the origin and without gaps between rows. They may be the given ones.
func resized(pixels image.Image, size image.Point) *image.NRGBA {
	if pixels.Bounds().Size() != size {
		pixels = imaging.Resize(pixels, size.X, size.Y, imaging.CatmullRom)
	}
	if ready, is := pixels.(*image.NRGBA); is && ready.Rect.Min == (image.Point{}) && len(ready.Pix) == 4*size.X*size.Y {
		return ready
	}
	copied := image.NewNRGBA(image.Rectangle{Max: size})
	nrgba.NewNRGBAScanner(pixels).Scan(0, 0, size.X, size.Y, copied.Pix)
	return copied
}

func scaled(w, h, scale float64) image.Point {
	return image.Pt(max(1, int(math.Round(w*scale))), max(1, int(math.Round(h*scale))))
}
