package fonts

import (
	"encoding/binary"

	"golang.org/x/image/font/sfnt"
)

// Error says why a font or a text cannot be printed.
type Error struct{ Problem, Fix string }

func (e *Error) Error() string { return e.Problem + ": " + e.Fix }

// Parse reads a TrueType file. It refuses, with an [*Error], whatever could not be embedded in a PDF.
func Parse(data []byte) (*Face, error) {
	const useTTF = "use a TrueType (.ttf) version of the font"
	switch string(data[:min(4, len(data))]) {
	case "\x00\x01\x00\x00", "true":
	case "":
		return nil, &Error{"the font file is empty", "copy or download it again"}
	case "OTTO":
		return nil, &Error{"the font is an OpenType (OTF) file with PostScript outlines, which cannot be embedded", useTTF}
	case "ttcf":
		return nil, &Error{"the font is a collection (TTC) of several fonts", "use a single TrueType (.ttf) file"}
	case "wOFF", "wOF2":
		return nil, &Error{"the font is a web font (WOFF)", useTTF}
	default:
		return nil, &Error{"the file is not a TrueType font", useTTF}
	}
	damaged := &Error{"the font file is cut short or damaged", "copy or download it again"}
	tables, ok := readTables(data)
	if !ok {
		return nil, damaged
	}
	for name, least := range map[string]int{"head": 54, "hhea": 36, "maxp": 6, "name": 6,
		"post": 16, "cmap": 4, "hmtx": 4, "loca": 2, "glyf": 1} {
		if len(tables[name]) < least {
			return nil, &Error{"the font lacks the outlines or tables of a whole TrueType font", useTTF}
		}
	}
	if os2 := tables["OS/2"]; len(os2) >= 10 && (word(os2, 8) == 2 || word(os2, 8)&0x300 != 0) {
		return nil, &Error{"the font's licence flags forbid embedding it in a PDF", "use another font"}
	}
	if !mapsUnicode(tables["cmap"]) || word(tables["name"], 0) != 0 {
		return nil, &Error{"the font has character or name tables of a kind that cannot be embedded", "use another font"}
	}
	font, err := sfnt.Parse(data)
	if err != nil || font.UnitsPerEm() < 16 || word(tables["head"], 52) != 0 ||
		word(tables["hhea"], 32) != 0 || word(tables["hhea"], 34) == 0 {
		return nil, damaged
	}
	return &Face{data: data, font: font}, nil
}

func word(data []byte, at int) int { return int(binary.BigEndian.Uint16(data[at:])) }

func long(data []byte, at int) int { return int(binary.BigEndian.Uint32(data[at:])) }

// readTables reports false unless every table lies inside the file, and the glyphs are as they were written.
func readTables(data []byte) (map[string][]byte, bool) {
	if len(data) < 12 || len(data) < 12+16*word(data, 4) {
		return nil, false
	}
	tables := map[string][]byte{}
	for i := range word(data, 4) {
		entry := data[12+16*i:]
		start, end := long(entry, 8), long(entry, 8)+long(entry, 12)
		if start < 0 || end < start || end > len(data) {
			return nil, false
		}
		name := string(entry[:4])
		// Font tools leave stale checksums on names and the like, but not on the shapes and widths.
		if tables[name] = data[start:end]; (name == "glyf" || name == "loca" || name == "hmtx") &&
			checksum(tables[name]) != binary.BigEndian.Uint32(entry[4:]) {
			return nil, false
		}
	}
	return tables, true
}

// mapsUnicode looks for a format 4 character map, the only kind that the PDF library reads.
func mapsUnicode(cmap []byte) bool {
	for at := 4; at < 4+8*word(cmap, 2) && at+8 <= len(cmap); at += 8 {
		unicode := word(cmap, at) == 0 || word(cmap, at) == 3 && word(cmap, at+2) == 1
		if start := long(cmap, at+4); unicode && start >= 0 && start+2 <= len(cmap) && word(cmap, start) == 4 {
			return true
		}
	}
	return false
}

func checksum(table []byte) (sum uint32) {
	for ; len(table) >= 4; table = table[4:] {
		sum += binary.BigEndian.Uint32(table)
	}
	var last [4]byte
	copy(last[:], table)
	return sum + binary.BigEndian.Uint32(last[:])
}
