package spec

import (
	"fmt"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"gopkg.in/yaml.v3"

	"binarybook/books/diag"
)

// scalar returns a single value's text, or reports why there is none.
func (r *reader) scalar(v value) (string, bool) {
	switch {
	case v.node.Kind != yaml.ScalarNode:
		r.fail(v, fmt.Sprintf("%q needs a single value, not a list or keys", v.name()),
			"give one value; put text that starts with [ or { in quotes")
	case r.startsWithMarker(v):
		r.fail(v, fmt.Sprintf("the value of %q starts with a character that means something in YAML", v.name()),
			"put the whole value in quotes")
	case isNull(v.node) && r.hashAfter(v, meantHash):
		r.fail(v, fmt.Sprintf("%q has no value, because # starts a comment", v.name()), `put the value in quotes, as in "#1d4e89"`)
	case strings.TrimSpace(v.node.Value) == "":
		r.fail(v, fmt.Sprintf("%q has no value", v.name()), "give it one, or remove the line")
	default:
		text := strings.TrimSpace(v.node.Value)
		if m := curlyQuoted.FindStringSubmatch(text); m != nil && v.node.Style == 0 {
			text, r.unquoted[v.node.Line] = m[1]+m[2], true
		}
		return text, true
	}
	return "", false
}

// word reads one of some known words, or returns "".
func (r *reader) word(v value, known ...string) string {
	text, ok := r.scalar(v)
	if ok && !slices.Contains(known, normal(text)) {
		r.fail(v, fmt.Sprintf("%q cannot be %q", v.name(), diag.Clip(text)), diag.Choices(normal(text), known))
		return ""
	}
	return normal(text)
}

// words reads a list of known words, none of them twice.
func (r *reader) words(v value, known ...string) []string {
	words := []string{}
	for _, item := range r.list(v, 100) {
		if !r.isOneWord(v, item) {
			continue
		} else if word := r.word(item, known...); slices.Contains(words, word) {
			r.fail(item, fmt.Sprintf("%q is listed twice", word), "keep one of the two")
		} else if word != "" {
			words = append(words, word)
		}
	}
	return words
}

var flagWords = map[string]bool{"true": true, "yes": true, "on": true, "false": false, "no": false, "off": false}

func (r *reader) flag(v value, into *bool) {
	text, ok := r.scalar(v)
	if on, known := flagWords[normal(text)]; known {
		*into = on
	} else if ok {
		r.fail(v, fmt.Sprintf("%q cannot be %q", v.name(), diag.Clip(text)), "write true or false")
	}
}

func (r *reader) number(v value, least, most int, into *int) {
	text, ok := r.scalar(v)
	if !ok {
		return
	}
	hint := "use a whole number from " + strconv.Itoa(least) + " to " + strconv.Itoa(most)
	switch n, err := strconv.Atoi(text); {
	case strings.Trim(strings.TrimLeft(text, "+-"), "0123456789") != "":
		r.fail(v, fmt.Sprintf("%q must be a whole number, not %q", v.name(), diag.Clip(text)), hint+", in digits alone")
	case err != nil || n < least || n > most:
		r.fail(v, fmt.Sprintf("%q cannot be %s", v.name(), diag.Clip(text)), hint)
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
