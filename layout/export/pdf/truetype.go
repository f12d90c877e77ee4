package pdf

import (
	"encoding/binary"

	"github.com/go-text/typesetting/font/opentype"
)

// unitsPerEm is that of every embedded font. It is fine enough for any size in print, and widths come out in few digits.
const unitsPerEm = 4000

// extent is a box in the units of a font, with y pointing up.
type extent struct{ left, bottom, right, top int }

func (e extent) with(other extent) extent {
	return extent{min(e.left, other.left), min(e.bottom, other.bottom), max(e.right, other.right), max(e.top, other.top)}
}

func shorts(out []byte, values ...int) []byte {
	for _, v := range values {
		out = binary.BigEndian.AppendUint16(out, uint16(v))
	}
	return out
}

// trueType returns a font file that holds the glyphs in their order, and the box round them all.
func trueType(glyphs []glyph) ([]byte, extent) {
	const usualBytes = 128 // of a letter
	outlines := make([]byte, 0, usualBytes*len(glyphs))
	var offsets, metrics []byte
	var all extent
	mostPoints, mostContours, widest := 0, 0, 0
	for _, g := range glyphs {
		offsets = binary.BigEndian.AppendUint32(offsets, uint32(len(outlines)))
		shape := shapeOf(g.form)
		outlines, all, widest = append(outlines, shape.data...), all.with(shape.box), max(widest, int(g.width))
		mostPoints, mostContours = max(mostPoints, shape.points), max(mostContours, shape.contours)
		metrics = shorts(metrics, int(g.width), shape.box.left)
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
