package picture

import (
	"math"
	"slices"
	"strings"

	"binarybook/internal/problem"
	"binarybook/layout/page"
)

// paint returns a shape's fill and stroke.
func (d *drawer) paint(e *element, s state) (*figure, error) {
	scale := s.place.scale()
	if s.style["visibility"] != "visible" || !(scale > 0) {
		return nil, nil
	}
	p := &pen{tolerance: d.tolerance / scale}
	if err := p.shape(e, s.style, s.view); err != nil || p.contours == nil {
		return nil, err
	}
	if p.count > mostPoints || !d.spend(50*p.count) {
		return nil, errIntricate
	}
	first := len(d.shapes)
	for _, c := range p.contours {
		d.shapes = append(d.shapes, c.placed(s.place))
	}
	if s.clipping {
		s.style = properties{"fill": "black", "stroke": "none", "fill-rule": s.style["clip-rule"]}
	}
	var parts []*figure
	for _, part := range []string{"fill", "stroke"} {
		f, err := d.inked(part, s, d.shapes[first:])
		if err != nil {
			return nil, err
		} else if f == nil || f.opacity == 0 {
			continue
		}
		contours := p.contours
		if part == "stroke" {
			contours, err = d.stroked(p, s)
		} else if s.style["fill-rule"] == "evenodd" {
			contours, err = d.nonZero(contours, p.tolerance)
		}
		if err == nil {
			f.contours, err = d.placed(contours, s.place)
		}
		if err != nil {
			return nil, err
		}
		parts = append(parts, f)
	}
	if strings.HasPrefix(strings.TrimPrefix(s.style["paint-order"], "markers "), "stroke") {
		slices.Reverse(parts)
	}
	return together(parts...), nil
}

// inked returns a figure with the paint of a shape's fill or stroke, and no outline as yet.
func (d *drawer) inked(part string, s state, shape []contour) (f *figure, err error) {
	paint := s.style[part]
	server := d.find(paint)
	if _, fallback, _ := strings.Cut(paint, ") "); strings.HasPrefix(paint, "url(") && server == nil && fallback != "" {
		paint = strings.TrimSpace(fallback)
	}
	switch {
	case strings.EqualFold(paint, "none"):
		return nil, nil
	case !strings.HasPrefix(paint, "url("):
		f = &figure{}
		f.ink, f.opacity, err = s.style.colour(paint)
	case server == nil:
		err = unknownLink(paint)
	default:
		f, err = d.graded(server, s, shape)
	}
	if f != nil {
		f.opacity *= share(s.style[part+"-opacity"])
	}
	return f, err
}

func (style properties) colour(text string) (_ page.Ink, opacity float64, _ error) {
	if strings.EqualFold(text, "currentColor") {
		text = style["color"]
	}
	ink, opacity, ok := colour(text)
	if !ok {
		return ink, 0, unsupported(problem.Phrase("svg-colour", "text", text))
	}
	return ink, opacity, nil
}

func (d *drawer) stroked(p *pen, s state) (outlines []contour, _ error) {
	line := stroke{
		radius: length(s.style["stroke-width"], s.view.length()/math.Sqrt2, 1) / 2, tolerance: p.tolerance,
		mitreLimit: length(s.style["stroke-miterlimit"], 1, 4), cap: s.style["stroke-linecap"], join: s.style["stroke-linejoin"],
	}
	if line.radius < p.tolerance/100 {
		return nil, nil
	}
	contours, err := d.dashed(p.contours, line, s)
	for _, c := range contours {
		if !d.spend(200 * len(c.flat(p.tolerance))) {
			return nil, errIntricate
		}
		outlines = append(outlines, line.outline(c)...)
	}
	return outlines, err
}

// dashed returns the stretches of a line that are inked.
func (d *drawer) dashed(contours []contour, line stroke, s state) (dashes []contour, _ error) {
	diagonal := s.view.length() / math.Sqrt2
	var pattern []float64
	var period, whole float64
	for _, text := range slices.Repeat(list(s.style["stroke-dasharray"]), 2) { // so that dashes and gaps pair up
		pattern = append(pattern, length(text, diagonal, 0))
		period += pattern[len(pattern)-1]
	}
	if period <= 0 || slices.Min(pattern) < 0 {
		return contours, nil
	}
	for _, c := range contours {
		if !d.spend(200*len(c.curves) + len(pattern)) {
			return nil, errIntricate
		}
		whole += c.length(line.tolerance)
	}
	unit := 1.0
	if claimed := length(s.style["pathLength"], 0, 0); claimed > 0 && whole > 0 {
		unit = whole / claimed
	}
	if count := (whole/unit/period + float64(len(contours))) * float64(len(pattern)); !(count < mostPoints) || !d.spend(200*int(count)) {
		return nil, errIntricate
	}
	for i := range pattern {
		pattern[i] *= unit
	}
	offset := math.Mod(math.Mod(length(s.style["stroke-dashoffset"], diagonal, 0), period)+period, period)
	for _, c := range contours {
		dashes = append(dashes, line.dashes(c, pattern, offset*unit)...)
	}
	return dashes, nil
}

func (d *drawer) placed(contours []contour, place matrix) (moved []contour, _ error) {
	for _, c := range contours {
		c = c.placed(place)
		if b := c.bounds(); !(math.Abs(b.X)+math.Abs(b.Y)+b.W+b.H < 1e9*d.tolerance) { // or not a number
			return nil, damaged("SVG")
		}
		d.points += len(c.curves)
		if d.points > mostPoints {
			return nil, problem.Fault("svg-too-many-points")
		}
		if len(c.curves) > 1 {
			moved = append(moved, c)
		}
	}
	return moved, nil
}
