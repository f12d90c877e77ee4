package book_test

import (
	"fmt"
	"strings"
	"testing"

	"binarybook/books"
	"binarybook/books/files"
	"binarybook/books/source"
	"binarybook/testdata/desk"
	"binarybook/testdata/paper"
)

// interior has one puzzle a page and nothing else.
func interior(page string, puzzles int) string {
	return fmt.Sprintf("{seed: 1, front: [], back: [], page: {%s}, sections: [{size: 8, per-page: 1, count: %d}]}", page, puzzles)
}

func TestWhatEachPrinterTakes(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		page    string
		puzzles int
		refusal string
	}{
		{"printer: kdp, size: 8.25x8.25in", 800, ""},
		{"printer: kdp, size: 8.25x8.25in", 822, "822 pages; KDP takes at most 800"},
		{"printer: kdp, size: 6x9in, ink: color", 72, ""},
		{"printer: kdp, size: 6x9in, ink: color", 70, "or set ink: premium-color"},
		{"printer: kdp, size: 6x9in, ink: color", 602, "at most 600 in standard colour"},
		{"printer: kdp, size: a4, ink: color", 80, "in standard colour"},
		{"printer: kdp, size: a4, ink: Premium Colour", 24, ""},
		{"printer: kdp, size: 6x9in, ink: color, paper: cream", 80, "colour on cream"},
		{"printer: kdp, size: 7x10in, binding: hardcover", 76, ""},
		{"printer: kdp, size: 7x10in, binding: hardcover", 74, "needs 75 in a hardcover"},
		{"printer: kdp, size: 7x10in, binding: hardcover", 552, "at most 550"},
		{"printer: kdp, size: 7x10in, binding: hardcover, ink: color", 76, "in premium colour only"},
		{"printer: kdp, size: 7x10in, binding: hardcover, ink: premium-color", 76, ""},
		{"printer: kdp, size: letter, binding: hardcover", 80, "does not bind a hardcover of 8.5 × 11 in"},
		{"printer: lulu, size: 5.5x8.5in", 32, ""},
		{"printer: lulu, size: a4 landscape", 250, ""},
		{"printer: lulu, size: 11x8.5in", 344, "at most 250 in landscape"},
		{"printer: lulu, size: a5, ink: color", 32, ""},
		{"printer: lulu, size: a5, ink: premium-color", 32, "only for a book that KDP prints"},
		{"printer: lulu, size: a5, binding: hardcover", 80, "known only from its templates"},
		{"printer: ingram, size: a5, binding: hardcover", 80, "hardcover for IngramSpark"},
		{"printer: ingram, size: 6x9in", 17, ""},
		{"printer: ingram, size: 6x9in", 15, "16 pages; IngramSpark needs 18"},
		{"printer: ingram, size: 6x9in", 1199, ""},
		{"printer: ingram, size: 6x9in", 1200, "1202 pages; IngramSpark takes at most 1200"},
		{"printer: ingram, size: 6.14x9.21in, paper: cream", 1050, "at most 1050 on cream"},
		{"printer: ingram, size: 7x10in, paper: cream", 20, "7 × 10 in on cream"},
		{"printer: ingram, size: a4", 20, "6 to 11 in high"},
		{"printer: ingram, size: 6x9in, margins: {inner: 0.49in}", 20, "IngramSpark needs 0.5 in"},
		{"binding: hardcover", 80, "a hardcover needs a printer"},
	} {
		d := desk.New(t)
		loaded, err := books.Load(t.Context(), files.Disk, nil, d.Put("spec.yaml", interior(c.page, c.puzzles)))
		if c.refusal != "" {
			desk.WantError(t, err, c.refusal, "spec.yaml:1:", "hint: ")
		} else if err != nil || len(loaded.Warnings()) > 0 {
			t.Errorf("%+v is not taken without remark: %v", c, err)
		}
	}
	desk.WantNote(t, desk.New(t).BuildWith(interior("printer: lulu, size: 5x9in", 32), "x.json", source.Request{}), "usual sizes")
}

func TestIngramsLastPageIsBlank(t *testing.T) {
	t.Parallel()
	const page = "printer: ingram, size: 6x9in"
	for spec, want := range map[string]int{
		interior(page, 19): 20, interior(page, 20): 22, strings.Replace(interior(page, 19), "back: []", "back: [blank]", 1): 20,
	} {
		path := desk.New(t).Build(spec, "book.pdf")
		pages, last := len(paper.PagesOf(t, path)), paper.Render(t, path, want, 50)
		if pages != want || !paper.InkIn(last, last.Rect).Empty() {
			t.Errorf("%s: %d pages, with ink at %v", spec, pages, paper.InkIn(last, last.Rect))
		}
	}
}

func TestIngramsCoverNeedsItsSpine(t *testing.T) {
	t.Parallel()
	_, err := desk.New(t).Try(paperback("ingram", "6x9in", 40, ""), "book.pdf", source.Request{})
	desk.WantError(t, err, "publishes no formula", "template for 42 pages of 6 × 9 in", "cover: {spine: ")
}
