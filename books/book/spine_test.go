package book_test

import (
	"fmt"
	"math"
	"strings"
	"testing"

	"binarybook/books"
	"binarybook/books/files"
	"binarybook/books/source"
	"binarybook/testdata/desk"
	"binarybook/testdata/paper"
)

// bound is a book of 6 by 9 in with so many pages at any printer, and further keys for its page, its cover and itself.
func bound(pages int, page, cover, more string) string {
	return fmt.Sprintf("{seed: 1, front: [], back: [blank], page: {size: 6x9in, %s}, cover: {%s}, "+
		"sections: [{size: 8, level: beginner, per-page: 1, count: %d}], %s}", page, cover, pages-1, more)
}

const ingram, kdp = "printer: ingram", "printer: kdp"

func wantSpine(t *testing.T, path string, inches float64) {
	t.Helper()
	if got := paper.PagesOf(t, path)[0].Width/72 - 12.25; math.Abs(got-inches) > 0.0006 {
		t.Errorf("%s has a spine of %.4f in, not %g", path, got, inches)
	}
}

// wantRefusal holds build and check to the same fault, and the lock to what it was.
func wantRefusal(d desk.Desk, spec string, o source.Request, parts ...string) {
	d.Helper()
	before := d.Get("spec.lock")
	_, err := d.Try(spec, "book.pdf", o)
	desk.WantError(d, err, parts...)
	loaded, err := books.Load(d.Context(), files.Disk, nil, d.Path("spec.yaml"))
	if err == nil {
		_, err = loaded.Check(d.Context(), nil)
	}
	desk.WantError(d, err, parts...)
	if d.Get("spec.lock") != before {
		d.Error("a refused build has changed the lock")
	}
}

func TestASpineThatCannotBeRightIsRefused(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		pages                int
		page, spine, refusal string
	}{
		{530, kdp, "0.3in", "0.300 in cannot be right for 530 pages, which at KDP make 1.194 in"},
		{530, kdp, "1.2in", ""},
		{530, kdp + ", paper: cream", "1.2in", "make 1.325 in"},
		{100, kdp, "0.3in", "make 0.225 in"},
		{100, kdp + ", binding: hardcover", "0.225in", "make 0.414 in"},
		{100, "printer: lulu", "0.29in", ""},
		{100, "printer: lulu", "0.5in", "at Lulu make 0.285 in"},
		{530, ingram, "0.3in", "cannot be right for 530 pages at IngramSpark"},
		{100, ingram, "0.21in", ""},
		{100, ingram, "2.1in", "template for 100 pages"},
	} {
		_, err := books.Load(t.Context(), files.Disk, nil, desk.New(t).Put("spec.yaml", bound(c.pages, c.page, "spine: "+c.spine, "")))
		if c.refusal != "" {
			desk.WantError(t, err, c.refusal, "hint: ")
		} else if err != nil {
			t.Errorf("%+v: %v", c, err)
		}
	}
}

func TestASpineHoldsForThePagesThatItWasGivenFor(t *testing.T) {
	t.Parallel()
	d, none := desk.New(t), source.Request{}
	d.Build(bound(40, ingram, "spine: 0.1in", ""), "book.pdf")
	wantRefusal(d, bound(44, ingram, "spine: 0.1in", ""), none, "given for 40 pages, and the book has 44", "spine-pages: 44")
	wantRefusal(d, bound(44, ingram, "spine: 2.54mm", ""), none, "given for 40 pages")
	wantRefusal(d, bound(40, ingram+", paper: cream", "spine: 0.1in", ""), none, "another printer or paper", "of cream paper")

	d.Build(bound(44, "printer: home", "spine: 0.1in", ""), "book.pdf") // a build that needs no spine confirms none
	wantRefusal(d, bound(44, ingram, "spine: 0.1in", ""), none, "given for 40 pages")

	d.Build(bound(44, ingram, "spine: 0.1in, spine-pages: 44", ""), "book.pdf")
	wantRefusal(d, bound(46, ingram, "spine: 0.11in, spine-pages: 44", ""), none, "given for 44 pages, and the book has 46")
	d.Build(bound(46, ingram, "spine: 0.11in", ""), "book.pdf")
	wantSpine(t, d.Path("book-cover.pdf"), 0.11)
}

func TestAnEditionHasTheSpineOnlyIfItIsAsThick(t *testing.T) {
	t.Parallel()
	d, only := desk.New(t), source.Request{Edition: "e"}
	with := func(pages int, cover, edition string) string {
		return bound(pages, ingram, cover, "editions: {e: {"+edition+"}}")
	}
	const given, thicker = "spine: 0.1in", "back: [notes, notes, blank]"
	d.BuildWith(with(40, given, "title: Other"), "book.pdf", only)
	wantSpine(t, d.Path("book-e-cover.pdf"), 0.1)
	wantRefusal(d, with(44, given, "title: Other"), only, `in the edition "e", the spine's width was given for 40 pages`)

	d = desk.New(t)
	d.Build(bound(40, ingram, given, ""), "book.pdf")
	wantRefusal(d, with(44, given, "title: Other"), only, "given for 40 pages")
	wantRefusal(d, with(40, given, thicker), only, `in the edition "e", the spine's width was given for 40 pages, and the book has 42`)
	wantRefusal(d, with(40, given, "page: {paper: cream}"), only, `in the edition "e", the cover needs the width of its spine`)
	for edition, inches := range map[string]float64{
		thicker + ", cover: {spine: 0.12in}": 0.12, thicker + ", cover: {spine-pages: 42}": 0.1, "page: {printer: kdp}": 40 * 0.002252,
	} {
		d.BuildWith(with(40, given+", spine-pages: 40", edition), "book.pdf", only)
		wantSpine(t, d.Path("book-e-cover.pdf"), inches)
	}
}

func TestABuildSaysThatThePageCountHasChanged(t *testing.T) {
	t.Parallel()
	d := desk.New(t)
	const book, edition = "the book has 26 pages, and had 24", `the edition "e" has 28 pages, and had 26`
	for _, step := range []struct {
		pages           int
		output, edition string
		notes           []string
	}{
		{24, "book.pdf", "", nil},
		{26, "book.json", "", nil},
		{26, "book.pdf", "e", []string{edition}},
		{26, "book.pdf", "", []string{book}},
		{26, "book.pdf", "", nil},
	} {
		spec := bound(step.pages, kdp, "", "editions: {e: {back: [notes, notes, blank]}}")
		notes := strings.Join(d.BuildWith(spec, step.output, source.Request{Edition: step.edition}).Notes.Texts(), "\n")
		desk.WantText(t, notes, step.notes...)
		if strings.Count(notes, "upload the cover again") != len(step.notes) {
			t.Errorf("%+v gives %q", step, notes)
		}
	}
}

func TestABookForHomeAlsoSaysThatItsPageCountHasChanged(t *testing.T) {
	t.Parallel()
	d := desk.New(t)
	const spec = "{seed: 1, front: [], sections: [{size: 6, count: 1}], back: [%s]}"
	d.Build(fmt.Sprintf(spec, "notes"), "book.pdf")
	notes := strings.Join(d.BuildWith(fmt.Sprintf(spec, "notes, notes"), "book.pdf", source.Request{}).Notes.Texts(), "\n")
	if !strings.Contains(notes, "the book has 3 pages, and had 2") || strings.Contains(notes, "cover") {
		t.Errorf("got %q", notes)
	}
}
