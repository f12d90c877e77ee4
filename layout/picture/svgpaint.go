package picture

import (
	"math"
	"strings"

	"binarybook/internal/problem"
	"binarybook/layout/page"
)

// paint adds a shape's fill and stroke.
func (d *drawer) paint(e *element, s state) error {
	scale := s.place.scale()
	if s.style["visibility"] != "visible" || !(scale > 0) {
		return nil
	}
	p := &pen{tolerance: d.tolerance / scale}
	if err := p.shape(e, s.view); err != nil {
		return err
	}
	if p.count > mostPoints || !d.spend(50*p.count) {
		return errIntricate
	}
	order := []string{"fill", "stroke"}
	if first := strings.TrimPrefix(s.style["paint-order"], "markers "); strings.HasPrefix(first, "stroke") {
		order = []string{"stroke", "fill"}
	}
	for _, part := range order {
		ink, shown, err := d.ink(part, s)
		contours := p.contours
		switch {
		case err != nil || !shown:
		case part == "stroke":
			contours, err = d.stroked(p, s)
		case s.style["fill-rule"] == "evenodd":
			contours, err = d.nonZero(contours, p.tolerance)
		}
		if err == nil && shown {
			err = d.addLayer(ink, contours, s)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// ink returns how the fill or the stroke looks on white paper.
func (d *drawer) ink(part string, s state) (_ page.Ink, shown bool, _ error) {
	paint := s.style[part]
	switch {
	case paint == "none":
		return page.Ink{}, false, nil
	case strings.EqualFold(paint, "currentColor"):
		paint = s.style["color"]
	case strings.HasPrefix(paint, "url("):
		if server := d.find(paint); server != nil && server.name == "pattern" {
			return page.Ink{}, false, unsupported(problem.Phrase("svg-pattern"))
		}
		return page.Ink{}, false, unsupported(problem.Phrase("svg-gradient"))
	}
	ink, opacity, ok := colour(paint)
	if !ok {
		return ink, false, unsupported(problem.Phrase("svg-colour", "text", paint))
	}
	opacity *= s.opacity * share(s.style[part+"-opacity"])
	return over(page.White, ink, opacity), opacity > 0, nil
}

func (d *drawer) stroked(p *pen, s state) (outlines []contour, _ error) {
	line := stroke{
		radius: length(s.style["stroke-width"], s.view.length()/math.Sqrt2, 1) / 2, tolerance: p.tolerance,
		mitreLimit: length(s.style["stroke-miterlimit"], 1, 4), cap: s.style["stroke-linecap"], join: s.style["stroke-linejoin"],
	}
	if line.radius < p.tolerance/100 {
		return nil, nil
	}
	if dashes := s.style["stroke-dasharray"]; dashes != "none" && strings.ContainsAny(dashes, "123456789") {
		return nil, unsupported(problem.Phrase("svg-dashes"))
	}
	for _, c := range p.contours {
		if !d.spend(200 * len(c.flat(p.tolerance))) {
			return nil, errIntricate
		}
		outlines = append(outlines, line.outline(c)...)
	}
	return outlines, nil
}

func (d *drawer) addLayer(ink page.Ink, contours []contour, s state) error {
	layer := page.Layer{Ink: ink}
	for _, c := range contours {
		c = c.placed(s.place)
		if b := c.bounds(); !(math.Abs(b.X)+math.Abs(b.Y)+b.W+b.H < 1e9*d.tolerance) { // or not a number
			return damaged("SVG")
		}
		c = c.clipped(s.clip, d.tolerance)
		if len(c.curves) > 2 || len(c.curves) == 2 && c.curves[1].via != c.curves[1].to {
			layer.Outline = c.appendTo(layer.Outline)
		}
		if d.points += len(c.curves); d.points > mostPoints {
			return problem.Fault("svg-too-many-points")
		}
	}
	if layer.Outline != nil {
		d.picture.Layers = append(d.picture.Layers, layer)
	}
	return nil
}
