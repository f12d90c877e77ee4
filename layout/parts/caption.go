package parts

import (
	"strconv"

	"binarybook/engine"
	"binarybook/layout/flow"
	"binarybook/layout/page"
	"binarybook/layout/theme"
)

// Captions sets what is said of a grid: its number, its level, and where to turn.
type Captions struct {
	*Type
	TopLevel           engine.Level // in the publication; master adds a sixth pip to every level
	TimeBox, HideLevel bool

	grids     *Grids
	furniture *Furniture
	drawn     drawings
}

// Caption is what is said of a grid. Any of it may be left out.
type Caption struct {
	Number int
	Level  engine.Level
	Refers string // the key of the wording that points to Page
	Page   int
}

// captionForms is how many ways there are to set a caption, from the widest to the narrowest.
const captionForms = 4

// captionGap parts a caption from its grid.
const captionGap = 1.5

// caption returns what stands above and below a grid, spread over at least a width.
func (t *Captions) caption(c Caption, form int, width float64) (above, below flow.Block) {
	small := t.Small()
	strong := t.Body().Bold()
	if c.Level == 0 || t.LargePrint {
		strong = small.Bold()
	}
	strong.Leading, strong.Ink = 1, t.Palette.Heading
	above, below = flow.Space(0, 0), flow.Space(0, 0)
	if c.Number == 0 {
		return above, below
	}
	// Every piece is dropped to the number's baseline.
	onLine := func(b flow.Block) flow.Block {
		return flow.Block{W: b.W, H: strong.LineHeight(),
			Draw: func(p *page.Page, x, y float64) { b.Draw(p, x, y+strong.Baseline()-small.Baseline()) }}
	}
	gap := small.Size * 0.6
	above = strong.Label(strconv.Itoa(c.Number))
	if c.Level != 0 && !t.HideLevel {
		level, pips := small.Label(t.Words.Say(c.Level.String())), onLine(t.Pips(small, c.Level))
		if form < captionForms-1 {
			above = flow.Row(gap, flow.Start, above, onLine(level), pips)
		} else {
			above = flow.Stack(flow.Start, flow.Row(gap, flow.Start, above, pips), level)
		}
	}
	if t.TimeBox && c.Level != 0 {
		line := t.furniture.WritingLine(t.Quiet(small), t.Words.Say("time"), small.Width(t.Words.Say("time"))+5*small.Size)
		below = flow.Stack(flow.Start, flow.Space(0, small.Size/2), line)
	}
	if c.Page == 0 {
		return above, below
	}
	// When room is short, the reference is first cut to its page, and then drops below the grid.
	key, beside := c.Refers, form < 2
	switch {
	case c.Level == 0 && (form > 0 || t.LargePrint || t.Look.Caption != theme.Line):
		key = "page"
	case form == 1 || form == captionForms-1:
		key = "answer-page-short"
	}
	reference := t.Quiet(small).Label(t.Words.Say(key, "page", c.Page)).LinkedTo(c.Page)
	if beside {
		return flow.Apart(max(width, above.W+gap+reference.W), flow.Start, above, onLine(reference)), below
	}
	return above, flow.Stack(flow.Start, below, reference.In(width, 0, flow.End, flow.Start))
}
