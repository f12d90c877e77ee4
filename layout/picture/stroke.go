package picture

import (
	"math"
	"slices"
)

// stroke is how a line is drawn.
type stroke struct {
	radius, mitreLimit, tolerance float64
	cap, join                     string
}

// outline returns contours that cover the line when filled by the non-zero rule.
func (s stroke) outline(c contour) []contour {
	if ring := c.ring(s.tolerance); c.closed && len(ring) > 1 {
		side := func() contour {
			p := &pen{}
			for i, corner := range ring {
				s.corner(p, ring[(i+len(ring)-1)%len(ring)], corner, ring[(i+1)%len(ring)])
			}
			slices.Reverse(ring)
			return p.contours[0]
		}
		return []contour{side(), side()}
	}
	line := c.flat(s.tolerance)
	dot := len(line) <= 2 && line[0].minus(line[len(line)-1]).length() < s.tolerance/4
	if dot && s.cap == "butt" || len(c.curves) == 1 && !c.closed {
		return nil
	}
	if len(line) == 1 {
		line = append(line, line[0].plus(point{s.tolerance / 10, 0}))
	}
	p := &pen{}
	for range 2 {
		last := len(line) - 1
		for i := 1; i < last; i++ {
			s.corner(p, line[i-1], line[i], line[i+1])
		}
		s.end(p, line[last-1], line[last])
		slices.Reverse(line)
	}
	return p.contours
}

// aside returns the step from the middle of a line to its left edge.
func (s stroke) aside(from, to point) point {
	way := to.minus(from)
	return point{way.y, -way.x}.times(s.radius / way.length())
}

// reach draws a line to a point, or starts there.
func (p *pen) reach(points ...point) {
	for _, to := range points {
		if p.contours == nil {
			p.moveTo(to)
		} else {
			p.lineTo(to)
		}
	}
}

func (s stroke) corner(p *pen, from, at, to point) {
	const slight = 0.97 // the cosine of a bend at which all joins look alike
	before, after := s.aside(from, at), s.aside(at, to)
	cos, outer := before.dot(after)/(s.radius*s.radius), before.cross(after) >= 0
	mitre := before.plus(after).times(1 / (1 + cos))
	switch {
	case !outer && mitre.minus(before).length() <= min(at.minus(from).length(), to.minus(at).length())/2:
		p.reach(at.plus(mitre))
	case !outer: // by way of the middle, the two parts overlap without a gap
		p.reach(at.plus(before), at, at.plus(after))
	case cos > slight || s.join != "round" && s.join != "bevel" && math.Sqrt(2/(1+cos)) <= s.mitreLimit:
		p.reach(at.plus(mitre))
	case s.join == "round":
		p.reach(at.plus(before))
		p.arcTo(point{s.radius, s.radius}, 0, false, true, at.plus(after))
	default:
		p.reach(at.plus(before), at.plus(after))
	}
}

func (s stroke) end(p *pen, from, at point) {
	left := s.aside(from, at)
	if s.cap == "square" {
		at = at.plus(point{-left.y, left.x})
	}
	if p.reach(at.plus(left)); s.cap == "round" {
		p.arcTo(point{s.radius, s.radius}, 0, false, true, at.minus(left))
	} else {
		p.reach(at.minus(left))
	}
}

// dashes cuts a line into the stretches that a pattern of even length inks, starting some way into the pattern.
func (s stroke) dashes(c contour, pattern []float64, offset float64) (dashes []contour) {
	line := c.line(s.tolerance)
	i, left := 0, pattern[0]-offset // of the dash or gap
	for left < 0 || left == 0 && pattern[i] > 0 {
		i = (i + 1) % len(pattern)
		left += pattern[i]
	}
	startsInked := i%2 == 0
	dash := []point{line[0]}
	for _, to := range line[1:] {
		from := dash[len(dash)-1]
		way := to.minus(from)
		done, whole := 0.0, way.length()
		for done+left < whole {
			done += left
			at := from.towards(to, done/whole)
			if i%2 == 0 {
				if pattern[i] < s.tolerance/10 { // a dot, whose caps face along the line
					at = at.plus(way.times(s.tolerance / 10 / whole))
				}
				dashes = append(dashes, polygon(append(dash, at)))
			}
			i = (i + 1) % len(pattern)
			dash, left = []point{at}, pattern[i]
		}
		dash, left = append(dash, to), left-(whole-done)
	}
	switch {
	case i%2 == 1:
		return dashes
	case dashes == nil:
		return []contour{c}
	case c.closed && startsInked: // the last dash runs on into the first
		dashes[0].curves = append(polygon(dash).curves, dashes[0].curves...)
		return dashes
	}
	return append(dashes, polygon(dash))
}

// line is flat, finely enough to be measured, and back at its start if the contour is closed.
func (c contour) line(tolerance float64) []point {
	line := c.flat(tolerance / 10)
	if c.closed {
		return append(line, line[0])
	}
	return line
}

func (c contour) length(tolerance float64) (sum float64) {
	line := c.line(tolerance)
	for i, to := range line[1:] {
		sum += to.minus(line[i]).length()
	}
	return sum
}
