// Package cover draws a book's cover: back, spine and front.
package cover

import (
	"slices"

	"binarybook/engine"
	"binarybook/fonts"
	"binarybook/layout/internal/flow"
	"binarybook/layout/internal/model"
	"binarybook/layout/internal/page"
	"binarybook/layout/internal/parts"
	"binarybook/layout/internal/press"
	"binarybook/layout/internal/teach"
)

// Cover describes a paperback's cover.
type Cover struct {
	Color [3]uint8 // red, green and blue
	Blurb string
	Spine float64 // overrides the printer's formula, if it is not 0
}

const (
	inch       = page.Inch
	bleed      = 0.125 * inch
	spineClear = 0.0625 * inch // between the spine's text and each fold
	coverEdge  = 0.55 * inch   // between text and trim; the printers ask for 0.25 in
	// The barcode's area, and its distance from the fold and the trim.
	barcodeW, barcodeH, barcodeClear = 2 * inch, 1.2 * inch, 0.25 * inch
)

// Wrap is a cover, and the book that it goes round.
type Wrap struct {
	Cover
	Theme    *parts.Theme
	Printer  *press.Printer
	Syllabus parts.Syllabus
	Sections []model.Section

	Title, Subtitle, Author string
	Summary                 string // as in "72 puzzles · Easy to Hard"

	Width, Height, Spine float64 // Width and Height are a page's
	Pages                int
}

// Size returns the size of the one sheet: back, spine and front, with bleed.
func (w *Wrap) Size() (width, height float64) { return 2*(bleed+w.Width) + w.Spine, 2*bleed + w.Height }

// Draw also reports text that does not fit.
func Draw(w *Wrap) (sheet page.Page, f model.Faults) {
	sheet = page.Page{Fonts: w.Theme.Fonts}
	sheet.W, sheet.H = w.Size()
	inks := inksFor(w.Color)
	pen := flow.Pen{Fonts: w.Theme.Fonts, Leading: 1.14, Ink: inks.text}
	sheet.Add(page.Rect{Box: page.Box{W: sheet.W, H: sheet.H}, Ink: inks.ground})
	back := page.Box{X: bleed, Y: bleed, W: w.Width, H: w.Height}
	front := page.Box{X: back.Right() + w.Spine, Y: bleed, W: w.Width, H: w.Height}
	w.drawFront(&sheet, front, pen, inks, &f)
	w.drawBack(&sheet, back, pen, inks, &f)
	w.drawSpine(&sheet, back.Right(), pen, &f)
	return sheet, f
}

func (w *Wrap) drawFront(sheet *page.Page, trim page.Box, pen flow.Pen, inks coverInks, f *model.Faults) {
	safe, unit := trim.Inset(coverEdge), min(trim.W, trim.H*0.72)/100
	fitted := func(pen flow.Pen, size float64, text string, share float64) flow.Block {
		return pen.At(size*unit).Shrunk(text, safe.W, safe.H*share, 7).Balanced(text, safe.W)
	}
	head := flow.Stack(flow.Start, fitted(pen.Heading(), 14, w.Title, 0.26), fitted(pen, 5, w.Subtitle, 0.1).After(1.5*unit))
	foot := flow.Stack(flow.Start, fitted(pen.Bold(), 5.2, w.Summary, 0.06), fitted(pen, 4.4, w.Author, 0.07).After(1.2*unit))
	head.Draw(sheet, safe.X, safe.Y)
	foot.Draw(sheet, safe.X, safe.Bottom()-foot.H)
	room := page.Box{X: safe.X, Y: safe.Y + head.H + 6*unit, W: safe.W, H: safe.H - head.H - foot.H - 12*unit}
	if room.H < 20*unit {
		f.Fail("title", "the front cover cannot hold so much text").Fix("shorten the title, the subtitle or the author")
		return
	}
	// A real puzzle, caught while it is being solved. The title picks it, so that each volume has its own.
	sample, solvedSoFar := teach.Artwork(w.Title+w.Subtitle, 8)
	cell := room.W / float64(sample.Givens.Width())
	rows := min(sample.Givens.Height(), int(room.H/cell))
	top := room.Y + (room.H-float64(rows)*cell)/2
	for row := range rows {
		for col := range sample.Givens.Width() {
			at := engine.Cell{Row: row, Col: col}
			box := page.Box{X: room.X + float64(col)*cell, Y: top + float64(row)*cell, W: cell, H: cell}
			w.drawTile(sheet, box, sample.Solution.At(at), solvedSoFar.At(at) != engine.Empty, inks)
		}
	}
}

