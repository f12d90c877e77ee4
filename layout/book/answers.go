package book

import (
	"fmt"
	"slices"
	"sort"
	"time"

	"binarybook/engine"
	"binarybook/internal/problem"
	"binarybook/layout/flow"
	"binarybook/layout/model"
	"binarybook/layout/pack"
	"binarybook/layout/page"
	"binarybook/layout/parts"
	"binarybook/layout/press"
	"binarybook/layout/words"
)

// answerGive is how far the space above a row of answers may grow, to fill a page.
const answerGive = 6 * mm

// answerRoom returns a room as wide as the page, for answers that stand a cell apart.
func (p *Plan) answerRoom(height, cell float64) parts.Room {
	const captionsApart, rowsApart = 1.33, 3 * mm // the first in ems
	gap := pack.Size{W: max(cell, captionsApart*p.theme.Small().Size), H: rowsApart}
	return parts.Room{Size: pack.Size{W: p.live.W, H: height}, Gap: gap}
}

// pageToPlanFor returns a number as wide as any page of a part of the back, or 0 if the book does not have that part.
func (p *Plan) pageToPlanFor(name string) int {
	if slices.Contains(p.book.Back, name) {
		return p.widestFolio
	}
	return 0
}

func (p *Plan) answerSizer(width, height int, marked, dated bool) *parts.Sizer {
	const widestTotal = 23 // W
	caption := parts.Caption{Number: p.theme.Widest(len(p.Places)), Page: p.widestFolio}
	if marked {
		caption.Total = widestTotal
	}
	captions := []parts.Caption{caption}
	for month := time.January; dated && month <= time.December; month++ {
		caption.Date = p.theme.Words.DayAndMonth(time.Date(0, month, 28, 0, 0, 0, 0, time.UTC))
		captions = append(captions, caption)
	}
	return p.theme.Sizer(parts.Frame{Cols: width, Rows: height}, captions...)
}

// answer draws the answer to the puzzle with an index. It is too small for signs.
func (p *Plan) answer(figure parts.Figure, i int, puzzles []engine.Puzzle) flow.Block {
	puzzle := puzzles[i]
	caption := parts.Caption{Number: i + 1, Page: p.Places[i].Page, Total: puzzle.Total()}
	if date := p.Places[i].Date; !date.IsZero() {
		caption.Date = p.theme.Words.DayAndMonth(date)
	}
	return figure.Of(caption, puzzle.Solution, puzzle.Givens.WithSigns(), puzzle.Marks.Cells()...)
}

// lastAnswers returns what follows the puzzles' answers: those of the exercises, and then the secrets.
func (p *Plan) lastAnswers() ([]rowOfAnswers, []flow.Block) {
	rows, blocks := p.exerciseAnswers()
	told := p.secretsTold(p.live.W)
	return append(rows, make([]rowOfAnswers, len(told))...), append(blocks, told...)
}

// planAnswers sets the answers on as few pages as their least cell allows.
// Room that is left on those pages goes to the sections' headings, and then to larger cells.
func (p *Plan) planAnswers() {
	const thinPage = 0.4
	c := p.open(p.theme.Words.Say("answers"), "")
	if p.book.AnswersApart {
		c = p.open(c.title, words.Facts(p.book.Title, model.VolumeLabel(p.theme.Words, p.book.Volume)))
	}
	c.running, c.repeats = p.answersOn, true
	if p.book.AnswersPerPage > 0 && len(p.Places) > 0 {
		p.planAnswerPages(c)
		if rows, blocks := p.lastAnswers(); rows != nil {
			more := &chapter{title: c.title, opening: flow.Space(0, 0), continues: true}
			p.pourAnswers(more, p.columnsOf(more, 1, p.live.W), rows, blocks)
		}
		return
	}
	in := p.columnsOf(c, 1, p.live.W)
	in.thin = thinPage
	run, misfit := p.tightestAnswers(in)
	if misfit >= 0 {
		s := p.book.Sections[misfit]
		p.faults.Add(problem.Fault("answer-too-large", "width", s.Width, "height", s.Height).For(model.SectionKey(misfit, "size")))
		return
	}
	_, blocks := run.rows()
	run.spreadOver(p.pagesPaidFor(p.pagesFor(in, blocks)))
	rows, blocks := run.rows()
	run.fillPages(rows, blocks)
	for i, row := range rows {
		if len(row.figures) > 0 {
			rows[i].draw = func(f filling) flow.Block { return run.draw(row, f.puzzles) }
		}
	}
	p.pourAnswers(c, in, rows, blocks)
	var cells []float64
	for _, row := range rows {
		for _, figure := range row.figures {
			cells = append(cells, figure.Cell)
		}
	}
	for i, s := range p.book.Sections {
		if s.Count > 0 {
			p.Sections[i].AnswerCell = slices.Min(cells[:s.Count])
		}
		cells = cells[s.Count:]
	}
}

