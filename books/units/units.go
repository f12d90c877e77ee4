// Package units puts lengths, which are in points, into phrases for a person.
package units

import (
	"math"

	"binarybook/internal/problem"
)

// Inch and MM are in points.
const Inch, MM = 72, 72 / 25.4

// Millimetres gives a length to a tenth.
func Millimetres(points float64) *problem.Problem {
	return problem.Phrase("length", "length", points/MM)
}

// Short gives a size in inches if it is a whole number of hundredths of one, and else in millimetres.
func Short(w, h float64) *problem.Problem {
	isRound := func(points float64) bool { return math.Abs(math.Remainder(points/Inch, 0.01)) < 1e-6 }
	if isRound(w) && isRound(h) {
		return problem.Phrase("size-in-inches", "width", w/Inch, "height", h/Inch)
	}
	return problem.Phrase("size-in-mm", "width", math.Round(10*w/MM)/10, "height", math.Round(10*h/MM)/10)
}

// Both gives a size in millimetres and in inches.
func Both(w, h float64) *problem.Problem {
	return problem.Phrase("size-both", "width", w/MM, "height", h/MM, "inches-wide", w/Inch, "inches-high", h/Inch)
}
