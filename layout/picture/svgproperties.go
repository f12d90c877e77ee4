package picture

import (
	"cmp"
	"maps"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"binarybook/internal/problem"
)

// inherited are the properties that pass from an element to those in it, as they are at the root.
var inherited = properties{
	"fill": "black", "fill-opacity": "1", "fill-rule": "nonzero", "clip-rule": "nonzero", "color": "black", "visibility": "visible",
	"stroke": "none", "stroke-opacity": "1", "stroke-width": "1", "stroke-linecap": "butt", "stroke-linejoin": "miter",
	"stroke-miterlimit": "4", "stroke-dasharray": "none", "stroke-dashoffset": "0", "paint-order": "normal",
	"font-size": "16", "color-interpolation-filters": "linearrgb",
}

// measures are properties whose values are numbers, with or without units.
var measures = strings.Fields(`x y width height rx ry r cx cy x1 y1 x2 y2 fx fy fr offset pathLength viewBox
	opacity fill-opacity stroke-opacity stop-opacity stroke-width stroke-miterlimit stroke-dasharray stroke-dashoffset`)

// choices are properties whose values are words, and the words that are understood.
var choices = map[string]string{
	"fill-rule": "nonzero evenodd", "clip-rule": "nonzero evenodd", "visibility": "visible hidden collapse",
	"stroke-linecap": "butt round square", "stroke-linejoin": "miter round bevel", "paint-order": "normal fill stroke markers",
	"overflow": "visible auto hidden scroll clip", "mask-type": "luminance alpha", "spreadMethod": "pad reflect repeat", "clip": "auto",
	"color-interpolation": "auto srgb", "color-interpolation-filters": "auto srgb linearrgb", "transform-box": "view-box",
	"gradientUnits": unitChoices, "clipPathUnits": unitChoices, "maskUnits": unitChoices, "maskContentUnits": unitChoices,
	"filterUnits": unitChoices, "systemLanguage": "", "refX": "0", "refY": "0",
	"preserveAspectRatio": "none meet slice xminymin xmidymin xmaxymin xminymid xmidymid xmaxymid xminymax xmidymax xmaxymax",
}

const unitChoices = inUserSpace + " " + inBounds
const inUserSpace, inBounds = "userspaceonuse", "objectboundingbox"

// refused are properties that must be absent or do nothing, and what a user would call them.
var refused = map[string]*problem.Problem{
	"mix-blend-mode": problem.Phrase("svg-blend-mode"), "vector-effect": problem.Phrase("svg-vector-effect"),
	"marker": markers, "marker-start": markers, "marker-mid": markers, "marker-end": markers,
	"transform-origin": problem.Phrase("svg-transform-origin"),
}

var markers = problem.Phrase("svg-markers")

// otherProperties are checked where they are used.
var otherProperties = strings.Fields("display transform clip-path mask filter stop-color background background-color font")

// harmless matches styles that change nothing in a still picture without text or filters.
var harmless = regexp.MustCompile(`^(-inkscape-|--|font-|text-|line-|shape-|solid-|flood-|glyph-|` +
	`margin|padding|flex|transition|m(in|ax)-)|` +
	`-(rendering|spacing|baseline|select|align)$|^(baseline-shift|block-progression|box-sizing|color-profile|color-scheme|cursor|` +
	`direction|enable-background|inline-size|isolation|kerning|left|lighting-color|pointer-events|` +
	`position|top|unicode-bidi|white-space|writing-mode)$`)

func isProperty(name string) bool {
	return inherited[name] != "" || choices[name] != "" || refused[name] != nil ||
		slices.Contains(measures, name) || slices.Contains(otherProperties, name)
}

// styled returns the properties of an element that is in one with others, or refuses the first that is not understood.
func (d *drawer) styled(e *element, outer properties) (properties, error) {
	style := properties{}
	for name := range inherited {
		style[name] = outer[name]
	}
	size := 0
	for name, value := range e.attributes {
		if value == "inherit" || name == "color" && strings.EqualFold(value, "currentColor") {
			value = outer[name]
		}
		if value != "" {
			style[name] = value
		}
	}
	for name, value := range style {
		size += len(name) + len(value)
	}
	if !d.spend(4 * size) { // they are read again at each use
		return nil, errIntricate
	}
	// A size of type that is not understood matters only if a length depends on it.
	outerEm := length(outer["font-size"], 0, math.NaN())
	em := length(d.withoutEms(style["font-size"], outerEm), outerEm, math.NaN())
	if style["font"] != "" {
		em = math.NaN()
	}
	style["font-size"] = strconv.FormatFloat(em, 'g', -1, 64)
	if e == d.all[0] {
		d.rem = em
	}
	for _, name := range slices.Sorted(maps.Keys(style)) {
		value, understood := style[name], true
		words, isChoice := choices[name]
		switch {
		case name == "style":
			return nil, unknownRule(value)
		case refused[name] != nil && !slices.Contains([]string{"none", "normal", "0 0"}, value):
			return nil, unsupported(refused[name])
		case isChoice:
			style[name] = strings.ToLower(value)
			for word := range strings.FieldsSeq(style[name]) {
				understood = understood && strings.Contains(" "+words+" ", " "+word+" ")
			}
		case value == "none" && name == "stroke-dasharray", value == "auto" && slices.Contains([]string{"width", "height", "rx", "ry"}, name):
		case slices.Contains(measures, name):
			parts := list(strings.ToLower(value))
			for i := range parts {
				parts[i] = d.withoutEms(parts[i], em)
			}
			style[name] = strings.Join(parts, " ")
			understood = !slices.ContainsFunc(parts, notLength) && (len(parts) == 1 || name == "stroke-dasharray" || e.name == "text")
			if name == "viewBox" {
				understood = len(numbers(value)) == 4
			}
		}
		if !understood {
			return nil, unknownSetting(name, value)
		}
	}
	return style, nil
}

func list(text string) []string { return strings.Fields(strings.ReplaceAll(text, ",", " ")) }

// withoutEms turns a length in em or rem into a plain number.
func (d *drawer) withoutEms(text string, em float64) string {
	number, is := strings.CutSuffix(text, "em")
	if !is {
		return text
	}
	if number, is = strings.CutSuffix(number, "r"); is {
		em = d.rem
	}
	return strconv.FormatFloat(length(number, 0, math.NaN())*em, 'g', -1, 64)
}

// styledInPlace returns the properties of an element where it stands in the file, whatever refers to it.
func (d *drawer) styledInPlace(e *element) (properties, error) {
	if e == nil {
		return inherited, nil
	}
	if style := d.styles[e]; style != nil {
		return style, nil
	}
	outer, err := d.styledInPlace(e.parent)
	if err == nil {
		d.styles[e], err = d.styled(e, outer)
	}
	return d.styles[e], err
}

// or returns a property, or else its default.
func (style properties) or(name, otherwise string) string { return cmp.Or(style[name], otherwise) }
