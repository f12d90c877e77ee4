package supply

import (
	"math"
	"slices"

	"binarybook/engine"
)

// Band is a range of work, with both its ends.
type Band struct{ Low, High int }

// AnyWork is the band that holds every puzzle.
var AnyWork = Band{0, math.MaxInt32}

// Share returns the part of a sorted sample of work that lies in the band.
func (b Band) Share(sample []int) float64 {
	from, _ := slices.BinarySearch(sample, b.Low)
	to, _ := slices.BinarySearch(sample, b.High+1)
	return float64(max(0, to-from)) / float64(len(sample))
}

// Patience is how many of a recipe's puzzles are worth passing over for one that is in a band.
func Patience(r engine.Recipe) int {
	if slow(r) {
		return 30
	}
	return 2000
}

// Suits takes the puzzles of the band. Past its patience the band widens by degrees, so that it ends with the nearest that there are.
func (b Band) Suits(patience int) Suits {
	if b == AnyWork {
		return nil
	}
	return func(p engine.Puzzle, seen int) bool {
		wider := math.Exp2(float64(max(0, seen-patience)) / float64(patience))
		return float64(p.Work)*wider >= float64(b.Low) && float64(p.Work)/wider <= float64(b.High)
	}
}
