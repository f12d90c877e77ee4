package engine

import (
	"math/bits"
	"slices"

	"binarybook/engine/internal/line"
)

// attemptMistake deals sound rows, and spoils one so that it breaks the rule behind a technique.
func (d Drill) attemptMistake(r *random, rule Technique) (Exercise, bool) {
	shape := line.Of(d.Width)
	lines := make([]line.Line, d.Rows())
	for i := range lines {
		lines[i] = r.soundLine(d.Width)
		if slices.Contains(lines[:i], lines[i]) {
			return Exercise{}, false
		}
	}
	bad := r.below(len(lines))
	var signs []Sign
	var wrong []Cell
	switch rule {
	case Pair, Gap:
		// Swapping two cells keeps the counts.
		l := &lines[bad]
		first, second := r.below(d.Width), r.below(d.Width)
		l.Ones ^= 1<<first | 1<<second
		triples := line.Triples(l.Ones) | line.Triples(l.Zeros())
		if bits.OnesCount64(triples) == 1 && shape.Left(*l) >= 0 {
			wrong = cellsOf(rows, bad, triples*0b111)
		}
	case Count:
		lines[bad] = r.looseLine(d.Width)
		if shape.Left(lines[bad]) == -1 {
			wrong = lineBreach(shape, rows, bad, lines[bad]).Cells
		}
	case Twin:
		other := (bad + r.between(1, len(lines)-1)) % len(lines)
		lines[bad] = lines[other]
		wrong = append(cellsOf(rows, min(bad, other), shape.Mask), cellsOf(rows, max(bad, other), shape.Mask)...)
	case BySign:
		for row, l := range lines {
			signs = append(signs, r.signsFor(l, row, d.Width)...)
		}
		s := &signs[r.below(len(signs))]
		s.Alike = !s.Alike
		wrong = []Cell{s.Cell, s.Other()}
	}
	var b board
	b.reset(d.Width, len(lines), false)
	for row, l := range lines {
		b.write(rows, row, l)
	}
	if wrong == nil || slices.ContainsFunc(b.lines[cols][:d.Width], line.Of(MaxSide).Broken) { // the columns go on out of sight
		return Exercise{}, false
	}
	return Exercise{Kind: Mistakes, Givens: b.grid().WithSigns(signs...), Solution: b.grid(), Wrong: wrong}, true
}
