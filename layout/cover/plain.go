package cover

import (
	"cmp"

	"binarybook/engine"
	"binarybook/fonts"
	"binarybook/layout/flow"
	"binarybook/layout/page"
	"binarybook/layout/words"
)

// plainFront is one colour, and a field of tiles.
func (c *canvas) plainFront() {
	safe, unit, ink := c.safe, c.unit, c.inks.text
	c.fill(c.bleed, c.inks.ground)
	text := func(style fonts.Style, size float64, text string, share float64) flow.Block {
		return fitted(c.pen(style, size, ink), text, safe.W, safe.H*share)
	}
	head := flow.Stack(flow.Start, text(fonts.Heading, 14, c.Title, 0.26).As(page.Heading1),
		text(fonts.Regular, 5, words.Facts(c.said.volume, c.Subtitle), 0.1).SpaceBefore(1.5*unit))
	foot := flow.Stack(flow.Start, text(fonts.Bold, 5.2, words.Facts(c.said.count, c.said.levels, c.Badge), 0.06),
		text(fonts.Regular, 4.4, c.Author, 0.07).SpaceBefore(1.2*unit))
	head.Draw(&c.Page, safe.X, safe.Y)
	foot.Draw(&c.Page, safe.X, safe.Bottom()-foot.H)
	room := page.Box{X: safe.X, Y: safe.Y + head.H + 6*unit, W: safe.W, H: safe.H - head.H - foot.H - 12*unit}
	if room.H < 20*unit {
		c.failFront()
		return
	}
	if c.Picture != nil {
		c.hero(min(room.W, room.H)).DrawInMiddle(&c.Page, room)
		return
	}
	sample, solvedSoFar := c.art.Puzzle("cover", 8, false)
	cell := room.W / float64(sample.Givens.Width())
	rows := min(sample.Givens.Height(), int(room.H/cell))
	top := room.Y + (room.H-float64(rows)*cell)/2
	for row := range rows {
		for col := range sample.Givens.Width() {
			at := engine.Cell{Row: row, Col: col}
			box := page.Box{X: room.X + float64(col)*cell, Y: top + float64(row)*cell, W: cell, H: cell}
			c.drawTile(box, sample.Solution.At(at), solvedSoFar.At(at) != engine.Empty)
		}
	}
}

// drawTile draws one cell of the artwork: its piece in full if it is known, and else faintly.
func (c *canvas) drawTile(box page.Box, symbol engine.Symbol, known bool) {
	const seam, pieceSize, letterSize = 0.03, 0.62, 0.7 // of the cell
	c.fill(box.Inset(box.W*seam), c.inks.deep)
	ink := c.inks.faint
	if known {
		ink = c.inks.text
	}
	piece := c.theme.Pieces.SymbolIn(symbol, ink, box.W*pieceSize)
	if letter := c.theme.Pieces.Letters[symbol&1]; letter != "" {
		piece = c.pen(fonts.Bold, box.W*letterSize/c.unit, ink).Label(letter)
	}
	piece.DrawInMiddle(&c.Page, box)
}

func (c *canvas) plainBack() {
	c.fill(c.bleed, c.inks.ground)
	c.drawBarcode()
	c.drawImprint(c.logo(c.inks.ground), flow.Space(0, 0))
	safe := c.backRoom()
	headline, blurb := c.theme.Headline(c.Blurb)
	blurb = cmp.Or(blurb, c.theme.Words.BriefRules(c.Syllabus))
	const measure, above = 27, 0.25 // ems to a line, and the share of spare height above the text
	// The list of sections gives way before the blurb gets small.
	c.drawLargest(safe.W/measure, []float64{10, leastType}, above, func(givenWay int, size float64) flow.Block {
		pen := c.pen(fonts.Regular, size/c.unit, c.inks.text)
		heading := pen.Heading().At(size * 1.8)
		pen.Leading = 1.4
		text := flow.Packed(flow.Start, inLines(heading, cmp.Or(headline, c.Title), safe.W, 2),
			c.blurb(pen, blurb, safe.W).SpaceBefore(0.7*size))
		if givenWay > 0 {
			return text
		}
		return flow.Packed(flow.Start, text, c.sectionList(pen, safe.W).SpaceBefore(1.8*size))
	})
}
