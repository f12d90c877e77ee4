package fonts

import (
	"bytes"
	"math"
	"strings"
	"testing"

	"golang.org/x/image/font/gofont/gomono"
)

func TestRefusesWhatCannotBeEmbedded(t *testing.T) {
	forbidden := bytes.Clone(latoRegular)
	tables, _ := readTables(forbidden)
	tables["OS/2"][8], tables["OS/2"][9] = 0, 2
	holed := bytes.Clone(latoRegular)
	tables, _ = readTables(holed)
	clear(tables["glyf"][4000:8000])
	for want, files := range map[string][][]byte{
		"empty":          {nil},
		"OTF":            {append([]byte("OTTO"), latoRegular[4:]...)},
		"TTC":            {append([]byte("ttcf"), latoRegular[4:]...)},
		"not a TrueType": {[]byte("hello"), []byte("a")},
		"cut short":      {holed, latoRegular[:4], latoRegular[:100], latoRegular[:len(latoRegular)/2], latoRegular[:len(latoRegular)-100]},
		"licence":        {forbidden},
	} {
		for _, data := range files {
			if _, err := Parse(data); err == nil || !strings.Contains(err.Error(), want) {
				t.Errorf("%d bytes: got %v, want %q", len(data), err, want)
			}
		}
	}
}

func TestCheck(t *testing.T) {
	family := NewFamily(nil, nil, nil)
	for text, want := range map[string]string{
		"Ünïcödé × “Ωμέγα” Привет ●○\u00a0\n": "",
		"Stars ★": "has no character", "パズル": "has no character", "Fun 😀": "emoji", "שלום": "right to left", "مرحبا": "right to left",
		"पहेली": "shaping", "ปริศนา": "shaping", "q\u0301": "accent", "a\x07b": "invisible", "\xff": "broken", "𝐀": "U+FFFF",
	} {
		if err := family.Check(text); (err == nil) != (want == "") || err != nil && !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", text, err, want)
		}
	}
}

func TestFallsBackOnTheBuiltInFace(t *testing.T) {
	mono, err := Parse(gomono.TTF)
	if err != nil {
		t.Fatal(err)
	}
	var faces []*Face
	for g := range NewFamily(mono, nil, nil).Set("aẞ", Bold, 10) {
		faces = append(faces, g.Face)
	}
	if faces[0] != mono || faces[1] != lato()[Bold] {
		t.Error("the user's face must come first, and Lato in the same style after it")
	}
}

func TestKernsHeadingsOnly(t *testing.T) {
	family := NewFamily(nil, nil, nil)
	saved := func(size float64) float64 {
		return family.Width("A", Bold, size) + family.Width("V", Bold, size) - family.Width("AV", Bold, size)
	}
	if saved(20) < 0.5 || math.Abs(saved(10)) > 1e-9 {
		t.Errorf("AV closes up by %g at 20 pt and by %g at 10 pt", saved(20), saved(10))
	}
}
