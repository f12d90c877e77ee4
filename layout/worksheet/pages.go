package worksheet

import (
	"cmp"
	"slices"

	"binarybook/engine"
	"binarybook/internal/problem"
	"binarybook/layout/flow"
	"binarybook/layout/model"
	"binarybook/layout/pack"
	"binarybook/layout/page"
	"binarybook/layout/parts"
	"binarybook/layout/teach"
)

const (
	sheetGapX, sheetGapY = 7 * mm, 5 * mm
	underTitle           = 2
	largestCell          = 30 * mm // what a small child needs
	cellStep             = mm / 4  // from one cell that is tried to the next
)

// planPages takes as few pages as comfortable cells allow, and then makes the cells as large as those pages hold.
func (p *Plan) planPages(f *problem.List) {
	t := p.theme
	heights := [2]float64{p.live.H - p.top(Sheet{}, 0).H - sheetGapY, p.live.H - p.top(Sheet{}, 1).H - sheetGapY}
	p.pages = p.ownPages(f, p.sheet.Front, heights)
	if len(p.pages) > 0 { // the first of those has the tall head
		heights[0] = heights[1]
	}
	height := func(index int) float64 { return heights[min(index, 1)] }
	p.column = parts.Column{W: p.live.W, H: heights[1]}
	p.Example = teach.Sample(engine.Easy, p.syllabus.Signs)
	if at := slices.IndexFunc(p.sheet.Sections, func(s model.Section) bool { return s.Count > 0 }); at >= 0 {
		p.Example = teach.SampleOfSize(p.sheet.Sections[at].Width, p.sheet.Sections[at].Height, p.syllabus.Signs)
	}
	p.headings, p.foot = p.sectionHeadings(), p.footRows()
	lessons, room := p.lessons(p.Example), p.roomIn(heights[1])
	sizers, fixed := p.sizers(f, room, p.roomIn(heights[0]-flow.Height(lessons)-sheetGapY))
	if f.Stops() {
		return
	}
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
	limits := t.Grids.PuzzleLimits(parts.Frame{})
	smallest := limits.Comfortable
	if p.hasTasks() {
		smallest = p.leastTaskCell()
	}
	if p.sheet.PerSheet == 2 { // the point is to save paper
		smallest = limits.Cramped
	}
	for cell := smallest; cell <= largestCell+flow.Slack; cell += cellStep {
		try(0, len(sizers), cell)
	}
	const mostAlone, ahead = 8, 1.25 // so many sections then grow alone, to so many times the others' cell
	for i := range min(len(sizers), mostAlone) {
		for cell, most := wanted[i], min(largestCell, ahead*wanted[i]); cell <= most; cell += cellStep {
			try(i, i+1, cell)
		}
	}
	const doubt = 1e-3 // points, from rounding
	for i, blocks := range poured {
		if stack := flow.Stack(flow.Start, blocks...); stack.H > height(i)+doubt || stack.W > p.live.W+doubt {
			f.Add(problem.Fault("page-too-small-for-sheet").For("page.size"))
			return
		}
		p.pages = append(p.pages, best[:len(blocks)])
		for _, r := range best[:len(blocks)] {
			p.PageOf = append(p.PageOf, slices.Repeat([]int{len(p.pages)}, r.puzzles)...)
		}
		best = best[len(blocks):]
	}
	p.pages = append(p.pages, p.ownPages(f, p.sheet.Back, [2]float64{heights[1], heights[1]})...)
	p.Pages = len(p.pages)
	for i, cell := range p.Cells {
		if p.sheet.Sections[i].Exercise != "" {
			continue
		}
		f.Add(model.CheckCramped(model.SectionKey(i, "size"), problem.Phrase("use-larger-paper-or-fewer"),
			p.sheet.Sections[i], cell, limits.Cramped))
	}
}

// ownPages sets some of the teacher's pages, given the heights of the first page and of the others.
func (p *Plan) ownPages(f *problem.List, names []string, heights [2]float64) (pages [][]sheetRow) {
	for _, name := range names {
		own, in := p.sheet.Pages[name], parts.Column{W: p.live.W, H: heights[min(len(pages), 1)]}
		var blocks []flow.Block
		if own.Title != "" {
			heading := p.theme.Subheading().Text(own.Title, in.W).As(page.Heading2)
			blocks = append(blocks, heading.Padded(in.W, heading.H+overBoxes).Kept())
			in.H -= blocks[0].H + p.theme.Body().Size
		}
		blocks = append(blocks, own.Set(p.theme, f, name, in)...)
		before := len(pages)
		for _, poured := range flow.Pour(blocks, func(index int) float64 { return heights[min(before+index, 1)] }) {
			pages = append(pages, []sheetRow{{block: flow.Stack(flow.Start, poured...)}})
		}
	}
	return pages
}

