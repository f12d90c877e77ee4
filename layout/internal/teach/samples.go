// Package teach picks what a book shows of the engine's reasoning: tips, worked examples and hints.
// It holds no wording and no drawing, and the engine makes every deduction.
package teach

import (
	"context"
	"slices"
	"strings"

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

// Sample returns the puzzle that stands for a level in the front pages.
func Sample(level engine.Level) engine.Puzzle {
	return engine.Grade(grid(samples[min(level, engine.Master)]), true)
}

// SampleOfSize returns an example of the size of a sheet's puzzles. Large ones would crowd the sheet, and get the usual one.
func SampleOfSize(width, height int) engine.Puzzle {
	if max(width, height) <= 8 && (width != 6 || height != 6) {
		recipe := engine.Recipe{Width: width, Height: height, Level: engine.Beginner, Distinct: true}
		if p, err := engine.Generate(context.Background(), recipe, "example"); err == nil {
			return p
		}
	}
	return Sample(engine.Easy)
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

// Techniques lists those of the levels from low to high that exist under the rules.
func Techniques(low, high engine.Level, distinct bool) (list []engine.Technique) {
	for _, t := range engine.Techniques() {
		if t.Level() >= low && t.Level() <= high && (distinct || !t.NeedsDistinct()) {
			list = append(list, t)
		}
	}
	return list
}

// Artwork returns a puzzle that is there only to be looked at, and the same half solved.
func Artwork(seed string, side int) (p engine.Puzzle, half engine.Grid) {
	recipe := engine.Recipe{Width: side, Height: side, Level: engine.Easy, Distinct: true}
	p, err := engine.Generate(context.Background(), recipe, "artwork "+seed)
	if err != nil {
		p = Sample(engine.Easy)
	}
	half = p.Givens
	for step := range engine.Steps(half, true) {
		if half = half.With(step.Fills...); 2*half.Filled() >= p.Solution.Filled() {
			break
		}
	}
	return p, half
}

// Samples returns the puzzles whose answers are given away in rules, tips and examples.
func Samples() (all []engine.Puzzle) {
	for level := engine.Beginner; level <= engine.Master; level++ {
		all = append(all, Sample(level))
	}
	return all
}
