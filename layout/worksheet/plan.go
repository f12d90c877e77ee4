// Package worksheet plans and draws a class's sheets and their key.
package worksheet

import (
	"cmp"
	"slices"

	"binarybook/engine"
	"binarybook/internal/problem"
	"binarybook/layout/export/pdf"
	"binarybook/layout/flow"
	"binarybook/layout/lesson"
	"binarybook/layout/model"
	"binarybook/layout/page"
	"binarybook/layout/parts"
	"binarybook/layout/teach"
)

// Worksheet describes one pupil's sheet.
type Worksheet struct {
	Style model.Style
	Paper model.Paper

	Title, Subtitle, Author, Set string
	Logo                         *model.Picture // nil for none

	Week     int    // if not 0, it is printed in place of Set, in the sheet's language
	Class    string // filled in on each sheet
	PerSheet int    // 2 for two pupils on each piece of paper, to be cut apart
	Grouped  bool   // pupils work at different levels, so only the key shows them

	Distinct bool
	Sections []model.Section
	Practise []engine.Technique // those whose tips are printed
}

// Sheet is one pupil's, or one unnamed version.
type Sheet struct {
	Code    string
	Pupil   string // empty for a version
	Version int    // counted from 1; 0 for a pupil
	Group   string // printed only in the key
	Puzzles []engine.Puzzle
}

// Plan is a sheet with its pages settled.
type Plan struct {
	Width, Height float64       // of one pupil's page
	Pages         int           // of one sheet
	Cells         []float64     // of each section
	PageOf        []int         // of each puzzle on a sheet, from 1
	Example       engine.Puzzle // shown solved beside the rules

	sheet    Worksheet
	whole    model.Paper // before it is cut
	theme    *parts.Theme
	syllabus teach.Syllabus
	live     page.Box
	column   parts.Column // of the lessons
	pages    [][]sheetRow

	example exampleSize
}

// sheetRow is text, or a row of puzzles.
type sheetRow struct {
	block   flow.Block
	lesson  int // which of the lessons' blocks it is, from 1
	figures []parts.Figure
	first   int // the index of its first puzzle
}

const mm = page.MM

const sheetGapX, sheetGapY = 7 * mm, 5 * mm

// NewPlan settles a sheet. The plan is nil if any fault is more than a warning.
func NewPlan(w Worksheet) (*Plan, problem.List) {
	w.Paper, w.Sections = model.Sized(w.Paper), model.Measured(w.Sections)
	whole := w.Paper
	if w.PerSheet == 2 {
		w.Paper = half(whole)
	}
	w.Style.HideLevel = w.Style.HideLevel || w.Grouped
	texts := model.SectionTitles(w.Sections)
	texts["class"] = w.Class
	texts["title"], texts["subtitle"], texts["author"], texts["set"] = w.Title, w.Subtitle, w.Author, w.Set
	found := model.CheckText(w.Style, texts)
	p := &Plan{Width: w.Paper.Width, Height: w.Paper.Height, whole: whole, sheet: w, theme: model.BlackThemeOf(w.Style, w.Paper),
		syllabus: model.CourseOf(w.Distinct, w.Sections...)}
	if p.theme.Captions.TopLevel = p.syllabus.Top(); w.Week > 0 {
		p.sheet.Set = p.theme.Words.Say("week", "number", w.Week)
	}
	p.sheet.Title = cmp.Or(w.Title, p.theme.Words.Titled(p.theme.Words.Say("worksheet-title"), p.syllabus))
	p.live = model.Live(w.Paper, model.MarginsFor(w.Paper, 1), 1)
	found.Add(model.CheckRoom(p.live))
	if found.Stops() {
		return nil, found
	}
	if w.Logo != nil {
		found.Add(model.CheckSharp("logo", w.Logo, p.logo().W))
	}
	p, faults := p.withBestExample()
	if found = append(found, faults...); found.Stops() {
		return nil, found
	}
	found = append(found, model.CheckSymbols(w.Style, slices.Max(p.Cells))...)
	return p, found
}

// limits lets cells grow to what a small child needs.
func (p *Plan) limits(f parts.Frame) parts.CellLimits {
	limits := p.theme.Grids.PuzzleLimits(f)
	limits.Largest = 30 * mm
	return limits
}

// lessons returns the rules in brief, with their picture, and the tips to practise.
func (p *Plan) lessons(example engine.Puzzle) []flow.Block {
	set := lesson.Typesetter{Theme: p.theme, Column: p.column, Syllabus: p.syllabus}
	blocks := set.BriefRules(example, p.example.cell)
	if p.example.hidden {
		blocks = p.theme.Body().Lines(p.theme.Words.BriefRules(p.syllabus), set.W)
	}
	for _, technique := range p.sheet.Practise {
		blocks = append(blocks, set.BriefTip(technique)...)
	}
	return blocks
}

