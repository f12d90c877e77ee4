package books_test

import (
	"math"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/santhosh-tekuri/jsonschema/v6"
	"gopkg.in/yaml.v3"

	"binarybook/books"
	"binarybook/books/files"
	"binarybook/books/source"
	"binarybook/internal/problem"
	"binarybook/testdata/desk"
	"binarybook/testdata/paper"
)

const (
	twoSections = "sections: [{title: First, size: 6, count: 2}, {title: Second, size: 6, count: 2}]\n"
	// The titles are swapped, so a lock that saw them would swap the sections' puzzles.
	twoEditions = `editions:
  letter: {page: {size: letter}}
  dutch: {language: nl, title: Binaire puzzels, sections: [{title: Second}, {title: First, per-page: 1}]}
`
)

func baseNames(paths []string) (names []string) {
	for _, path := range paths {
		names = append(names, filepath.Base(path))
	}
	return names
}

func TestEditionsPrintTheSamePuzzlesInTheirOwnDress(t *testing.T) {
	t.Parallel()
	d := desk.New(t)
	result := d.BuildWith("front: []\nback: []\n"+twoSections+twoEditions, "b.pdf", source.Request{})
	if got := baseNames(result.Files); !slices.Equal(got, []string{"b.pdf", "b-letter.pdf", "b-dutch.pdf"}) {
		t.Fatalf("wrote %q", got)
	}
	var first []string
	for i, width := range []float64{595.3, 612, 595.3} {
		var printed []string
		for n, page := range paper.PagesOf(t, result.Files[i]) {
			if math.Abs(page.Width-width) > 0.1 {
				t.Errorf("%s is %g pt wide", result.Files[i], page.Width)
			}
			for _, grid := range paper.GridsOn(paper.Render(t, result.Files[i], n+1, 150), 150) {
				printed = append(printed, grid.Pieces)
			}
		}
		if i == 0 {
			first = printed
		}
		if len(printed) != 4 || !slices.Equal(printed, first) {
			t.Errorf("%s has %q, not %q", result.Files[i], printed, first)
		}
	}
	desk.WantText(t, paper.TextOf(t, d.Path("b-dutch.pdf"), 1, 1), "Second", "Makkelijk")
}

func TestAnEditionIsTheBookThatItsKeysWouldGiveInTheSpec(t *testing.T) {
	t.Parallel()
	const one = "sections: [{size: 6, count: 2}]\n"
	const kdp = "page: {size: 6x9in, printer: kdp}\nsections: [{size: 6, count: 24, per-page: 1}]\n"
	for name, c := range map[string]struct{ own, edition, byHand string }{
		"key by key":   {one + "page: {size: a5, ink: color}", "{page: {size: b5}}", one + "page: {size: b5, ink: color}"},
		"any spelling": {one + "Style: {Large_Print: yes}", "{STYLE: {large print: no}}", one},
		"short margins": {one + "page: {margins: 14mm}", "{page: {margins: {inner: 2cm}}}",
			one + "page: {margins: {top: 14mm, bottom: 14mm, outer: 14mm, inner: 2cm}}"},
		"lists replace":   {one + "front: [title, rules]", "{front: [tips]}", one + "front: [tips]"},
		"null takes away": {one + "isbn: 0-306-40615-2\nauthor: A", "{isbn: null}", one + "author: A"},
		"defaults follow": {one, "{style: {theme: literary}, copyright: Mine}", one + "style: {theme: literary}\ncopyright: Mine"},
		"nothing":         {one + "author: A", "", one + "author: A"},
		"aliases": {"sections: [&a {size: 6, count: 2}, {<<: *a, size: 8}]", "{sections: [{title: A}, {cell: 9mm}]}",
			"sections: [{size: 6, count: 2, title: A}, {size: 8, count: 2, cell: 9mm}]"},
		"own pages": {one + "back: [p]\npages: {p: {title: T, text: A}}", "{pages: {p: {text: B}}}",
			one + "back: [p]\npages: {p: {title: T, text: B}}"},
		"cover merged": {kdp + "cover: {color: red}", "{cover: {blurb: B}}", kdp + "cover: {color: red, blurb: B}"},
		"cover kept":   {kdp + "cover: {color: red}", "{cover: true}", kdp + "cover: {color: red}"},
		"cover left":   {kdp + "cover: {color: red}", "{cover: false}", kdp},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			got := desk.New(t).BuildWith("seed: s\n"+c.own+"\neditions:\n  e: "+c.edition, "b.pdf", source.Request{Edition: "e"}).Files
			want := desk.New(t).BuildWith("seed: s\n"+c.byHand, "b-e.pdf", source.Request{}).Files
			if !slices.Equal(baseNames(got), baseNames(want)) {
				t.Fatalf("wrote %q, not %q", got, want)
			}
			for i := range got {
				if desk.ReadText(t, got[i]) != desk.ReadText(t, want[i]) {
					t.Errorf("%s differs", filepath.Base(got[i]))
				}
			}
		})
	}
}

