package book

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"binarybook/engine"
	"binarybook/internal/problem"
	"binarybook/layout/flow"
	"binarybook/layout/lesson"
	"binarybook/layout/model"
	"binarybook/layout/pack"
	"binarybook/layout/parts"
	"binarybook/layout/words"
)

// exerciseTable is a section's exercises side by side, each after its letter.
type exerciseTable struct {
	*Plan
	section model.Section
	first   int // the index of its first exercise in the book
	cell    float64
	across  int
}

// The least room between exercises.
const exercisesApart, exerciseRowsApart = 7 * mm, 4 * mm

// exerciseTableOf puts as many abreast as keep a usual cell, and then lets the cell grow up to a limit.
func (p *Plan) exerciseTableOf(index int, usual, largest float64) exerciseTable {
	t := exerciseTable{Plan: p, section: p.book.Sections[index], first: model.CountExercises(p.book.Sections[:index]), cell: usual}
	t.across = max(1, min(t.section.Exercises, int((p.live.W+exercisesApart)/(t.room().W+exercisesApart))))
	width := pack.Share(p.live.W, t.across, exercisesApart) - t.letterWidth() - p.theme.Grids.FrameWeight(largest)
	t.cell = min(largest, width/float64(t.section.Width))
	return t
}

// exerciseLetter names an exercise within its section, since the numbers belong to the puzzles.
func exerciseLetter(i int) string { return strings.ToLower(words.Column(i)) }

func (t exerciseTable) letterPen() flow.Pen { return t.theme.Small().Bold() }

func (t exerciseTable) letterWidth() (width float64) {
	if t.section.Exercise == engine.Blank { // it has no answer to look up
		return 0
	}
	for i := range t.section.Exercises {
		width = max(width, t.letterPen().Width(exerciseLetter(i)))
	}
	return width + t.letterPen().Size/2
}

// room is what one exercise takes.
func (t exerciseTable) room() flow.Block {
	grid := t.theme.Grids.ExerciseRoom(t.section.Width, t.section.Height, t.cell)
	return flow.Space(t.letterWidth()+grid.W, max(grid.H, t.letterPen().LineHeight()))
}

// row draws some of the section's exercises. One that is not full keeps the places of a full one.
func (t exerciseTable) row(from, n int, f filling, draw func(engine.Exercise, float64) flow.Block) flow.Block {
	figures := slices.Repeat([]flow.Block{t.room()}, t.across)
	for i := range n {
		figures[i] = draw(f.exercises[t.first+from+i], t.cell)
		if width := t.letterWidth(); width > 0 {
			figures[i] = flow.Row(0, flow.Middle, t.letterPen().Label(exerciseLetter(from+i)).Padded(width, 0), figures[i])
		}
	}
	return flow.Row(exercisesApart, flow.Start, figures...).Aligned(t.live.W, t.theme.Align())
}

// exerciseLead is what stands under the heading: the steps of a blank, or the technique that some lines practise.
func (p *Plan) exerciseLead(s model.Section) flow.Block {
	const tallestPanel = 0.36 // of the page
	t, pen := p.theme, p.theme.Body()
	var blocks []flow.Block
	switch s.Exercise {
	case engine.Blank:
		for i, step := range t.Words.BlankSteps() {
			number := pen.Bold().Label(strconv.Itoa(i+1)).Padded(1.4*pen.Size, 0)
			blocks = append(blocks, flow.Row(0, flow.Start, number, pen.Text(step, p.live.W-number.W)).SpaceBefore(pen.Size/3))
		}
	case engine.Lines:
		r := lesson.Reminder{Techniques: []engine.Technique{s.Needs}}
		r.FirstPage, r.LastPage = p.pagesOfTips(r.Techniques)
		column := parts.Column{W: p.live.W, H: tallestPanel * p.live.H}
		blocks = append(blocks, lesson.Typesetter{Theme: t, Column: column, Syllabus: model.SyllabusOf(p.book.Distinct, s)}.Reminder(r))
	}
	return flow.Stack(flow.Start, blocks...)
}

// exerciseHead is the top of a section's first page.
func (p *Plan) exerciseHead(s model.Section) flow.Block {
	w := p.theme.Words
	task := w.ExerciseTask(s.Exercise, s.Needs)
	if s.Points > 0 {
		task += " (" + w.Say("points-each", "points", w.Points(s.Points)) + ")"
	}
	return flow.Stack(flow.Start, p.heading(model.SectionTitle(p.theme, s), task), p.exerciseLead(s))
}

