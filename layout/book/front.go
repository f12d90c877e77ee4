package book

import (
	"strconv"
	"strings"

	"binarybook/engine"
	"binarybook/layout/flow"
	"binarybook/layout/model"
	"binarybook/layout/parts"
	"binarybook/layout/teach"
	"binarybook/layout/words"
)

func (p *Plan) planIntroduction() {
	t := p.theme
	c := p.open(t.Words.Say("introduction"), "")
	count := max(1, int(p.live.W/(23*t.Body().Size)))
	if !t.Look.Plain {
		count = max(1, int(p.live.W/(27*t.Body().Size)))
	}
	in := p.columnsOf(c, count, t.Measure())
	if p.pour(c, in, t.Body().Prose(p.book.Introduction, in.W, t.Italic())); !t.Look.Plain && count == 1 {
		p.adornFoot(c)
	}
}

func (p *Plan) planRules() {
	c, in := p.lesson("rules")
	p.pour(c, in, p.theme.Rules(in.Column, p.syllabus))
}

func (p *Plan) planTips() {
	c, in := p.lesson("tips")
	blocks, starts := p.theme.Tips(in.Column, p.syllabus)
	p.noteTips(starts, p.pour(c, in, blocks))
}

func (p *Plan) planExample() {
	c, in := p.lesson("example")
	p.pour(c, in, p.theme.Example(in.Column, p.syllabus))
}

// lesson opens a chapter of text and pictures: in columns on very wide paper, and else in one.
func (p *Plan) lesson(key string) (*chapter, columns) {
	t := p.theme
	c := p.open(t.Words.Say(key), "")
	count := max(1, int(p.live.W/(29*t.Body().Size)))
	in := p.columnsOf(c, count, 1.08*t.Measure())
	if count == 1 && t.Wide(p.live.W) {
		in.W = p.live.W
	}
	in.thin = 0.25
	return c, in
}

// summary says what the book holds: "72 puzzles · Easy to Hard".
func (p *Plan) summary() (count, levels string) {
	total := 0
	for _, s := range p.book.Sections {
		total += s.Count
	}
	if !p.theme.HideLevel {
		levels = p.theme.Words.LevelRange(p.syllabus.Levels)
	}
	return p.theme.Words.Say("puzzle-count", "n", total), levels
}

func (p *Plan) planTitle() {
	t, w, h := p.theme, p.live.W, p.live.H
	scale := min(w/11, h/11)
	fitted := func(pen flow.Pen, size float64, text string, share float64) flow.Block {
		least := max(7, t.LeastType)
		return pen.Centered().At(max(size, least)).Shrunk(text, w, h*share, least).Balanced(text, w)
	}
	count, levels := p.summary()
	head := flow.Stack(flow.Middle, fitted(t.Heading(), scale*1.12, p.book.Title, 0.3),
		fitted(t.Quiet(t.Body()), max(scale*0.45, 12), words.Facts(p.book.Subtitle, p.volumeLabel()), 0.14).SpaceBefore(scale*0.3))
	foot := fitted(t.Body().Bold(), max(scale*0.36, 11), p.book.Author, 0.1)
	if logo := p.logo(); logo.H > 0 {
		foot = flow.Stack(flow.Middle, foot, logo.SpaceBefore(scale*0.4))
	}
	holds := t.Body().Centered().Balanced(words.Facts(count, levels), w)
	free := h - head.H - foot.H - holds.H
	if free < 0 {
		p.faults.Fail("title", "the title page cannot hold so much text").
			Fix("shorten the title or subtitle, or use larger paper")
	}
	cell := min(w*0.42, free*0.5) / sampleSide
	p.add(&chapter{pages: 1, body: func(_ int, f filling) flow.Block {
		middle := holds
		if cell >= max(4*mm, t.LeastCell(parts.Frame{})) {
			middle = flow.Stack(flow.Middle, p.plainSample(f.art, cell), holds.SpaceBefore(cell*0.6))
		}
		free := max(0, h-head.H-foot.H-middle.H)
		return flow.Stack(flow.Middle, flow.Space(w, free*0.3), head, middle.SpaceBefore(free*0.22), foot.SpaceBefore(free*0.38), flow.Space(w, free*0.1))
	}})
}

