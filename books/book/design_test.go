package book_test

import (
	"fmt"
	"image"
	_ "image/png"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"binarybook/books/output"
	"binarybook/books/source"
	"binarybook/testdata/desk"
	"binarybook/testdata/need"
	"binarybook/testdata/paper"
)

// The reader finds a grid by its unbroken lines, so it reads the themes with ruled grids.
func TestThemedGridsReadBack(t *testing.T) {
	t.Parallel()
	for _, theme := range []string{"modern", "clear"} {
		d := desk.New(t)
		spec := "{seed: 1, front: [], page: {size: a5}, style: {theme: " + theme + "}, sections: [{size: 6, count: 3}, {size: 7x9, count: 1}]}"
		path, read := d.Build(spec, "book.pdf"), map[int][]string{}
		for number := range len(paper.PagesOf(t, path)) {
			for _, g := range paper.GridsOn(paper.Render(t, path, number+1, 300), 300) {
				read[number+1] = append(read[number+1], g.Pieces)
			}
		}
		for _, r := range d.Records(spec) {
			desk.WantText(t, strings.Join(read[r.Page], " "), r.Puzzle)
			desk.WantText(t, strings.Join(read[r.AnswerPage], " "), *r.Solution)
		}
	}
}

const ownPages = `
seed: 1
volume: 2
logo: logo.svg
page: {size: a5, ink: %s}
style: {theme: modern}
front: [title, thanks, contents]
sections:
  - {title: First, size: 6, count: 3}
  - {title: Second, size: 6, count: 3, before: [map]}
back: [answers, map, notes, notes, also]
pages:
  thanks: {text: For my mother, align: center}
  map: {picture: art.png}
  also:
    title: Also by us
    link: example.com/more?a=1&b=2
    text: "## Soon\n\n- one &lt;b>\n- two\n\n![](art.png)"
`

func buildOwnPages(t *testing.T, ink string) (desk.Desk, output.Result) {
	t.Helper()
	d := desk.New(t)
	d.Put("logo.svg", desk.Drawing)
	d.Put("art.png", desk.Photograph(600, 800))
	return d, d.BuildWith(fmt.Sprintf(ownPages, ink), "book.pdf", source.Request{})
}

func TestOwnPagesAreListedAndTheirLinkScans(t *testing.T) {
	t.Parallel()
	d, result := buildOwnPages(t, "black")
	path := d.Path("book.pdf")
	desk.WantNote(t, result, "art.png prints 124 mm wide, at only 123 dpi")
	desk.WantText(t, paper.TextOf(t, path, 1, 2), "For my mother")
	contents, number := paper.TextOf(t, path, 3, 3), 0
	for _, title := range []string{"First", "Second", "Answers", "Notes", "Also by us"} {
		listed := regexp.MustCompile(title + ` (\d+)`).FindStringSubmatch(strings.Join(strings.Fields(
			need.Output(t, "pdftotext", "-raw", "-f", "3", "-l", "3", path, "-")), " "))
		if listed == nil {
			t.Fatalf("%q is not in %q", title, contents)
		}
		number, _ = strconv.Atoi(listed[1])
		desk.WantText(t, paper.TextOf(t, path, number, number), title)
	}
	desk.WantText(t, paper.TextOf(t, path, number, number), "Soon", "one <b>")
	need.Output(t, "pdftoppm", "-r", "150", "-png", "-singlefile", "-f", strconv.Itoa(number), path, d.Path("also"))
	desk.WantText(t, need.Output(t, "zbarimg", "-q", d.Path("also.png")), "QR-Code:https://example.com/more?a=1&b=2")
}

func TestPicturesAreEmbeddedOnceAndFollowTheInk(t *testing.T) {
	t.Parallel()
	for ink, wantColour := range map[string]bool{"black": false, "color": true} {
		d, _ := buildOwnPages(t, ink)
		file := paper.Expanded(t, d.Path("book.pdf"))
		if n := strings.Count(file, "/Subtype /Image"); n != 1 {
			t.Errorf("%s: a picture that prints three times is stored %d times", ink, n)
		}
		if strings.Contains(file, "DeviceRGB") != wantColour || strings.Contains(file, " rg\n") != wantColour {
			t.Errorf("%s: the file's colour is not as asked", ink)
		}
	}
}

