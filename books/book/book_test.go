package book_test

import (
	"encoding/json"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"binarybook/books/source"
	"binarybook/engine"
	"binarybook/testdata/desk"
	"binarybook/testdata/naive"
	"binarybook/testdata/need"
	"binarybook/testdata/paper"
)

const mixedBook = `
seed: 1
page: {size: a5}
sections:
  - {title: Small, size: 6, count: 9}
  - {size: 7x9, level: medium, count: 3}
  - {title: Large, size: 14, count: 2}
`

func TestEachGridIsPrintedUnderItsOwnNumber(t *testing.T) {
	t.Parallel()
	d := desk.New(t)
	records, path := d.Records(mixedBook), d.Build(mixedBook, "book.pdf")
	pages, found := paper.PagesOf(t, path), 0
	for number := records[0].Page; number <= len(pages); number++ {
		for _, g := range paper.GridsOn(paper.Render(t, path, number, 300), 300) {
			own, refers := pages[number-1].NumbersAbove(g)
			if own < 1 || own > len(records) {
				t.Fatalf("page %d: a grid has the number %d", number, own)
			}
			r := records[own-1]
			isPuzzle := number == r.Page && refers == r.AnswerPage && g.Pieces == r.Puzzle
			isAnswer := number == r.AnswerPage && refers == r.Page && g.Pieces == *r.Solution
			if found++; !isPuzzle && !isAnswer || g.Shaded != r.Puzzle {
				t.Errorf("page %d, number %d, refers to %d: read %+v, want %+v", number, own, refers, g, r)
			}
		}
	}
	if found != 2*len(records) {
		t.Errorf("found %d grids for %d puzzles", found, len(records))
	}
}

func TestContentsBookmarksAndLinksAreTrue(t *testing.T) {
	t.Parallel()
	d := desk.New(t)
	records, path := d.Records(mixedBook), d.Build(mixedBook, "book.pdf")
	var document struct {
		Outlines []struct {
			Title string
			Page  int `json:"destpageposfrom1"`
		}
	}
	if err := json.Unmarshal([]byte(need.Output(t, "qpdf", "--json", "--json-key=outlines", path)), &document); err != nil ||
		len(document.Outlines) != 7 {
		t.Fatalf("bookmarks %v, %v", document, err)
	}
	for _, mark := range document.Outlines[1:] {
		desk.WantText(t, paper.TextOf(t, path, 2, 2), fmt.Sprint(mark.Title, " ", mark.Page))
		if top := paper.TextOf(t, path, mark.Page, mark.Page); !strings.HasPrefix(top, mark.Title) {
			t.Errorf("page %d starts %.40q, not %q", mark.Page, top, mark.Title)
		}
	}
	// pdftohtml gives the text under each link, and the page that it leads to.
	links := regexp.MustCompile(`<a href="[^"#]*#(\d+)">(?:Answer|Puzzle) p\. (\d+)`).FindAllStringSubmatch(need.Output(t, "pdftohtml",
		"-xml", "-stdout", "-i", path), -1)
	if len(links) != 2*len(records) || slices.ContainsFunc(links, func(m []string) bool { return m[1] != m[2] }) {
		t.Errorf("the links are %q", links)
	}
	tip := regexp.MustCompile(`last one of a kind”. See the tip on page (\d+)`).FindStringSubmatch(paper.TextOf(t, path, records[9].Page,
		records[9].Page))
	page, _ := strconv.Atoi(tip[1])
	desk.WantText(t, paper.TextOf(t, path, page, page), "Last one of a kind")
}

