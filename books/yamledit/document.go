package yamledit

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"binarybook/books/spec"
	"binarybook/internal/problem"
)

// document is a text, with the place of everything in it. Places count characters.
type document struct {
	text     []rune
	shadow   []rune // as long as text, but as the YAML parser sees it: straight quotes, plain spaces, and only \n for a line's end
	lineEnd  string
	root     *node
	comments []int // where each starts, in order
	tree     any
	aliases  bool
}

const byteOrderMark = "\ufeff"

var lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n")

func parse(text string) (*document, error) {
	if !utf8.ValidString(text) || strings.ContainsRune(text, 0) || len(text) > spec.MostMB<<20 {
		return nil, problem.Fault("spec-is-not-plain-text", "limit", spec.MostMB)
	}
	text = strings.TrimPrefix(text, byteOrderMark)
	syntax, problems := spec.ParseSyntax(lineEnds.Replace(text))
	if problems != nil {
		return nil, problems
	}
	d := &document{text: []rune(text), lineEnd: lineEndOf(text), tree: Object{}, aliases: syntax.Shares}
	if syntax.Root != nil {
		d.tree = treeOf(syntax.Expanded, topSchema())
	}
	for i, line := range syntax.Typed {
		d.shadow = append(d.shadow, shadowOf([]rune(line), []rune(syntax.Tidied[i]))...)
		if at := len(d.shadow); at+1 < len(d.text) && d.text[at] == '\r' && d.text[at+1] == '\n' {
			d.shadow = append(d.shadow, ' ')
		}
		d.shadow = append(d.shadow, '\n')
	}
	d.shadow = d.shadow[:len(d.text)]
	d.scan(syntax.Root)
	return d, nil
}

var lineEnd = regexp.MustCompile(`\r\n?|\n`)

func lineEndOf(text string) string { return cmp.Or(lineEnd.FindString(text), "\n") }

// shadowOf gives a tidied line the length of the typed one. Tidying trims a line, and doubles an apostrophe between curly quotes.
func shadowOf(typed, tidied []rune) (shadow []rune) {
	curly := false
	for _, c := range typed {
		switch {
		case len(tidied) == 0:
			shadow = append(shadow, ' ')
		case curly && c == '\'':
			shadow = append(shadow, '_')
			tidied = tidied[min(2, len(tidied)):]
		default:
			curly = curly != (tidied[0] == '\'' && c != '\'')
			shadow = append(shadow, tidied[0])
			tidied = tidied[1:]
		}
	}
	return shadow
}

// at returns a line's end outside the text.
func (d *document) at(i int) rune {
	if i < 0 || i >= len(d.shadow) {
		return '\n'
	}
	return d.shadow[i]
}

func (d *document) source(from, to int) string { return string(d.text[from:max(from, to)]) }

func (d *document) startOfLine(i int) int {
	for d.at(i-1) != '\n' {
		i--
	}
	return i
}

// endOfLine stops before a \r\n.
func (d *document) endOfLine(i int) int {
	for d.at(i) != '\n' && d.text[i] != '\r' {
		i++
	}
	return i
}

func (d *document) nextLine(i int) int {
	for d.at(i) != '\n' {
		i++
	}
	return min(i+1, len(d.text))
}

func (d *document) column(i int) int { return i - d.startOfLine(i) }

func isSpace(c rune) bool { return c == ' ' || c == '\t' }

func (d *document) skipSpaces(i int) int {
	for isSpace(d.at(i)) && d.text[i] != '\r' {
		i++
	}
	return i
}

func (d *document) backOverSpaces(i int) int {
	for isSpace(d.at(i - 1)) {
		i--
	}
	return i
}

func (d *document) startsLine(i int) bool { return d.at(d.backOverSpaces(i)-1) == '\n' }

// endsLine reports whether nothing but a comment follows.
func (d *document) endsLine(i int) bool {
	return d.skipSpaces(i) == d.endOfLine(i) || d.isComment(d.skipSpaces(i))
}

func (d *document) isBlank(line int) bool { return d.skipSpaces(line) == d.endOfLine(line) }

func (d *document) isComment(i int) bool { return len(d.commentsIn(i, i+1)) > 0 }

func (d *document) commentsIn(from, to int) []int {
	first, _ := slices.BinarySearch(d.comments, from)
	last, _ := slices.BinarySearch(d.comments, max(from, to))
	return d.comments[first:last]
}

// withPlainSpaces returns a copy in which a value's lines have plain spaces wherever the reader takes no-break ones for them.
func (d *document) withPlainSpaces(n *node) *document {
	plain := *d
	plain.text = slices.Clone(d.text)
	for i, end := d.startOfLine(n.start), d.endOfLine(n.end); i < end; i++ {
		if d.text[i] == '\u00a0' {
			plain.text[i] = d.shadow[i]
		}
	}
	return &plain
}

// splice puts text in place of a part of the document.
type splice struct {
	from, to int
	text     string
}

// written gives fresh text the document's line ends.
func (d *document) written(from, to int, text string) splice {
	return splice{from, to, strings.ReplaceAll(text, "\n", d.lineEnd)}
}

// inLine is a splice that keeps the column of the line's comment.
func (d *document) inLine(from, to int, text string) splice {
	comment := d.commentsIn(to, d.endOfLine(to))
	if len(comment) == 0 || d.startOfLine(to) > from {
		return d.written(from, to, text)
	}
	text += d.source(to, d.backOverSpaces(comment[0]))
	return d.written(from, comment[0], text+d.gapBefore(comment[0], d.column(from)+utf8.RuneCountInString(text)))
}

// gapBefore leads from a column to a comment. A comment one space after its value is in no column, and follows the value.
func (d *document) gapBefore(comment, column int) string {
	if gap := d.source(d.backOverSpaces(comment), comment); gap == " " || strings.Contains(gap, "\t") {
		return gap
	}
	return spaces(max(1, d.column(comment)-column))
}

func spaces(n int) string { return strings.Repeat(" ", n) }

func (d *document) spliced(splices []splice) string {
	slices.SortStableFunc(splices, func(a, b splice) int { return cmp.Compare(a.from, b.from) })
	var out strings.Builder
	done := 0
	for _, s := range splices {
		out.WriteString(d.source(done, s.from) + s.text)
		done = max(done, s.to)
	}
	return out.String() + d.source(done, len(d.text))
}