func TestTheAccentReachesEveryFormat(t *testing.T) {
	t.Parallel()
	const spec = `{seed: 1, front: [], back: [], page: {ink: color}, style: {theme: modern, color: "#004080"}, sections: [{count: 1}]}`
	d := desk.New(t)
	desk.WantText(t, paper.Expanded(t, d.Build(spec, "book.pdf")), "0 0.251 0.502 rg")
	for _, output := range []string{"book.svg", "book.html"} {
		desk.WantText(t, desk.ReadText(t, d.BuildWith(spec, output, source.Request{}).Files[0]), "#004080")
	}
	pixels, _, err := image.Decode(strings.NewReader(desk.ReadText(t, d.BuildWith(spec, "book.png", source.Request{}).Files[0])))
	if err != nil {
		t.Fatal(err)
	}
	for i := range pixels.Bounds().Dx() * pixels.Bounds().Dy() {
		if r, g, b, _ := pixels.At(i%pixels.Bounds().Dx(), i/pixels.Bounds().Dx()).RGBA(); r == 0 && g>>8 == 0x40 && b>>8 == 0x80 {
			return
		}
	}
	t.Error("the PNG has no pixel in the accent")
}

func TestSymbolsAreCalledByName(t *testing.T) {
	t.Parallel()
	for style, want := range map[string]string{
		"symbols: sun-moon":       "three suns or three moons",
		"symbols: [🐱, 🐶]":         "three cats or three dogs",
		"symbols: snowflake-tree": "three snowflakes or three trees",
		"symbols: [a.svg, b.png], symbol-names: [fox | foxes, owl | owls]": "three foxes or three owls",
	} {
		d := desk.New(t)
		d.Put("a.svg", desk.Drawing)
		d.Put("b.png", desk.Photograph(400, 400))
		spec := "{front: [rules], style: {theme: playful, wording: full, " + style + "}, sections: [{size: 6, count: 1}]}"
		desk.WantText(t, paper.TextOf(t, d.Build(spec, "book.pdf"), 1, 1), want)
		desk.WantText(t, desk.ReadText(t, d.Build(spec, "book.html")), want)
	}
}

func TestFaultsOfDesign(t *testing.T) {
	t.Parallel()
	for keys, want := range map[string]string{
		"logo: missing.png":                        "missing.png",
		"logo: damaged.png":                        "damaged",
		"front: [titel]":                           "title",
		"back: [mine], pages: {mine: {}}":          "nothing on it",
		"pages: {notes: {text: a}}":                "built-in part",
		"style: {symbol-names: [cat]}":             "each of the two symbols",
		"back: [a], pages: {a: {link: two words}}": "not a web address",
	} {
		d := desk.New(t)
		d.Put("damaged.png", desk.Photograph(50, 50)[:60])
		_, err := d.Try("{sections: [{size: 6, count: 1}], "+keys+"}", "book.pdf", source.Request{})
		desk.WantError(t, err, want, "spec.yaml:1:")
	}
	_, err := desk.New(t).Try("{style: {theme: modern}, sections: [{size: 14, cell: 30mm}]}", "book.pdf", source.Request{})
	desk.WantError(t, err, "30", "spec.yaml:1:")
}

func TestAShortLineOfTheCopyrightStaysApart(t *testing.T) {
	t.Parallel()
	path := desk.New(t).Build("{copyright: \"Lantern Press\\nwww.example.com\", front: [copyright], sections: [{count: 1}]}", "book.pdf")
	if words := paper.PagesOf(t, path)[0].Words; len(words) != 3 || words[2].Top <= words[1].Top {
		t.Errorf("got %+v", words)
	}
}

func TestANameForAnAbsentSymbolIsReported(t *testing.T) {
	t.Parallel()
	const spec = "{style: {symbols: digits}, text: {name-disc: a dot | one dot | dots}, sections: [{count: 1}]}"
	desk.WantNote(t, desk.New(t).BuildWith(spec, "book.pdf", source.Request{}), `"name-disc" is not used`)
}

func TestASectionCitesThePagesOfBothItsTips(t *testing.T) {
	t.Parallel()
	parted := 0
	for size := range strings.FieldsSeq("a6 a5 140x140mm 140x150mm 140x160mm 110x170mm 120x180mm 140x110mm 140x120mm 140x130mm") {
		for _, theme := range []string{"plain", "modern"} {
			spec := fmt.Sprintf("{page: {size: %s}, style: {theme: %s}, front: [tips], back: [], sections: [{size: 8, level: hard, count: 1}]}",
				size, theme)
			path := desk.New(t).Build(spec, "book.pdf")
			pages := strings.Split(strings.ReplaceAll(need.Output(t, "pdftotext", path, "-"), "\n", " "), "\f")
			pageOf := func(text string) int {
				return 1 + slices.IndexFunc(pages, func(page string) bool { return strings.Contains(page, text) })
			}
			if first, last := pageOf("Two left"), pageOf("No two lines alike"); first != last {
				parted++
				if cited := regexp.MustCompile(fmt.Sprintf(`(pages|pp\.) %d\D+%d`, first, last)); !cited.MatchString(strings.Join(pages, " ")) {
					t.Errorf("%s: pages %d and %d are not cited", spec, first, last)
				}
			}
		}
	}
	if parted == 0 {
		t.Error("no book had the two tips on two pages")
	}
}