func TestAnEditionLeavesTheLockAsTheBookAloneWould(t *testing.T) {
	t.Parallel()
	with, without := desk.New(t), desk.New(t)
	thickness := regexp.MustCompile(`"facts":\d+|\{"fact":"binding".*\n`) // which each edition has of its own
	lockOf := func(d desk.Desk) string { return thickness.ReplaceAllString(d.Get("spec.lock"), "") }
	for _, replace := range [][]string{nil, {"3"}, nil} {
		with.BuildWith("seed: s\n"+twoSections+twoEditions, "b.json", source.Request{Edition: "Dutch", Replace: replace})
		without.BuildWith("seed: s\n"+twoSections, "b.json", source.Request{Replace: replace})
		if lockOf(with) != lockOf(without) || !slices.Equal(puzzlesIn(with, "b-dutch.json"), puzzlesIn(without, "b.json")) {
			t.Errorf("the locks or the puzzles differ after replacing %q", replace)
		}
	}
}

func puzzlesIn(d desk.Desk, name string) []string {
	return desk.PuzzlesOf(desk.ParseRecords(d, d.Get(name)))
}

func TestEditionsShareADrawnSeedAReplacementAndOwnPuzzles(t *testing.T) {
	t.Parallel()
	for _, o := range []source.Request{{NoLock: true}, {Replace: []string{"1"}}} {
		d := desk.New(t)
		d.Put("mine.txt", "...1/.11./..0./0..1\n")
		notes := d.BuildWith("sections: [{size: 6, count: 2}, {from: mine.txt}]\n"+twoEditions, "b.json", o).Notes
		want := puzzlesIn(d, "b.json")
		if len(want) != 3 || !slices.Equal(puzzlesIn(d, "b-dutch.json"), want) || !slices.Equal(puzzlesIn(d, "b-letter.json"), want) {
			t.Errorf("with %+v the puzzles differ", o)
		}
		if text := strings.Join(notes.Texts(), "\n"); strings.Count(text, "the seed is")+strings.Count(text, "replaced puzzle") != 1 {
			t.Errorf("got the notes %q", notes)
		}
	}
}

func TestEditionsAppearAllOrNone(t *testing.T) {
	t.Parallel()
	for editions, complaint := range map[string]string{
		"{a: {dpi: 36}, b: {dpi: 2400}}": `in the edition "b", at 2400 dpi`,
		"{1: {front: [], back: []}}":     "two files would have this name",
		"{a: {logo: b-a-1.png}}":         "a file that it reads",
	} {
		d := desk.New(t)
		d.Put("b-a-1.png", desk.Photograph(900, 900))
		_, err := d.Try("dpi: 36\nsections: [{size: 6, count: 1}]\neditions: "+editions, "b.png", source.Request{})
		desk.WantError(t, err, complaint)
		if left, _ := os.ReadDir(d.Dir); len(left) != 2 {
			t.Errorf("%s left %v", editions, left)
		}
	}
}

func TestAnEditionsFaultsNameItAndTheirLine(t *testing.T) {
	t.Parallel()
	const changes = "would change the puzzles"
	for editions, want := range map[string][]string{
		"a: {seed: x}":                       {"spec.yaml:4:7:", `edition "a"`, changes},
		"a: {distinct: false}":               {changes},
		"a: {avoid: []}":                     {changes},
		"a: {kind: worksheet}":               {changes},
		"a: {<<: {Seed: x}}":                 {changes},
		"a: {sections: [{size: 8}]}":         {"spec.yaml:4:19:", changes},
		"a: {sections: {level: hard}}":       {changes},
		"a: {sections: [{count: null}]}":     {changes},
		"a: {sections: [{from: x}]}":         {changes},
		"a: {sections: [{}, {}]}":            {changes, "1 section"},
		"a: {sections: [Eerste]}":            {"needs keys"},
		"a: {sections: [{cell: 90mm}]}":      {"spec.yaml:4:25:", `edition "a"`},
		"a: {editions: {b: {}}}":             {"editions of its own"},
		"a: {page: {size: huge}}":            {"spec.yaml:4:20:", `edition "a"`},
		"a: {page: {size: a6}}":              {"spec.yaml:2:", `edition "a"`, "does not fit"},
		"a: {titel: x}":                      {`did you mean "title"`},
		"a: letter":                          {"spec.yaml:4:6:", "needs keys"},
		"../a: {}":                           {"cannot be an edition's name"},
		strings.Repeat("a", 41) + ": {}":     {"up to 40"},
		"Cover: {}":                          {"spec-cover is the file name of the cover"},
		"key: {}":                            {"another name"},
		"front: {}":                          {"another name"},
		"{hard-cover: {}, hard: {}}":         {`the cover of the edition "hard"`},
		"{large-print: {}, Large_Print: {}}": {"is repeated"},
	} {
		_, err := books.Load(t.Context(), files.Disk, nil, desk.New(t).Put("spec.yaml",
			"title: T\nsections: [{size: 30, count: 1}]\neditions:\n  "+editions))
		desk.WantError(t, err, want...)
	}
	sheets := desk.New(t).Put("spec.yaml", "kind: worksheet\nsections: [{size: 6}]\neditions: {a: {}}")
	_, err := books.Load(t.Context(), files.Disk, nil, sheets)
	desk.WantError(t, err, "is for a book")
	_, err = desk.New(t).Try(twoSections+twoEditions, "b.pdf", source.Request{Edition: "duch"})
	if desk.WantError(t, err, `did you mean "dutch"`); !problem.Is(err, problem.IsMisuse) {
		t.Errorf("%v is no wrong option", err)
	}
}

