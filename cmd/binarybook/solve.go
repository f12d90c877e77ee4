package main

import "binarybook/books/puzzlefile"

var solveCommand = &command{
	name: "solve", arguments: "[FILE...] [options]",
	summary:  "print the solutions of puzzles",
	examples: "  binarybook solve my-puzzles.txt\n  echo ...1/.11./..0./0..1 | binarybook solve",
	setUp:    onPuzzles(solve),
}

func solve(f *finding) (text string, saidFault bool) {
	if !f.graded.Sound() {
		return "", false
	}
	return f.gap() + puzzlefile.GridText(f.graded.Solution), false
}

// gap is the empty line between two puzzles' results.
func (f *finding) gap() string {
	if f.first {
		return ""
	}
	return "\n"
}
