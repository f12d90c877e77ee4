package book

import (
	"fmt"
	"slices"
	"sort"

	"binarybook/engine"
	"binarybook/internal/problem"
	"binarybook/layout/flow"
	"binarybook/layout/model"
	"binarybook/layout/parts"
)

func answerRoom(t *parts.Theme, w, h float64) parts.Room {
	if t.Look.Compact {
		return parts.Room{W: w, H: h, GapX: 1.33 * t.Small().Size, GapY: 3 * mm}
	}
	return parts.Room{W: w, H: h, GapX: max((5+t.Roomy)*mm, 1.4*t.Small().Size), GapY: 3.5 * mm}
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

// filledAnswerRow is answerRow for rows that fill the page: it takes the number of rows and columns
// that puts the most answers on a page with comfortable cells, and then the largest cell that they allow.
func filledAnswerRow(sizer *parts.Sizer, room parts.Room, limits parts.CellLimits) parts.Slots {
	across := answerRow(sizer, room, limits).Cols
	if across == 0 {
		return parts.Slots{}
	}
	least := min(limits.Comfortable, sizer.Slots(room, across, 1, limits.Largest).Cell)
	down := 1
	for sizer.Slots(room, across, down+1, limits.Largest).Cell >= least {
		down++
	}
	cell := sizer.Slots(room, across, down, limits.Largest).Cell
	room.H = sizer.Slots(room, across, 1, cell).H + 1e-6
	return sizer.Slots(room, across, 1, cell)
}

// pageToPlanFor returns a number as wide as any page of a part of the back, or 0 if the book does not have that part.
func (p *Plan) pageToPlanFor(name string) int {
	if slices.Contains(p.book.Back, name) {
		return p.widestFolio
	}
	return 0
}

func (p *Plan) answerSizer(width, height int) *parts.Sizer {
	return p.theme.Sizer(parts.Frame{Cols: width, Rows: height},
		parts.Caption{Number: p.theme.Widest(len(p.Places)), Refers: "puzzle-page", Page: p.widestFolio})
}

// answersFrom fills slots with n answers, from the puzzle with index first. They are too small for signs.
func (p *Plan) answersFrom(slots parts.Slots, first, n int, puzzles []engine.Puzzle) flow.Block {
	return slots.Fill(n, func(slot int) flow.Block {
		i := first + slot
		caption := parts.Caption{Number: i + 1, Refers: "puzzle-page", Page: p.Places[i].Page}
		return slots.Of(caption, puzzles[i].Solution, puzzles[i].Givens.WithSigns())
	})
}

// planAnswers sets the answers in rows that run on from section to section.
func (p *Plan) planAnswers() {
	t := p.theme
	c := p.open(t.Words.Say("answers"), "")
	c.running = p.answersOn
	if p.book.AnswersPerPage > 0 {
		p.planAnswerPages(c)
		return
	}
	in := p.columnsOf(c, 1, p.live.W)
	rows, blocks, misfit := p.answerRows(in, t.Grids.AnswerLimits())
	if misfit >= 0 {
		s := p.book.Sections[misfit]
		p.faults.Add(problem.Fault("answer-too-large", "width", s.Width, "height", s.Height).For(model.SectionKey(misfit, "size")))
		return
	}
	// The cells grow for as long as that takes no more pages
	fewest, limits := len(flow.Pour(blocks, p.heights(in))), t.Grids.AnswerLimits()
	for in.thin = 0.4; limits.Comfortable < 9*mm; {
		limits.Comfortable, limits.Largest = limits.Comfortable+mm/2, max(limits.Largest, limits.Comfortable+2*mm)
		larger, taller, misfit := p.answerRows(in, limits)
		if misfit >= 0 || len(flow.Pour(taller, p.heights(in))) > fewest {
			break
		}
		rows, blocks = larger, taller
	}
	pageOf := p.pourLate(c, in, blocks, func(i int, puzzles []engine.Puzzle) flow.Block {
		if rows[i].n == 0 {
			return blocks[i]
		}
		return p.answersFrom(rows[i].slots, rows[i].first, rows[i].n, puzzles)
	})
	for i, r := range rows {
		for k := range r.n {
			p.Places[r.first+k].AnswerPage, p.Sections[r.section].AnswerCell = pageOf[i], r.slots.Cell
		}
	}
}

// rowOfAnswers is n answers side by side. With none, it stands for a section's heading.
type rowOfAnswers struct {
	slots             parts.Slots
	section, first, n int
}

// answerRows returns the rows and the room that each takes. Misfit is a section whose answers do not fit, or -1.
func (p *Plan) answerRows(in columns, limits parts.CellLimits) (rows []rowOfAnswers, blocks []flow.Block, misfit int) {
	t, first := p.theme, 0
	for index, s := range p.book.Sections {
		head, sizer := p.subhead(index, in.W), p.answerSizer(s.Width, s.Height)
		room := answerRoom(t, in.W, in.H-head.H-t.Small().Size)
		slots := answerRow(sizer, room, limits)
		if slots.Cell == 0 {
			return nil, nil, index
		}
		// Rows that fill a whole page, if one of them also fits under the heading
		if filled := filledAnswerRow(sizer, answerRoom(t, in.W, p.live.H-head.H-t.Small().Size), limits); filled.H <= room.H {
			slots = filled
		}
		gap := room.GapY
		if len(p.book.Sections) > 1 {
			rows, blocks, gap = append(rows, rowOfAnswers{}), append(blocks, head), t.Small().Size/3
		}
		for i := 0; i < s.Count; i += slots.Cols {
			rows = append(rows, rowOfAnswers{slots, index, first + i, min(slots.Cols, s.Count-i)})
			blocks = append(blocks, flow.Space(in.W, slots.H).SpaceBefore(gap))
			if gap == room.GapY {
				blocks[len(blocks)-1].Give = 6 * mm
			}
			gap = room.GapY
		}
		first += s.Count
	}
	return rows, blocks, -1
}

// answersOn is the running title of a page of answers: "Answers 13–24".
func (p *Plan) answersOn(number int) string {
	first := sort.Search(len(p.Places), func(i int) bool { return p.Places[i].AnswerPage >= number })
	end := sort.Search(len(p.Places), func(i int) bool { return p.Places[i].AnswerPage > number })
	if end-first < 2 {
		return p.theme.Words.Say("answers")
	}
	return fmt.Sprintf("%s %d–%d", p.theme.Words.Say("answers"), first+1, end)
}

// subhead names a section among the answers or hints.
func (p *Plan) subhead(section int, width float64) flow.Block {
	pen := p.theme.Subheading()
	head := p.theme.Fitted(p.theme.Aligned(pen), p.Sections[section].Title, width, 2*pen.LineHeight()).SpaceBefore(pen.Size).Kept()
	head.Give = 6 * mm
	return head
}

// planAnswerPages sets the same number of answers on every page.
func (p *Plan) planAnswerPages(c *chapter) {
	width, height := 0, 0
	for _, s := range p.book.Sections {
		width, height = max(width, s.Width), max(height, s.Height)
	}
	perPage, limits := p.book.AnswersPerPage, p.theme.Grids.AnswerLimits()
	sizer, room := p.answerSizer(width, height), answerRoom(p.theme, p.live.W, p.live.H-c.opening.H)
	legible := sizer.Most(room, limits.Comfortable)
	if most := sizer.Most(room, limits.Least); perPage > most {
		advice := problem.Phrase("most-answers", "most", most, "legible", legible)
		if legible == most || legible == 0 {
			advice = problem.Phrase("most-answers-no-choice", "most", most, "legible", legible)
		}
		p.faults.Add(problem.Fault("too-many-answers", "count", perPage, "width", width, "height", height).
			For("answers.per-page").Advising(advice))
		return
	}
	slots := sizer.Arrange(room, perPage, 2*limits.Largest)
	if slots.Cell < limits.Cramped-1e-6 {
		p.faults.Add(problem.Warning("answers-cramped", "width", width, "height", height, "cell", slots.Cell/mm, "legible", legible).
			For("answers.per-page"))
	}
	c.pages = flow.Needed(len(p.Places), perPage)
	c.body = func(page int, f filling) flow.Block {
		answers := p.answersFrom(slots, page*perPage, min(perPage, len(f.puzzles)-page*perPage), f.puzzles)
		if page > 0 {
			return answers.In(0, p.live.H, flow.Start, flow.Middle)
		}
		return answers
	}
	p.add(c)
	for i := range p.Places {
		p.Places[i].AnswerPage = c.first + i/perPage
	}
	for i, s := range p.book.Sections {
		p.Sections[i].AnswerCell = slots.CellFor(s.Width, s.Height)
	}
}