// planPages takes as few pages as comfortable cells allow, and then makes the cells as large as those pages hold.
func (p *Plan) planPages(f *problem.List) {
	t := p.theme
	heights := [2]float64{p.live.H - p.top(Sheet{}, 0).H - sheetGapY, p.live.H - p.top(Sheet{}, 1).H - sheetGapY}
	height := func(index int) float64 { return heights[min(index, 1)] }
	room := parts.Room{W: p.live.W, H: heights[1] - 2*t.Body().LineHeight(), GapX: sheetGapX, GapY: sheetGapY}
	sizers, fixed := make([]*parts.Sizer, len(p.sheet.Sections)), make([]float64, len(p.sheet.Sections))
	first := p.sheet.Sections[0]
	p.column, p.Example = parts.Column{W: p.live.W, H: heights[1]}, teach.SampleOfSize(first.Width, first.Height, p.syllabus.Signs)
	lessons, count := p.lessons(p.Example), 0
	for i, s := range p.sheet.Sections {
		count += s.Count
		var captions []parts.Caption
		for _, level := range model.SyllabusOf(true, s).Levels {
			captions = append(captions, parts.Caption{Number: t.Widest(count), Level: level})
		}
		frame := t.Grids.PuzzleFrame(s.Width, s.Height)
		sizers[i] = t.Sizer(frame, captions...)
		limits, fault := model.FixCell(i, s, sizers[i], room, p.limits(frame))
		f.Add(fault)
		fixed[i] = s.Cell
		misfit := model.CheckFit(i, s, sizers[i], room, limits)
		f.Add(misfit)
		if misfit == nil && s.PerPage > 0 {
			// As many on the first page too, under the rules, if the cells can still be written in.
			first := room
			first.H = heights[0] - flow.Stack(flow.Start, lessons...).H - room.GapY - 2*t.Body().LineHeight()
			if fixed[i] = sizers[i].Arrange(first, s.PerPage, limits.Largest).Cell; i > 0 || fixed[i] < limits.Cramped {
				fixed[i] = sizers[i].Arrange(room, s.PerPage, limits.Largest).Cell
			}
		}
	}
	if f.Stops() {
		return
	}
	limits := p.limits(parts.Frame{})
	var best []sheetRow
	var poured [][]flow.Block
	wanted := make([]float64, len(sizers))
	// try raises the cells of some sections, and keeps the change unless it takes another page.
	try := func(from, to int, cell float64) {
		raised := slices.Clone(wanted)
		for i := from; i < to; i++ {
			raised[i] = cmp.Or(fixed[i], cell)
		}
		rows, cells := p.rowsAt(lessons, sizers, room, raised)
		blocks := make([]flow.Block, len(rows))
		for i, r := range rows {
			blocks[i] = r.block
		}
		if pages := flow.Pour(blocks, height); best == nil || len(pages) <= len(poured) {
			best, poured, p.Cells, wanted = rows, pages, cells, raised
		}
	}
	smallest := limits.Comfortable
	if p.sheet.PerSheet == 2 { // the point is to save paper
		smallest = limits.Cramped
	}
	for cell := smallest; cell <= limits.Largest+1e-6; cell += mm / 4 {
		try(0, len(sizers), cell)
	}
	for i := range min(len(sizers), 8) {
		for cell, most := wanted[i], min(limits.Largest, 1.25*wanted[i]); cell <= most; cell += mm / 4 {
			try(i, i+1, cell)
		}
	}
	for i, blocks := range poured {
		if stack := flow.Stack(flow.Start, blocks...); stack.H > height(i)+1e-3 || stack.W > p.live.W+1e-3 {
			f.Add(problem.Fault("page-too-small-for-sheet").For("page.size"))
			return
		}
		p.pages, best = append(p.pages, best[:len(blocks)]), best[len(blocks):]
		for _, r := range p.pages[i] {
			p.PageOf = append(p.PageOf, slices.Repeat([]int{i + 1}, len(r.figures))...)
		}
	}
	p.Pages = len(p.pages)
	for i, cell := range p.Cells {
		f.Add(model.CheckCramped(model.SectionKey(i, "size"), problem.Phrase("use-larger-paper-or-fewer"),
			p.sheet.Sections[i], cell, limits.Cramped))
	}
}

// gapBeside keeps grids with large cells from reading as one.
func gapBeside(f parts.Figure) float64 { return max(sheetGapX, 0.7*f.Cell) }

// rowsAt sets the puzzles in rows. Sections without a title run on in the same row where they fit.
func (p *Plan) rowsAt(lessons []flow.Block, sizers []*parts.Sizer, room parts.Room, largest []float64) (rows []sheetRow, cells []float64) {
	for i, b := range lessons {
		rows = append(rows, sheetRow{block: b, lesson: i + 1})
	}
	puzzle := 0
	for i, s := range p.sheet.Sections {
		figure, gap := sizers[i].Fit(room.W, room.H, largest[i]), room.GapY
		cells = append(cells, figure.Cell)
		if s.Title != "" {
			rows, gap = append(rows, sheetRow{block: p.theme.Body().Bold().Clipped(s.Title, room.W).SpaceBefore(gap).Kept()}), 2
		}
		for k := range s.Count {
			last, turn := &rows[len(rows)-1], s.PerPage > 0 && k > 0 && k%s.PerPage == 0
			if turn {
				gap = p.Height // so much space before it that it must start a page
			}
			wider := (gapBeside(figure) - room.GapX) * float64(len(last.figures))
			if s.PerPage > 0 { // it has been fitted with the least gap
				wider = 0
			}
			if turn || last.figures == nil || last.block.W+room.GapX+figure.W+wider > room.W+1e-6 {
				rows = append(rows, sheetRow{block: flow.Space(-room.GapX, 0).SpaceBefore(gap), first: puzzle})
				last, gap = &rows[len(rows)-1], room.GapY
			}
			last.figures, last.block.W, last.block.H = append(last.figures, figure), last.block.W+room.GapX+figure.W, max(last.block.H, figure.H)
			puzzle++
		}
	}
	return rows, cells
}

func (p *Plan) pdfOptions() pdf.Options {
	return pdf.Options{
		Title: p.sheet.Title, Author: p.sheet.Author, Language: p.theme.Words.Language, ActualSize: true, X1a: p.sheet.Paper.PDFX,
	}
}
