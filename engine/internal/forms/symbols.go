package forms

import (
	"slices"
	"strings"

	"binarybook/internal/problem"
)

// alphabet gives the characters that mean 0, 1 and an empty cell. The zero alphabet is none.
type alphabet struct{ zeros, ones, empties string }

const (
	emptyMarks = ".-_?* "
	// otherMarks are empty only in a puzzle without emptyMarks: beside those they could be a symbol.
	otherMarks = "·•∙⋅□◻☐▫"
)

var (
	digits        = alphabet{"0", "1", emptyMarks}
	digitsWithX   = alphabet{"0", "1", "xX "}
	letters       = alphabet{"oO", "xX", emptyMarks}
	discs         = alphabet{"○", "●", emptyMarks}
	onesAndTwos   = alphabet{"1", "2", emptyMarks + otherMarks}
	readingsOfTwo = []alphabet{{"0", "1", "2"}, {"2", "1", "0"}}

	// alphabets are tried in this order.
	alphabets = []alphabet{
		digits, letters, digitsWithX, discs, readingsOfTwo[0], onesAndTwos,
		{"0", "1", otherMarks + " "}, {"oO", "xX", otherMarks + " "}, {"○", "●", otherMarks + " "},
	}
)

func (a alphabet) meaning(c rune) byte {
	switch {
	case strings.ContainsRune(a.zeros, c):
		return '0'
	case strings.ContainsRune(a.ones, c):
		return '1'
	case strings.ContainsRune(a.empties, c):
		return '.'
	}
	return 0
}

func (r Reader) isCell(c rune) bool {
	if r.Symbols != nil {
		return slices.Contains(r.Symbols, c) || strings.ContainsRune(emptyMarks, c)
	}
	return strings.ContainsRune("01.2xXoO○●"+emptyMarks+otherMarks, c)
}

func (r Reader) marksEmpty(c rune) bool {
	if r.Symbols != nil {
		return c != ' ' && r.isCell(c) && !slices.Contains(r.Symbols[:2], c)
	}
	return c != ' ' && strings.ContainsRune(emptyMarks+otherMarks, c)
}

// holds reports whether any cell is one of the characters.
func holds(rows []row, characters string) bool {
	return slices.ContainsFunc(rows, func(in row) bool {
		return slices.ContainsFunc(in.cells, func(c rune) bool { return strings.ContainsRune(characters, c) })
	})
}

// inOnesAndTwos reports whether a file writes 1 and 2, and never 0. Then 1 is the zero even in a puzzle without a 2.
func (r Reader) inOnesAndTwos(text string) (found bool) {
	if r.Symbols != nil || !strings.Contains(text, "2") {
		return false
	}
	for d := range r.drafts(text) {
		if holds(d.rows, "0") {
			return false
		}
		found = found || holds(d.rows, "2") && r.alphabetOf(d.rows, func() alphabet { return alphabet{} }) == onesAndTwos
	}
	return found
}

// foreign counts the characters that cannot be cells.
func (r Reader) foreign(cells []rune) (n int) {
	for _, c := range cells {
		if !r.isCell(c) {
			n++
		}
	}
	return n
}

// alphabetOf picks the alphabet that covers most of the rows. For 0, 1 and 2 it asks twos.
func (r Reader) alphabetOf(rows []row, twos func() alphabet) alphabet {
	if r.Symbols != nil {
		return alphabet{string(r.Symbols[0]), string(r.Symbols[1]), string(r.Symbols[2:]) + emptyMarks}
	}
	best, fewest := alphabet{}, 1<<30
	for _, a := range alphabets {
		misses := 0
		for _, in := range rows {
			for _, c := range in.cells {
				if a.meaning(c) == 0 {
					misses++
				}
			}
		}
		if misses < fewest {
			best, fewest = a, misses
		}
		if misses == 0 {
			break
		}
	}
	if best == readingsOfTwo[0] {
		return twos()
	}
	return best
}

// settleTwos returns the reading of 0, 1 and 2 under which givens break no rule, if the file's puzzles agree on one.
func (r Reader) settleTwos(text string) alphabet {
	var chosen alphabet
	for d := range r.drafts(text) {
		var fit []alphabet
		for _, a := range readingsOfTwo {
			asked := false
			p := r.spell(d, func() alphabet { asked = true; return a })
			if asked && p.Fault == nil && !r.Broken(p.Givens) {
				fit = append(fit, a)
			}
		}
		if len(fit) == 1 && chosen != (alphabet{}) && chosen != fit[0] {
			return alphabet{}
		} else if len(fit) == 1 {
			chosen = fit[0]
		}
	}
	return chosen
}

// spell turns a draft's characters into 0, 1 and dots.
func (r Reader) spell(d draft, twos func() alphabet) Puzzle {
	if d.rows == nil {
		return d.Puzzle
	}
	a := r.alphabetOf(d.rows, twos)
	if a == (alphabet{}) {
		return faulty(d.Line, problem.Fault("zero-or-two-empty")).Puzzle
	}
	for i, rows := range [][]row{d.rows, d.solution} {
		var text []byte
		for k, in := range rows {
			if k > 0 {
				text = append(text, '/')
			}
			for at, c := range in.cells {
				if text = append(text, a.meaning(c)); a.meaning(c) == 0 {
					return strayAt(in, at).Puzzle
				}
			}
		}
		*[]*string{&d.Givens, &d.Solution}[i] = string(text)
	}
	if strings.Contains(d.Solution, ".") && !strings.Contains(d.Givens, ".") { // the solution came first
		d.Givens, d.Solution = d.Solution, d.Givens
	}
	return d.Puzzle
}
