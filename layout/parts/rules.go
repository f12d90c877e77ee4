package parts

import (
	"strings"

	"binarybook/engine"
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