func TestTheSpecsOwnWarningsAreNotRepeatedForEachEdition(t *testing.T) {
	t.Parallel()
	loaded, err := books.Load(t.Context(), files.Disk, nil, desk.New(t).Put("spec.yaml", "page: {flip: long}\n"+twoSections+twoEditions))
	if err != nil {
		t.Fatal(err)
	}
	if len(loaded.Warnings()) != 1 {
		t.Errorf("got %q", loaded.Warnings())
	}
}

func TestTheSchemaTakesOnlyDressInAnEdition(t *testing.T) {
	t.Parallel()
	schema, err := jsonschema.NewCompiler().Compile(schemaPath)
	if err != nil {
		t.Fatal(err)
	}
	for edition, valid := range map[string]bool{
		"{page: {size: a5, ink: null}, sections: [{}, {title: A, cell: null}]}": true, "{pages: {a: null}, cover: false}": true,
		"{seed: x}": false, "{sections: [{size: 8}]}": false, "{editions: {}}": false, "{page: {sise: a5}}": false,
	} {
		var value any
		if err := yaml.Unmarshal([]byte("editions: {a: "+edition+"}"), &value); err != nil || (schema.Validate(value) == nil) != valid {
			t.Errorf("%s: %v %v", edition, err, schema.Validate(value))
		}
	}
}

func TestNoISBNStandsOnTwoDifferentBooks(t *testing.T) {
	t.Parallel()
	const main, other = "978-0-306-40615-7", "978-3-16-148410-0"
	const book = "isbn: " + main + "\npage: {size: 6x9in, printer: kdp}\ncover: {price: 9}\nfront: [copyright]\n" +
		"sections: [{size: 8, level: beginner, count: 76, per-page: 1}]\neditions:\n  e: "
	for edition, want := range map[string]string{
		"{page: {size: letter}}": "", "{page: {binding: hardcover}}": "", "{language: nl}": "", "{style: {theme: clear}}": "",
		"{style: {large-print: true}}": "", "{language: nl, page: {printer: home}}": "", "{isbn: null}": "",
		"{language: en, page: {printer: lulu}}": main, "{page: {size: a4, printer: booklet}}": main, "{language: nl, isbn: " + other + "}": other,
	} {
		var text string
		for _, path := range desk.New(t).BuildWith(book+edition, "b.pdf", source.Request{Edition: "e"}).Files {
			if filepath.Ext(path) == ".pdf" {
				text += paper.TextOf(t, path, 1, 3)
			}
		}
		if strings.Contains(text, main) != (want == main) || !strings.Contains(text, want) {
			t.Errorf("%s should have the ISBN %q, and prints %q", edition, want, text)
		}
	}
	for edition, want := range map[string]string{
		"{language: nl, isbn: 0-306-40615-2}":                                           `in the edition "e", the ISBN is that of the main book`,
		"{language: nl, isbn: " + other + "}\n  f: {language: de, isbn: " + other + "}": `the ISBN is that of the edition "e"`,
		"{language: nl, cover: {barcode: true}}":                                        "a barcode needs an ISBN",
	} {
		_, err := books.Load(t.Context(), files.Disk, nil, desk.New(t).Put("spec.yaml", book+edition))
		desk.WantError(t, err, want)
	}
}

func TestReplacingInOneEditionWritesThemAll(t *testing.T) {
	t.Parallel()
	d := desk.New(t)
	const spec = "seed: s\n" + twoSections + twoEditions
	all := d.BuildWith(spec, "b.json", source.Request{}).Files
	before := d.Get("b.json")
	written := d.BuildWith(spec, "b.json", source.Request{Edition: "dutch", Replace: []string{"1"}}).Files
	if !slices.Equal(written, all) || d.Get("b.json") == before {
		t.Errorf("only %q have the new puzzle", written)
	}
}
