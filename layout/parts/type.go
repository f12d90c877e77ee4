package parts

import (
	"binarybook/fonts"
	"binarybook/layout/flow"
	"binarybook/layout/words"
)

// Display is the pen for large headings. Size is what suits a small page; it grows with the page.
func (t *Theme) Display(size float64) flow.Pen {
	pen := t.Heading().At(max(t.LeastType, size*t.Look.TitleScale*(1+0.25*t.Roomy)))
	pen.Leading = 1.1
	return t.Aligned(pen)
}

// Aligned returns a pen that is centred if the theme is.
func (t *Theme) Aligned(pen flow.Pen) flow.Pen {
	pen.Align = t.Align()
	return pen
}

// Align is where the theme puts headings and pictures in their width.
func (t *Theme) Align() flow.Align {
	if t.Look.Centred {
		return flow.Middle
	}
	return flow.Start
}

// Aside is the pen for a remark under a heading.
func (t *Theme) Aside(pen flow.Pen) flow.Pen {
	if !t.LargePrint && !t.Look.NoItalics {
		pen.Style = fonts.Italic
	}
	return t.Quiet(pen)
}

// Eyebrow returns the pen and the text of a small label: spaced capitals where the theme has them, and else bold.
func (t *Theme) Eyebrow(text string, size float64) (flow.Pen, string) {
	pen := t.Small().At(max(size, t.LeastType, 7))
	if !t.Look.Centred {
		pen = pen.Bold()
	}
	if !t.Look.Capitals || t.LargePrint {
		return pen.At(max(pen.Size, size*1.2)), text
	}
	pen.Spacing = 0.14
	return pen, words.Capitals(text)
}

// Fitted sets a heading as large as a pen allows in w by h, with even lines, and cuts it short if even the least size is too large.
func (t *Theme) Fitted(pen flow.Pen, text string, w, h float64) flow.Block {
	pen = pen.Shrunk(text, w, h, min(pen.Size, max(t.LeastType, 10)))
	if block := pen.Balanced(text, w); block.H <= max(h, pen.LineHeight())+1e-6 {
		return block
	}
	return pen.Clipped(text, w).In(w, 0, pen.Align, flow.Start)
}

// Trimmed returns a line of text without the room above its capitals and below its baseline, so that it can be aligned by eye.
// What it draws may reach that far outside it.
func Trimmed(pen flow.Pen, line flow.Block) flow.Block {
	top := pen.Baseline() - capHeight*pen.Size
	return flow.Block{W: line.W, H: capHeight * pen.Size, Draw: line.Moved(0, -top).Draw}
}

// Column is the room that text is set in. H is the most that one block may take.
type Column struct{ W, H float64 }

// Measure returns the longest line that reads well.
func (t *Theme) Measure() float64 { return 34 * t.Body().Size }

// Subheading is the pen for the name of a rule or a tip.
func (t *Theme) Subheading() flow.Pen {
	return t.Heading().At(t.Body().Size * (1.2 + 0.1*max(0, t.Roomy)))
}
