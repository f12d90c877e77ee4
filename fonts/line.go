package fonts

import (
	"iter"
	"sync"
	"unicode"
)

// kernFrom is the size from which plain text is kerned. The page breaks of published books depend on it.
const kernFrom = 13

// Setting is how a line of text is set.
type Setting struct {
	Style   Style
	Size    float64
	Fine    bool    // with ligatures, and kerned at every size
	Lining  bool    // with figures as high as capitals, in a face that has others
	Spacing float64 // between letters, in ems; scripts whose letters join get none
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
		scaled := func(c Cluster) bool {
			c.X, c.Width, c.Spacing = c.X*s.Size, c.Width*s.Size, c.Spacing*s.Size
			return yield(c)
		}
		if f.isPlain(text, s) {
			f.setPlain(text, s, scaled)
			return
		}
		for _, c := range f.shaped(text, s).clusters {
			if !scaled(c) {
				return
			}
		}
	}
}

// Measure returns the width of one line.
func (f *Family) Measure(text string, s Setting) (width float64) {
	if !f.isPlain(text, s) {
		return f.shaped(text, s).width * s.Size
	}
	var last *letter
	for _, r := range text {
		l := f.letter(s.Style, r)
		width, last = l.after(last, width, s.Size)+l.form.Advance, l
	}
	return width * s.Size
}

// needShaping are the scripts whose letters join, move, or run from right to left.
var needShaping = []*unicode.RangeTable{
	unicode.Arabic, unicode.Hebrew, unicode.Syriac, unicode.Thaana, unicode.Nko, unicode.Samaritan, unicode.Mandaic,
	unicode.Devanagari, unicode.Bengali, unicode.Gurmukhi, unicode.Gujarati, unicode.Oriya, unicode.Tamil, unicode.Telugu,
	unicode.Kannada, unicode.Malayalam, unicode.Sinhala, unicode.Thai, unicode.Lao, unicode.Tibetan, unicode.Myanmar,
	unicode.Khmer, unicode.Mongolian, unicode.Balinese, unicode.Javanese, unicode.Tai_Tham,
}

// isPlain reports whether a text can be set one character after another, which is many times quicker than shaping.
func (f *Family) isPlain(text string, s Setting) bool {
	if s.Fine || s.Lining || s.Spacing != 0 {
		return false
	}
	for _, r := range text {
		if r >= 0x300 && (r > 0xffff || unicode.IsMark(r) || !unicode.IsGraphic(r) || unicode.In(r, needShaping...)) {
			return false
		}
		if f.letter(s.Style, r).form.Face.pairs == nil {
			return false
		}
	}
	return true
}

// breakable puts a space for a no-break one, which many fonts lack.
func breakable(r rune) rune {
	if r == '\u00a0' || r == '\u202f' {
		return ' '
	}
	return r
}

// letter is a character as plain text has it.
type letter struct {
	glyph
	text string
}

// letter returns a character's glyph in the first face that has it, or else a blank one.
func (f *Family) letter(style Style, r rune) *letter {
	common := f.common[style][:]
	if int(r) < len(common) {
		if l := common[r].Load(); l != nil {
			return l
		}
	}
	l := &letter{text: string(breakable(r))}
	for _, face := range f.chains[style] {
		if l.glyph = face().glyph(breakable(r)); l.id != 0 {
			break
		}
	}
	if int(r) < len(common) {
		common[r].Store(l)
	}
	return l
}

// after returns where a letter starts, if the last one, which may be nil, leaves the pen at x.
func (l *letter) after(last *letter, x, size float64) float64 {
	if size >= kernFrom && last != nil && last.form.Face == l.form.Face {
		return x + l.form.Face.kern(last.id, l.id)
	}
	return x
}

func (f *Family) setPlain(text string, s Setting, yield func(Cluster) bool) {
	var x float64
	var last *letter
	for at, r := range text {
		l := f.letter(s.Style, r)
		x = l.after(last, x, s.Size)
		if !yield(Cluster{Text: l.text, Start: at, Form: l.form, X: x, Width: l.form.Advance}) {
			return
		}
		x, last = x+l.form.Advance, l
	}
}

// lineCache keeps lines that have been shaped, since each is measured a few times before it is drawn.
type lineCache struct {
	mutex sync.Mutex
	lines map[lineKey]*line
	bytes int
}

type lineKey struct {
	text    string
	setting Setting
}

func (f *Family) shaped(text string, s Setting) *line {
	const mostBytes = 100_000         // of text
	if s.Fine || s.Size >= kernFrom { // in ems, the size decides nothing else
		s.Size = kernFrom
	} else {
		s.Size = 0
	}
	cache, key := f.lines, lineKey{text, s}
	cache.mutex.Lock()
	l := cache.lines[key]
	cache.mutex.Unlock()
	if l != nil {
		return l
	}
	l = f.shape(text, s) // unlocked, so that a page can be written while the next is set
	cache.mutex.Lock()
	defer cache.mutex.Unlock()
	if cache.bytes += len(text); cache.lines == nil || cache.bytes > mostBytes {
		cache.lines, cache.bytes = map[lineKey]*line{}, 0
	}
	cache.lines[key] = l
	return l
}
