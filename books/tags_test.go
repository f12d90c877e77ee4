package books_test

import (
	"fmt"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"binarybook/books"
	"binarybook/books/output"
	"binarybook/books/source"
	"binarybook/testdata/desk"
	"binarybook/testdata/need"
	"binarybook/testdata/paper"
)

const ownPages = `
logo: a.svg
logo-alt: Our owl
pages:
  photo: {picture: a.svg, alt: "Zoë’s <cat> (asleep)", link: example.com}
  prose:
    title: Mine
    text: |
      ### Too deep
      - one
        1. two
      - [x] ![A *red* dot](a.svg)

      > Said so.

      | | B |
      |-|-|
      | 1 | |
`

func deskWithPicture(t *testing.T) desk.Desk {
	d := desk.New(t)
	d.Put("a.svg", `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><circle cx="4" cy="4" r="4"/></svg>`)
	return d
}

func TestVeraPDFPassesEveryExample(t *testing.T) {
	need.Program(t, "verapdf")
	specs := map[string]string{
		"own": "front: [title, contents, photo, prose, tips]\nback: [tracker, answers]\ncover: {design: picture, picture: a.svg}\n" +
			"sections: [{size: 10, level: expert, count: 33, first-date: 2027-01-30}]" + ownPages,
		"halves": "kind: worksheet\nlanguage: fr\nper-sheet: 2\npupils: [Zoë, Ελένη, Al]\n" +
			"front: [prose]\nback: [photo]\nsections: [{size: 6}]" + ownPages,
	}
	for _, name := range books.Examples() { // the paperback as it is printed at home
		specs[name] = strings.Replace(desk.ReadText(t, "./"+name+".yaml"), "printer: kdp", "printer: home", 1)
	}
	var all []string
	for name, text := range specs {
		out := name + ".pdf"
		if strings.Contains(text, "kind: newspaper") {
			out = name
		}
		for _, path := range deskWithPicture(t).BuildWith(text, out, source.Request{}).Files {
			if file := filepath.Base(path); filepath.Ext(file) == ".pdf" && (out != name || strings.Contains(file, "01-16")) {
				all = append(all, path)
			}
		}
	}
	t.Setenv("JAVA_OPTS", "-XX:TieredStopAtLevel=1 -XX:+UseSerialGC") // half the processor time
	report := need.Output(t, "verapdf", append([]string{"--flavour", "ua1", "--format", "text", "-v"}, all...)...)
	if strings.Count(report, "PASS ") != len(all) || len(all) < len(specs) {
		t.Errorf("of %d files:\n%s", len(all), report)
	}
}

var (
	heardSize  = regexp.MustCompile(`(\d+) columns and (\d+) rows`)
	heardRow   = regexp.MustCompile(`Row (\d+): ([^.]*)\.`)
	heardSign  = regexp.MustCompile(`(\w+) (equals|differs from) (\w+)\.`)
	heardMark  = regexp.MustCompile(`(\w+) has the number (\d+)\.`)
	heardPiece = map[string]byte{"a disc": '1', "a ring": '0', "a sun": '1', "a moon": '0'}
)

// writtenDown is what a listener makes of a figure's words, in the form of a record.
func writtenDown(words string) (r output.Record) {
	width, _ := strconv.Atoi(heardSize.FindStringSubmatch(words)[1])
	var rows, signs []string
	for _, row := range heardRow.FindAllStringSubmatch(words, -1) {
		cells := []byte(strings.Repeat(".", width))
		for col, said := range strings.Split(row[2], ", ") {
			piece, column, isPlaced := strings.Cut(said, " in ")
			if isPlaced {
				col = int(column[0] - 'A')
			}
			if said != "empty" {
				cells[col] = heardPiece[piece]
			}
		}
		rows = append(rows, string(cells))
	}
	for _, sign := range heardSign.FindAllStringSubmatch(words, -1) {
		signs = append(signs, sign[1]+map[string]string{"equals": "=", "differs from": "x"}[sign[2]]+sign[3])
	}
	marks := heardMark.FindAllStringSubmatch(words, -1)
	for worth := 128; worth > 0; worth /= 2 {
		if at := slices.IndexFunc(marks, func(mark []string) bool { return mark[2] == strconv.Itoa(worth) }); at >= 0 {
			r.Marks = append(r.Marks, marks[at][1])
		}
	}
	r.Puzzle = strings.TrimSuffix(strings.Join(rows, "/")+"+"+strings.Join(signs, ","), "+")
	return r
}

func figuresIn(t *testing.T, path, start string) (words []string) {
	for _, e := range paper.Structure(t, path) {
		if e.Role == "Figure" && strings.HasPrefix(e.Alt, start) {
			words = append(words, e.Alt)
		}
	}
	return words
}

