package newspaper

import (
	"cmp"
	"strings"

	"binarybook/layout/flow"
	"binarybook/layout/model"
	"binarybook/layout/page"
	"binarybook/layout/parts"
)

// This file is the pieces that an arrangement places. Each takes a width, and is as high as it must be.

// qrModule stays open when ink spreads on newsprint.
const qrModule = 0.45 * mm

func (p *Plan) logo(w, h float64) flow.Block {
	if p.newspaper.Logo == nil {
		return flow.Space(0, 0)
	}
	return parts.Picture(p.theme.Furniture.InInk(model.Drawing(p.newspaper.Logo)), w, h)
}

// heading sets the logo, title, number and level: on one line, on two, or in a narrow column.
func (p *Plan) heading(d Day, small flow.Pen, titleSize, width float64) flow.Block {
	t, title, gap := p.theme, p.titleOf(d), small.Size
	number, level, pips := flow.Space(0, 0), flow.Space(0, 0), flow.Space(0, 0)
	if !strings.Contains(cmp.Or(d.Title, p.newspaper.Title), "{number}") {
		number = small.Bold().Label(p.filled(t.Words.Say("number", "number", d.Number), d))
	}
	if !t.Captions.HideLevel {
		level, pips = small.Label(p.filled(t.Words.Say(d.Puzzle.Level.String()), d)), t.Captions.Pips(small, d.Puzzle.Level)
	}
	grade, pen := flow.Row(min(level.W, gap/2), flow.Start, level, pips), t.Heading().At(titleSize)
	pen.Leading = 1
	logo := p.logo(width*0.3, pen.LineHeight())
	beside := func(title flow.Block) flow.Block { return flow.Row(min(logo.W, gap*0.7), flow.Middle, logo, title) }
	if facts := flow.Row(min(number.W, gap), flow.Start, number, grade); beside(pen.Label(title)).W+1.5*gap+facts.W <= width {
		return flow.Apart(width, flow.Start, beside(pen.Label(title)), facts.Moved(0, pen.Baseline()-small.Baseline()))
	}
	wrapped := func(width, lines float64) flow.Block {
		return pen.Shrunk(title, width, lines*pen.LineHeight(), min(titleSize, 1.25*small.Size)).Balanced(title, width)
	}
	if width >= 17*small.Size && number.W+gap+grade.W <= width {
		if number.W == 0 {
			number, grade = grade, number
		}
		return flow.Packed(flow.Start, beside(wrapped(width-logo.W-min(logo.W, gap*0.7), 1.6)), flow.Apart(width, flow.Start, number, grade))
	}
	return flow.Packed(flow.Start, p.logo(width, 1.5*pen.LineHeight()), wrapped(width, 3).SpaceBefore(gap/3), number.SpaceBefore(gap/3), level, pips)
}

func (p *Plan) credit(pen flow.Pen, width float64) flow.Block {
	if p.newspaper.Author == "" {
		return flow.Space(0, 0)
	}
	return p.theme.Aside(pen.At(p.theme.LeastType)).Text(p.theme.Words.Say("credit", "author", p.newspaper.Author), width)
}

func (p *Plan) qr(d Day) (flow.Block, error) {
	if p.newspaper.Link == "" {
		return flow.Space(0, 0), nil
	}
	return parts.QR(p.linkOf(d), qrModule)
}

// notes sets the rules, with the credit and the QR code at the foot of a height if that is enough, and else as tight as they go.
func (p *Plan) notes(d Day, pen flow.Pen, code flow.Block, width, height float64) flow.Block {
	rules, gap := p.rulesOf(d), pen.Size/2
	set := func(top, foot flow.Block) flow.Block {
		if top.H == 0 || foot.H == 0 {
			return flow.Packed(flow.Start, top, foot).In(0, height, flow.Start, map[bool]flow.Align{true: flow.End}[top.H == 0])
		}
		return flow.Packed(flow.Start, top, foot.SpaceBefore(max(gap, height-top.H-foot.H)))
	}
	rest, foot := width-code.W-gap, flow.Packed(flow.Start, code, p.credit(pen, width))
	if rest >= 8*pen.Size && code.W > 0 {
		foot = flow.Apart(width, flow.End, p.credit(pen, rest), code)
	}
	under := set(pen.Text(rules, width), foot)
	name := pen.Bold().Text(p.filled(p.theme.Words.Say("rules"), d), width)
	if named := set(flow.Packed(flow.Start, name, pen.Text(rules, width)), foot); rules != "" && named.H <= height+1e-6 {
		return named
	}
	if under.H > height+1e-6 && code.W > 0 && rest >= 12*pen.Size {
		if beside := flow.Apart(width, flow.Start, set(pen.Text(rules, rest), p.credit(pen, rest)), code); beside.H < under.H {
			return beside
		}
	}
	return under
}

func (p *Plan) caption(previous Day, pen flow.Pen, width float64) flow.Block {
	return flow.Packed(flow.Start, pen.Bold().At(max(p.theme.LeastType, pen.Size*0.82)).Balanced(p.captionOf(previous), width),
		flow.Space(0, 1.5))
}

// solution draws the previous day's under its caption, as large as fits in a box.
func (p *Plan) solution(previous Day, pen flow.Pen, box page.Box) flow.Block {
	caption, old := p.caption(previous, pen, box.W), previous.Puzzle
	frame := parts.Frame{Cols: old.Givens.Width(), Rows: old.Givens.Height()}
	cell := p.theme.Sizer(frame).Fit(box.W, min(box.H-caption.H, p.arrangement.answer.H)+1e-9, parts.Unlimited).Cell
	return flow.Packed(flow.Start, caption, p.theme.Grids.Grid(parts.Frame{}, old.Solution, old.Givens.WithSigns(), cell))
}
