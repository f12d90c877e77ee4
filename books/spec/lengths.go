package spec

import (
	"cmp"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"gopkg.in/yaml.v3"

	"binarybook/internal/problem"
	"binarybook/internal/spelling"
	"binarybook/layout/model"
)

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

// length reads a length between two limits in millimetres, and returns it in points.
func (r *reader) length(v value, least, most int) float64 {
	const rounding = 1e-6 // lets a limit itself through, in any unit
	text, ok := r.scalar(v)
	if !ok {
		return 0
	}
	m := lengthPattern.FindStringSubmatch(strings.ToLower(hardSpaces.Replace(text)))
	if m == nil {
		r.fail(v, problem.Fault("not-a-length", "text", text))
		return 0
	}
	length := toPoints(m[1], m[2])
	switch {
	case m[2] == "" && decimal(m[1]) != 0:
		r.fail(v, problem.Fault("length-has-no-unit", "text", text))
	case length < float64(least)*mm-rounding || length > float64(most)*mm+rounding:
		r.fail(v, problem.Fault("length-out-of-range", "key", v.field(), "text", text, "least", least, "most", most))
	default:
		return length
	}
	return 0
}

func paperNames() (names []string) {
	for name := range model.PaperSizes() {
		names = append(names, name)
	}
	return names
}

func (r *reader) paperSize(v value) {
	text, ok := r.scalar(v)
	if !ok {
		return
	}
	lower := strings.ToLower(hardSpaces.Replace(text))
	size := strings.TrimSpace(turnPattern.ReplaceAllString(lower, " "))
	var w, h float64
	for name, paper := range model.PaperSizes() {
		if name == strings.TrimPrefix(normal(size), "us-") {
			w, h = paper.Width, paper.Height
		}
	}
	if m := paperPattern.FindStringSubmatch(size); m != nil {
		if m[4] == "" {
			r.fail(v, problem.Fault("paper-has-no-unit", "text", text))
			return
		}
		w, h = toPoints(m[1], cmp.Or(m[2], m[4])), toPoints(m[3], m[4])
	} else if w == 0 {
		r.fail(v, problem.Fault("unknown-paper", "text", text, "names", paperNames()).Advising(spelling.Guess(normal(size), paperNames())))
		return
	}
	const leastWidth, leastHeight, mostSide = 100 * mm, 140 * mm, 1200 * mm // from a little under A6 to a poster
	if min(w, h) < leastWidth || max(w, h) < leastHeight || max(w, h) > mostSide {
		r.fail(v, problem.Fault("paper-out-of-range", "width", fmt.Sprintf("%.0f", w/mm), "height", fmt.Sprintf("%.0f", h/mm)))
		return
	}
	if strings.Contains(lower, "landscape") && w < h || strings.Contains(lower, "portrait") && w > h {
		w, h = h, w
	}
	r.Paper.Width, r.Paper.Height = w, h
}

func (r *reader) margins(v value) {
	r.Paper.Margins = map[string]float64{}
	if v.node.Kind == yaml.MappingNode {
		r.readKeys(r.entries(v), marginKeys)
		return
	}
	for _, side := range marginKeys {
		side.Type.read(r, v)
	}
}
