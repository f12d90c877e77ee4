package book_test

import (
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"binarybook/books"
	"binarybook/books/files"
	"binarybook/books/output"
	"binarybook/books/source"
	"binarybook/internal/problem"
	"binarybook/testdata/desk"
	"binarybook/testdata/naive"
	"binarybook/testdata/need"
	"binarybook/testdata/paper"
)

// printedHint is a hint as a reader sees it.
type printedHint struct {
	cell, mark string
	row, col   int
	signs      bool
	twins      []int
}

const hintForm = `([A-Z])(\d+)([↔↕?])(=?)([A-Z\d,]*)`

var oneHint, oneList = regexp.MustCompile(hintForm), regexp.MustCompile(`(?:^| )(\d+)((?: ` + hintForm + `)+)`)

// lineIndex reads a row's number or a column's letter.
func lineIndex(label string) int {
	if number, err := strconv.Atoi(label); err == nil {
		return number - 1
	}
	return int(label[0] - 'A')
}

// printedLists returns the lists on some pages, and the page of each, by the puzzle's number.
func printedLists(t *testing.T, path string, first, last int) (lists map[int][]printedHint, pages map[int]int) {
	lists, pages = map[int][]printedHint{}, map[int]int{}
	for page := first; page <= last; page++ {
		text := paper.TextOf(t, path, page, page)
		if _, afterKey, found := strings.Cut(text, "For example"); found {
			text = afterKey
		}
		for _, list := range oneList.FindAllStringSubmatch(text, -1) {
			number, _ := strconv.Atoi(list[1])
			pages[number] = page
			for _, m := range oneHint.FindAllStringSubmatch(list[2], -1) {
				h := printedHint{cell: m[1] + m[2], col: lineIndex(m[1]), row: lineIndex(m[2]), mark: m[3], signs: m[4] != ""}
				for twin := range strings.FieldsFuncSeq(m[5], func(r rune) bool { return r == ',' }) {
					h.twins = append(h.twins, lineIndex(twin))
				}
				lists[number] = append(lists[number], h)
			}
		}
	}
	return lists, pages
}

// heed returns the symbol that follows from just what a hint points at, or a dot.
func (h printedHint) heed(g naive.Grid) byte {
	if h.mark == "?" {
		for _, symbol := range []byte("01") {
			if _, broken := g.Waves(naive.Fill{Row: h.row, Col: h.col, Symbol: symbol}); broken {
				return symbol ^ 1
			}
		}
		return '.'
	}
	column, index, place, signs := h.mark == "↕", h.row, h.col, ""
	if column {
		index, place = place, index
	}
	if h.signs {
		signs = g.SignsOf(column, index)
	}
	lines := g.Lines(column)
	ways := slices.DeleteFunc(slices.Clone(naive.Keeping(lines[index], signs)), func(way string) bool {
		return slices.ContainsFunc(h.twins, func(twin int) bool { return lines[twin] == way })
	})
	return naive.Agreed(lines[index], ways)[place]
}

// follow solves a puzzle as the book says to, from a state in which a share of its cells were found in some other way.
func follow(t *testing.T, r output.Record, list []printedHint, share float64, rnd *rand.Rand) {
	g, answer, known := naive.Parse(r.Puzzle, r.Distinct), strings.Split(*r.Solution, "/"), naive.Below("medium")
	if r.Level == "easy" {
		known = naive.Below("easy")
	}
	for row := range answer {
		for col := range answer[row] {
			if rnd.Float64() < share {
				g.Rows[row][col] = answer[row][col]
			}
		}
	}
	for g.Close(known...); !g.Full(); g.Close(known...) {
		at := slices.IndexFunc(list, func(h printedHint) bool { return g.Rows[h.row][h.col] == '.' })
		if at < 0 && r.Level == "easy" && len(list) == 3 {
			return
		} else if at < 0 {
			t.Fatalf("puzzle %d: the hints have run out at %s", r.Number, g)
		}
		h := list[at]
		if g.Rows[h.row][h.col] = h.heed(g); g.Rows[h.row][h.col] != answer[h.row][h.col] {
			t.Fatalf("puzzle %d: %+v leads to %s", r.Number, h, g)
		}
	}
}

