package spec

import (
	"regexp"
	"strings"
	"unicode/utf8"

	"binarybook/books/textfile"
	"binarybook/internal/problem"

	"golang.org/x/text/unicode/norm"
	"gopkg.in/yaml.v3"
)

// startsWithMarker reports whether YAML has taken the start of a value for a tag, or for an anchor that nothing uses.
func (r *reader) startsWithMarker(v value) bool {
	if v.node.Anchor != "" {
		return !r.aliased[v.node.Anchor]
	}
	rest := r.sourceFrom(v, 0)
	return strings.HasPrefix(rest, "!") && !strings.HasPrefix(rest, "!!str ") && !strings.HasPrefix(rest, "!!int ")
}

// mostSearched is the longest line that is searched for slips, since a line of many values is walked again for each.
const mostSearched = 4000

// sourceFrom returns a little of a value's line, from so many characters after the value's start.
func (r *reader) sourceFrom(v value, offset int) string {
	line := r.Place(v.key).Source
	if len(line) > mostSearched {
		return ""
	}
	letters, at := []rune(line), v.node.Column-1+offset
	if at < 0 || at > len(letters) {
		return ""
	}
	return string(letters[at:])
}

// wraps reports whether a plain value runs on over the next lines.
func (r *reader) wraps(v value) bool {
	source := r.Place(v.key).Source
	return v.node.Style == 0 && len(source) <= mostSearched && !strings.Contains(hardSpaces.Replace(source), hardSpaces.Replace(v.node.Value))
}

// A # after a value may be meant as part of it, and all but surely is in Book #1.
var meantHash, numberSign = regexp.MustCompile(`^\s+#(?:\S| ?\d)`), regexp.MustCompile(`^\s+#\d`)

// hashAfter reports whether a plain value is followed by a comment of some kind.
func (r *reader) hashAfter(v value, kind *regexp.Regexp) bool {
	if !r.wraps(v) {
		return v.node.Style == 0 && kind.MatchString(r.sourceFrom(v, utf8.RuneCountInString(v.node.Value)))
	}
	const mostWrapped = 50 // lines
	for _, line := range r.lines[min(v.node.Line, len(r.lines)):min(v.node.Line+mostWrapped, len(r.lines))] {
		if before, after, found := strings.Cut(line, " #"); found && strings.TrimSpace(before) != "" &&
			strings.HasSuffix(v.node.Value, strings.TrimSpace(before)) {
			return kind.MatchString(" #" + after)
		}
	}
	return false
}

var swallowedKey = regexp.MustCompile(`(?m)^(?:language|seed|author|subtitle|sections|page|style|front|back|color|isbn): `)

var invisible = strings.NewReplacer("\t", " ", "\u00ad", "", "\u200b", "", "\u200e", "", "\u2060", "", "\u2011", "-")

// Clean makes typed text ready to print.
func Clean(text string) string { return strings.TrimSpace(norm.NFC.String(invisible.Replace(text))) }

// name reads text that decides which puzzles are made, so that its spacing must not count.
func (r *reader) name(v value, most int) string {
	if saysNull(v.node) { // to drop it would change the puzzles of a spec that has been printed
		r.warn(v.key, problem.Warning("name-says-null", "name", v.name(), "null", v.node.Value))
	}
	return strings.Join(strings.Fields(r.literal(v, most)), " ")
}

// saysNull reports whether a value is one of YAML's words for nothing: null, Null, NULL or ~, without quotes.
func saysNull(n *yaml.Node) bool { return n.Tag == "!!null" && n.Style == 0 && n.Value != "" }

// text reads something to print. It may be empty.
func (r *reader) text(v value, most int) string {
	if v.node.Kind == yaml.ScalarNode && r.hashAfter(v, numberSign) {
		r.fail(v, problem.Fault("text-loses-its-hash", "name", v.name()))
		return ""
	}
	if text := r.literal(v, most); !saysNull(v.node) {
		return text
	}
	return ""
}

// literal reads text in which null is a word like any other.
func (r *reader) literal(v value, most int) string {
	if v.node.Kind == yaml.ScalarNode && strings.TrimSpace(v.node.Value) == "" && !r.hashAfter(v, meantHash) {
		return ""
	}
	text, ok := r.scalar(v)
	if n := utf8.RuneCountInString(text); n > most {
		r.fail(v, problem.Fault("text-too-long", "key", v.field(), "count", n, "limit", most))
		return ""
	}
	switch {
	case !ok:
	case textfile.Garbled(text) && v.key != "seed": // to mend a seed would change the puzzles
		r.fail(v, problem.Fault("text-garbled", "text", text))
	case r.hashAfter(v, meantHash):
		r.warn(v.key, problem.Warning("text-cut-at-hash", "name", v.name(), "text", text))
	case r.unquoted[v.node.Line]:
		r.warn(v.key, problem.Warning("curly-quotes-dropped", "text", text))
	case most <= mostTitle && r.wraps(v):
		r.warn(v.key, problem.Warning("text-takes-next-line", "name", v.name(), "text", text))
	case v.node.Style&yaml.LiteralStyle != 0 && swallowedKey.MatchString(text):
		r.warn(v.key, problem.Warning("text-takes-a-key", "name", v.name(), "start", swallowedKey.FindString(text)))
	case r.swallowsKey(v) && indentOf(r.lines[v.node.Line]) < v.keyNode.Column: // text that is meant to run on is indented past its key
		r.fail(v, problem.Fault("quote-closed-late", "name", v.name(), "text", text))
	case r.swallowsKey(v):
		r.warn(v.key, problem.Warning("quote-closed-late", "name", v.name(), "text", text))
	}
	return Clean(text)
}
