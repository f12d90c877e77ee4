package lesson

import (
	"slices"
	"strconv"

	"binarybook/engine"
	"binarybook/layout/flow"
	"binarybook/layout/page"
	"binarybook/layout/parts"
	"binarybook/layout/teach"
	"binarybook/layout/words"
)

// BriefRules sets the rules for a sheet: beside a small puzzle and its answer, or above them in a narrow column.
// The puzzle's cells are at least leastCell, if there is room.
func (s Typesetter) BriefRules(sample engine.Puzzle, leastCell float64) []flow.Block {
	const (
		usualCell = 3.8 * mm // and a smaller grid is as high as the usual one
		leastText = 16       // ems
	)
	small := s.Quiet(s.Small())
	s = s.withSmallCell(max(leastCell, usualCell, usualCell*teach.SampleSide/float64(sample.Givens.Height())))
	if sample.Givens.HasSigns() {
		s.Cell = max(s.Cell, s.withSmallCell(parts.LeastSignCell).Cell)
	}
	s.compact = true
	s.H -= 3 * small.LineHeight() // for the labels
	puzzle, answer := s.solved(sample, func(key string, grid flow.Block) flow.Block {
		return flow.Stack(flow.Start, small.Text(s.Words.Say(key), grid.W), grid.SpaceBefore(1))
	})
	picture, text := flow.Row(s.pairGap(), flow.End, puzzle, answer), s.Words.BriefRules(s.Syllabus)
	if rest := s.W - picture.W - 1.5*s.em(); rest >= leastText*s.em() {
		return []flow.Block{flow.Apart(s.W, flow.Middle, s.Body().Text(text, rest), picture)}
	}
	return append(s.Body().Lines(text, s.W), picture.SpaceBefore(s.em()/2))
}

// BriefTip sets a tip for a sheet: its picture beside the text in a wide column, and else between heading and text.
func (s Typesetter) BriefTip(technique engine.Technique) []flow.Block {
	return s.briefTip(technique, Typesetter.briefHeading)
}

// BoxedTip sets a sheet's one technique in a box, under the rule that it comes from.
func (s Typesetter) BoxedTip(technique engine.Technique) []flow.Block {
	const weight, radius = 0.9, 3 * mm
	padding, inside := 0.9*s.em(), s
	inside.W -= 2 * padding
	blocks := inside.briefTip(technique, func(Typesetter, teach.Tip) flow.Block { return nothing })
	blocks[0].Before = 0
	tip := flow.Stack(flow.Start, inside.motto(s.Syllabus.TipOn(technique)), flow.Stack(flow.Start, blocks...).SpaceBefore(0.3*s.em()))
	height := tip.H + 1.6*padding
	if height > s.H || tip.W > inside.W+flow.Slack {
		return s.briefTip(technique, Typesetter.motto)
	}
	return []flow.Block{{W: s.W, H: height, Before: s.em(), Draw: func(p *page.Page, x, y float64) {
		box := page.Box{X: x, Y: y, W: s.W, H: height}
		p.Add(page.Rect{Box: box, Stroke: max(weight, s.LeastLine), Radius: radius, Ink: s.Palette.Heading})
		tip.Draw(p, x+padding, y+0.8*padding)
	}}}
}

func (s Typesetter) motto(tip teach.Tip) flow.Block {
	var rule string
	switch tip.Steps[0].Technique {
	case engine.Pair, engine.Gap:
		rule = s.Words.Say("motto-three")
	case engine.Count:
		rule = s.Words.Say("motto-count")
	default:
		return s.briefHeading(tip)
	}
	return s.Body().Bold().Scaled(1.15).Text(words.Facts(s.tipName(tip), rule), s.W).As(page.Heading2)
}

// BlankSteps sets the numbered steps that make a puzzle of an empty grid.
func (s Typesetter) BlankSteps() (blocks []flow.Block) {
	pen := s.Body()
	for i, step := range s.Words.BlankSteps() {
		number := pen.Bold().Label(strconv.Itoa(i+1)).Padded(1.4*pen.Size, 0)
		blocks = append(blocks, flow.Item(0, flow.Start, number, pen.Text(step, s.W-number.W)).SpaceBefore(pen.Size/3))
	}
	return flow.As(page.List, blocks)
}

func (s Typesetter) briefTip(technique engine.Technique, heading func(Typesetter, teach.Tip) flow.Block) []flow.Block {
	const (
		wide         = 40 // ems
		pictureShare = 0.47
	)
	tip, cell := s.Syllabus.TipOn(technique), 6.2*mm
	if technique == engine.WhatIf { // it shows whole grids
		cell = 6 * mm
	}
	s = s.withSmallCell(cell)
	s.compact = true
	if s.W < wide*s.em() {
		head := []flow.Block{heading(s, tip).SpaceBefore(s.em()), s.tipPicture(tip).SpaceBefore(0.3 * s.em())}
		return flow.Together(s.H, slices.Concat(head, flow.Spaced(0.35*s.em(), s.Body().Lines(s.tipText(tip), s.W))))
	}
	left, right, gap := s, s, 2*s.em()
	right.W = max(pictureShare*s.W, s.W-gap-s.Measure())
	left.W = s.W - right.W - gap
	text := flow.Stack(flow.Start, heading(left, tip), s.Body().Text(s.tipText(tip), left.W))
	picture := flow.Stack(flow.Start, flow.Space(0, 0.3*s.em()), right.tipPicture(tip)).In(right.W, 0, flow.End, flow.Start)
	return []flow.Block{flow.Row(gap, flow.Start, text, picture).SpaceBefore(s.em())}
}

// briefHeading sets a tip's name with its level right after it.
func (s Typesetter) briefHeading(tip teach.Tip) flow.Block {
	pen, small := s.Body().Bold(), s.Quiet(s.Small())
	name, level, gap := s.tipName(tip), tip.Steps[0].Technique.Level(), 0.7*s.em()
	grade := flow.Row(small.Size/2, flow.Start, small.Label(s.Words.Say(level.String())), s.Captions.Pips(small, level))
	if s.Captions.HideLevel {
		grade = nothing
	}
	if pen.Width(name)+gap+grade.W > s.W {
		return flow.Stack(flow.Start, pen.Text(name, s.W), grade).As(page.Heading2)
	}
	return flow.Row(gap, flow.Middle, pen.Label(name), grade).As(page.Heading2)
}
