package theme_test

import (
	"slices"
	"testing"

	"binarybook/fonts"
	"binarybook/layout/art"
	"binarybook/layout/cover"
	"binarybook/layout/model"
	"binarybook/layout/theme"
)

// A name that is mistyped in a theme would fall back to the default without a word.
func TestAThemeNamesOnlyWhatExists(t *testing.T) {
	family := model.ThemeOf(model.Style{}, model.Paper{}).Fonts
	width := func(typeface string) float64 {
		return family.In(typeface).Measure("Binary puzzles", fonts.Setting{Style: fonts.Heading, Size: 10})
	}
	for i, name := range theme.Names() {
		look := theme.Named(name)
		if slices.Index(theme.Names(), name) != i {
			t.Errorf("theme %d, %s, needs a Name of its own", i, name)
		}
		for _, typeface := range []string{look.Typeface, look.GridTypeface} {
			if typeface != "" && typeface != "lato" && width(typeface) == width("") {
				t.Errorf("%s: fonts/builtin.go has no typeface %q", name, typeface)
			}
		}
		if !slices.Contains(cover.Designs(), look.Cover) {
			t.Errorf("%s: the cover %q is none of %q", name, look.Cover, cover.Designs())
		}
		if look.Symbols != "" && !slices.Contains(art.Pairs(), look.Symbols) {
			t.Errorf("%s: the symbols %q are none of %q", name, look.Symbols, art.Pairs())
		}
	}
}
