package fonts

import (
	"bytes"
	"encoding/binary"
	"strings"
	"testing"
	"unicode"

	"github.com/go-text/typesetting/font"
	"golang.org/x/image/font/gofont/gomono"
)

// withBlanks returns Go Mono with some glyphs changed to a stroke of no width, as colour fonts have to mark their corners.
func withBlanks(t *testing.T, blank func(rune) bool) []byte {
	t.Helper()
	const twoPoints = "\x00\x01" + "\x00\x00\x00\x00\x00\x64\x00\x64" + "\x00\x01\x00\x00" + "\x37\x37" + "\x00\x64\x00\x64"
	data := bytes.Clone(gomono.TTF)
	face, err := font.ParseTTF(bytes.NewReader(gomono.TTF))
	if err != nil {
		t.Fatal(err)
	}
	start := func(id font.GID) int { return int(binary.BigEndian.Uint32(table(data, "loca")[4*id:])) }
	for each := face.Cmap.Iter(); each.Next(); {
		if r, id := each.Char(); blank(r) {
			copy(table(data, "glyf")[start(id):start(id+1)], twoPoints)
		}
	}
	binary.BigEndian.PutUint32(data[bytes.Index(data, []byte("glyf"))+4:], checksum(table(data, "glyf")))
	return data
}

func TestAColourFontWithoutOutlinesIsRefused(t *testing.T) {
	blank := withBlanks(t, unicode.IsGraphic)
	for _, pictures := range []string{"COLR", "CBDT", "sbix", "SVG "} {
		_, err := Parse(bytes.Replace(blank, []byte("gasp"), []byte(pictures), 1))
		if err == nil || !strings.Contains(err.Error(), "only pictures") {
			t.Errorf("%s: got %v", pictures, err)
		}
		if _, err := Parse(bytes.Replace(gomono.TTF, []byte("gasp"), []byte(pictures), 1)); err != nil {
			t.Errorf("%s with outlines: %v", pictures, err)
		}
	}
}

func TestABlankGlyphCountsAsLacking(t *testing.T) {
	face, err := Parse(withBlanks(t, func(r rune) bool { return strings.ContainsRune("7ä☺╬", r) }))
	if err != nil {
		t.Fatal(err)
	}
	family := Faces{Regular: face}.Family()
	for text, want := range map[string]string{
		"a b": "GoMono-Regular", "7ä": "Lato-Regular", "7\u0301": "Lato-Regular", "☺": "NotoEmoji-Regular",
	} {
		if got := facesOf(family, text, Regular); got != want {
			t.Errorf("%q is set in %s, want %s", text, got, want)
		}
	}
	if fault := family.Check("a ╬"); fault == nil || !strings.Contains(fault.Error(), `no character "╬"`) {
		t.Errorf("got %v", fault)
	}
}
