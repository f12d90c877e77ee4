package web

import (
	"fmt"

	"binarybook/layout/export/svg"
	"binarybook/layout/page"
	"binarybook/layout/parts"
)

// The accent must show on these grounds of style.css: a reason in the light theme, and a given in the dark one.
var (
	lightGround = page.Ink{R: 0xfb, G: 0xe9, B: 0xa6}
	darkGround  = page.Ink{R: 0x3a, G: 0x3f, B: 0x48}
)

func pictured(t *parts.Theme) bool { return t.Pieces.Pictures[0] != nil && t.Pieces.Pictures[1] != nil }

// letters returns the text of a cell, which is none if it shows a picture.
func letters(t *parts.Theme) [2]string {
	if pictured(t) {
		return [2]string{}
	}
	return t.Pieces.Letters
}

// styleSheet returns the page's style, with the theme's accent and pictures.
func styleSheet(t *parts.Theme) (string, error) {
	const mostPixels = 192 // the largest cell, on a screen of three pixels to one
	style := embedded("style.css") + embedded("frame.css") + embedded("print.css")
	if t.Palette.Accent != nil {
		style += fmt.Sprintf(":root { --accent: %s; }\n@media screen { :root[data-theme=\"dark\"] { --accent: %s; } }\n",
			legible(*t.Palette.Accent, lightGround), legible(*t.Palette.Accent, darkGround))
	}
	if !pictured(t) {
		return style, nil
	}
	style += embedded("pictures.css")
	for i, class := range []string{"zero", "one"} {
		uri, err := svg.DataURI(t.Pieces.Pictures[i], mostPixels)
		if err != nil {
			return "", err
		}
		style += fmt.Sprintf(".%s { --symbol: url(%s); }\n", class, uri)
	}
	return style, nil
}

// legible returns an ink for CSS, moved no further than WCAG asks for text on a ground.
func legible(ink, ground page.Ink) string {
	const leastContrast = 4.5
	moved := ink.On(ground, leastContrast)
	return fmt.Sprintf("#%02x%02x%02x", moved.R, moved.G, moved.B)
}