func TestWhoeverFollowsThePrintedHintsIsNeverStuck(t *testing.T) {
	t.Parallel()
	d, rnd := desk.New(t), rand.New(rand.NewPCG(1, 2))
	const spec = `{seed: 3, front: [], back: [hints], page: {size: a5}, style: {theme: modern}, sections: [
		{size: 6, level: beginner, count: 2}, {size: 8, level: easy, count: 5}, {size: 6, level: easy, signs: true, count: 4},
		{size: 10, level: medium, count: 5}, {size: 8, level: hard, count: 8}, {size: 8, level: hard, signs: true, count: 5},
		{size: 10, needs: twin-deep, count: 3}, {size: 12, level: expert, count: 2}, {size: 8, level: master, count: 3}]}`
	records, result := d.Records(spec), d.BuildWith(spec, "book.pdf", source.Request{})
	path, forms := d.Path("book.pdf"), map[string]bool{}
	lists, pages := printedLists(t, path, records[len(records)-1].Page+1, result.Pages)
	references := map[int][]string{} // by the page that has them
	for _, r := range records {
		list := lists[r.Number]
		sameCell := func(h printedHint, j output.Hint) bool {
			return h.cell == j.Cell && (h.mark == "?") == (j.Technique == "what-if")
		}
		if r.Hints == nil || !slices.EqualFunc(list, r.Hints, sameCell) || (list == nil) != (r.Level == "beginner") {
			t.Fatalf("puzzle %d, %s, has %v in print and %v in JSON", r.Number, r.Level, list, r.Hints)
		}
		for round := range 4 {
			follow(t, r, list, float64(round)/20, rnd)
		}
		for _, h := range list {
			forms[fmt.Sprint(h.mark, h.signs, h.twins != nil)] = true
		}
		references[r.Page] = append(references[r.Page], fmt.Sprint("Hint p. ", pages[r.Number]))
	}
	if len(forms) < 7 {
		t.Errorf("the book has only the forms %v", forms)
	}
	for page, want := range references {
		want = slices.DeleteFunc(want, func(text string) bool { return text == "Hint p. 0" })
		if got := regexp.MustCompile(`Hint p\. \d+`).FindAllString(paper.TextOf(t, path, page, page), -1); !slices.Equal(got, want) {
			t.Errorf("page %d has %q, want %q", page, got, want)
		}
	}
}

func TestTheHintsOpenWithWhatThisBookNeeds(t *testing.T) {
	t.Parallel()
	d := desk.New(t)
	build := func(sections string) (output.Result, string) {
		spec := "{seed: 1, front: [contents], back: [hints], style: {theme: modern}, sections: [" + sections + "]}"
		return d.BuildWith(spec, "book.pdf", source.Request{}), paper.TextOf(t, d.Path("book.pdf"), 0, 0)
	}
	_, text := build("{size: 6, level: easy, count: 6}")
	desk.WantText(t, text, "all that you can with pairs and gaps.", "three at most", "C4↔ count", "C4↕ count", "For example")
	desk.WantNoText(t, text, "C4? try", "compare", "signs", "no list")
	_, text = build("{size: 6, level: beginner, count: 1}, {size: 8, level: master, count: 6}")
	desk.WantText(t, text, "with pairs, gaps and counting.", "has no list", "C4? try", "C4↔9 row 4 must not")
	desk.WantNoText(t, text, "three at most", "signs")
	result, text := build("{size: 6, level: beginner, count: 2}")
	desk.WantNoText(t, text, "Hint")
	desk.WantNote(t, result, "no pages of hints")
}

func TestOnlyABookWithHintsHasThemInJSON(t *testing.T) {
	t.Parallel()
	d := desk.New(t)
	const spec = "{seed: 1, back: [%s], sections: [{size: 6, level: beginner, count: 1}]}"
	desk.WantText(t, desk.ReadText(t, d.Build(fmt.Sprintf(spec, "hints"), "a.json")), `"hints":[]`)
	desk.WantNoText(t, desk.ReadText(t, d.Build(fmt.Sprintf(spec, "answers"), "a.json")), "hints")
}

func TestArrowsPrintInAnyTypeface(t *testing.T) {
	t.Parallel()
	d := desk.New(t)
	d.Put("own.ttf", desk.ReadText(t, "../../fonts/lexend/Lexend-Regular.ttf")) // it has no arrows
	for _, style := range []string{"theme: plain", "theme: literary", "theme: playful", "theme: clear", "font: own.ttf"} {
		path := d.Build("{seed: 1, front: [], back: [hints], style: {"+style+"}, sections: [{size: 6, count: 4}]}", "book.pdf")
		desk.WantText(t, paper.TextOf(t, path, 0, 0), "C4↔ count", "C4↕ count")
	}
	desk.WantText(t, need.Output(t, "pdffonts", d.Path("book.pdf")), "Lexend-Regular", "Lato-Regular")
}

