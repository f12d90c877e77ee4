package problem

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode"
)

// Error words a problem for the terminal: its place, its message, its line with a mark, and its hint.
func (p *Problem) Error() string {
	text := printable(p.File)
	for _, n := range []int{p.Line, p.Column} {
		if n == 0 {
			break
		}
		text += fmt.Sprintf(":%d", n)
	}
	if text != "" {
		text += ": "
	}
	words := Terminal()
	if p.Kind == IsWarning {
		text += "warning: "
	}
	text += words.Message(p)
	if strings.TrimSpace(p.Source) != "" {
		text += p.excerpt()
	}
	if hint := words.Hint(p); hint != "" {
		text += "\nhint: " + hint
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

// MostShown bounds a report: past this many, the rest are most likely one mistake repeated.
const MostShown = 50

// Sorted returns the problems in the order of their lines within each file.
func (l List) Sorted() List {
	return slices.SortedStableFunc(slices.Values(l), func(a, b *Problem) int {
		return cmp.Or(cmp.Compare(a.File, b.File), cmp.Compare(a.Line, b.Line), cmp.Compare(a.Column, b.Column))
	})
}

// Texts words the problems for the terminal, in their order and without repeats.
func (l List) Texts() (texts []string) {
	seen := map[string]bool{}
	for _, p := range l {
		if text := p.Error(); !seen[text] {
			seen[text] = true
			texts = append(texts, text)
		}
	}
	if len(texts) > MostShown {
		return append(texts[:MostShown], Note("more-problems", "count", len(texts)-MostShown).Error())
	}
	return texts
}

func (l List) Error() string { return strings.Join(l.Sorted().Texts(), "\n") }
