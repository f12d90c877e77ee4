package pdf

import (
	"image"
	"image/color"
	"math"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/image/tiff"

	"binarybook/fonts"
	"binarybook/layout/page"
	"binarybook/layout/picture"
	"binarybook/testdata/need"
	"binarybook/testdata/photo"
)

// platesOf returns a function that reads Ghostscript's plates of one page, at one pixel a point, in percent.
func platesOf(t *testing.T, o Options, sheet page.Page) func(x, y int) [4]float64 {
	t.Helper()
	folder := t.TempDir()
	need.Output(t, "gs", "-q", "-sDEVICE=tiffsep", "-sCompression=none", "-r72", "-o", filepath.Join(folder, "p.tif"),
		written(t, o, sheet))
	var pictures []*image.Gray
	for _, ink := range []string{"Cyan", "Magenta", "Yellow", "Black"} {
		data, err := os.ReadFile(filepath.Join(folder, "p("+ink+").tif"))
		if err != nil {
			t.Fatal(err)
		}
		picture, err := tiff.Decode(strings.NewReader(string(data)))
		if err != nil {
			t.Fatal(err)
		}
		pictures = append(pictures, picture.(*image.Gray))
	}
	return func(x, y int) (percent [4]float64) {
		for i, picture := range pictures {
			percent[i] = float64(255-picture.GrayAt(x, y).Y) / 2.55
		}
		return percent
	}
}

func photograph(w, h int, at func(x, y int) color.NRGBA) *page.Picture {
	pixels := image.NewNRGBA(image.Rect(0, 0, w, h))
	for i := range w * h {
		pixels.SetNRGBA(i%w, i/w, at(i%w, i/w))
	}
	return photo.Of(pixels)
}

func TestBlackAndGreyAreOnTheBlackPlateAlone(t *testing.T) {
	greysAndOneRed := photograph(256, 2, func(x, y int) color.NRGBA {
		if y == 1 && x == 255 {
			return color.NRGBA{R: 255, A: 255}
		}
		return color.NRGBA{uint8(x), uint8(x), uint8(x), 255}
	})
	sheet := page.Page{W: 256, H: 120, Fonts: fonts.Faces{}.Family()}
	sheet.Add(
		page.Text{X: 10, Y: 40, Setting: fonts.Setting{Size: 40}, Text: "Black"},
		page.Grid{Cells: page.Strip("10."), X: 9, Y: 49, Cell: 40, Shade: page.Tint(0.2), Rule: 1, Frame: 2, RuleInk: page.Tint(0.5)},
		page.Image{Box: page.Box{Y: 100, W: 256, H: 20}, Picture: greysAndOneRed},
	)
	at, solid := platesOf(t, Options{X1a: true}, sheet), map[int]bool{}
	for i := range 256 * 108 {
		inks := at(i%256, i/256)
		if inks[0]+inks[1]+inks[2] > 0 {
			t.Fatalf("at %d, %d the plates hold %v", i%256, i/256, inks)
		}
		if inks[3] > 99.9 {
			solid[i/256] = true
		}
	}
	if red := at(255, 115); !solid[30] || !solid[70] || !solid[104] || red[0] > 5 || min(red[1], red[2]) < 90 {
		t.Errorf("solid black is in the rows %v, and red is %v", solid, red)
	}
}

func TestNoColourTakesMoreThan240PercentInk(t *testing.T) {
	const side = 512
	sheet := page.Page{W: side, H: side + 10}
	sheet.Add(page.Image{Box: page.Box{W: side, H: side}, Picture: photograph(side, side, func(x, y int) color.NRGBA {
		return color.NRGBA{uint8(x % 64 * 4), uint8(y % 64 * 4), uint8((y/64*8 + x/64) * 4), 255}
	})})
	for x := range side {
		sheet.Add(page.Rect{Box: page.Box{X: float64(x), Y: side, W: 1, H: 10}, Ink: page.Ink{R: uint8(x % 8), G: uint8(x / 64), B: uint8(x)}})
	}
	at, most := platesOf(t, Options{X1a: true}, sheet), 0.0
	for i := range side * (side + 10) {
		inks := at(i%side, i/side)
		most = max(most, inks[0]+inks[1]+inks[2]+inks[3])
	}
	if most > 240 || most < 200 {
		t.Errorf("the heaviest colour takes %.1f%%", most)
	}
}

// Ghostscript shows CMYK through a profile of the press that the file names.
func TestColoursKeepTheirLook(t *testing.T) {
	inks := []page.Ink{
		{R: 0x1d, G: 0x4e, B: 0x89}, {R: 0x1e, G: 0x6b, B: 0x45}, {R: 0xb3, G: 0x26, B: 0x1e}, {R: 0xe8, G: 0x87, B: 0x1e},
		{R: 0xf4, G: 0xc4, B: 0x30}, {R: 0x0f, G: 0x6b, B: 0x73}, {R: 0x14, G: 0x25, B: 0x4d}, {R: 0x56, G: 0x30, B: 0x7f},
		{R: 0xf2, G: 0xa7, B: 0xbb}, {R: 0x6b, G: 0x42, B: 0x26}, {R: 0xee, G: 0x4f, B: 0x6b},
	}
	sheet := page.Page{W: float64(3 * len(inks)), H: 3}
	for i, ink := range inks {
		sheet.Add(page.Rect{Box: page.Box{X: float64(3 * i), W: 3, H: 3}, Ink: ink})
	}
	out := need.Output(t, "gs", "-q", "-sDEVICE=ppmraw", "-r72", "-o", "-", written(t, Options{X1a: true}, sheet))
	for i, ink := range inks {
		got := []byte(out[len(out)-9*len(inks)+9*i+3:][:3])
		for channel, want := range []uint8{ink.R, ink.G, ink.B} {
			if max(want, got[channel])-min(want, got[channel]) > 32 {
				t.Errorf("%v prints as %v", ink, got)
			}
		}
	}
}

func TestASeparatedPhotographKeepsItsPlates(t *testing.T) {
	file := need.Output(t, "convert", "-size", "900x900", "xc:cmyk(20%,0%,70%,40%)", "xc:cmyk(80%,70%,70%,90%)", "+append", "jpg:-")
	p, err := picture.Read([]byte(file))
	if err != nil {
		t.Fatal(err)
	}
	for name, p := range map[string]*page.Picture{"whole": p, "cropped": picture.Cropped(p, page.Box{X: 700, Y: 9, W: 400, H: 200})} {
		sheet := page.Page{W: 40, H: 20, Items: []page.Item{page.Image{Box: page.Box{W: 40, H: 20}, Picture: p}}}
		for limit, heavy := range map[bool][4]float64{false: {80, 70, 70, 90}, true: {54.5, 47.7, 47.7, 90}} {
			at := platesOf(t, Options{X1a: true, LimitInk: limit}, sheet)
			for x, want := range map[int][4]float64{10: {20, 0, 70, 40}, 30: heavy} {
				for ink, got := range at(x, 10) {
					if math.Abs(got-want[ink]) > 1.5 {
						t.Errorf("%s, limit %t: the plates hold %v, not %v", name, limit, at(x, 10), want)
					}
				}
			}
		}
	}
}
