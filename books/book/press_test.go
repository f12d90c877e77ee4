package book_test

import (
	"fmt"
	"image"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"binarybook/books/source"
	"binarybook/testdata/desk"
	"binarybook/testdata/need"
	"binarybook/testdata/paper"
)

// paperback has one puzzle a page and nothing else, so that its page count is known.
func paperback(printer, size string, pages int, more string) string {
	return fmt.Sprintf("{seed: 1, author: A. Writer, front: [], back: [], page: {size: %s, printer: %s%s}, cover: {}, sections: "+
		"[{size: 14, level: beginner, per-page: 1, count: %d}]}", size, printer, more, pages)
}

func TestMarginsOnBothSidesOfEachThreshold(t *testing.T) {
	t.Parallel()
	const dpi = 200
	for printer, least := range map[string]map[int]float64{
		"kdp":  {150: 0.375, 152: 0.5, 300: 0.5, 302: 0.625, 500: 0.625, 502: 0.75, 700: 0.75, 702: 0.875},
		"lulu": {58: 0.5, 60: 0.625, 150: 0.625, 152: 1, 398: 1, 400: 1.125, 600: 1.125, 602: 1.25},
	} {
		for pages, inner := range least {
			t.Run(fmt.Sprint(printer, pages), func(t *testing.T) {
				t.Parallel()
				d, outer := desk.New(t), map[string]float64{"kdp": 0.25, "lulu": 0.5}[printer]
				for _, margins := range []string{"", fmt.Sprintf(", margins: {inner: %gin, outer: %gin}", inner, outer)} {
					if r := d.BuildWith(paperback(printer, "6x9in", pages, margins), "book.pdf", source.Request{}); r.Pages != pages {
						t.Fatalf("%d pages", r.Pages)
					}
					for page := pages - 1; page <= pages; page++ {
						picture := paper.Render(t, d.Path("book.pdf"), page, dpi)
						ink := paper.InkIn(picture, picture.Rect)
						sides := []int{ink.Min.X, picture.Rect.Dx() - ink.Max.X}
						if page%2 == 0 {
							slices.Reverse(sides)
						}
						if float64(sides[0]+1) < inner*dpi || float64(min(sides[1], ink.Min.Y, picture.Rect.Dy()-ink.Max.Y)+1) < outer*dpi {
							t.Errorf("page %d%s: ink at %v", page, margins, ink)
						}
					}
				}
				under := func(least float64) string {
					return paperback(printer, "6x9in", pages, fmt.Sprintf(", margins: {inner: %gin}", least-0.01))
				}
				limit := inner
				if printer == "lulu" { // its table is only advice
					limit = 0.2
					desk.WantNote(t, d.BuildWith(under(inner), "book.json", source.Request{}), fmt.Sprintf("Lulu advises %g in", inner))
				}
				_, err := d.Try(under(limit), "book.pdf", source.Request{})
				desk.WantError(t, err, "page 1 has only", fmt.Sprintf("needs %g in", limit))
			})
		}
	}
}

func TestPrintersRules(t *testing.T) {
	t.Parallel()
	d := desk.New(t)
	path := d.Build("{page: {size: 6x9in, printer: kdp}, style: {symbols: digits}, sections: [{size: 10, count: 41}]}", "book.pdf")
	desk.WantNoText(t, paper.Expanded(t, path), "/Outlines", "/Annots", "/Title", "/Producer", "Date", "/Transparency")
	if n := len(paper.PagesOf(t, path)); n%2 != 0 {
		t.Errorf("%d pages", n)
	}
	for spec, want := range map[string][]string{
		paperback("kdp", "6x9in", 18, ""):                 {"18 pages; KDP needs 24", "add about 6 puzzles"},
		paperback("lulu", "a5", 30, ""):                   {"Lulu needs 32"},
		paperback("kdp", "letter", 560, ", paper: cream"): {"at most 550"},
		paperback("kdp", "legal", 30, ""):                 {"does not print pages of 8.5 × 14 in"},
		paperback("lulu", "a5", 40, ", margins: 0.49in"):  {"top margin", "0.5in or more"},
		"{isbn: 978-0-306-40615-8, sections: [{}]}":       {"check digit is 8, but its other digits call for 7"},
		"{isbn: 0-306-40615-3, sections: [{}]}":           {"call for 2"},
	} {
		_, err := d.Try(spec, "book.pdf", source.Request{})
		desk.WantError(t, err, want...)
	}
}

