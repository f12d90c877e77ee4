package flow

import (
	"encoding/binary"
	"math"
	"slices"
	"unicode"

	"golang.org/x/text/unicode/bidi"

	"binarybook/fonts"
	"binarybook/layout/page"
)

// Span is text in one style.
type Span struct {
	Text  string
	Style fonts.Style
	Mark  Mark
}

// Mark is a line that is drawn with a span.
type Mark byte

// A Blank is a line to write on, as long as the span's underscores. Alone on a line, it takes the whole width.
const (
	Unmarked Mark = iota
	Struck
	Blank
)

func (s Span) with(text string) Span {
	s.Text = text
	return s
}

func (s Span) isBlank() bool { return s.Mark == Blank }

// Paragraph breaks spans into lines of a width, and at each "\n". A word wider than a line is cut.
// The first two lines are kept together, and so are the last two.
func (pen Pen) Paragraph(spans []Span, width float64) []Block {
	var text []byte
	for _, s := range spans {
		text = binary.AppendUvarint(append(text, byte(s.Style), byte(s.Mark)), uint64(len(s.Text)))
		text = append(text, s.Text...)
	}
	t := task{pen, string(text), width}
	return slices.Clone(paragraphs.Get(t, t.share(), func() []Block { return pen.paragraph(spans, width) }))
}

// Set text is kept, since a plan tries the same paragraphs in many arrangements, and the studio plans again after every edit.
var paragraphs page.Kept[task, []Block]

// task is all that set text depends on.
type task struct {
	pen   Pen
	text  string
	width float64
}

func (t task) share() float64 {
	const mostBytes, overhead = 1 << 20, 50
	return float64(len(t.text)+overhead) / mostBytes
}

func (pen Pen) paragraph(spans []Span, width float64) (lines []Block) {
	for _, line := range pen.broken(splitWords(spans), width) {
		labels := make([]Block, len(line))
		for i, s := range line {
			labels[i] = pen.span(s, pen.measure(line[i:i+1]))
		}
		if len(line) == 1 && line[0].isBlank() {
			labels[0] = pen.span(line[0], width)
		}
		if runsLeftwards(line) {
			slices.Reverse(labels)
		}
		height := pen.LineHeight()
		if slices.ContainsFunc(line, Span.isBlank) {
			height += pen.WritingRoom()
		}
		lines = append(lines, Row(0, Start, labels...).In(width, height, pen.Align, End))
	}
	if n := len(lines); n > 1 {
		lines[0].Keep, lines[n-2].Keep = true, true
	}
	return As(page.Paragraph, lines)
}

// WritingRoom is the room above a line with a blank, for handwriting.
func (pen Pen) WritingRoom() float64 { return 0.6 * pen.Size }

// span draws a span that has a width.
func (pen Pen) span(s Span, width float64) Block {
	const strikeHeight, strikeWeight = 0.27, 0.06 // ems
	label := pen.in(s.Style).Label(s.Text)
	switch s.Mark {
	case Struck:
		weight := max(pen.Hairline, strikeWeight*pen.Size)
		return label.Under(Rule(width, weight, pen.Ink).Moved(0, pen.Baseline()-strikeHeight*pen.Size-weight/2))
	case Blank:
		return Space(width, label.H).Under(Rule(width, pen.Hairline, pen.Ink).Moved(0, pen.Baseline()+pen.Hairline))
	}
	return label
}

// shortened cuts a word's blank so that the word fits in some room, unless less than a least width would be left of the word.
func (pen Pen) shortened(w word, room, least float64) word {
	at := slices.IndexFunc(w.spans, Span.isBlank)
	if at < 0 || room < least {
		return w
	}
	blank := w.spans[at]
	over := math.Ceil((pen.measure(w.spans) - room) / pen.measure([]Span{blank.with("_")}))
	if keep := len(blank.Text) - int(over); over > 0 && keep > 1 {
		w.spans = slices.Clone(w.spans)
		w.spans[at].Text = blank.Text[:keep]
	}
	return w
}

// Extent returns the least width in which no word is cut, and that in which no line is broken.
func (pen Pen) Extent(spans []Span) (least, most float64) {
	const shortestBlank = 3 // ems
	line := 0.0
	for _, w := range splitWords(spans) {
		least = max(least, pen.measure(pen.shortened(w, shortestBlank*pen.Size, 0).spans))
		if w.before.Text == "\n" {
			line, w.before = 0, Span{}
		}
		line += pen.measure([]Span{w.before}) + pen.measure(w.spans) + mostKerning*pen.Size
		most = max(most, line)
	}
	return least, most
}

const mostKerning = 0.15 // ems, at one space

// broken returns the spans of each line.
func (pen Pen) broken(words []word, width float64) (lines [][]Span) {
	var line []Span
	endLine := func() { lines, line = append(lines, line), nil }
	// Shaping a line again for each word is slow, so the words' own widths decide until kerning could matter.
	var summed, doubt float64
	fits := func(longer []Span) bool {
		if math.Abs(summed-width) > doubt {
			return summed < width
		}
		return pen.measure(longer) <= width+Slack
	}
	for _, w := range words {
		if line != nil && w.before.Text != "\n" { // a long blank ends with the line that its label is on
			w = pen.shortened(w, width-summed-doubt-pen.Size/2, min(width, pen.measure(w.spans))/2)
		}
		if line != nil {
			longer := extend(extend(slices.Clone(line), w.before), w.spans...)
			summed += pen.measure([]Span{w.before}) + pen.measure(w.spans)
			doubt += (mostKerning + 2*pen.Spacing) * pen.Size
			if w.before.Text != "\n" && fits(longer) {
				line = longer
				continue
			}
			endLine()
		}
		for _, s := range pen.shortened(w, width, 0).spans {
			for {
				cut := pen.in(s.Style).fitting(s.Text, width-pen.measure(line))
				if cut == len(s.Text) {
					break
				}
				if cut == 0 && line == nil {
					cut = pen.in(s.Style).firstCluster(s.Text)
				}
				line, s.Text = extend(line, s.with(s.Text[:cut])), s.Text[cut:]
				endLine()
			}
			line = extend(line, s)
		}
		summed, doubt = pen.measure(line), 0
	}
	if line != nil {
		endLine()
	}
	return lines
}

// runsLeftwards reports whether the first letter of a line is of a script that runs from right to left.
func runsLeftwards(line []Span) bool {
	for _, s := range line {
		for _, r := range s.Text {
			if properties, _ := bidi.LookupRune(r); unicode.IsLetter(r) {
				return properties.Class() == bidi.R || properties.Class() == bidi.AL
			}
		}
	}
	return false
}

func (pen Pen) in(style fonts.Style) Pen {
	pen.Style = style
	return pen
}

func (pen Pen) measure(spans []Span) (width float64) {
	for _, s := range spans {
		width += pen.in(s.Style).Width(s.Text)
	}
	return width
}

// extend appends spans, merging neighbours of one style.
func extend(spans []Span, more ...Span) []Span {
	for _, s := range more {
		switch last := len(spans) - 1; {
		case s.Text == "":
		case last >= 0 && spans[last].with("") == s.with(""):
			spans[last].Text += s.Text
		default:
			spans = append(spans, s)
		}
	}
	return spans
}
