package model

import (
	"cmp"
	"path"
	"strings"

	"binarybook/fonts"
	"binarybook/layout/art"
	"binarybook/layout/page"
	"binarybook/layout/parts"
	"binarybook/layout/theme"
	"binarybook/layout/words"
)

// pairOf returns the name of a style's built-in pair of drawings, if it has one.
func pairOf(s Style) string {
	if s.One != "" || s.OnePicture != nil {
		return ""
	}
	if s.Symbols == art.Crayons {
		return map[bool]string{true: art.CrayonsInColour, false: art.CrayonsInBlack}[s.inColour]
	}
	return cmp.Or(s.Symbols, theme.Named(s.Theme).Symbols)
}

// WordsOf returns a style's wording.
func WordsOf(s Style) *words.Words {
	if words.Table(s.Language) == nil {
		s.Language = "en"
	}
	symbols := [2]words.Symbol{{Letter: s.Zero, Name: s.ZeroName}, {Letter: s.One, Name: s.OneName}}
	drawings, builtIn := art.NamesIn(pairOf(s))
	for i, own := range []*Picture{s.ZeroPicture, s.OnePicture} {
		if own != nil {
			name := path.Base(strings.ReplaceAll(own.name, `\`, "/"))
			symbols[i].File = strings.TrimSuffix(name, path.Ext(name))
		} else if builtIn {
			symbols[i].Drawing = drawings[i]
		}
	}
	return words.New(s.Language, symbols, s.Text)
}

func familyOf(s Style) *fonts.Family {
	if s.Fonts == nil {
		s.Fonts = fonts.NewFamily(nil, nil, nil)
	}
	return s.Fonts.In(theme.Named(s.Theme).Typeface)
}

// ThemeOf returns what draws a book in a style, within its printer's limits.
func ThemeOf(s Style, paper Paper) *parts.Theme {
	s.inColour = paper.Color
	t := undressed(s)
	t.Roomy = max(-0.7, min(1, (min(paper.Width, paper.Height)-152*mm)/(58*mm)))
	if printer := PrinterOf(paper); printer.OnDemand {
		t.LeastType, t.LeastLine, t.LeastTint = max(t.LeastType, printer.LeastType), max(0.5, printer.LeastLine), printer.LeastTint
	}
	return dressed(t, s, paper)
}

// BlackThemeOf is for newsprint and photocopies, where ink spreads and greys clot. It is solid black, unless colour is asked for.
func BlackThemeOf(s Style, paper Paper) *parts.Theme {
	s.inColour = paper.Color
	t := undressed(s)
	t.Black, t.LeastType, t.LeastLine = !paper.Color, max(t.LeastType, 7), 0.5
	t.LargePrint, t.TimeBox = s.LargePrint, s.TimeBox != nil && *s.TimeBox
	if !s.LargePrint { // a sheet or a panel takes only the type and the symbols of a large-print theme
		t.LeastType = 7
	}
	return dressed(t, s, paper)
}

// CoverThemeOf is for a cover, which has a look of its own but the book's symbols, and is always in colour.
// Its grids are drawn in a dark ink, and their new pieces in an accent.
func CoverThemeOf(s Style, look string, dark, accent page.Ink) *parts.Theme {
	s.inColour = true
	s.Symbols, s.Theme = cmp.Or(pairOf(s), "discs"), look
	t := undressed(s)
	t.Shade, t.Counts, t.Labels, t.LargePrint, t.LeastType, t.LeastLine = true, false, false, false, 7, 0.75
	t.Mix(&accent, true)
	t.Palette.Heading, t.Palette.Faint, t.Palette.Shade = dark, dark, page.White.Towards(dark, 0.11)
	t.Palette.Fresh = accent.On(page.White, 2.2)
	t.Cast(parts.Symbols{Pair: pairOf(s), Pictures: [2]*page.Picture{Drawing(s.ZeroPicture), Drawing(s.OnePicture)}})
	return t
}

// VolumeLabel words a volume that is only a number: "Volume 2". Any other text stands as it is.
func VolumeLabel(w *words.Words, volume string) string {
	if volume == "" || strings.Trim(volume, "0123456789") != "" && strings.Trim(volume, "IVXL") != "" {
		return volume
	}
	return w.Say("volume", "volume", volume)
}

func undressed(s Style) *parts.Theme {
	look := theme.Named(s.Theme)
	t := &parts.Theme{
		Look: look, Fonts: familyOf(s), Words: WordsOf(s), Letters: [2]string{s.Zero, s.One},
		Shade: s.Shade, Counts: s.Counts, Labels: s.Labels, HideLevel: s.HideLevel,
		TimeBox: *cmp.Or(s.TimeBox, &look.TimeBox), LargePrint: s.LargePrint || look.LargePrint,
	}
	if t.LargePrint {
		t.LeastType = 16
	}
	return t
}

func dressed(t *parts.Theme, s Style, paper Paper) *parts.Theme {
	var accent *page.Ink
	if s.Color != nil {
		accent = &page.Ink{R: s.Color[0], G: s.Color[1], B: s.Color[2]}
	}
	t.Mix(accent, paper.Color)
	t.Cast(parts.Symbols{Pair: pairOf(s), Pictures: [2]*page.Picture{Drawing(s.ZeroPicture), Drawing(s.OnePicture)}})
	return t
}
