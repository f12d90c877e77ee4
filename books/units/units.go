// Package units words lengths for a person.
package units

import (
	"fmt"
	"math"
)

// Inch and MM are in points.
const Inch, MM = 72, 72 / 25.4

// Millimetres words a length in points.
func Millimetres(points float64) string { return fmt.Sprintf("%.1f mm", points/MM) }

// Short words a size in inches if it is a whole number of hundredths of one, and else in millimetres.
func Short(w, h float64) string {
	isRound := func(points float64) bool { return math.Abs(math.Remainder(points/Inch, 0.01)) < 1e-6 }
	if isRound(w) && isRound(h) {
		return fmt.Sprintf("%.4g × %.4g in", w/Inch, h/Inch)
	}
	return fmt.Sprintf("%g × %g mm", math.Round(10*w/MM)/10, math.Round(10*h/MM)/10)
}

// Both words a size in millimetres and in inches.
func Both(w, h float64) string {
	return fmt.Sprintf("%.1f × %s (%.3f × %.3f in)", w/MM, Millimetres(h), w/Inch, h/Inch)
}

// Count words a number of things: "1 page", "2 pages".
func Count(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}
