package book_test

import (
	"image"
	"image/color"
	"image/png"
	"strings"
	"testing"

	"binarybook/books"
	"binarybook/books/files"
	"binarybook/books/source"
	"binarybook/testdata/desk"
	"binarybook/testdata/need"
)

// shareOfWhite returns how much of the box round the white pixels in the lower left of a cover is white: a quarter of pi for a disc.
// It also returns the colour in that box's corner.
func shareOfWhite(t *testing.T, cover string) (share float64, corner color.Color) {
	t.Helper()
	pixels, err := png.Decode(strings.NewReader(need.Output(t, "pdftoppm", "-png", "-r", "150", "-y", "1080", "-W", "400", cover)))
	if err != nil {
		t.Fatal(err)
	}
	var box image.Rectangle
	white := 0
	for y := range pixels.Bounds().Dy() - 2 { // the last row is partly off the sheet
		for x := range pixels.Bounds().Dx() {
			if red, _, _, _ := pixels.At(x, y).RGBA(); red > 0xc000 {
				box = box.Union(image.Rect(x, y, x+1, y+1))
				white++
			}
		}
	}
	return float64(white) / float64(box.Dx()*box.Dy()), pixels.At(box.Min.X, box.Min.Y)
}

func TestALogoShowsTheCoverThroughItUnlessItWouldBeLost(t *testing.T) {
	t.Parallel()
	d := desk.New(t)
	d.Put("white-logo.png", desk.ReadText(t, "../../testdata/faults/white-logo.png"))
	d.Put("black.svg", `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 10 10"><path d="M0 4h10v1H0z"/></svg>`)
	const navy = `cover: {design: pattern, color: "#102050"}, logo: `
	d.Build(covered("lulu", navy+"white-logo.png"), "book.pdf")
	if share, corner := shareOfWhite(t, d.Path("book-cover.pdf")); share < 0.7 || share > 0.85 || corner != (color.RGBA{16, 32, 80, 255}) {
		t.Errorf("white fills %.2f of its box, whose corner is %v: that is no disc on the cover's colour", share, corner)
	}
	d.Build(covered("lulu", navy+"black.svg"), "book.pdf")
	if share, _ := shareOfWhite(t, d.Path("book-cover.pdf")); !(share > 0.85) {
		t.Errorf("white fills %.2f of its box: a black logo has no plate", share)
	}
}

func TestALargePictureThatChangesMeanwhileIsNotPrinted(t *testing.T) {
	t.Parallel()
	d := desk.New(t)
	padding := strings.Repeat("\x00", 2<<20)
	d.Put("a.png", desk.Photograph(900, 900)+padding)
	loaded, err := books.Load(t.Context(), files.Disk, nil, d.Put("spec.yaml", "{logo: a.png, sections: [{size: 6, count: 1}]}"))
	if err != nil {
		t.Fatal(err)
	}
	d.Put("a.png", desk.Photograph(90, 900)+padding)
	_, err = loaded.Build(t.Context(), source.Request{Output: d.Path("book.pdf")})
	desk.WantError(t, err, "a.png", "changed")
}
