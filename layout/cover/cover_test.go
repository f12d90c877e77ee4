package cover

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"binarybook/engine"
	"binarybook/internal/problem"
	"binarybook/layout/model"
	"binarybook/layout/page"
	"binarybook/layout/pagetest"
	"binarybook/layout/teach"
)

func TestCoverTextContrastsWithAnyColours(t *testing.T) {
	ink := func(rgb int) page.Ink {
		return page.Ink{R: uint8(rgb>>8) * 17, G: uint8(rgb>>4&15) * 17, B: uint8(rgb&15) * 17}
	}
	r := rand.New(rand.NewPCG(1, 1))
	for rgb := range 16 * 16 * 16 {
		inks := inksFor(ink(rgb), ink(pagetest.Pick(r, rgb, r.IntN(4096), r.IntN(4096))))
		for _, pair := range [][2]page.Ink{{inks.text, inks.ground}, {inks.strong, inks.ground},
			{inks.onFill, inks.fill}, {inks.dark, page.White}} {
			if a, b := pair[0].Luminance()+0.05, pair[1].Luminance()+0.05; max(a/b, b/a) < 4.5 {
				t.Fatalf("%+v", inks)
			}
		}
	}
}

func bookOf(paper model.Paper, pages int, spine float64) Book {
	sections := []model.Section{
		{Title: "Warming up", Width: 6, Height: 6, Level: engine.Easy, Count: 80}, {Width: 10, Height: 10, Level: engine.Medium, Count: 120},
	}
	printer := model.PrinterOf(paper)
	return Book{
		Printer: printer, Jacket: printer.Jacket(paper.Width, paper.Height, spine), Pages: pages, Title: "Binary Puzzles",
		Sections: sections, Syllabus: model.SyllabusOf(true, sections...), Parts: []string{"tips", "example", "hints", "answers"},
	}
}

// placed is a line of text, and where it lands on the sheet.
type placed struct {
	page.Text
	box page.Box
}

func textsOf(items []page.Item) (texts []placed) {
	for _, item := range items {
		switch item := item.(type) {
		case page.Text:
			capitals := page.Box{X: item.X, Y: item.Y - page.CapHeight*item.Size, W: item.Width, H: page.CapHeight * item.Size}
			texts = append(texts, placed{item, capitals})
		case page.Group:
			for _, text := range textsOf(item.Items) {
				item.Items = []page.Item{text.box}
				texts = append(texts, placed{text.Text, item.Bounds()})
			}
		}
	}
	return texts
}

func inside(inner, outer page.Box) bool {
	outer = outer.Inset(-0.01)
	return inner.X >= outer.X && inner.Y >= outer.Y && inner.Right() <= outer.Right() && inner.Bottom() <= outer.Bottom()
}

func meet(a, b page.Box) bool {
	return min(a.Right(), b.Right()) > max(a.X, b.X)+0.05 && min(a.Bottom(), b.Bottom()) > max(a.Y, b.Y)+0.05
}

func TestEveryDesignHoldsOnEveryTrim(t *testing.T) {
	trims := [][2]float64{{4.25, 6.875}, {5, 8}, {5.83, 8.27}, {6, 9}, {7, 10}, {7.5, 7.5},
		{8.5, 8.5}, {8.5, 11}, {9, 7}, {11.69, 8.27}, {4, 6}}
	titles := []string{"Zen", "Binary Puzzles", "Donaudampfschifffahrtsrätsel",
		"The Very Large Treasury of Binary Puzzles for Long Winter Evenings"}
	for seed := range 330 {
		r, trim := rand.New(rand.NewPCG(uint64(seed), 5)), trims[seed%len(trims)]
		paper := model.Paper{Width: trim[0] * inch, Height: trim[1] * inch, Printer: pagetest.Pick(r, "kdp", "lulu", "ingram")}
		paper.Hardcover = paper.Printer == "kdp" && trim[0] > 5.5 && trim[0] < trim[1] && r.IntN(2) == 0
		b := bookOf(paper, 200, (0.4+r.Float64())*inch)
		b.Style, b.Title, b.ISBN = pagetest.RandomThemedStyle(r), pagetest.Pick(r, titles...), "978-0-306-40615-7"
		b.Subtitle = pagetest.Pick(r, "", "Pure logic", "From your very first pair to the fiendish grids at the back")
		b.Author, b.Volume = pagetest.Pick(r, "", "Lantern Press", "The Society of Quiet Evening Solvers"),
			pagetest.Pick(r, "", "2", "Winter edition 2027")
		c := Cover{
			Design: Designs()[seed%5], Badge: pagetest.Pick(r, "", "", "Ages 6–9", "With free hints"), NoBadge: r.IntN(5) == 0,
			HideCount: r.IntN(4) == 0, HideLevel: r.IntN(4) == 0, Barcode: r.IntN(2) == 0, Cents: 999,
			Blurb: pagetest.Pick(r, "", "# A headline\nSome words.\n\n- one\n- two", strings.Repeat("Many words to fill the back. ", 20)),
		}
		t.Run(fmt.Sprint(seed, c.Design, trim), func(t *testing.T) { checkSheet(t, New(c, b)) })
	}
}

