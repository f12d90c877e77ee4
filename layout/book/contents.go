package book

import (
	"slices"
	"strconv"

	"binarybook/fonts"
	"binarybook/layout/flow"
	"binarybook/layout/model"
	"binarybook/layout/page"
	"binarybook/layout/theme"
	"binarybook/layout/words"
)

// puzzlesBefore counts the puzzles of the sections before one.
func (p *Plan) puzzlesBefore(section int) (count int) {
	for _, s := range p.book.Sections[:section] {
		count += s.Count
	}
	return count
}

// facts says what a section holds, as far as its title does not: "Medium · 10×10 · Puzzles 49–96".
func (p *Plan) facts(section int) string {
	t, s, first := p.theme, p.book.Sections[section], p.puzzlesBefore(section)+1
	if s.Exercise != "" {
		return t.Words.Say("exercise-count", "n", s.Exercises)
	}
	level, size := "", ""
	if !t.Captions.HideLevel && (s.Title != "" || s.Varies() || isDated(s)) {
		level = t.Words.LevelRange(model.SyllabusOf(true, s).Levels)
	}
	if (s.Title != "" || s.Parts != nil || isDated(s)) && s.Own == nil {
		var sizes []string
		for _, part := range s.Unmixed() {
			if each := words.Size(part.Width, part.Height); !slices.Contains(sizes, each) {
				sizes = append(sizes, each)
			}
		}
		size = t.Words.And(sizes...)
	}
	if s.Title != "" {
		size = t.Words.Titled(size, model.SyllabusOf(true, s))
	}
	return words.Facts(level, size, t.Words.Say("puzzle-range", "n", s.Count, "first", first, "last", first+s.Count-1))
}

// withPips sets a section's facts after its level's pips, or under them if the width is small.
func (p *Plan) withPips(pen flow.Pen, section int, width float64) flow.Block {
	t, text := p.theme, p.facts(section)
	if s := p.book.Sections[section]; t.Captions.HideLevel || t.LargePrint || t.Look.Centred || s.Varies() || s.Exercise != "" {
		return pen.Balanced(text, width)
	}
	pips := t.Captions.Pips(pen.Inked(t.Palette.Heading), p.book.Sections[section].Level)
	gap := pen.Size * 0.7
	if pips.W+gap+pen.Width(text) > width {
		return flow.Stack(pen.Align, pips, pen.Balanced(text, width))
	}
	return flow.Row(gap, flow.Start, pips, pen.Label(text)).Aligned(width, pen.Align)
}

// planContents lists the parts that have a title. It knows their titles now, and looks up their pages when drawn.
func (p *Plan) planContents() {
	const centredShare = 0.85 // of the measure, so that the eye gets from a title to its page
	t := p.theme
	c := p.open(t.Words.Say("contents"), "")
	in := p.columnsOf(c, 1, p.live.W)
	if t.Look.Centred {
		in.W = min(in.W, centredShare*t.Measure())
	}
	in.spread = true
	var lines []func(pagesKnown bool) flow.Block
	for i, entry := range p.outline {
		if p.listing(i) != "" {
			lines = append(lines, func(known bool) flow.Block {
				if known {
					return p.contentsLine(i, p.outline[i].first, in.W)
				}
				return p.contentsLine(i, p.widestFolio, in.W)
			})
		}
		if entry.name == "" {
			lines = append(lines, p.monthLines(entry.section, in.W)...)
		}
	}
	blocks := make([]flow.Block, len(lines))
	for i, line := range lines {
		blocks[i] = line(false)
	}
	p.pourLate(c, in, blocks, func(i int, _ filling) flow.Block {
		return lines[i](true).Tagged(page.Tag{Role: page.Contents, Continues: i > 0})
	})
	p.adornFoot(c)
}

// contentsPen is for a section's title.
func (p *Plan) contentsPen() flow.Pen {
	if p.theme.LargePrint {
		return p.theme.Subheading().At(p.theme.Body().Size * 1.1)
	}
	return p.theme.Subheading().Scaled(1.1)
}

// contentsLine sets a part's title and its page. A section also has its number and its facts.
func (p *Plan) contentsLine(index, number int, width float64) flow.Block {
	const mostLines, mostPad = 3, 9 // a longer title is cut; and large type needs no more points of air
	t, entry, title := p.theme, p.outline[index], p.listing(index)
	pen, strong := t.Body().Scaled(1.08), p.contentsPen()
	if t.LargePrint {
		pen = t.Body()
	}
	detail, indent := flow.Space(0, 0), flow.Space(0, 0)
	if entry.name == "" {
		pen, indent = strong, p.partMark(entry.section, strong)
		small := t.Aside(t.Small())
		if !t.Look.Centred && small.Style == fonts.Italic {
			small.Style = fonts.Regular
		}
		detail = p.withPips(small, entry.section, width-indent.W)
	}
	folioW := strong.Width(strconv.Itoa(p.widestFolio)) + strong.Size
	name := pen.Text(words.OneLine(title), width-indent.W-folioW)
	if name.H > mostLines*pen.LineHeight() {
		name = pen.Clipped(title, name.W)
	}
	text := flow.Stack(flow.Start, flow.Apart(width-indent.W, flow.Start, name, pen.Label(strconv.Itoa(number))), detail)
	pad := min(pen.Size*0.62, mostPad) * (1 + 0.3*t.Roomy)
	above, below := t.Furniture.Divide(width), flow.Row(0, flow.Middle, indent, text)
	if t.Look.Art == theme.NoArt { // its heading has a rule already
		above, below = below, above
	}
	return flow.Stack(flow.Start, above, below.SpaceBefore(pad)).LinkedTo(number).As(page.ContentsItem).SpaceBefore(pad)
}

// partMark is a section's number, to stand before its title.
func (p *Plan) partMark(section int, pen flow.Pen) flow.Block {
	t, number := p.theme, strconv.Itoa(section+1)
	widest := strconv.Itoa(t.Widest(len(p.book.Sections)))
	switch t.Look.Caption {
	case theme.Badge:
		return t.Furniture.Badge(number, 2*pen.Size).Padded(t.Furniture.Badge(widest, 2*pen.Size).W+pen.Size*0.8, 0)
	case theme.Numeral:
		pen = pen.Scaled(1.9).Inked(t.Palette.Strong)
		return pen.Label(number).Padded(pen.Width(widest)+pen.Size*0.55, 0)
	}
	return flow.Space(0, 0)
}

// adornFoot puts the theme's art in the room that a chapter leaves on its last page, if that is much.
func (p *Plan) adornFoot(c *chapter) {
	const clear = 12 * mm                 // between the text and the art
	const leastSpare, tallest = 0.25, 0.3 // of the page's height
	body, room := c.body, c.spare-clear
	if c.spare < p.live.H*leastSpare {
		return
	}
	c.body = func(index int, f filling) flow.Block {
		block := body(index, f)
		if index < c.pages-1 {
			return block
		}
		art, down := p.theme.Furniture.Art(f.art.Answer(c.title, artSide), p.live.W, min(room, p.live.H*tallest)), flow.Middle
		if p.theme.Look.Art == theme.Field {
			down = flow.End
		}
		return block.Under(art.In(0, room, flow.Start, down).Moved(0, block.H-room))
	}
}
