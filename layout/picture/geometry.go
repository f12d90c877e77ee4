package picture

import (
	"math"
	"strings"

	"binarybook/fonts"
	"binarybook/internal/problem"
	"binarybook/layout/page"
)

type point struct{ x, y float64 }

func (p point) plus(q point) point    { return point{p.x + q.x, p.y + q.y} }
func (p point) minus(q point) point   { return point{p.x - q.x, p.y - q.y} }
func (p point) times(k float64) point { return point{p.x * k, p.y * k} }
func (p point) cross(q point) float64 { return p.x*q.y - p.y*q.x }
func (p point) dot(q point) float64   { return p.x*q.x + p.y*q.y }
func (p point) length() float64       { return math.Hypot(p.x, p.y) }

func (p point) towards(q point, share float64) point { return p.plus(q.minus(p).times(share)) }

func (p point) turned(angle float64) point {
	sin, cos := math.Sincos(angle)
	return point{p.x*cos - p.y*sin, p.x*sin + p.y*cos}
}

// matrix is a transform, in the order of SVG.
type matrix [6]float64

var identity = move(0, 0)

func move(x, y float64) matrix { return matrix{1, 0, 0, 1, x, y} }

func (m matrix) at(p point) point {
	return point{m[0]*p.x + m[2]*p.y + m[4], m[1]*p.x + m[3]*p.y + m[5]}
}

// after returns the transform that applies n, and then m.
func (m matrix) after(n matrix) matrix {
	origin := m.at(point{n[4], n[5]})
	return matrix{m[0]*n[0] + m[2]*n[1], m[1]*n[0] + m[3]*n[1], m[0]*n[2] + m[2]*n[3], m[1]*n[2] + m[3]*n[3], origin.x, origin.y}
}

// inverse is not finite for a transform that flattens everything.
func (m matrix) inverse() matrix {
	det := m[0]*m[3] - m[1]*m[2]
	return matrix{m[3] / det, -m[1] / det, -m[2] / det, m[0] / det}.after(move(-m[4], -m[5]))
}

// onto returns the transform from the unit square to a box.
func onto(b page.Box) matrix { return matrix{b.W, 0, 0, b.H, b.X, b.Y} }

func (m matrix) scale() float64 { return max(math.Hypot(m[0], m[1]), math.Hypot(m[2], m[3])) }

// transformed returns m after the transforms in a list.
func (m matrix) transformed(list string) (matrix, error) {
	const degree = math.Pi / 180
	for step := range strings.SplitSeq(list, ")") {
		name, arguments, _ := strings.Cut(step, "(")
		v := numbers(arguments)
		count := len(v)
		v = append(v, 0, 0)
		switch name = strings.Trim(name, ", \t\r\n"); {
		case name == "" || name == "none":
		case name == "matrix" && count == 6:
			m = m.after(matrix(v))
		case name == "translate" && count > 0:
			m = m.after(move(v[0], v[1]))
		case name == "scale" && count > 0:
			m = m.after(matrix{v[0], 0, 0, v[count-1]})
		case name == "rotate" && count > 0:
			sin, cos := math.Sincos(v[0] * degree)
			m = m.after(matrix{cos, sin, -sin, cos, v[1], v[2]}).after(move(-v[1], -v[2]))
		case name == "skewX" && count == 1:
			m = m.after(matrix{1, 0, math.Tan(v[0] * degree), 1})
		case name == "skewY" && count == 1:
			m = m.after(matrix{1, math.Tan(v[0] * degree), 0, 1})
		default:
			return m, unsupported(problem.Phrase("svg-transform", "text", list))
		}
	}
	return m, nil
}

// curve leads to a point by way of another. In a straight line the two are equal.
type curve struct{ via, to point }

// contour is one stroke of the pen. Its first curve only says where it starts.
type contour struct {
	curves []curve
	closed bool
}

func polygon(corners []point) (c contour) {
	for _, p := range corners {
		c.curves = append(c.curves, curve{p, p})
	}
	return c
}

