package book_test

import (
	"fmt"
	"image"
	"image/png"
	"math"
	"strings"
	"testing"

	"binarybook/books/source"
	"binarybook/testdata/desk"
	"binarybook/testdata/need"
	"binarybook/testdata/paper"
)

func covered(printer, keys string) string {
	return fmt.Sprintf(`{seed: 1, title: Evening Puzzles, page: {size: 5.5x8.5in, printer: %s}, style: {theme: modern}, %s,
		sections: [{title: Warming up, size: 6, count: 30, per-page: 1}]}`, printer, keys)
}

func TestTheBarcodeScans(t *testing.T) {
	t.Parallel()
	cases := map[string][]string{
		"isbn: 978-0-306-40615-7, cover: {barcode: true}":            {"EAN-13:9780306406157"},
		"isbn: 0-8044-2957-X, cover: {design: plain, barcode: true}": {"EAN-13:9780804429573"},
	}
	for cents := 1290; cents < 1300; cents++ { // each gives the price's code another check
		keys := fmt.Sprintf("isbn: 9780306406157, cover: {barcode: true, price: %g}", float64(cents)/100)
		cases[keys] = []string{"EAN-13:9780306406157", fmt.Sprint("EAN-5:5", cents)}
	}
	for keys, want := range cases {
		d := desk.New(t)
		d.Build(covered("kdp", keys), "book.pdf")
		need.Output(t, "pdftoppm", "-r", "300", "-gray", "-singlefile", "-x", "900", "-y", "2050", "-W",
			"800", "-H", "550", d.Path("book-cover.pdf"), d.Path("code"))
		desk.WantText(t, need.Output(t, "zbarimg", "-q", "-Sean5.enable", d.Path("code.pgm")), want...)
	}
}

func frontOf(t *testing.T, d desk.Desk) image.Image {
	t.Helper()
	front, err := png.Decode(strings.NewReader(d.Get("book-front.png")))
	if err != nil {
		t.Fatal(err)
	}
	return front
}

func TestTheListingPictureIsTheFront(t *testing.T) {
	t.Parallel()
	d := desk.New(t)
	d.Build(covered("kdp", `cover: {color: "#102030", accent: "#f0e010"}`), "book.pdf")
	front := frontOf(t, d)
	size := front.Bounds().Size()
	if size.Y < 2000 || math.Abs(float64(size.X)/float64(size.Y)-5.5/8.5) > 0.001 {
		t.Errorf("it is %v", size)
	}
	for y, want := range map[int]uint32{0: 0x10, size.Y - 1: 0xf0} {
		if red, _, _, _ := front.At(size.X-1, y).RGBA(); red>>8 != want {
			t.Errorf("row %d has a red of %x", y, red>>8)
		}
	}
}

func TestAtHomeTheCoverIsTheFirstPage(t *testing.T) {
	t.Parallel()
	d, spec := desk.New(t), covered("home", "cover: true")
	result := d.BuildWith(spec, "book.pdf", source.Request{})
	desk.WantNoText(t, strings.Join(result.Files, " "), "book-cover")
	desk.WantText(t, paper.TextOf(t, d.Path("book.pdf"), 1, 1), "30", "EVENING")
	if corner := paper.Render(t, d.Path("book.pdf"), 1, 20).GrayAt(0, 0); corner.Y > 100 {
		t.Errorf("the corner is %v", corner)
	}
	last := d.Records(spec)[29]
	desk.WantText(t, paper.TextOf(t, d.Path("book.pdf"), last.Page, last.Page), "30", fmt.Sprint("p. ", last.AnswerPage))
}

func TestABookletsCoverIsItsOuterSheet(t *testing.T) {
	t.Parallel()
	for _, back := range []string{"answers", "answers, notes", "answers, notes, notes", "answers, notes, notes, notes"} {
		path := desk.New(t).Build(covered("booklet", "cover: true, back: ["+back+"]"), "book.pdf")
		sides := paper.PagesOf(t, path)
		for _, w := range sides[0].Words {
			if onRight := w.Left > sides[0].Width/2; w.Text == "EVENING" && !onRight || w.Text == "guess." && onRight {
				t.Errorf("%s: %+v is on the wrong side", back, w)
			}
		}
		if desk.WantText(t, paper.TextOf(t, path, 1, 1), "EVENING", "Never a guess."); len(sides[1].Words) > 0 || len(sides)%2 == 1 {
			t.Errorf("%s: the inside of the cover is not blank, or there are %d sides", back, len(sides))
		}
	}
}

