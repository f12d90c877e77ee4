package picture

import (
	"cmp"
	"image"
	"slices"
	"strings"

	"binarybook/internal/problem"
	"binarybook/layout/page"
)

// drawer turns the elements of an SVG file into figures.
type drawer struct {
	*tree
	canvas                 page.Box
	tolerance              float64 // in the picture's units
	rem                    float64
	styles                 map[*element]properties // see styledInPlace
	shapes                 []contour               // so far, in the picture's units, for the bounds of groups
	elements, points, work int                     // so far
}

// state is what an element takes from those round it.
type state struct {
	place    matrix
	view     point // what percentages are of
	style    properties
	depth    int
	clipping bool // only the outlines of shapes count
}

// unprinted are elements that show nothing where they stand.
var unprinted = strings.Fields(`defs title desc metadata style script symbol clipPath mask filter marker pattern
	linearGradient radialGradient font color-profile view`)

func readSVG(data []byte) (*page.Picture, error) {
	t, err := parseTree(data)
	if err == nil {
		err = t.applyStyles()
	}
	if err != nil {
		return nil, err
	}
	d := &drawer{tree: t, rem: 16, styles: map[*element]properties{}}
	style, err := d.styledInPlace(t.all[0])
	if err != nil {
		return nil, err
	}
	size := style.pair("width", "height", point{})
	fit := style["preserveAspectRatio"]
	fills := min(size.x, size.y) > 0 && (fit == "none" || strings.HasSuffix(fit, "slice"))
	if box := numbers(style["viewBox"]); box != nil && !fills { // without the empty bands that would be beside it
		size = point{box[2], box[3]}
	}
	if min(size.x, size.y) < 1e-6 {
		return nil, problem.Fault("svg-without-size")
	}
	d.canvas, d.tolerance = page.Box{W: size.x, H: size.y}, max(size.x, size.y)/5000
	whole, err := d.draw(t.all[0], state{place: identity, view: size, style: inherited}, nil)
	if err != nil {
		return nil, err
	}
	whole = d.cropped(whole, d.canvas)
	switch {
	case !d.spend(0):
		return nil, errIntricate
	case whole == nil:
		return nil, problem.Fault("svg-blank")
	}
	if layers, flat := whole.layers(nil); flat {
		return &page.Picture{W: size.x, H: size.y, Layers: layers}, nil
	}
	if _, fills := whole.effort(d.canvas, 1); fills > mostFills {
		return nil, errIntricate
	}
	return Painted(size.x, size.y, func(width, height int) image.Image {
		return whole.painted(onto(page.Box{W: float64(width) / size.x, H: float64(height) / size.y}), image.Pt(width, height))
	}), nil
}

// spend counts work, and reports whether there is room for it.
func (d *drawer) spend(work int) bool {
	d.work += work
	return d.work <= mostWork
}

// shows reports whether an element is drawn where it stands. Illustrator offers its own data first, as an extension.
func (e *element) shows() bool {
	_, needsMore := e.attributes["requiredExtensions"]
	return !needsMore && !slices.Contains(unprinted, e.name)
}

// draw returns an element's figure, or nil if there is nothing to see. If a use refers to it, user is that one's properties.
func (d *drawer) draw(e *element, s state, user properties) (*figure, error) {
	opacity := share(e.attributes["opacity"])
	if !e.shows() && (e.name != "symbol" || user == nil) || strings.EqualFold(e.attributes["display"], "none") || opacity == 0 && !s.clipping {
		return nil, nil
	}
	s, err := d.enter(e, s)
	if err != nil {
		return nil, err
	}
	first := len(d.shapes)
	var f *figure
	switch {
	case e.name == "use":
		at, target := s.style.pair("x", "y", s.view), d.find(s.style["href"])
		if target == nil {
			return nil, unknownLink(s.style["href"])
		}
		s.place = s.place.after(move(at.x, at.y))
		f, err = d.draw(target, s, s.style)
	case s.clipping || !slices.Contains([]string{"svg", "symbol", "g", "a", "switch"}, e.name):
		f, err = d.paint(e, s)
	case e.name == "svg" || e.name == "symbol":
		f, err = d.viewport(e, s, user)
	case e.name == "switch":
		chosen := slices.IndexFunc(e.children, (*element).shows)
		d.spend(20 * len(e.children))
		f, err = d.group(e.children[max(0, chosen):chosen+1], s)
	default:
		f, err = d.group(e.children, s)
	}
	if err != nil || f == nil {
		return nil, err
	}
	return d.withEffects(f, s, d.shapes[first:])
}

// enter returns the state inside an element.
func (d *drawer) enter(e *element, s state) (_ state, err error) {
	s.depth++
	d.elements++
	switch {
	case s.depth > mostDepth:
		return s, errTooDeep
	case d.elements > mostElements:
		return s, errTooManyElements
	}
	if s.style, err = d.styled(e, s.style); err != nil {
		return s, err
	}
	s.place, err = s.place.transformed(s.style["transform"])
	return s, err
}

func (d *drawer) group(elements []*element, s state) (*figure, error) {
	if !d.spend(20 * len(elements)) {
		return nil, errIntricate
	}
	var parts []*figure
	for _, e := range elements {
		f, err := d.draw(e, s, nil)
		if err != nil {
			return nil, err
		}
		parts = append(parts, f)
	}
	return together(parts...), nil
}

// viewport draws an svg or a symbol in its room, of which a use may give the size.
func (d *drawer) viewport(e *element, s state, user properties) (*figure, error) {
	side := func(name string, whole float64) float64 {
		return length(user[name], whole, length(s.style[name], whole, whole))
	}
	root := s.depth == 1
	if !root {
		at := s.style.pair("x", "y", s.view)
		s.place, s.view = s.place.after(move(at.x, at.y)), point{side("width", s.view.x), side("height", s.view.y)}
	}
	room := rectangle(page.Box{W: s.view.x, H: s.view.y}, s.place)
	if box := numbers(s.style["viewBox"]); box != nil {
		if min(box[2], box[3]) <= 0 {
			return nil, nil
		}
		s.place = s.place.after(fitted(point{box[2], box[3]}, s.view, s.style["preserveAspectRatio"])).after(move(-box[0], -box[1]))
		s.view = point{box[2], box[3]}
	}
	f, err := d.group(e.children, s)
	if err != nil || room == nil {
		return nil, err
	}
	if background := cmp.Or(s.style["background-color"], s.style["background"], "none"); root && background != "none" {
		if room.ink, room.opacity, err = s.style.colour(background); room.opacity > 0 {
			f = together(room, f)
		}
	}
	if overflow := s.style["overflow"]; root || overflow == "visible" || overflow == "auto" {
		return f, err
	}
	return d.clipped(f, room), nil
}

// fitted returns the transform that puts a size in a room, as preserveAspectRatio says.
func fitted(size, room point, how string) matrix {
	scale := point{room.x / size.x, room.y / size.y}
	switch {
	case strings.HasPrefix(how, "none"):
	case strings.HasSuffix(how, "slice"):
		scale = point{1, 1}.times(max(scale.x, scale.y))
	default:
		scale = point{1, 1}.times(min(scale.x, scale.y))
	}
	before := func(axis string, spare float64) float64 {
		switch {
		case strings.Contains(how, axis+"min"):
			return 0
		case strings.Contains(how, axis+"max"):
			return spare
		}
		return spare / 2
	}
	return matrix{scale.x, 0, 0, scale.y, before("x", room.x-scale.x*size.x), before("y", room.y-scale.y*size.y)}
}
