package picture

import (
	"encoding/hex"
	"maps"
	"math"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/image/colornames"

	"binarybook/layout/page"
)

var (
	cssComment     = regexp.MustCompile(`(?s)/\*.*?\*/`)
	simpleSelector = regexp.MustCompile(`^(\*|[\w-]*[.#]?[\pL\w-]+)$`)
)

// applyStyles turns the rules of style elements, and style attributes, into attributes.
func (t *tree) applyStyles() error {
	rules := map[string][]int{} // by selector, indexes into bodies
	var bodies []string
	for rule := range strings.SplitSeq(cssComment.ReplaceAllString(string(t.sheet), ""), "}") {
		selectors, body, is := strings.Cut(rule, "{")
		if strings.TrimSpace(rule) == "" || strings.TrimSpace(selectors) == "@font-face" {
			continue
		} else if !is {
			return unknownRule(strings.TrimSpace(rule))
		}
		for selector := range strings.SplitSeq(selectors, ",") {
			if selector = strings.TrimSpace(selector); !simpleSelector.MatchString(selector) {
				return unknownRule(selector)
			}
			rules[selector] = append(rules[selector], len(bodies))
		}
		bodies = append(bodies, body)
	}
	work := 0
	for _, e := range t.all {
		var styles []string // from the weakest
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
				styles = append(styles, bodies[i])
			}
		}
		e.declare(append(styles, cssComment.ReplaceAllString(e.attributes["style"], "")))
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

// declare sets the properties in lists of declarations. One that is not understood is kept as "style", to be refused if it is drawn.
func (e *element) declare(styles []string) {
	delete(e.attributes, "style")
	important := properties{}
	for declaration := range strings.SplitSeq(strings.Join(styles, ";"), ";") {
		name, value, _ := strings.Cut(declaration, ":")
		value, mark, _ := strings.Cut(value, "!")
		name, value = strings.ToLower(strings.TrimSpace(name)), strings.TrimSpace(value)
		switch {
		case name == "" || !isProperty(name) && harmless.MatchString(name):
		case !isProperty(name):
			e.attributes["style"] = strings.TrimSpace(declaration)
		case strings.HasPrefix(value, "color(display-p3") && e.attributes[name] != "": // Figma gives the colour in sRGB first
		case strings.EqualFold(strings.TrimSpace(mark), "important"):
			important[name] = value
		default:
			e.attributes[name] = value
		}
	}
	maps.Copy(e.attributes, important)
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
	if len(parts) < 4 || parts[0] != "rgb" && parts[0] != "rgba" || slices.ContainsFunc(parts[1:], notLength) {
		return ink, 0, false
	}
	parts = append(parts, "1")
	channel := func(i int) uint8 { return uint8(math.Round(max(0, min(255, length(parts[i], 255, 0))))) }
	return page.Ink{R: channel(1), G: channel(2), B: channel(3)}, share(parts[4]), true
}

func share(text string) float64 { return max(0, min(1, length(text, 1, 1))) }

var units = map[string]float64{"": 1, "px": 1, "pt": 96.0 / 72, "pc": 16, "in": 96, "mm": 96 / 25.4, "cm": 96 / 2.54, "q": 96 / 101.6}

func notLength(text string) bool { return math.IsNaN(length(text, 1, math.NaN())) }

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