func TestTheBackHasTitlesAndTrueBullets(t *testing.T) {
	t.Parallel()
	for _, design := range []string{"plain", "bold"} {
		d := desk.New(t)
		d.Build(covered("kdp", `cover: {design: `+design+`, blurb: "Why?\n- first\n- second"}`), "book.pdf")
		text := paper.TextOf(t, d.Path("book-cover.pdf"), 1, 1)
		desk.WantText(t, text, "Warming up", "first", "second")
		desk.WantNoText(t, text, "-")
	}
}

func TestAWholeCoverWhoseFoldsWouldMissIsRefused(t *testing.T) {
	t.Parallel()
	d := desk.New(t)
	d.Put("art.png", desk.Photograph(360, 262))
	_, err := d.Try(covered("kdp", "cover: {picture: art.png}"), "book.pdf", source.Request{})
	desk.WantError(t, err, "not the shape of the whole cover", "× 2625 pixels")
}

func TestTheUsersOwnArtwork(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		width, height int
		whole         bool
		note          string
	}{{1700, 2640, false, ""}, {3410, 2625, true, ""}, {500, 500, false, "57 dpi"}} {
		d := desk.New(t)
		d.Put("art.png", desk.Photograph(c.width, c.height))
		result := d.BuildWith(covered("kdp", "cover: {picture: art.png}"), "book.pdf", source.Request{})
		if c.note == "" {
			desk.WantNoText(t, strings.Join(result.Notes.Texts(), " "), "warning")
		} else {
			desk.WantNote(t, result, c.note)
		}
		if hasText := len(paper.PagesOf(t, d.Path("book-cover.pdf"))[0].Words) > 0; hasText == c.whole {
			t.Errorf("%+v: there is text: %t", c, hasText)
		}
		front := frontOf(t, d)
		for _, at := range []image.Point{{2, 2}, front.Bounds().Max.Sub(image.Pt(3, 3))} {
			if r, _, b, _ := front.At(at.X, at.Y).RGBA(); r != 0 || b>>8 != 200 {
				t.Errorf("%+v: the picture does not reach %v", c, at)
			}
		}
	}
}

func TestNoTwoBooksShareASample(t *testing.T) {
	t.Parallel()
	seen := map[string]bool{}
	for seed := range 3 {
		d := desk.New(t)
		d.Build(strings.Replace(covered("home", "cover: true"), "seed: 1", fmt.Sprint("seed: ", seed), 1), "book.pdf")
		seen[d.Get("book-front.png")] = true
	}
	if len(seen) != 3 {
		t.Errorf("three books have %d fronts", len(seen))
	}
}

func TestWhatACoverCannotPrintIsReported(t *testing.T) {
	t.Parallel()
	result := desk.New(t).BuildWith(covered("home", "cover: {color: Light Blue, accent: gold, blurb: Buy it}"), "book.pdf", source.Request{})
	desk.WantNote(t, result, "the blurb is not printed")
}

func TestFaultsOfACover(t *testing.T) {
	t.Parallel()
	for keys, want := range map[string]string{
		"cover: {barcode: true}":                     "needs an ISBN",
		"isbn: 9780306406157, cover: {price: 100}":   "not a price",
		"isbn: 9780306406157, cover: {price: 9.99€}": "not a price",
		"cover: {design: picture}":                   "needs your picture",
		"cover: {design: bolt}":                      "bold",
		"cover: {picture: none.jpg}":                 "none.jpg",
	} {
		_, err := desk.New(t).Try(covered("kdp", keys), "book.pdf", source.Request{})
		desk.WantError(t, err, want)
	}
}
