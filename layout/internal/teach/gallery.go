package teach

import (
	"crypto/sha256"
	"math/rand/v2"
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
	all := Samples()
	for i := range ofSide8 {
		p, _ := Artwork("reserved "+strconv.Itoa(i), 8, false)
		all = append(all, p)
	}
	return slices.Clip(all)
})

// Spoils reports whether a full grid is the answer to one of the book's puzzles.
func (g Gallery) Spoils(answer engine.Grid) bool { return g.taken[answer.Fingerprint()] }

func (g Gallery) random(name string) *rand.Rand {
	return rand.New(rand.NewChaCha8(sha256.Sum256([]byte(g.seed + "\x00" + name))))
}

// Answer returns the full grid for the place with a name. It is larger than asked if the book leaves none of that side.
func (g Gallery) Answer(name string, side int) engine.Grid {
	const largestReserved = 8
	rnd := g.random(name)
	for ; side <= largestReserved; side += 2 {
		for _, i := range rnd.Perm(len(Reserved())) {
			if answer := Reserved()[i].Solution; answer.Width() == side && !g.Spoils(answer) {
				return turned(answer, rnd)
			}
		}
	}
	for {
		if p, _ := Artwork(strconv.FormatUint(rnd.Uint64(), 10), side, false); !g.Spoils(p.Solution) {
			return p.Solution
		}
	}
}

// turned returns a full square grid in one of its 16 forms: turned, mirrored, or with its symbols swapped.
func turned(answer engine.Grid, rnd *rand.Rand) engine.Grid {
	side, form := answer.Width(), rnd.IntN(16)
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
	answer, rnd := g.Answer(name, side), g.random("givens of "+name)
	side = answer.Width()
	givens := answer
	if signs {
		givens = answer.WithSigns(scattered(answer, rnd)...)
	}
	for _, i := range rnd.Perm(side * side) {
		fewer := givens.With(engine.Fill{Cell: engine.Cell{Row: i / side, Col: i % side}, Symbol: engine.Empty})
		if isEasy(fewer) {
			givens = fewer
		}
	}
	p = engine.Grade(givens, true)
	return p, halfSolved(p)
}

// scattered returns as many true signs as a square grid has rows.
func scattered(answer engine.Grid, rnd *rand.Rand) (signs []engine.Sign) {
	inner := answer.Width() - 1
	for _, i := range rnd.Perm(inner * inner)[:answer.Height()] {
		s := engine.Sign{Cell: engine.Cell{Row: i / inner, Col: i % inner}, Down: rnd.IntN(2) == 0}
		s.Alike = answer.At(s.Cell) == answer.At(s.Other())
		signs = append(signs, s)
	}
	return signs
}

// isEasy reports whether the easy techniques finish a grid. They do not need rule 3.
func isEasy(g engine.Grid) bool {
	empty := g.Width()*g.Height() - g.Filled()
	for step := range engine.Steps(g, false) {
		if step.Technique.Level() > engine.Easy {
			return false
		}
		empty -= len(step.Fills)
	}
	return empty == 0
}
