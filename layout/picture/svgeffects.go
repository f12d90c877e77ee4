package picture

import (
	"image/color"
	"math"
	"slices"
	"strings"

	"binarybook/internal/problem"
	"binarybook/layout/page"
)

// withEffects applies an element's filter, clipping path, mask and opacity to its figure. The shapes are those in it.
func (d *drawer) withEffects(f *figure, s state, shapes []contour) (*figure, error) {
	count := len(d.shapes)
	defer func() { d.shapes = d.shapes[:count] }() // those of a mask do not add to any bounds
	for _, effect := range [][2]string{{"filter", "filter"}, {"clip-path", "clipPath"}, {"mask", "mask"}} {
		name, reference := effect[0], s.style.or(effect[0], "none")
		e := d.find(reference)
		switch {
		case reference == "none" || s.clipping && name != "clip-path":
			continue
		case name == "clip-path" && e == nil && strings.HasPrefix(reference, "url(#"): // as browsers do
			continue
		case name == "filter" && (e == nil || !strings.HasSuffix(reference, ")") || strings.Count(reference, "(") > 1):
			return nil, errFilter
		case e == nil || e.name != effect[1]:
			return nil, unknownSetting(name, reference)
		}
		var err error
		if f, err = d.withEffect(f, e, s, shapes); err != nil || f == nil {
			return nil, err
		}
	}
	if opacity := share(s.style["opacity"]); opacity < 1 && !s.clipping {
		f.opacity *= opacity
	}
	return f, nil
}

var errFilter = unsupported(problem.Phrase("svg-filter"))

// withEffect applies one filter, clipPath or mask element.
func (d *drawer) withEffect(f *figure, e *element, s state, shapes []contour) (_ *figure, err error) {
	inner := state{place: s.place, view: s.view, depth: s.depth, clipping: e.name == "clipPath"}
	if inner.style, err = d.styledInPlace(e.parent); err != nil {
		return nil, err
	}
	if inner, err = d.enter(e, inner); err != nil {
		return nil, err
	}
	style := inner.style
	if !inner.clipping {
		inner.place = s.place
		f = d.clipped(f, d.region(style, style[e.name+"Units"], s, shapes))
	}
	if e.name == "filter" {
		return d.filtered(f, e)
	}
	if style["clipPathUnits"] == inBounds || style["maskContentUnits"] == inBounds {
		inner.place = inner.place.after(onto(d.bounds(shapes, s.place)))
	}
	mask, err := d.group(e.children, inner)
	if err != nil || mask == nil || f == nil {
		return nil, err
	}
	if inner.clipping { // which may itself be clipped
		s.style, s.depth = properties{"clip-path": style["clip-path"]}, inner.depth
		f, err = d.withEffects(f, s, shapes)
		return d.clipped(f, mask), err
	}
	if style["mask-type"] != "alpha" {
		mask = &figure{parts: []*figure{mask}, opacity: 1, change: func(c color.RGBA) color.RGBA {
			return color.RGBA{A: uint8((2125*int(c.R) + 7154*int(c.G) + 721*int(c.B) + 5000) / 10000)}
		}}
	}
	return &figure{parts: []*figure{f}, opacity: 1, mask: mask}, nil
}

// region returns the rectangle outside which a mask or a filter leaves nothing.
func (d *drawer) region(style properties, units string, s state, shapes []contour) *figure {
	if units != inUserSpace {
		s.place, s.view = s.place.after(onto(d.bounds(shapes, s.place))), point{1, 1}
	}
	return rectangle(page.Box{
		X: length(style["x"], s.view.x, -0.1*s.view.x), Y: length(style["y"], s.view.y, -0.1*s.view.y),
		W: length(style["width"], s.view.x, 1.2*s.view.x), H: length(style["height"], s.view.y, 1.2*s.view.y),
	}, s.place)
}

// filtered follows a filter that is one colour matrix, with which Canva makes the masks of see-through things.
func (d *drawer) filtered(f *figure, filter *element) (*figure, error) {
	if len(filter.children) != 1 || filter.children[0].name != "feColorMatrix" {
		return nil, errFilter
	}
	style, err := d.styledInPlace(filter.children[0])
	m := numbers(style["values"])
	if err != nil || len(m) != 20 || m[19] != 0 || style.or("type", "matrix") != "matrix" || style["color-interpolation-filters"] != "srgb" ||
		style.or("in", "SourceGraphic") != "SourceGraphic" || style["x"]+style["y"]+style["width"]+style["height"] != "" {
		return nil, errFilter
	}
	if f == nil || !d.spend(4*len(style["values"])) {
		return nil, nil
	}
	return &figure{parts: []*figure{f}, opacity: 1, change: func(c color.RGBA) color.RGBA {
		alpha := float64(max(1, c.A))
		row := func(i int) float64 {
			k := m[5*i:]
			return max(0, min(1, (k[0]*float64(c.R)+k[1]*float64(c.G)+k[2]*float64(c.B))/alpha+k[3]*float64(c.A)/255+k[4]))
		}
		return shade{row(0), row(1), row(2), row(3)}.pixel()
	}}, nil
}

// bounds returns the box round shapes, in the units of a place.
func (d *drawer) bounds(shapes []contour, place matrix) page.Box {
	var corners []point
	for _, c := range shapes {
		if flat := c.flat(d.tolerance / 10); len(c.curves) > 1 && d.spend(10*len(flat)) {
			b := polygon(flat).placed(place.inverse()).bounds()
			corners = append(corners, point{b.X, b.Y}, point{b.Right(), b.Bottom()})
		}
		if !d.spend(10) {
			break
		}
	}
	if corners == nil {
		return page.Box{}
	}
	return polygon(corners).bounds()
}

// clipped returns what a clipping path leaves of a figure. Under an upright rectangle, a drawing keeps its outlines.
func (d *drawer) clipped(f, path *figure) *figure {
	path = d.cropped(path, d.canvas)
	if f == nil || path == nil {
		return nil
	}
	if len(path.contours) == 1 {
		b := path.contours[0].bounds()
		if math.Abs(area(path.contours[0].ring(d.tolerance))) >= 0.99999*b.W*b.H {
			return d.cropped(f, b)
		}
	}
	return &figure{parts: []*figure{f}, opacity: 1, mask: path}
}

// cropped cuts off what lies outside a box, and returns nil if that is everything.
func (d *drawer) cropped(f *figure, to page.Box) *figure {
	if f == nil || !d.spend(10) {
		return nil
	}
	for i, c := range f.contours {
		d.spend(len(c.curves))
		f.contours[i] = c.clipped(to, d.tolerance)
	}
	for i, part := range f.parts {
		f.parts[i] = d.cropped(part, to)
	}
	f.contours = slices.DeleteFunc(f.contours, func(c contour) bool {
		return len(c.curves) < 2 || len(c.curves) == 2 && c.curves[1].via == c.curves[1].to
	})
	f.parts = slices.DeleteFunc(f.parts, func(part *figure) bool { return part == nil })
	if len(f.contours)+len(f.parts) == 0 || f.mask != nil && d.cropped(f.mask, to) == nil {
		return nil
	}
	return f
}
