package newspaper

import (
	"cmp"
	"strings"

	"binarybook/engine"
	"binarybook/layout/flow"
	"binarybook/layout/model"
	"binarybook/layout/page"
	"binarybook/layout/parts"
	"binarybook/layout/words"
)

// This file is the pieces that an arrangement places. Each takes a width, and is as high as it must be.

// qrModule stays open when ink spreads on newsprint.
const qrModule = 0.45 * mm

// logoShare is the most of the head's width that a logo takes beside the title.
const logoShare = 0.3

var nothing = flow.Space(0, 0)

// heading has a heavy rule under it on a page.
func (p *Plan) heading(d Day, small flow.Pen, titleSize, width float64) flow.Block {
	lines := p.headingLines(d, small, titleSize, width)
	if !d.isPage() {
		return lines
	}
	return flow.Stack(flow.Start, lines, flow.Rule(width, topRule, p.theme.Palette.Strong).SpaceBefore(2), flow.Space(0, small.Size/2))
}

// headingLines sets the logo, title, number and level: on one line, on two, or in a narrow column.
func (p *Plan) headingLines(d Day, small flow.Pen, titleSize, width float64) flow.Block {
	const twoLinesFrom = 17 // ems
	title, gap := p.titleOf(d), small.Size
	pen := p.theme.Heading().At(titleSize)
	pen.Leading = 1
	logo := model.Printed(p.theme, p.newspaper.Logo, width*logoShare, pen.LineHeight())
	logoGap := min(logo.W, gap*0.7)
	number, level, pips := p.labels(d, small)
	grade := flow.Row(min(pips.W, gap/2), flow.Start, level, pips)

	name := flow.Row(logoGap, flow.Middle, logo, pen.Label(title).As(page.Heading1))
	facts := flow.Row(min(number.W, gap), flow.Start, number, grade)
	if name.W+1.5*gap+facts.W <= width {
		return flow.Apart(width, flow.Start, name, facts.Moved(0, pen.Baseline()-small.Baseline()))
	}
	wrapped := func(width, lines float64) flow.Block {
		return pen.Shrunk(title, width, lines*pen.LineHeight(), min(titleSize, 1.25*small.Size)).Balanced(title, width).As(page.Heading1)
	}
	if width >= twoLinesFrom*small.Size && number.W+gap+grade.W <= width {
		if number.W == 0 {
			number, grade = grade, number
		}
		name = flow.Row(logoGap, flow.Middle, logo, wrapped(width-logo.W-logoGap, 1.6))
		return flow.Packed(flow.Start, name, flow.Apart(width, flow.Start, number, grade))
	}
	logo = model.Printed(p.theme, p.newspaper.Logo, width, 1.5*pen.LineHeight())
	return flow.Packed(flow.Start, logo, wrapped(width, 3).SpaceBefore(gap/3), number.SpaceBefore(gap/3), level, pips)
}

// labels returns what stands by a day's title. Each may be empty. A page has its date in place of a level.
func (p *Plan) labels(d Day, pen flow.Pen) (number, level, pips flow.Block) {
	number, title := nothing, cmp.Or(d.title, p.newspaper.Title)
	if !strings.Contains(title, "{number}") {
		number = pen.Bold().Label(p.filled(p.theme.Words.Say("number", "number", d.Number), d))
	}
	switch {
	case !d.isPage():
		level, pips = p.grade(d, d.Parts[0].Puzzle.Level, pen)
		return number, level, pips
	case strings.Contains(title, "{date}"):
		return number, nothing, nothing
	}
	return number, pen.Label(words.Capital(p.theme.Words.Dated("full-date", d.Date))), nothing
}

func (p *Plan) grade(d Day, level engine.Level, pen flow.Pen) (name, pips flow.Block) {
	if p.theme.Captions.HideLevel {
		return nothing, nothing
	}
	return pen.Label(p.filled(p.theme.Words.Say(level.String()), d)), p.theme.Captions.Pips(pen, level)
}

func (p *Plan) credit(pen flow.Pen, width float64) flow.Block {
	if p.newspaper.Author == "" {
		return nothing
	}
	return p.theme.Aside(pen.At(p.theme.LeastType)).Text(p.theme.Words.Say("credit", "author", p.newspaper.Author), width)
}

func (p *Plan) qr(d Day) (flow.Block, error) {
	if p.newspaper.Link == "" {
		return nothing, nil
	}
	code, err := parts.QR(p.linkOf(d), qrModule)
	return code.Called(p.theme.Words.Say("heard-code") + ": " + p.linkOf(d)), err
}

// notes sets the rules, with the credit and the QR code at the foot of a height if that is enough, and else as tight as they go.
func (p *Plan) notes(d Day, pen flow.Pen, code flow.Block, width, height float64) flow.Block {
	const leastForCredit, leastForRules = 8, 12 // beside the code, in ems
	gap := pen.Size / 2
	spread := func(top, foot flow.Block) flow.Block {
		down := flow.Start
		if top.H == 0 {
			down = flow.End
		}
		return flow.Packed(flow.Start, top, foot.SpaceBefore(max(gap, height-top.H-foot.H))).In(0, height, flow.Start, down)
	}
	besideCode := width - code.W - gap
	foot := flow.Packed(flow.Start, code, p.credit(pen, width))
	if code.W > 0 && besideCode >= leastForCredit*pen.Size {
		foot = flow.Apart(width, flow.End, p.credit(pen, besideCode), code)
	}
	text := p.rulesOf(d)
	rules := pen.Text(text, width)
	headingPen := pen.Bold()
	if d.isPage() {
		headingPen = p.partPen(pen)
	}
	heading := headingPen.Text(p.filled(p.theme.Words.Say("rules"), d), width)
	headed := spread(flow.Packed(flow.Start, heading, rules), foot)
	if !p.newspaper.HideRules && (headed.H <= height+slack || d.isPage()) {
		return headed
	}
	stacked := spread(rules, foot)
	if stacked.H > height+slack && code.W > 0 && besideCode >= leastForRules*pen.Size {
		sideBySide := flow.Apart(width, flow.Start, spread(pen.Text(text, besideCode), p.credit(pen, besideCode)), code)
		if sideBySide.H < stacked.H {
			return sideBySide
		}
	}
	return stacked
}

// largestCell returns the cell with which a grid and its frame fill a width or a height.
func (p *Plan) largestCell(frame parts.Frame, width, height float64) float64 {
	const rounding = 1e-9
	return p.theme.Sizer(frame).Fit(width, height+rounding, parts.Unlimited).Cell
}
