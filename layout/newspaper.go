package layout

import (
	"cmp"
	"time"

	"binarybook/engine"
	"binarybook/layout/internal/flow"
	"binarybook/layout/internal/page"
	"binarybook/layout/internal/parts"
	"binarybook/layout/internal/pdf"
	"binarybook/layout/internal/words"
)

// Newspaper describes a daily panel.
type Newspaper struct {
	Style         Style
	Paper         Paper // of the proof
	Title, Author string
	Distinct      bool
	Width         float64
	Week          []Section // the size and level of each publishing day
}

// Day is one day's puzzle.
type Day struct {
	Date     time.Time
	Number   int
	Puzzle   engine.Puzzle
	Previous *Day // the last that appeared before it, or nil
}

// NewspaperPlan is a panel whose size is settled, whatever the day.
type NewspaperPlan struct {
	Width, Height float64
	Cells         []float64 // of each day of the week
	AnswerCells   []float64

	paper    Newspaper
	theme    *parts.Theme
	syllabus parts.Syllabus
	headH    float64
	gridH    float64
	footH    float64
	beside   bool     // the rules stand beside the previous solution, not above it
	answer   page.Box // the room for the previous solution
	faults   faults
}

// PlanNewspaper settles a panel. The plan is nil if any fault is more than a warning.
func PlanNewspaper(n Newspaper) (*NewspaperPlan, []Fault) {
	n.Paper = n.Paper.sized()
	p := &NewspaperPlan{Width: n.Width, paper: n, theme: n.Style.blackTheme(), syllabus: syllabusOf(n.Distinct, n.Week...)}
	p.theme.TopLevel = p.syllabus.Top()
	p.faults = n.Style.check(map[string]string{"title": n.Title, "author": n.Author})
	p.paper.Title = cmp.Or(n.Title, p.theme.Words.Say("newspaper-title"))
	for _, level := range p.syllabus.Levels {
		p.headH = max(p.headH, p.head(p.theme.Widest(100_000), level).H)
	}
	widest, tallest := 0, 0.0
	for i, s := range n.Week {
		frame := p.theme.PuzzleFrame(s.Width, s.Height)
		fit := p.theme.Sizer(frame).Fit(p.Width, parts.Unlimited, parts.Unlimited)
		if limits := puzzleLimits(p.theme, frame); fit.Cell < p.theme.LeastCell(frame) || fit.Cell < 2*mm || n.Style.LargePrint && fit.Cell < limits.least {
			p.faults.fail(sectionKey(i, "size"), "use a smaller grid or a greater width", "a %s grid does not fit a panel %.0f mm wide", words.Size(s.Width, s.Height), p.Width/mm)
		} else {
			p.faults.warnCramped(sectionKey(i, "size"), "use a smaller grid or a greater width", s, fit.Cell, 4*mm)
		}
		p.Cells, p.gridH = append(p.Cells, fit.Cell), max(p.gridH, fit.H)
		widest, tallest = max(widest, s.Width), max(tallest, float64(s.Height)/float64(s.Width))
	}
	if p.faults.fatal() {
		return nil, p.faults
	}
	p.planFoot(widest, tallest)
	p.Height = p.headH + p.gridH + p.footH + 2*p.gap()
	return p, p.faults
}

func (p *NewspaperPlan) gap() float64 { return p.text().Size * 0.6 }

// text is the pen for the small print, which grows a little with the panel.
func (p *NewspaperPlan) text() flow.Pen {
	pen := p.theme.Small().At(max(p.theme.LeastType, min(9.5, 5.4+p.Width/100)))
	pen.Leading = 1.18
	return pen
}

func (p *NewspaperPlan) head(number int, level engine.Level) flow.Block {
	t, small := p.theme, p.text()
	count := small.Label(t.Words.Say("number", "number", number))
	grade := flow.Row(small.Size/2, flow.Start, small.Label(t.Words.Say(level.String())), t.Pips(small, level))
	// The title is set the same every day, so its room is what the longest number and level leave.
	aside := 0.0
	for _, level := range p.syllabus.Levels {
		aside = max(aside, small.Width(t.Words.Say("number", "number", t.Widest(100_000))+t.Words.Say(level.String()))+t.Pips(small, level).W+1.5*small.Size)
	}
	pen := t.Heading().At(max(small.Size*1.3, min(20, p.Width/15)))
	if pen.Width(p.paper.Title)+small.Size+aside <= p.Width {
		facts := flow.Row(small.Size, flow.Start, count, grade)
		facts = flow.Stack(flow.Start, flow.Space(0, pen.Baseline()-small.Baseline()), facts)
		return flow.Apart(p.Width, flow.Start, pen.Label(p.paper.Title), facts)
	}
	title := pen.Shrunk(p.paper.Title, p.Width, pen.LineHeight(), small.Size*1.2).Balanced(p.paper.Title, p.Width)
	switch {
	case aside <= p.Width:
		return flow.Stack(flow.Start, title, flow.Apart(p.Width, flow.Start, count, grade))
	case grade.W <= p.Width:
		return flow.Stack(flow.Start, title, count, grade)
	}
	return flow.Stack(flow.Start, title, count, small.Text(t.Words.Say(level.String()), p.Width), t.Pips(small, level))
}

