// Package parts draws what books, worksheets and newspaper panels are made of.
package parts

import (
	"strconv"
	"strings"
	"sync"

	"binarybook/engine"
	"binarybook/fonts"
	"binarybook/layout/flow"
	"binarybook/layout/page"
	"binarybook/layout/theme"
	"binarybook/layout/words"
)

const mm = page.MM

// Theme is the look of one publication.
type Theme struct {
	Look    *theme.Look
	Palette Palette
	Roomy   float64 // 0 on a page of 6 in, and 1 on A4 or larger; below 0 on a smaller one

	Fonts   *fonts.Family
	Words   *words.Words
	Letters [2]string // printed for 0 and 1; empty for rings and discs

	Pictures [2]*page.Picture // printed for 0 and 1 in place of letters, if not nil
	Accent   *page.Ink        // nil unless the publication is in colour

	TopLevel engine.Level // in the publication; master adds a sixth pip to every level

	Shade, Counts, Labels bool
	TimeBox, HideLevel    bool
	LargePrint            bool
	Black                 bool // solid black only, for newsprint and photocopies

	// What the press or the reader can still make out.
	LeastType, LeastLine, LeastTint float64

	pieces *pieces  // see Cast
	drawn  sync.Map // see remembered
}

func (t *Theme) pen(size, large float64) flow.Pen {
	if t.LargePrint {
		size = large
	}
	setting := fonts.Setting{Size: max(size, t.LeastType)}
	return flow.Pen{Fonts: t.Fonts, Setting: setting, Leading: t.Look.Leading}
}

// Heading is the pen for the title of a part.
func (t *Theme) Heading() flow.Pen {
	pen := t.pen(17, 24)
	pen.Style, pen.Leading, pen.Ink = fonts.Heading, 1.15, t.Palette.Heading
	return pen
}

// Body is the pen for running text.
func (t *Theme) Body() flow.Pen {
	return t.pen(t.Look.Body+0.5*max(0, t.Roomy), 16+2*max(0, t.Roomy))
}

// Small is the pen for captions and folios.
func (t *Theme) Small() flow.Pen {
	pen := t.pen(8.5, 16)
	pen.Leading = 1.25
	if !t.LargePrint {
		pen.Size = max(t.LeastType, 0.83*t.Body().Size)
	}
	return pen
}

// Tiny is the pen for the labels and counts round a grid.
func (t *Theme) Tiny() flow.Pen {
	pen := t.pen(7, 16)
	pen.Leading = 1
	return pen
}

// Quiet returns a pen in grey, where grey is allowed.
func (t *Theme) Quiet(pen flow.Pen) flow.Pen {
	pen.Ink = t.Grey()
	return pen
}

func (t *Theme) Grey() page.Ink {
	if t.Black || t.LargePrint {
		return page.Ink{}
	}
	return page.Tint(0.68)
}

// Italic is the style for emphasis. Large print has no italics.
func (t *Theme) Italic() fonts.Style {
	if t.LargePrint || t.Look.NoItalics {
		return fonts.Bold
	}
	return fonts.Italic
}

func (t *Theme) hairline() float64 { return max(0.4, t.LeastLine) }

// Hairline returns a thin rule across a width.
func (t *Theme) Hairline(width float64) flow.Block { return flow.Rule(width, t.hairline(), t.Grey()) }

// Widest returns the number with as many digits as n that takes the most room, for planning.
func (t *Theme) Widest(n int) int {
	digit, pen := 8, t.Small()
	for d := 1; d <= 9; d++ {
		if pen.Width(strconv.Itoa(d)) > pen.Width(strconv.Itoa(digit)) {
			digit = d
		}
	}
	widest, _ := strconv.Atoi(strings.Repeat(strconv.Itoa(digit), len(strconv.Itoa(n))))
	return widest
}