// flat returns corners that follow the contour within a tolerance, with none twice in a row.
func (c contour) flat(tolerance float64) []point {
	from := c.curves[0].to
	corners := []point{from}
	for _, next := range c.curves[1:] {
		steps := 1
		if next.via != next.to {
			steps = pieces(math.Sqrt(from.towards(next.to, 0.5).minus(next.via).length() / 2 / tolerance))
		}
		for i := 1; i <= steps; i++ {
			t := float64(i) / float64(steps)
			p := from.towards(next.via, t).towards(next.via.towards(next.to, t), t)
			if p.minus(corners[len(corners)-1]).length() > tolerance/100 {
				corners = append(corners, p)
			}
		}
		from = next.to
	}
	return corners
}

// ring is flat without a last corner that repeats the first.
func (c contour) ring(tolerance float64) []point {
	corners := c.flat(tolerance)
	for len(corners) > 1 && corners[len(corners)-1].minus(corners[0]).length() <= tolerance/100 {
		corners = corners[:len(corners)-1]
	}
	return corners
}

// pieces rounds up how many parts a curve is cut into, within bounds.
func pieces(wanted float64) int {
	if wanted > 1 {
		return int(math.Ceil(min(wanted, 32)))
	}
	return 1
}

func (c contour) reversed() contour {
	last := c.curves[len(c.curves)-1].to
	back := polygon([]point{last})
	for i := len(c.curves) - 1; i > 0; i-- {
		next := curve{c.curves[i].via, c.curves[i-1].to}
		if c.curves[i].via == c.curves[i].to {
			next.via = next.to
		}
		back.curves = append(back.curves, next)
	}
	return back
}

func (c contour) placed(m matrix) (moved contour) {
	for _, next := range c.curves {
		moved.curves = append(moved.curves, curve{m.at(next.via), m.at(next.to)})
	}
	return moved
}

func (c contour) bounds() page.Box {
	low, high := c.curves[0].to, c.curves[0].to
	for _, next := range c.curves {
		low = point{min(low.x, next.via.x, next.to.x), min(low.y, next.via.y, next.to.y)}
		high = point{max(high.x, next.via.x, next.to.x), max(high.y, next.via.y, next.to.y)}
	}
	return page.Box{X: low.x, Y: low.y, W: high.x - low.x, H: high.y - low.y}
}

// clipped returns the part of a contour that is in a box, which may have no curves.
func (c contour) clipped(to page.Box, tolerance float64) contour {
	if b := c.bounds().Inset(tolerance); b.X >= to.X && b.Y >= to.Y && b.Right() <= to.Right() && b.Bottom() <= to.Bottom() {
		return c
	}
	corners := c.ring(tolerance)
	for _, inside := range []func(point) float64{
		func(p point) float64 { return p.x - to.X }, func(p point) float64 { return to.Right() - p.x },
		func(p point) float64 { return p.y - to.Y }, func(p point) float64 { return to.Bottom() - p.y },
	} {
		var kept []point
		for i, p := range corners {
			q := corners[(i+1)%len(corners)]
			if inside(p) >= 0 {
				kept = append(kept, p)
			}
			if (inside(p) >= 0) != (inside(q) >= 0) {
				kept = append(kept, p.towards(q, inside(p)/(inside(p)-inside(q))))
			}
		}
		corners = kept
	}
	return polygon(corners)
}

func (c contour) appendTo(outline []fonts.Segment) []fonts.Segment {
	for i, next := range c.curves {
		via, to := fonts.Point{X: next.via.x, Y: next.via.y}, fonts.Point{X: next.to.x, Y: next.to.y}
		outline = append(outline, fonts.Segment{Move: i == 0, Via: via, To: to})
	}
	return outline
}

// area is that of a polygon, with a sign for the way round that it runs.
func area(corners []point) (sum float64) {
	for i, p := range corners {
		sum += p.cross(corners[(i+1)%len(corners)]) / 2
	}
	return sum
}
