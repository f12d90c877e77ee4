package fonts

import (
	"encoding/json"
	"math"
	"os"
	"slices"
	"strings"
	"testing"

	"binarybook/testdata/need"
)

func read(t *testing.T, path string) []byte {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func load(t *testing.T, path string) *Face {
	t.Helper()
	face, err := Parse(read(t, need.File(t, path)))
	if err != nil {
		t.Fatal(err)
	}
	return face
}

// ink is the box round a cluster's outline, in ems: left, top, right and bottom.
type ink [4]float64

var noInk = ink{math.Inf(1), math.Inf(1), math.Inf(-1), math.Inf(-1)}

func (i ink) with(x, y float64) ink {
	return ink{min(i[0], x), min(i[1], y), max(i[2], x), max(i[3], y)}
}

// harfBuzz shapes a line with the C library, and returns the ink of each cluster from left to right, and the line's width.
func harfBuzz(t *testing.T, path, text string, options ...string) (inks []ink, width float64) {
	t.Helper()
	const scale = 10000
	var glyphs []struct {
		Cl                       int
		Dx, Dy, Ax, Xb, Yb, W, H float64
	}
	arguments := append([]string{"--font-size=10000", "-O", "json", "--show-extents", "--remove-default-ignorables", path, text}, options...)
	if err := json.Unmarshal([]byte(need.Output(t, "hb-shape", arguments...)), &glyphs); err != nil {
		t.Fatal(err)
	}
	for i, g := range glyphs {
		if i == 0 || g.Cl != glyphs[i-1].Cl {
			inks = append(inks, noInk)
		}
		if x, y, last := width+(g.Dx+g.Xb)/scale, -(g.Dy+g.Yb)/scale, len(inks)-1; g.W != 0 {
			inks[last] = inks[last].with(x, y).with(x+g.W/scale, y-g.H/scale)
		}
		width += g.Ax / scale
	}
	return inks, width
}

func inkOf(c Cluster) ink {
	box, from := noInk, Point{}
	for _, s := range c.Form.Outline {
		for step := 1.0; step <= 16 && !s.Move; step++ {
			on := func(from, via, to float64) float64 { u := step / 16; return (1-u)*(1-u)*from + 2*u*(1-u)*via + u*u*to }
			box = box.with(c.X+on(from.X, s.Via.X, s.To.X), on(from.Y, s.Via.Y, s.To.Y))
		}
		from = s.To
	}
	return box
}

func TestShapingAgreesWithHarfBuzz(t *testing.T) {
	for _, c := range []struct {
		path, text string
		setting    Setting
		options    string
	}{
		{path: need.ArabicFont, text: "مُحَمَّد عبد الله لآلئ"},
		{path: need.HebrewFont, text: "שָׂרָה כהן"},
		{path: need.DevanagariFont, text: "क्षत्रिय श्रीमती कीर्ति"},
		{path: need.NotoFolder + "NotoSansBengali-Regular.ttf", text: "শ্রেয়া চৌধুরী"},
		{path: need.NotoFolder + "NotoSansTamil-Regular.ttf", text: "கௌசல்யா ஸ்ரீ"},
		{path: need.ThaiFont, text: "น้ำทิพย์ ปิ่นแก้ว"},
		{path: need.CJKFonts, text: "山田太郎 김민준 𠮷"},
		{path: "emoji/NotoEmoji-Regular.ttf", text: "🐱👩🏽‍🏫🇳🇱❤️"},
		{path: "lato/Lato-Regular.ttf", text: "Getting AVATAR office"},
		{path: need.PostScriptFont, text: "Vast office, Té"},
		{path: "/usr/share/fonts/truetype/vollkorn/Vollkorn-Regular.ttf", text: "1904", options: "--features=lnum"},
		{path: need.VariableFont, text: "Wave 10", options: "--variations=wght=400"},
		{path: need.VariableFont, text: "Wave 10", setting: Setting{Style: Bold}, options: "--variations=wght=700"},
	} {
		c.setting.Size = 1
		family := Faces{Regular: load(t, c.path)}.Family()
		want, width := harfBuzz(t, c.path, c.text, strings.Fields(c.options)...)
		clusters := slices.Collect(family.Shape(c.text, c.setting))
		if got := family.Measure(c.text, c.setting); len(clusters) != len(want) || math.Abs(got-width) > 0.005 {
			t.Errorf("%s: %d clusters in %g em, want %d in %g", c.text, len(clusters), got, len(want), width)
			continue
		}
		for i, cluster := range clusters {
			for side, got := range inkOf(cluster) {
				if got != want[i][side] && !(math.Abs(got-want[i][side]) < 0.015) {
					t.Errorf("%s: %q has its ink at %.3f, want %.3f", c.text, cluster.Text, inkOf(cluster), want[i])
					break
				}
			}
		}
	}
}

func TestMixedDirections(t *testing.T) {
	family := Faces{Fallback: []*Face{load(t, need.HebrewFont)}}.Family()
	// In the expected order, a, b and c stand for the first three Hebrew letters.
	for text, want := range map[string]string{
		"X אבג Y": "X cba Y", "אב XY 12 ג": "c XY 12 ba", "X: אב 12 ג!": "X: c 12 ba!", "אב ג!": "!c ba", "\u2067X\u2069 Y": "X Y",
	} {
		got := ""
		for c := range family.Shape(text, Setting{Size: 10}) {
			got += c.Text
		}
		if got = strings.NewReplacer("א", "a", "ב", "b", "ג", "c").Replace(got); got != want {
			t.Errorf("%q reads %q from the left, want %q", text, got, want)
		}
	}
}
