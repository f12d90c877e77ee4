package export_test

import (
	"bytes"
	"errors"
	"image"
	"image/color"
	"image/draw"
	"image/jpeg"
	stdpng "image/png"
	"io"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"binarybook/engine"
	"binarybook/fonts"
	"binarybook/layout/export/pdf"
	"binarybook/layout/export/png"
	"binarybook/layout/export/svg"
	"binarybook/layout/page"
	"binarybook/layout/picture"
	"binarybook/testdata/need"
	"binarybook/testdata/photo"
)

var red, blue, yellow, black = page.Ink{R: 255}, page.Ink{B: 255}, page.Ink{R: 255, G: 255}, page.Ink{}

func layer(ink page.Ink, corners ...[2]float64) page.Layer {
	l := page.Layer{Ink: ink}
	for i, c := range corners {
		at := page.Pt(c[0], c[1])
		l.Outline = append(l.Outline, fonts.Segment{Move: i == 0, Via: at, To: at})
	}
	return l
}

func square(ink page.Ink, x, y, side float64) page.Layer {
	return layer(ink, [2]float64{x, y}, [2]float64{x + side, y}, [2]float64{x + side, y + side}, [2]float64{x, y + side})
}

// Both pictures are red in the top left quarter, blue in the top right one, and clear below.
func drawing() *page.Picture {
	return &page.Picture{W: 2, H: 2, Layers: []page.Layer{square(red, 0, 0, 1), square(blue, 1, 0, 1)}}
}

func cutOut() *page.Picture {
	pixels := image.NewNRGBA(image.Rect(0, 0, 30, 30))
	for i := range 15 * 15 {
		pixels.Set(i%15, i/15, color.NRGBA{R: 255, A: 255})
		pixels.Set(15+i%15, i/15, color.NRGBA{B: 255, A: 255})
	}
	return photo.Of(pixels)
}

func saved(t *testing.T, name string, write func(io.Writer) error) string {
	t.Helper()
	var file bytes.Buffer
	path := filepath.Join(t.TempDir(), name)
	if err := errors.Join(write(&file), os.WriteFile(path, file.Bytes(), 0o644)); err != nil {
		t.Fatal(err)
	}
	return path
}

func asPDF(t *testing.T, pages ...page.Page) string {
	t.Helper()
	return saved(t, "a.pdf", func(w io.Writer) error { return pdf.Write(t.Context(), w, slices.Values(pages), pdf.Options{}) })
}

