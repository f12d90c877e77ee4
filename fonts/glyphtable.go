package fonts

import (
	"bytes"
	"encoding/binary"
	"slices"

	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/font/opentype"
	"github.com/go-text/typesetting/font/opentype/tables"
)

// glyphTable reads the outlines of a static TrueType font one at a time. The library reads all when it opens a font,
// which for Lato's 3,000 is much of a short job. So each is handed to it in a tiny font of its own.
// It trusts the file, and so is only for built-in ones.
type glyphTable struct {
	glyf    []byte
	offsets []uint32
	metrics tables.Hmtx

	head, hhea []byte
}

// takeGlyphs parts a font into its outlines and all the rest. It leaves out the glyphs' names too.
func (m member) takeGlyphs() (t *glyphTable, rest *opentype.Loader, err error) {
	t = &glyphTable{glyf: m.table("glyf"), head: m.table("head"), hhea: m.table("hhea")}
	count, wide := int(binary.BigEndian.Uint16(m.table("maxp")[4:])), int(binary.BigEndian.Uint16(t.hhea[metricsCountAt:]))
	if t.offsets, err = tables.ParseLoca(m.table("loca"), count, t.head[longOffsetsAt] == 1); err != nil {
		return nil, nil, err
	}
	if t.metrics, _, err = tables.ParseHmtx(m.table("hmtx"), wide, count-wide); err != nil {
		return nil, nil, err
	}
	var others []opentype.Table
	for _, tag := range m.loader.Tables() {
		if name := tag.String(); name != "glyf" && name != "loca" && name != "post" {
			others = append(others, tagged(name, m.table(name)))
		}
	}
	rest, err = loaderOf(others...)
	return t, rest, err
}

// Places in the tables head and hhea.
const (
	longOffsetsAt  = 51
	metricsCountAt = 34
)

func tagged(name string, content []byte) opentype.Table {
	return opentype.Table{Tag: opentype.MustNewTag(name), Content: content}
}

func loaderOf(all ...opentype.Table) (*opentype.Loader, error) {
	return opentype.NewLoader(bytes.NewReader(opentype.WriteTTF(all)))
}

// noCharacters is a character map with only its closing entry.
const noCharacters = "\x00\x00\x00\x01\x00\x03\x00\x01\x00\x00\x00\x0c" +
	"\x00\x04\x00\x18\x00\x00\x00\x02\x00\x02\x00\x00\x00\x00\xff\xff\x00\x00\xff\xff\x00\x01\x00\x00"

func (t *glyphTable) outline(id font.GID) (outline font.GlyphOutline, found bool) {
	order := binary.BigEndian
	var glyf, metrics []byte
	offsets, ids := make([]byte, 4), []tables.GlyphID{tables.GlyphID(id)}
	for i := 0; i < len(ids); i++ { // the glyph, and then those that it is made of
		data := slices.Clone(t.glyf[t.offsets[ids[i]]:t.offsets[ids[i]+1]])
		for _, at := range partsOf(data) {
			ids = append(ids, order.Uint16(data[at:]))
			order.PutUint16(data[at:], uint16(len(ids)-1))
		}
		glyf = append(glyf, data...)
		offsets = order.AppendUint32(offsets, uint32(len(glyf)))
		metrics = order.AppendUint16(order.AppendUint16(metrics, uint16(t.metrics.Advance(ids[i]))), uint16(t.metrics.SideBearing(ids[i])))
	}
	head, count := slices.Clone(t.head), order.AppendUint16(nil, uint16(len(ids)))
	head[longOffsetsAt] = 1
	loader, err := loaderOf(tagged("cmap", []byte(noCharacters)), tagged("glyf", glyf), tagged("head", head),
		tagged("hhea", slices.Concat(t.hhea[:metricsCountAt], count)), tagged("hmtx", metrics), tagged("loca", offsets),
		tagged("maxp", append([]byte{0, 0, 0x50, 0}, count...)))
	if err != nil {
		return outline, false
	}
	tiny, err := font.NewFont(loader)
	if err != nil {
		return outline, false
	}
	return font.NewFace(tiny).GlyphDataOutline(0)
}

// partsOf returns the places where a glyph names the others that it is made of.
func partsOf(glyph []byte) (places []int) {
	const longShift, oneScale, more, twoScales, matrix = 0x01, 0x08, 0x20, 0x40, 0x80
	if len(glyph) == 0 || glyph[0] < 0x80 { // its count of contours is not negative
		return nil
	}
	for at, flags := 10, byte(more); flags&more != 0; {
		flags, places = glyph[at+1], append(places, at+2)
		at += 6
		for flag, length := range map[byte]int{longShift: 2, oneScale: 2, twoScales: 4, matrix: 8} {
			if flags&flag != 0 {
				at += length
			}
		}
	}
	return places
}