// planExercisePages sets a section of exercises. It is too slight for a divider, so it always has a heading.
func (p *Plan) planExercisePages(index int) {
	const usualCell, largestCell, largestBlankCell, mostAir = 8.5 * mm, 14 * mm, 20 * mm, 12 * mm
	s := p.book.Sections[index]
	c := &chapter{title: model.SectionTitle(p.theme, s), opening: p.exerciseHead(s)}
	limits := p.theme.Grids.BookLimits(parts.Frame{Cols: s.Width, Rows: s.Height})
	usual, largest := max(usualCell, limits.Comfortable), max(largestCell, limits.Comfortable)
	firstRoom := p.live.H - c.opening.H
	if s.Exercise == engine.Blank {
		height := firstRoom - exerciseRowsApart - p.theme.Grids.FrameWeight(largestBlankCell)
		largest = max(limits.Least, min(largestBlankCell, height/float64(s.Height)))
	}
	table := p.exerciseTableOf(index, cmp.Or(s.Cell, min(usual, largest)), cmp.Or(s.Cell, largest))
	if s.Signs {
		limits.Least = max(limits.Least, parts.LeastSignCell)
	}
	pitch := table.room().H + exerciseRowsApart
	holds := func(height float64) int { return table.across * int((height+flow.Slack)/pitch) }
	if least := cmp.Or(s.Cell, limits.Least); table.cell < least-flow.Slack || holds(p.live.H) == 0 || firstRoom < 0 {
		p.faults.Add(problem.Fault("exercise-too-wide", "cell", least/mm).For(model.SectionKey(index, "size")))
		return
	}
	if s.PerPage > holds(p.live.H) {
		p.faults.Add(problem.Fault("too-many-exercises-on-page", "most", holds(p.live.H)).For(model.SectionKey(index, "per-page")))
		return
	}
	perPage := cmp.Or(s.PerPage, holds(p.live.H))
	onFirst := min(perPage, holds(firstRoom))
	c.pages = 1 + flow.Needed(max(0, s.Exercises-onFirst), perPage)
	c.body = func(page int, f filling) flow.Block {
		room, from, end := firstRoom, 0, onFirst
		if page > 0 {
			room, from, end = p.live.H, onFirst+(page-1)*perPage, onFirst+page*perPage
		}
		end = min(end, s.Exercises)
		air := min(mostAir, room/float64(max(1, flow.Needed(end-from, table.across)))-table.room().H)
		rows := []flow.Block{flow.Space(0, 0)}
		for ; from < end; from += table.across {
			rows = append(rows, table.row(from, min(table.across, end-from), f, p.theme.Grids.Exercise).SpaceBefore(air))
		}
		return flow.Stack(flow.Start, rows...).Padded(0, room)
	}
	p.add(c)
	for i := range s.Exercises {
		p.ExercisePlaces = append(p.ExercisePlaces, Place{Page: c.first + flow.Needed(max(0, i+1-onFirst), perPage)})
	}
	p.Sections = append(p.Sections, SectionPlan{
		Title: c.title, Exercises: s.Exercises, PerPage: perPage, First: c.first, Pages: c.pages, Cell: table.cell, densest: perPage,
	})
}

// hasAnswers reports whether a section has anything to print at the back.
func hasAnswers(s model.Section) bool { return s.Exercise != engine.Blank }

// exerciseAnswers returns the headings and rows that follow the puzzles' answers, and the room that each takes.
func (p *Plan) exerciseAnswers() (rows []rowOfAnswers, blocks []flow.Block) {
	const roomyCell = 5.5 * mm // with room for a ring, a dot or a sign
	t := p.theme
	for index, s := range p.book.Sections {
		if s.Exercises == 0 || !hasAnswers(s) {
			continue
		}
		note := t.Words.Say("page", "page", p.Sections[index].First)
		if s.Exercise == engine.Lines {
			note = words.Facts(note, t.Words.Say("exercise-dots"))
		}
		rows = append(rows, rowOfAnswers{}, rowOfAnswers{})
		blocks = append(blocks, p.subhead(index, p.live.W), t.Aligned(t.Quiet(t.Small())).Text(note, p.live.W).Kept())
		cell := max(roomyCell, t.Grids.PackedAnswerCell())
		table := p.exerciseTableOf(index, cell, cell)
		p.Sections[index].AnswerCell = table.cell
		for from := 0; from < s.Exercises; from += table.across {
			n := min(table.across, s.Exercises-from)
			rows = append(rows, rowOfAnswers{
				exercises: p.ExercisePlaces[table.first+from:][:n],
				draw:      func(f filling) flow.Block { return table.row(from, n, f, t.Grids.ExerciseAnswer) },
			})
			blocks = append(blocks, flow.Space(p.live.W, table.room().H).SpaceBefore(exerciseRowsApart*3/4))
		}
	}
	return rows, blocks
}

// standInExercises returns as many as the book has, for checks that come before the real ones.
func (p *Plan) standInExercises() (all []engine.Exercise) {
	for _, s := range p.book.Sections {
		if s.Exercises > 0 {
			d := engine.Drill{Kind: s.Exercise, Width: s.Width, Height: s.Height, Needs: s.Needs, Distinct: p.book.Distinct}
			all = append(all, slices.Repeat(d.Make("stand-in", 0, 1, nil), s.Exercises)...)
		}
	}
	return all
}
