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
	if len(line) == 1 {
		if len(c.curves) == 1 && !c.closed {
			return nil
		}
		line = append(line, line[0].plus(point{s.tolerance / 10, 0})) // a dot, if it has caps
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
