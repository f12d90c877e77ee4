package book

import (
	"strconv"

	"binarybook/layout/flow"
	"binarybook/layout/page"
)

// This file is the head of a page whose folio is theme.HeadRule: one line over a rule, for the folio and a title.

// overRule parts the head's line from its rule.
const overRule = 1.5

// ruledHeadHeight is the room that the head takes from every page.
func (p *Plan) ruledHeadHeight() float64 {
	return p.theme.Heading().LineHeight() + overRule + p.theme.Furniture.Hairline(0).H + p.underRule()
}

func (p *Plan) underRule() float64 { return (0.8 + max(0, p.theme.Roomy)) * p.theme.Small().Size }

// headWidth is the room between the places of the folio on a left and a right page.
func (p *Plan) headWidth() float64 {
	pen := p.theme.Small().Bold()
	return p.live.W - 2*(pen.Width(strconv.Itoa(p.widestFolio))+pen.Size)
}

// overHairline centres a title in the head's line, or in more lines if it needs them, and rules it off.
func (p *Plan) overHairline(title flow.Block) flow.Block {
	line := title.In(p.live.W, p.theme.Heading().LineHeight(), flow.Middle, flow.End)
	return flow.Stack(flow.Start, line, p.theme.Furniture.Hairline(p.live.W).SpaceBefore(overRule))
}

// ruledHeading opens a chapter in the head itself. So it is only as high as what reaches into the body.
func (p *Plan) ruledHeading(title, note string) flow.Block {
	const mostLines, air = 3, 2
	t, pen := p.theme, p.theme.Heading().Centered()
	pen = pen.Shrunk(title, p.headWidth(), pen.LineHeight(), max(t.Body().Size+1.5, t.LeastType))
	pen.Ink = t.Palette.Strong
	text := pen.Balanced(title, p.headWidth())
	if text.H > mostLines*pen.LineHeight() {
		text = pen.Clipped(title, p.headWidth())
	}
	heading := p.overHairline(text.As(page.Heading1))
	if note != "" {
		heading = flow.Stack(flow.Start, heading, t.Aside(t.Small()).Centered().Balanced(note, p.live.W).SpaceBefore(air))
	}
	head := p.ruledHeadHeight()
	return flow.Block{W: heading.W, H: heading.H + p.underRule() + air - head, Draw: heading.Moved(0, -head).Draw}
}

// drawRuledHead draws the folio, and the running title on a page with no heading. Both stand on the heading's baseline.
func (p *Plan) drawRuledHead(sheet *page.Page, c *chapter, title string, number int) {
	t, live := p.theme, p.liveOf(number)
	onLine := func(label flow.Block) flow.Block { return t.Small().OnBaselineOf(t.Heading(), label) }
	if number != c.first || c.opening.H == 0 {
		p.overHairline(onLine(t.Quiet(t.Small()).Clipped(title, p.headWidth()))).Draw(sheet, live.X, live.Y)
	}
	folio := onLine(p.folioPen().Label(strconv.Itoa(number)))
	folio.Aligned(live.W, p.outerSide(number)).Draw(sheet, live.X, live.Y)
}
