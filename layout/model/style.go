package model

import (
	"maps"
	"slices"
	"strings"

	"binarybook/internal/problem"

	"binarybook/fonts"
	"binarybook/layout/words"
)

// Style is how a publication looks and what language it speaks.
type Style struct {
	Theme    string            // empty for plain
	Color    *[3]uint8         // the accent, as red, green and blue; nil for the theme's own
	Language string            // empty for English
	Text     map[string]string // replaces built-in wording, by key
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
	"section-title section-own with-signs title-signs notes tracker")

// CheckText reports the user's text, given by spec key, that would not print or that has a stray placeholder.
// Anywhere lists further placeholders that any wording may hold.
func CheckText(s Style, texts map[string]string, anywhere ...string) (f Faults) {
	texts["style.symbols"] = s.One + " " + s.Zero
	texts["style.symbol-names"] = s.OneName + " " + s.ZeroName
	for key, text := range s.Text {
		texts["text."+key] = text
	}
	family := familyOf(s)
	for _, key := range slices.Sorted(maps.Keys(texts)) {
		if bad := family.Check(texts[key]); bad != nil {
			f.Fail(key, "%s", problem.Terminal().Message(bad)).Fix("%s", problem.Terminal().Hint(bad))
			f[len(f)-1].Unprintable = texts[key]
		}
	}
	for _, key := range WordsOf(s).UnusedNames() {
		f.Warn("text."+key, "%q is not used, since it names a symbol that is not printed here", key).
			Fix("to name these symbols, write under style: symbol-names: [cat | cats, dog | dogs]")
	}
	if s.OnePicture != nil && s.OneName == "" {
		f.Warn("style.symbols", "the rules call the two pictures by their files' names").
			Fix("name them under style, as in symbol-names: [cat | cats, dog | dogs]")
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
		known = append(known, slices.DeleteFunc(slices.Clone(anywhere), func(name string) bool { return slices.Contains(known, name) })...)
		for _, name := range words.Placeholders(s.Text[key]) {
			if !slices.Contains(known, name) {
				f.Fail("text."+key, "the text %q has nothing to put in place of {%s}", key, name).
					Fix("%s", "here you can use {"+strings.Join(known, "}, {")+"}")
			}
		}
	}
	return f
}
