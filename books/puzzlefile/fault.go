package puzzlefile

import (
	"fmt"

	"binarybook/engine"
	"binarybook/internal/problem"
	"binarybook/layout/words"
)

// Fault says what is wrong with a puzzle from a file, given its grade.
// It is nil if the puzzle has one solution and the file claims no other.
func Fault(e engine.Entry, graded engine.Puzzle) *problem.Problem {
	if graded.Sound() && (e.Claimed == engine.Grid{} || e.Claimed == graded.Solution) {
		return nil
	}
	switch d := engine.Diagnose(graded); {
	case graded.Sound():
		return problem.Fault("wrong-solution", "cells", someCells(differences(e.Claimed, graded.Solution)), "solution", graded.Solution)
	case graded.Level == engine.Undecided:
		return problem.Fault("undecided")
	case graded.Level == engine.Ambiguous:
		return problem.Fault("ambiguous", "cells", someCells(d.Differ), "fills", named(d.Add, fillName))
	case d.Breach != nil:
		return breach(*d.Breach, d.Clash)
	case len(d.ClashSigns) > 0 && len(d.Clash) > 0:
		return problem.Fault("givens-and-signs-clash", "fills", named(d.Clash, fillName), "signs", named(d.ClashSigns, engine.Sign.String))
	case len(d.ClashSigns) > 0:
		return problem.Fault("signs-clash", "signs", named(d.ClashSigns, engine.Sign.String))
	case d.Clash == nil:
		return problem.Fault("size-breaks-rule-3")
	default:
		return problem.Fault("givens-clash", "fills", named(d.Clash, fillName))
	}
}

func breach(b engine.Breach, givens []engine.Fill) *problem.Problem {
	cells := named(b.Cells, words.Cell)
	switch b.Rule {
	case 1:
		return problem.Fault("givens-make-three", "cells", cells, "symbol", string(b.Symbol))
	case 2:
		return problem.Fault("givens-over-quota", "line", lineName(b.Line), "symbol", string(b.Symbol), "cells", cells)
	case 3:
		return problem.Fault("givens-copy-line", "line", lineName(b.Line), "twin", lineName(b.Twin))
	}
	return problem.Fault("givens-break-sign", "sign", b.Sign, "fills", named(givens, fillName))
}

func differences(a, b engine.Grid) (cells []engine.Cell) {
	for row := range a.Height() {
		for col := range a.Width() {
			if c := (engine.Cell{Row: row, Col: col}); a.At(c) != b.At(c) {
				cells = append(cells, c)
			}
		}
	}
	return cells
}

func someCells(cells []engine.Cell) *problem.Problem {
	const most = 40
	if len(cells) > most {
		return problem.Phrase("many-cells", "count", len(cells), "cells", named(cells[:most], words.Cell))
	}
	return problem.Phrase("these-cells", "cells", named(cells, words.Cell))
}

func lineName(l engine.Line) *problem.Problem {
	if l.Column {
		return problem.Phrase("named-column", "name", words.Column(l.Index))
	}
	return problem.Phrase("named-row", "name", l.Index+1)
}

func fillName(f engine.Fill) string { return fmt.Sprintf("%s=%c", words.Cell(f.Cell), f.Symbol) }

func named[T any](items []T, name func(T) string) (names []string) {
	for _, item := range items {
		names = append(names, name(item))
	}
	return names
}
