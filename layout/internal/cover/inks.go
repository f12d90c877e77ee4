package cover

import (
	"math"

	"binarybook/layout/internal/page"
)

// coverInks are the colours that go with the user's.
type coverInks struct{ ground, text, deep, faint page.Ink }

func inksFor(color [3]uint8) coverInks {
	ground := page.Ink{R: color[0], G: color[1], B: color[2]}
	// Whichever of black and white contrasts more gives at least 4.5 to 1 on any colour.
	if l := luminance(ground); 1.05/(l+0.05) >= (l+0.05)/0.05 {
		if l < 0.02 {
			return coverInks{ground, page.White, blend(ground, page.White, 0.13), blend(ground, page.White, 0.3)}
		}
		return coverInks{ground, page.White, blend(ground, page.Ink{}, 0.3), blend(ground, page.White, 0.22)}
	}
	return coverInks{ground, page.Ink{}, blend(ground, page.Ink{}, 0.13), blend(ground, page.Ink{}, 0.32)}
}

func luminance(ink page.Ink) float64 {
	linear := func(v uint8) float64 {
		if v <= 10 {
			return float64(v) / 255 / 12.92
		}
		return math.Pow((float64(v)/255+0.055)/1.055, 2.4)
	}
	return 0.2126*linear(ink.R) + 0.7152*linear(ink.G) + 0.0722*linear(ink.B)
}

func blend(a, b page.Ink, share float64) page.Ink {
	mix := func(a, b uint8) uint8 { return uint8(math.Round(float64(a)*(1-share) + float64(b)*share)) }
	return page.Ink{R: mix(a.R, b.R), G: mix(a.G, b.G), B: mix(a.B, b.B)}
}
