// Package diag words a fault in a file: where it is, what is wrong, and what to type instead.
package diag

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/agnivade/levenshtein"
)

// mostShown bounds a report: past this many, the rest are most likely one mistake repeated.
const mostShown = 50

// Place is a position in a file. Line and Column count from 1; 0 is unknown.
type Place struct {
	File         string
	Line, Column int
	Source       string // the text of the line
	Key          string // of the spec, such as "sections.2.size"; in another file, the key that names it
}

// Problem is a fault or a warning.
type Problem struct {
	Place
	Message, Hint string
	Warning       bool
	Edition       string // the one that it is about, if any
}

// At returns a fault.
func At(place Place, problem, hint string) *Problem {
	return &Problem{Place: place, Message: problem, Hint: hint}
}

// Warning returns a problem that does not stop a build.
func Warning(place Place, problem, hint string) *Problem {
	return &Problem{Place: place, Message: problem, Hint: hint, Warning: true}
}

func (p *Problem) Error() string {
	text := p.File
	for _, n := range []int{p.Line, p.Column} {
		if n == 0 {
			break
		}
		text += fmt.Sprintf(":%d", n)
	}
	if text != "" {
		text += ": "
	}
	if p.Warning {
		text += "warning: "
	}
	text = printable(text + p.Message)
	if strings.TrimSpace(p.Source) != "" {
		text += p.excerpt()
	}
	if p.Hint != "" {
		text += "\nhint: " + printable(p.Hint)
	}
	return text
}

// excerpt shows the line, or the part of a long one round the column, with a mark under the column.
func (p *Problem) excerpt() string {
	const window = 100
	line, column := []rune(p.Source), p.Column-1
	if from := min(column-window/2, len(line)-window); from > 0 {
		line, column = append([]rune("…"), line[from:]...), column-from+1
	}
	if len(line) > window+1 {
		line = append(line[:window], '…')
	}
	text := "\n    " + printable(string(line))
	if column >= 0 && column <= len(line) {
		text += "\n    " + strings.Repeat(" ", column) + "^"
	}
	return text
}

// printable keeps a file's control characters from reaching the terminal.
func printable(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) {
			return ' '
		}
		return r
	}, text)
}

// List is all the problems of one run.
type List []*Problem

// Err returns the list as an error if it holds more than warnings, or else nil.
func (l List) Err() error {
	if slices.ContainsFunc(l, func(p *Problem) bool { return !p.Warning }) {
		return l
	}
	return nil
}

// Texts words the problems, in the order of their lines within each file and without repeats.
func (l List) Texts() (texts []string) {
	sorted := slices.Clone(l)
	slices.SortStableFunc(sorted, func(a, b *Problem) int {
		return cmp.Or(cmp.Compare(a.File, b.File), cmp.Compare(a.Line, b.Line), cmp.Compare(a.Column, b.Column))
	})
	for i, p := range sorted {
		if len(texts) == mostShown {
			return append(texts, fmt.Sprintf("… and %d more", len(sorted)-i))
		}
		if text := p.Error(); !slices.Contains(texts, text) {
			texts = append(texts, text)
		}
	}
	return texts
}

func (l List) Error() string { return strings.Join(l.Texts(), "\n") }

// Nearest returns the known word that a typed one is most likely a slip for, or "".
func Nearest(typed string, known []string) (nearest string) {
	if len(typed) > 40 {
		return ""
	}
	best := min(3, 1+len(typed)/3) + 1
	for _, word := range known {
		if distance := levenshtein.ComputeDistance(typed, word); distance < best {
			nearest, best = word, distance
		}
	}
	return nearest
}

// Choices returns the hint for a word that is none of the known ones.
func Choices(typed string, known []string) string {
	if nearest := Nearest(typed, known); nearest != "" {
		return fmt.Sprintf("did you mean %q?", nearest)
	}
	last := len(known) - 1
	if last == 0 {
		return "use " + known[0]
	}
	return "use " + strings.Join(known[:last], ", ") + " or " + known[last]
}

// Clip shortens the user's text for quoting in a message.
func Clip(text string) string {
	if letters := []rune(text); len(letters) > 50 {
		return string(letters[:50]) + "…"
	}
	return text
}

// Lines finds lines of a large text by number, quickly if they are asked for in order.
type Lines struct {
	text, rest string
	number     int // of the first line of rest
}

// NewLines starts at the top of a text.
func NewLines(text string) *Lines { return &Lines{text, text, 1} }

// At returns the start of a line, counted from 1.
func (l *Lines) At(number int) string {
	if number < l.number {
		l.rest, l.number = l.text, 1
	}
	for ; l.number < number; l.number++ {
		_, l.rest, _ = strings.Cut(l.rest, "\n")
	}
	line, _, _ := strings.Cut(l.rest[:min(len(l.rest), 1000)], "\n")
	return strings.ToValidUTF8(line, "")
}