func TestCovers(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		size          string
		pages         int
		trim, w, h    float64
		hasSpineTitle bool
	}{{"6x9in", 120, 6, 12.520, 9.250, true}, {"6x9in", 200, 6, 12.700, 9.250, true}, {"8.5x11in", 120, 8.5, 17.520, 11.250, true},
		{"6x9in", 78, 6, 12.426, 9.250, false}} {
		d := desk.New(t)
		d.Build(paperback("kdp", c.size, c.pages, ""), "book.pdf")
		path := d.Path("book-cover.pdf")
		need.Output(t, "qpdf", "--check", path)
		cover := paper.PagesOf(t, path)[0]
		if math.Abs(cover.Width/72-c.w) > 0.0006 || math.Abs(cover.Height/72-c.h) > 0.0006 {
			t.Errorf("%+v: the cover is %g × %g in", c, cover.Width/72, cover.Height/72)
		}
		fold, onSpine := (0.125+c.trim)*72, false
		for _, w := range cover.Words {
			inSpine := w.Right > fold && w.Left < cover.Width-fold
			if onSpine = onSpine || inSpine; min(w.Left, w.Top, cover.Width-w.Right, cover.Height-w.Bottom) < 0.375*72 {
				t.Errorf("%+v is too near the trim", w)
			}
		}
		const dpi = 160
		picture := paper.Render(t, path, 1, dpi)
		px := func(inches float64) int { return int(math.Round(inches * dpi)) }
		barcode := image.Rect(px(c.trim-2.125), px(c.h-1.575), px(c.trim-0.125), px(c.h-0.375)).Inset(1)
		if onSpine != c.hasSpineTitle || !paper.InkIn(picture, barcode).Empty() {
			t.Errorf("%+v: spine text %t, ink in the barcode's area at %v", c, onSpine, paper.InkIn(picture, barcode))
		}
		ground := picture.GrayAt(0, 0)
		for y := range px(c.h) - 1 {
			for x := range px(0.0625) - 1 {
				if picture.GrayAt(px(0.125+c.trim)+x, y) != ground || picture.GrayAt(px(c.w-0.125-c.trim)-x, y) != ground {
					t.Fatalf("%+v: there is print beside a fold", c)
				}
			}
		}
		desk.WantText(t, paper.TextOf(t, path, 1, 1), "Binary Puzzles", "A. Writer", fmt.Sprint(c.pages, " puzzles · Beginner"))
	}
}

func TestABookletFoldsIntoReadingOrder(t *testing.T) {
	t.Parallel()
	for _, flip := range []string{"short", "long", "manual", "manual-reversed"} {
		d := desk.New(t)
		spec := "{front: [], back: [], page: {size: a5, printer: booklet, flip: " + flip +
			"}, sections: [{size: 6, per-page: 1, count: 14}]}"
		path := d.Build(spec, "book.pdf")
		need.Output(t, "qpdf", "--check", path)
		sides := paper.PagesOf(t, path)
		if len(sides) != 8 || math.Abs(sides[0].Width-297*72/25.4) > 0.02 {
			t.Fatalf("%s: %d sides of %g pt", flip, len(sides), sides[0].Width)
		}
		// folio returns the number at the outer top corner of one half of a side, and its distance from the edge.
		folio := func(side paper.Page, right, turned bool) (int, float64) {
			for _, w := range side.Words {
				if turned {
					w.Left, w.Right, w.Top = side.Width-w.Right, side.Width-w.Left, side.Height-w.Bottom
				}
				edge := map[bool]float64{false: w.Left, true: side.Width - w.Right}[right]
				if n, err := strconv.Atoi(w.Text); err == nil && w.Top < 45 && edge < 40 {
					return n, edge
				}
			}
			return 0, 0
		}
		// Folded, the sheets give their right fronts and left backs going in, and the other halves coming out.
		var in, out []int
		var edges []float64
		for sheet := range 4 {
			front, back := sides[2*sheet], sides[2*sheet+1]
			switch flip {
			case "manual":
				front, back = sides[sheet], sides[4+sheet]
			case "manual-reversed":
				front, back = sides[sheet], sides[7-sheet]
			}
			a, edge := folio(front, true, false)
			b, _ := folio(back, false, flip == "long")
			c, _ := folio(back, true, flip == "long")
			e, _ := folio(front, false, false)
			in, out, edges = append(in, a, b), append([]int{c, e}, out...), append(edges, edge)
		}
		if got := append(in, out...); !slices.Equal(got, []int{1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 0, 0}) {
			t.Errorf("%s: the pages read %v", flip, got)
		}
		if creep := (edges[3] - edges[0]) * 25.4 / 72; math.Abs(creep-0.3) > 0.02 {
			t.Errorf("%s: the innermost sheet is shifted by %.2f mm", flip, creep)
		}
		if seen := paper.GridsOn(paper.Render(t, path, 1, 150), 150); len(seen) != 1 || seen[0].Pieces != d.Records(spec)[0].Puzzle {
			t.Errorf("%s: the first side shows %v", flip, seen)
		}
	}
	desk.WantNote(t, desk.New(t).BuildWith("{page: {printer: booklet}, sections: [{size: 6, per-page: 1, count: 70}]}", "x.json",
		source.Request{}), "too many to fold")
}

func TestLargePrintNamesAPaperThatWouldDo(t *testing.T) {
	t.Parallel()
	d := desk.New(t)
	const spec = "{page: {size: a5}, style: {large-print: true}, sections: [{size: 14, count: 2}]}"
	_, err := d.Try(spec, "book.pdf", source.Request{})
	desk.WantError(t, err, "11.0 mm")
	d.Build(strings.Replace(spec, "a5", regexp.MustCompile(`page of size (\S+)`).FindStringSubmatch(err.Error())[1], 1), "book.pdf")
}

func TestAddingThePuzzlesThatKDPAsksForIsEnough(t *testing.T) {
	t.Parallel()
	d := desk.New(t)
	for _, size := range []int{6, 8, 10, 14} {
		spec := func(count int) string {
			return fmt.Sprintf("{page: {size: 6x9in, printer: kdp}, sections: [{size: %d, count: %d}]}", size, count)
		}
		_, err := d.Try(spec(4), "book.json", source.Request{})
		more, _ := strconv.Atoi(regexp.MustCompile(`add about (\d+)`).FindStringSubmatch(err.Error())[1])
		if r := d.BuildWith(spec(4+more), "book.pdf", source.Request{}); r.Pages > 28 {
			t.Errorf("size %d: %d more puzzles make %d pages", size, more, r.Pages)
		}
	}
}
