package lesson

import (
	"strconv"

	"binarybook/engine"
	"binarybook/layout/flow"
	"binarybook/layout/page"
	"binarybook/layout/parts"
	"binarybook/layout/teach"
	"binarybook/layout/words"
)

// Tips sets the techniques as far as the syllabus goes, and says at which block each starts.
func (s Typesetter) Tips() (blocks []flow.Block, starts map[engine.Technique]int) {
	starts = map[engine.Technique]int{}
	for _, technique := range s.Syllabus.Techniques(engine.Beginner, s.Syllabus.Top()) {
		starts[technique] = len(blocks)
		for _, tip := range s.Syllabus.TipsOn(technique) {
			heading := s.heading(s.tipName(tip), s.Captions.Grade(technique.Level()))
			blocks = append(blocks, s.illustrated(heading, s.tipPicture(tip).SpaceBefore(headingGap*s.em()), s.tipText(tip))...)
		}
		if technique == engine.Runs {
			blocks = append(blocks, s.runsReference()...)
		}
	}
	return blocks, starts
}

func (s Typesetter) tipName(tip teach.Tip) string { return words.Capital(s.Words.Say(tip.Name)) }

// tipText is the advice, and for a what-if also the trial that its picture shows.
func (s Typesetter) tipText(tip teach.Tip) string {
	text := s.Words.Advice(tip, s.Syllabus.Signs)
	if step := tip.Steps[0]; step.Trial != nil {
		text += "\n" + s.Words.Step(step)
	}
	return text
}

// tipPicture draws a technique before and after.
func (s Typesetter) tipPicture(tip teach.Tip) flow.Block {
	step, rows := tip.Steps[0], tip.Rows()
	if step.Trial != nil {
		return s.trialAndOutcome(tip.Scene)
	}
	spans, last := spansOf(step), len(rows)-1
	before := func(d Illustrator) flow.Block {
		strip := d.deduction(page.RowsOf(tip.Before, rows...), cellsIn(spans, last), nil, false)
		if spans[0].takes == 0 && !s.compact { // the shading says it all, but a sheet may be copied without it
			return strip
		}
		return flow.Stack(flow.Start, strip, d.brackets(spans, step.Symbol).SpaceBefore(1.5))
	}
	after := func(d Illustrator) flow.Block {
		fresh := teach.Cells(step.Fills)
		for i := range fresh {
			fresh[i].Row = last
		}
		return d.deduction(page.RowsOf(tip.After(), rows...), nil, fresh, false)
	}
	return s.beforeAndAfter(parts.Frame{Cols: tip.Before.Width(), Rows: len(rows)}, before, after)
}

// trialAndOutcome draws a what-if step: the wrong turn, and then the cell as it must be.
func (s Typesetter) trialAndOutcome(scene teach.Scene) flow.Block {
	return s.beforeAndAfter(frameOf(scene),
		func(d Illustrator) flow.Block { return d.Trial(scene) },
		func(d Illustrator) flow.Block { return d.Outcome(scene) })
}

// span is some cells in a row that are marked together, perhaps with how many of a symbol they take.
type span struct{ from, to, takes int }

// spansOf returns the reason for a step in the first row.
func spansOf(step engine.Step) (spans []span) {
	for _, s := range step.Stretches {
		spans = append(spans, span{s.From.Col, s.To.Col, s.Takes})
	}
	if spans != nil {
		return spans
	}
	for _, c := range step.Because {
		switch last := len(spans) - 1; {
		case c.Row != 0:
		case last >= 0 && spans[last].to == c.Col-1:
			spans[last].to++
		default:
			spans = append(spans, span{from: c.Col, to: c.Col})
		}
	}
	return spans
}

func cellsIn(spans []span, row int) (cells []engine.Cell) {
	for _, s := range spans {
		for col := s.from; col <= s.to; col++ {
			cells = append(cells, engine.Cell{Row: row, Col: col})
		}
	}
	return cells
}

// brackets stand under a strip's spans, and say how many of a symbol each takes.
func (d Illustrator) brackets(spans []span, symbol engine.Symbol) flow.Block {
	const inset = 0.12 // of a cell, which parts a bracket from the next
	weight, depth, pen := max(0.8, d.LeastLine), d.Cell/6, d.Tiny()
	labelTop, height := depth+1, depth
	if spans[0].takes > 0 {
		height = labelTop + pen.LineHeight()
	}
	return flow.Block{H: height, Draw: func(p *page.Page, x, y float64) {
		for _, s := range spans {
			left := x + d.Grids.FrameWeight(d.Cell)/2 + (float64(s.from)+inset)*d.Cell
			width := (float64(s.to-s.from+1) - 2*inset) * d.Cell
			flow.Rule(width, weight, page.Ink{}).Draw(p, left, y+depth-weight)
			flow.Rule(weight, depth, page.Ink{}).Draw(p, left, y)
			flow.Rule(weight, depth, page.Ink{}).Draw(p, left+width-weight, y)
			if s.takes == 0 {
				continue
			}
			label := pen.Label(d.Words.Amount(s.takes, symbol))
			if label.W > width+d.Cell {
				label = pen.Label(strconv.Itoa(s.takes))
			}
			label.Draw(p, left+(width-label.W)/2, y+labelTop)
		}
	}}
}
