package spec

import (
	"regexp"
	"strings"
	"unicode/utf8"

	"binarybook/internal/problem"

	"gopkg.in/yaml.v3"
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
	r.report(openQuoteFault(typed, inBrackets).At(place))
	return true
}

// openQuoteFault shows how to write the value that starts some text.
func openQuoteFault(typed string, inBrackets bool) *problem.Problem {
	const mostShown, shownOfLonger = 50, 20 // characters
	typed, _, _ = strings.Cut(typed, " #")
	if end := strings.IndexAny(typed, ",]}"); inBrackets && end >= 0 {
		typed = typed[:end]
	}
	typed = strings.TrimSpace(typed)
	if letters := []rune(typed); len(letters) > mostShown {
		typed = string(letters[:shownOfLonger]) + "…"
	}
	switch {
	case typed[0] == '\'':
		return problem.Fault("apostrophe-opens-quote", "escaped", strings.NewReplacer(`"`, `\"`, `\`, `\\`).Replace(typed))
	case strings.Count(typed, `"`) > 1:
		return problem.Fault("quote-ends-early", "quoted", singleQuoted(typed))
	}
	return problem.Fault("quote-never-closed", "text", strings.TrimRight(typed, "”“"))
}

func singleQuoted(text string) string { return "'" + strings.ReplaceAll(text, "'", "''") + "'" }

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
		textIndent = -1
		if depth == 0 {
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
				at += len(quoted) - 1
				opens = false
			case c == '#' && (opens || text[at-1] == ' '):
				remark, _, _ := strings.Cut(text[at:], "\n")
				at += len(remark) - 1
			case c == '[' || c == '{':
				depth++
				opens = true
			case c == ']' || c == '}':
				depth = max(0, depth-1)
				opens = false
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
