package parts

import (
	"strconv"
	"strings"
	"time"

	"binarybook/fonts"
	"binarybook/layout/flow"
	"binarybook/layout/page"
	"binarybook/layout/theme"
	"binarybook/layout/words"
)

// Type sets a publication's text.
type Type struct {
	Look    *theme.Look
	Fonts   *fonts.Family
	Words   *words.Words
	Palette Palette
	Roomy   float64 // 0 on a page of 6 in, and 1 on A4 or larger; below 0 on a smaller one

	LargePrint bool
	Black      bool // solid black only, for newsprint and photocopies

	// What the press or the reader can still make out.
	LeastType, LeastLine, LeastTint float64
}

// Sizes of type, in points.
const (
	largePrintSize   = 16 // the least that counts as large print
	leastLabelSize   = 7
	leastHeadingSize = 10
)

// pen has one size in points, and another in large print.
func (t *Type) pen(size, large float64) flow.Pen {
	if t.LargePrint {
		size = large
	}
	setting := fonts.Setting{Size: max(size, t.LeastType)}
	return flow.Pen{Fonts: t.Fonts, Setting: setting, Leading: t.Look.Leading}
}

// Heading is the pen for the title of a part.
func (t *Type) Heading() flow.Pen {
	pen := t.pen(17, 24)
	pen.Style, pen.Leading, pen.Ink = fonts.Heading, 1.15, t.Palette.Heading
	return pen
}

// Body is the pen for running text.
func (t *Type) Body() flow.Pen {
	return t.pen(t.Look.Body+0.5*max(0, t.Roomy), largePrintSize+2*max(0, t.Roomy))
}

// Small is the pen for captions and folios.
func (t *Type) Small() flow.Pen {
	const ofBody = 0.83
	pen := t.pen(ofBody*t.Body().Size, largePrintSize)
	pen.Leading = 1.25
	return pen
}

// Tiny is the pen for the labels and counts round a grid.
func (t *Type) Tiny() flow.Pen {
	pen := t.pen(leastLabelSize, largePrintSize)
	pen.Leading = 1
	return pen
}

// Quiet returns a pen in grey, where grey is allowed.
func (t *Type) Quiet(pen flow.Pen) flow.Pen {
	pen.Ink = t.Palette.Quiet
	return pen
}

// Italic is the style for emphasis. Large print has no italics.
func (t *Type) Italic() fonts.Style {
	if t.LargePrint || t.Look.NoItalics {
		return fonts.Bold
	}
	return fonts.Italic
}

// hairline is the thinnest line that an office printer keeps whole.
func (t *Type) hairline() float64 { return max(0.4, t.LeastLine) }

// Display is the pen for large headings. Size is what suits a small page; it grows with the page.
func (t *Type) Display(size float64) flow.Pen {
	pen := t.Heading().At(max(t.LeastType, size*t.Look.TitleScale*(1+0.25*t.Roomy)))
	pen.Leading = 1.1
	return t.Aligned(pen)
}

// Aligned returns a pen that is centred if the theme is.
func (t *Type) Aligned(pen flow.Pen) flow.Pen {
	pen.Align = t.Align()
	return pen
}

// Align is where the theme puts headings and pictures in their width.
func (t *Type) Align() flow.Align {
	if t.Look.Centred {
		return flow.Middle
	}
	return flow.Start
}

// Aside is the pen for a remark under a heading.
func (t *Type) Aside(pen flow.Pen) flow.Pen {
	if !t.LargePrint && !t.Look.NoItalics {
		pen.Style = fonts.Italic
	}
	return t.Quiet(pen)
}

// Eyebrow returns the pen and the text of a small label: spaced capitals where the theme has them, and else bold.
func (t *Type) Eyebrow(text string, size float64) (flow.Pen, string) {
	pen := t.Small().At(max(size, t.LeastType, leastLabelSize))
	if !t.Look.Centred {
		pen = pen.Bold()
	}
	if !t.Look.Capitals || t.LargePrint {
		const lowerCaseScale = 1.2 // to look as large as capitals
		return pen.At(max(pen.Size, size*lowerCaseScale)), text
	}
	pen.Spacing = 0.14
	return pen, words.Capitals(text)
}

// Fitted sets a heading as large as a pen allows in w by h, with even lines, and cuts it short if even the least size is too large.
func (t *Type) Fitted(pen flow.Pen, text string, w, h float64) flow.Block {
	pen = pen.Shrunk(text, w, h, min(pen.Size, max(t.LeastType, leastHeadingSize)))
	if block := pen.Balanced(text, w); block.H <= max(h, pen.LineHeight())+1e-6 {
		return block
	}
	return pen.Clipped(text, w).In(w, 0, pen.Align, flow.Start)
}

// Trimmed returns a line of text without the room above its capitals and below its baseline, so that it can be aligned by eye.
// What it draws may reach that far outside it.
func Trimmed(pen flow.Pen, line flow.Block) flow.Block {
	top := pen.Baseline() - page.CapHeight*pen.Size
	return flow.Block{W: line.W, H: page.CapHeight * pen.Size, Draw: line.Moved(0, -top).Draw}
}

// Column is the room that text is set in. H is the most that one block may take.
type Column struct{ W, H float64 }

// Measure returns the longest line that reads well: about 70 characters.
func (t *Type) Measure() float64 { return 34 * t.Body().Size }

// Subheading is the pen for the name of a rule or a tip.
func (t *Type) Subheading() flow.Pen {
	return t.Heading().At(t.Body().Size * (1.2 + 0.1*max(0, t.Roomy)))
}

// Widest returns the number with as many digits as n that takes the most room, for planning.
func (t *Type) Widest(n int) int {
	digit, pen := 8, t.Small()
	for d := 1; d <= 9; d++ {
		if pen.Width(strconv.Itoa(d)) > pen.Width(strconv.Itoa(digit)) {
			digit = d
		}
	}
	widest, _ := strconv.Atoi(strings.Repeat(strconv.Itoa(digit), len(strconv.Itoa(n))))
	return widest
}

// LongestDate returns a date whose weekday, day and month take the most room, for planning.
func (t *Type) LongestDate() (longest time.Time) {
	pen, widest := t.Small().Bold(), -1.0
	for month := range 7 * 12 { // in seven years, each date has nearly every weekday
		for _, day := range []int{1, 28, 30} {
			date := time.Date(2027, time.Month(1+month), day, 0, 0, 0, 0, time.UTC)
			if width := pen.Width(t.Words.DayAndMonth(date)) + pen.Width(t.Words.Weekday(date)); width > widest {
				longest, widest = date, width
			}
		}
	}
	return longest
}
