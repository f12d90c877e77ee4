package book

import (
	"cmp"
	"time"

	"binarybook/engine"
	"binarybook/internal/problem"
	"binarybook/layout/flow"
	"binarybook/layout/lesson"
	"binarybook/layout/model"
	"binarybook/layout/pack"
	"binarybook/layout/parts"
	"binarybook/layout/words"
)

// puzzlePages is how one section is set.
type puzzlePages struct {
	section         model.Section
	opening         flow.Block // empty after a divider
	dateRoom        float64    // at the head of every page, if they have dates
	rules           flow.Block // at the foot of every page, in a theme that has them there
	task            flow.Block // what to do with the marks, if that is said once a page
	sizer           parts.PuzzleSizer
	limits          parts.CellLimits
	room, firstRoom pack.Size // for the grids, on later pages and on the first
}

// puzzlePagesOf puts the task of a secret under each grid where a page has few and that costs them little, and else at its foot.
func (p *Plan) puzzlePagesOf(index int) puzzlePages {
	const few, leastShare = 2, 0.75
	each := p.puzzlePagesWith(index, flow.Space(0, 0))
	if !p.isMarked(index) {
		return each
	}
	once := p.puzzlePagesWith(index, p.secretTask(p.widestFolio))
	n := min(p.densest(once), once.section.Count)
	if n > few {
		return once
	}
	cell := func(pages puzzlePages) float64 { return pages.arranged(p, pages.room, n, pages.limits.Largest).Cell }
	if cell(each) < max(each.limits.Least, each.section.Cell, leastShare*cell(once)) {
		return once
	}
	return each
}

func (p *Plan) puzzlePagesWith(index int, task flow.Block) puzzlePages {
	t, s := p.theme, p.book.Sections[index]
	frame := t.Grids.PuzzleFrame(s.Width, s.Height)
	pages := puzzlePages{section: s, task: task, opening: flow.Space(0, 0), rules: flow.Space(0, 0), limits: t.Grids.BookLimits(frame)}
	pages.limits = pages.limits.AtLeast(p.leastMarkedCell(index))
	title := model.SectionTitle(t, s)
	switch {
	case isDated(s):
		pages.dateRoom = p.dateHeads()(s.FirstDate).H
	case p.book.BriefRules && !t.Look.RulesLine:
		pages.opening = p.heading(title, p.briefRules(index))
	case !p.hasDividers():
		pages.opening = p.heading(title, p.sectionNote(index))
	}
	if t.Look.RulesLine && !t.LargePrint {
		rules := lesson.Typesetter{Theme: t, Column: parts.Column{W: p.live.W}, Syllabus: model.SyllabusOf(p.book.Distinct, s)}
		pages.rules = flow.Stack(flow.Start, flow.Space(0, 4*mm), rules.RulesPanel())
	}
	for _, part := range s.Unmixed() {
		var captions []parts.PuzzleCaption
		for _, level := range model.SyllabusOf(true, part).Levels {
			caption := parts.PuzzleCaption{Number: t.Widest(len(p.Places) + s.Count), Level: level, Points: s.Points}
			caption.Section = labelIn(s, title, part.Width, part.Height)
			caption.AnswerPage = p.pageToPlanFor("answers")
			if level > engine.Beginner {
				caption.HintPage = p.pageToPlanFor("hints")
			}
			if p.isMarked(index) {
				caption.SecretPage, caption.BoxesOnly = p.widestFolio, task.H > 0
			}
			captions = append(captions, caption)
		}
		pages.sizer = append(pages.sizer, t.PuzzleKind(t.Grids.PuzzleFrame(part.Width, part.Height), captions...))
	}
	pages.room = pack.Size{W: p.live.W, H: p.live.H - task.H - pages.rules.H - pages.dateRoom}
	pages.firstRoom = pack.Size{W: p.live.W, H: pages.room.H - pages.opening.H}
	return pages
}

func (pages puzzlePages) most(p *Plan, room pack.Size, least float64, limit int) int {
	return kept(p, func() int { return pages.sizer.Most(room, least, limit) }, "most", pages.sizer, room, least, limit)
}

