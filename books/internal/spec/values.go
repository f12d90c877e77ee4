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
	case r.startsWithMarker(v):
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

var meantHash = regexp.MustCompile(`^\s+#(?:\S| ?\d)`)

// hashAfter reports whether a plain value is followed by a # that looks like part of it, as in Book #1.
func (r *reader) hashAfter(v value) bool {
	if !r.wraps(v) {
		return v.node.Style == 0 && meantHash.MatchString(r.sourceFrom(v, utf8.RuneCountInString(v.node.Value)))
	}
	for _, line := range r.lines[min(v.node.Line, len(r.lines)):min(v.node.Line+50, len(r.lines))] {
		if before, after, found := strings.Cut(line, " #"); found && strings.TrimSpace(before) != "" && strings.HasSuffix(v.node.Value, strings.TrimSpace(before)) {
			return meantHash.MatchString(" #" + after)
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
	return strings.Join(strings.Fields(r.text(v, most)), " ")
}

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
	switch {
	case !ok:
	case r.hashAfter(v):
		r.warn(v.key, "to print the #, put the whole text in double quotes", "%q is read as %q, because # starts a comment", v.name(), diag.Clip(text))
	case r.unquoted[v.node.Line]:
		r.warn(v.key, "to print them, put straight quotes round them", "the curly quotes round %q are not printed", diag.Clip(text))
	case most <= mostTitle && r.wraps(v):
		r.warn(v.key, "if the next line is a key or an item of its own, indent it like its neighbours", "the next line is read as part of %q: %q", v.name(), diag.Clip(text))
	case v.node.Style&yaml.LiteralStyle != 0 && swallowedKey.MatchString(text):
		r.warn(v.key, "if it is a key, do not indent it", "the line that starts with %q is read as part of %q", swallowedKey.FindString(text), v.name())
	case Garbled(text):
		r.warn(v.key, GarbledHint, "%q looks garbled", diag.Clip(text))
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
		} else if slices.Contains([]string{"none", "no", "false"}, normal(item.node.Value)) {
			r.fail(item, "for nothing, write "+v.name()+": []", "%q needs a list", v.name())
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
		return date, "a date with the year last, as in " + text + ", is ambiguous: countries differ on whether the day or the month comes first", fix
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
