package worksheet

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"strings"

	"binarybook/engine"
	"binarybook/layout/flow"
	"binarybook/layout/lesson"
	"binarybook/layout/model"
	"binarybook/layout/pack"
	"binarybook/layout/page"
	"binarybook/layout/parts"
	"binarybook/layout/words"
)

// hasTasks reports whether the sheet is a lesson, whose sections are numbered tasks.
func (p *Plan) hasTasks() bool {
	isTask := func(s model.Section) bool { return s.Exercise != "" || s.Points > 0 }
	return p.sheet.Secrets != nil || p.needsOnlyRule1() || slices.ContainsFunc(p.sheet.Sections, isTask)
}

// leastTaskCell is smaller than a puzzle's usual cell, so that a lesson is one page, with three 6×6 abreast.
func (p *Plan) leastTaskCell() float64 {
	limits := p.theme.Grids.PuzzleLimits(parts.Frame{})
	if p.theme.LargePrint {
		return limits.Comfortable
	}
	return max(limits.Cramped, min(limits.Comfortable, 8*mm))
}

func (p *Plan) underHeading(s model.Section) float64 {
	switch {
	case s.Exercise == engine.Blank: // which has its steps there
		return sheetGapY
	case p.hasTasks():
		return 1.5 * mm
	}
	return underTitle
}

// task is what a heading says.
type task struct{ title, instruction string }

// taskOf words a section whose first puzzle has an index.
func (p *Plan) taskOf(s model.Section, first int) task {
	w := p.theme.Words
	t := task{w.Say("task-solve", "n", s.Count), w.Say("task-solve-first")}
	switch {
	case s.Exercise != "":
		t = task{w.ExerciseTitle(s.Exercise), w.ExerciseTask(s.Exercise, s.Needs)}
	case p.isMarked(first) && p.spellsWords():
		t = task{w.Say("task-word"), w.Say("task-solve-first") + " " + p.theme.Secrets.Task()}
	case p.isMarked(first):
		t = task{w.Say("task-message"), w.Say("task-solve-first") + " " + p.theme.Secrets.Task()}
	}
	if s.Points > 0 {
		t.instruction = words.Facts(t.instruction, w.Say("points-each", "points", w.Points(s.Points)))
	}
	t.title = cmp.Or(s.Title, t.title)
	return t
}

func (p *Plan) spellsWords() bool {
	return !slices.ContainsFunc(p.sheet.Secrets, func(s model.Secret) bool { return strings.Contains(s.Text, " ") })
}

// sectionHeadings returns what stands above each section. One that would have the heading of the one before it runs on.
func (p *Plan) sectionHeadings() [][]flow.Block {
	headings := make([][]flow.Block, len(p.sheet.Sections))
	var before task
	number, puzzle := 0, 0
	for i, s := range p.sheet.Sections {
		t := p.taskOf(s, puzzle)
		puzzle += s.Count
		switch {
		case p.hasTasks() && t != before:
			number++
			headings[i] = []flow.Block{p.taskHeading(number, t).SpaceBefore(sheetGapY).Kept()}
		case !p.hasTasks() && s.Title != "":
			headings[i] = []flow.Block{p.theme.Body().Bold().Clipped(s.Title, p.live.W).As(page.Heading2).SpaceBefore(sheetGapY).Kept()}
		}
		if s.Exercise == engine.Blank && t != before {
			headings[i] = append(headings[i], lesson.Typesetter{Theme: p.theme, Column: p.column}.BlankSteps()...)
		}
		before = t
	}
	return headings
}

// taskHeading sets a number and a title, and the instruction beside them if it fits, or else below.
func (p *Plan) taskHeading(number int, t task) flow.Block {
	bold, small, width := p.theme.Body().Bold().Scaled(1.1), p.theme.Small(), p.live.W
	badge, gap := p.theme.Furniture.Badge(strconv.Itoa(number), 1.6*bold.Size), bold.Size/2
	head := flow.Row(gap, flow.Middle, badge, bold.Clipped(t.title, width-badge.W-gap)).As(page.Heading2)
	if head.W+3*gap+small.Width(t.instruction) <= width {
		return flow.Apart(width, flow.Middle, head, small.Label(t.instruction))
	}
	return flow.Stack(flow.Start, head, small.Text(t.instruction, width).SpaceBefore(gap/2))
}

// footRows returns the table of letters, the blanks of each secret, and the score.
func (p *Plan) footRows() (rows []sheetRow) {
	if p.sheet.Secrets != nil {
		rows = append(rows, sheetRow{block: p.theme.Secrets.Table(p.live.W).SpaceBefore(sheetGapY).Kept()})
	}
	tallest := map[int]float64{} // of the secrets that start at each puzzle
	for _, secret := range p.sheet.Secrets {
		tallest[secret.First] = max(tallest[secret.First], p.blanksOf(secret).H)
	}
	for _, first := range slices.Sorted(maps.Keys(tallest)) {
		row := sheetRow{block: flow.Space(0, 0).SpaceBefore(0.8 * sheetGapY)}
		row.add(item{Size: pack.Size{W: p.live.W, H: tallest[first]}, draw: func(s Sheet) flow.Block {
			at := slices.IndexFunc(s.Secrets, func(own model.Secret) bool { return own.First == first })
			if at < 0 {
				return flow.Space(0, 0)
			}
			return p.blanksOf(s.Secrets[at]).Padded(p.live.W, 0)
		}})
		rows = append(rows, row)
	}
	if total := p.points(); total > 0 {
		rows = append(rows, sheetRow{block: p.score(total).SpaceBefore(sheetGapY)})
	}
	return rows
}

// blanksOf sets a box for each letter, after a few words if they leave room.
func (p *Plan) blanksOf(secret model.Secret) flow.Block {
	t, key := p.theme, "secret-title"
	if p.spellsWords() {
		key = "secret-word"
	}
	side, gap := max(10*mm, 2*t.Body().Size), t.Body().Size
	label := t.Body().Bold().Clipped(t.Words.Say(key), p.live.W)
	blanks := flow.Stack(flow.Start, t.Secrets.Blanks(secret.Text, secret.First+1, p.live.W, side)...)
	if label.W+gap+blanks.W <= p.live.W {
		return flow.Row(gap, flow.Start, label.In(label.W, side, flow.Start, flow.Middle), blanks)
	}
	return flow.Stack(flow.Start, label, blanks.SpaceBefore(gap/3))
}

func (p *Plan) points() (total int) {
	for _, s := range p.sheet.Sections {
		total += s.Points * (s.Count + s.Exercises)
	}
	return total
}

func (p *Plan) score(total int) flow.Block {
	t := p.theme
	outOf := t.Body().Clipped(t.Words.Say("score-of", "points", t.Words.Points(total)), p.live.W/2)
	line := p.blank("score", "", min(p.live.W/2-t.Body().Size, 10*t.Body().Size))
	return flow.Row(t.Body().Size/2, flow.Start, line, outOf).In(p.live.W, 0, flow.End, flow.Start)
}