func TestEveryPuzzleCanBeRebuiltFromItsTags(t *testing.T) {
	t.Parallel()
	const sections = "sections: [{size: 6, secret: hi}, {size: 7x10, level: medium, count: 5}, {size: 8, signs: true, count: 4}]\nseed: t\n"
	for _, more := range []string{
		"", "style: {theme: modern, counts: true}", "style: {theme: playful, symbols: sun-moon}", "style: {theme: clear}",
		"style: {theme: literary}\npage: {size: a5, printer: booklet, flip: long}", "kind: worksheet\nper-sheet: 2\npupils: [A, B, C]",
	} {
		d := desk.New(t)
		records, answersIn := d.Records(sections+more), "x.pdf"
		if d.Build(sections+more, "x.pdf"); strings.Contains(more, "worksheet") {
			answersIn = "x-key.pdf"
		}
		puzzles, answers := figuresIn(t, d.Path("x.pdf"), "Puzzle "), figuresIn(t, d.Path(answersIn), "Answer: ")
		if len(puzzles) != len(records) || len(answers) != len(records) {
			t.Fatalf("%s: %d puzzles and %d answers are heard, of %d", more, len(puzzles), len(answers), len(records))
		}
		for i, want := range records {
			got, name := writtenDown(puzzles[i]), fmt.Sprintf("Puzzle %d, %s.", want.Number, want.Level)
			if got.Puzzle != want.Puzzle || !slices.Equal(got.Marks, want.Marks) || !strings.EqualFold(puzzles[i][:len(name)], name) {
				t.Errorf("%s: %s\nis heard for %s %v", more, puzzles[i], want.Puzzle, want.Marks)
			}
			if writtenDown(answers[i]).Puzzle != *want.Solution {
				t.Errorf("%s: %s\nis heard for %s", more, answers[i], *want.Solution)
			}
		}
	}
}

func TestTagsHoldNothingThatASheetHides(t *testing.T) {
	t.Parallel()
	const spec = "kind: worksheet\nseed: t\nsecret: owl\nnote: Mind Ben\ngroups:\n" +
		"  red: {pupils: [Ana], sections: [{size: 6, level: beginner, count: 3}]}\n" +
		"  blue: {pupils: [Ben], sections: [{size: 8, level: hard, count: 3}]}"
	d := desk.New(t)
	records := d.Records(spec)
	d.Build(spec, "x.pdf")
	figures := figuresIn(t, d.Path("x.pdf"), "")
	all := strings.ToLower(paper.Spoken(t, d.Path("x.pdf")) + strings.Join(figures, " "))
	if hidden := regexp.MustCompile(`\b(beginner|hard|owl|red|blue|mind)\b`).FindString(all); hidden != "" || !strings.Contains(all, "ana") {
		t.Errorf("%q is heard in %s", hidden, all)
	}
	for _, words := range figures {
		if heardSize.MatchString(words) &&
			slices.ContainsFunc(records, func(r output.Record) bool { return writtenDown(words).Puzzle == *r.Solution }) {
			t.Error("an answer is heard:", words)
		}
	}
}

func TestAPageIsHeardWithItsStructureAndWithoutItsFurniture(t *testing.T) {
	t.Parallel()
	d := deskWithPicture(t)
	long := strings.Repeat("On and on it goes. ", 400)
	d.Build("title: T\nfooter: Small print\nintroduction: "+long+"\nfront: [title, contents, introduction, photo, prose]\n"+
		"page: {size: a5}\nsections: [{size: 6, count: 160, first-date: 2027-01-01}]"+ownPages, "x.pdf")
	spoken := paper.Spoken(t, d.Path("x.pdf"))
	desk.WantText(t, spoken, "H1 Introduction P "+long+"Figure", "H1 Contents TOC TOCI P Link Introduction 3",
		"H1 Mine H2 Too deep L LI Lbl • LBody P one L LI Lbl 1. LBody P two LI LBody Figure", "BlockQuote P Said so.",
		"Table TR TD TH: /Scope /Column B TR TD 1 TD")
	desk.WantNoText(t, spoken, "Small print")
	if !regexp.MustCompile(`January 2027 .*February 2027 .*March 2027 .*April 2027 .*June 2027 .*H1 Introduction`).MatchString(spoken) {
		t.Errorf("the months are out of order: %.900s", spoken)
	}
	if got := figuresIn(t, d.Path("x.pdf"), "")[:4]; !slices.Equal(got, []string{"Our owl", "Zoë’s <cat> (asleep)", "QR code", "A red dot"}) {
		t.Errorf("the pictures are %q", got)
	}
}

func TestGridsAreHeardInTheBooksOwnWords(t *testing.T) {
	t.Parallel()
	d := desk.New(t)
	const spec = "language: nl\nstyle: {symbols: sun-moon}\nfront: [tips]\n" +
		"sections: [{size: 6, count: 1}, {exercise: mistakes, size: 6, count: 1}]"
	d.Build(spec, "x.pdf")
	desk.WantText(t, strings.Join(figuresIn(t, d.Path("x.pdf"), ""), "\n"), "Puzzel 1, ", "6 kolommen en 6 rijen.\nRij 1: ", "een zon in ",
		"Gearceerd: ", "Nieuw: ", "De fout: ")
	d.Build(strings.Replace(spec, "[tips]", "[]", 1), "x.svg")
	pages, _ := filepath.Glob(d.Path("x*.svg"))
	desk.WantText(t, desk.ReadText(t, pages[0]), "<desc>", "Puzzel 1, ", "Rij 6: ")
}

func TestFilesForAPrinterHaveNoTags(t *testing.T) {
	t.Parallel()
	for _, more := range []string{"pdf: x-1a", "page: {size: 6x9in, printer: kdp}"} {
		if file := desk.New(t).Build("sections: [{size: 8, count: 90}]\n"+more, "x.pdf"); strings.Contains(file, "/StructTreeRoot") {
			t.Error("tags with", more)
		}
	}
}
