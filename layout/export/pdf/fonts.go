package pdf

import (
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"slices"
	"strconv"
	"unicode/utf16"

	"binarybook/fonts"
)

// glyph is an entry of an embedded font.
type glyph struct {
	form  *fonts.Form // nil for a blank one
	text  string      // what a viewer copies for it
	width float64     // in the units of the font
}

// subset is a font that holds only the glyphs that were used. A glyph's code is its index.
type subset struct {
	name     string
	resource string // by which a page calls it
	glyphs   []glyph
	codes    map[glyph]int
}

// subsets gathers the glyphs of a file, in the order of their first use.
type subsets struct {
	all    []*subset
	byFace map[*fonts.Face]*subset
}

func (s *subsets) code(face *fonts.Face, g glyph) (*subset, int) {
	const mostGlyphs = 60_000
	font := s.byFace[face]
	if font == nil || len(font.glyphs) >= mostGlyphs {
		name := "Pictures" // the layers of drawings have no face
		if face != nil {
			name = face.Name()
		}
		font = &subset{name: name, resource: "/F" + strconv.Itoa(len(s.all)), glyphs: []glyph{{}}, codes: map[glyph]int{}}
		s.all, s.byFace[face] = append(s.all, font), font
	}
	return font, font.code(g)
}

func (s *subset) code(g glyph) int {
	code := s.codes[g]
	if code == 0 {
		code = len(s.glyphs)
		s.codes[g], s.glyphs = code, append(s.glyphs, g)
	}
	return code
}

// embed adds the font to a file, and returns the number of its object.
func (s *subset) embed(f *file) int {
	program, box := trueType(s.glyphs)
	sum := sha256.Sum256(append([]byte(s.resource), program...))
	tag := sum[:6] // six capitals before the name say that it is a subset
	for i := range tag {
		tag[i] = 'A' + tag[i]%26
	}
	name := fmt.Sprintf("/%s+%s", tag, s.name)
	descriptor := f.add(fmt.Sprintf(
		"<</Type/FontDescriptor/FontName%s/Flags 4/FontBBox[%d %d %d %d]/ItalicAngle 0"+
			"/Ascent 920/Descent -220/CapHeight 720/StemV 80/FontFile2 %d 0 R>>",
		name, thousandths(box.left), thousandths(box.bottom), thousandths(box.right), thousandths(box.top),
		f.addStream(fmt.Sprintf("/Length1 %d", len(program)), program)))
	var widths []byte
	for _, g := range s.glyphs {
		widths = append(appendNumber(widths, 1000*g.width/unitsPerEm), ' ')
	}
	descendant := f.add(fmt.Sprintf(
		"<</Type/Font/Subtype/CIDFontType2/BaseFont%s/CIDSystemInfo<</Registry(Adobe)/Ordering(Identity)/Supplement 0>>"+
			"/FontDescriptor %d 0 R/CIDToGIDMap/Identity/W[0[%s]]>>", name, descriptor, widths))
	return f.add(fmt.Sprintf("<</Type/Font/Subtype/Type0/BaseFont%s/Encoding/Identity-H/DescendantFonts[%d 0 R]/ToUnicode %d 0 R>>",
		name, descendant, f.addStream("", s.toUnicode())))
}

func thousandths(units int) int { return units * 1000 / unitsPerEm }

// toUnicode returns the map by which a viewer copies and searches the text.
func (s *subset) toUnicode() []byte {
	const mostInBlock = 100
	out := []byte("/CIDInit /ProcSet findresource begin 12 dict begin begincmap\n" +
		"/CIDSystemInfo <</Registry (Adobe) /Ordering (UCS) /Supplement 0>> def\n" +
		"/CMapName /Adobe-Identity-UCS def /CMapType 2 def\n1 begincodespacerange <0000> <ffff> endcodespacerange\n")
	for first := 1; first < len(s.glyphs); first += mostInBlock {
		block := s.glyphs[first:min(len(s.glyphs), first+mostInBlock)]
		out = fmt.Appendf(out, "%d beginbfchar\n", len(block))
		for i, g := range block {
			out = append(appendCode(append(out, '<'), first+i), "> <"...)
			out = append(hex.AppendEncode(out, bigEndian(g.text)), ">\n"...)
		}
		out = append(out, "endbfchar\n"...)
	}
	return append(out, "endcmap CMapName currentdict /CMap defineresource pop end end"...)
}

// bigEndian returns text as UTF-16.
func bigEndian(text string) (out []byte) {
	for _, unit := range utf16.Encode([]rune(text)) {
		out = append(out, byte(unit>>8), byte(unit))
	}
	return out
}

// appendText uses a byte for each character where PDF's own encoding agrees with Latin-1, and else UTF-16.
func appendText(out []byte, text string) []byte {
	start := len(out)
	out = append(slices.Grow(out, len(text)+2), '(')
	for i, r := range text {
		switch {
		case r == '(' || r == ')' || r == '\\':
			out = append(out, '\\', byte(r))
		case ' ' <= r && r < 0x7f, r == '\n', 0xa0 < r && r <= 0xff && r != 0xad && i > 0: // at the start, it might be taken for UTF-16
			out = append(out, byte(r))
		default:
			return append(hex.AppendEncode(append(out[:start], "<feff"...), bigEndian(text)), '>')
		}
	}
	return append(out, ')')
}

func textString(text string) string { return string(appendText(nil, text)) }
