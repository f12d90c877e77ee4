package spec

import (
	"encoding/hex"
	"path/filepath"
	"regexp"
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

// IsOff reports whether a value, as typed, says no.
func IsOff(value any) bool {
	text, _ := value.(string)
	on, isFlag := flagWords[Normal(text)]
	return isFlag && !on
}

func parseFlag(key, text string) (bool, *problem.Problem) {
	if on, known := flagWords[Normal(text)]; known {
		return on, nil
	}
	return false, problem.Fault("not-a-flag", "key", key, "text", text)
}

type limits struct{ least, most int }

func (l limits) parseNumber(key, text string) (int, *problem.Problem) {
	n, err := strconv.Atoi(text)
	switch {
	case strings.Trim(strings.TrimLeft(text, "+-"), "0123456789") != "":
		return 0, problem.Fault("not-a-whole-number", "key", key, "text", text, "least", l.least, "most", l.most)
	case err != nil || n < l.least || n > l.most:
		return 0, problem.Fault("number-out-of-range", "key", key, "text", text, "least", l.least, "most", l.most)
	}
	return n, nil
}

// path reads a file's name, which is relative to the spec.
func (r *reader) path(v value) string {
	if name, ok := r.scalar(v); ok {
		return r.resolve(name)
	}
	return ""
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

// parseColor reads one of our names, or else one of the web's, or hex digits.
func parseColor(_, text string) (rgb [3]uint8, fault *problem.Problem) {
	digits := strings.TrimPrefix(text, "#")
	if named, ok := colorNames[Normal(text)]; ok {
		digits = named
	} else if web, ok := colornames.Map[strings.ReplaceAll(Normal(text), "-", "")]; ok {
		return [3]uint8{web.R, web.G, web.B}, nil
	} else if len(digits) == 3 {
		digits = string([]byte{digits[0], digits[0], digits[1], digits[1], digits[2], digits[2]})
	}
	decoded, err := hex.DecodeString(digits)
	if err != nil || len(decoded) != len(rgb) {
		return rgb, problem.Fault("not-a-colour", "text", text)
	}
	return [3]uint8(decoded), nil
}

const (
	mm     = 72 / 25.4
	amount = `(\d+(?:[.,]\d+)?|[.,]\d+) *(mm|cm|inches|inch|in|"|”|″|pt|)`
)

var (
	points        = map[string]float64{"mm": mm, "cm": 10 * mm, "in": 72, "inch": 72, "inches": 72, `"`: 72, "”": 72, "″": 72, "pt": 1}
	lengthPattern = regexp.MustCompile(`^` + amount + `$`)
	paperPattern  = regexp.MustCompile(`^` + amount + ` *[x×*] *` + amount + `$`)
	turnPattern   = regexp.MustCompile(`[ ,_-]*(landscape|portrait)[ ,_-]*`)
)

func toPoints(number, unit string) float64 { return decimal(number) * points[unit] }

func decimal(number string) float64 {
	n, _ := strconv.ParseFloat(strings.Replace(number, ",", ".", 1), 64) // the patterns let only numbers through
	return n
}

// parseLength takes the limits for millimetres, and returns points.
func (l limits) parseLength(key, text string) (float64, *problem.Problem) {
	const rounding = 1e-6 // lets a limit itself through, in any unit
	m := lengthPattern.FindStringSubmatch(strings.ToLower(hardSpaces.Replace(text)))
	if m == nil {
		return 0, problem.Fault("not-a-length", "text", text)
	}
	length := toPoints(m[1], m[2])
	switch {
	case m[2] == "" && decimal(m[1]) != 0:
		return 0, problem.Fault("length-has-no-unit", "text", text)
	case length < float64(l.least)*mm-rounding || length > float64(l.most)*mm+rounding:
		return 0, problem.Fault("length-out-of-range", "key", key, "text", text, "least", l.least, "most", l.most)
	}
	return length, nil
}
