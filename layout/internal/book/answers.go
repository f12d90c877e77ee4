package book

import (
	"fmt"
	"slices"

	"binarybook/engine"
	"binarybook/layout/internal/flow"
	"binarybook/layout/internal/model"
	"binarybook/layout/internal/parts"
	"binarybook/layout/internal/words"
)

func answerRoom(t *parts.Theme, w, h float64) parts.Room {
	return parts.Room{W: w, H: h, GapX: 1.33 * t.Small().Size, GapY: 3 * mm}
}

// answerRow fits as many answers across a room as stay legible. Its Cell is 0 if not even one does.
func answerRow(sizer *parts.Sizer, room parts.Room, limits parts.CellLimits) parts.Slots {
	across := 1
	for sizer.Slots(room, across+1, 1, parts.Unlimited).Cell >= limits.Comfortable {
		across++
	}
	room.H = sizer.Slots(room, across, 1, limits.Largest).H + 1e-6
	slots := sizer.Slots(room, across, 1, limits.Largest)
	if slots.Cell < limits.Least {
		return parts.Slots{}
	}
	return slots
}

func (p *Plan) answerPageToPlanFor() int {
	if slices.Contains(p.book.Back, "answers") {
		return p.widestFolio
	}
	return 0
}

func (p *Plan) answerSizer(width, height int) *parts.Sizer {
	return p.theme.Sizer(parts.Frame{Cols: width, Rows: height},
		parts.Caption{Number: p.theme.Widest(len(p.Places)), Refers: "puzzle-page", Page: p.widestFolio})
}

// answersFrom fills slots with n answers, from the puzzle with index first.
func (p *Plan) answersFrom(slots parts.Slots, first, n int, puzzles []engine.Puzzle) flow.Block {
	return slots.Fill(n, func(slot int) flow.Block {
		i := first + slot
		return slots.Of(parts.Caption{Number: i + 1, Refers: "puzzle-page", Page: p.Places[i].Page}, puzzles[i].Solution, puzzles[i].Givens)
	})
}

// planAnswers sets the answers in rows that run on from section to section.
func (p *Plan) planAnswers() {
	t := p.theme
	c := p.open(t.Words.Say("answers"), "")
	if p.book.AnswersPerPage > 0 {
		p.planAnswerPages(c)
		return
	}
	type row struct {
		slots    parts.Slots
		first, n int
	}
	var rows []row
	var blocks []flow.Block
	in, first := p.columnsOf(c, 1, p.live.W), 0
	for index, s := range p.book.Sections {
		head := p.subhead(index, in.W)
		room := answerRoom(t, in.W, in.H-head.H-t.Small().Size)
		slots := answerRow(p.answerSizer(s.Width, s.Height), room, t.AnswerLimits())
		if slots.Cell == 0 {
			p.faults.Fail(model.SectionKey(index, "size"), "the answer to a %s grid does not fit this page", words.Size(s.Width, s.Height)).
				Fix("use larger paper or a smaller grid")
			return
		}
		p.Sections[index].AnswerCell = slots.Cell
		gap := room.GapY
		if len(p.book.Sections) > 1 {
			rows, blocks, gap = append(rows, row{}), append(blocks, head), t.Small().Size/3
		}
		for i := 0; i < s.Count; i += slots.Cols {
			rows, blocks = append(rows, row{slots, first + i, min(slots.Cols, s.Count-i)}), append(blocks, flow.Space(in.W, slots.H).After(gap))
			gap = room.GapY
		}
		first += s.Count
	}
	pageOf := p.pourLate(c, in, blocks, func(i int, puzzles []engine.Puzzle) flow.Block {
		if rows[i].n == 0 {
			return blocks[i]
		}
		return p.answersFrom(rows[i].slots, rows[i].first, rows[i].n, puzzles)
	})
	for i, r := range rows {
		for k := range r.n {
			p.Places[r.first+k].AnswerPage = pageOf[i]
		}
	}
}

// subhead names a section among the answers or hints.
func (p *Plan) subhead(section int, width float64) flow.Block {
	pen := p.theme.Body().Bold()
	return pen.Clipped(p.Sections[section].Title, width).After(pen.Size).Kept()
}

// planAnswerPages sets the same number of answers on every page.
func (p *Plan) planAnswerPages(c *chapter) {
	width, height := 0, 0
	for _, s := range p.book.Sections {
		width, height = max(width, s.Width), max(height, s.Height)
	}
	perPage, limits := p.book.AnswersPerPage, p.theme.AnswerLimits()
	sizer, room := p.answerSizer(width, height), answerRoom(p.theme, p.live.W, p.below(c.opening))
	fix := fmt.Sprintf("%d would fit with legible cells", sizer.Most(room, limits.Comfortable))
	if most := sizer.Most(room, limits.Least); perPage > most {
		p.faults.Fail("answers.per-page", "%d answers of %s do not fit on a page", perPage, words.Size(width, height)).
			Fix("at most %d would fit; %s", most, fix)
		return
	}
	slots := sizer.Arrange(room, perPage, 2*limits.Largest)
	if slots.Cell < limits.Cramped-1e-6 {
		p.faults.Warn("answers.per-page", "the cells of the %s answers are only %.1f mm, which is hard to read",
			words.Size(width, height), slots.Cell/mm).
			Fix("%s", fix)
	}
	c.pages = flow.Needed(len(p.Places), perPage)
	c.body = func(page int, puzzles []engine.Puzzle) flow.Block {
		return p.answersFrom(slots, page*perPage, min(perPage, len(puzzles)-page*perPage), puzzles)
	}
	p.add(c)
	for i := range p.Places {
		p.Places[i].AnswerPage = c.first + i/perPage
	}
	for i, s := range p.book.Sections {
		p.Sections[i].AnswerCell = slots.CellFor(s.Width, s.Height)
	}
}
