package web

import (
	"fmt"
	"math"

	"binarybook/layout/export/svg"
	"binarybook/layout/page"
	"binarybook/layout/parts"
	"binarybook/layout/picture"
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
			legible(*t.Palette.Accent, lightGround, page.Ink{}), legible(*t.Palette.Accent, darkGround, page.White))
	}
	if !pictured(t) {
		return style, nil
	}
	style += embedded("pictures.css")
	for i, class := range []string{"zero", "one"} {
		uri, err := svg.DataURI(picture.Reduced(t.Pieces.Pictures[i], mostPixels))
		if err != nil {
			return "", err
		}
		style += fmt.Sprintf(".%s { --symbol: url(%s); }\n", class, uri)
	}
	return style, nil
}

// legible returns an ink for CSS, moved towards black or white no further than WCAG asks for text on a ground.
func legible(ink, ground, towards page.Ink) string {
	const leastContrast, steps = 4.5, 50
	moved := ink
	for step := 1; step <= steps && contrast(moved, ground) < leastContrast; step++ {
		mix := func(from, to uint8) uint8 { return uint8((int(from)*(steps-step) + int(to)*step) / steps) }
		moved = page.Ink{R: mix(ink.R, towards.R), G: mix(ink.G, towards.G), B: mix(ink.B, towards.B)}
	}
	return fmt.Sprintf("#%02x%02x%02x", moved.R, moved.G, moved.B)
}

func contrast(a, b page.Ink) float64 {
	linear := func(channel uint8) float64 {
		v := float64(channel) / 255
		if v <= 0.04045 {
			return v / 12.92
		}
		return math.Pow((v+0.055)/1.055, 2.4)
	}
	light := func(i page.Ink) float64 { return 0.2126*linear(i.R) + 0.7152*linear(i.G) + 0.0722*linear(i.B) + 0.05 }
	return max(light(a)/light(b), light(b)/light(a))
}
