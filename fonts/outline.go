package fonts

import (
	"math"

	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/font/opentype"
)

// Point is a place.
type Point struct{ X, Y float64 }

// Segment is a piece of an outline: a move to To, or a curve to it by way of Via. In a straight line the two are equal.
// In a glyph they are in ems from the start of the baseline, with y pointing down.
type Segment struct {
	Move    bool
	Via, To Point
}

func appendOutline(outline []Segment, segments []font.Segment, at placedGlyph, perEm float64) []Segment {
	for _, s := range segments {
		var p [3]Point
		for i, arg := range s.Args {
			p[i] = Point{(float64(arg.X) + float64(at.x)) / perEm, -(float64(arg.Y) + float64(at.y)) / perEm}
		}
		switch {
		case s.Op == opentype.SegmentOpMoveTo || len(outline) == 0:
			outline = append(outline, Segment{true, p[0], p[0]})
		case s.Op == opentype.SegmentOpLineTo:
			outline = append(outline, Segment{Via: p[0], To: p[0]})
		case s.Op == opentype.SegmentOpQuadTo:
			outline = append(outline, Segment{Via: p[0], To: p[1]})
		default:
			outline = appendCubic(outline, [4]Point{outline[len(outline)-1].To, p[0], p[1], p[2]}, 0)
		}
	}
	return outline
}

// appendCubic follows a PostScript curve with the simpler ones of TrueType, halving it until they are close enough.
func appendCubic(outline []Segment, c [4]Point, depth int) []Segment {
	const tolerance = 1.0 / 4000 // of an em
	fit := func(a, b, c, d float64) (via, twist float64) { return (3*(b+c) - a - d) / 4, d - 3*c + 3*b - a }
	viaX, twistX := fit(c[0].X, c[1].X, c[2].X, c[3].X)
	viaY, twistY := fit(c[0].Y, c[1].Y, c[2].Y, c[3].Y)
	if math.Sqrt(3)/36*math.Hypot(twistX, twistY) <= tolerance || depth == 5 {
		return append(outline, Segment{Via: Point{viaX, viaY}, To: c[3]})
	}
	half := func(a, b Point) Point { return Point{(a.X + b.X) / 2, (a.Y + b.Y) / 2} }
	first, middle, last := half(c[0], c[1]), half(c[1], c[2]), half(c[2], c[3])
	left, right := half(first, middle), half(middle, last)
	split := half(left, right)
	outline = appendCubic(outline, [4]Point{c[0], first, left, split}, depth+1)
	return appendCubic(outline, [4]Point{split, right, last, c[3]}, depth+1)
}
