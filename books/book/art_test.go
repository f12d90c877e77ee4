package book_test

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"testing"

	"binarybook/books/source"
	"binarybook/layout/teach"
	"binarybook/testdata/desk"
)

// pagesAfter builds a book with some puzzles replaced, and returns its pages as SVG.
func pagesAfter(d desk.Desk, spec string, replace ...string) (pages []string) {
	d.BuildWith(spec, "page.svg", source.Request{Replace: replace})
	paths, _ := filepath.Glob(d.Path("page-*.svg"))
	for _, path := range paths {
		pages = append(pages, desk.ReadText(d, path))
		if err := os.Remove(path); err != nil {
			d.Fatal(err)
		}
	}
	return pages
}

func TestReplacingAPuzzleChangesOnlyItsOwnPages(t *testing.T) {
	t.Parallel()
	for _, theme := range []string{"plain", "modern", "literary", "playful", "clear"} { // each has a cover design of its own
		d := desk.New(t)
		spec := fmt.Sprintf(`{seed: 1, page: {size: a5}, cover: true, style: {theme: %s, dividers: true},
			front: [title, belongs-to, contents], back: [hints, answers], sections: [{size: 6, count: 2}, {size: 8, count: 2}]}`, theme)
		records, before := d.Records(spec), pagesAfter(d, spec)
		for _, number := range []int{1, 3, 4} {
			after, r := pagesAfter(d, spec, strconv.Itoa(number)), records[number-1]
			var changed []int
			for i := range before {
				isHints := i+1 > records[3].Page && i+1 < records[0].AnswerPage
				if before[i] != after[i] && !isHints {
					changed = append(changed, i+1)
				}
			}
			if !slices.Equal(changed, []int{r.Page, r.AnswerPage}) {
				t.Errorf("%s: puzzle %d is on pages %d and %d, but %v changed", theme, number, r.Page, r.AnswerPage, changed)
			}
			before = after
		}
	}
}

func TestReplacingAPuzzleKeepsThePrintersCover(t *testing.T) {
	t.Parallel()
	d, spec := desk.New(t), covered("kdp", "cover: true")
	d.Build(spec, "book.pdf")
	before := d.Get("book-cover.pdf") + d.Get("book-front.png")
	d.BuildWith(spec, "book.pdf", source.Request{Replace: []string{"1"}})
	if d.Get("book-cover.pdf")+d.Get("book-front.png") != before {
		t.Error("the cover has changed")
	}
}

// A gallery that knows nothing of the puzzles must still miss them all, or its art would have to follow them.
func TestNoNewPuzzleHasAnAnswerThatArtMayShow(t *testing.T) {
	t.Parallel()
	shown := map[string]bool{}
	for i := range 100 {
		shown[desk.Canonical(teach.Gallery{}.Answer(strconv.Itoa(i), 6).String())] = true
	}
	for _, r := range desk.New(t).Records("{seed: 2, sections: [{size: 6, count: 1000}]}") {
		if shown[desk.Canonical(*r.Solution)] {
			t.Fatalf("art may show the answer to puzzle %d", r.Number)
		}
	}
}
