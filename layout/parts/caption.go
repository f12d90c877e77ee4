package parts

import (
	"cmp"
	"strconv"

	"binarybook/engine"
	"binarybook/layout/flow"
	"binarybook/layout/theme"
)

// Captions sets what is said of a grid: its number, its level, and where to turn.
type Captions struct {
	*Type
	TopLevel           engine.Level // in the publication; master adds a sixth pip to every level
	TimeBox, HideLevel bool

	grids     *Grids
	furniture *Furniture
	secrets   *Secrets
	drawn     drawings
}

// Caption is what is said of a grid: of a puzzle, or of an answer if it has no Level.
type Caption struct {
	Number int
	Level  engine.Level
	Page   int    // of the puzzle's answer, or of the answer's puzzle; 0 for none
	Total  int    // of an answer's marks; 0 for none
	Date   string // of an answer's puzzle, in place of its page
}

// The forms of a caption, from the widest to the narrowest.
const (
	fullCaption    = iota
	shortCaption   // its reference is cut short
	partedCaption  // its reference stands below the grid
	stackedCaption // both, and its level stands under its number
	captionForms
)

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
	gap := small.Size * 0.6
	above, below = strong.Label(strconv.Itoa(c.Number)), flow.Space(0, 0)
	if c.Level != 0 && !t.HideLevel {
		level, pips := small.Label(t.Words.Say(c.Level.String())), small.OnBaselineOf(strong, t.Pips(small, c.Level))
		if form < stackedCaption {
			above = flow.Row(gap, flow.Start, above, small.OnBaselineOf(strong, level), pips)
		} else {
			above = flow.Stack(flow.Start, flow.Row(gap, flow.Start, above, pips), level)
		}
	}
	if t.TimeBox && c.Level != 0 {
		line := t.furniture.WritingLine(t.Quiet(small), t.Words.Say("time"), small.Width(t.Words.Say("time"))+5*small.Size)
		below = flow.Stack(flow.Start, flow.Space(0, small.Size/2), line)
	}
	if c.Total > 0 {
		below = strong.Label(Sum(c.Total))
		below = flow.Stack(flow.Start, flow.Space(0, small.Size/3), below)
	}
	if c.Page == 0 {
		return above, below
	}
	key := "page"
	switch {
	case c.Level != 0 && (form == shortCaption || form == stackedCaption):
		key = "answer-page-short"
	case c.Level != 0:
		key = "answer-page"
	case form == fullCaption && !t.LargePrint && t.Look.Caption == theme.Line:
		key = "puzzle-page"
	}
	reference := t.Quiet(small).Label(cmp.Or(c.Date, t.Words.Say(key, "page", c.Page)))
	if form < partedCaption {
		reference = small.OnBaselineOf(strong, reference).LinkedTo(c.Page)
		return flow.Apart(max(width, above.W+gap+reference.W), flow.Start, above, reference), below
	}
	return above, flow.Stack(flow.Start, below, reference.LinkedTo(c.Page).In(width, 0, flow.End, flow.Start))
}
