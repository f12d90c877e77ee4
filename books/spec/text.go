package spec

import (
	"fmt"
	"regexp"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
	"gopkg.in/yaml.v3"

	"binarybook/books/diag"
)

// startsWithMarker reports whether YAML has taken the start of a value for a tag, or for an anchor that nothing uses.
func (r *reader) startsWithMarker(v value) bool {
	if v.node.Anchor != "" {
		if r.aliases == nil {
			r.aliases = map[string]bool{}
			for _, m := range aliasPattern.FindAllStringSubmatch(strings.Join(r.lines, "\n"), -1) {
				r.aliases[m[1]] = true
			}
		}
		return !r.aliases[v.node.Anchor]
	}
	rest := r.sourceFrom(v, 0)
	return strings.HasPrefix(rest, "!") && !strings.HasPrefix(rest, "!!str ") && !strings.HasPrefix(rest, "!!int ")
}

var aliasPattern = regexp.MustCompile(`\*([\w-]+)`)

// sourceFrom returns a little of a value's line, from so many characters after the value's start.
func (r *reader) sourceFrom(v value, offset int) string {
	line := r.Place(v.key).Source
	if len(line) > 4000 { // one long line of values would be walked again for each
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
	return v.node.Style == 0 && len(source) <= 4000 && !strings.Contains(hardSpaces.Replace(source), hardSpaces.Replace(v.node.Value))
}

// A # after a value may be meant as part of it, and all but surely is in Book #1.
var meantHash, numberSign = regexp.MustCompile(`^\s+#(?:\S| ?\d)`), regexp.MustCompile(`^\s+#\d`)

// hashAfter reports whether a plain value is followed by a comment of some kind.
func (r *reader) hashAfter(v value, kind *regexp.Regexp) bool {
	if !r.wraps(v) {
		return v.node.Style == 0 && kind.MatchString(r.sourceFrom(v, utf8.RuneCountInString(v.node.Value)))
	}
	for _, line := range r.lines[min(v.node.Line, len(r.lines)):min(v.node.Line+50, len(r.lines))] {
		if before, after, found := strings.Cut(line, " #"); found && strings.TrimSpace(before) != "" &&
			strings.HasSuffix(v.node.Value, strings.TrimSpace(before)) {
			return kind.MatchString(" #" + after)
		}
	}
	return false
}

var (
	swallowedKey = regexp.MustCompile(`(?m)^(?:language|seed|author|subtitle|sections|page|style|front|back|color|isbn): `)
	garbled      = regexp.MustCompile(`\p{Ll}[ŽŒŸŠ‚„†‡ˆ‰ƒ˜¹³]|\p{Ll}‘(?:\s|$)|[£¥³¹]\p{Ll}{3}|Ã[\x{a0}-\x{bf}]|â€`)
)

// GarbledHint goes with a warning about text for which Garbled is true.
const GarbledHint = "save the file as UTF-8 (in a spreadsheet, CSV UTF-8), and check the accents"

// Garbled reports whether text looks as if it was saved in an encoding that cannot be told from Windows-1252.
func Garbled(text string) bool { return garbled.MatchString(text) }

var invisible = strings.NewReplacer("\t", " ", "\u00ad", "", "\u200b", "", "\u200e", "", "\u2060", "", "\u2011", "-")

// Clean makes typed text ready to print.
func Clean(text string) string { return strings.TrimSpace(norm.NFC.String(invisible.Replace(text))) }

// name reads text that decides which puzzles are made, so that its spacing must not count.
func (r *reader) name(v value, most int) string {
	if saysNull(v.node) { // to drop it would change the puzzles of a spec that has been printed
		r.warn(v.key, fmt.Sprintf("in %q, %s is read as a name like any other", v.name(), v.node.Value),
			"if that is meant, put it in quotes; if not, remove it")
	}
	return strings.Join(strings.Fields(r.literal(v, most)), " ")
}

// saysNull reports whether a value is one of YAML's words for nothing: null, Null, NULL or ~, without quotes.
func saysNull(n *yaml.Node) bool { return n.Tag == "!!null" && n.Style == 0 && n.Value != "" }

// text reads something to print. It may be empty.
func (r *reader) text(v value, most int) string {
	if v.node.Kind == yaml.ScalarNode && r.hashAfter(v, numberSign) {
		r.fail(v, fmt.Sprintf("%q would lose its # and all after it, because # starts a comment", v.name()),
			"put double quotes round the text that is to be printed")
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
		r.fail(v, fmt.Sprintf("%q has %d characters, and the limit is %d", v.name(), n, most), "shorten it")
		return ""
	}
	switch {
	case !ok:
	case r.hashAfter(v, meantHash):
		r.warn(v.key, fmt.Sprintf("%q is read as %q, because # starts a comment", v.name(), diag.Clip(text)),
			"to print the #, put the whole text in double quotes")
	case r.unquoted[v.node.Line]:
		r.warn(v.key, fmt.Sprintf("the curly quotes round %q are not printed", diag.Clip(text)),
			"to print them, put straight quotes round them")
	case most <= mostTitle && r.wraps(v):
		r.warn(v.key, fmt.Sprintf("the next line is read as part of %q: %q", v.name(), diag.Clip(text)),
			"if the next line is a key or an item of its own, indent it like its neighbours")
	case v.node.Style&yaml.LiteralStyle != 0 && swallowedKey.MatchString(text):
		r.warn(v.key, fmt.Sprintf("the line that starts with %q is read as part of %q", swallowedKey.FindString(text), v.name()),
			"if it is a key, do not indent it")
	case r.swallowsKey(v):
		report := r.warn
		if v.keyNode != nil && indentOf(r.lines[v.node.Line]) < v.keyNode.Column { // text that is meant to run on is indented past its key
			report = r.failAt
		}
		report(v.key, fmt.Sprintf("the quote that opens %q is closed on a later line, so it is read as %q", v.name(), diag.Clip(text)),
			"close the quote on its own line; to print an apostrophe, put double quotes round the whole text")
	case Garbled(text):
		r.warn(v.key, fmt.Sprintf("%q looks garbled", diag.Clip(text)), GarbledHint)
	}
	return Clean(text)
}
