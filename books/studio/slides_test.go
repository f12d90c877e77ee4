package studio

import (
	"bytes"
	"strings"
	"testing"

	"binarybook/books"
	"binarybook/books/files"
	"binarybook/engine"
	"binarybook/layout/model"
	"binarybook/testdata/desk"
	"binarybook/testdata/paper"
)

// slidesOf returns the text of the slides for the last puzzle of a document, and the answer.
func (d *driver) slidesOf(document int, ask bool) (string, answer) {
	d.Helper()
	puzzles := d.good("preview", nil).Documents[document].Puzzles
	a := d.storing("slides", fields{"document": document, "puzzle": puzzles[len(puzzles)-1].ID, "ask": ask})
	return paper.TextOf(d, desk.New(d).Put("slides.pdf", string(a.files[a.Download])), 1, 999), a
}

func TestSlidesMatchASheetThatIsDownloadedLater(t *testing.T) {
	const class = "kind: worksheet\nsets: 2\nstyle: {theme: literary}\nsections: [{size: 6, count: 2}]\npupils: "
	d := newDriver(t, class+"[Ana, Zebedee]")
	text, a := d.slidesOf(2, true)
	if a.Download != "x-set-2-sheet-2-puzzle-2-questions.pdf" || strings.Contains(text, "Zebedee") || !strings.Contains(text, "What goes in") {
		t.Errorf("%s says %.200s", a.Download, text)
	}
	d.text, d.seed = class+"[Zebedee, Ben, Ana]", "another"
	records := d.records()
	printed := records[len(records)/2+1]
	givens, err := engine.ParseGrid(printed.Puzzle)
	if err != nil || printed.Pupil != "Zebedee" {
		t.Fatal(printed, err)
	}
	wanted := books.Slides{Puzzles: []engine.Puzzle{engine.Grade(givens, true)}, Style: model.Style{Theme: "literary"}, Ask: true}
	folder := desk.New(t)
	if _, err := wanted.Save(t.Context(), files.Disk, folder.Path("wanted.pdf")); err != nil {
		t.Fatal(err)
	}
	if !bytes.Equal(a.files[a.Download], []byte(folder.Get("wanted.pdf"))) {
		t.Error("the slides are not those of the printed puzzle")
	}
}

func TestSlidesHandNoSheetOut(t *testing.T) {
	d := newDriver(t, "kind: worksheet\npupils: [Ana]\nsections: [{size: 4, level: beginner, count: 1}]\n")
	d.slidesOf(0, false)
	d.text = strings.Replace(d.text, "size: 4", "size: 6", 1)
	if a := d.good("preview", nil); len(a.Documents) != 2 {
		t.Errorf("there is a key to earlier sheets: %+v", a.Problems)
	}
}

func TestSlidesSpeakAsThePagesDo(t *testing.T) {
	const sections = "sections: [{size: 4, level: beginner, count: 1}]\n"
	for _, c := range []struct {
		spec       string
		document   int
		has, lacks string
	}{
		{"text: {slide-solution: Hooray}\n" + sections, 0, "Hooray", "What goes"},
		{"editions: {dutch: {language: nl}}\n" + sections, 1, "De oplossing", "Step"},
		{"kind: worksheet\nversions: 1\nstyle: {symbols: crayons}\n" + sections, 0, "striped", "blue"},
		{"kind: worksheet\ngroups: {Owls: {pupils: [Ana]}}\n" + sections, 0, "The puzzle", "Beginner"},
	} {
		text, _ := newDriver(t, c.spec).slidesOf(c.document, false)
		desk.WantText(t, text, c.has)
		desk.WantNoText(t, text, c.lacks)
	}
}

func TestSlidesOfNoPuzzleAreRefused(t *testing.T) {
	d := newDriver(t, smallBook)
	for _, asked := range []fields{{"puzzle": "99"}, {"puzzle": "1", "document": 9}, {"puzzle": "1", "document": -1}} {
		if a := d.call("slides", asked, nil); len(a.files) > 0 || len(a.Problems) != 1 {
			t.Errorf("%v gives %+v", asked, a.Problems)
		}
	}
}
