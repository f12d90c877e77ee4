package layout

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

func (s Style) words() *words.Words {
	if words.Table(s.Language) == nil {
		s.Language = "en"
	}
	return words.New(s.Language, [2]string{s.Zero, s.One}, s.Text)
}

func (s Style) theme() *parts.Theme {
	if s.Fonts == nil {
		s.Fonts = fonts.NewFamily(nil, nil, nil)
	}
	t := &parts.Theme{
		Fonts: s.Fonts, Words: s.words(), Letters: [2]string{s.Zero, s.One},
		Shade: s.Shade, Counts: s.Counts, Labels: s.Labels, LargePrint: s.LargePrint,
	}
	if s.LargePrint {
		t.LeastType = 16
	}
	return t
}

// check reports the user's text, given by spec key, that would not print or that has a stray placeholder.
func (s Style) check(texts map[string]string) (f faults) {
	texts["style.symbols"] = s.One + s.Zero
	for key, text := range s.Text {
		texts["text."+key] = text
	}
	family := s.theme().Fonts
	for _, key := range slices.Sorted(maps.Keys(texts)) {
		if bad, ok := errors.AsType[*fonts.Error](family.Check(texts[key])); ok {
			f.fail(key, bad.Fix, "%s", bad.Problem)
		}
	}
	for _, key := range slices.Sorted(maps.Keys(s.Text)) {
		if s.Text[key] == "" && slices.Contains(strings.Fields("contents introduction rules tips example hints answers section-title section-own"), key) {
			f.fail("text."+key, "give it some text, or leave the part out of front or back", "the heading %q cannot be empty", key)
		}
		if n, isList := words.Lists[key]; isList && strings.Count(s.Text[key], ",") != n-1 {
			f.fail("text."+key, "write it as in "+words.Table("en")[key], "the text %q must list %d names, parted by commas", key, n)
		}
		known := words.Allowed(key)
		for _, name := range words.Placeholders(s.Text[key]) {
			if !slices.Contains(known, name) {
				f.fail("text."+key, "here you can use {"+strings.Join(known, "}, {")+"}", "the text %q has nothing to put in place of {%s}", key, name)
			}
		}
	}
	return f
}

// blackTheme is for newsprint and photocopies, where ink spreads and greys clot.
func (s Style) blackTheme() *parts.Theme {
	t := s.theme()
	t.Black, t.LeastType, t.LeastLine = true, max(t.LeastType, 7), 0.5
	return t
}
