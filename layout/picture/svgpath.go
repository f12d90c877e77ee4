package picture

import (
	"cmp"
	"math"
	"unicode"

	"binarybook/internal/problem"
)

// pen gathers contours, and turns every kind of curve into the simple ones of a page.
type pen struct {
	contours  []contour
	at        point
	tolerance float64
	count     int // of curves
}

func (p *pen) moveTo(to point) {
	p.contours, p.at, p.count = append(p.contours, polygon([]point{to})), to, p.count+1
}

func (p *pen) curveTo(via, to point) {
	if p.contours == nil || p.contours[len(p.contours)-1].closed {
		p.moveTo(p.at)
	}
	last := &p.contours[len(p.contours)-1]
	last.curves, p.at, p.count = append(last.curves, curve{via, to}), to, p.count+1
}

func (p *pen) lineTo(to point) { p.curveTo(to, to) }

func (p *pen) close() {
	if p.contours != nil {
		last := &p.contours[len(p.contours)-1]
		last.closed, p.at = true, last.curves[0].to
	}
}

func (p *pen) cubicTo(b, c, d point) {
	a := p.at
	twist := d.minus(a).plus(b.minus(c).times(3)).length()
	steps := pieces(math.Cbrt(math.Sqrt(3) / 36 * twist / p.tolerance))
	at := func(t float64) (place, speed point) {
		middle := b.towards(c, t)
		left, right := a.towards(b, t).towards(middle, t), middle.towards(c.towards(d, t), t)
		return left.towards(right, t), right.minus(left).times(3 / float64(steps))
	}
	for i := range steps {
		from, leaving := at(float64(i) / float64(steps))
		to, arriving := at(float64(i+1) / float64(steps))
		p.curveTo(from.towards(to, 0.5).plus(leaving.minus(arriving).times(0.25)), to)
	}
	p.at = d
}

// arcTo follows the appendix of the SVG standard, on a circle that is then stretched and turned.
func (p *pen) arcTo(radius point, angle float64, large, clockwise bool, to point) {
	radius = point{math.Abs(radius.x), math.Abs(radius.y)}
	half := p.at.minus(to).times(0.5).turned(-angle)
	half = point{half.x / radius.x, half.y / radius.y}
	reach := half.length()
	if !(reach > 1e-9 && reach < 1e9) {
		p.lineTo(to)
		return
	}
	if reach > 1 {
		radius, half, reach = radius.times(reach), half.times(1/reach), 1
	}
	centre := point{half.y, -half.x}.times(math.Sqrt(1-reach*reach) / reach)
	if large == clockwise {
		centre = centre.times(-1)
	}
	sweep := 2 * math.Asin(reach)
	if large {
		sweep = 2*math.Pi - sweep
	}
	steps := pieces(sweep / (math.Pi / 8))
	step := sweep / float64(steps)
	if !clockwise {
		step = -step
	}
	middle := p.at.towards(to, 0.5)
	at := func(steps, distance float64) point {
		v := centre.plus(half.minus(centre).turned(steps * step).times(distance))
		return middle.plus(point{v.x * radius.x, v.y * radius.y}.turned(angle))
	}
	for i := range steps {
		p.curveTo(at(float64(i)+0.5, 1/math.Cos(step/2)), at(float64(i+1), 1))
	}
	p.at = to
}