// drawTile draws one cell of the artwork: its piece in full if it is known, and else faintly.
func (w *Wrap) drawTile(sheet *page.Page, box page.Box, symbol engine.Symbol, known bool, inks coverInks) {
	sheet.Add(page.Rect{Box: box.Inset(box.W * 0.03), Ink: inks.deep})
	ink := inks.faint
	if known {
		ink = inks.text
	}
	if letter := w.Theme.Letters[symbol&1]; letter != "" {
		pen := flow.Pen{Fonts: w.Theme.Fonts, Setting: fonts.Setting{Style: fonts.Bold, Size: box.W * 0.7}, Ink: ink}
		pen.Label(letter).In(box.W, box.H, flow.Middle, flow.Middle).Draw(sheet, box.X, box.Y)
		return
	}
	dot := page.Dot{X: box.X + box.W/2, Y: box.Y + box.H/2, Radius: box.W * 0.31, Ink: ink}
	if sheet.Add(dot); symbol == engine.Zero {
		dot.Radius, dot.Ink = box.W*0.21, inks.deep
		sheet.Add(dot)
	}
}

func (w *Wrap) drawBack(sheet *page.Page, trim page.Box, pen flow.Pen, inks coverInks, f *model.Faults) {
	barcode := page.Box{X: trim.Right() - barcodeClear - barcodeW, Y: trim.Bottom() - barcodeClear - barcodeH, W: barcodeW, H: barcodeH}
	sheet.Add(page.Rect{Box: barcode, Ink: page.White})
	safe := trim.Inset(coverEdge)
	safe.H = barcode.Y - barcodeClear - safe.Y
	blurb := w.Blurb
	if blurb == "" {
		blurb = w.Theme.BriefRules(w.Syllabus)
	}
	// The list of sections gives way before the blurb gets small.
	for _, try := range []struct {
		largest, least float64
		listed         bool
	}{{safe.W / 27, 10, true}, {safe.W / 27, 7, false}} {
		for size := max(try.largest, try.least); size >= try.least; size -= 0.25 {
			if text := w.backText(pen.At(size), blurb, safe.W, try.listed, inks); text.H <= safe.H {
				text.Draw(sheet, safe.X, safe.Y+(safe.H-text.H)*0.25)
				return
			}
		}
	}
	f.Fail("cover.blurb", "the blurb does not fit on the back cover").Fix("shorten it")
}

func (w *Wrap) backText(pen flow.Pen, blurb string, width float64, listed bool, inks coverInks) flow.Block {
	heading := pen.Heading().At(pen.Size * 1.8)
	pen.Leading = 1.4
	blocks := append([]flow.Block{heading.Shrunk(w.Title, width, 2*heading.LineHeight(), 7).Balanced(w.Title, width)},
		pen.Prose(blurb, width, w.Theme.Italic())...)
	for i := 0; listed && i < len(w.Sections); i++ {
		s := w.Sections[i]
		s.Title = ""
		tally := flow.Row(pen.Size, flow.Start, pen.Label(w.Theme.Words.Say("puzzle-count", "n", s.Count)), w.Theme.Pips(pen, s.Level))
		line := flow.Apart(width, flow.Start, pen.Bold().Clipped(model.SectionTitle(w.Theme, s), width-tally.W-pen.Size), tally)
		above := pen.Size * 0.4
		if i == 0 {
			above = pen.Size * 1.8
		}
		blocks = append(blocks, flow.Rule(width, 0.75, inks.faint).After(above), line.After(pen.Size*0.4))
	}
	return flow.Stack(flow.Start, blocks...)
}

// drawSpine sets the title and author along the spine, if the printer allows it.
func (w *Wrap) drawSpine(sheet *page.Page, left float64, pen flow.Pen, f *model.Faults) {
	pen.Size = min(16, (w.Spine-2*spineClear)/(page.Ascent+page.Descent))
	if w.Pages < w.Printer.SpineTextFrom {
		return
	}
	if pen.Size < 6 {
		f.Warn("cover", "the spine is so thin that its text is only %.1f pt", pen.Size).
			Fix("a book of 100 pages or more has room for larger type")
	}
	length := w.Height - 2*coverEdge
	for pen.Size*0.95 >= 8 && pen.Bold().Width(w.Title)+pen.Width(w.Author)+2*pen.Size > length {
		pen.Size *= 0.95
	}
	author := pen.Clipped(w.Author, length*0.35)
	title := pen.Bold().Clipped(w.Title, length-author.W-2*pen.Size)
	if longer := flow.Row(pen.Size, flow.Start, title, pen.Clipped(w.Subtitle, length)); longer.W+2*pen.Size+author.W <= length {
		title = longer // it tells the volumes of a series apart
	}
	line := flow.Apart(length, flow.Start, title, author)
	var flat page.Page
	line.Draw(&flat, 0, -line.H/2)
	spine := page.Group{X: left + w.Spine/2, Y: bleed + coverEdge, Turns: 1, Items: flat.Items}
	if slices.Contains([]string{"de", "es", "fr"}, w.Theme.Words.Language) { // their spines read upwards
		spine.Y, spine.Turns = spine.Y+length, 3
	}
	sheet.Add(spine)
}
