package parts

import (
	"slices"
	"strconv"

	"binarybook/engine"
	"binarybook/layout/flow"
	"binarybook/layout/page"
	"binarybook/layout/theme"
)

// PuzzleCaption is what a book says of a puzzle.
type PuzzleCaption struct {
	Number               int
	Level                engine.Level
	Section              string
	HintPage, AnswerPage int  // 0 for none
	SecretPage           int  // where its letter is written; 0 if it has none
	BoxesOnly            bool // the page says once what to do with the marks
	Points               int  // likewise

	terse bool // its references take their shortest wording
}

// captionBlocks is what stands round a puzzle's grid.
type captionBlocks struct{ above, beside, below flow.Block }

// largeGrid is the width from which a grid gets the larger captions.
const largeGrid = 84 * mm

func large(gridW float64) bool { return gridW >= largeGrid }

// setCaption sets a caption for a grid of a size. Beside it, the theme's caption must be the numeral.
func (t *Captions) setCaption(c PuzzleCaption, beside bool, gridW, gridH float64) captionBlocks {
	set := t.themeCaption(c, beside, gridW, gridH)
	if c.SecretPage > 0 && c.BoxesOnly {
		set.below = flow.Stack(flow.Start, flow.Space(0, t.Small().Size/2), t.secrets.Boxes(gridW), set.below)
	} else if c.SecretPage > 0 {
		set.below = flow.Stack(flow.Start, t.secrets.underPuzzle(c.SecretPage, gridW), set.below)
	}
	return set
}

func (t *Captions) themeCaption(c PuzzleCaption, beside bool, gridW, gridH float64) captionBlocks {
	none := flow.Space(0, 0)
	if t.Look.Caption == theme.Line {
		above, below := t.captionLine(c, gridW)
		return captionBlocks{above, none, below}
	}
	d := captionBlocks{none, none, t.captionFoot(c, gridW)}
	switch {
	case beside:
		d.beside, d.below = t.numeralColumn(c, gridH), none
	case t.Look.Caption == theme.Numeral:
		d.above = t.numeralLine(c, gridW)
	case t.Look.Caption == theme.Stacked:
		d.above = t.stacked(c, gridW)
	case t.Look.Caption == theme.Badge:
		d.above = t.badged(c, gridW)
	default:
		d.above = t.sentence(c, gridW)
	}
	return d
}

// captionLine sets a caption in the widest form that is no wider than its grid.
func (t *Captions) captionLine(c PuzzleCaption, gridW float64) (above, below flow.Block) {
	for form := range captionForms {
		above, below = t.caption(Caption{Number: c.Number, Level: c.Level, Page: c.AnswerPage}, form, gridW)
		if max(above.W, below.W) <= gridW {
			break
		}
	}
	above.H += captionGap
	if c.Points > 0 {
		below = flow.Stack(flow.Start, below, t.worth(c).SpaceBefore(captionGap))
	}
	return above, below
}

// grade returns a level's name and its pips, or two empty blocks if levels are hidden.
func (t *Captions) grade(level engine.Level) (name, pips flow.Block, pen flow.Pen) {
	pen, text := t.Eyebrow(t.Words.Say(level.String()), 7.2+0.6*t.Roomy)
	if t.HideLevel {
		return flow.Space(0, 0), flow.Space(0, 0), pen
	}
	return pen.Label(text), t.Pips(pen.At(pen.Size*1.15), level), pen
}

func (t *Captions) numeral(number int, size float64) (flow.Block, flow.Pen) {
	pen := t.Display(size)
	pen.Ink = t.Palette.Strong
	return pen.Label(strconv.Itoa(number)), pen
}

func (t *Captions) numeralColumn(c PuzzleCaption, gridH float64) flow.Block {
	const size, leastWidth, gap = 27, 19 * mm, 4.5 * mm // the column has room to write a time in
	number, pen := t.numeral(c.Number, size)
	name, pips, _ := t.grade(c.Level)
	top := flow.Stack(flow.Start, Trimmed(pen, number), name.SpaceBefore(pen.Size*0.26), pips).As(page.Heading2)
	lines := t.references(c, "hint-page", "answer-page")
	width := max(top.W, flow.Stack(flow.Start, lines...).W, leastWidth)
	if t.TimeBox {
		lines = slices.Insert(lines, 0, t.furniture.WritingLine(t.footPen(), t.Words.Say("time"), width), flow.Space(0, 4))
	}
	foot := flow.Stack(flow.Start, lines...)
	return flow.Stack(flow.Start, top, foot.SpaceBefore(max(pen.Size/3, gridH-top.H-foot.H))).In(width+gap, 0, flow.Start, flow.Start)
}

func (t *Captions) numeralLine(c PuzzleCaption, gridW float64) flow.Block {
	size := 18.0
	if large(gridW) {
		size = 25
	}
	number, pen := t.numeral(c.Number, size)
	name, pips, small := t.grade(c.Level)
	grade := flow.Row(small.Size*0.8, flow.Middle, name, pips)
	if number.W+small.Size+grade.W > gridW {
		grade = pips
	}
	line := flow.Apart(gridW, flow.Start, number, small.OnBaselineOf(pen, grade).Moved(0, -0.6))
	if t.grids.Labels {
		line.H += 1.2 * mm
	}
	return line
}

