package book

import (
	"strconv"

	"binarybook/engine"
	"binarybook/layout/flow"
	"binarybook/layout/model"
	"binarybook/layout/theme"
	"binarybook/layout/words"
)

// pourContents lists the parts that have a title. It knows their titles now, and looks up their pages when drawn.
func (p *Plan) pourContents(c *chapter, in columns, line func(entry part, title string, number int) flow.Block) {
	var listed []int
	var blocks []flow.Block
	for i, entry := range p.outline {
		if title := p.listing(i); title != "" {
			listed, blocks = append(listed, i), append(blocks, line(entry, title, p.widestFolio))
		}
	}
	p.pourLate(c, in, blocks, func(i int, _ []engine.Puzzle) flow.Block {
		entry := p.outline[listed[i]]
		return line(entry, p.listing(listed[i]), entry.first)
	})
}

// firstNumber returns the number of a section's first puzzle.
func (p *Plan) firstNumber(section int) int {
	first := 1
	for _, s := range p.book.Sections[:section] {
		first += s.Count
	}
	return first
}

// facts says what a section holds, as far as its title does not: "Medium · 10×10 · Puzzles 49–96".
func (p *Plan) facts(section int) string {
	t, s, first := p.theme, p.book.Sections[section], p.firstNumber(section)
	level, size := "", ""
	if !t.Captions.HideLevel && (s.Title != "" || s.Own != nil) {
		level = t.Words.LevelRange(model.SyllabusOf(true, s).Levels)
	}
	if s.Title != "" && s.Own == nil {
		size = words.Size(s.Width, s.Height)
	}
	if s.Title != "" {
		size = t.Words.Titled(size, model.SyllabusOf(true, s))
	}
	return words.Facts(level, size, t.Words.Say("puzzle-range", "n", s.Count, "first", first, "last", first+s.Count-1))
}

// withPips sets a section's facts after its level's pips, or under them if the width is small.
func (p *Plan) withPips(pen flow.Pen, section int, width float64) flow.Block {
	t, text := p.theme, p.facts(section)
	if t.Captions.HideLevel || t.LargePrint || t.Look.Centred || p.book.Sections[section].Own != nil {
		return pen.Balanced(text, width)
	}
	marks := pen
	marks.Ink = t.Palette.Heading
	pips := t.Captions.Pips(marks, p.book.Sections[section].Level)
	if pips.W+pen.Size*0.7+pen.Width(text) > width {
		return flow.Stack(pen.Align, pips, pen.Balanced(text, width))
	}
	return flow.Row(pen.Size*0.7, flow.Start, pips, pen.Label(text)).In(width, 0, pen.Align, flow.Start)
}

func (p *Plan) planContents() {
	t := p.theme
	c := p.open(t.Words.Say("contents"), "")
	in := p.columnsOf(c, 1, p.live.W)
	if t.Look.Centred {
		in.W = min(in.W, 0.85*t.Measure())
	}
	in.spread = true
	body, strong := t.Body().At(t.Body().Size*1.08), t.Subheading().At(t.Subheading().Size*1.1)
	if t.LargePrint {
		body, strong = t.Body(), t.Subheading().At(t.Body().Size*1.1)
	}
	folioW := strong.Width(strconv.Itoa(p.widestFolio)) + strong.Size
	p.pourContents(c, in, func(entry part, title string, number int) flow.Block {
		pen, detail, indent := body, flow.Space(0, 0), flow.Space(0, 0)
		if entry.name == "" {
			pen, indent = strong, p.partMark(entry.section, strong)
			detail = p.withPips(t.Aside(t.Small()).Upright(!t.Look.Centred), entry.section, in.W-indent.W)
		}
		name := pen.Text(words.OneLine(title), in.W-indent.W-folioW)
		if name.H > 3*pen.LineHeight() {
			name = pen.Clipped(title, name.W)
		}
		text := flow.Stack(flow.Start, flow.Apart(in.W-indent.W, flow.Start, name, pen.Label(strconv.Itoa(number))), detail)
		pad := min(pen.Size*0.62, 9) * (1 + 0.3*t.Roomy)
		line := []flow.Block{t.Furniture.Divide(in.W), flow.Row(0, flow.Middle, indent, text).SpaceBefore(pad)}
		if t.Look.Art == theme.NoArt { // its heading has a rule already
			line = []flow.Block{line[1], line[0].SpaceBefore(pad)}
		}
		return flow.Stack(flow.Start, line...).LinkedTo(number).SpaceBefore(pad)
	})
	p.adornFoot(c)
}

// partMark is a section's number, to stand before its title.
func (p *Plan) partMark(section int, pen flow.Pen) flow.Block {
	t, number := p.theme, strconv.Itoa(section+1)
	widest := strconv.Itoa(t.Widest(len(p.book.Sections)))
	switch t.Look.Caption {
	case theme.Badge:
		return t.Furniture.Badge(number, 2*pen.Size).In(t.Furniture.Badge(widest, 2*pen.Size).W+pen.Size*0.8, 0, flow.Start, flow.Start)
	case theme.Numeral:
		pen.Size, pen.Ink = pen.Size*1.9, t.Palette.Strong
		return pen.Label(number).In(pen.Width(widest)+pen.Size*0.55, 0, flow.Start, flow.Start)
	}
	return flow.Space(0, 0)
}

// adornFoot puts the theme's art in the room that a chapter leaves on its last page, if that is much.
func (p *Plan) adornFoot(c *chapter) {
	body, room := c.body, c.spare-12*mm
	if c.spare < p.live.H/4 {
		return
	}
	c.body = func(index int, f filling) flow.Block {
		block := body(index, f)
		if index < c.pages-1 {
			return block
		}
		art, down := p.theme.Furniture.Art(f.art.Answer(c.title, artSide), p.live.W, min(room, p.live.H*0.3)), flow.Middle
		if p.theme.Look.Art == theme.Field {
			down = flow.End
		}
		return block.Under(art.In(0, room, flow.Start, down).Moved(0, block.H-room))
	}
}
