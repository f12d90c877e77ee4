package page

import "math"

// Ink is a colour. The zero Ink is black.
type Ink struct{ R, G, B uint8 }

// White is the paper.
var White = Ink{255, 255, 255}

// Tint returns the grey with a share of black, from 0 to 1. It rounds to the darker side.
func Tint(share float64) Ink {
	v := uint8(255 * (1 - share))
	return Ink{v, v, v}
}

// IsGrey reports whether the ink can be printed with black alone.
func (i Ink) IsGrey() bool { return i.R == i.G && i.G == i.B }

// Grey returns the grey that is as light as the ink, by the weights of ITU-R BT.601.
func (i Ink) Grey() Ink {
	v := uint8((299*int(i.R) + 587*int(i.G) + 114*int(i.B) + 500) / 1000)
	return Ink{v, v, v}
}

// Towards returns the ink mixed with a share of another.
func (i Ink) Towards(other Ink, share float64) Ink {
	mix := func(a, b uint8) uint8 { return uint8(math.Round(float64(a)*(1-share) + float64(b)*share)) }
	return Ink{mix(i.R, other.R), mix(i.G, other.G), mix(i.B, other.B)}
}

// Luminance is how light the ink looks, from 0 to 1, as WCAG defines it.
func (i Ink) Luminance() float64 {
	linear := func(v uint8) float64 {
		if v <= 10 {
			return float64(v) / 255 / 12.92
		}
		return math.Pow((float64(v)/255+0.055)/1.055, 2.4)
	}
	return 0.2126*linear(i.R) + 0.7152*linear(i.G) + 0.0722*linear(i.B)
}

// Contrast runs from 1 for equal inks to 21 for black on white. Large type reads from 3, and small type from 4.5.
func (i Ink) Contrast(other Ink) float64 {
	a, b := i.Luminance()+0.05, other.Luminance()+0.05
	return max(a/b, b/a)
}

// Opposite returns black or white, whichever contrasts more. That is at least 4.5 to 1 on any colour.
func (i Ink) Opposite() Ink {
	if i.Contrast(White) >= i.Contrast(Ink{}) {
		return White
	}
	return Ink{}
}

// On returns the ink, darkened or lightened just enough to have some contrast with a ground.
func (i Ink) On(ground Ink, contrast float64) Ink {
	extreme := ground.Opposite()
	const step = 0.02
	for share := 0.0; share < 1; share += step {
		if ink := i.Towards(extreme, share); ink.Contrast(ground) >= contrast {
			return ink
		}
	}
	return extreme
}
