package spec

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"gopkg.in/yaml.v3"

	"binarybook/books/diag"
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

func toPoints(number, unit string) float64 {
	n, _ := strconv.ParseFloat(strings.Replace(number, ",", ".", 1), 64) // the patterns let only numbers through
	return n * points[unit]
}

// length reads a length between two limits in millimetres.
func (r *reader) length(v value, least, most float64) float64 {
	text, ok := r.scalar(v)
	m := lengthPattern.FindStringSubmatch(strings.ToLower(hardSpaces.Replace(text)))
	switch {
	case !ok:
	case m == nil:
		r.fail(v, fmt.Sprintf("%q is not a length", diag.Clip(text)), "write a number and mm, cm, in or pt, as in 15mm or 0.5in")
	case m[2] == "" && toPoints(m[1], "pt") != 0:
		r.fail(v, fmt.Sprintf("the length %s has no unit", diag.Clip(text)), "add mm, cm, in or pt, as in "+diag.Clip(text)+"mm")
	case toPoints(m[1], m[2]) < least*mm-1e-6 || toPoints(m[1], m[2]) > most*mm+1e-6:
		r.fail(v, fmt.Sprintf("%q cannot be %s", v.name(), diag.Clip(text)),
			"use a length from "+strconv.Itoa(int(least))+"mm to "+strconv.Itoa(int(most))+"mm")
	default:
		return toPoints(m[1], m[2])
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
			r.fail(v, fmt.Sprintf("the page size %s has no unit", diag.Clip(text)), "add mm, cm or in, as in 6x9in or 170x240mm")
			return
		} else if m[2] == "" {
			m[2] = m[4]
		}
		w, h = toPoints(m[1], m[2]), toPoints(m[3], m[4])
	} else if w == 0 {
		r.fail(v, fmt.Sprintf("there is no page size %q", diag.Clip(text)),
			diag.Choices(normal(size), append(paperNames(), "a size such as 6x9in")))
		return
	}
	if min(w, h) < 100*mm || max(w, h) < 140*mm || max(w, h) > 1200*mm {
		r.fail(v, fmt.Sprintf("a page cannot be %.0f × %.0f mm", w/mm, h/mm), "use a size from a6 (105x148mm) up to 1200x1200mm")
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
		r.mapping(v, marginKeys, "")
		return
	}
	for _, side := range marginKeys {
		side.Type.read(r, v)
	}
}
