package layout

import (
	"slices"

	"binarybook/engine"
	"binarybook/fonts"
	"binarybook/layout/internal/flow"
	"binarybook/layout/internal/page"
	"binarybook/layout/internal/teach"
)

// Cover describes a paperback's cover.
type Cover struct {
	Color [3]uint8 // red, green and blue
	Blurb string
}

const (
	bleed      = 0.125 * inch
	spineClear = 0.0625 * inch // between the spine's text and each fold
	coverEdge  = 0.55 * inch   // between text and trim; the printers ask for 0.25 in
	// The barcode's area, and its distance from the fold and the trim.
	barcodeW, barcodeH, barcodeClear = 2 * inch, 1.2 * inch, 0.25 * inch
)

// CoverSize returns the size of the cover's one sheet: back, spine and front, with bleed.
func (p *BookPlan) CoverSize() (w, h float64) { return 2*(bleed+p.Width) + p.Spine, 2*bleed + p.Height }

// Cover returns the cover of a book that has one.
func (p *BookPlan) Cover() *Document {
	return &Document{count: 1, options: p.pdfOptions(), draw: func(int) page.Page {
		sheet, _ := p.drawCover()
		return sheet
	}}
}

// drawCover also reports text that does not fit.
func (p *BookPlan) drawCover() (sheet page.Page, f faults) {
	sheet = page.Page{Fonts: p.theme.Fonts}
	sheet.W, sheet.H = p.CoverSize()
	inks := inksFor(p.book.Cover.Color)
	pen := flow.Pen{Fonts: p.theme.Fonts, Leading: 1.14, Ink: inks.text}
	sheet.Add(page.Rect{Box: page.Box{W: sheet.W, H: sheet.H}, Ink: inks.ground})
	back := page.Box{X: bleed, Y: bleed, W: p.Width, H: p.Height}
	front := page.Box{X: back.Right() + p.Spine, Y: bleed, W: p.Width, H: p.Height}
	p.drawFront(&sheet, front, pen, inks, &f)
	p.drawBack(&sheet, back, pen, inks, &f)
	p.drawSpine(&sheet, back.Right(), pen, &f)
	return sheet, f
}

func (p *BookPlan) drawFront(sheet *page.Page, trim page.Box, pen flow.Pen, inks coverInks, f *faults) {
	safe, unit := trim.Inset(coverEdge), min(trim.W, trim.H*0.72)/100
	fitted := func(pen flow.Pen, size float64, text string, share float64) flow.Block {
		return pen.At(size*unit).Shrunk(text, safe.W, safe.H*share, 7).Balanced(text, safe.W)
	}
	count, levels := p.summary()
	head := flow.Stack(flow.Start, fitted(pen.Bold(), 14, p.book.Title, 0.26), fitted(pen, 5, p.book.Subtitle, 0.1).After(1.5*unit))
	foot := flow.Stack(flow.Start, fitted(pen.Bold(), 5.2, count+" · "+levels, 0.06), fitted(pen, 4.4, p.book.Author, 0.07).After(1.2*unit))
	head.Draw(sheet, safe.X, safe.Y)
	foot.Draw(sheet, safe.X, safe.Bottom()-foot.H)
	room := page.Box{X: safe.X, Y: safe.Y + head.H + 6*unit, W: safe.W, H: safe.H - head.H - foot.H - 12*unit}
	if room.H < 20*unit {
		f.fail("title", "shorten the title, the subtitle or the author", "the front cover cannot hold so much text")
		return
	}
	// A real puzzle, caught while it is being solved. The title picks it, so that each volume has its own.
	sample, solvedSoFar := teach.Artwork(p.book.Title + p.book.Subtitle)
	cell := room.W / float64(sample.Givens.Width())
	rows := min(sample.Givens.Height(), int(room.H/cell))
	top := room.Y + (room.H-float64(rows)*cell)/2
	for row := range rows {
		for col := range sample.Givens.Width() {
			at := engine.Cell{Row: row, Col: col}
			box := page.Box{X: room.X + float64(col)*cell, Y: top + float64(row)*cell, W: cell, H: cell}
			p.drawTile(sheet, box, sample.Solution.At(at), solvedSoFar.At(at) != engine.Empty, inks)
		}
	}
}

