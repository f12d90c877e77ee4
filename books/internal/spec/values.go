package spec

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
	"gopkg.in/yaml.v3"

	"binarybook/books/internal/diag"
)

// scalar returns a single value's text, or reports why there is none.
func (r *reader) scalar(v value) (string, bool) {
	switch {
	case v.node.Kind != yaml.ScalarNode:
		r.fail(v, "give one value; put text that starts with [ or { in quotes", "%q needs a single value, not a list or keys", v.name())
	case strings.HasPrefix(v.node.Tag, "!") && !strings.HasPrefix(v.node.Tag, "!!"), v.node.Anchor != "" && strings.HasSuffix(v.key, "title") && !r.aliased(v.node.Anchor):
		r.fail(v, "put the whole value in quotes", "the value of %q starts with a character that means something in YAML", v.name())
	case isNull(v.node) && r.hashAfter(v):
		r.fail(v, `put the value in quotes, as in "#1d4e89"`, "%q has no value, because # starts a comment", v.name())
	case strings.TrimSpace(v.node.Value) == "":
		r.fail(v, "give it one, or remove the line", "%q has no value", v.name())
	default:
		text := strings.TrimSpace(v.node.Value)
		if m := curlyQuoted.FindStringSubmatch(text); m != nil && v.node.Style == 0 {
			text, r.unquoted[v.node.Line] = m[1]+m[2], true
		}
		return text, true
	}
	return "", false
}

func (r *reader) aliased(anchor string) bool {
	return slices.ContainsFunc(r.lines, func(line string) bool { return strings.Contains(line, "*"+anchor) })
}

var meantHash = regexp.MustCompile(`^\s+#(?:[^\s#]| ?\d+\s*$)`)

// hashAfter reports whether a plain value is followed by a # that looks like part of it, as in Book #1.
func (r *reader) hashAfter(v value) bool {
	line := []rune(r.Place(v.key).Source)
	end := v.node.Column - 1 + utf8.RuneCountInString(v.node.Value)
	return v.node.Style == 0 && end >= 0 && end < len(line) && meantHash.MatchString(string(line[end:min(len(line), end+200)]))
}

var invisible = strings.NewReplacer("\t", " ", "\u00ad", "", "\u200b", "", "\u200e", "", "\u2060", "", "\u2011", "-")

// Clean makes typed text ready to print.
func Clean(text string) string { return strings.TrimSpace(norm.NFC.String(invisible.Replace(text))) }

// text reads something to print. It may be empty.
func (r *reader) text(v value, most int) string {
	if v.node.Kind == yaml.ScalarNode && strings.TrimSpace(v.node.Value) == "" && !r.hashAfter(v) {
		return ""
	}
	text, ok := r.scalar(v)
	if n := utf8.RuneCountInString(text); n > most {
		r.fail(v, "shorten it", "%q has %d characters, and the limit is %d", v.name(), n, most)
		return ""
	}
	if ok && r.hashAfter(v) {
		r.warn(v.key, "to print the #, put the whole text in double quotes", "%q is read as %q, because # starts a comment", v.name(), diag.Clip(text))
	} else if ok && r.unquoted[v.node.Line] {
		r.warn(v.key, "to print them, put straight quotes round them", "the curly quotes round %q are not printed", diag.Clip(text))
	}
	return Clean(text)
}

// word reads one of some known words, or returns "".
func (r *reader) word(v value, known ...string) string {
	text, ok := r.scalar(v)
	if ok && !slices.Contains(known, normal(text)) {
		r.fail(v, diag.Choices(normal(text), known), "%q cannot be %q", v.name(), diag.Clip(text))
		return ""
	}
	return normal(text)
}

// words reads a list of known words, none of them twice.
func (r *reader) words(v value, known ...string) []string {
	words := []string{}
	for _, item := range r.list(v, 100) {
		if item.node.Kind == yaml.ScalarNode && strings.Contains(item.node.Value, ",") {
			r.fail(item, "put brackets round it: ["+diag.Clip(item.node.Value)+"]", "%q needs a list", v.name())
		} else if word := r.word(item, known...); slices.Contains(words, word) {
			r.fail(item, "keep one of the two", "%q is listed twice", word)
		} else if word != "" {
			words = append(words, word)
		}
	}
	return words
}

func (r *reader) flag(v value, into *bool) {
	switch text, ok := r.scalar(v); normal(text) {
	case "true", "yes", "on":
		*into = true
	case "false", "no", "off":
		*into = false
	default:
		if ok {
			r.fail(v, "write true or false", "%q cannot be %q", v.name(), diag.Clip(text))
		}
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
		r.fail(v, hint+", in digits alone", "%q must be a whole number, not %q", v.name(), diag.Clip(text))
	case err != nil || n < least || n > most:
		r.fail(v, hint, "%q cannot be %s", v.name(), diag.Clip(text))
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
	resolve := func(name string) string {
		if filepath.IsAbs(name) {
			return name
		}
		return filepath.Join(filepath.Dir(r.Path), name)
	}
	if _, err := os.Stat(resolve(name)); err != nil { // it may have been written on Windows
		return resolve(filepath.FromSlash(strings.ReplaceAll(name, `\`, "/")))
	}
	return resolve(name)
}

var (
	yearFirst = regexp.MustCompile(`^(\d{4})[-/.–](\d\d?)[-/.–](\d\d?)(?:[ T]00:00(?::00)?Z?)?$`)
	yearLast  = regexp.MustCompile(`^\d\d?[-/.]\d\d?[-/.]\d{2,4}$`)
)

// ParseDate reads a date with the year first. Otherwise it says what is wrong and what to type.
func ParseDate(text string) (date time.Time, problem, fix string) {
	fix = "write the year, the month and the day, as in 2027-04-03 for 3 April"
	m := yearFirst.FindStringSubmatch(text)
	switch {
	case yearLast.MatchString(text):
		return date, "the date " + text + " is ambiguous: countries differ on whether the day or the month comes first", fix
	case m == nil:
		return date, strconv.Quote(diag.Clip(text)) + " is not a date", fix
	}
	date, err := time.Parse("2006-1-2", m[1]+"-"+m[2]+"-"+m[3])
	if err != nil || date.Year() < 1900 {
		return time.Time{}, "there is no such day as " + text, fix
	}
	return date, "", ""
}

func (r *reader) date(v value) time.Time {
	text, ok := r.scalar(v)
	date, problem, fix := ParseDate(text)
	if ok && problem != "" {
		r.fail(v, fix, "%s", problem)
	}
	return date
}
