// Package forms reads puzzle files in the forms that people keep them in, without being told which.
//
// Lines are sorted into kinds (line.go) and gathered into blocks (block.go); a block loses its
// rules (rule.go) and is cut into grids (shape.go), the last of which gets the signs below it (signs.go);
// and last, the characters get their meaning (symbols.go).
package forms

import (
	"iter"
	"math"
	"sync"

	"binarybook/internal/problem"
)

const (
	minSide = 4
	maxSide = 40
)

// Puzzle is a puzzle as read, or the reason why some lines are none. Grids are rows of 0, 1 and dots, joined by slashes.
type Puzzle struct {
	Line             int
	Givens, Solution string
	Signs            []Signs // those that are not in Givens
	Distinct         *bool   // nil unless the form says
	Fault            *problem.Problem
}

// Reader holds what the user has said of a file, and the means to settle what is ambiguous.
type Reader struct {
	Symbols []rune // zero, one and empty; nil to work them out
	Form    string // "grid", "line", or "" to work it out
	Broken  func(givens string) bool
	Sound   func(givens string) bool
}

// draft is a puzzle whose characters have no meaning yet. A space is a cell that was left blank.
type draft struct {
	Puzzle
	rows, solution []row
}

func faulty(line int, fault *problem.Problem) draft {
	return draft{Puzzle: Puzzle{Line: line, Fault: fault}}
}

// Read yields the puzzles of a text whose lines end in "\n".
func (r Reader) Read(text string) iter.Seq[Puzzle] {
	return func(yield func(Puzzle) bool) {
		readTwos := sync.OnceValue(func() alphabet { return r.settleTwos(text) })
		oneIsZero := sync.OnceValue(func() bool { return r.inOnesAndTwos(text) })
		for d := range r.drafts(text) {
			speller := r
			if holds(d.rows, "1") && !holds(d.rows, "02xX") && oneIsZero() {
				speller.Symbols = []rune("12" + otherMarks)
			}
			if !yield(speller.spell(d, readTwos)) {
				return
			}
		}
	}
}

func (r Reader) drafts(text string) iter.Seq[draft] {
	return func(yield func(draft) bool) {
		g := gatherer{Reader: r, yield: yield}
		g.gather(text)
	}
}

// side returns the side of a square grid of so many cells, or 0 if there is none.
func side(cells int) int {
	if n := int(math.Sqrt(float64(cells))); n*n == cells && n >= minSide && n <= maxSide {
		return n
	}
	return 0
}
