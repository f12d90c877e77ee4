package flow

import (
	"regexp"
	"strings"

	"binarybook/fonts"
)

const (
	twoStars    = `\*\*\*?([^*\s](?:(?:[^*]|\*[^*])*?[^*\s])?)\*?\*\*`
	oneStar     = `\*([^*\s](?:[^*]*[^*\s])?)\*`
	underscores = `\b_([^_\s](?:[^_]*[^_\s])?)_\b`
)

// LongLine is the length from which a typed line is taken to have been broken only to fit the editor's window.
const LongLine = 50

// ParagraphSpace parts two paragraphs, in ems.
const ParagraphSpace = 0.7

var (
	address        = regexp.MustCompile(`^\S*(?:@|://|[\w-]\.[a-z]{2})`)
	paragraphBreak = regexp.MustCompile(`\n\s*\n`)
	emphasis       = regexp.MustCompile(twoStars + "|" + oneStar + "|" + underscores)
)

// Prose sets the user's running text: **bold**, *italic* or _italic_, and an empty line between paragraphs.
// Italic words are set in the style italic, so that large print can do without.
func (pen Pen) Prose(text string, width float64, italic fonts.Style) (blocks []Block) {
	for _, paragraph := range paragraphBreak.Split(strings.TrimSpace(text), -1) {
		paragraph = unwrap(paragraph)
		var spans []Span
		done := 0
		for _, m := range emphasis.FindAllStringSubmatchIndex(paragraph, -1) {
			spans = append(spans, Span{paragraph[done:m[0]], pen.Style})
			done = m[1]
			for group, style := range []fonts.Style{fonts.Bold, italic, italic} {
				if from, to := m[2+2*group], m[3+2*group]; from >= 0 {
					spans = append(spans, Span{paragraph[from:to], style})
				}
			}
		}
		lines := pen.Paragraph(append(spans, Span{paragraph[done:], pen.Style}), width)
		blocks = append(blocks, Spaced(pen.Size*ParagraphSpace, lines)...)
	}
	return blocks
}

// unwrap joins the lines that were broken only to fit the editor's window: those that are long,
// and those that go on in lower case with a word, not a web or mail address. Short lines, as in an address or a list, stay apart.
func unwrap(paragraph string) string {
	lines := strings.Split(paragraph, "\n")
	for i, next := range lines[1:] {
		startsItem := strings.HasPrefix(next, "- ") || strings.HasPrefix(next, "•")
		goesOn := next != "" && next[0] >= 'a' && next[0] <= 'z' && !address.MatchString(next)
		if !startsItem && (len(lines[i]) >= LongLine || goesOn) {
			lines[i] += " "
		} else {
			lines[i] += "\n"
		}
	}
	return strings.Join(lines, "")
}

// Notice is Prose for text in which every short line stands alone, as on a copyright page.
func (pen Pen) Notice(text string, width float64, italic fonts.Style) []Block {
	lines := strings.Split(text, "\n")
	for i := 1; i < len(lines); i++ {
		if len(lines[i-1]) < LongLine && lines[i] != "" {
			lines[i] = " " + lines[i] // so that it does not seem to go on from the line before
		}
	}
	return pen.Prose(strings.Join(lines, "\n"), width, italic)
}