// plainSample draws a sample half solved, which says "puzzle" better than a bare or a full grid.
func (p *Plan) plainSample(art teach.Gallery, cell float64) flow.Block {
	signs := p.syllabus.AllSigns()
	sample, half := teach.Sample(engine.Beginner, signs), teach.Example(engine.Beginner, signs)[1].After()
	if art.Spoils(sample.Solution) {
		sample, half = art.Puzzle("title", sampleSide, signs)
	}
	return p.theme.Grid(parts.Frame{}, half, sample.Givens, cell*sampleSide/float64(half.Width()))
}

func (p *Plan) planCopyright() {
	t, text := p.theme, p.book.Copyright
	if text == "" {
		holder := p.book.Author
		if holder == "" {
			holder = p.book.Title
		}
		text = t.Words.Say("copyright-default", "author", holder)
	}
	if p.book.ISBN != "" {
		text += "\n\n" + t.Words.Say("isbn", "isbn", p.book.ISBN)
	}
	blocks := t.Small().Notice(text, min(p.live.W, 36*t.Small().Size), t.Italic())
	pages := flow.Pour(blocks, func(int) float64 { return p.live.H })
	for _, lines := range pages {
		body := flow.Stack(flow.Start, lines...)
		if len(pages) > 1 { // a short notice sits at the foot of its page
			body = body.In(0, p.live.H, flow.Start, flow.Start)
		}
		p.addBare(body)
	}
}

func (p *Plan) planContents() {
	t := p.theme
	c := p.open(t.Words.Say("contents"), "")
	in := p.columnsOf(c, 1, 1.55*t.Measure())
	p.pourContents(c, in, func(entry part, name string, number int) flow.Block {
		pen, detail := t.Body(), flow.Space(0, 0)
		if entry.name == "" {
			pen, detail = pen.Bold(), p.sectionDetail(p.book.Sections[entry.section], p.firstNumber(entry.section), in.W)
		}
		title := pen.Text(words.OneLine(name), in.W-pen.Width(strconv.Itoa(p.widestFolio))-pen.Size)
		if title.H > 3*pen.LineHeight() {
			title = pen.Clipped(name, title.W)
		}
		text := flow.Stack(flow.Start, flow.Apart(in.W, flow.Start, title, pen.Label(strconv.Itoa(number))), detail).LinkedTo(number)
		return flow.Stack(flow.Start, flow.Space(0, 0), text.SpaceBefore(pen.Size*0.6), t.Hairline(in.W).SpaceBefore(pen.Size*0.6))
	})
}

func (p *Plan) sectionDetail(s model.Section, first int, width float64) flow.Block {
	t := p.theme
	pen := t.Quiet(t.Small())
	facts := []string{t.Words.Say("puzzle-range", "n", s.Count, "first", first, "last", first+s.Count-1)}
	if s.Title != "" && (t.HideLevel || s.Own != nil) {
		facts[0] = words.Facts(facts[0], t.Words.Titled("", model.SyllabusOf(true, s)))
	}
	if t.HideLevel {
		return pen.Text(facts[0], width)
	} else if s.Own != nil {
		return pen.Text(facts[0]+" · "+t.Words.LevelRange(model.SyllabusOf(true, s).Levels), width)
	}
	if s.Title != "" {
		s.Title = ""
		facts = append(facts, model.SectionTitle(t, s))
	}
	text, pips := strings.Join(facts, " · "), t.Pips(pen, s.Level)
	if pen.Width(text)+pen.Size+pips.W > width {
		return pen.Text(text, width)
	}
	return flow.Row(pen.Size*0.7, flow.Start, pen.Label(text), pips)
}