func contents(t *testing.T, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

// renderings returns a page as PNG files of one pixel a point, by every way there is.
func renderings(t *testing.T, sheet page.Page) map[string]string {
	t.Helper()
	file := asPDF(t, sheet)
	need.Output(t, "qpdf", "--check", file)
	vector := saved(t, "a.svg", func(w io.Writer) error { return svg.Write(w, sheet, "") })
	return map[string]string{
		"pdf": need.Output(t, "pdftoppm", "-png", "-r", "72", file),
		"svg": need.Output(t, "rsvg-convert", "-b", "white", "-d", "72", "-p", "72", vector),
		"png": contents(t, saved(t, "a.png", func(w io.Writer) error { return png.Write(w, sheet, 72, false) })),
	}
}

type probes map[image.Point]page.Ink

func check(t *testing.T, want probes, items ...page.Item) {
	t.Helper()
	for format, file := range renderings(t, page.Page{W: 144, H: 144, Items: items}) {
		pixels, err := stdpng.Decode(strings.NewReader(file))
		if err != nil {
			t.Fatal(err)
		}
		for at, ink := range want {
			got := color.NRGBAModel.Convert(pixels.At(at.X, at.Y)).(color.NRGBA)
			far := func(a, b uint8) bool { return max(a, b)-min(a, b) > 30 }
			if far(got.R, ink.R) || far(got.G, ink.G) || far(got.B, ink.B) {
				t.Errorf("%s at %v is %v, not %v", format, at, got, ink)
			}
		}
	}
}

func TestPicturesAreUprightAndLetTheGroundThrough(t *testing.T) {
	ground := page.Rect{Box: page.Box{W: 144, H: 144}, Ink: yellow}
	for name, p := range map[string]*page.Picture{"drawing": drawing(), "cut-out": cutOut()} {
		t.Run(name, func(t *testing.T) {
			small := page.Image{Box: page.Box{W: 40, H: 20}, Picture: p}
			check(t, probes{
				{10, 5}: red, {30, 5}: blue, {10, 15}: yellow, {20, 70}: red, {60, 70}: blue, {20, 110}: yellow,
				{135, 20}: red, {135, 40}: blue, {125, 20}: yellow,
			}, ground, small, page.Image{Box: page.Box{Y: 50, W: 80, H: 80}, Picture: p},
				page.Group{X: 140, Y: 10, Turns: 1, Items: []page.Item{small}})
			grid := page.Grid{Cells: page.Strip("1.0", "...", "0.1"), X: 10, Y: 10, Cell: 40, Shade: page.White,
				Stamps: []page.Stamp{{Picture: p, Share: 0.8, On: page.KindsWhere(page.Holds(engine.One))}}}
			check(t, probes{
				{22, 22}: red, {38, 22}: blue, {22, 38}: yellow, {11, 22}: yellow, {102, 102}: red, {118, 102}: blue,
				{102, 22}: yellow, {22, 102}: yellow, {62, 62}: yellow, {50, 70}: yellow, {49, 70}: yellow, {10, 70}: yellow,
			}, ground, grid)
		})
	}
}

func TestEveryLayerOfManyStampsIsShown(t *testing.T) {
	grid := page.Grid{Cells: page.Strip(".1"), Cell: 72, Shade: page.White}
	want := probes{}
	for i := range 100 { // their codes include those that a PDF string must escape
		p := &page.Picture{W: 12, H: 12, Layers: []page.Layer{square(red, float64(i%10), float64(i/10), 1)}}
		grid.Stamps = append(grid.Stamps, page.Stamp{Picture: p, Share: 1, On: page.KindsWhere(page.IsFilled)})
		want[image.Pt(75+6*(i%10), 3+6*(i/10))] = red
	}
	check(t, want, grid)
}

func TestAPhotographIsStoredWithThePixelsThatPrintNeeds(t *testing.T) {
	pixels := image.NewRGBA(image.Rect(0, 0, 900, 900))
	draw.Draw(pixels, image.Rect(0, 0, 450, 900), image.NewUniform(color.RGBA{R: 255, A: 255}), image.Point{}, draw.Src)
	var file bytes.Buffer
	if err := jpeg.Encode(&file, pixels, nil); err != nil {
		t.Fatal(err)
	}
	p, err := picture.Read(file.Bytes())
	if err != nil {
		t.Fatal(err)
	}
	for side, width := range map[float64]string{72: "/Width 304/", 144: "/Width 900/"} {
		shown := page.Image{Box: page.Box{W: side, H: side}, Picture: p}
		check(t, probes{{20, 20}: red, {int(side) - 9, 20}: black}, shown)
		if stored := contents(t, asPDF(t, page.Page{W: 144, H: 144, Items: []page.Item{shown}})); !strings.Contains(stored, width) {
			t.Errorf("at %g points it is not stored with %s", side, width)
		}
	}
}

func TestHalfClearPicturesShowWhateverLiesBeneath(t *testing.T) {
	half := &image.NRGBA{Pix: []uint8{0, 0, 255, 128}, Stride: 4, Rect: image.Rect(0, 0, 1, 1)}
	painted := picture.Painted(1, 1, func(width, height int) image.Image {
		pixels := image.NewRGBA(image.Rect(0, 0, width, height))
		draw.Draw(pixels, pixels.Rect, image.NewUniform(half.At(0, 0)), image.Point{}, draw.Src)
		return pixels
	})
	on := func(ground page.Ink) page.Ink { return ground.Towards(blue, 0.5) }
	left := page.Rect{Box: page.Box{W: 60, H: 144}, Ink: red}
	for name, veil := range map[string]*page.Picture{"photograph": photo.Of(half), "painted": painted} {
		t.Run(name, func(t *testing.T) {
			at := func(x, y, side float64) page.Image {
				return page.Image{Box: page.Box{X: x, Y: y, W: side, H: side}, Picture: veil}
			}
			check(t, probes{
				{10, 10}: on(red), {110, 10}: on(page.White), {57, 10}: on(red), {63, 10}: on(page.White), {57, 50}: on(red),
				{63, 50}: on(page.White), {70, 70}: on(on(page.White)), {57, 115}: on(red), {63, 115}: on(page.White), {44, 99}: red,
				{60, 95}: on(yellow),
			}, left, at(0, 0, 20), at(100, 0, 20), at(50, 0, 20),
				page.Group{X: 80, Y: 40, Turns: 1, Items: []page.Item{at(0, 0, 40)}}, at(65, 65, 10),
				page.Rect{Box: page.Box{X: 55, Y: 90, W: 10, H: 10}, Ink: yellow}, page.Group{X: 60, Y: 87, Tilt: 45, Items: []page.Item{at(0, 0, 36)}})
			grid := page.Grid{Cells: page.Strip("111", "101", "111"), Cell: 40, Shade: yellow, Stamps: []page.Stamp{
				{Picture: drawing(), Share: 1, On: page.KindsWhere(page.Holds(engine.Zero))},
				{Picture: veil, Share: 0.8, On: page.KindsWhere(page.IsFilled)},
			}}
			grid.At(0, 2).Marked, grid.At(2, 1).Marked = true, true
			check(t, probes{
				{20, 20}: on(red), {55, 20}: on(red), {65, 20}: on(page.White), {100, 20}: on(page.White), {20, 100}: on(yellow),
				{100, 60}: on(yellow), {70, 50}: blue, {70, 70}: on(page.White),
			}, left, grid)
			check(t, probes{{20, 20}: on(page.White), {20, 100}: on(yellow), {50, 50}: on(red), {50, 70}: on(page.White)}, grid)
		})
	}
}

func TestRoundCornersAndFrameInk(t *testing.T) {
	check(t, probes{
		{2, 2}: page.White, {8, 8}: red, {30, 1}: red, {57, 57}: page.White,
		{72, 2}: page.White, {78, 8}: blue, {100, 2}: blue, {84, 14}: page.White, {100, 30}: page.White, {121, 51}: blue,
		{2, 100}: red, {25, 105}: page.White,
	}, page.Rect{Box: page.Box{W: 60, H: 60}, Radius: 20, Ink: red},
		page.Rect{Box: page.Box{X: 70, W: 60, H: 60}, Radius: 20, Stroke: 6, Ink: blue},
		page.Grid{Cells: page.Strip("1"), Y: 80, Cell: 44, Frame: 6, FrameInk: red, Shade: page.White})
}

func TestAPNGIsGreyWithoutColour(t *testing.T) {
	for ink, grey := range map[page.Ink]bool{black: true, red: false} {
		sheet := page.Page{W: 9, H: 9, Items: []page.Item{page.Image{Box: page.Box{W: 9, H: 9}, Picture: drawing().Inked(ink)}}}
		file := contents(t, saved(t, "a.png", func(w io.Writer) error { return png.Write(w, sheet, 72, false) }))
		if colourType := file[25]; (colourType == 0) != grey {
			t.Errorf("%v gives the colour type %d", ink, colourType)
		}
	}
}

func TestAPictureIsEmbeddedOnceWithoutTransparency(t *testing.T) {
	photograph := page.Image{Box: page.Box{W: 9, H: 9}, Picture: cutOut()}
	beside := page.Image{Box: page.Box{X: 9, W: 9, H: 9}, Picture: photograph.Picture}
	sheet := page.Page{W: 99, H: 99, Items: []page.Item{photograph, beside, page.Image{Box: photograph.Box, Picture: drawing()}}}
	path := asPDF(t, sheet, sheet)
	file := contents(t, path)
	if strings.Count(file, "/DeviceRGB") != 1 || strings.Contains(file, "/SMask") || !strings.HasPrefix(file, "%PDF-1.3") {
		t.Error("the PDF does not hold one opaque picture")
	}
	if file != contents(t, asPDF(t, sheet, sheet)) {
		t.Error("the same pages gave other bytes")
	}
	if text := strings.TrimSpace(need.Output(t, "pdftotext", path, "-")); text != "" {
		t.Errorf("the pictures read as %q", text)
	}
	if n := strings.Count(contents(t, saved(t, "a.svg", func(w io.Writer) error { return svg.Write(w, sheet, "") })), "base64"); n != 1 {
		t.Errorf("the SVG holds the photograph %d times", n)
	}
}

// book returns a thousand puzzles, two to a page, and their answers, ten to a page.
func book(stamps []page.Stamp) (pages []page.Page) {
	random := rand.New(rand.NewPCG(1, 2))
	for n := range 600 {
		sheet, count, cell := page.Page{W: 432, H: 648}, 2, 20.0
		if n >= 500 {
			count, cell = 10, 8
		}
		for i := range count {
			cells := page.Strip(slices.Repeat([]string{strings.Repeat(".", 14)}, 14)...)
			for c := range 14 * 14 {
				if given := random.IntN(3) == 0; given || n >= 500 {
					*cells.At(c%14, c/14) = page.Cell{Symbol: engine.Zero + engine.Symbol(random.IntN(2)), Marked: given}
				}
			}
			g := page.Grid{Cells: cells, X: float64(i/5) * 200, Y: float64(i%5) * 15 * cell, Cell: cell, Stamps: stamps, Shade: page.White}
			if stamps == nil {
				g.Rule, g.Frame, g.Shade = 1, 2, page.Tint(0.2)
			}
			sheet.Add(g)
		}
		pages = append(pages, sheet)
	}
	return pages
}

func TestAThousandStampedPuzzlesAreSmall(t *testing.T) {
	var stamps []page.Stamp
	for i, test := range []func(page.Cell) bool{
		func(page.Cell) bool { return true }, page.IsMarked, func(c page.Cell) bool { return !c.Marked },
		page.Holds(engine.Zero), page.Holds(engine.One),
	} {
		layers := []page.Layer{square(yellow, 0, 0, 3), square(red, 0, 0, 2), square(blue, 0, 0, 1)}
		p := &page.Picture{W: 3, H: 3, Layers: layers[:1+i/3*2]}
		stamps = append(stamps, page.Stamp{Picture: p, Share: 0.9, On: page.KindsWhere(test)})
	}
	photographs := slices.Clone(stamps)
	photographs[3].Picture, photographs[4].Picture = cutOut(), cutOut()
	for name, stamps := range map[string][]page.Stamp{"discs": nil, "drawings": stamps, "photographs": photographs} {
		pages := book(stamps)
		path := asPDF(t, pages...)
		if size := len(contents(t, path)); size > 4e6 {
			t.Errorf("with %s it takes %d bytes", name, size)
		}
	}
}
