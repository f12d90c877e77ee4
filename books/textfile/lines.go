package textfile

import "strings"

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
