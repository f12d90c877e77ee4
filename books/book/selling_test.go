package book_test

import (
	"image"
	_ "image/png"
	"math"
	"os"
	"regexp"
	"strings"
	"testing"

	"binarybook/books"
	"binarybook/books/files"
	"binarybook/books/source"
	"binarybook/internal/problem"
	"binarybook/layout/cover"
	"binarybook/layout/theme"
	"binarybook/testdata/desk"
	"binarybook/testdata/paper"
)

func TestADownloadHasNoBlankPageAndItsAnswersApart(t *testing.T) {
	t.Parallel()
	for _, look := range theme.Names() {
		d := desk.New(t)
		spec := "seed: s\nfooter: For personal use\npage: {sides: 1}\nanswers: {file: true}\nstyle: {theme: " + look + "}\n" +
			"sections: [{size: 6, count: 3}, {size: 8, count: 3}]"
		last := d.Records(spec)[5]
		d.Build(spec, "b.pdf")
		pages, answers := paper.PagesOf(t, d.Path("b.pdf")), paper.PagesOf(t, d.Path("b-answers.pdf"))
		for i, page := range append(pages, answers...) {
			at := len(page.Words) - 3
			for at >= 0 && page.Words[at].Text+page.Words[at+1].Text != "Forpersonal" {
				at--
			}
			if at < 0 || len(page.Words) < 4 || math.Abs(page.Words[at].Left+page.Words[at+2].Right-page.Width) > 1 {
				t.Errorf("%s: page %d is blank, or has no footer in its middle", look, i+1)
			}
		}
		if len(pages) != last.Page || last.AnswerPage != len(answers) {
			t.Errorf("%s: %d and %d pages for %+v", look, len(pages), len(answers), last)
		}
		desk.WantNoText(t, paper.TextOf(t, d.Path("b.pdf"), 1, len(pages)), "Answers", "Answer p", "Answer on")
		d.Build(strings.Replace(spec, "file: true", "file: false", 1), "b.pdf")
		if _, err := os.Stat(d.Path("b-answers.pdf")); err == nil {
			t.Errorf("%s: the old answers are left to mislead", look)
		}
	}
}

func TestTheShopExampleMakesBothPapersAndAListing(t *testing.T) {
	t.Parallel()
	d := desk.New(t)
	d.Build(desk.ReadText(t, "../shop.yaml"), "s.pdf")
	for name, width := range map[string]float64{"s.pdf": 595, "s-answers.pdf": 595, "s-letter.pdf": 612, "s-letter-answers.pdf": 612} {
		if got := paper.PagesOf(t, d.Path(name))[0].Width; math.Abs(got-width) > 1 {
			t.Errorf("%s is %g wide", name, got)
		}
	}
	if picture, _, err := image.DecodeConfig(strings.NewReader(d.Get("s-listing.png"))); err != nil ||
		picture.Width != 2000 || picture.Height != 2000 {
		t.Errorf("got %+v, %v", picture, err)
	}
	_, err := d.Try("page: {sides: 1, printer: booklet, size: a5}\nsections: [{size: 6}]", "b.pdf", source.Request{})
	desk.WantError(t, err, "both sides")
}

func TestAWorksheetAndItsKeyHaveTheFooter(t *testing.T) {
	t.Parallel()
	d := desk.New(t)
	d.Build("kind: worksheet\nversions: 2\nfooter: © Hill School\nsections: [{size: 6}]", "w.pdf")
	desk.WantText(t, paper.TextOf(t, d.Path("w.pdf"), 2, 2), "© Hill School")
	desk.WantText(t, paper.TextOf(t, d.Path("w-key.pdf"), 1, 1), "© Hill School")
}

func TestACoverSaysEachThingOnce(t *testing.T) {
	t.Parallel()
	for _, design := range cover.Designs()[:5] {
		for _, own := range []string{
			"title: 24 Hard Puzzles\nsubtitle: Large print, Volume 2\ncover: {badge: Large print, ",
			"title: Logic\nsubtitle: Large Print\ncover: {badge: Hard, ",
			"title: Large Print Logic, Volume 2\nsubtitle: 24 hard puzzles\ncover: {",
			"title: Logic\ncover: {badge: Large print, ",
			"title: Logic for 24+\nsubtitle: Volume II\ncover: {badge: Large print, ",
		} {
			d := desk.New(t)
			d.Build(own+"design: "+design+"}\nvolume: 2\nfront: []\nstyle: {large-print: true}\n"+
				"sections: [{size: 8, level: hard, count: 24}]", "b.pdf")
			front := strings.ToLower(strings.Join(strings.Fields(paper.TextOf(t, d.Path("b.pdf"), 1, 1)), ""))
			for _, thing := range []string{"24[^+]", "hard", "largeprint", "volume"} {
				if n := len(regexp.MustCompile(thing).FindAllString(front, -1)); n != 1 {
					t.Errorf("%s says %q %d times: %s", design, thing, n, front)
				}
			}
		}
	}
}

func TestAPrinterGetsNoPlaceholder(t *testing.T) {
	t.Parallel()
	const book = "page: {size: 6x9in, printer: kdp}\nsections: [{size: 10, count: 48}]\n"
	d := desk.New(t)
	for _, text := range []string{
		"author: Your Name", "author: '[author name]'", "copyright: © 2027 Your Name. All rights reserved.", "footer: © Your Shop",
		"cover: {blurb: Lorem ipsum dolor.}", "author: Uw naam",
	} {
		_, err := d.Try(book+text, "b.pdf", source.Request{})
		desk.WantError(t, err, "spec.yaml:3:", "still says")
	}
	d.Build(book+"author: Your Name", "b.json") // the puzzles of a stored spec can still be had
	d.Build(book+"author: Ann Younamé\nintroduction: Write your name here.", "b.pdf")
}

func TestTheCheckTellsOfTrademarksAndOfWhatIsNotListed(t *testing.T) {
	t.Parallel()
	for printer, want := range map[string]string{"lulu": "Global Distribution", "ingram": "automated means"} {
		spec := "title: Big Takuzu Book\nsubtitle: Binario\npage: {size: 6x9in, printer: " + printer + "}\nsections: [{size: 10, count: 60}]"
		loaded, err := books.Load(t.Context(), files.Disk, nil, desk.New(t).Put("spec.yaml", spec))
		if err != nil {
			t.Fatal(err)
		}
		desk.WantText(t, loaded.Describe(problem.Terminal()), want)
		if warnings := loaded.Warnings(); len(warnings) != 1 || warnings[0].Values["name"] != "Takuzu" {
			t.Errorf("got %v", warnings)
		}
	}
}
