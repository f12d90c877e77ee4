package puzzlefile

import (
	"fmt"
	"strings"

	"binarybook/engine"
	"binarybook/layout/model"
	"binarybook/layout/words"
)

// signRule is the Rule of a breach of a sign.
const signRule = 4

// Fault says what is wrong with a puzzle from a file, given its grade, and how to mend it.
// Both are empty if it has one solution and the file claims no other.
func Fault(e engine.Entry, graded engine.Puzzle) (problem, fix string) {
	if graded.Sound() && (e.Claimed == engine.Grid{} || e.Claimed == graded.Solution) {
		return "", ""
	}
	say := model.WordsOf(model.Style{})
	switch d := engine.Diagnose(graded); {
	case graded.Sound():
		return "the solution in the file is wrong at " + listCells(say, differences(e.Claimed, graded.Solution)),
			"the right one is " + graded.Solution.String()
	case graded.Level == engine.Undecided:
		return "undecided: reasoning does not finish the puzzle, and the search for its solutions gave up",
			"add givens until it can be solved without guessing"
	case graded.Level == engine.Ambiguous:
		return "ambiguous: the puzzle has more than one solution; two of them differ at " + listCells(say, d.Differ),
			"these givens would leave one: " + listFills(say, d.Add)
	case d.Breach != nil && d.Breach.Rule == signRule:
		return fmt.Sprintf("unsolvable: these givens break the sign %s: %s", d.Breach.Sign, listFills(say, d.Clash)),
			"change or remove the sign, or one of those givens"
	case d.Breach != nil:
		return "unsolvable: " + breach(say, *d.Breach), "change or remove one of those givens"
	case len(d.ClashSigns) > 0 && len(d.Clash) > 0:
		return fmt.Sprintf("unsolvable: these givens and signs clash: %s; %s", listFills(say, d.Clash), listSigns(d.ClashSigns)),
			"change or remove one of them"
	case len(d.ClashSigns) > 0:
		return "unsolvable: these signs clash: " + listSigns(d.ClashSigns), "change or remove one of them"
	case d.Clash == nil:
		return "unsolvable: no grid of this size has all its rows and all its columns different",
			"drop rule 3: --distinct=false, or in a spec distinct: false"
	default:
		return "unsolvable: these givens clash: " + listFills(say, d.Clash), "change or remove one of them"
	}
}

func breach(say *words.Words, b engine.Breach) string {
	switch b.Rule {
	case 1:
		return fmt.Sprintf("%s are three %cs in a row", say.Cells(b.Cells), b.Symbol)
	case 2:
		return fmt.Sprintf("%s has too many %cs, at %s", say.Line(b.Line), b.Symbol, say.Cells(b.Cells))
	}
	return fmt.Sprintf("%s is the same as %s", say.Line(b.Line), say.Line(b.Twin))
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

func listCells(say *words.Words, cells []engine.Cell) string {
	const most = 40
	if len(cells) > most {
		return fmt.Sprintf("%d cells, among them %s", len(cells), say.Cells(cells[:most]))
	}
	return say.Cells(cells)
}

func listFills(say *words.Words, fills []engine.Fill) string {
	names := make([]string, len(fills))
	for i, f := range fills {
		names[i] = fmt.Sprintf("%s=%c", say.Cells([]engine.Cell{f.Cell}), f.Symbol)
	}
	return strings.Join(names, ", ")
}

func listSigns(signs []engine.Sign) string {
	names := make([]string, len(signs))
	for i, s := range signs {
		names[i] = s.String()
	}
	return strings.Join(names, ", ")
}
