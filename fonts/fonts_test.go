package fonts

import (
	"bytes"
	"encoding/binary"
	"errors"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"golang.org/x/image/font/gofont/gomono"

	"binarybook/internal/problem"
	"binarybook/testdata/need"
)

// table returns a table of a single font's file, as part of it.
func table(data []byte, name string) []byte {
	entry := data[bytes.Index(data, []byte(name)):]
	return data[binary.BigEndian.Uint32(entry[8:]):][:binary.BigEndian.Uint32(entry[12:])]
}

func TestRefusesWhatCannotBeEmbedded(t *testing.T) {
	good := read(t, "lato/Lato-Regular.ttf")
	forbidden, holed := bytes.Clone(good), bytes.Clone(good)
	table(forbidden, "OS/2")[8], table(forbidden, "OS/2")[9] = 0, 2
	clear(table(holed, "glyf")[4000:8000])
	for want, files := range map[string][][]byte{
		"empty":          {nil},
		"WOFF":           {append([]byte("wOF2"), good[4:]...)},
		"zip":            {[]byte("PK\x03\x04")},
		"not a TrueType": {[]byte("hello"), []byte("a")},
		"cut short":      {holed, good[:4], good[:100], good[:len(good)/2], good[:len(good)-100], append([]byte("ttcf"), good[4:]...)},
		"no outlines":    {bytes.Replace(good, []byte("glyf"), []byte("CBDT"), 1)},
		"licence":        {forbidden},
	} {
		for _, data := range files {
			if _, err := Parse(data); err == nil || !strings.Contains(err.Error(), want) {
				t.Errorf("%d bytes: got %v, want %q", len(data), err, want)
			}
		}
	}
}

func TestADamagedFontIsAnErrorOrStillPrints(t *testing.T) {
	refused := 0
	for _, path := range []string{need.ArabicFont, need.DevanagariFont, need.PostScriptFont} {
		good, r := read(t, need.File(t, path)), rand.New(rand.NewPCG(1, 1))
		for range 60 {
			data := bytes.Clone(good)
			hurt := table(data, []string{"cmap", "head", "hhea", "maxp", "GSUB", "GPOS", "name", "OS/2"}[r.IntN(8)])
			for range 6 {
				hurt[r.IntN(min(len(hurt), 1<<r.IntN(12)))] = byte(r.Uint32())
			}
			face, err := Parse(data)
			if err == nil {
				const text = "محمد क्षत्रिय office"
				family := Faces{Regular: face}.Family()
				family.Measure(text, Setting{Size: 10})
				if fault := family.Check(text); fault != nil {
					err = fault
				}
			}
			if _, worded := errors.AsType[*problem.Problem](err); err != nil && !worded {
				t.Fatalf("%s: %v", path, err)
			} else if err == errDamaged { //nolint:errorlint // it is never wrapped
				refused++
			}
		}
	}
	if refused < 10 {
		t.Errorf("only %d damaged fonts were refused", refused)
	}
}

func TestCheck(t *testing.T) {
	family := Faces{}.Family()
	for text, want := range map[string]string{
		"Ünïcödé × “Ωμέγα” Привет ●○\u00a0\n": "", "★ ☆ ♥ ♡ ✓ ❤️ 😀 👩🏽‍🏫 🇳🇱 q\u0301": "",
		"パズル": `no character "パ"`, "a שלום": `no character "ש"`, "مرحبا": "no character", "पहेली": "no character", "𝐀": "U+1D400",
		"a\x07b": "invisible", "\xff": "broken",
	} {
		if err := family.Check(text); (err == nil) != (want == "") || err != nil && !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", text, err, want)
		}
	}
}

// facesOf names the face of each stretch of a line.
func facesOf(family *Family, text string, style Style) string {
	var names []string
	for c := range family.Shape(text, Setting{Style: style, Size: 10}) {
		names = append(names, c.Form.Face.Name())
	}
	return strings.Join(slices.Compact(names), " ")
}

func TestAFallbackSuppliesOnlyWhatIsLacking(t *testing.T) {
	mono, _ := Parse(gomono.TTF)
	japanese := load(t, need.CJKFonts)
	for want, got := range map[string]string{
		"Lato-Bold NotoSansCJKJP-Regular NotoEmoji-Regular": facesOf(Faces{Fallback: []*Face{japanese}}.Family(), "50 パ😀", Bold),
		"Lato-Regular NotoEmoji-Regular Lato-Regular":       facesOf(Faces{}.Family(), "5★0", Regular),
		"GoMono-Regular NotoSansCJKJP-Regular Lato-Italic":  facesOf(Faces{Regular: mono, Fallback: []*Face{japanese}}.Family(), "aパẞ", Italic),
		"GoMono-Regular Lato-Bold":                          facesOf(Faces{Headings: mono}.Family(), "aẞ", Heading),
		"Lato-Bold":                                         facesOf(Faces{Headings: mono}.Family(), "a", Bold),
	} {
		if got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestPickingFromACollection(t *testing.T) {
	data := read(t, need.File(t, need.CJKFonts))
	if face, err := ParseNamed(data, "sc"); err != nil || face.Name() != "NotoSansCJKSC-Regular" {
		t.Errorf("got %v, %v", face, err)
	}
	if _, err := ParseNamed(data, "Klingon"); err == nil || !strings.Contains(err.Error(), "Noto Sans CJK KR") {
		t.Errorf("got %v", err)
	}
}

func TestLetterSpacing(t *testing.T) {
	family := Faces{Fallback: []*Face{load(t, need.ArabicFont)}}.Family()
	widening := func(text string) float64 {
		return family.Measure(text, Setting{Size: 10, Spacing: 0.2}) - family.Measure(text, Setting{Size: 10, Spacing: 0.1})
	}
	if math.Abs(widening("fifth")-4) > 1e-9 || math.Abs(widening("محمد")) > 1e-9 {
		t.Errorf("five letters widen by %g pt, and joined ones by %g", widening("fifth"), widening("محمد"))
	}
}

func TestFallsBackOnTheBuiltInFace(t *testing.T) {
	mono, err := Parse(gomono.TTF)
	if err != nil {
		t.Fatal(err)
	}
	var faces []*Face
	for c := range (Faces{Regular: mono}).Family().Shape("aẞ", Setting{Style: Bold, Size: 10}) {
		faces = append(faces, c.Form.Face)
	}
	if faces[0] != mono || faces[1] != lato[Bold]() {
		t.Error("the user's face must come first, and Lato in the same style after it")
	}
}

func TestKernsAtEverySize(t *testing.T) {
	family := Faces{}.Family()
	saved := func(size float64) float64 {
		s := Setting{Style: Bold, Size: size}
		return family.Measure("A", s) + family.Measure("V", s) - family.Measure("AV", s)
	}
	if saved(20) < 0.5 || math.Abs(saved(10)-saved(20)/2) > 1e-9 {
		t.Errorf("AV closes up by %g at 20 pt and by %g at 10 pt", saved(20), saved(10))
	}
}
