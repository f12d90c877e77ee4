package catalogue

import (
	"bytes"
	"cmp"
	"encoding/base64"
	"image"
	"image/color"
	"image/png"
	"maps"
	"math"
	"slices"

	"golang.org/x/image/draw"
	"golang.org/x/image/math/f64"
)

// fine is how many times larger a picture is composed than it is shown, so that slanted edges come out smooth.
const fine = 2

var ground = color.RGBA{0xf1, 0xee, 0xe8, 0xff}

// pose is how a sheet lies on the ground: its centre and height in pixels, and its clockwise turn in degrees.
type pose struct{ x, y, height, turn float64 }

func filled(width, height int, ink color.Color) *image.RGBA {
	canvas := image.NewRGBA(image.Rect(0, 0, fine*width, fine*height))
	draw.Draw(canvas, canvas.Bounds(), image.NewUniform(ink), image.Point{}, draw.Src)
	return canvas
}

// lay puts a sheet on the canvas, over its shadow.
func lay(canvas *image.RGBA, sheet image.Image, p pose) {
	w, h := float64(sheet.Bounds().Dx()), float64(sheet.Bounds().Dy())
	scale, x, y := fine*p.height/h, fine*p.x, fine*p.y
	sin, cos := math.Sincos(p.turn * math.Pi / 180)
	const blur, drop, darkest = 11 * fine, 3 * fine, 0.3
	for row := range canvas.Rect.Dy() {
		for column := range canvas.Rect.Dx() {
			dx, dy := float64(column)-x, float64(row)-y-drop
			shade := darkest * fade((math.Abs(dx*cos+dy*sin)-w*scale/2)/blur) * fade((math.Abs(dy*cos-dx*sin)-h*scale/2)/blur)
			for i := canvas.PixOffset(column, row); shade > 0 && i%4 < 3; i++ {
				canvas.Pix[i] = uint8(float64(canvas.Pix[i])*(1-shade) + 0.5)
			}
		}
	}
	sin, cos = sin*scale, cos*scale
	toCanvas := f64.Aff3{cos, -sin, x - cos*w/2 + sin*h/2, sin, cos, y - sin*w/2 - cos*h/2}
	draw.ApproxBiLinear.Transform(canvas, toCanvas, sheet, sheet.Bounds(), draw.Src, nil)
}

// withMargin puts paper round a panel, which has none of its own.
func withMargin(panel image.Image) image.Image {
	margin := panel.Bounds().Dx() / 16
	paper := image.NewRGBA(image.Rectangle{Max: panel.Bounds().Inset(-margin).Size()})
	draw.Draw(paper, paper.Rect, image.White, image.Point{}, draw.Src)
	draw.Draw(paper, paper.Rect.Inset(margin), panel, image.Point{}, draw.Over)
	return paper
}

// fade falls smoothly from 1 at -1 to 0 at 1.
func fade(distance float64) float64 {
	t := min(max((1-distance)/2, 0), 1)
	return t * t * (3 - 2*t)
}

// dataURI scales a picture to its size on the page, and writes it as a PNG with a palette.
func dataURI(picture image.Image, width, height int) (string, error) {
	small := image.NewRGBA(image.Rect(0, 0, width, height))
	draw.CatmullRom.Scale(small, small.Rect, picture, picture.Bounds(), draw.Src, nil)
	var file bytes.Buffer
	err := (&png.Encoder{CompressionLevel: png.BestCompression}).Encode(&file, paletted(small))
	return "data:image/png;base64," + base64.StdEncoding.EncodeToString(file.Bytes()), err
}

// paletted keeps the commonest colours exactly, since pages are flat tints, and passes over those that are close to one it has.
func paletted(picture *image.RGBA) *image.Paletted {
	counts := map[color.RGBA]int{}
	for pixel := range slices.Chunk(picture.Pix, 4) {
		counts[color.RGBA{pixel[0], pixel[1], pixel[2], 0xff}]++
	}
	colors := slices.SortedFunc(maps.Keys(counts), func(a, b color.RGBA) int {
		return cmp.Or(counts[b]-counts[a], bytes.Compare([]byte{a.R, a.G, a.B}, []byte{b.R, b.G, b.B}))
	})
	var palette color.Palette
	for _, c := range colors {
		apart := 14 // rare colours are those of edges, where an error does not show
		if counts[c] > len(picture.Pix)/4/1000 {
			apart = 2
		}
		if len(palette) == 0 || len(palette) < 256 && distance(c, palette.Convert(c).(color.RGBA)) >= apart {
			palette = append(palette, c)
		}
	}
	indexes := map[color.RGBA]uint8{}
	for _, c := range colors {
		indexes[c] = uint8(palette.Index(c))
	}
	out := image.NewPaletted(picture.Rect, palette)
	for i := range out.Pix {
		out.Pix[i] = indexes[color.RGBA{picture.Pix[4*i], picture.Pix[4*i+1], picture.Pix[4*i+2], 0xff}]
	}
	return out
}

func distance(a, b color.RGBA) int {
	return int(max(max(a.R, b.R)-min(a.R, b.R), max(a.G, b.G)-min(a.G, b.G), max(a.B, b.B)-min(a.B, b.B)))
}
