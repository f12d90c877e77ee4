package model

import (
	"maps"
	"slices"
	"strings"

	"binarybook/fonts"
	"binarybook/internal/problem"
	"binarybook/layout/words"
)

// Style is how a publication looks and what language it speaks.
type Style struct {
	Theme    string            // empty for plain
	Color    *[3]uint8         // the accent, as red, green and blue; nil for the theme's own
	Language string            // empty for English
	Wording  string            // simple or full; empty for the theme's own
	Text     map[string]string // replaces built-in wording, by key
	Footer   string            // a small line on every page
	Fonts    *fonts.Family     // nil for the theme's own

	// The symbols are the pictures, or else the characters, or else the built-in pair.
	OnePicture, ZeroPicture *Picture
	One, Zero               string // a character or an emoji each
	Symbols                 string // discs, or one of SymbolPairs; empty for the theme's own
	OneName, ZeroName       string // what the text calls them, as in "cat | cats"

	Shade, Counts, Labels, LargePrint, HideLevel bool
	Dividers, TimeBox                            *bool // nil for the theme's own choice

	inColour bool
}

// Languages lists the codes that Style.Language takes.
func Languages() []string { return words.Languages() }

// TextKeys lists the keys that Style.Text takes.
func TextKeys() []string { return slices.Sorted(maps.Keys(words.Table("en"))) }

// headings are the keys whose wording cannot be empty.
var headings = strings.Fields("contents introduction rules tips example hints answers " +
	"section-title section-own section-mixed section-dated with-signs title-signs notes tracker")

// CheckText reports the user's text, given by spec key, that would not print or that has a stray placeholder.
// Anywhere lists further placeholders that any wording may hold.
func CheckText(s Style, texts map[string]string, anywhere ...string) (f problem.List) {
	texts["footer"] = s.Footer
	texts["style.symbols"] = s.One + " " + s.Zero
	texts["style.symbol-names"] = s.OneName + " " + s.ZeroName
	for key, text := range s.Text {
		texts["text."+key] = text
	}
	family := familyOf(s)
	for _, key := range slices.Sorted(maps.Keys(texts)) {
		if bad := family.Check(texts[key]); bad != nil {
			f.Add(bad.For(key))
		}
	}
	for _, key := range WordsOf(s).UnusedNames() {
		f.Add(problem.Warning("wording-unused", "key", key).For("text." + key))
	}
	if s.OnePicture != nil && s.OneName == "" {
		f.Add(problem.Warning("pictures-unnamed").For("style.symbols"))
	}
	for _, key := range slices.Sorted(maps.Keys(s.Text)) {
		f = append(f, checkWording(key, s.Text[key], anywhere)...)
	}
	return f
}

// checkWording reports what is wrong with the user's text for one key.
func checkWording(key, text string, anywhere []string) (f problem.List) {
	if text == "" && slices.Contains(headings, key) {
		f.Add(problem.Fault("heading-empty", "key", key).For("text." + key))
	}
	if n, isList := words.Lists[key]; isList && strings.Count(text, ",") != n-1 {
		f.Add(problem.Fault("wording-list-length", "key", key, "count", n, "example", words.Table("en")[key]).For("text." + key))
	}
	known := words.Allowed(key)
	known = append(known, slices.DeleteFunc(slices.Clone(anywhere), func(name string) bool { return slices.Contains(known, name) })...)
	for _, name := range words.Placeholders(text) {
		if !slices.Contains(known, name) {
			f.Add(problem.Fault("wording-placeholder", "key", key, "name", name, "known", known).For("text." + key))
		}
	}
	return f
}
