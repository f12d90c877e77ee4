package inputs_test

import (
	"image"
	"image/color"
	"image/png"
	"regexp"
	"slices"
	"strings"
	"testing"

	"binarybook/books/source"
	"binarybook/testdata/desk"
	"binarybook/testdata/need"
	"binarybook/testdata/paper"
)

var names = []string{"عبد الله محمد", "שרה כהן", "क्षमा कीर्ति", "น้ำทิพย์ ปิ่นแก้ว", "王小明𠮷", "Zoë ★ 😀"}

func classOf(names []string, font string) string {
	return "kind: worksheet\nseed: 1\nsections: [{size: 6, count: 1}]\npupils: [" + strings.Join(names, ", ") + "]\nstyle:\n  " + font
}

func TestNamesInAnyScriptPrintAndCanBeFound(t *testing.T) {
	t.Parallel()
	var fallback []string
	for _, path := range []string{need.ArabicFont, need.HebrewFont, need.DevanagariFont, need.ThaiFont, need.CJKFonts} {
		fallback = append(fallback, need.File(t, path))
	}
	d, spec := desk.New(t), classOf(names, "font: {fallback: ["+strings.Join(fallback, ", ")+"#SC]}")
	desk.WantNoText(t, strings.Join(d.BuildWith(spec, "a.pdf", source.Request{}).Notes.Texts(), "\n"), "warning")
	need.Output(t, "qpdf", "--check", d.Path("a.pdf"))
	text := strings.Join(strings.Fields(need.Output(t, "pdftotext", d.Path("a.pdf"), "-")), " ")
	desk.WantText(t, text, names...)
	fonts := strings.Split(strings.TrimSpace(need.Output(t, "pdffonts", d.Path("a.pdf"))), "\n")[2:]
	for _, font := range fonts {
		if !regexp.MustCompile(`^[A-Z]{6}\+(\w+-\w+|Pictures) .* yes yes yes`).MatchString(font) {
			t.Errorf("%q is no tagged subset with a map to its text", font)
		}
	}
	desk.WantText(t, strings.Join(fonts, " "), "NotoSansCJKSC", "NotoEmoji", "Lato-Bold")
	if d.BuildWith(spec, "b.pdf", source.Request{Jobs: 1}); d.Get("a.pdf") != d.Get("b.pdf") || len(d.Get("a.pdf")) > 100_000 {
		t.Errorf("the file of %d bytes is large, or not the same twice", len(d.Get("a.pdf")))
	}
}

func TestANameThatNoFontHasLeavesItsLineEmpty(t *testing.T) {
	t.Parallel()
	need.File(t, need.CJKFonts)
	d, class := desk.New(t), append([]string{"Ana"}, names...)
	r := d.BuildWith(classOf(class, "shade: no"), "class.pdf", source.Request{})
	desk.WantNote(t, r, `the name line of "שרה כהן" is left empty`)
	if r.Pages != len(class) {
		t.Errorf("%d sheets", r.Pages)
	}
	desk.WantText(t, paper.TextOf(t, d.Path("class.pdf"), 3, 3), "Name Class")
	desk.WantText(t, paper.TextOf(t, d.Path("class-key.pdf"), 0, 0), "Ana", "No. 3")
	desk.WantNoText(t, need.Output(t, "pdffonts", d.Path("class.pdf")), "Sans")
	advice := regexp.MustCompile(`write  (font: .*)`).FindAllStringSubmatch(strings.Join(r.Notes.Texts(), "\n"), -1)
	mended := d.BuildWith(classOf(class, advice[len(advice)-1][1]), "class.pdf", source.Request{})
	desk.WantNoText(t, strings.Join(mended.Notes.Texts(), "\n"), "warning")
}

func TestTheAdvisedLineKeepsTheOtherFonts(t *testing.T) {
	t.Parallel()
	need.File(t, need.ThaiFont)
	d := desk.New(t)
	d.Put("it's.otf", desk.ReadText(t, need.File(t, need.PostScriptFont)))
	const spec = "title: ปริศนา पहेली\nsections: [{size: 6, count: 1}]\nstyle:\n  "
	_, err := d.Try(spec+"font: it's.otf", "book.pdf", source.Request{})
	desk.WantError(t, err, "spec.yaml:1:8:", "U+0E1B")
	path := d.Build(spec+regexp.MustCompile(`write  (font: .*)`).FindStringSubmatch(err.Error())[1], "book.pdf")
	desk.WantText(t, need.Output(t, "pdffonts", path), "C059", "Thai", "Devanagari")
}

// inkByPatch sums the darkness of a picture in squares of 3 mm at 200 dpi, since renderers differ by a pixel at edges.
func inkByPatch(picture image.Image, size image.Point) []int {
	const patch = 24
	sums := make([]int, (size.X/patch+1)*(size.Y/patch+1))
	for y := range size.Y - 1 {
		for x := range size.X - 1 {
			sums[y/patch*(size.X/patch+1)+x/patch] += 255 - int(color.GrayModel.Convert(picture.At(x, y)).(color.Gray).Y)
		}
	}
	for i := range sums {
		sums[i] /= patch * patch
	}
	return sums
}

func TestEveryKindOfFontPrintsAlikeInEveryFormat(t *testing.T) {
	t.Parallel()
	var titles [][]int
	for _, font := range []string{need.PostScriptFont, need.VariableFont, need.CJKFonts} {
		d := desk.New(t)
		spec := "{dpi: 200, title: Wave 50 مرحبا, front: [title], back: [], page: {size: a6}, sections: [{size: 6, count: 1}], " +
			"style: {font: {headings: " + need.File(t, font) + ", fallback: " + need.File(t, need.ArabicFont) + "}}}"
		reference := paper.Render(t, d.Build(spec, "book.pdf"), 1, 200)
		d.Build(spec, "book.svg")
		d.Build(spec, "book.png")
		want := inkByPatch(reference, reference.Rect.Size())
		for format, data := range map[string]string{
			"png": d.Get("book-1.png"), "svg": need.Output(t, "rsvg-convert", "-d", "200", "-p", "200", "-b", "white", d.Path("book-1.svg")),
		} {
			picture, err := png.Decode(strings.NewReader(data))
			if err != nil {
				t.Fatal(err)
			}
			if !slices.EqualFunc(inkByPatch(picture, reference.Rect.Size()), want, func(a, b int) bool { return max(a-b, b-a) < 30 }) {
				t.Errorf("%s: the %s differs from the PDF", font, format)
			}
		}
		if slices.ContainsFunc(titles, func(other []int) bool { return slices.Equal(other, want) }) {
			t.Errorf("%s looks like another font", font)
		}
		titles = append(titles, want)
	}
}