func TestARewordingOfASentenceThatIsGoneGetsANote(t *testing.T) {
	t.Parallel()
	d := desk.New(t)
	const spec = `{back: [hints], text: {hint: "{line}!", hints-intro: Cover the column}, sections: [{size: 6, count: 1}]}`
	result := d.BuildWith(spec, "book.pdf", source.Request{})
	desk.WantNote(t, result, `"hint" is no longer printed`)
	desk.WantNote(t, result, `"hints-intro" is no longer printed`)
	desk.WantNoText(t, paper.TextOf(t, d.Path("book.pdf"), 0, 0), "Cover the column")
}

// checked returns what the check command says of a spec.
func checked(d desk.Desk, spec string) (string, error) {
	loaded, err := books.Load(d.Context(), files.Disk, nil, d.Put("spec.yaml", spec))
	if err != nil {
		return "", err
	}
	notes, err := loaded.Check(d.Context(), nil)
	return strings.Join(notes.Texts(), "\n") + loaded.Describe(problem.Terminal()), err
}

func TestThePageCountTakesInTheHints(t *testing.T) {
	t.Parallel()
	d := desk.New(t)
	const spec = `{seed: 1, page: {size: 6x9in, printer: kdp}, cover: true, front: [title, contents], back: [hints, answers],
		sections: [{size: 10, level: hard, count: 60}], editions: {large: {page: {size: letter}, style: {theme: clear}}}}`
	said, err := checked(d, spec)
	if err != nil {
		t.Fatal(err)
	}
	desk.WantNoText(t, said, "seed")
	answers := d.Records(spec)[0].AnswerPage
	d.Build(spec, "book.pdf")
	for _, name := range []string{"book.pdf", "book-large.pdf"} {
		pages := len(paper.PagesOf(t, d.Path(name)))
		desk.WantText(t, said, fmt.Sprintf("60 puzzles on %d pages", pages), fmt.Sprintf("Spine: %.3f in", float64(pages)*0.002252))
		desk.WantText(t, d.Get("spec.lock"), fmt.Sprintf(`"pages":%d`, pages))
	}
	wantSpine(t, d.Path("book-cover.pdf"), float64(len(paper.PagesOf(t, d.Path("book.pdf"))))*0.002252)
	desk.WantText(t, paper.TextOf(t, d.Path("book.pdf"), answers, answers), "Answers")
	if front := paper.TextOf(t, d.Path("book.pdf"), 1, 4); !regexp.MustCompile(fmt.Sprintf(`Answers[ .]*%d\b`, answers)).MatchString(front) {
		t.Errorf("the answers start on page %d, but the contents say %q", answers, front)
	}
}

func TestCheckAndBuildRefuseTheSamePageCount(t *testing.T) {
	t.Parallel()
	d := desk.New(t)
	const spec = "{%s page: {size: 6x9in, printer: kdp}, front: [], back: [hints], sections: [{size: 10, level: hard, count: %d}]}"
	_, early := checked(d, fmt.Sprintf(spec, "seed: 1,", 30))
	_, late := d.Try(fmt.Sprintf(spec, "seed: 1,", 30), "book.pdf", source.Request{})
	desk.WantError(t, late, "KDP needs 24")
	desk.WantError(t, early, late.Error())
	_, err := d.Try(fmt.Sprintf(spec, "", 30), "book.pdf", source.Request{})
	desk.WantError(t, err, "KDP needs 24", "give the spec a seed")
	said, _ := checked(d, fmt.Sprintf(spec, "", 50))
	desk.WantText(t, said, "a few pages more or fewer")
	_, err = books.Load(t.Context(), files.Disk, nil, d.Put("spec.yaml", fmt.Sprintf(spec, "", 2000)))
	desk.WantError(t, err, "the hints still to come")
}

func TestAReplacementThatChangesThePageCountSaysSo(t *testing.T) {
	t.Parallel()
	for count := 1; count <= 30; count++ { // until the lists end near the foot of a page
		d := desk.New(t)
		spec := fmt.Sprintf("{seed: 1, front: [], back: [hints], page: {size: a5}, style: {theme: clear}, "+
			"sections: [{size: 8, level: hard, count: %d}]}", count)
		before := d.BuildWith(spec, "book.pdf", source.Request{})
		for number := range min(count, 4) {
			after := d.BuildWith(spec, "book.pdf", source.Request{Replace: []string{strconv.Itoa(number + 1)}})
			if after.Pages != before.Pages {
				desk.WantNote(t, after, fmt.Sprintf("%d pages", len(paper.PagesOf(t, d.Path("book.pdf")))))
				return
			}
		}
	}
	t.Error("no replacement has changed the page count")
}
