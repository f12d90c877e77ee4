package newspaper

import (
	"time"

	"binarybook/engine"
	"binarybook/layout/internal/export/pdf"
	"binarybook/layout/internal/flow"
	"binarybook/layout/internal/model"
	"binarybook/layout/internal/page"
	"binarybook/layout/internal/parts"
)

func (p *Plan) gap() float64 { return p.text().Size * 0.6 }

// text is the pen for the small print, which grows a little with the panel.
func (p *Plan) text() flow.Pen {
	pen := p.theme.Small().At(max(p.theme.LeastType, min(9.5, 5.4+p.Width/100)))
	pen.Leading = 1.18
	return pen
}

func (p *Plan) head(number int, level engine.Level) flow.Block {
	t, small := p.theme, p.text()
	count := small.Label(t.Words.Say("number", "number", number))
	grade := flow.Row(small.Size/2, flow.Start, small.Label(t.Words.Say(level.String())), t.Pips(small, level))
	if t.HideLevel {
		grade = flow.Space(0, 0)
	}
	// The title is set the same every day, so its room is what the longest number and level leave.
	aside := 0.0
	for _, level := range p.syllabus.Levels {
		facts := t.Words.Say("number", "number", t.Widest(100_000)) + t.Words.Say(level.String())
		aside = max(aside, small.Width(facts)+t.Pips(small, level).W+1.5*small.Size)
	}
	pen := t.Heading().At(max(small.Size*1.3, min(20, p.Width/15)))
	if pen.Width(p.newspaper.Title)+small.Size+aside <= p.Width {
		facts := flow.Row(small.Size, flow.Start, count, grade)
		facts = flow.Stack(flow.Start, flow.Space(0, pen.Baseline()-small.Baseline()), facts)
		return flow.Apart(p.Width, flow.Start, pen.Label(p.newspaper.Title), facts)
	}
	title := pen.Shrunk(p.newspaper.Title, p.Width, pen.LineHeight(), small.Size*1.2).Balanced(p.newspaper.Title, p.Width)
	switch {
	case aside <= p.Width:
		return flow.Stack(flow.Start, title, flow.Apart(p.Width, flow.Start, count, grade))
	case grade.W <= p.Width:
		return flow.Stack(flow.Start, title, count, grade)
	}
	return flow.Stack(flow.Start, title, count, small.Text(t.Words.Say(level.String()), p.Width), t.Pips(small, level))
}

// planFoot finds room for the rules and the previous solution, for the largest grid and the longest date.
func (p *Plan) planFoot(widest int, tallest float64) {
	t, pen := p.theme, p.text()
	legible := max(2.6*mm, t.LeastCell(parts.Frame{}))
	if t.LargePrint {
		legible = t.AnswerLimits().Least
	}
	p.answer.W = min(p.Width, max(p.Width*0.36, legible*float64(widest)+2))
	p.answer.H = p.answer.W * tallest
	for _, s := range p.newspaper.Week {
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

func (p *Plan) answerCell(cols, rows int) float64 {
	return p.theme.Sizer(parts.Frame{Cols: cols, Rows: rows}).Fit(p.answer.W, p.answer.H, parts.Unlimited).Cell
}

// foot sets the rules, and a solution with its label.
func (p *Plan) foot(label string, solution flow.Block) flow.Block {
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
func (p *Plan) grid(frame parts.Frame, pieces, givens engine.Grid, height float64) flow.Block {
	cell := p.theme.Sizer(frame).Fit(p.Width, height, parts.Unlimited).Cell
	return p.theme.Grid(frame, pieces, givens, cell)
}

func (p *Plan) puzzle(d Day, height float64) flow.Block {
	g := d.Puzzle.Givens
	return p.grid(p.theme.PuzzleFrame(g.Width(), g.Height()), g, g, height)
}

func (p *Plan) panel(d Day) flow.Block {
	// A locked day may have been made under an earlier spec, and its rules are the ones to print.
	today := *p
	today.syllabus = model.SyllabusOf(d.Puzzle.Distinct, model.Section{Own: []engine.Puzzle{d.Puzzle}})
	foot := p.text().Text(p.theme.BriefRules(today.syllabus), p.Width)
	if d.Previous != nil {
		old := d.Previous.Puzzle
		solution := p.theme.Grid(parts.Frame{}, old.Solution, old.Givens, p.answerCell(old.Givens.Width(), old.Givens.Height()))
		foot = today.foot(p.theme.Words.Dated("previous", d.Previous.Date), solution)
	}
	head := p.head(d.Number, d.Puzzle.Level).In(p.Width, p.headH, flow.Start, flow.Start)
	foot = foot.In(p.Width, p.footH, flow.Start, flow.Start)
	room := p.Height - head.H - foot.H - 2*p.gap()
	grid := p.puzzle(d, room+1e-9).In(p.Width, room, flow.Middle, flow.Middle)
	return flow.Stack(flow.Start, head, grid.After(p.gap()*0.6), foot.After(p.gap()*1.4))
}

// artwork returns a document whose one page is exactly a block.
func (p *Plan) artwork(b flow.Block) *model.Document {
	return model.NewDocument(1, p.pdfOptions(), func(int) page.Page {
		sheet := page.Page{W: b.W, H: b.H, Fonts: p.theme.Fonts}
		b.Draw(&sheet, 0, 0)
		return sheet
	})
}

func (p *Plan) pdfOptions() pdf.Options {
	return pdf.Options{
		Title: p.newspaper.Title, Author: p.newspaper.Author, Language: p.theme.Words.Language,
		ActualSize: true, NoLinks: true, X1a: p.newspaper.Paper.PDFX,
	}
}

// Artwork returns a day's finished panel, its bare puzzle and its bare solution.
// The answer is checked against the rules and the givens.
func (p *Plan) Artwork(d Day) (panel, puzzle, solution *model.Document, err error) {
	if err := d.Puzzle.Verify(); err != nil {
		return nil, nil, nil, err
	}
	g := d.Puzzle.Givens
	answer := p.grid(parts.Frame{Cols: g.Width(), Rows: g.Height()}, d.Puzzle.Solution, g, parts.Unlimited)
	return p.artwork(p.panel(d)), p.artwork(p.puzzle(d, parts.Unlimited).Centered(p.Width)), p.artwork(answer.Centered(p.Width)), nil
}
