package spec

import (
	"fmt"
	"regexp"
	"strings"
	"unicode/utf8"

	"gopkg.in/yaml.v3"

	"binarybook/books/diag"
)

var (
	beforeValue = regexp.MustCompile(`^ *(?:- +)*(?:[\pL\d_ <-]+:[ \t]+)?(?:&[\w-]+ +)?`)
	quotedText  = regexp.MustCompile(`^(?:'(?:[^']|'')*'|"(?:[^"\\]|\\(?s:.))*")`)
	afterQuoted = regexp.MustCompile(`^[ \t]*(?:$|[\n#,:\]}])`)
	keyLine     = regexp.MustCompile(`^ *(?:- +)?[\w-]+: `)
)

// spotOpenQuote reports the first quote that opens a value and does not close it. The parser
// notices that only at the next such quote, or at the end of the file.
func (r *reader) spotOpenQuote() bool {
	text := r.tidy()
	at, inBrackets := findOpenQuote(text)
	if at < 0 {
		return false
	}
	start := strings.LastIndexByte(text[:at], '\n') + 1
	place := r.at(1+strings.Count(text[:at], "\n"), 1+utf8.RuneCountInString(text[start:at]))
	typed, _, _ := strings.Cut(text[at:], "\n")
	if typed[0] == '"' && strings.Contains(typed, `\`) { // the backslash is the likelier cause
		return false
	}
	typed, _, _ = strings.Cut(typed, " #")
	if end := strings.IndexAny(typed, ",]}"); inBrackets && end >= 0 {
		typed = typed[:end]
	}
	typed = strings.TrimSpace(typed)
	if diag.Clip(typed) != typed {
		typed = string([]rune(typed)[:min(20, utf8.RuneCountInString(typed))]) + "…"
	}
	switch {
	case typed[0] == '\'':
		escaped := strings.NewReplacer(`"`, `\"`, `\`, `\\`).Replace(typed)
		hint := fmt.Sprintf(`to print it, put double quotes round the whole value: "%s"`, escaped)
		r.report(place, "an apostrophe at the start of a value opens a quote, and that is not closed at the value's end", hint)
	case strings.Count(typed, `"`) > 1:
		hint := "put single quotes round the whole value: '" + strings.ReplaceAll(typed, "'", "''") + "'"
		r.report(place, "this quote ends before the value does", hint)
	default:
		r.report(place, "this quote is never closed", `close it with a straight quote: `+strings.TrimRight(typed, "”“")+`"`)
	}
	return true
}

// findOpenQuote returns the offset of such a quote, or -1.
func findOpenQuote(text string) (at int, inBrackets bool) {
	depth, textIndent := 0, -1 // lines indented past textIndent go on with the text before
	for at < len(text) {
		line, _, _ := strings.Cut(text[at:], "\n")
		end := at + len(line)
		if isRemark(line) || textIndent >= 0 && indentOf(line) > textIndent {
			at = end + 1
			continue
		}
		if textIndent = -1; depth == 0 {
			before := beforeValue.FindString(line)
			if rest := line[len(before):]; rest != "" && !strings.Contains(`'"[{#`, rest[:1]) {
				if !strings.HasSuffix(strings.TrimSpace(rest), ":") || blockStart.MatchString(rest) {
					textIndent = indentOf(before)
					if strings.Contains(before, ":") {
						textIndent = len(before) - len(strings.TrimLeft(before, " -"))
					}
				}
				at = end + 1
				continue
			}
			at += len(before)
		}
		for opens := true; at < len(text) && text[at] != '\n'; at++ {
			switch c := text[at]; {
			case opens && (c == '\'' || c == '"'):
				quoted := quotedText.FindString(text[at:])
				if quoted == "" || !afterQuoted.MatchString(text[at+len(quoted):]) {
					return at, depth > 0
				}
				at, opens = at+len(quoted)-1, false
			case c == '#' && (opens || text[at-1] == ' '):
				remark, _, _ := strings.Cut(text[at:], "\n")
				at += len(remark) - 1
			case c == '[' || c == '{':
				depth, opens = depth+1, true
			case c == ']' || c == '}':
				depth, opens = max(0, depth-1), false
			case c != ' ' && c != '\t':
				opens = c == ',' || c == ':'
			}
		}
		at++
	}
	return -1, false
}

func indentOf(line string) int { return len(line) - len(strings.TrimLeft(line, " ")) }

// swallowsKey reports whether a quoted value runs on over a line that looks like a key of its own.
func (r *reader) swallowsKey(v value) bool {
	if v.node.Style&(yaml.SingleQuotedStyle|yaml.DoubleQuotedStyle) == 0 || v.node.Line >= len(r.lines) {
		return false
	}
	rest, next := r.sourceFrom(v, 0), r.lines[v.node.Line]
	return rest != "" && !quotedText.MatchString(rest) && keyLine.MatchString(next) &&
		strings.Contains(v.node.Value, strings.TrimSpace(keyLine.FindString(next)))
}
