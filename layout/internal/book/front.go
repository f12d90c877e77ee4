package book

import (
	"slices"
	"strconv"
	"strings"

	"binarybook/engine"
	"binarybook/layout/internal/flow"
	"binarybook/layout/internal/model"
	"binarybook/layout/internal/parts"
	"binarybook/layout/internal/teach"
)

func (p *Plan) planFront(name string) {
	t := p.theme
	switch name {
	case "title":
		p.planTitle()
	case "copyright":
		p.planCopyright()
	case "contents":
		p.planContents()
	case "introduction":
		c := p.open(t.Words.Say(name), "")
		in := p.columnsOf(c, max(1, int(p.live.W/(23*t.Body().Size))), t.Measure())
		p.pour(c, in, t.Body().Prose(p.book.Introduction, in.W, t.Italic()))
	case "rules":
		c, in := p.lesson(name)
		p.pour(c, in, t.Rules(in.Column, p.syllabus))
	case "tips":
		c, in := p.lesson(name)
		blocks, starts := t.Tips(in.Column, p.syllabus)
		pageOf := p.pour(c, in, blocks)
		for level, block := range starts {
			p.tipPages[level] = pageOf[block]
		}
	case "example":
		c, in := p.lesson(name)
		p.pour(c, in, t.Example(in.Column, p.syllabus))
	}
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
	in.even = true
	return c, in
}

// summary says what the book holds: "72 puzzles · Easy to Hard".
func (p *Plan) summary() (count, levels string) {
	total := 0
	for _, s := range p.book.Sections {
		total += s.Count
	}
	return p.theme.Words.Say("puzzle-count", "n", total), p.theme.LevelRange(p.syllabus.Levels)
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
		fitted(t.Quiet(t.Body()), max(scale*0.45, 12), p.book.Subtitle, 0.14).After(scale*0.3))
	foot := fitted(t.Body().Bold(), max(scale*0.36, 11), p.book.Author, 0.1)
	holds := t.Body().Centered().Balanced(count+" · "+levels, w)
	free := h - head.H - foot.H - holds.H
	if free < 0 {
		p.faults.Fail("title", "the title page cannot hold so much text").
			Fix("shorten the title or subtitle, or use larger paper")
	}
	middle := holds
	sample := teach.Sample(engine.Beginner)
	if cell := min(w*0.42, free*0.5) / 6; cell >= max(4*mm, t.LeastCell(parts.Frame{})) {
		// The sample half solved says "puzzle" better than a bare or a full grid.
		half := teach.Example(engine.Beginner)[1].After()
		middle = flow.Stack(flow.Middle, t.Grid(parts.Frame{}, half, sample.Givens, cell), holds.After(cell*0.6))
	}
	free = max(0, h-head.H-foot.H-middle.H)
	p.addBare(flow.Stack(flow.Middle, flow.Space(w, free*0.3), head, middle.After(free*0.22), foot.After(free*0.38), flow.Space(w, free*0.1)))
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
	blocks := t.Small().Prose(text, min(p.live.W, 36*t.Small().Size), t.Italic())
	pages := flow.Pour(blocks, func(int) float64 { return p.live.H })
	for _, lines := range pages {
		body := flow.Stack(flow.Start, lines...)
		if len(pages) > 1 { // a short notice sits at the foot of its page
			body = body.In(0, p.live.H, flow.Start, flow.Start)
		}
		p.addBare(body)
	}
}

// planContents lists the chapters that have a heading. It knows their titles now, and looks up their pages when drawn.
func (p *Plan) planContents() {
	t := p.theme
	c := p.open(t.Words.Say("contents"), "")
	in := p.columnsOf(c, 1, 1.55*t.Measure())
	type entry struct {
		title  string
		detail flow.Block
	}
	var entries []entry
	named := func(keys []string) {
		for _, key := range keys {
			if !slices.Contains([]string{"title", "copyright", "contents"}, key) {
				entries = append(entries, entry{t.Words.Say(key), flow.Space(0, 0)})
			}
		}
	}
	named(p.book.Front)
	first := 1
	for _, s := range p.book.Sections {
		entries, first = append(entries, entry{model.SectionTitle(t, s), p.sectionDetail(s, first, in.W)}), first+s.Count
	}
	named(p.book.Back)
	line := func(e entry, number int) flow.Block {
		pen := t.Body()
		if e.detail.H > 0 {
			pen = pen.Bold()
		}
		title := pen.Text(strings.ReplaceAll(e.title, "\n", " "), in.W-pen.Width(strconv.Itoa(p.widestFolio))-pen.Size)
		if title.H > 3*pen.LineHeight() {
			title = pen.Clipped(e.title, title.W)
		}
		text := flow.Stack(flow.Start, flow.Apart(in.W, flow.Start, title, pen.Label(strconv.Itoa(number))), e.detail).LinkedTo(number)
		return flow.Stack(flow.Start, flow.Space(0, 0), text.After(pen.Size*0.6), t.Hairline(in.W).After(pen.Size*0.6))
	}
	blocks := make([]flow.Block, len(entries))
	for i, e := range entries {
		blocks[i] = line(e, p.widestFolio)
	}
	p.pourLate(c, in, blocks, func(i int, _ []engine.Puzzle) flow.Block {
		listed := slices.DeleteFunc(slices.Clone(p.chapters), func(other *chapter) bool { return other == c || other.title == "" })
		return line(entries[i], listed[i].first)
	})
}

func (p *Plan) sectionDetail(s model.Section, first int, width float64) flow.Block {
	t := p.theme
	pen := t.Quiet(t.Small())
	facts := []string{t.Words.Say("puzzle-range", "n", s.Count, "first", first, "last", first+s.Count-1)}
	if s.Own != nil {
		return pen.Text(facts[0]+" · "+t.LevelRange(model.SyllabusOf(true, s).Levels), width)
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
