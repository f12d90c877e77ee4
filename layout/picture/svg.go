package picture

import (
	"math"
	"slices"
	"strings"

	"binarybook/internal/problem"
	"binarybook/layout/page"
)

// drawer turns the elements of an SVG file into layers.
type drawer struct {
	*tree
	picture                *page.Picture
	tolerance              float64 // in the picture's units
	elements, points, work int     // so far
}

// state is what an element takes from those round it.
type state struct {
	place   matrix
	clip    page.Box // in the picture's units
	view    point    // what percentages are of
	style   map[string]string
	opacity float64
	depth   int
}

// unprinted are elements that show nothing where they stand.
var unprinted = strings.Fields(`defs title desc metadata style script symbol clipPath mask filter marker pattern
	linearGradient radialGradient font color-profile view animate animateTransform animateMotion set`)

func readSVG(data []byte) (*page.Picture, error) {
	t, err := parseTree(data)
	if err == nil {
		err = t.applyStyles()
	}
	if err != nil {
		return nil, err
	}
	root := t.all[0]
	size, place := root.pair("width", "height", point{}), identity
	if box := numbers(root.attributes["viewBox"]); len(box) == 4 {
		size, place = point{box[2], box[3]}, move(-box[0], -box[1])
	}
	if min(size.x, size.y) < 1e-6 {
		return nil, problem.Fault("svg-without-size")
	}
	d := &drawer{tree: t, picture: &page.Picture{W: size.x, H: size.y}, tolerance: max(size.x, size.y) / 5000}
	if err := d.draw(root, state{place, page.Box{W: size.x, H: size.y}, size, inherited, 1, 0}); err != nil {
		return nil, err
	}
	if d.picture.Layers == nil {
		return nil, problem.Fault("svg-blank")
	}
	return d.picture, nil
}

// spend counts work, and reports whether there is room for it.
func (d *drawer) spend(work int) bool {
	d.work += work
	return d.work <= mostWork
}

func (d *drawer) draw(e *element, s state) error {
	if slices.Contains(unprinted, e.name) {
		return nil
	}
	s, err := d.enter(e, s)
	if err != nil || s.opacity == 0 {
		return err
	}
	switch e.name {
	case "svg":
		if e != d.all[0] {
			s.place = s.place.after(move(length(e.attributes["x"], s.view.x, 0), length(e.attributes["y"], s.view.y, 0)))
			return d.viewport(e, e, s)
		}
		return d.group(e, s)
	case "g", "a":
		return d.group(e, s)
	case "switch": // Illustrator offers its own data first
		for _, child := range e.children {
			if child.attributes["requiredExtensions"] == "" && !slices.Contains(unprinted, child.name) {
				return d.draw(child, s)
			}
		}
		return nil
	case "use":
		return d.use(e, s)
	}
	return d.paint(e, s)
}

// enter returns the state inside an element. Its opacity is 0 if nothing there can be seen.
func (d *drawer) enter(e *element, s state) (_ state, err error) {
	if s.depth++; s.depth > mostDepth {
		return s, errTooDeep
	}
	if d.elements++; d.elements > mostElements {
		return s, errTooManyElements
	}
	s.style = e.inherit(s.style)
	size := 0
	for _, attributes := range []map[string]string{e.attributes, s.style} {
		for name, value := range attributes {
			size += len(name) + len(value)
		}
	}
	if !d.spend(4 * size) { // they are read again at each use
		return s, errIntricate
	}
	if s.opacity *= share(e.attributes["opacity"]); s.opacity == 0 || e.attributes["display"] == "none" {
		return state{}, nil
	}
	for _, property := range refused {
		if v := e.attributes[property.name]; v != "" && v != "none" && v != "normal" {
			return s, unsupported(property.feature)
		}
	}
	if s.place, err = s.place.transformed(e.attributes["transform"]); err != nil {
		return s, err
	}
	if reference := e.attributes["clip-path"]; reference != "" && reference != "none" {
		return d.clipTo(d.find(reference), s)
	}
	return s, nil
}

