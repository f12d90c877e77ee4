package web

import (
	"fmt"
	"image"
	"math/rand/v2"
	"strings"
	"testing"

	"binarybook/engine"
	"binarybook/layout/page"
	"binarybook/layout/parts"
	"binarybook/layout/picture"
	"binarybook/layout/words"
	"binarybook/testdata/photo"
)

func written(t *testing.T, theme *parts.Theme, sections ...Section) string {
	t.Helper()
	theme.Words = words.New("en", [2]words.Symbol{}, nil)
	e := Edition{Theme: theme, Title: "T", Sections: sections}
	e.Syllabus.Add(6, 6, engine.Beginner, false)
	var file strings.Builder
	if err := Write(&file, e); err != nil {
		t.Fatal(err)
	}
	return file.String()
}

func TestPicturesAreEmbeddedOnceAndSmall(t *testing.T) {
	drawing, err := picture.Read([]byte(`<svg viewBox="0 0 2 2"><circle cx="1" cy="1" r="1"/></svg>`))
	if err != nil {
		t.Fatal(err)
	}
	noise := image.NewGray(image.Rect(0, 0, 1000, 1000))
	_, _ = rand.NewChaCha8([32]byte{}).Read(noise.Pix)
	photograph := photo.Of(noise)
	plain := written(t, &parts.Theme{})
	file := written(t, &parts.Theme{Pieces: parts.Pieces{Pictures: [2]*page.Picture{drawing, photograph}, Letters: [2]string{"Ω", "Ж"}}})
	for _, rule := range []string{".zero { --symbol: url(data:image/svg+xml;", ".one { --symbol: url(data:image/png;"} {
		if !strings.Contains(file, rule) {
			t.Errorf("%s is missing", rule)
		}
	}
	if strings.Count(file, "base64,") != 2 || len(file) > len(plain)+60_000 || strings.Contains(plain, "--symbol") {
		t.Errorf("the pictures take %d bytes, or are there too often", len(file)-len(plain))
	}
	if strings.Contains(file, "Ω") || strings.Contains(file, `class="lettered"`) {
		t.Error("letters are shown as well")
	}
}

func TestTheAccentIsChangedOnlyWhereItWouldNotShow(t *testing.T) {
	for accent, want := range map[page.Ink][2]bool{{B: 128}: {true, false}, {R: 255, G: 255}: {false, true}} {
		file := written(t, &parts.Theme{Type: parts.Type{Palette: parts.Palette{Accent: &accent}}})
		for i, selector := range []string{":root", `:root[data-theme="dark"]`} {
			_, rest, found := strings.Cut(file, selector+" { --accent: ")
			if !found || strings.HasPrefix(rest, fmt.Sprintf("#%02x%02x%02x", accent.R, accent.G, accent.B)) != want[i] {
				t.Errorf("%v in %s is %.7s", accent, selector, rest)
			}
		}
	}
	// WCAG's lightest grey for text on white is #767676.
	if got := legible(page.White, page.White); got > "#767676" || got < "#707070" {
		t.Errorf("got %s", got)
	}
}
