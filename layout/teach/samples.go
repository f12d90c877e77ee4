// Package teach picks what a book shows of the engine's reasoning: tips, worked examples and hints.
// It holds no wording and no drawing, and the engine makes every deduction.
package teach

import (
	"context"
	"slices"
	"strconv"
	"strings"
	"sync"

	"binarybook/engine"
)

// samples has one puzzle a level. Each has the same trace with rule 3 and without, and meets its
// level's technique early. They are fixed, so that the front pages can be planned before any puzzle is made.
var samples = map[engine.Level]string{
	engine.Beginner: "0...../.1...0/..00../..0..1/....0./.0.1..",
	engine.Easy:     "1...../1.0.../..0.0./.0.0../1...../...11.",
	engine.Medium:   "...1../....1./.1..../..00.0/1..10./....0.",
	engine.Hard:     "..0.0.0.../.......1.1/1..1.0.1../1.....1.1./.........0/.....0..1./..1......0/1....1.1../.11...0.../.......00.",
	engine.Expert: "1....1.1..10/11.1......../.....1..0.../...........0/...0...00..0/..1..0....../" +
		"1.1...0..1../....01....../...........0/.1........../.1.0.1.0..../....0...1...",
	engine.Master: "...1../.0..../0...../0.11../....0./0....0",
}

// signedSamples are the same for puzzles with signs. Their answers keep rule 3, so they suit a book with it or without.
// The small ones share their answers with the samples above, since small sizes have few answers to give away.
var signedSamples = map[engine.Level]string{
	engine.Beginner: ".00..1/....../0....1/0...0./..1..0/.11..0+C1=C2,B2xB3,D2=D3,E5xE6",
	engine.Easy:     ".01.../....../...1../..1.../....0./0..1.0+D1=D2,E1xE2,C2=C3,E2xE3,A3=A4,E3=F3,D4xD5,E4xE5,A5=B5,C5xC6",
	engine.Medium:   ".0...1/0...../.1.0../1...../...1../...0..+D1xE1,B2xB3,C2xC3,E2=E3,B5=B6,A6xB6",
	engine.Hard: ".......1/...1..0./.0....../0.1...../....0..0/.....1../......../00...1.." +
		"+C1xD1,B2xC2,F2=F3,D3xE3,H3xH4,B4xC4,A5xA6,A6=B6,D7=D8,E7=E8",
	engine.Expert: "..0...00../.1......1./......1.../........../1....1..../........../0........./.1.1..1.../........../.........." +
		"+D1xD2,H2xH3,B4=B5,F4xG4,I4xJ4,B5=C5,C5xD5,I5xI6,D6=E6,H6xI6,E7=E8,F7=F8,E8xE9,G8xH8,F9=F10,H9=I9,G10xH10",
	engine.Master: "..00../..0.0./.01..1/1..1../....../..1...+A1=B1,A2=A3,D2xD3,E2xE3,B5=C5",
}

// SampleSide is that of the samples up to medium.
const SampleSide = 6

// Sample returns the usual puzzle for a level. A publication asks its [Syllabus], which may have another.
func Sample(level engine.Level, signs bool) engine.Puzzle {
	text := samples[min(level, engine.Master)]
	if signs {
		text = signedSamples[min(level, engine.Master)]
	}
	return graded.get(text, func() engine.Puzzle { return engine.Grade(grid(text), true) })
}

var graded memo[string, engine.Puzzle]

// memo keeps what has been worked out, since a book sets its lessons several times over to choose their size.
type memo[K comparable, V any] struct{ known sync.Map }

func (m *memo[K, V]) get(key K, work func() V) V {
	value, ok := m.known.Load(key)
	if !ok {
		value, _ = m.known.LoadOrStore(key, work())
	}
	return value.(V)
}

// SampleOfSize returns an example of the size of a sheet's puzzles. Large ones would crowd the sheet, and get the usual one.
func SampleOfSize(width, height int, signs bool) engine.Puzzle {
	const largest = 8
	if max(width, height) <= largest && (width != SampleSide || height != SampleSide) {
		if p, err := engine.Generate(context.Background(), recipe(width, height, engine.Beginner, signs), "example"); err == nil {
			return p
		}
	}
	return Sample(engine.Easy, signs)
}

// Unlike returns an example, or another of its size if it shows the answer to one of some puzzles.
// New puzzles never have an example's answer, but those from a lock or from the user's file may.
func Unlike(example engine.Puzzle, puzzles []engine.Puzzle) engine.Puzzle {
	const patience = 100 // after which an answer that has been turned or mirrored will do
	g := example.Givens
	for try := range 2 * patience {
		shows := func(p engine.Puzzle) bool {
			return p.Solution == example.Solution ||
				try < patience && p.Solution.Filled() == example.Solution.Filled() && p.Solution.Fingerprint() == example.Solution.Fingerprint()
		}
		if !slices.ContainsFunc(puzzles, shows) {
			break
		}
		other, err := engine.Generate(context.Background(), recipe(g.Width(), g.Height(), engine.Beginner, g.HasSigns()),
			"example "+strconv.Itoa(try))
		if err == nil {
			example = other
		}
	}
	return example
}

// recipe is for a level that does not need rule 3, so that the puzzle is sound with it or without.
func recipe(width, height int, level engine.Level, signs bool) engine.Recipe {
	r := engine.Recipe{Width: width, Height: height, Level: level, Distinct: true}
	if signs {
		r.Signs = engine.AnySigns
	}
	return r
}

func grid(text string) engine.Grid {
	g, err := engine.ParseGrid(text)
	if err != nil {
		panic("a built-in grid is damaged: " + err.Error())
	}
	return g
}

// Blank returns an empty grid.
func Blank(width, height int) engine.Grid {
	return grid(strings.Join(slices.Repeat([]string{strings.Repeat(".", width)}, height), "/"))
}

// artwork returns an easy puzzle that is only to be looked at.
func artwork(seed string, side int) engine.Puzzle {
	p, err := engine.Generate(context.Background(), recipe(side, side, engine.Easy, false), "artwork "+seed)
	if err != nil {
		return Sample(engine.Easy, false)
	}
	return p
}

func halfSolved(p engine.Puzzle) engine.Grid {
	half := p.Givens
	for step := range engine.Steps(half, true) {
		half = half.With(step.Fills...)
		if 2*half.Filled() >= p.Solution.Filled() {
			break
		}
	}
	return half
}
