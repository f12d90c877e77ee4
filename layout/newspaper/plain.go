package newspaper

import (
	"strings"
	"time"

	"binarybook/engine"
	"binarybook/layout/flow"
	"binarybook/layout/model"
	"binarybook/layout/parts"
)

// This file is the plain panel, whose height must stay what it was in the first release.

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
		facts := t.Words.Say("number", "number", t.Widest(mostNumber)) + t.Words.Say(level.String())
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
	numberedH := 0.0
	for _, date := range longest {
		room, day := flow.Space(p.answer.W, p.answer.H), Day{Date: date, Number: t.Widest(mostNumber)}
		p.footH = max(p.footH, p.foot(t.Words.Dated("previous", date), room).H)
		numberedH = max(numberedH, p.foot(p.plainCaption(day, true), room).H)
	}
	p.numbered = numberedH <= p.footH && p.newspaper.Style.Text["previous"] == ""
}

func (p *Plan) answerCell(cols, rows int) float64 {
	return p.theme.Sizer(parts.Frame{Cols: cols, Rows: rows}).Fit(p.answer.W, p.answer.H, parts.Unlimited).Cell
}

// foot sets the rules, and a solution with its label.
func (p *Plan) foot(label string, solution flow.Block) flow.Block {
	pen, rules := p.text(), p.theme.Words.BriefRules(p.syllabus)
	right := pen.Bold()
	right.Align = flow.End
	solution = solution.In(p.answer.W, p.answer.H, flow.End, flow.End)
	left := p.Width - p.answer.W - pen.Size
	switch {
	case p.beside:
		text, caption := pen.Text(rules, left), right.Balanced(label, left)
		height := max(p.footH, text.H+p.gap()+caption.H, solution.H)
		return flow.Apart(p.Width, flow.End, flow.Stack(flow.Start, text, caption.SpaceBefore(height-text.H-caption.H)), solution)
	case left >= 6.5*pen.Size:
		return flow.Stack(flow.Start, pen.Text(rules, p.Width), flow.Apart(p.Width, flow.End, right.Text(label, left), solution).SpaceBefore(p.gap()))
	}
	return flow.Stack(flow.Middle, pen.Text(rules, p.Width), pen.Bold().Centered().Balanced(label, p.Width).SpaceBefore(p.gap()), solution.SpaceBefore(2))
}

func (p *Plan) plainPanel(d Day) flow.Block {
	// A locked day may have been made under an earlier spec, and its rules are the ones to print.
	today := *p
	today.syllabus = model.SyllabusOf(d.Puzzle.Distinct, model.Section{Own: []engine.Puzzle{d.Puzzle}})
	foot := p.text().Text(p.theme.Words.BriefRules(today.syllabus), p.Width)
	if d.Previous != nil {
		old := d.Previous.Puzzle
		solution := p.theme.Grid(parts.Frame{}, old.Solution, old.Givens.WithSigns(), p.answerCell(old.Givens.Width(), old.Givens.Height()))
		foot = today.foot(p.plainCaption(*d.Previous, p.numbered), solution)
	}
	head := p.head(d.Number, d.Puzzle.Level).In(p.Width, p.headH, flow.Start, flow.Start)
	foot = foot.In(p.Width, p.footH, flow.Start, flow.Start)
	if credit := p.credit(p.text(), p.Width); credit.H > 0 { // the grid gives up the room
		foot = flow.Stack(flow.Start, foot, credit.SpaceBefore(p.gap()/2))
	}
	room := p.Height - head.H - foot.H - 2*p.gap()
	grid := p.puzzle(d, room+1e-9).In(p.Width, room, flow.Middle, flow.Middle)
	return flow.Stack(flow.Start, head, grid.SpaceBefore(p.gap()*0.6), foot.SpaceBefore(p.gap()*1.4))
}

func (p *Plan) plainCaption(previous Day, numbered bool) string {
	caption := p.theme.Words.Dated("previous", previous.Date)
	if numbered {
		caption += " (" + strings.ReplaceAll(p.theme.Words.Say("number", "number", previous.Number), " ", "\u00a0") + ")"
	}
	return caption
}

func (p *Plan) planPlain() {
	for _, level := range p.syllabus.Levels {
		p.headH = max(p.headH, p.head(p.theme.Widest(mostNumber), level).H)
	}
	widest, tallest := 0, 0.0
	for _, s := range p.newspaper.Week {
		widest, tallest = max(widest, s.Width), max(tallest, float64(s.Height)/float64(s.Width))
	}
	p.planFoot(widest, tallest)
	p.Height = p.headH + p.gridH + p.footH + 2*p.gap()
}