// planAnswersApart plans the answers as loose pages for a home printer, whoever prints the book.
func (p *Plan) planAnswersApart() {
	apart := *p
	apart.Pages, apart.chapters, apart.faults, apart.printer = 0, nil, nil, press.For(press.Order{})
	apart.outline = []part{{name: "answers", first: 1}}
	apart.Places, apart.ExercisePlaces = slices.Clone(p.Places), slices.Clone(p.ExercisePlaces)
	apart.widestFolio = p.theme.Widest(max(p.Pages, 2*len(p.Places)))
	apart.planAnswers()
	p.Answers, p.faults = &apart, append(p.faults, apart.faults...)
}

// AnswerPages returns the answers that are apart from the book. They name its pages, and cannot link to them.
func (p *Plan) AnswerPages(puzzles []engine.Puzzle, exercises ...engine.Exercise) *model.Document {
	options := p.Answers.pdfOptions()
	options.Title, options.NoLinks = p.theme.Words.Say("answers")+": "+p.book.Title, true
	f := filling{puzzles: puzzles, exercises: exercises}
	return model.NewDocument(p.Answers.Pages, options, func(i int) page.Page { return p.Answers.drawPage(i+1, f) })
}

// pourAnswers adds a chapter of answers to the book, and notes the page of each.
func (p *Plan) pourAnswers(c *chapter, in columns, rows []rowOfAnswers, blocks []flow.Block) {
	pageOf := p.pourLate(c, in, blocks, func(i int, f filling) flow.Block {
		if rows[i].draw == nil {
			return blocks[i]
		}
		return rows[i].draw(f)
	})
	for i, row := range rows {
		for k := range row.figures {
			p.Places[row.first+k].AnswerPage = pageOf[i]
		}
		for k := range row.exercises {
			row.exercises[k].AnswerPage = pageOf[i]
		}
	}
}

// pagesPaidFor returns how many pages the answers may take, if they need so many:
// nothing is saved by a page that would be bound blank, or that the printer's thinnest book has anyway.
func (p *Plan) pagesPaidFor(needed int) int {
	later := slices.IndexFunc(p.outline, func(entry part) bool { return entry.first == 0 })
	others := p.Pages
	if later >= 0 {
		others += len(p.outline) - later // a page each, at least
	}
	if p.needsLastBlank() {
		others++
	}
	total := others + needed
	if p.printer.OnDemand {
		total = max(total, p.printer.Pages(p.Width, p.Height).Least)
	}
	if later < 0 {
		total = flow.Needed(total, p.printer.Multiple) * p.printer.Multiple
	}
	return total - others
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
	head := p.theme.Fitted(p.theme.Aligned(pen), p.Sections[section].Title, width, 2*pen.LineHeight()).
		As(page.Heading2).SpaceBefore(pen.Size).Kept()
	head.Give = answerGive
	return head
}

// planAnswerPages sets the same number of answers on every page.
func (p *Plan) planAnswerPages(c *chapter) {
	width, height := 0, 0
	for _, s := range model.WithPuzzles(p.book.Sections) {
		width, height = max(width, s.Width), max(height, s.Height)
	}
	perPage, limits := p.book.AnswersPerPage, p.theme.Grids.AnswerLimits()
	if len(p.secrets) > 0 {
		limits = limits.AtLeast(p.theme.Grids.LeastMarkedCell())
	}
	sizer := p.answerSizer(width, height, len(p.secrets) > 0, slices.ContainsFunc(p.book.Sections, isDated))
	room := p.answerRoom(p.live.H-c.opening.H, 0)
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
		first := page * perPage
		answers := table.Fill(min(perPage, len(f.puzzles)-first), func(i int) flow.Block { return p.answer(table.Figure, first+i, f.puzzles) })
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
		if s.Count > 0 {
			p.Sections[i].AnswerCell = table.CellFor(s.Width, s.Height)
		}
	}
}
