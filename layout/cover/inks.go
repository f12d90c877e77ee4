package cover

import "binarybook/layout/page"

// coverInks are the colours that go with the user's two, whichever those are.
type coverInks struct {
	ground, text page.Ink
	deep, faint  page.Ink // shades of the ground
	fill         page.Ink // the accent, as a shape that shows on the ground
	onFill       page.Ink // text on that shape
	strong       page.Ink // the accent, as text on the ground
	dark         page.Ink // the darker of the two, as text on white
}

// Contrasts between two inks: for a shape to show, for large type and small type to read, and for fine lines.
const visible, readableLarge, readable, crisp = 1.7, 3, 4.5, 7

func inksFor(ground, accent page.Ink) coverInks {
	inks := coverInks{ground: ground, text: ground.Opposite(), fill: accent.On(ground, visible), strong: accent.On(ground, readable)}
	const nearBlack, pale = 0.02, 0.35 // luminances
	const muddy = 2.2                  // an accent with less contrast turns muddy when it is darkened enough to read
	var black page.Ink
	switch {
	case inks.text == black:
		inks.deep, inks.faint = ground.Towards(black, 0.13), ground.Towards(black, 0.32)
	case ground.Luminance() < nearBlack:
		inks.deep, inks.faint = ground.Towards(page.White, 0.13), ground.Towards(page.White, 0.3)
	default:
		inks.deep, inks.faint = ground.Towards(black, 0.3), ground.Towards(page.White, 0.22)
	}
	inks.onFill, inks.dark = ground, ground.On(page.White, crisp)
	if ground.Contrast(inks.fill) < readable {
		inks.onFill = inks.fill.Opposite()
	}
	if accent.Luminance() < ground.Luminance() {
		inks.dark = accent.On(page.White, crisp)
	}
	if accent.Contrast(ground) < muddy {
		inks.strong = inks.text
	}
	if min(ground.Luminance(), accent.Luminance()) > pale {
		inks.dark = black
	}
	return inks
}