// planFoot finds room for the rules and the previous solution, for the largest grid and the longest date.
func (p *NewspaperPlan) planFoot(widest int, tallest float64) {
	t, pen := p.theme, p.text()
	legible := max(2.6*mm, t.LeastCell(parts.Frame{}))
	if t.LargePrint {
		legible = answerLimits(t).least
	}
	p.answer.W = min(p.Width, max(p.Width*0.36, legible*float64(widest)+2))
	p.answer.H = p.answer.W * tallest
	for _, s := range p.paper.Week {
		p.AnswerCells = append(p.AnswerCells, p.answerCell(s.Width, s.Height))
	}
	p.beside = p.Width-p.answer.W-pen.Size >= 13*pen.Size
	// Each month with each weekday, on a day of two digits and on the first, gives the longest labels.
	var longest []time.Time
	for month := time.January; month <= time.December; month++ {
		for day := 22; day <= 28; day++ {
			longest = append(longest, time.Date(2027, month, day, 0, 0, 0, 0, time.UTC), time.Date(2000+day, month, 1, 0, 0, 0, 0, time.UTC))
		}
	}
	for _, date := range longest {
		p.footH = max(p.footH, p.foot(t.Words.Dated("previous", date), flow.Space(p.answer.W, p.answer.H)).H)
	}
}

func (p *NewspaperPlan) answerCell(cols, rows int) float64 {
	return p.theme.Sizer(parts.Frame{Cols: cols, Rows: rows}).Fit(p.answer.W, p.answer.H, parts.Unlimited).Cell
}

// foot sets the rules, and a solution with its label.
func (p *NewspaperPlan) foot(label string, solution flow.Block) flow.Block {
	pen, rules := p.text(), p.theme.BriefRules(p.syllabus)
	right := pen.Bold()
	right.Align = flow.End
	solution = solution.In(p.answer.W, p.answer.H, flow.End, flow.End)
	left := p.Width - p.answer.W - pen.Size
	switch {
	case p.beside:
		text, caption := pen.Text(rules, left), right.Balanced(label, left)
		height := max(p.footH, text.H+p.gap()+caption.H, solution.H)
		return flow.Apart(p.Width, flow.End, flow.Stack(flow.Start, text, caption.After(height-text.H-caption.H)), solution)
	case left >= 6.5*pen.Size:
		return flow.Stack(flow.Start, pen.Text(rules, p.Width), flow.Apart(p.Width, flow.End, right.Text(label, left), solution).After(p.gap()))
	}
	return flow.Stack(flow.Middle, pen.Text(rules, p.Width), pen.Bold().Centered().Balanced(label, p.Width).After(p.gap()), solution.After(2))
}

// grid draws a day's puzzle or solution across the whole width.
func (p *NewspaperPlan) grid(frame parts.Frame, pieces, givens engine.Grid, height float64) flow.Block {
	cell := p.theme.Sizer(frame).Fit(p.Width, height, parts.Unlimited).Cell
	return p.theme.Grid(frame, pieces.String(), givens.String(), cell)
}

func (p *NewspaperPlan) puzzle(d Day, height float64) flow.Block {
	g := d.Puzzle.Givens
	return p.grid(p.theme.PuzzleFrame(g.Width(), g.Height()), g, g, height)
}

func (p *NewspaperPlan) panel(d Day) flow.Block {
	// A locked day may have been made under an earlier spec, and its rules are the ones to print.
	today := *p
	today.syllabus = syllabusOf(d.Puzzle.Distinct, Section{Own: []engine.Puzzle{d.Puzzle}})
	foot := p.text().Text(p.theme.BriefRules(today.syllabus), p.Width)
	if d.Previous != nil {
		old := d.Previous.Puzzle
		solution := p.theme.Grid(parts.Frame{}, old.Solution.String(), old.Givens.String(), p.answerCell(old.Givens.Width(), old.Givens.Height()))
		foot = today.foot(p.theme.Words.Dated("previous", d.Previous.Date), solution)
	}
	head := p.head(d.Number, d.Puzzle.Level).In(p.Width, p.headH, flow.Start, flow.Start)
	foot = foot.In(p.Width, p.footH, flow.Start, flow.Start)
	room := p.Height - head.H - foot.H - 2*p.gap()
	grid := p.puzzle(d, room+1e-9).In(p.Width, room, flow.Middle, flow.Middle)
	return flow.Stack(flow.Start, head, grid.After(p.gap()*0.6), foot.After(p.gap()*1.4))
}

// artwork returns a document whose one page is exactly a block.
func (p *NewspaperPlan) artwork(b flow.Block) *Document {
	return &Document{count: 1, options: p.pdfOptions(), draw: func(int) page.Page {
		sheet := page.Page{W: b.W, H: b.H, Fonts: p.theme.Fonts}
		b.Draw(&sheet, 0, 0)
		return sheet
	}}
}

func (p *NewspaperPlan) pdfOptions() pdf.Options {
	return pdf.Options{Title: p.paper.Title, Author: p.paper.Author, Language: p.theme.Words.Language, ActualSize: true, NoLinks: true}
}

// Artwork returns a day's finished panel, its bare puzzle and its bare solution.
// The answer is checked against the rules and the givens.
func (p *NewspaperPlan) Artwork(d Day) (panel, puzzle, solution *Document, err error) {
	if err := d.Puzzle.Verify(); err != nil {
		return nil, nil, nil, err
	}
	g := d.Puzzle.Givens
	answer := p.grid(parts.Frame{Cols: g.Width(), Rows: g.Height()}, d.Puzzle.Solution, g, parts.Unlimited)
	return p.artwork(p.panel(d)), p.artwork(p.puzzle(d, parts.Unlimited).Centered(p.Width)), p.artwork(answer.Centered(p.Width)), nil
}
