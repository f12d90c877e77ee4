package words

import (
	"strconv"
	"strings"

	"binarybook/engine"
)

// Hint writes a hint as it stands in a list, alike in every language: C4↔, C4↕E, C4↔2,9, C4↔= or C4?.
// A font without the arrows gets them from its fallback.
func Hint(h engine.Hint) string {
	if h.Technique == engine.WhatIf {
		return Cell(h.Cell) + "?"
	}
	mark := "↔"
	if h.Line.Column {
		mark = "↕"
	}
	if h.Signs {
		mark += "="
	}
	return Cell(h.Cell) + mark + strings.Join(each(h.Twins, lineLabel), ",")
}

// lineLabel returns what stands beside a line in the margin of its grid.
func lineLabel(l engine.Line) string {
	if l.Column {
		return Column(l.Index)
	}
	return strconv.Itoa(l.Index + 1)
}

// HintMeaning says what a hint of a key asks the solver to do. It may have up to two twins.
func (w *Words) HintMeaning(h engine.Hint) string {
	line := w.Line(h.Line)
	switch {
	case h.Technique == engine.WhatIf:
		return w.Say("hint-try")
	case len(h.Twins) > 1:
		return w.Say("hint-compare-two", "line", line, "first", w.Line(h.Twins[0]), "last", w.Line(h.Twins[1]))
	case len(h.Twins) == 1:
		return w.Say("hint-compare", "line", line, "twin", w.Line(h.Twins[0]))
	case h.Signs:
		return w.Say("hint-signs", "line", line)
	}
	return w.Say("hint-count", "line", line)
}
