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
	if s.Symbols == art.Crayons && s.inColour {
		return art.CrayonsInColour
	}
	if s.Symbols == art.Crayons {
		return art.CrayonsInBlack
	}
	return cmp.Or(s.Symbols, theme.Named(s.Theme).Symbols)
}

// AsPrinted returns a style that keeps, on any other paper, the symbols that it has on this one.
func AsPrinted(s Style, paper Paper) Style {
	s.inColour = paper.Color
	s.Symbols = pairOf(s)
	return s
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
	if s.Wording == "simple" || s.Wording == "" && theme.Named(s.Theme).SimpleWording {
		s.Text = words.Simple(s.Language, s.Text)
	}
	return words.New(s.Language, symbols, s.Text)
}

func familyOf(s Style) *fonts.Family {
	if s.Fonts == nil {
		s.Fonts = fonts.Faces{}.Family()
	}
	return s.Fonts.In(theme.Named(s.Theme).Typeface)
}

// The least size of type, in points.
const leastPrintedType, leastLargeType = 7, 16

// leastPrintedLine is the thinnest that a press or a photocopier keeps, in points.
const leastPrintedLine = 0.5

func typeOf(s Style, largePrint bool) parts.Type {
	t := parts.Type{Look: theme.Named(s.Theme), Fonts: familyOf(s), Words: WordsOf(s), LargePrint: largePrint}
	if largePrint {
		t.LeastType = leastLargeType
	}
	return t
}

func themeOf(set parts.Type, s Style) *parts.Theme {
	own := [2]*page.Picture{Drawing(s.ZeroPicture), Drawing(s.OnePicture)}
	t := parts.NewTheme(set, parts.Symbols{Pictures: own, Pair: pairOf(s), Letters: [2]string{s.Zero, s.One}})
	t.Grids.Shade, t.Grids.Counts, t.Grids.Labels = s.Shade, s.Counts, s.Labels
	t.Captions.HideLevel, t.Furniture.Footer = s.HideLevel, s.Footer
	t.Captions.TimeBox = *cmp.Or(s.TimeBox, &t.Look.TimeBox)
	return t
}

// InkOf returns the ink of a red, a green and a blue, or nil for nil.
func InkOf(rgb *[3]uint8) *page.Ink {
	if rgb == nil {
		return nil
	}
	return &page.Ink{R: rgb[0], G: rgb[1], B: rgb[2]}
}

// ThemeOf returns what draws a book in a style, within its printer's limits.
func ThemeOf(s Style, paper Paper) *parts.Theme {
	const small, large = 152 * mm, 210 * mm // the widths of a 6 in page and of A4
	s.inColour = paper.Color
	t := typeOf(s, s.LargePrint || theme.Named(s.Theme).LargePrint)
	t.Roomy = max(-0.7, min(1, (min(paper.Width, paper.Height)-small)/(large-small)))
	if printer := PrinterOf(paper); printer.OnDemand {
		t.LeastType = max(t.LeastType, printer.LeastType)
		t.LeastLine = max(leastPrintedLine, printer.LeastLine)
		t.LeastTint = printer.LeastTint
	}
	t.Mix(InkOf(s.Color), paper.Color)
	return themeOf(t, s)
}

// BlackThemeOf is for newsprint and photocopies, where ink spreads and greys clot. It is solid black, unless colour is asked for.
func BlackThemeOf(s Style, paper Paper) *parts.Theme {
	s.inColour = paper.Color
	s.TimeBox = cmp.Or(s.TimeBox, new(bool))
	t := typeOf(s, s.LargePrint) // a sheet or a panel takes only the type and the symbols of a large-print theme
	t.Black = !paper.Color
	t.LeastType, t.LeastLine = max(t.LeastType, leastPrintedType), leastPrintedLine
	t.Mix(InkOf(s.Color), paper.Color)
	return themeOf(t, s)
}

// CoverThemeOf is for a cover, which has a look of its own but the book's symbols, and is always in colour.
// Its grids are drawn in a dark ink, and their new pieces in an accent.
func CoverThemeOf(s Style, look string, dark, accent page.Ink) *parts.Theme {
	s.inColour = true
	s.Symbols, s.Theme = cmp.Or(pairOf(s), "discs"), look
	s.Shade, s.Counts, s.Labels = true, false, false
	t := typeOf(s, false)
	t.LeastType, t.LeastLine = leastPrintedType, 0.75
	t.Mix(&accent, true)
	t.Palette.Heading, t.Palette.Faint, t.Palette.Shade = dark, dark, page.White.Towards(dark, 0.11)
	t.Palette.Fresh = accent.On(page.White, 2.2)
	return themeOf(t, s)
}

// VolumeLabel words a volume that is only a number: "Volume 2". Any other text stands as it is.
func VolumeLabel(w *words.Words, volume string) string {
	if volume == "" || strings.Trim(volume, "0123456789") != "" && strings.Trim(volume, "IVXL") != "" {
		return volume
	}
	return w.Say("volume", "volume", volume)
}
