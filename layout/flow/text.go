package flow

import (
	"slices"
	"strings"
	"unicode/utf8"

	"binarybook/fonts"
	"binarybook/layout/page"
)

// Pen is a way to set text.
type Pen struct {
	Fonts *fonts.Family
	fonts.Setting
	Leading float64 // the height of a line, in ems
	Ink     page.Ink
	Align   Align

	Hairline float64 // the weight of a line to write on, and the least of a line through a word
}

// Bold returns the pen in bold.
func (pen Pen) Bold() Pen { return pen.in(fonts.Bold) }

// Heading returns the pen in the face for headings.
func (pen Pen) Heading() Pen { return pen.in(fonts.Heading) }

// Centered returns the pen setting its lines in the middle.
func (pen Pen) Centered() Pen { return pen.AlignedTo(Middle) }

// AlignedTo returns the pen setting its lines at a place in their width.
func (pen Pen) AlignedTo(align Align) Pen {
	pen.Align = align
	return pen
}

// At returns the pen in another size.
func (pen Pen) At(size float64) Pen {
	pen.Size = size
	return pen
}

// Scaled returns the pen at a multiple of its size.
func (pen Pen) Scaled(factor float64) Pen { return pen.At(pen.Size * factor) }

// Inked returns the pen in another ink.
func (pen Pen) Inked(ink page.Ink) Pen {
	pen.Ink = ink
	return pen
}

// Width measures one line.
func (pen Pen) Width(text string) float64 { return pen.Fonts.Measure(text, pen.Setting) }

// LineHeight is the distance from one line to the next.
func (pen Pen) LineHeight() float64 { return pen.Size * max(pen.Leading, page.Ascent+page.Descent) }

// Baseline is the distance from the top of a line to its baseline.
func (pen Pen) Baseline() float64 {
	return (pen.LineHeight() + (page.Ascent-page.Descent)*pen.Size) / 2
}

// OnBaselineOf drops a line that this pen has set to the baseline of another's, and makes it as high as that.
func (pen Pen) OnBaselineOf(other Pen, line Block) Block {
	line.H = other.LineHeight()
	return line.Moved(0, other.Baseline()-pen.Baseline())
}

// Label sets text on one line, as wide as it comes.
func (pen Pen) Label(text string) Block {
	width := pen.Width(text)
	return Block{W: width, H: pen.LineHeight(), Draw: func(p *page.Page, x, y float64) {
		if text != "" {
			p.Add(page.Text{X: x, Y: y + pen.Baseline(), Width: width, Setting: pen.Setting, Ink: pen.Ink, Text: text, Tag: p.Tag})
		}
	}}
}

// Clipped is Label, with the text cut short by an ellipsis if it is wider than width.
func (pen Pen) Clipped(text string, width float64) Block {
	text = strings.ReplaceAll(text, "\n", " ")
	if pen.Width(text) <= width {
		return pen.Label(text)
	}
	return pen.Label(strings.TrimSpace(text[:pen.fitting(text, width-pen.Width("…")-pen.Size/8)]) + "…")
}

// fitting returns how many bytes of the text fit in a width. It never parts a letter from its marks.
func (pen Pen) fitting(text string, width float64) int {
	text = pen.head(text, width)
	if pen.Width(text) <= width+Slack {
		return len(text)
	}
	clusters := slices.Collect(pen.Fonts.Shape(text, pen.Setting))
	if slices.ContainsFunc(clusters, func(c fonts.Cluster) bool { return c.RightToLeft }) {
		slices.SortFunc(clusters, func(a, b fonts.Cluster) int { return a.Start - b.Start })
		x := 0.0
		for i := range clusters { // as if they ran from the left
			clusters[i].X = x
			x += clusters[i].Width
		}
	}
	over := slices.IndexFunc(clusters, func(c fonts.Cluster) bool { return c.X+c.Width > width+Slack })
	if over < 0 {
		return len(text)
	}
	// The last letter may have fitted only by its kerning with the one that is cut off.
	for over > 0 && pen.Width(text[:clusters[over].Start]) > width+Slack {
		over--
	}
	return clusters[over].Start
}

// head returns a start of the text that is well over a width, or all of it, so that a long word is not shaped whole for every line.
func (pen Pen) head(text string, width float64) string {
	for n := 128; n < len(text); n *= 2 {
		for n < len(text) && !utf8.RuneStart(text[n]) {
			n++
		}
		if pen.Width(text[:n]) > max(0, width)+4*pen.Size {
			return text[:n]
		}
	}
	return text
}

// firstCluster returns how many bytes of the text make its first letter.
func (pen Pen) firstCluster(text string) int {
	text = pen.head(text, 0)
	end := len(text)
	for c := range pen.Fonts.Shape(text, pen.Setting) {
		if c.Start > 0 {
			end = min(end, c.Start)
		}
	}
	return end
}

// Lines sets plain text as a paragraph.
func (pen Pen) Lines(text string, width float64) []Block {
	return pen.Paragraph([]Span{{Text: text, Style: pen.Style}}, width)
}

// Text is Lines as one block.
func (pen Pen) Text(text string, width float64) Block {
	return Stack(Start, pen.Lines(text, width)...)
}

// Balanced is Text with its lines made as even as they can be, as suits a heading.
func (pen Pen) Balanced(text string, width float64) Block {
	return pen.Text(text, pen.BalancedWidth(text, width)).Aligned(width, pen.Align)
}

// step is what is left of a width or a size after each try to make it smaller.
const step = 0.95

// BalancedWidth returns about the least width in which a text takes no more lines than in a given one.
func (pen Pen) BalancedWidth(text string, width float64) float64 {
	t := task{pen, text, width}
	return balancedWidths.Get(t, t.share(), func() float64 {
		words := splitWords([]Span{{Text: text, Style: pen.Style}})
		lines, narrow := len(pen.broken(words, width)), width
		if lines <= 1 {
			return width
		}
		for widest := pen.widestWord(text); widest <= narrow*step && len(pen.broken(words, narrow*step)) == lines; {
			narrow *= step
		}
		return narrow
	})
}

var balancedWidths page.Kept[task, float64]

// Shrunk returns the pen at the largest size, down to least, at which the text
// fits in a width and height without a broken word.
func (pen Pen) Shrunk(text string, width, height, least float64) Pen {
	for pen.Size > least && (pen.widestWord(text) > width || pen.Text(text, width).H > height+Slack) {
		pen.Size = max(least, pen.Size*step)
	}
	return pen
}

func (pen Pen) widestWord(text string) (widest float64) {
	for _, w := range splitWords([]Span{{Text: text, Style: pen.Style}}) {
		widest = max(widest, pen.measure(w.spans))
	}
	return widest
}
