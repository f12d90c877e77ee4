package parts

import (
	"strconv"

	"binarybook/engine"
	"binarybook/layout/internal/flow"
	"binarybook/layout/internal/page"
)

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
func (t *Theme) caption(c Caption, form int, width float64) (above, below flow.Block) {
	small := t.Small()
	strong := t.Body().Bold()
	if c.Level == 0 || t.LargePrint {
		strong = small.Bold()
	}
	strong.Leading = 1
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
	if c.Level != 0 {
		level, pips := small.Label(t.Words.Say(c.Level.String())), onLine(t.Pips(small, c.Level))
		if form < captionForms-1 {
			above = flow.Row(gap, flow.Start, above, onLine(level), pips)
		} else {
			above = flow.Stack(flow.Start, flow.Row(gap, flow.Start, above, pips), level)
		}
	}
	if c.Page == 0 {
		return above, below
	}
	// When room is short, the reference is first cut to its page, and then drops below the grid.
	key, beside := c.Refers, form < 2
	switch {
	case c.Level == 0 && (form > 0 || t.LargePrint):
		key = "page"
	case form == 1 || form == captionForms-1:
		key = "answer-page-short"
	}
	reference := t.Quiet(small).Label(t.Words.Say(key, "page", c.Page)).LinkedTo(c.Page)
	if beside {
		return flow.Apart(max(width, above.W+gap+reference.W), flow.Start, above, onLine(reference)), below
	}
	return above, reference.In(width, 0, flow.End, flow.Start)
}

// Pips draws a level as a row of squares, to stand in a line of text. They are square so as not to be taken for pieces.
func (t *Theme) Pips(pen flow.Pen, level engine.Level) flow.Block {
	side := pen.Size * 0.56
	pitch, count := side*1.32, int(max(engine.Expert, min(max(level, t.TopLevel), engine.Master)))
	return flow.Block{W: pitch*float64(count-1) + side, H: pen.LineHeight(), Draw: func(p *page.Page, x, y float64) {
		for i := range count {
			pip := page.Rect{Box: page.Box{X: x + float64(i)*pitch, Y: y + pen.Baseline() - (side+pen.Size*page.CapHeight*0.9)/2,
				W: side, H: side}, Ink: pen.Ink}
			if i >= int(level) {
				pip.Stroke = max(t.hairline(), side/10)
			}
			p.Add(pip)
		}
	}}
}

// LevelRange names the lowest and the highest of some levels: "Easy to Hard".
func (t *Theme) LevelRange(levels []engine.Level) string {
	first, last := t.Words.Say(levels[0].String()), t.Words.Say(levels[len(levels)-1].String())
	if len(levels) == 1 {
		return first
	}
	return t.Words.Say("level-range", "first", first, "last", last)
}