func (t *Captions) stacked(c PuzzleCaption, gridW float64) flow.Block {
	size, level := 12.5, t.Aside(t.Small()).Centered()
	if large(gridW) {
		size, level = 20, t.Aside(t.Body()).Centered()
	}
	title := t.Words.Say("number", "number", c.Number)
	pen := t.Display(size)
	rows := []flow.Block{t.Fitted(pen, title, gridW, pen.LineHeight())}
	if !t.HideLevel {
		rows = append(rows, level.Text(t.Words.Say(c.Level.String()), gridW))
	}
	return flow.Stack(flow.Middle, append(rows, flow.Space(0, size*0.3))...)
}

func (t *Captions) badged(c PuzzleCaption, gridW float64) flow.Block {
	const ofGrid, least, largest = 0.155, 9 * mm, 19 * mm // the badge, which the rest is measured by
	side := max(least, min(largest, gridW*ofGrid))
	badge := t.furniture.Badge(strconv.Itoa(c.Number), side)
	room, pen := gridW-badge.W-side/4, t.Heading().At(max(t.LeastType, 9, side*0.33))
	lines := []flow.Block{t.Fitted(pen, c.Section, room, max(pen.LineHeight(), side*0.62))}
	if !t.HideLevel {
		lines = append(lines, t.Pips(pen.At(pen.Size*0.72), c.Level))
	}
	return flow.Stack(flow.Start, flow.Row(side/4, flow.Middle, badge, flow.Stack(flow.Start, lines...)), flow.Space(0, side*0.24))
}

func (t *Captions) sentence(c PuzzleCaption, gridW float64) flow.Block {
	title, pen := t.Words.Say("puzzle-title", "number", c.Number), t.Display(25)
	pen = pen.Shrunk(title, gridW, pen.LineHeight(), t.LeastType)
	rows := pen.Text(title, min(gridW, pen.Width(title)+1))
	level := t.Body().Label(t.Words.Say(c.Level.String()))
	switch {
	case t.HideLevel:
	case rows.W+pen.Size/2+level.W <= gridW:
		rows = flow.Apart(gridW, flow.Start, rows, t.Body().OnBaselineOf(pen, level))
	default:
		rows = flow.Stack(flow.Start, rows, t.Body().Text(t.Words.Say(c.Level.String()), gridW))
	}
	return flow.Stack(flow.Start, rows, flow.Space(0, pen.Size*0.3))
}

func (t *Captions) footPen() flow.Pen {
	pen := t.Quiet(t.Small())
	if t.Look.Caption == theme.Stacked {
		return t.Aside(pen)
	}
	return pen.At(max(t.LeastType, pen.Size*0.88))
}

func (t *Captions) worth(c PuzzleCaption) flow.Block {
	return t.footPen().Label(t.Words.Points(c.Points))
}

// references returns a puzzle's worth, and the lines that lead to its hint and its answer, in the wording of two keys.
func (t *Captions) references(c PuzzleCaption, hintKey, answerKey string) (lines []flow.Block) {
	if c.Points > 0 {
		lines = append(lines, t.worth(c))
	}
	for i, number := range []int{c.HintPage, c.AnswerPage} {
		if number > 0 {
			lines = append(lines, t.footPen().Label(t.Words.Say([]string{hintKey, answerKey}[i], "page", number)).LinkedTo(number))
		}
	}
	return lines
}

// fittingReferences words the references as fully as one line allows.
func (t *Captions) fittingReferences(c PuzzleCaption, width float64) (lines []flow.Block) {
	wordings := [][2]string{{"hint-on-page", "answer-on-page"}, {"hint-page", "answer-page"}, {"hint-page", "answer-page-short"}}
	if c.terse {
		wordings = wordings[len(wordings)-1:]
	} else if t.Look.Caption != theme.Sentence && t.Look.Caption != theme.Stacked { // only these speak in sentences
		wordings = wordings[1:]
	}
	for _, keys := range wordings {
		lines = t.references(c, keys[0], keys[1])
		if flow.Row(t.footPen().Size, flow.Start, lines...).W <= width {
			break
		}
	}
	return lines
}

// captionFoot sets the time box and the references under a grid, in one line if they fit.
func (t *Captions) captionFoot(c PuzzleCaption, gridW float64) flow.Block {
	pen := t.footPen()
	lines := flow.Wrap(t.fittingReferences(c, gridW), gridW, 1.2*pen.Size, 0)
	align := [...]flow.Align{theme.Numeral: flow.End, theme.Stacked: flow.Middle,
		theme.Badge: flow.End, theme.Sentence: flow.Start}[t.Look.Caption]
	if t.TimeBox {
		const usualLine, leastLine = 5.5, 3 // ems, to write a time on
		label := t.Words.Say("time")
		width := min(gridW, pen.Width(label)+max(usualLine*pen.Size, gridW/6))
		if len(lines) == 1 && gridW-pen.Size-lines[0].W >= pen.Width(label)+leastLine*pen.Size {
			width = min(width, gridW-pen.Size-lines[0].W)
			lines[0] = flow.Apart(gridW, flow.Start, t.furniture.WritingLine(pen, label, width), lines[0])
		} else {
			lines = slices.Insert(lines, 0, t.furniture.WritingLine(pen, label, width))
			align = t.Align()
		}
	}
	if t.Look.Caption == theme.Stacked && large(gridW) {
		lines = slices.Insert(lines, 0, flow.Space(0, 2*mm), t.furniture.Ornament(smallOrnament), flow.Space(0, 3*mm))
	}
	if len(lines) == 0 {
		return flow.Space(0, 0)
	}
	return flow.Stack(align, slices.Insert(lines, 0, flow.Space(gridW, pen.Size*0.6))...)
}
