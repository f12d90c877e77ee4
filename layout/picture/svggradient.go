package picture

import (
	"image/color"
	"maps"
	"math"
	"slices"
	"sort"

	"binarybook/internal/problem"
	"binarybook/layout/page"
)

// shade is red, green, blue and opacity, each from 0 to 1.
type shade [4]float64

func shadeOf(ink page.Ink, opacity float64) shade {
	return shade{float64(ink.R) / 255, float64(ink.G) / 255, float64(ink.B) / 255, opacity}
}

func (s shade) pixel() color.RGBA {
	alpha := 255 * s[3]
	return color.RGBA{uint8(s[0]*alpha + 0.5), uint8(s[1]*alpha + 0.5), uint8(s[2]*alpha + 0.5), uint8(alpha + 0.5)}
}

// gradient runs from one point to another, or if it is radial from a circle round the one to a circle round the other.
type gradient struct {
	own                  matrix // from the picture's units
	from, to             point
	radial               bool
	fromRadius, toRadius float64
	spread               string
	offsets              []float64 // of the stops
	shades               []shade
}

// graded returns a figure that is painted by a gradient element, or nil if that paints nothing.
func (d *drawer) graded(e *element, s state, shape []contour) (*figure, error) {
	style, stops, err := d.gradientParts(e, 0)
	if err != nil {
		return nil, err
	}
	g := &gradient{radial: e.name == "radialGradient", spread: style["spreadMethod"]}
	last := &figure{}
	for _, stop := range stops {
		own, err := d.styledInPlace(stop)
		if err != nil {
			return nil, err
		}
		if last.ink, last.opacity, err = own.colour(own.or("stop-color", "black")); err != nil {
			return nil, err
		}
		d.spend(100 + 4*len(own["stop-color"]+own["stop-opacity"]+own["offset"]+own["color"]))
		last.opacity *= share(own["stop-opacity"])
		offset := share(own.or("offset", "0"))
		if g.offsets != nil {
			offset = max(offset, g.offsets[len(g.offsets)-1])
		}
		g.offsets, g.shades = append(g.offsets, offset), append(g.shades, shadeOf(last.ink, last.opacity))
	}
	if !slices.ContainsFunc(g.shades, func(s shade) bool { return s != g.shades[0] }) { // as Inkscape's swatches are
		return last, nil
	}
	if style["gradientUnits"] != inUserSpace {
		b := d.bounds(shape, s.place)
		if min(b.W, b.H) <= 1e-9*max(b.W, b.H) {
			return nil, nil
		}
		s.place, s.view = s.place.after(onto(b)), point{1, 1}
	}
	if s.place, err = s.place.transformed(style["gradientTransform"]); err != nil {
		return nil, err
	}
	g.own = s.place.inverse()
	g.from, g.to = style.pair("x1", "y1", s.view), point{length(style["x2"], s.view.x, s.view.x), length(style["y2"], s.view.y, 0)}
	if g.radial {
		diagonal := s.view.length() / math.Sqrt2
		g.to = point{length(style["cx"], s.view.x, s.view.x/2), length(style["cy"], s.view.y, s.view.y/2)}
		g.from = point{length(style["fx"], s.view.x, g.to.x), length(style["fy"], s.view.y, g.to.y)}
		g.fromRadius, g.toRadius = length(style["fr"], diagonal, 0), length(style["r"], diagonal, diagonal/2)
	}
	if g.radial && g.toRadius <= 0 || !g.radial && g.from == g.to {
		return last, nil
	}
	return &figure{gradient: g, opacity: 1}, nil
}

// gradientParts returns a gradient's properties and stops, with what it takes from the one that it refers to.
func (d *drawer) gradientParts(e *element, depth int) (all properties, stops []*element, _ error) {
	switch {
	case e.name == "pattern":
		return nil, nil, unsupported(problem.Phrase("svg-pattern"))
	case e.name != "linearGradient" && e.name != "radialGradient":
		return nil, nil, unknownElement(e.name)
	case depth > mostDepth:
		return nil, nil, errTooDeep
	}
	own, err := d.styledInPlace(e)
	if err != nil {
		return nil, nil, err
	}
	for name, value := range own {
		d.spend(10 + len(name) + len(value))
	}
	if !d.spend(10 * len(e.children)) {
		return nil, nil, errIntricate
	}
	all = properties{}
	if link := own["href"]; link != "" {
		if d.find(link) == nil {
			return nil, nil, unknownLink(link)
		}
		if all, stops, err = d.gradientParts(d.find(link), depth+1); err != nil {
			return nil, nil, err
		}
	}
	maps.Copy(all, own)
	if ownStops := slices.DeleteFunc(slices.Clone(e.children), func(e *element) bool { return e.name != "stop" }); len(ownStops) > 0 {
		stops = ownStops
	}
	return all, stops, nil
}

// at returns the shade at a point of the picture.
func (g *gradient) at(p point) shade {
	t := g.reach(g.own.at(p))
	switch g.spread {
	case "repeat":
		t -= math.Floor(t)
	case "reflect":
		t = math.Abs(t - 2*math.Round(t/2))
	}
	next := sort.SearchFloat64s(g.offsets, t)
	switch {
	case math.IsNaN(t):
		return shade{}
	case next == 0:
		return g.shades[0]
	case next == len(g.offsets):
		return g.shades[next-1]
	}
	mixed, part := g.shades[next-1], (t-g.offsets[next-1])/(g.offsets[next]-g.offsets[next-1])
	for i, to := range &g.shades[next] {
		mixed[i] += part * (to - mixed[i])
	}
	return mixed
}

// reach returns how far along the gradient a point is, or not a number if none of its circles passes through the point.
func (g *gradient) reach(p point) float64 {
	p = p.minus(g.from)
	way, growth := g.to.minus(g.from), g.toRadius-g.fromRadius
	if !g.radial {
		return p.dot(way) / way.dot(way)
	}
	a, b, c := way.dot(way)-growth*growth, p.dot(way)+g.fromRadius*growth, p.dot(p)-g.fromRadius*g.fromRadius
	root := math.Sqrt(b*b - a*c)
	first, second := (b+root)/a, (b-root)/a
	if math.Abs(a) < 1e-9*growth*growth { // the focus is on the rim
		first, second = c/(2*b), c/(2*b)
	}
	for _, t := range [...]float64{max(first, second), min(first, second)} {
		if g.fromRadius+t*growth >= 0 {
			return t
		}
	}
	return math.NaN()
}