func TestThePDFIsGreyVectorArtWithEmbeddedFonts(t *testing.T) {
	t.Parallel()
	for size, box := range map[string]string{"a4": "595.28 841.89", "A5": "419.53 595.28", "a6 landscape": "419.53 297.64",
		"6x9in": "432.00 648.00", "17 × 24,0 cm": "481.89 680.31"} {
		path := desk.New(t).Build("sections: [{size: 6, count: 2}]\npage:\n  size: "+size, "book.pdf")
		inside := paper.Expanded(t, path)
		desk.WantText(t, strings.Join(strings.Fields(inside), " "), "/MediaBox [ 0 0 "+box+" ]", "/PrintScaling /None")
		if m := regexp.MustCompile(`\d (rg|RG|k|K)\n|/Subtype /Image|/Transparency`).FindString(inside); m != "" {
			t.Errorf("%s holds %q", size, m)
		}
		for _, font := range strings.Split(strings.TrimSpace(need.Output(t, "pdffonts", path)), "\n")[2:] {
			desk.WantText(t, font, "Identity-H       yes")
		}
	}
}

func TestTheSameBytesWhateverTheJobs(t *testing.T) {
	t.Parallel()
	d := desk.New(t)
	const spec = "{seed: 5, back: [hints, answers], sections: [{size: 4, count: 60}, {size: 10, count: 40}]}"
	for _, name := range []string{"x.pdf", "x.html"} {
		d.BuildWith(spec, name, source.Request{Jobs: 1, NoLock: true})
		first := d.Get(name)
		for _, o := range []source.Request{{Jobs: 7, NoLock: true}, {Jobs: 3}, {}} {
			if d.BuildWith(spec, name, o); d.Get(name) != first {
				t.Errorf("%s differs with %+v", name, o)
			}
		}
	}
}

func TestSectionsAreTrueOrderedAndFreeOfRepeats(t *testing.T) {
	t.Parallel()
	records := desk.New(t).Records("{seed: 2, sections: [{size: 4, count: 80}, {size: 4, count: 20}, {size: 8, level: hard, " +
		"count: 25, givens: 30%, symmetry: rotate}]}")
	desk.WantNoRepeats(t, records)
	last := 0
	for _, r := range records[100:] {
		level, stalls := naive.Parse(r.Puzzle, true).Grade()
		g, _ := engine.ParseGrid(r.Puzzle)
		work := engine.Grade(g, true).Work
		if level != "hard" || stalls != r.Stalls || work < last || g.Filled() < 20 {
			t.Errorf("%+v is %s with %d stalls and work %d, after %d", r, level, stalls, work, last)
		}
		last = work
	}
}

func TestTheFrontIsWordedForThisBook(t *testing.T) {
	t.Parallel()
	d := desk.New(t)
	text := paper.TextOf(t,
		d.Build("{distinct: no, style: {symbols: xo}, text: {answers: Solutions}, sections: [{size: 7x8, level: hard, count: 1}]}",
			"a.pdf"), 0, 0)
	desk.WantText(t, text, "an X or an O", "4 of each in a line of 8", "odd length", "Two left", "Solutions")
	desk.WantNoText(t, text, "No two lines alike", "disc", "Runs", "Answers", "trial")
	text = paper.TextOf(t, d.Build("{style: {symbols: digits}, sections: [{size: 6, level: master, count: 1}]}", "b.pdf"), 0, 0)
	desk.WantText(t, text, "as many ones as zeros", "3. No two lines alike", "Distant twins", "fewest and the most ones", "What if",
		"short trial")
	desk.WantNoText(t, text, "odd length")
	if r := d.BuildWith("{front: [], back: [], sections: [{size: 10, count: 4}]}", "c.pdf", source.Request{}); r.Pages != 1 {
		t.Errorf("four puzzles alone take %d pages", r.Pages)
	}
	desk.WantNoText(t, paper.TextOf(t, d.Path("c.pdf"), 0, 0), "Answer", "tip")
}

func TestNoPuzzleSharesASamplesAnswer(t *testing.T) {
	t.Parallel()
	d := desk.New(t)
	const spec = "{seed: 4, front: [rules, example], back: [], sections: [{size: 6, level: medium, count: 1500}]}"
	path, given := d.Build(spec, "book.pdf"), map[string]bool{}
	for _, g := range append(paper.GridsOn(paper.Render(t, path, 1, 200), 200), paper.GridsOn(paper.Render(t, path, 2, 200), 200)...) {
		if len(g.Pieces) == 41 && !strings.Contains(g.Pieces, ".") {
			given[desk.Canonical(g.Pieces)] = true
		}
	}
	if len(given) != 2 {
		t.Fatalf("the front shows the full grids %v", given)
	}
	for _, r := range d.Records(spec) {
		if given[desk.Canonical(*r.Solution)] {
			t.Fatalf("the answer to puzzle %d is given away", r.Number)
		}
	}
}