// drawTile draws one cell of the artwork: its piece in full if it is known, and else faintly.
func (p *BookPlan) drawTile(sheet *page.Page, box page.Box, symbol engine.Symbol, known bool, inks coverInks) {
	sheet.Add(page.Rect{Box: box.Inset(box.W * 0.03), Ink: inks.deep})
	ink := inks.faint
	if known {
		ink = inks.text
	}
	if letter := p.theme.Letters[symbol&1]; letter != "" {
		pen := flow.Pen{Fonts: p.theme.Fonts, Style: fonts.Bold, Size: box.W * 0.7, Ink: ink}
		pen.Label(letter).In(box.W, box.H, flow.Middle, flow.Middle).Draw(sheet, box.X, box.Y)
		return
	}
	dot := page.Dot{X: box.X + box.W/2, Y: box.Y + box.H/2, Radius: box.W * 0.31, Ink: ink}
	if sheet.Add(dot); symbol == engine.Zero {
		dot.Radius, dot.Ink = box.W*0.21, inks.deep
		sheet.Add(dot)
	}
}

func (p *BookPlan) drawBack(sheet *page.Page, trim page.Box, pen flow.Pen, inks coverInks, f *faults) {
	barcode := page.Box{X: trim.Right() - barcodeClear - barcodeW, Y: trim.Bottom() - barcodeClear - barcodeH, W: barcodeW, H: barcodeH}
	sheet.Add(page.Rect{Box: barcode, Ink: page.White})
	safe := trim.Inset(coverEdge)
	safe.H = barcode.Y - barcodeClear - safe.Y
	blurb := p.book.Cover.Blurb
	if blurb == "" {
		blurb = p.theme.BriefRules(p.syllabus)
	}
	// The list of sections gives way before the blurb gets small.
	for _, try := range []struct {
		largest, least float64
		listed         bool
	}{{safe.W / 27, 10, true}, {safe.W / 27, 7, false}} {
		for size := max(try.largest, try.least); size >= try.least; size -= 0.25 {
			if text := p.backText(pen.At(size), blurb, safe.W, try.listed, inks); text.H <= safe.H {
				text.Draw(sheet, safe.X, safe.Y+(safe.H-text.H)*0.25)
				return
			}
		}
	}
	f.fail("cover.blurb", "shorten it", "the blurb does not fit on the back cover")
}

func (p *BookPlan) backText(pen flow.Pen, blurb string, width float64, listed bool, inks coverInks) flow.Block {
	heading := pen.Bold().At(pen.Size * 1.8)
	pen.Leading = 1.4
	blocks := append([]flow.Block{heading.Shrunk(p.book.Title, width, 2*heading.LineHeight(), 7).Balanced(p.book.Title, width)}, pen.Prose(blurb, width, p.theme.Italic())...)
	for i := 0; listed && i < len(p.book.Sections); i++ {
		s := p.book.Sections[i]
		s.Title = ""
		tally := flow.Row(pen.Size, flow.Start, pen.Label(p.theme.Words.Say("puzzle-count", "n", s.Count)), p.theme.Pips(pen, s.Level))
		line := flow.Apart(width, flow.Start, pen.Bold().Clipped(sectionTitle(p.theme, s), width-tally.W-pen.Size), tally)
		above := pen.Size * 0.4
		if i == 0 {
			above = pen.Size * 1.8
		}
		blocks = append(blocks, flow.Rule(width, 0.75, inks.faint).After(above), line.After(pen.Size*0.4))
	}
	return flow.Stack(flow.Start, blocks...)
}

// drawSpine sets the title and author along the spine, if the printer allows it.
func (p *BookPlan) drawSpine(sheet *page.Page, left float64, pen flow.Pen, f *faults) {
	pen.Size = min(16, (p.Spine-2*spineClear)/(page.Ascent+page.Descent))
	if p.Pages < p.printer.SpineTextFrom {
		return
	}
	if pen.Size < 6 {
		f.warn("cover", "a book of 100 pages or more has room for larger type", "the spine is so thin that its text is only %.1f pt", pen.Size)
	}
	length := p.Height - 2*coverEdge
	for pen.Size*0.95 >= 8 && pen.Bold().Width(p.book.Title)+pen.Width(p.book.Author)+2*pen.Size > length {
		pen.Size *= 0.95
	}
	author := pen.Clipped(p.book.Author, length*0.35)
	title := pen.Bold().Clipped(p.book.Title, length-author.W-2*pen.Size)
	if longer := flow.Row(pen.Size, flow.Start, title, pen.Clipped(p.book.Subtitle, length)); longer.W+2*pen.Size+author.W <= length {
		title = longer // it tells the volumes of a series apart
	}
	line := flow.Apart(length, flow.Start, title, author)
	var flat page.Page
	line.Draw(&flat, 0, -line.H/2)
	spine := page.Group{X: left + p.Spine/2, Y: bleed + coverEdge, Turns: 1, Items: flat.Items}
	if slices.Contains([]string{"de", "es", "fr"}, p.theme.Words.Language) { // their spines read upwards
		spine.Y, spine.Turns = spine.Y+length, 3
	}
	sheet.Add(spine)
}
