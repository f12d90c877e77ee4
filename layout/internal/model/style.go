package model

import (
	"errors"
	"maps"
	"slices"
	"strings"

	"binarybook/fonts"
	"binarybook/layout/internal/parts"
	"binarybook/layout/internal/words"
)

// Style is how a publication looks and what language it speaks.
type Style struct {
	Language  string            // empty for English
	Text      map[string]string // replaces built-in wording, by key
	Fonts     *fonts.Family     // nil for the built-in face
	One, Zero string            // a character each; empty for discs and rings

	Shade, Counts, Labels, LargePrint bool
}

// Languages lists the codes that Style.Language takes.
func Languages() []string { return words.Languages() }

// TextKeys lists the keys that Style.Text takes.
func TextKeys() []string { return slices.Sorted(maps.Keys(words.Table("en"))) }

// WordsOf returns a style's wording.
func WordsOf(s Style) *words.Words {
	if words.Table(s.Language) == nil {
		s.Language = "en"
	}
	return words.New(s.Language, [2]words.Symbol{{Letter: s.Zero, Terse: true}, {Letter: s.One, Terse: true}}, s.Text)
}

// ThemeOf returns what draws in a style.
func ThemeOf(s Style) *parts.Theme {
	if s.Fonts == nil {
		s.Fonts = fonts.NewFamily(nil, nil, nil)
	}
	t := &parts.Theme{
		Fonts: s.Fonts, Words: WordsOf(s), Letters: [2]string{s.Zero, s.One},
		Shade: s.Shade, Counts: s.Counts, Labels: s.Labels, LargePrint: s.LargePrint,
	}
	if s.LargePrint {
		t.LeastType = 16
	}
	return t
}

// headings are the keys whose wording cannot be empty.
var headings = strings.Fields("contents introduction rules tips example hints answers section-title section-own")

// CheckText reports the user's text, given by spec key, that would not print or that has a stray placeholder.
func CheckText(s Style, texts map[string]string) (f Faults) {
	texts["style.symbols"] = s.One + s.Zero
	for key, text := range s.Text {
		texts["text."+key] = text
	}
	family := ThemeOf(s).Fonts
	for _, key := range slices.Sorted(maps.Keys(texts)) {
		if bad, ok := errors.AsType[*fonts.Error](family.Check(texts[key])); ok {
			f.Fail(key, "%s", bad.Problem).Fix("%s", bad.Fix)
			f[len(f)-1].Unprintable = texts[key]
		}
	}
	for _, key := range slices.Sorted(maps.Keys(s.Text)) {
		if s.Text[key] == "" && slices.Contains(headings, key) {
			f.Fail("text."+key, "the heading %q cannot be empty", key).
				Fix("give it some text, or leave the part out of front or back")
		}
		if n, isList := words.Lists[key]; isList && strings.Count(s.Text[key], ",") != n-1 {
			f.Fail("text."+key, "the text %q must list %d names, parted by commas", key, n).
				Fix("%s", "write it as in "+words.Table("en")[key])
		}
		known := words.Allowed(key)
		for _, name := range words.Placeholders(s.Text[key]) {
			if !slices.Contains(known, name) {
				f.Fail("text."+key, "the text %q has nothing to put in place of {%s}", key, name).
					Fix("%s", "here you can use {"+strings.Join(known, "}, {")+"}")
			}
		}
	}
	return f
}

// BlackThemeOf is for newsprint and photocopies, where ink spreads and greys clot.
func BlackThemeOf(s Style) *parts.Theme {
	t := ThemeOf(s)
	t.Black, t.LeastType, t.LeastLine = true, max(t.LeastType, 7), 0.5
	return t
}
