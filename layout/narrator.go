package layout

import (
	"binarybook/engine"
	"binarybook/layout/internal/model"
	"binarybook/layout/internal/words"
)

// Narrator puts the engine's findings into words.
type Narrator struct{ words *words.Words }

// NewNarrator returns one that speaks a style's language and names its symbols.
func NewNarrator(s Style) Narrator { return Narrator{model.WordsOf(s)} }

// Step says what a step fills, and why.
func (n Narrator) Step(s engine.Step) string { return n.words.Step(s) }

// Cells names cells by column letter and row number: "C4 and D4".
func (n Narrator) Cells(cells ...engine.Cell) string { return n.words.Cells(cells) }

// Line names a row or a column.
func (n Narrator) Line(l engine.Line) string { return n.words.Line(l) }

// Column returns the letters that name a column.
func (n Narrator) Column(index int) string { return words.Column(index) }

// Symbol names a symbol, with its article: "a disc".
func (n Narrator) Symbol(s engine.Symbol) string {
	name, _ := n.words.Name(s)
	return name
}

// Stuck says that the steps end before the puzzle does.
func (n Narrator) Stuck() string {
	return n.words.Say("slide-stuck") + " " + n.words.Say("slide-search")
}
