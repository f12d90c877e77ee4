package book

import (
	"fmt"
	"slices"
	"sort"

	"binarybook/engine"
	"binarybook/internal/problem"
	"binarybook/layout/flow"
	"binarybook/layout/model"
	"binarybook/layout/pack"
	"binarybook/layout/parts"
)

// answerGive is how far the space above a row of answers may grow, to fill a page.
const answerGive = 6 * mm

// answerRoom returns a room as wide as the page.
func (p *Plan) answerRoom(height float64) parts.Room {
	t := p.theme
	gap := pack.Size{W: max((5+t.Roomy)*mm, 1.4*t.Small().Size), H: 3.5 * mm}
	if t.Look.Compact {
		gap = pack.Size{W: 1.33 * t.Small().Size, H: 3 * mm}
	}
	return parts.Room{Size: pack.Size{W: p.live.W, H: height}, Gap: gap}
}

// answerRow returns one row of the table with the most answers that stay comfortable, with the largest cell that they allow.
// Unless it is to fill the room with rows, the table has just the one.
func answerRow(sizer *parts.Sizer, room parts.Room, limits parts.CellLimits, fill bool) parts.Table {
	cell := func(across, down int, largest float64) float64 {
		return sizer.Table(room, pack.Table(across, down), largest).Cell
	}
	across, down, largest := 1, 1, limits.Largest
	for cell(across+1, 1, parts.Unlimited) >= limits.Comfortable {
		across++
	}
	if least := min(limits.Comfortable, cell(across, 1, largest)); fill && least > 0 {
		for cell(across, down+1, largest) >= least {
			down++
		}
		largest = cell(across, down, largest)
	}
	room.H = sizer.Table(room, pack.Table(across, 1), largest).H + flow.Slack
	return sizer.Table(room, pack.Table(across, 1), largest)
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
		parts.Caption{Number: p.theme.Widest(len(p.Places)), Page: p.widestFolio})
}

// answersFrom fills a table with n answers, from the puzzle with index first. They are too small for signs.
func (p *Plan) answersFrom(table parts.Table, first, n int, puzzles []engine.Puzzle) flow.Block {
	return table.Fill(n, func(place int) flow.Block {
		i := first + place
		caption := parts.Caption{Number: i + 1, Page: p.Places[i].Page}
		return table.Of(caption, puzzles[i].Solution, puzzles[i].Givens.WithSigns())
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
	// The cells grow for as long as that takes no more pages.
	const roomiest, thinPage = 9 * mm, 0.4
	in.thin = thinPage
	fewest, limits := p.pagesFor(in, blocks), t.Grids.AnswerLimits()
	for limits.Comfortable < roomiest {
		limits.Largest = max(limits.Largest, limits.Comfortable+2*mm)
		limits.Comfortable += cellStep
		larger, taller, misfit := p.answerRows(in, limits)
		if misfit >= 0 || p.pagesFor(in, taller) > fewest {
			break
		}
		rows, blocks = larger, taller
	}
	pageOf := p.pourLate(c, in, blocks, func(i int, puzzles []engine.Puzzle) flow.Block {
		if rows[i].n == 0 {
			return blocks[i]
		}
		return p.answersFrom(rows[i].table, rows[i].first, rows[i].n, puzzles)
	})
	for i, r := range rows {
		for k := range r.n {
			p.Places[r.first+k].AnswerPage = pageOf[i]
			p.Sections[r.section].AnswerCell = r.table.Cell
		}
	}
}

// rowOfAnswers is n answers side by side. With none, it stands for a section's heading.
type rowOfAnswers struct {
	table             parts.Table
	section, first, n int
}

// answerRows returns the rows and the room that each takes. Misfit is a section whose answers do not fit, or -1.
func (p *Plan) answerRows(in columns, limits parts.CellLimits) (rows []rowOfAnswers, blocks []flow.Block, misfit int) {
	t := p.theme
	for index, s := range p.book.Sections {
		first := p.puzzlesBefore(index)
		head, sizer := p.subhead(index, in.W), p.answerSizer(s.Width, s.Height)
		room := p.answerRoom(in.H - head.H - t.Small().Size)
		table := answerRow(sizer, room, limits, false)
		if table.Cell < limits.Least {
			return nil, nil, index
		}
		// Rows that fill a whole page, if one of them also fits under the heading.
		if filled := answerRow(sizer, p.answerRoom(p.live.H-head.H-t.Small().Size), limits, true); filled.H <= room.H {
			table = filled
		}
		for i := 0; i < s.Count; i += table.Across() {
			block := flow.Space(in.W, table.H)
			block.Before, block.Give = room.Gap.H, answerGive
			if i == 0 && len(p.book.Sections) > 1 {
				rows, blocks = append(rows, rowOfAnswers{}), append(blocks, head)
				block.Before, block.Give = t.Small().Size/3, 0
			}
			rows = append(rows, rowOfAnswers{table, index, first + i, min(table.Across(), s.Count-i)})
			blocks = append(blocks, block)
		}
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
	head.Give = answerGive
	return head
}

// planAnswerPages sets the same number of answers on every page.
func (p *Plan) planAnswerPages(c *chapter) {
	width, height := 0, 0
	for _, s := range p.book.Sections {
		width, height = max(width, s.Width), max(height, s.Height)
	}
	perPage, limits := p.book.AnswersPerPage, p.theme.Grids.AnswerLimits()
	sizer, room := p.answerSizer(width, height), p.answerRoom(p.live.H-c.opening.H)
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
	table := sizer.Arrange(room, perPage, 2*limits.Largest)
	if table.Cell < limits.Cramped-flow.Slack {
		p.faults.Add(problem.Warning("answers-cramped", "width", width, "height", height, "cell", table.Cell/mm, "legible", legible).
			For("answers.per-page"))
	}
	c.pages = flow.Needed(len(p.Places), perPage)
	c.body = func(page int, f filling) flow.Block {
		answers := p.answersFrom(table, page*perPage, min(perPage, len(f.puzzles)-page*perPage), f.puzzles)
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
		p.Sections[i].AnswerCell = table.CellFor(s.Width, s.Height)
	}
}