// roomIn returns what a height leaves for puzzles under a section's title, and over any boxes.
func (p *Plan) roomIn(height float64) parts.Room {
	if p.hasTasks() {
		height -= p.theme.Body().LineHeight()
	}
	if p.sheet.Secrets != nil {
		height -= overBoxes + p.theme.Secrets.Boxes(p.live.W).H
	}
	size := pack.Size{W: p.live.W, H: height - 2*p.theme.Body().LineHeight()}
	return parts.Room{Size: size, Gap: pack.Size{W: sheetGapX, H: sheetGapY}}
}

// sizers returns each section's sizer, and the cell that it is held to by `cell` or `per-page`, or else 0.
func (p *Plan) sizers(f *problem.List, room, underLessons parts.Room) (sizers []*parts.Sizer, fixed []float64) {
	t, count := p.theme, 0
	for i, s := range p.sheet.Sections {
		if s.Exercise != "" {
			f.Add(p.checkExercises(i))
			sizers, fixed = append(sizers, nil), append(fixed, s.Cell)
			continue
		}
		marked := p.isMarked(count)
		count += s.Count
		var captions []parts.Caption
		for _, level := range model.SyllabusOf(true, s).Levels {
			captions = append(captions, parts.Caption{Number: t.Widest(count), Level: level})
		}
		frame := t.Grids.PuzzleFrame(s.Width, s.Height)
		sizer, limits, cell := t.Sizer(frame, captions...), t.Grids.PuzzleLimits(frame), s.Cell
		limits.Largest = largestCell
		if marked {
			limits.Least = max(limits.Least, t.Grids.LeastMarkedCell())
		}
		limits, fault := model.FixCell(i, s, sizer.Fit(room.W, room.H, parts.Unlimited).Cell, limits)
		f.Add(fault)
		switch most := sizer.Most(room, limits.Least); {
		case most == 0:
			f.Add(model.GridTooLarge(i, s, limits.Least))
		case s.PerPage > most:
			f.Add(model.TooManyGrids(i, s, s.PerPage, limits.Least, most, max(1, sizer.Most(room, limits.Comfortable))))
		case s.PerPage > 0:
			// As many on the first page too, if the cells can still be written in.
			cell = sizer.Arrange(underLessons, s.PerPage, limits.Largest).Cell
			if i > 0 || cell < limits.Cramped {
				cell = sizer.Arrange(room, s.PerPage, limits.Largest).Cell
			}
		}
		sizers, fixed = append(sizers, sizer), append(fixed, cell)
	}
	return sizers, fixed
}

// signsExampleCell is large enough for a child to tell the signs of the example apart.
const signsExampleCell = 6.2 * mm

// withExample plans the pages with or without the solved example beside the rules. Its cell is more than the usual, or 0.
func (p *Plan) withExample(shown bool, cell float64) (*Plan, problem.List) {
	var faults problem.List
	planned := *p
	planned.showsExample, planned.exampleCell = shown, cell
	planned.planPages(&faults)
	return &planned, faults
}

// withBestExample plans the pages. Half a sheet drops its example if that saves a page.
// An example with signs is larger where that moves no puzzle and hardly shrinks one.
func (p *Plan) withBestExample() (*Plan, problem.List) {
	best, faults := p.withExample(true, 0)
	if p.sheet.PerSheet == 2 {
		bare, bareFaults := p.withExample(false, 0)
		if !bareFaults.Stops() && (faults.Stops() || bare.Pages < best.Pages) {
			return bare, bareFaults
		}
	}
	if !p.syllabus.Signs || faults.Stops() {
		return best, faults
	}
	const leastShare = 0.9 // of the cells that the puzzles had
	larger, largerFaults := p.withExample(true, signsExampleCell)
	if largerFaults.Stops() || len(largerFaults) > len(faults) || !slices.Equal(larger.PageOf, best.PageOf) ||
		slices.Min(larger.Cells) < leastShare*slices.Min(best.Cells) {
		return best, faults
	}
	return larger, largerFaults
}
