package spec

import (
	"encoding/hex"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/image/colornames"
	"gopkg.in/yaml.v3"

	"binarybook/internal/problem"
	"binarybook/internal/spelling"
)

// mostWords bounds a list that should be short.
const mostWords = 100

var (
	flagWords        = map[string]bool{"true": true, "yes": true, "on": true, "false": false, "no": false, "off": false}
	americanSpelling = map[string]string{"colour": "color", "premium-colour": "premium-color", "centre": "center"}
)

// scalar returns a single value's text, or reports why there is none.
func (r *reader) scalar(v value) (string, bool) {
	switch {
	case v.node.Kind != yaml.ScalarNode:
		r.fail(v, problem.Fault("needs-single-value", "name", v.name()))
	case r.startsWithMarker(v):
		r.fail(v, problem.Fault("value-starts-with-marker", "name", v.name()))
	case isNull(v.node) && r.hashAfter(v, meantHash):
		r.fail(v, problem.Fault("value-is-a-comment", "name", v.name()))
	case strings.TrimSpace(v.node.Value) == "":
		r.fail(v, problem.Fault("has-no-value", "key", v.field()))
	default:
		text, hadQuotes := withoutCurlyQuotes(v.node)
		if hadQuotes {
			r.unquoted[v.node.Line] = true
		}
		return text, true
	}
	return "", false
}

func withoutCurlyQuotes(n *yaml.Node) (text string, hadQuotes bool) {
	text = strings.TrimSpace(n.Value)
	if m := curlyQuoted.FindStringSubmatch(text); m != nil && n.Style == 0 {
		return m[1] + m[2], true
	}
	return text, false
}

// word reads one of some known words, or returns "".
func (r *reader) word(v value, known ...string) string {
	text, ok := r.scalar(v)
	if american := americanSpelling[Normal(text)]; slices.Contains(known, american) {
		return american
	}
	if ok && !slices.Contains(known, Normal(text)) {
		r.fail(v, unknownWord(v.field(), text, known))
		return ""
	}
	return Normal(text)
}

func unknownWord(key, text string, known []string) *problem.Problem {
	return problem.Fault("unknown-word", "key", key, "text", text).Advising(spelling.Advice(Normal(text), known))
}

// words reads a list of known words, none of them twice.
func (r *reader) words(v value, known ...string) []string {
	words := []string{}
	for _, item := range r.wordItems(v, mostWords) {
		if word := r.word(item, known...); slices.Contains(words, word) {
			r.fail(item, problem.Fault("listed-twice", "name", word))
		} else if word != "" {
			words = append(words, word)
		}
	}
	return words
}

// wordItems returns the items of a list of words, but none that is really several, or that means no list at all.
func (r *reader) wordItems(v value, most int) (items []value) {
	for _, item := range r.list(v, most) {
		switch text := item.node.Value; {
		case strings.Contains(text, ","):
			r.fail(item, problem.Fault("list-needs-brackets", "name", v.name(), "text", text))
		case slices.Contains([]string{"none", "no", "false"}, Normal(text)):
			r.fail(item, problem.Fault("list-says-none", "name", v.name()))
		default:
			items = append(items, item)
		}
	}
	return items
}

func (r *reader) flag(v value) (on, ok bool) {
	text, ok := r.scalar(v)
	on, known := flagWords[Normal(text)]
	if ok && !known {
		r.fail(v, problem.Fault("not-a-flag", "key", v.field(), "text", text))
	}
	return on, known
}

func (r *reader) number(v value, least, most int, into *int) {
	text, ok := r.scalar(v)
	if !ok {
		return
	}
	switch n, err := strconv.Atoi(text); {
	case strings.Trim(strings.TrimLeft(text, "+-"), "0123456789") != "":
		r.fail(v, problem.Fault("not-a-whole-number", "key", v.field(), "text", text, "least", least, "most", most))
	case err != nil || n < least || n > most:
		r.fail(v, problem.Fault("number-out-of-range", "key", v.field(), "text", text, "least", least, "most", most))
	default:
		*into = n
	}
}

// path reads a file's name, which is relative to the spec.
func (r *reader) path(v value) string {
	name, ok := r.scalar(v)
	if !ok {
		return ""
	}
	return r.resolve(name)
}

func (r *reader) resolve(name string) string {
	resolve := func(name string) string {
		if filepath.IsAbs(name) {
			return name
		}
		return filepath.Join(filepath.Dir(r.Path), name)
	}
	if _, err := r.system.Stat(resolve(name)); err != nil { // it may have been written on Windows
		return resolve(filepath.FromSlash(strings.ReplaceAll(name, `\`, "/")))
	}
	return resolve(name)
}

var colorNames = map[string]string{
	"black": "1a1a1a", "white": "ffffff", "grey": "595959", "gray": "595959", "red": "b3261e", "orange": "e8871e", "yellow": "f4c430",
	"green": "1e6b45", "teal": "0f6b73", "blue": "1d4e89", "navy": "14254d", "purple": "56307f", "pink": "f2a7bb", "brown": "6b4226",
}

// color reads one of our names, or else one of the web's, or hex digits.
func (r *reader) color(v value) (rgb [3]uint8, ok bool) {
	text, ok := r.scalar(v)
	if !ok {
		return rgb, false
	}
	digits := strings.TrimPrefix(text, "#")
	if named, ok := colorNames[Normal(text)]; ok {
		digits = named
	} else if web, ok := colornames.Map[strings.ReplaceAll(Normal(text), "-", "")]; ok {
		return [3]uint8{web.R, web.G, web.B}, true
	} else if len(digits) == 3 {
		digits = string([]byte{digits[0], digits[0], digits[1], digits[1], digits[2], digits[2]})
	}
	decoded, err := hex.DecodeString(digits)
	if err != nil || len(decoded) != len(rgb) {
		r.fail(v, problem.Fault("not-a-colour", "text", text))
		return rgb, false
	}
	return [3]uint8(decoded), true
}
