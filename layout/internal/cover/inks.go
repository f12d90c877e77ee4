package cover

import (
	"binarybook/layout/internal/page"
)

// coverInks are the colours that go with the user's.
type coverInks struct{ ground, text, deep, faint page.Ink }

func inksFor(color [3]uint8) coverInks {
	ground := page.Ink{R: color[0], G: color[1], B: color[2]}
	// Whichever of black and white contrasts more gives at least 4.5 to 1 on any colour.
	if l := ground.Luminance(); 1.05/(l+0.05) >= (l+0.05)/0.05 {
		if l < 0.02 {
			return coverInks{ground, page.White, ground.Towards(page.White, 0.13), ground.Towards(page.White, 0.3)}
		}
		return coverInks{ground, page.White, ground.Towards(page.Ink{}, 0.3), ground.Towards(page.White, 0.22)}
	}
	return coverInks{ground, page.Ink{}, ground.Towards(page.Ink{}, 0.13), ground.Towards(page.Ink{}, 0.32)}
}
