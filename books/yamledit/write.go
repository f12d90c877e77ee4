package yamledit

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// mostInLine is the length up to which a new list or mapping stands on one line.
const mostInLine = 100

// tactic is how a change is written. The usual one can be misread because of the text round it, and then the next is tried.
type tactic struct {
	unindent    bool // the comment that follows, which a block of text before it would swallow
	single      bool // quotes, since a double one turns off the curly quotes on its line
	plainSpaces bool // for the no-break ones between brackets, which a double quote turns off too
	quoteAll    bool
}

var tactics = []tactic{{}, {unindent: true}, {single: true}, {plainSpaces: true}, {unindent: true, quoteAll: true}}

// form is a wish for the look of a value.
type form int

const (
	anyForm form = iota
	flowForm
	blockForm
)

func formOf(n *node) form {
	switch {
	case n.isBlockText(), len(n.entries) > 0 && !n.isFlow():
		return blockForm
	case len(n.entries) > 0:
		return flowForm
	}
	return anyForm
}

// quoted is a text that the spec's reader would take for something else if it were plain.
type quoted string

var (
	neverPlain  = regexp.MustCompile("^$|^(null|Null|NULL|~)$|^[ ?:,\\[\\]{}#&*!|>'\"%@`“„”‘–—•]|^-($|[ -])|^\\.\\.\\.|: | #|[ :]$")
	oddIndent   = regexp.MustCompile(`(?m)^ *[\x{a0}\x{202f}\x{3000}]`)
	filledLine  = regexp.MustCompile(`.+`)
	textEscapes = map[rune]string{'"': `\"`, '\\': `\\`, '\n': `\n`, '\t': `\t`}
)

// needsEscape is false for the joiners and direction marks that emoji and some scripts need.
func needsEscape(c rune) bool {
	return !unicode.IsPrint(c) && (!unicode.Is(unicode.Cf, c) || c == '\ufeff')
}

func (t tactic) scalar(text string, inFlow bool) string {
	if t.quoteAll || neverPlain.MatchString(text) || strings.ContainsFunc(text, needsEscape) ||
		inFlow && strings.ContainsAny(text, ",[]{}?“„") {
		return t.quote(text)
	}
	return text
}

func (t tactic) quote(text string) string {
	if t.single && !strings.ContainsFunc(text, needsEscape) {
		return "'" + strings.ReplaceAll(text, "'", "''") + "'"
	}
	var out strings.Builder
	for _, c := range text {
		switch {
		case textEscapes[c] != "":
			out.WriteString(textEscapes[c])
		case !needsEscape(c) || c > 0xffff:
			out.WriteRune(c)
		default:
			fmt.Fprintf(&out, `\u%04x`, c)
		}
	}
	return `"` + out.String() + `"`
}

// line writes a value on one line.
func (t tactic) line(value any, inFlow bool) string {
	var parts []string
	switch value := value.(type) {
	case string:
		return t.scalar(value, inFlow)
	case quoted:
		return t.quote(string(value))
	case []any:
		for _, item := range value {
			parts = append(parts, t.line(item, true))
		}
		return "[" + strings.Join(parts, ", ") + "]"
	case Object:
		for _, member := range value {
			parts = append(parts, t.scalar(member.Name, true)+": "+t.line(member.Value, true))
		}
		return "{" + strings.Join(parts, ", ") + "}"
	}
	return "null"
}

// afterMark writes what follows the colon of a key, or the hyphen of an item, that starts in some column.
func (t tactic) afterMark(value any, column int, isItem bool, wish form) string {
	inner := column + 2
	var lines []string
	switch value := value.(type) {
	case string:
		if (wish == blockForm || strings.Contains(value, "\n")) && t.fitsBlock(value) {
			if isItem { // the reader leaves a block alone only past the column of the item's value
				inner += 2
			}
			return " |\n" + filledLine.ReplaceAllString(strings.TrimSpace(value), spaces(inner)+"$0")
		}
	case []any:
		if wish == anyForm && !slices.ContainsFunc(value, isCollection) {
			wish = flowForm
		}
		for _, item := range value {
			lines = append(lines, "-"+t.afterMark(item, inner, true, itemForm(item)))
		}
	case Object:
		for _, member := range value {
			lines = append(lines, t.scalar(member.Name, false)+":"+t.afterMark(member.Value, inner, false, anyForm))
		}
	}
	line, indent := t.line(value, false), "\n"+spaces(inner)
	switch {
	case lines == nil, wish == flowForm && utf8.RuneCountInString(line) <= mostInLine && !strings.Contains(line, `\n`):
		return " " + line
	case isItem:
		return " " + strings.Join(lines, indent)
	}
	return indent + strings.Join(lines, indent)
}

func itemForm(item any) form {
	if isCollection(item) {
		return flowForm
	}
	return anyForm
}

func isCollection(value any) bool {
	switch value.(type) {
	case []any, Object:
		return true
	}
	return false
}

func (t tactic) fitsBlock(text string) bool {
	return !t.quoteAll && strings.TrimSpace(text) != "" && !oddIndent.MatchString(text) &&
		!strings.ContainsFunc(text, func(c rune) bool { return needsEscape(c) && c != '\n' && c != '\t' && !unicode.Is(unicode.Zs, c) })
}
