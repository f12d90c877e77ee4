package book

import (
	"cmp"
	"slices"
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
	return flow.Row(exercisesApart, flow.Start, figures...)
}

// exerciseLead is what stands under the heading: the steps of a blank, or the technique that some lines practise.
func (p *Plan) exerciseLead(index int) flow.Block {
	const tallestPanel = 0.36 // of the page
	t, s := p.theme, p.book.Sections[index]
	var blocks []flow.Block
	switch s.Exercise {
	case engine.Blank:
		blocks = lesson.Typesetter{Theme: t, Column: parts.Column{W: p.live.W}}.BlankSteps()
	case engine.Lines:
		teaches := func(earlier model.Section) bool {
			return earlier.Needs == s.Needs || earlier.Count > 0 && earlier.Level >= s.Level
		}
		r := lesson.Reminder{Techniques: []engine.Technique{s.Needs}, New: !slices.ContainsFunc(p.book.Sections[:index], teaches)}
		r.FirstPage, r.LastPage = p.pagesOfTips(r.Techniques)
		column := parts.Column{W: p.live.W, H: tallestPanel * p.live.H}
		blocks = append(blocks, lesson.Typesetter{Theme: t, Column: column, Syllabus: model.SyllabusOf(p.book.Distinct, s)}.Reminder(r))
	}
	return flow.Stack(flow.Start, blocks...)
}

// exerciseHead is the top of a section's first page.
func (p *Plan) exerciseHead(index int) flow.Block {
	w, s := p.theme.Words, p.book.Sections[index]
	task := w.ExerciseTask(s.Exercise, s.Needs)
	if s.Points > 0 {
		task += " (" + w.Say("points-each", "points", w.Points(s.Points)) + ")"
	}
	return flow.Stack(flow.Start, p.heading(model.SectionTitle(p.theme, s), task), p.exerciseLead(index))
}

// leastAir is the room above each row, enough to tell it from the rows of one exercise.
func (t exerciseTable) leastAir() float64 {
	return max(exerciseRowsApart, min(t.cell/2, exercisesApart))
}

// holds returns how many exercises fit in a height.
func (t exerciseTable) holds(height float64) int {
	return t.across * int((height+flow.Slack)/(t.room().H+t.leastAir()))
}

// roomiestExercises returns the table with the largest cells that take no more pages than small ones do.
func (p *Plan) roomiestExercises(index int, firstRoom float64, limits parts.CellLimits) exerciseTable {
	const usualCell, largestCell, largestBlankCell = 8 * mm, 14 * mm, 20 * mm
	s := p.book.Sections[index]
	if s.Cell > 0 {
		return p.exerciseTableOf(index, s.Cell, s.Cell)
	}
	usual, largest := max(usualCell, limits.Least), max(largestCell, limits.Comfortable)
	if s.Exercise == engine.Blank { // it should stand under its steps
		usual, largest = limits.Least, largestBlankCell
	}
	pages := func(t exerciseTable) int {
		return flow.Needed(max(0, s.Exercises-t.holds(firstRoom)), max(1, t.holds(p.live.H)))
	}
	best := p.exerciseTableOf(index, usual, usual)
	for cell := usual + cellStep; cell <= largest; cell += cellStep {
		if t := p.exerciseTableOf(index, cell, cell); t.holds(p.live.H) >= max(1, s.PerPage) && pages(t) <= pages(best) {
			best = t
		}
	}
	return best
}

// planExercisePages sets a section of exercises. It is too slight for a divider, so it always has a heading.
func (p *Plan) planExercisePages(index int) {
	const mostAir = 12 * mm
	s := p.book.Sections[index]
	c := &chapter{title: model.SectionTitle(p.theme, s), opening: p.exerciseHead(index)}
	limits := p.theme.Grids.BookLimits(parts.Frame{Cols: s.Width, Rows: s.Height})
	if s.Signs {
		limits.Least = max(limits.Least, parts.LeastSignCell)
	}
	firstRoom := p.live.H - c.opening.H
	table := p.roomiestExercises(index, firstRoom, limits)
	most := table.holds(p.live.H)
	if least := max(s.Cell, limits.Least); table.cell < least-flow.Slack || most == 0 || firstRoom < 0 {
		p.faults.Add(problem.Fault("exercise-too-wide", "cell", least/mm).For(model.SectionKey(index, "size")))
		return
	}
	if s.PerPage > most {
		p.faults.Add(problem.Fault("too-many-exercises-on-page", "most", most).For(model.SectionKey(index, "per-page")))
		return
	}
	perPage := cmp.Or(s.PerPage, most)
	onFirst := min(perPage, table.holds(firstRoom))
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
			rows = append(rows, table.row(from, min(table.across, end-from), f, p.theme.Grids.Exercise).Centered(p.live.W).SpaceBefore(air))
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
				draw: func(f filling) flow.Block {
					return table.row(from, n, f, t.Grids.ExerciseAnswer).Aligned(p.live.W, t.Align())
				},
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
