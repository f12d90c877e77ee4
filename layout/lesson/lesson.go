// Package lesson sets what teaches: the rules, tips and worked example of a book, the reminder on a divider,
// the head of a worksheet, and the pictures on slides. Spaces are in ems of the body text, unless they have a unit.
package lesson

import (
	"slices"
	"strings"

	"binarybook/layout/flow"
	"binarybook/layout/page"
	"binarybook/layout/parts"
	"binarybook/layout/teach"
)

const mm = page.MM

// The spaces in a lesson, in ems. Those inside an item are small, so that it reads as one thing.
const (
	itemGap      = 1.5
	paragraphGap = 0.6  // and between text and its picture
	headingGap   = 0.55 // above a picture
)

// Typesetter sets lessons in a column.
type Typesetter struct {
	*parts.Theme
	parts.Column
	Syllabus teach.Syllabus

	// Cell is that of a picture with room to spare. A book tries several, and takes the one that fills its pages.
	Cell float64

	compact bool // for a sheet, where the puzzles need the room
}

func (s Typesetter) em() float64 { return s.Body().Size }

// pictureEm is for the gaps between pictures, which need not grow with large print.
func (s Typesetter) pictureEm() float64 { return min(12, s.em()) }

// measure is the length of a line of text.
func (s Typesetter) measure() float64 { return min(s.W, s.Measure()) }

// placed puts a block across the column where the theme has it.
func (s Typesetter) placed(b flow.Block) flow.Block { return b.In(s.W, 0, s.Align(), flow.Start) }

// text sets paragraphs after a space.
func (s Typesetter) text(text string, before float64) (blocks []flow.Block) {
	const mostCentred = 4 // lines; more are hard to read without a straight left edge
	for paragraph := range strings.SplitSeq(text, "\n") {
		lines := s.Body().Lines(paragraph, s.measure())
		if s.Look.Centred && len(lines) > 0 && len(lines) <= mostCentred {
			lines = []flow.Block{s.Body().Centered().Balanced(paragraph, s.measure())}
		}
		for _, line := range flow.Spaced(before, lines) {
			blocks = append(blocks, s.placed(line))
		}
		before = paragraphGap * s.em()
	}
	return blocks
}

// item keeps blocks on one page if they fit on one, after a space that may grow to fill the page.
func (s Typesetter) item(blocks ...flow.Block) []flow.Block {
	give := 2.6 + 3*max(0, s.Roomy) // ems; a large page bears larger gaps
	blocks[0].Before = itemGap * s.em()
	blocks[0].Give = give * s.em()
	return flow.Together(s.H, blocks)
}

// heading sets a name with something at the far end of the column, or under it in a centred theme.
func (s Typesetter) heading(name string, aside flow.Block) flow.Block {
	const centredScale = 1.12 // a centred heading has no edge to mark it
	pen := s.Aligned(s.Subheading())
	switch {
	case s.Look.Centred:
		return flow.Stack(flow.Middle, pen.At(centredScale*pen.Size).Balanced(name, s.W), aside).As(page.Heading2)
	case pen.Width(name)+pen.Size+aside.W > s.W:
		return flow.Stack(flow.Start, pen.Text(name, s.W), aside).As(page.Heading2)
	}
	return flow.Apart(s.W, flow.Middle, pen.Label(name), aside).As(page.Heading2)
}

// illustrated sets a heading, a picture under it, and then text.
func (s Typesetter) illustrated(heading, picture flow.Block, text string) []flow.Block {
	return s.item(slices.Concat([]flow.Block{heading, s.placed(picture)}, s.text(text, paragraphGap*s.em()))...)
}

// sideBySide sets two pictures in a row, or one under the other if the column is too narrow.
func (s Typesetter) sideBySide(first, second flow.Block, gapY float64) flow.Block {
	return s.placed(flow.Stack(s.Align(), flow.Wrap([]flow.Block{first, second}, s.W, s.pairGap(), gapY)...))
}

var nothing = flow.Space(0, 0)