func (d *drawer) group(e *element, s state) error {
	if !d.spend(20 * len(e.children)) {
		return errIntricate
	}
	for _, child := range e.children {
		if err := d.draw(child, s); err != nil {
			return err
		}
	}
	return nil
}

func (d *drawer) use(e *element, s state) error {
	target, at := d.find(e.attributes["href"]), e.pair("x", "y", s.view)
	s.place = s.place.after(move(at.x, at.y))
	switch {
	case target == nil:
		return unsupported(problem.Phrase("svg-link", "text", e.attributes["href"]))
	case target.name != "symbol":
		return d.draw(target, s)
	}
	s, err := d.enter(target, s)
	if err != nil || s.opacity == 0 {
		return err
	}
	return d.viewport(target, e, s)
}

// viewport draws a symbol or an inner svg in the room that an element gives it.
func (d *drawer) viewport(e, sized *element, s state) (err error) {
	side := func(name string, whole float64) float64 {
		return length(sized.attributes[name], whole, length(e.attributes[name], whole, whole))
	}
	s.view = point{side("width", s.view.x), side("height", s.view.y)}
	room := &pen{}
	if room.box(point{}, s.view, point{}); room.contours == nil {
		return nil
	}
	if e.attributes["overflow"] != "visible" {
		s, _ = d.within(room.contours[0].placed(s.place), s) // a turned one is clipped only to the box round it
	}
	if box := numbers(e.attributes["viewBox"]); len(box) == 4 && box[2] > 0 && box[3] > 0 {
		scale := point{s.view.x / box[2], s.view.y / box[3]}
		switch strings.TrimSuffix(e.attributes["preserveAspectRatio"], " meet") {
		case "none":
		case "", "xMidYMid":
			scale = point{1, 1}.times(min(scale.x, scale.y))
		default:
			return unsupported(problem.Phrase("svg-inner-picture"))
		}
		s.place = s.place.after(matrix{scale.x, 0, 0, scale.y, s.view.x / 2, s.view.y / 2}).after(move(-box[0]-box[2]/2, -box[1]-box[3]/2))
		s.view = point{box[2], box[3]}
	}
	return d.group(e, s)
}

// clipTo follows a clipping path that is one upright rectangle, as editors put round the canvas or a shape.
func (d *drawer) clipTo(clip *element, s state) (state, error) {
	if clip == nil {
		return s, nil // as browsers do
	}
	refusal := unsupported(problem.Phrase("svg-clipping"))
	if len(clip.children) != 1 || clip.attributes["clipPathUnits"] == "objectBoundingBox" {
		return s, refusal
	}
	shape, inner := clip.children[0], s
	chain := []*element{clip, shape}
	if target := d.find(shape.attributes["href"]); target != nil {
		shape, chain = target, append(chain, target)
	}
	for _, e := range chain {
		var err error
		if inner, err = d.enter(e, inner); err != nil || inner.opacity == 0 {
			return inner, err
		}
		if at := e.pair("x", "y", s.view); e.name == "use" {
			inner.place = inner.place.after(move(at.x, at.y))
		}
	}
	p := &pen{tolerance: d.tolerance / inner.place.scale()}
	if p.shape(shape, s.view) != nil || !d.spend(100*p.count) {
		return s, refusal
	}
	contours := slices.DeleteFunc(p.contours, func(c contour) bool { return len(c.curves) < 3 })
	if len(contours) != 1 {
		return s, refusal
	}
	s.clip = inner.clip
	s, exact := d.within(contours[0].placed(inner.place), s)
	if !exact {
		return s, refusal
	}
	return s, nil
}

// within narrows the clip to the box round a contour, and reports whether the contour fills what is left.
func (d *drawer) within(c contour, s state) (_ state, exact bool) {
	b := c.bounds()
	x, y := max(b.X, s.clip.X), max(b.Y, s.clip.Y)
	s.clip = page.Box{X: x, Y: y, W: max(0, min(b.Right(), s.clip.Right())-x), H: max(0, min(b.Bottom(), s.clip.Bottom())-y)}
	c = c.clipped(s.clip, d.tolerance)
	return s, c.curves == nil || math.Abs(area(c.ring(d.tolerance))) >= 0.999*s.clip.W*s.clip.H
}