func (pages puzzlePages) arranged(p *Plan, room pack.Size, n int, largest float64) parts.PuzzleTable {
	return kept(p, func() parts.PuzzleTable { return pages.sizer.Arrange(room, n, largest) }, "arranged", pages.sizer, room, n, largest)
}

// More puzzles than a page holds, and a larger cell than anyone wants.
const anyNumber, anyCell = 200, 100 * mm

// densest returns how many puzzles a page would get, if the section had enough.
func (p *Plan) densest(pages puzzlePages) int {
	s, room := pages.section, pages.room
	if p.theme.Look.Compact { // its first page holds as many as the rest
		room = pages.firstRoom
	}
	switch {
	case s.PerPage > 0:
		return s.PerPage
	case s.Cell > 0:
		return max(1, pages.most(p, room, s.Cell, anyNumber))
	}
	return max(1, pages.most(p, room, pages.limits.Comfortable, cmp.Or(p.theme.Look.MostPerPage, anyNumber)))
}

// leastFirstShare is that of the later cells, below which a section's first page looks like another book's.
const leastFirstShare = 0.62

// arrange returns the table of the later pages and of the first, or why there is none.
func (p *Plan) arrange(index int, pages puzzlePages) (later, first parts.PuzzleTable, fault *problem.Problem) {
	s, sizer, limits := pages.section, pages.sizer, pages.limits
	if s.Parts != nil {
		return p.arrangeMix(index, pages)
	}
	largest := sizer.Fit(pages.room, pack.Table(1, 1), anyCell).Cell
	if largest < limits.Least {
		advice := p.paperFor(index)
		if p.theme.LargePrint {
			advice = problem.Phrase("large-print-needs-cells", "advice", advice)
		}
		return later, first, model.GridTooLarge(index, s, limits.Least).Advising(advice)
	}
	limits, fault = model.FixCell(index, s, largest, limits)
	if fault != nil {
		return later, first, fault
	}
	perPage, room := s.PerPage, pages.firstRoom
	switch {
	case perPage > 0:
	case p.theme.Look.Compact:
		perPage = flow.Needed(s.Count, flow.Needed(s.Count, p.densest(pages)))
	default:
		perPage, room = min(s.Count, p.densest(pages)), pages.room
	}
	later = pages.arranged(p, room, perPage, limits.Largest)
	if later.Cell < limits.Least { // the captions of larger cells may have crowded out cells that fit
		later = sizer.Arrange(room, perPage, limits.Least)
	}
	if later.Cell < limits.Least && perPage == 1 {
		later = sizer.Arrange(pages.room, 1, limits.Largest)
	} else if later.Cell < limits.Least {
		return later, first, model.TooManyGrids(index, s, perPage, limits.Least,
			max(1, sizer.Most(room, limits.Least, anyNumber)), max(1, sizer.Most(room, limits.Comfortable, anyNumber)))
	}
	// Under a heading there is room for a row less, or else for the one row with smaller cells, or else for nothing.
	first = later.CutTo(pages.firstRoom)
	if first.Down() == 0 {
		row := sizer.Fit(pages.firstRoom, pack.Table(later.Across(), 1), later.Cell)
		if row.Cell >= max(limits.Least, leastFirstShare*later.Cell) {
			first = row
		}
	}
	return later, first, nil
}

// arrangeMix is arrange for pages that must each hold one puzzle of every part.
func (p *Plan) arrangeMix(index int, pages puzzlePages) (later, first parts.PuzzleTable, fault *problem.Problem) {
	s, sizer := pages.section, pages.sizer
	largest := pages.arranged(p, pages.room, len(s.Parts), anyCell).Cell
	if largest < pages.limits.Least {
		return later, first, problem.Fault("mix-too-large", "least", pages.limits.Least/mm).For(model.SectionKey(index, "puzzles"))
	}
	limits, fault := model.FixCell(index, s, largest, pages.limits)
	if fault != nil {
		return later, first, fault
	}
	later = pages.arranged(p, pages.room, len(s.Parts), limits.Largest)
	if under := sizer.Fit(pages.firstRoom, later.Pattern, later.Cell); under.Cell >= max(limits.Least, leastFirstShare*later.Cell) {
		first = under
	}
	return later, first, nil
}

