package parts

import (
	"slices"

	"binarybook/layout/flow"
)

// Column is the room that a lesson is set in. H is the most that one block may take.
type Column struct{ W, H float64 }

// Measure returns the longest line that reads well.
func (t *Theme) Measure() float64 { return 34 * t.Body().Size }

// Wide reports whether a width has room for pictures beside the text.
func (t *Theme) Wide(width float64) bool { return width >= 44*t.Body().Size }

// illustrated sets a heading, if any, text and a picture: the picture beside the text in a wide column,
// and else between the two.
func (t *Theme) illustrated(c Column, heading func(width float64) flow.Block, text []flow.Span,
	picture func(width float64) flow.Block) (blocks []flow.Block) {
	body := t.Body()
	if t.Wide(c.W) {
		gap := 2 * body.Size
		pictureW := max(c.W*0.47, c.W-gap-t.Measure())
		lines := body.Paragraph(text, c.W-pictureW-gap)
		if heading != nil {
			lines = slices.Insert(lines, 0, heading(c.W-pictureW-gap))
		}
		beside := flow.Stack(flow.Start, flow.Space(0, body.Size*0.3), picture(pictureW)).In(pictureW, 0, flow.End, flow.Start)
		return []flow.Block{flow.Row(gap, flow.Start, flow.Stack(flow.Start, lines...), beside).SpaceBefore(2.2 * body.Size)}
	}
	lines := body.Paragraph(text, c.W)
	if heading == nil {
		blocks = append(lines, picture(c.W).SpaceBefore(body.Size*0.4))
	} else {
		if len(lines) > 0 {
			lines[0].Before = body.Size * 0.35
		}
		blocks = append([]flow.Block{heading(c.W), picture(c.W).SpaceBefore(body.Size * 0.3)}, lines...)
	}
	blocks[0].Before = 1.2 * body.Size
	return flow.Together(c.H, blocks)
}

// paragraph sets running text after a small space.
func (t *Theme) paragraph(c Column, text string) []flow.Block {
	lines := t.Body().Lines(text, min(c.W, t.Measure()*1.06))
	if len(lines) > 0 {
		lines[0].Before = t.Body().Size
	}
	return lines
}

// Subhead sets a small heading with something on its right, such as pips.
func (t *Theme) Subhead(text string, aside flow.Block, width float64) flow.Block {
	pen := t.Body().Bold()
	gap := pen.Size * 0.7
	if pen.Width(text)+gap+aside.W > width {
		return flow.Stack(flow.Start, pen.Text(text, width), aside)
	}
	return flow.Row(gap, flow.Middle, pen.Label(text), aside)
}
