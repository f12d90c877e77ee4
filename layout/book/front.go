package book

import (
	"cmp"

	"binarybook/layout/flow"
)

func (p *Plan) planIntroduction() {
	const narrowest = 27 // ems; prose in shorter lines is too ragged
	t := p.theme
	c := p.open(t.Words.Say("introduction"), "")
	count := p.columnsFitting(narrowest)
	in := p.columnsOf(c, count, t.Measure())
	p.pour(c, in, t.Body().Prose(p.book.Introduction, in.W, t.Italic()))
	if count == 1 {
		p.adornFoot(c)
	}
}

// summary says what the book holds: "72 puzzles · Easy to Hard".
func (p *Plan) summary() (count, levels string) {
	if !p.theme.Captions.HideLevel {
		levels = p.theme.Words.LevelRange(p.syllabus.Levels)
	}
	return p.theme.Words.Say("puzzle-count", "n", p.puzzlesBefore(len(p.book.Sections))), levels
}

func (p *Plan) planCopyright() {
	const measure = 36 // ems
	t, holder := p.theme, cmp.Or(p.book.Author, p.book.Title)
	text := cmp.Or(p.book.Copyright, t.Words.Say("copyright-default", "author", holder))
	if p.book.ISBN != "" {
		text += "\n\n" + t.Words.Say("isbn", "isbn", p.book.ISBN)
	}
	blocks := t.Small().Notice(text, min(p.live.W, measure*t.Small().Size), t.Italic())
	pages := flow.Pour(blocks, func(int) float64 { return p.live.H })
	for _, lines := range pages {
		body := flow.Stack(flow.Start, lines...)
		if len(pages) > 1 { // a short notice sits at the foot of its page
			body = body.Padded(0, p.live.H)
		}
		p.addBare(body)
	}
}