func TestCountsAndLabels(t *testing.T) {
	t.Parallel()
	d := desk.New(t)
	d.Put("own.txt", "1...../1.0.../..0.0./.0.0../1...../...11.")
	text := paper.TextOf(t, d.Build("{front: [], back: [], style: {counts: yes, labels: yes}, sections: [{from: own.txt}]}", "book.pdf"), 0,
		0)
	// Discs by row and by column, then rings.
	desk.WantText(t, strings.ReplaceAll(text, " ", ""), "ABCDEF123456", "223321"+"033223"+"321133"+"321223")
}

func TestAJapaneseTitle(t *testing.T) {
	t.Parallel()
	font := need.File(t, "/usr/share/fonts/opentype/ipaexfont-gothic/ipaexg.ttf")
	d := desk.New(t)
	path := d.Build("title: バイナリーパズル ẞ\nstyle: {font: "+font+"}\nsections: [{size: 6, count: 1}]", "book.pdf")
	desk.WantText(t, strings.ReplaceAll(paper.TextOf(t, path, 1, 1), " ", ""), "バイナリーパズルẞ")
	paper.Expanded(t, path)
	embedded := regexp.MustCompile(`(IPAexGothic|Lato)-.* yes +yes +yes +\d`)
	if faces := need.Output(t, "pdffonts", path); len(embedded.FindAllString(faces, -1)) != 2 {
		t.Errorf("want two faces embedded, got\n%s", faces)
	}
	// Boxes for missing glyphs would all look alike.
	other := d.Build("title: ズズズズズズズズ ẞ\nstyle: {font: "+font+"}\nsections: [{size: 6, count: 1}]", "other.pdf")
	if slices.Equal(paper.Render(t, path, 1, 40).Pix, paper.Render(t, other, 1, 40).Pix) {
		t.Error("two different titles print the same")
	}
}

func TestOwnPuzzles(t *testing.T) {
	t.Parallel()
	d := desk.New(t)
	const spec, easy, twin = "sections: [{from: own.txt}]", "1...../1.0.../..0.0./.0.0../1...../...11.", "1001/1.../..../...."
	d.Put("own.txt", "...1/.11./..0./0..1\n"+easy)
	if got := d.Records(spec); len(got) != 2 || got[1].Puzzle != easy || got[1].Level != "easy" {
		t.Errorf("got %+v", got)
	}
	for text, want := range map[string]string{
		easy + "\n" + twin:                        "own.txt:2: ambiguous",
		"111./..../..../....":                     "own.txt:1: unsolvable: A1, B1 and C1",
		easy + "\n" + desk.Canonical(easy):        "own.txt:2: the puzzle repeats",
		"...1/.11./..0./0..1 1001/0110/1100/0010": "own.txt:1: the solution in the file is wrong at D4",
	} {
		d.Put("own.txt", text)
		_, err := d.Try(spec, "book.pdf", source.Request{})
		desk.WantError(t, err, want)
	}
}

func TestSmallPuzzlesHaveAnswersOfTheirOwnWhileThereAreEnough(t *testing.T) {
	t.Parallel()
	answers := map[string]bool{}
	for _, r := range desk.New(t).Records("seed: 1\nsections: [{size: 6, count: 150}, {size: 6, level: beginner, count: 150}]") {
		answers[*r.Solution] = true
	}
	if len(answers) != 300 {
		t.Errorf("300 puzzles have %d answers", len(answers))
	}
	if got := len(desk.New(t).Records("seed: 1\nsections: [{size: 4, level: beginner, count: 80}]")); got != 80 {
		t.Errorf("of 80 puzzles with 72 answers, %d were made", got)
	}
}