// path draws the d attribute of a path.
func (p *pen) path(data string) error {
	s := scanner{text: data}
	var command, previous rune
	var control point
	for s.more() && p.count <= mostPoints {
		if letter := rune(s.text[0]); unicode.IsLetter(letter) {
			command, s.text = letter, s.text[1:]
		} else if previous == 'Z' {
			return damaged("SVG")
		}
		var origin point
		if unicode.IsLower(command) {
			origin = p.at
		}
		next := func() point { return origin.plus(s.point()) }
		first := func(smooth bool, after, orAfter rune) point {
			if !smooth {
				return next()
			} else if previous == after || previous == orAfter {
				return control.towards(p.at, 2)
			}
			return p.at
		}
		kind := unicode.ToUpper(command)
		switch kind {
		case 'M':
			p.moveTo(next())
			command += 'L' - 'M' // further pairs are lines
		case 'L':
			p.lineTo(next())
		case 'H':
			p.lineTo(point{origin.x + s.number(), p.at.y})
		case 'V':
			p.lineTo(point{p.at.x, origin.y + s.number()})
		case 'C', 'S':
			leaving := first(kind == 'S', 'C', 'S')
			control = next()
			p.cubicTo(leaving, control, next())
		case 'Q', 'T':
			control = first(kind == 'T', 'Q', 'T')
			p.curveTo(control, next())
		case 'A':
			p.arcTo(s.point(), s.number()*math.Pi/180, s.flag(), s.flag(), next())
		case 'Z':
			p.close()
		default:
			s.failed = true
		}
		previous = kind
	}
	if s.failed {
		return damaged("SVG")
	}
	return nil
}

// shape draws a path or a basic shape. Percentages are of the view.
func (p *pen) shape(e *element, style properties, view point) error {
	pair := func(x, y string) point { return style.pair(x, y, view) }
	radius := pair("rx", "ry")
	if cmp.Or(style["rx"], "auto") == "auto" {
		radius.x = radius.y
	} else if cmp.Or(style["ry"], "auto") == "auto" {
		radius.y = radius.x
	}
	switch e.name {
	case "path":
		return p.path(style["d"])
	case "rect":
		p.box(pair("x", "y"), pair("width", "height"), radius)
	case "circle":
		r := length(style["r"], view.length()/math.Sqrt2, 0)
		p.ellipse(pair("cx", "cy"), point{r, r})
	case "ellipse":
		p.ellipse(pair("cx", "cy"), radius)
	case "line":
		p.moveTo(pair("x1", "y1"))
		p.lineTo(pair("x2", "y2"))
	case "polyline", "polygon":
		if points := style["points"]; points != "" {
			return p.path("M" + points + map[string]string{"polygon": "Z"}[e.name])
		}
	case "text", "flowRoot":
		if e.hasText {
			return unsupported(problem.Phrase("svg-text"))
		}
	case "image":
		return unsupported(problem.Phrase("svg-image"))
	case "foreignObject":
		return unsupported(problem.Phrase("svg-foreign-content"))
	default:
		return unknownElement(e.name)
	}
	return nil
}

func (style properties) pair(x, y string, view point) point {
	return point{length(style[x], view.x, 0), length(style[y], view.y, 0)}
}

// ellipse starts at the right, which is where its dashes do.
func (p *pen) ellipse(centre, radius point) {
	if radius.x <= 0 || radius.y <= 0 {
		return
	}
	p.moveTo(centre.plus(point{radius.x, 0}))
	for _, to := range []point{{0, radius.y}, {-radius.x, 0}, {0, -radius.y}, {radius.x, 0}} {
		p.arcTo(radius, 0, false, true, centre.plus(to))
	}
	p.close()
}

func (p *pen) box(corner, size, radius point) {
	if size.x <= 0 || size.y <= 0 {
		return
	}
	r := point{min(radius.x, size.x/2), min(radius.y, size.y/2)}
	if r.x <= 0 || r.y <= 0 {
		r = point{}
	}
	p.moveTo(corner.plus(point{r.x, 0}))
	for _, side := range [][2]point{
		{{size.x - r.x, 0}, {size.x, r.y}}, {{size.x, size.y - r.y}, {size.x - r.x, size.y}},
		{{r.x, size.y}, {0, size.y - r.y}}, {{0, r.y}, {r.x, 0}},
	} {
		if p.lineTo(corner.plus(side[0])); r.x > 0 {
			p.arcTo(r, 0, false, true, corner.plus(side[1]))
		}
	}
	p.close()
}
