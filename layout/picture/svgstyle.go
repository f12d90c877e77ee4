package picture

import (
	"encoding/hex"
	"maps"
	"math"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/image/colornames"

	"binarybook/internal/problem"
	"binarybook/layout/page"
)

var (
	cssComment     = regexp.MustCompile(`(?s)/\*.*?\*/`)
	simpleSelector = regexp.MustCompile(`^(\*|[\w-]*[.#]?[\pL\w-]+)$`)
)

// inherited are the properties that pass from an element to those in it, as they are at the root.
var inherited = map[string]string{
	"fill": "black", "fill-opacity": "1", "fill-rule": "nonzero", "color": "black", "visibility": "visible", "paint-order": "normal",
	"stroke": "none", "stroke-opacity": "1", "stroke-width": "1", "stroke-linecap": "butt", "stroke-linejoin": "miter",
	"stroke-miterlimit": "4", "stroke-dasharray": "none",
}

// refused are properties that must be absent or do nothing, and what a user would call them.
var refused = []struct {
	name    string
	feature *problem.Problem
}{
	{"filter", problem.Phrase("svg-filter")},
	{"mask", problem.Phrase("svg-mask")},
	{"mix-blend-mode", problem.Phrase("svg-blend-mode")},
	{"vector-effect", problem.Phrase("svg-vector-effect")},
	{"marker", markers}, {"marker-start", markers}, {"marker-mid", markers}, {"marker-end", markers},
	{"transform-origin", problem.Phrase("svg-transform-origin")},
}

var markers = problem.Phrase("svg-markers")

// applyStyles turns the rules of style elements, and style attributes, into attributes.
func (t *tree) applyStyles() error {
	rules := map[string][]int{} // by selector, indexes into bodies
	var bodies []string
	for rule := range strings.SplitSeq(cssComment.ReplaceAllString(string(t.sheet), ""), "}") {
		selectors, body, is := strings.Cut(rule, "{")
		if !is || strings.TrimSpace(selectors) == "@font-face" {
			continue
		}
		for selector := range strings.SplitSeq(selectors, ",") {
			if selector = strings.TrimSpace(selector); !simpleSelector.MatchString(selector) {
				return unsupported(problem.Phrase("svg-style-rule", "text", selector))
			}
			rules[selector] = append(rules[selector], len(bodies))
		}
		bodies = append(bodies, body)
	}
	work := 0
	for _, e := range t.all {
		style := e.attributes["style"]
		for _, rank := range e.selectors() {
			var matched []int
			for _, selector := range rank {
				if matched, work = append(matched, rules[selector]...), work+50*len(rules[selector]); work > mostWork {
					return errIntricate
				}
			}
			slices.Sort(matched)
			for _, i := range matched {
				if work += 10 * len(bodies[i]); work > mostWork {
					return errIntricate
				}
				e.declare(bodies[i])
			}
		}
		e.declare(style)
	}
	return nil
}

// selectors returns those that match an element, in ranks from the weakest.
func (e *element) selectors() [][]string {
	var classes, named []string
	for class := range strings.FieldsSeq(e.attributes["class"]) {
		classes, named = append(classes, "."+class), append(named, e.name+"."+class)
	}
	id := "#" + e.attributes["id"]
	return [][]string{{"*"}, {e.name}, classes, named, {id}, {e.name + id}}
}

func (e *element) declare(declarations string) {
	for declaration := range strings.SplitSeq(declarations, ";") {
		if name, value, is := strings.Cut(declaration, ":"); is {
			e.attributes[strings.TrimSpace(name)] = strings.TrimSpace(strings.TrimSuffix(strings.TrimSpace(value), "!important"))
		}
	}
}

func (e *element) inherit(outer map[string]string) map[string]string {
	style := maps.Clone(outer)
	for name := range outer {
		if value := e.attributes[name]; value != "" && value != "inherit" {
			style[name] = value
		}
	}
	return style
}

// colour reads a CSS colour, and its opacity.
func colour(text string) (ink page.Ink, opacity float64, ok bool) {
	text = strings.ToLower(text)
	if named, is := colornames.Map[text]; is || text == "transparent" {
		return page.Ink{R: named.R, G: named.G, B: named.B}, float64(named.A) / 255, true
	}
	if digits, is := strings.CutPrefix(text, "#"); is {
		if len(digits) <= 4 {
			var doubled []rune
			for _, digit := range digits {
				doubled = append(doubled, digit, digit)
			}
			digits = string(doubled)
		}
		if len(digits) == 6 {
			digits += "ff"
		}
		v, err := hex.DecodeString(digits)
		if err != nil || len(v) != 4 {
			return ink, 0, false
		}
		return page.Ink{R: v[0], G: v[1], B: v[2]}, float64(v[3]) / 255, true
	}
	parts := strings.FieldsFunc(text, func(r rune) bool { return strings.ContainsRune("(), /", r) })
	if len(parts) < 4 || parts[0] != "rgb" && parts[0] != "rgba" {
		return ink, 0, false
	}
	parts = append(parts, "1")
	channel := func(i int) uint8 { return uint8(math.Round(max(0, min(255, length(parts[i], 255, 0))))) }
	return page.Ink{R: channel(1), G: channel(2), B: channel(3)}, share(parts[4]), true
}

func share(text string) float64 { return max(0, min(1, length(text, 1, 1))) }

var units = map[string]float64{"": 1, "px": 1, "pt": 96.0 / 72, "pc": 16, "in": 96, "mm": 96 / 25.4, "cm": 96 / 2.54, "em": 16}

// length reads a number with a unit, or a percentage of a whole.
func length(text string, whole, otherwise float64) float64 {
	s := scanner{text: text}
	v := s.number()
	switch {
	case s.failed:
		return otherwise
	case s.text == "%":
		return v * whole / 100
	case units[s.text] == 0:
		return otherwise
	}
	return v * units[s.text]
}
