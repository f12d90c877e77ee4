package flow

import (
	"encoding/binary"
	"math"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/bidi"

	"binarybook/fonts"
	"binarybook/layout/page"
)

// Span is text in one style.
type Span struct {
	Text  string
	Style fonts.Style
}

// word is what lies between two places where a line may break.
type word struct {
	spans  []Span
	before Span // "", " " or "\n"
}

// Paragraph breaks spans into lines of a width, and at each "\n". A word wider than a line is cut.
// The first two lines are kept together, and so are the last two.
func (pen Pen) Paragraph(spans []Span, width float64) []Block {
	var text []byte
	for _, s := range spans {
		text = binary.AppendUvarint(append(text, byte(s.Style)), uint64(len(s.Text)))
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
			labels[i] = pen.in(s.Style).Label(s.Text)
		}
		if runsLeftwards(line) {
			slices.Reverse(labels)
		}
		lines = append(lines, Row(0, Start, labels...).In(width, pen.LineHeight(), pen.Align, Start))
	}
	if n := len(lines); n > 1 {
		lines[0].Keep, lines[n-2].Keep = true, true
	}
	return lines
}

// broken returns the spans of each line.
func (pen Pen) broken(words []word, width float64) (lines [][]Span) {
	var line []Span
	endLine := func() { lines, line = append(lines, line), nil }
	// Shaping a line again for each word is slow, so the words' own widths decide until kerning could matter.
	const mostKerning = 0.15 // ems, at one space
	var summed, doubt float64
	fits := func(longer []Span) bool {
		if math.Abs(summed-width) > doubt {
			return summed < width
		}
		return pen.measure(longer) <= width+Slack
	}
	for _, w := range words {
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
		for _, s := range w.spans {
			for {
				cut := pen.in(s.Style).fitting(s.Text, width-pen.measure(line))
				if cut == len(s.Text) {
					break
				}
				if cut == 0 && line == nil {
					cut = pen.in(s.Style).firstCluster(s.Text)
				}
				line, s.Text = extend(line, Span{s.Text[:cut], s.Style}), s.Text[cut:]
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
		case last >= 0 && spans[last].Style == s.Style:
			spans[last].Text += s.Text
		default:
			spans = append(spans, s)
		}
	}
	return spans
}

func splitWords(spans []Span) (words []word) {
	var before Span
	var last rune
	for _, s := range spans {
		start := 0
		take := func(end int) {
			if end > start {
				w := &words[len(words)-1]
				w.spans = extend(w.spans, Span{s.Text[start:end], s.Style})
			}
			start = end
		}
		for i, r := range s.Text {
			switch {
			case r == ' ' || r == '\n':
				take(i)
				start = i + 1
				if before.Text != "\n" {
					before = Span{string(r), s.Style}
				}
			case words == nil || before.Text != "" || mayBreak(last, r):
				take(i)
				words, before = append(words, word{before: before}), Span{}
			}
			last = r
		}
		take(len(s.Text))
	}
	return words
}

// mayBreak allows a break after a hyphen, and between the characters of scripts that have no spaces.
func mayBreak(left, right rune) bool {
	if left == '-' {
		return unicode.IsLetter(right)
	}
	const firstSpaceless = 0x2e80 // and the tables are slow to search
	if left < firstSpaceless && right < firstSpaceless {
		return false
	}
	spaceless := func(r rune) bool {
		return unicode.In(r, unicode.Han, unicode.Hiragana, unicode.Katakana) || strings.ContainsRune("、。", r)
	}
	return (spaceless(left) || spaceless(right)) && !unicode.Is(unicode.Ps, left) &&
		!unicode.In(right, unicode.Pe, unicode.Po, unicode.Lm)
}
