package book_test

import (
	"fmt"
	"image"
	"strings"
	"testing"

	"binarybook/books/source"
	"binarybook/testdata/desk"
	"binarybook/testdata/paper"
)

func TestAPageWithATableAndALineToWriteOn(t *testing.T) {
	t.Parallel()
	d := desk.New(t)
	d.Build(desk.ReadText(t, "../../testdata/faults/table.yaml"), "book.pdf")
	text := paper.TextOf(t, d.Path("book.pdf"), 1, 1)
	desk.WantText(t, text, "“Don’t guess,” we said. Never Always", "Round", "Points", "10")
	desk.WantNoText(t, text, "prize", "~", "|", "_", "--")
	// The strike, the line to write on, and the table's two rules are the only level strokes of over 6 mm.
	const dpi, long = 300, 70
	if got := levelStrokes(paper.Render(t, d.Path("book.pdf"), 1, dpi), long); got != 4 {
		t.Errorf("%d strokes", got)
	}
}

// levelStrokes counts the bands of rows that have an unbroken run of ink of some length.
func levelStrokes(picture *image.Gray, length int) (count int) {
	above := false
	for y := range picture.Rect.Dy() {
		run, longest := 0, 0
		for x := range picture.Rect.Dx() {
			run++
			if picture.GrayAt(x, y).Y > 220 {
				run = 0
			}
			longest = max(longest, run)
		}
		if longest >= length && !above {
			count++
		}
		above = longest >= length
	}
	return count
}

func TestAllRunningTextIsReadAlike(t *testing.T) {
	t.Parallel()
	const rest = "title: T\nlanguage: de\npage: {size: 6x9in, printer: kdp}\nsections: [{size: 6, count: 24, per-page: 1}]\n"
	for _, place := range []string{
		"front: [introduction]\nintroduction: %q", "front: [copyright]\ncopyright: %q",
		"front: [a]\npages: {a: {text: %q}}", "front: []\ncover: {blurb: %q}",
	} {
		d, file := desk.New(t), "book.pdf"
		d.Build(rest+fmt.Sprintf(place, "<!-- 中 -->\n\"So\" ~~nie~~\n\nEins | Zwei\n-|-\n1 | 2"), file)
		if strings.Contains(place, "cover") {
			file = "book-cover.pdf"
		}
		text := paper.TextOf(t, d.Path(file), 1, 1)
		desk.WantText(t, text, "„So“ nie", "Zwei")
		desk.WantNoText(t, text, "|", "<!")
		_, err := d.Try(rest+fmt.Sprintf(place, "So <u>nie</u>"), "book.pdf", source.Request{})
		desk.WantError(t, err, "spec.yaml:6:", `"<u>" is HTML`)
	}
}
