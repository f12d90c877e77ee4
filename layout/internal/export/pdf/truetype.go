package pdf

import (
	"encoding/binary"
	"math"

	"github.com/go-text/typesetting/font/opentype"

	"binarybook/fonts"
)

// unitsPerEm is that of every embedded font. It is fine enough for any size in print, and widths come out in few digits.
const unitsPerEm = 4000

// extent is a box in the units of a font, with y pointing up.
type extent struct{ left, bottom, right, top int }

func (e extent) with(other extent) extent {
	return extent{min(e.left, other.left), min(e.bottom, other.bottom), max(e.right, other.right), max(e.top, other.top)}
}

type point struct {
	x, y    int
	onCurve bool
}

func shorts(out []byte, values ...int) []byte {
	for _, v := range values {
		out = binary.BigEndian.AppendUint16(out, uint16(v))
	}
	return out
}

// trueType returns a font file that holds the glyphs in their order, and the box round them all.
func trueType(glyphs []glyph) ([]byte, extent) {
	var outlines, offsets, metrics []byte
	var all extent
	mostPoints, mostContours, widest := 0, 0, 0
	for _, g := range glyphs {
		offsets = binary.BigEndian.AppendUint32(offsets, uint32(len(outlines)))
		var box extent
		if g.form != nil {
			if points, ends := contoursOf(g.form.Outline); ends != nil {
				outlines, box = appendGlyph(outlines, points, ends)
				mostPoints, mostContours = max(mostPoints, len(points)), max(mostContours, len(ends))
			}
		}
		metrics, all, widest = shorts(metrics, int(g.width), box.left), all.with(box), max(widest, int(g.width))
	}
	offsets = binary.BigEndian.AppendUint32(offsets, uint32(len(outlines)))
	const longOffsets = 1
	var tables []opentype.Table
	for _, table := range []struct {
		name    string
		content []byte
	}{
		// A PDF picks glyphs by index, so the character map holds only its closing entry.
		{"cmap", shorts(nil, 0, 1, 3, 1, 0, 12, 4, 24, 0, 2, 2, 0, 0, 0xffff, 0, 0xffff, 1, 0)},
		{"glyf", append(outlines, 0)},
		{"head", shorts(nil, 1, 0, 1, 0, 0, 0, 0x5f0f, 0x3cf5, 3, unitsPerEm, 0, 0, 0, 0, 0, 0, 0, 0,
			all.left, all.bottom, all.right, all.top, 0, 8, 2, longOffsets, 0)},
		{"hhea", shorts(nil, 1, 0, 3680, -880, 0, widest, all.left, 0, all.right, 1, 0, 0, 0, 0, 0, 0, 0, len(glyphs))},
		{"hmtx", metrics},
		{"loca", offsets},
		{"maxp", shorts(nil, 1, 0, len(glyphs), mostPoints, mostContours, 0, 0, 2, 0, 0, 0, 0, 0, 0, 0, 0)},
		{"post", shorts(nil, 3, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0)},
	} {
		tables = append(tables, opentype.Table{Tag: opentype.MustNewTag(table.name), Content: padded(table.content)})
	}
	return opentype.WriteTTF(tables), all
}

func padded(data []byte) []byte { return append(data, make([]byte, -len(data)&3)...) }

// contoursOf returns an outline's points, and the index of the last one of each contour.
func contoursOf(outline []fonts.Segment) (points []point, ends []int) {
	at := func(p [2]float64, onCurve bool) point {
		unit := func(v float64) int { return int(math.Round(max(-4, min(8, v)) * unitsPerEm)) } // all that 16 bits hold
		return point{unit(p[0]), unit(-p[1]), onCurve}
	}
	start := 0
	closeContour := func() {
		if last := len(points) - 1; last > start && points[last] == points[start] {
			points = points[:last]
		}
		if len(points) > start {
			ends, start = append(ends, len(points)-1), len(points)
		}
	}
	for _, s := range outline {
		if s.Move {
			closeContour()
		} else if s.Via != s.To {
			points = append(points, at(s.Via, false))
		}
		points = append(points, at(s.To, true))
	}
	closeContour()
	return points, ends
}

func appendGlyph(out []byte, points []point, ends []int) ([]byte, extent) {
	box := extent{points[0].x, points[0].y, points[0].x, points[0].y}
	var flags, xs, ys []byte
	var last point
	for _, p := range points {
		box = box.with(extent{p.x, p.y, p.x, p.y})
		if flags = append(flags, 0); p.onCurve {
			flags[len(flags)-1] = 1
		}
		xs, ys, last = shorts(xs, p.x-last.x), shorts(ys, p.y-last.y), p
	}
	const mayOverlap, noInstructions = 0x40, 0
	flags[0] |= mayOverlap
	out = shorts(shorts(shorts(out, len(ends), box.left, box.bottom, box.right, box.top), ends...), noInstructions)
	return padded(append(append(append(out, flags...), xs...), ys...)), box
}
