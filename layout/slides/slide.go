package slides

import (
	"strings"

	"binarybook/layout/flow"
	"binarybook/layout/page"
)

// slide is a picture and its words, which are listed from the top down. Any but the title may be empty.
type slide struct {
	*stage
	picture                         func() flow.Block
	eyebrow, title, lead, text, key string
	bookmark                        string
	progress                        float64 // through its puzzle, from 0 to 1
	isQuestion                      bool
}

// Sizes of type in points, to be read from the back of a classroom.
const (
	titleSize, wideTitleSize      = 42, 34 // beside the grid, and on one line below it
	eyebrowSize, leastEyebrowSize = 22, 12
	textSize, keySize             = 28.0, 14
	leastTextSize                 = 4 // reached only where the user's own wording leaves no room
)

func (s slide) page() page.Page {
	p := page.Page{W: width, H: height, Fonts: s.Fonts}
	if s.bookmark != "" {
		p.Bookmarks = []string{s.bookmark}
	}
	s.drawBoard(&p, s.picture())
	head, foot := s.head(), s.foot()
	head.Draw(&p, s.panel.X, s.panel.Y)
	gap := s.panel.H / 30
	s.body(s.panel.H-head.H-foot.H-1.5*gap).Draw(&p, s.panel.X, s.panel.Y+head.H+gap)
	foot.Draw(&p, s.panel.X, s.panel.Bottom()-foot.H)
	return p
}

// head is the title under its eyebrow, or on one line with it below a wide grid.
func (s slide) head() flow.Block {
	const twoLines = 100 // the most height that a title takes
	small := s.Body().Bold().At(eyebrowSize)
	small.Ink = s.Palette.Strong
	if s.panel.Y > s.board.Bottom() {
		return flow.Apart(s.panel.W, flow.Middle, s.Heading().At(wideTitleSize).Label(s.title), small.Label(s.eyebrow))
	}
	eyebrow := small.Shrunk(s.eyebrow, s.panel.W, small.LineHeight(), leastEyebrowSize).Label(s.eyebrow)
	return flow.Stack(flow.Start, eyebrow, s.Fitted(s.Heading().At(titleSize), s.title, s.panel.W, twoLines))
}

// body sets the lead and the text as large as a height allows.
func (s slide) body(room float64) flow.Block {
	for size := textSize; ; size *= 0.95 {
		pen := s.Body().At(size)
		pen.Leading = 1.28
		var blocks []flow.Block
		if s.lead != "" {
			blocks = append(blocks, pen.Bold().At(1.1*size).Text(s.lead, s.panel.W))
		}
		for paragraph := range strings.SplitSeq(s.text, "\n") {
			blocks = append(blocks, pen.Text(paragraph, s.panel.W).SpaceBefore(0.45*size))
		}
		if block := flow.Stack(flow.Start, blocks...); block.H <= room || size < leastTextSize {
			return block
		}
	}
}

// foot says how to read the picture, above a bar that shows how far the puzzle has come.
func (s slide) foot() flow.Block {
	const barHeight = 4
	bar := flow.Rule(s.panel.W, barHeight, s.Palette.Shade)
	if s.progress > 0 {
		bar = bar.Under(flow.Rule(s.progress*s.panel.W, barHeight, s.Palette.Strong))
	}
	if s.key == "" {
		return bar
	}
	return flow.Stack(flow.Start, s.Quiet(s.Small().At(keySize)).Balanced(s.key, s.panel.W), bar.SpaceBefore(2*barHeight))
}
