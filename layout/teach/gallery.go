package teach

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"slices"
	"strconv"
	"sync"

	"binarybook/engine"
)

// Gallery gives a book the grids that are there only to be looked at: on its cover, title page and dividers.
//
// Small sizes have few solutions, so one drawn freely would often answer a puzzle in the book. They come from [Reserved],
// which no new puzzle may use. So they stay the same whichever puzzles the book gets.
type Gallery struct {
	seed  string
	taken map[uint64]bool
}

// NewGallery returns a gallery that shows the answer to none of some puzzles, in any turn or mirror.
// That rules out a reserved solution only if one of the user's own puzzles has it, or one from an old lock.
func NewGallery(seed string, puzzles []engine.Puzzle) Gallery {
	g := Gallery{seed, map[uint64]bool{}}
	for _, p := range puzzles {
		g.taken[p.Solution.Fingerprint()] = true
	}
	return g
}

// Reserved returns the puzzles whose answers are given away in rules, tips, examples and galleries.
var Reserved = sync.OnceValue(func() []engine.Puzzle {
	const ofSide8 = 16 // and the samples have four of side 6
	var all []engine.Puzzle
	for level := engine.Beginner; level <= engine.Master; level++ {
		all = append(all, Sample(level, false))
	}
	for i := range ofSide8 {
		all = append(all, artwork("reserved "+strconv.Itoa(i), 8))
	}
	return slices.Clip(all)
})

// spoils reports whether a full grid is the answer to one of the book's puzzles.
func (g Gallery) spoils(answer engine.Grid) bool { return g.taken[answer.Fingerprint()] }

// shuffled returns 0 to n-1 in an order that the seed and a name settle, under every version of Go.
func (g Gallery) shuffled(name string, n int) []int {
	order, lots := make([]int, n), make([][sha256.Size]byte, n)
	for i := range n {
		order[i], lots[i] = i, sha256.Sum256(fmt.Appendf(nil, "%q %q %d", g.seed, name, i))
	}
	slices.SortFunc(order, func(a, b int) int { return bytes.Compare(lots[a][:], lots[b][:]) })
	return order
}

// Answer returns the full grid for the place with a name. It is larger than asked if the book leaves none of that side.
func (g Gallery) Answer(name string, side int) engine.Grid {
	const largestReserved = 8
	for ; side <= largestReserved; side += 2 {
		for _, i := range g.shuffled(name, len(Reserved())) {
			if answer := Reserved()[i].Solution; answer.Width() == side && !g.spoils(answer) {
				return turned(answer, g.shuffled("form of "+name, forms)[0])
			}
		}
	}
	for try := 0; ; try++ {
		if p := artwork(fmt.Sprintf("%q %q %d", g.seed, name, try), side); !g.spoils(p.Solution) {
			return p.Solution
		}
	}
}

// forms is how many ways a square grid can be turned, mirrored and have its symbols swapped.
const forms = 16

// turned returns a full square grid in one of its forms.
func turned(answer engine.Grid, form int) engine.Grid {
	side := answer.Width()
	var fills []engine.Fill
	for i := range side * side {
		at := engine.Cell{Row: i / side, Col: i % side}
		symbol := answer.At(at) ^ engine.Symbol(form&1)
		if form&2 != 0 {
			at.Row = side - 1 - at.Row
		}
		if form&4 != 0 {
			at.Col = side - 1 - at.Col
		}
		if form&8 != 0 {
			at.Row, at.Col = at.Col, at.Row
		}
		fills = append(fills, engine.Fill{Cell: at, Symbol: symbol})
	}
	return answer.With(fills...)
}

// Puzzle returns an easy puzzle whose solution is [Gallery.Answer], and the same half solved.
func (g Gallery) Puzzle(name string, side int, signs bool) (p engine.Puzzle, half engine.Grid) {
	p = engine.Grade(g.givens(name, side, engine.Easy, signs), true)
	return p, halfSolved(p)
}

// givens empties the cells of [Gallery.Answer] for as long as the techniques up to a level fill them again.
func (g Gallery) givens(name string, side int, level engine.Level, signs bool) engine.Grid {
	givens := g.Answer(name, side)
	side = givens.Width()
	if signs {
		givens = givens.WithSigns(g.scattered(name, givens)...)
	}
	for _, i := range g.shuffled("givens of "+name, side*side) {
		fewer := givens.With(engine.Fill{Cell: engine.Cell{Row: i / side, Col: i % side}, Symbol: engine.Empty})
		if solves(level, fewer) {
			givens = fewer
		}
	}
	return givens
}

// scattered returns as many true signs as a square grid has rows.
func (g Gallery) scattered(name string, answer engine.Grid) (signs []engine.Sign) {
	side := answer.Width()
	for _, border := range g.shuffled("signs of "+name, 2*side*(side-1))[:side] {
		line, along := border/2%side, border/2/side
		s := engine.Sign{Cell: engine.Cell{Row: line, Col: along}}
		if border%2 == 1 {
			s = engine.Sign{Cell: engine.Cell{Row: along, Col: line}, Down: true}
		}
		s.Alike = answer.At(s.Cell) == answer.At(s.Other())
		signs = append(signs, s)
	}
	return signs
}

// solves reports whether the techniques up to a level finish a grid without rule 3.
func solves(level engine.Level, g engine.Grid) bool {
	empty := g.Width()*g.Height() - g.Filled()
	for step := range engine.Steps(g, false) {
		if step.Technique.Level() > level {
			return false
		}
		empty -= len(step.Fills)
	}
	return empty == 0
}
