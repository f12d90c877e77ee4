package fonts

import (
	"iter"
	"unicode"
)

// Setting is how a line of text is set. It is always kerned, and its figures are as high as capitals.
type Setting struct {
	Style   Style
	Size    float64
	Spacing float64 // between letters, in ems, and in place of ligatures; scripts whose letters join get none
}

// Cluster is the least piece of a line that can be drawn alone: a character, a ligature, or a letter with its marks.
type Cluster struct {
	Text        string // what it stands for
	Start       int    // where that starts in the line's text, in bytes
	Form        *Form
	X, Width    float64
	Spacing     float64 // the part of Width that is letter-spacing
	RightToLeft bool
}

// line is set text, in ems.
type line struct {
	clusters []Cluster // from left to right
	width    float64
	missing  rune // the first character that no face has
	damaged  bool
}

// Shape yields the clusters of one line from left to right, starting at 0. Scripts may be mixed;
// the first letter decides which way the line as a whole runs.
func (f *Family) Shape(text string, s Setting) iter.Seq[Cluster] {
	return func(yield func(Cluster) bool) {
		for _, c := range f.shaped(text, s).clusters {
			c.X, c.Width, c.Spacing = c.X*s.Size, c.Width*s.Size, c.Spacing*s.Size
			if !yield(c) {
				return
			}
		}
	}
}

// Measure returns the width of one line.
func (f *Family) Measure(text string, s Setting) float64 { return f.shaped(text, s).width * s.Size }

// needShaping are the scripts whose letters join, move, or run from right to left.
var needShaping = []*unicode.RangeTable{
	unicode.Arabic, unicode.Hebrew, unicode.Syriac, unicode.Thaana, unicode.Nko, unicode.Samaritan, unicode.Mandaic,
	unicode.Devanagari, unicode.Bengali, unicode.Gurmukhi, unicode.Gujarati, unicode.Oriya, unicode.Tamil, unicode.Telugu,
	unicode.Kannada, unicode.Malayalam, unicode.Sinhala, unicode.Thai, unicode.Lao, unicode.Tibetan, unicode.Myanmar,
	unicode.Khmer, unicode.Mongolian, unicode.Balinese, unicode.Javanese, unicode.Tai_Tham,
}

// breakable puts a space for a no-break one, which many fonts lack.
func breakable(r rune) rune {
	if r == '\u00a0' || r == '\u202f' {
		return ' '
	}
	return r
}

type lineKey struct {
	text    string
	setting Setting
}

// shaped keeps the lines that it shapes, since each is measured a few times before it is drawn.
func (f *Family) shaped(text string, s Setting) *line {
	const mostBytes = 100_000 // of text
	s.Size = 0                // a line is kept in ems
	return cached(&f.lines, lineKey{text, s}, func() *line {
		if f.lineBytes.Add(int64(len(text))) > mostBytes {
			f.lines.Clear()
			f.lineBytes.Store(0)
		}
		return f.shape(text, s)
	})
}