func (p *Plan) planPuzzlePages(index int) {
	pages := p.puzzlePagesOf(index)
	later, first, fault := p.arrange(index, pages)
	if fault != nil {
		p.faults.Add(fault)
		return
	}
	s, title, start := pages.section, model.SectionTitle(p.theme, pages.section), len(p.Places)
	perPage, onFirst := later.Places(), first.Places()
	if s.PerPage > 0 {
		perPage, onFirst = s.PerPage, min(onFirst, s.PerPage)
	}
	if first.Down() == 0 && !p.hasDividers() { // the heading would stand alone, so it becomes a divider
		p.planDivider(index)
		pages.opening, pages.firstRoom = flow.Space(0, 0), pages.room
		first, onFirst = later, perPage
	}
	key, fix := "size", problem.Phrase("use-larger-paper")
	if s.Cell > 0 {
		key, fix = "cell", problem.Phrase("use-larger-cell")
	} else if s.Parts != nil {
		key = "puzzles"
	} else if roomy := pages.most(p, pages.room, pages.limits.Cramped, perPage); roomy > 0 && later.Cell < pages.limits.Cramped {
		key, fix = "per-page", problem.Phrase("put-fewer-on-page", "count", roomy)
	}
	p.faults.Add(model.CheckCramped(model.SectionKey(index, key), fix, s, later.Cell, pages.limits.Cramped))
	c := &chapter{title: title, opening: pages.opening, pages: 1 + flow.Needed(max(0, s.Count-onFirst), perPage)}
	c.repeats = true
	c.continues = p.hasDividers() || pages.opening.H == 0 && !isDated(s)
	dateHead := func(time.Time) flow.Block { return flow.Space(0, 0) }
	if isDated(s) {
		dateHead = p.dateHeads()
		c.running = func(number int) string { return p.theme.Words.Month(s.FirstDate.AddDate(0, 0, number-c.first)) }
	}
	c.body = func(page int, f filling) flow.Block {
		table, room, from, n := first, pages.firstRoom, 0, onFirst
		if page > 0 {
			table, room, from, n = later, pages.room, onFirst+(page-1)*perPage, perPage
		}
		task := flow.Space(0, pages.task.H)
		if number := p.secretPageOf(start + from); number > 0 && task.H > 0 {
			task = p.secretTask(number).Padded(0, task.H)
		}
		date := dateHead(s.FirstDate.AddDate(0, 0, page))
		return flow.Stack(flow.Start, date, table.Fill(room, min(n, s.Count-from), func(place int) (parts.PuzzleCaption, engine.Puzzle) {
			i := start + from + place
			caption := parts.PuzzleCaption{Number: i + 1, Level: f.puzzles[i].Level, Points: s.Points}
			caption.Section = labelIn(s, title, f.puzzles[i].Givens.Width(), f.puzzles[i].Givens.Height())
			caption.HintPage, caption.AnswerPage = p.hintPages[i], p.Places[i].AnswerPage
			caption.SecretPage, caption.BoxesOnly = p.secretPageOf(i), task.H > 0
			return caption, f.puzzles[i]
		}), task, pages.rules)
	}
	p.add(c)
	for i := range s.Count {
		place := Place{Page: c.first + flow.Needed(max(0, i+1-onFirst), perPage)}
		if isDated(s) {
			place.Date = s.FirstDate.AddDate(0, 0, place.Page-c.first)
		}
		p.Places = append(p.Places, place)
	}
	plan := SectionPlan{Title: title, Count: s.Count, PerPage: perPage, First: c.first, Pages: c.pages, Cell: later.Cell}
	plan.densest = p.densest(pages)
	if s.Count > onFirst {
		plan.EmptyPlaces = (perPage - (s.Count-onFirst)%perPage) % perPage
	}
	p.Sections = append(p.Sections, plan)
}

// labelIn returns what a caption calls a puzzle's section. The built-in title of a mixed or dated one says nothing of the puzzle.
func labelIn(s model.Section, title string, width, height int) string {
	if s.Title == "" && (s.Parts != nil || isDated(s)) {
		return words.Size(width, height)
	}
	return title
}
