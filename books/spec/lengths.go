package spec

import (
	"regexp"
	"strconv"
	"strings"

	"binarybook/internal/problem"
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
