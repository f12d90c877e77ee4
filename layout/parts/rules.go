package parts

import (
	"strconv"
	"strings"

	"binarybook/engine"
	"binarybook/fonts"
	"binarybook/layout/flow"
	"binarybook/layout/page"
	"binarybook/layout/teach"
)

// BriefRulesPictured sets the rules in brief beside a small puzzle and its answer, or above them in a narrow column.
// The puzzle's cells are at least leastCell, if there is room.
func (t *Theme) BriefRulesPictured(c Column, s teach.Syllabus, sample engine.Puzzle, leastCell float64) []flow.Block {
	pen, text := t.Body(), t.Words.BriefRules(s)
	picture := t.samplePair(sample, c.W, c.H, max(leastCell, 3.8*mm, 22.8*mm/float64(sample.Givens.Height())))
	if rest := c.W - picture.W - 1.5*pen.Size; rest >= 16*pen.Size {
		return []flow.Block{flow.Apart(c.W, flow.Middle, pen.Text(text, rest), picture)}
	}
	return append(pen.Lines(text, c.W), picture.SpaceBefore(pen.Size/2))
}

// ruleStrip shows a rule kept, then broken.
type ruleStrip struct {
	right, wrong []string
	marked       []span
	signs        []engine.Sign
}

func (r ruleStrip) cells(rows []string) page.Cells {
	cells := page.Strip(rows...)
	cells.Signs = r.signs
	return cells
}

// ruleStrips returns one for each of RuleTexts.
func ruleStrips(s teach.Syllabus) []ruleStrip {
	strips := []ruleStrip{
		{[]string{"011010"}, []string{"011100"}, []span{{from: 1, to: 3}}, nil},
		{[]string{"101001"}, []string{"101101"}, []span{{from: 0, to: 0}, {from: 2, to: 3}, {from: 5, to: 5}}, nil},
	}
	if s.Distinct {
		strips = append(strips, ruleStrip{[]string{"100110", "010101"}, []string{"100110", "100110"}, []span{{from: 0, to: 5}}, nil})
	}
	if s.Signs {
		strips = append(strips, ruleStrip{[]string{"011010"}, []string{"010110"}, []span{{from: 1, to: 2}, {from: 3, to: 4}},
			[]engine.Sign{{Cell: engine.Cell{Col: 1}, Alike: true}, {Cell: engine.Cell{Col: 3}}}})
	}
	return strips
}

// Rules sets the rules with their pictures, a small puzzle with its answer, and what the levels mean.
// The pictures shrink a little if that keeps it all in one column.
func (t *Theme) Rules(c Column, s teach.Syllabus) []flow.Block {
	for _, cell := range []float64{6.2 * mm, 5.6 * mm, 5 * mm, 4.4 * mm} {
		if blocks := t.rules(c, s, cell); flow.Stack(flow.Start, blocks...).H <= c.H && (!s.Signs || cell >= LeastSignCell) {
			return blocks
		}
	}
	return t.rules(c, s, 6.2*mm)
}

func (t *Theme) rules(c Column, s teach.Syllabus, cell float64) []flow.Block {
	blocks := t.paragraph(c, t.Words.Say("rules-goal"))
	for i, rule := range t.Words.Rules(s) {
		lead, rest, _ := strings.Cut(rule, ". ")
		if rest != "" {
			lead += ". "
		}
		text := []flow.Span{{Text: strconv.Itoa(i+1) + ". " + lead, Style: fonts.Bold}, {Text: rest}}
		picture := func(width float64) flow.Block { return t.rulePicture(ruleStrips(s)[i], cell, width, c.H) }
		blocks = append(blocks, t.illustrated(c, nil, text, picture)...)
	}
	ideal, space := cell, t.Body().Size*0.5
	if t.Wide(c.W) {
		ideal, space = 1.6*cell, t.Body().Size*1.5
	}
	// If the levels do not fit, the sample goes with them, so that they do not have a page to themselves.
	pair := t.samplePair(teach.Sample(engine.Easy, s.Signs), c.W, c.H, ideal).SpaceBefore(space)
	sample := flow.Together(c.H, append(t.paragraph(c, t.promise(s)), pair))
	return append(blocks, flow.Together(c.H, append(sample, t.levelTable(c, s)...))...)
}

