package main

import (
	"fmt"
	"strings"

	"binarybook/books/puzzlefile"
	"binarybook/engine"
)

var gradeCommand = &command{
	name: "grade", arguments: "[FILE...] [options]",
	summary:  "say whether puzzles are sound, and how hard they are",
	examples: "  binarybook grade my-puzzles.txt\n  binarybook generate --count 3 | binarybook grade --json",
	setUp:    onPuzzles(grade),
}

func grade(f *finding) (text string, saidFault bool) {
	f.Techniques = []string{}
	if !f.graded.Sound() {
		return f.fault(), true
	}
	used := map[engine.Technique]bool{}
	for step := range engine.Steps(f.graded.Givens, f.Distinct) {
		used[step.Technique] = true
	}
	for _, technique := range engine.Techniques() {
		if used[technique] {
			f.Techniques = append(f.Techniques, technique.String())
		}
	}
	text = f.verdict()
	if len(f.Techniques) > 0 {
		text += "; techniques: " + strings.Join(f.Techniques, ", ")
	}
	return text + "\n", false
}

// verdict describes a sound puzzle.
func (f *finding) verdict() string {
	g := f.graded.Givens
	kind := fmt.Sprintf("%d×%d", g.Width(), g.Height())
	if g.HasSigns() {
		kind += " with " + counted(len(g.Signs()), "sign")
	}
	text := fmt.Sprintf("%s: %s, one solution, level %s", f.place(), kind, f.Level)
	if f.graded.Level == engine.Beyond {
		return text + " (no technique finishes it)"
	}
	return fmt.Sprintf("%s, %s, work %d", text, counted(f.Stalls, "stall"), f.graded.Work)
}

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

// counted words a number of things: "1 page", "2 pages".
func counted(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}
