// Package cover draws a book's cover: back, spine and front. Each design has a file that draws its front.
package cover

import (
	"cmp"
	"slices"
	"strings"
	"sync"

	"binarybook/internal/problem"
	"binarybook/layout/model"
	"binarybook/layout/page"
	"binarybook/layout/parts"
	"binarybook/layout/press"
	"binarybook/layout/teach"
	"binarybook/layout/theme"
)

// Cover describes a book's cover.
type Cover struct {
	Design        string    // empty for the theme's own, or for picture if there is one
	Color, Accent *[3]uint8 // red, green and blue; nil for the design's own
	Picture       *model.Picture
	Blurb         string

	Badge                         string // empty for the volume
	NoBadge, HideCount, HideLevel bool

	Barcode bool
	Cents   int     // the price beside the barcode; 0 for none
	Spine   float64 // overrides the printer's formula, if it is not 0
}

// Book is what a cover needs to know of the book that it goes round.
type Book struct {
	Style    model.Style
	Printer  *press.Printer
	Jacket   press.Jacket
	Pages    int
	Syllabus teach.Syllabus
	Sections []model.Section
	Parts    []string // of its front and back

	Title, Subtitle, Author, Volume, ISBN string
	Logo                                  *model.Picture
}

// design is one look of a cover.
type design struct {
	name           string
	look           string // the theme whose type and grids it takes
	ground, accent page.Ink
	band           float64 // the height of a stripe of the accent along the foot, in units
	front, back    func(*canvas)
}

var designs = []design{
	{name: "plain", look: "plain", ground: page.Ink{R: 0x1d, G: 0x4e, B: 0x89}, accent: page.White,
		front: (*canvas).plainFront, back: (*canvas).plainBack},
	{name: "bold", look: "modern", ground: page.Ink{R: 0x14, G: 0x25, B: 0x58}, accent: page.Ink{R: 0xff, G: 0xc9, B: 0x3c},
		band: 14.5, front: (*canvas).boldFront, back: (*canvas).back},
	{name: "pattern", look: "literary", ground: page.Ink{R: 0x12, G: 0x40, B: 0x36}, accent: page.Ink{R: 0xe2, G: 0xb4, B: 0x59},
		front: (*canvas).patternFront, back: (*canvas).back},
	{name: "playful", look: "playful", ground: page.Ink{R: 0x92, G: 0xd8, B: 0xff}, accent: page.Ink{R: 0x27, G: 0x37, B: 0x8a},
		band: 11, front: (*canvas).playfulFront, back: (*canvas).back},
	{name: "clear", look: "clear", ground: page.Ink{R: 0xff, G: 0xd6, B: 0x0a},
		front: (*canvas).clearFront, back: (*canvas).back},
	{name: "picture", ground: page.Ink{R: 0x14, G: 0x25, B: 0x58}, accent: page.Ink{R: 0xff, G: 0xc9, B: 0x3c},
		front: (*canvas).pictureFront, back: (*canvas).pictureBack},
}

// Designs lists the names that Cover.Design takes.
func Designs() (names []string) {
	for _, d := range designs {
		names = append(names, d.name)
	}
	return names
}

// Wrap is a cover, ready to be drawn.
type Wrap struct {
	Cover
	Book
	design design
	inks   coverInks
	theme  *parts.Theme
	said   said
	crops  sync.Map // the parts of the Picture, by their boxes
}

// New chooses a cover's design and inks.
func New(c Cover, b Book) *Wrap {
	w, name := &Wrap{Cover: c, Book: b, design: designs[0]}, cmp.Or(c.Design, theme.Named(b.Style.Theme).Cover)
	if c.Design == "" && c.Picture != nil {
		name = "picture"
	}
	if at := slices.IndexFunc(designs, func(d design) bool { return d.name == name }); at >= 0 {
		w.design = designs[at]
	}
	ground, accent := *cmp.Or(model.InkOf(c.Color), &w.design.ground), *cmp.Or(model.InkOf(c.Accent), &w.design.accent)
	const longTitle = 30 // bytes; what follows its colon reads better as a subtitle
	if main, rest, found := strings.Cut(b.Title, ": "); found && b.Subtitle == "" && w.design.name != "plain" && len(b.Title) > longTitle {
		w.Title, w.Subtitle = main, rest
	}
	w.inks = inksFor(ground, accent)
	w.HideLevel = c.HideLevel || b.Style.HideLevel
	w.theme = model.CoverThemeOf(b.Style, cmp.Or(w.design.look, b.Style.Theme), w.inks.dark, accent)
	w.theme.Captions.TopLevel = b.Syllabus.Top()
	w.sayOnce()
	return w
}

// Folded is the shape of a cover that is printed with its pages: two of them side by side.
func Folded(w, h float64) press.Jacket {
	const clear, barcodeW, barcodeH = 0.35 * inch, 2 * inch, 1.2 * inch
	return press.Jacket{
		W: 2 * w, H: h, Back: page.Box{W: w, H: h}, Spine: page.Box{X: w, H: h}, Front: page.Box{X: w, W: w, H: h}, Edge: clear, Hinge: clear,
		Barcode: page.Box{X: w - clear - barcodeW, Y: h - clear - barcodeH, W: barcodeW, H: barcodeH},
	}
}

// Check reports text that does not fit, and whatever had to be left out.
func (w *Wrap) Check() problem.List {
	front := w.canvas(true, teach.Gallery{})
	if w.Badge != "" && w.design.name == "picture" {
		front.faults.Add(problem.Warning("badge-under-picture").For("cover.badge"))
	}
	if w.said.repeatedBadge != "" {
		front.faults.Add(problem.Note("badge-repeats", "text", w.said.repeatedBadge).For("cover.badge"))
	}
	if w.Barcode && !w.Printer.Bound() {
		front.faults.Add(problem.Warning("barcode-without-back").For("cover.barcode"))
	}
	if w.Blurb != "" && w.IsWholePicture() {
		front.faults.Add(problem.Warning("blurb-under-picture").For("cover.blurb"))
	} else if w.Blurb != "" && !w.Printer.Bound() {
		front.faults.Add(problem.Warning("blurb-without-back").For("cover.blurb"))
	}
	w.design.front(front)
	if !w.Printer.Bound() { // nothing else is printed
		return front.faults
	}
	back := w.canvas(false, teach.Gallery{})
	w.design.back(back)
	back.drawSpine()
	return append(front.faults, back.faults...)
}

// Sheet draws back, spine and front.
func (w *Wrap) Sheet(art teach.Gallery) page.Page {
	front, back := w.canvas(true, art), w.canvas(false, art)
	w.design.front(front)
	w.design.back(back)
	back.drawSpine()
	return page.Page{W: w.Jacket.W, H: w.Jacket.H, Fonts: w.theme.Fonts, Items: slices.Concat(back.Items, front.Items)}
}

// Front draws the front alone, trimmed.
func (w *Wrap) Front(art teach.Gallery) page.Page { return w.canvas(true, art).trimmed(w.design.front) }

// Back draws the back alone, trimmed.
func (w *Wrap) Back(art teach.Gallery) page.Page { return w.canvas(false, art).trimmed(w.design.back) }