func checkSheet(t *testing.T, w *Wrap) {
	if faults := w.Check(); faults.Stops() {
		t.Fatalf("%q: %+v", w.Title, faults)
	}
	j, texts, front := w.Jacket, textsOf(w.Sheet(teach.Gallery{}).Items), ""
	spine := page.Box{X: j.Spine.X + j.SpineClear, Y: j.Spine.Y + j.Edge, W: j.Spine.W - 2*j.SpineClear, H: j.Spine.H - 2*j.Edge}
	for i, text := range texts {
		onFront := inside(text.box, j.Front.Inset(j.Edge))
		if text.Size < 7 || !onFront && !inside(text.box, j.Back.Inset(j.Edge)) && !inside(text.box, spine) {
			t.Fatalf("%+v is too small, or too near an edge", text)
		} else if onFront {
			front += text.Text.Text + " "
		}
		if hinges := (page.Box{X: j.Spine.X - j.Hinge, W: j.Spine.W + 2*j.Hinge, H: j.H}); meet(text.box, hinges) && !inside(text.box, spine) {
			t.Fatalf("%+v is on a hinge", text)
		}
		if meet(text.box, j.Barcode) && (!w.Barcode || !inside(text.box, j.Barcode)) {
			t.Fatalf("%+v is on the barcode", text)
		}
		for _, other := range texts[:i] {
			if meet(text.box, other.box) {
				t.Fatalf("%+v meets %+v", text, other)
			}
		}
	}
	front = strings.ToLower(front)
	if strings.Contains(front, "200") == w.HideCount || w.Volume == "2" && !strings.Contains(strings.ReplaceAll(front, "200", ""), "2") {
		t.Errorf("the front says %q", front)
	}
	if ink := (page.Group{Items: w.Front(teach.Gallery{}).Items}).Bounds(); ink.X < -0.01 {
		t.Errorf("the front runs %.1f pt over the spine", -ink.X)
	}
}

func spineOf(b Book) (text string, notes string) {
	w := New(Cover{}, b)
	for _, line := range textsOf(w.Sheet(teach.Gallery{}).Items) {
		if inside(line.box, w.Jacket.Spine) {
			text += line.Text.Text + "|"
		}
	}
	for _, fault := range w.Check() {
		notes += problem.Terminal().Message(fault) + "|"
	}
	return text, notes
}

func TestTheSpineKeepsTheVolumeAndSaysWhatItDrops(t *testing.T) {
	long := strings.Repeat("A long title ", 20)
	for _, c := range []struct{ title, subtitle, volume, want, note string }{
		{"Puzzles", "", "2", "Puzzles|Volume 2|A. Writer|", ""},
		{"Puzzles", "For long evenings, Vol. 3", "", "Puzzles|Vol. 3|A. Writer|", ""},
		{"Puzzles", "Easy ones", "", "Puzzles|Easy ones|A. Writer|", ""},
		{"Puzzles", long, "", "Puzzles|A. Writer|", "subtitle"},
		{long, "Volume 2", "", "…|Volume 2|", "author, and leaves it out|the spine has no room for the whole title"},
		{long + "Book 4", "", "", "…|Book 4|", "whole title"},
	} {
		b := bookOf(model.Paper{Width: 6 * inch, Height: 9 * inch, Printer: "kdp"}, 200, 0.45*inch)
		b.Title, b.Subtitle, b.Volume, b.Author = c.title, c.subtitle, c.volume, "A. Writer"
		if text, notes := spineOf(b); !strings.HasSuffix(text, c.want) || !strings.Contains(notes, c.note) || c.note == "" && notes != "" {
			t.Errorf("%+v: got %q and %q", c, text, notes)
		}
	}
}

func TestAThinSpineStaysBlank(t *testing.T) {
	for pages, hasText := range map[int]bool{80: false, 104: false, 106: true} {
		text, notes := spineOf(bookOf(model.Paper{Width: 6 * inch, Height: 9 * inch, Printer: "kdp"}, pages, float64(pages)*0.002252*inch))
		if (text != "") != hasText || strings.Contains(notes, "left blank") == hasText {
			t.Errorf("%d pages: got %q and %q", pages, text, notes)
		}
	}
}