// promise says what the solver can count on.
func (t *Theme) promise(s teach.Syllabus) string {
	promise := []string{t.Words.Say("rules-sound")}
	if s.Has(engine.Beyond) {
		promise = []string{t.Words.Say("rules-beyond")}
	}
	if s.Has(engine.Master) {
		promise = append(promise, t.Words.Say("rules-master"))
	}
	if t.Counts {
		promise = append(promise, t.Words.Say("rules-counts"))
	}
	return strings.Join(promise, " ")
}

func (t *Theme) rulePicture(strips ruleStrip, ideal, width, height float64) flow.Block {
	pen := t.Quiet(t.Small())
	cell := t.PictureCell(Frame{Cols: 6, Rows: 2}, ideal, (width-t.arrowRoom())/2, height)
	labelled := func(key string, strip flow.Block) flow.Block {
		return flow.Stack(flow.Start, pen.Text(t.Words.Say(key), strip.W), strip.SpaceBefore(1))
	}
	pair := []flow.Block{
		labelled("right", t.strip(strips.cells(strips.right), nil, nil, cell)),
		labelled("wrong", t.strip(strips.cells(strips.wrong), strips.marked, nil, cell)),
	}
	return flow.Stack(flow.Start, flow.Wrap(pair, width, t.arrowRoom(), 3)...)
}

// samplePair draws a small puzzle beside its answer.
func (t *Theme) samplePair(sample engine.Puzzle, width, height, ideal float64) flow.Block {
	pen := t.Quiet(t.Small())
	if sample.Givens.HasSigns() {
		ideal = max(ideal, LeastSignCell)
	}
	frame := Frame{Cols: sample.Givens.Width(), Rows: sample.Givens.Height()}
	cell := t.PictureCell(frame, ideal, (width-t.arrowRoom())/2, height-3*pen.LineHeight())
	var pair []flow.Block
	for i, pieces := range []engine.Grid{sample.Givens, sample.Solution} {
		grid := t.Grid(frame, pieces, sample.Givens, cell)
		pair = append(pair, flow.Stack(flow.Start, pen.Text(t.Words.Say([]string{"sample-puzzle", "sample-answer"}[i]), grid.W), grid.SpaceBefore(1)))
	}
	return flow.Row(t.arrowRoom(), flow.End, pair...)
}

func (t *Theme) levelTable(c Column, s teach.Syllabus) []flow.Block {
	pen := t.Small()
	if t.Wide(c.W) {
		pen = t.Body()
	}
	nameW := 0.0
	for level := engine.Beginner; level <= s.Top(); level++ {
		nameW = max(nameW, pen.Bold().Width(t.Words.Say(level.String())))
	}
	blocks := []flow.Block{t.Body().Bold().Text(t.Words.Say("rules-levels"), c.W).SpaceBefore(1.4 * pen.Size)}
	for level := engine.Beginner; level <= s.Top(); level++ {
		name := pen.Bold().Label(t.Words.Say(level.String())).In(nameW, 0, flow.Start, flow.Start)
		head := flow.Row(pen.Size, flow.Start, name, t.Pips(pen, level).In(t.Pips(pen, s.Top()).W, 0, flow.Start, flow.Start))
		adds := t.Words.Techniques(s.Techniques(level, level))
		row := flow.Stack(flow.Start, head, pen.Text(adds, c.W))
		if rest := c.W - head.W - pen.Size; rest > 10*pen.Size {
			row = flow.Row(pen.Size, flow.Start, head, pen.Text(adds, rest))
		}
		blocks = append(blocks, row.SpaceBefore(pen.Size*0.15))
	}
	return flow.Together(c.H, blocks)
}
