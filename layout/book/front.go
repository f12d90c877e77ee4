package book

import (
	"binarybook/layout/flow"
)

func (p *Plan) planIntroduction() {
	t := p.theme
	c := p.open(t.Words.Say("introduction"), "")
	count := max(1, int(p.live.W/(27*t.Body().Size)))
	in := p.columnsOf(c, count, t.Measure())
	p.pour(c, in, t.Body().Prose(p.book.Introduction, in.W, t.Italic()))
	if count == 1 {
		p.adornFoot(c)
	}
}

// summary says what the book holds: "72 puzzles · Easy to Hard".
func (p *Plan) summary() (count, levels string) {
	total := 0
	for _, s := range p.book.Sections {
		total += s.Count
	}
	if !p.theme.Captions.HideLevel {
		levels = p.theme.Words.LevelRange(p.syllabus.Levels)
	}
	return p.theme.Words.Say("puzzle-count", "n", total), levels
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
