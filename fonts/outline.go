package fonts

import (
	"math"

	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/font/opentype"
)

// Segment is a piece of an outline: a move to To, or a curve to it by way of Via. In a straight line the two are equal.
// Coordinates are in ems from the start of the baseline, with y pointing down.
type Segment struct {
	Move    bool
	Via, To [2]float64
}

func appendOutline(outline []Segment, segments []font.Segment, at placedGlyph, perEm float64) []Segment {
	for _, s := range segments {
		var p [3][2]float64
		for i, arg := range s.Args {
			p[i] = [2]float64{(float64(arg.X) + float64(at.x)) / perEm, -(float64(arg.Y) + float64(at.y)) / perEm}
		}
		switch {
		case s.Op == opentype.SegmentOpMoveTo || len(outline) == 0:
			outline = append(outline, Segment{true, p[0], p[0]})
		case s.Op == opentype.SegmentOpLineTo:
			outline = append(outline, Segment{Via: p[0], To: p[0]})
		case s.Op == opentype.SegmentOpQuadTo:
			outline = append(outline, Segment{Via: p[0], To: p[1]})
		default:
			outline = appendCubic(outline, [4][2]float64{outline[len(outline)-1].To, p[0], p[1], p[2]}, 0)
		}
	}
	return outline
}

// appendCubic follows a PostScript curve with the simpler ones of TrueType, halving it until they are close enough.
func appendCubic(outline []Segment, c [4][2]float64, depth int) []Segment {
	const tolerance = 1.0 / 4000 // of an em
	var via, twist [2]float64
	for i := range via {
		via[i] = (3*(c[1][i]+c[2][i]) - c[0][i] - c[3][i]) / 4
		twist[i] = c[3][i] - 3*c[2][i] + 3*c[1][i] - c[0][i]
	}
	if math.Sqrt(3)/36*math.Hypot(twist[0], twist[1]) <= tolerance || depth == 5 {
		return append(outline, Segment{Via: via, To: c[3]})
	}
	half := func(a, b [2]float64) [2]float64 { return [2]float64{(a[0] + b[0]) / 2, (a[1] + b[1]) / 2} }
	first, middle, last := half(c[0], c[1]), half(c[1], c[2]), half(c[2], c[3])
	left, right := half(first, middle), half(middle, last)
	split := half(left, right)
	outline = appendCubic(outline, [4][2]float64{c[0], first, left, split}, depth+1)
	return appendCubic(outline, [4][2]float64{split, right, last, c[3]}, depth+1)
}
