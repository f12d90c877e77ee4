package words

import (
	"slices"
	"strconv"
	"strings"

	"binarybook/engine"
)

// About is Say for wording about one symbol, with {this}, {these} and {others}.
func (w *Words) About(s engine.Symbol, key string, args ...any) string {
	this, other := w.names[s&1], w.names[s&1^1]
	return w.Say(key, append(args, "this", this.article, "these", this.plural, "others", other.plural)...)
}

// Name returns what a symbol is called: with its article, and in the plural.
func (w *Words) Name(s engine.Symbol) (one, several string) {
	return w.names[s&1].article, w.names[s&1].plural
}

// Amount says how many of a symbol: "one disc", "3 discs".
func (w *Words) Amount(n int, s engine.Symbol) string {
	if n == 1 {
		return w.names[s&1].counted
	}
	return strconv.Itoa(n) + "\u00a0" + w.names[s&1].plural
}

// Column names a column as a spreadsheet does: A to Z, then AA.
func Column(index int) string {
	if index < 26 {
		return string(rune('A' + index))
	}
	return Column(index/26-1) + Column(index%26)
}

// Cell names a cell: C4 is in the third column and the fourth row.
func Cell(c engine.Cell) string { return Column(c.Col) + strconv.Itoa(c.Row+1) }

// Cells lists cells by name.
func (w *Words) Cells(cells []engine.Cell) string { return w.And(each(cells, Cell)...) }

// Line names a line, in words that are not parted: "row 7", "column C".
func (w *Words) Line(l engine.Line) string {
	key := "row"
	if l.Column {
		key = "column"
	}
	return strings.ReplaceAll(w.Say(key, "name", lineLabel(l)), " ", "\u00a0")
}

// Techniques lists techniques by name.
func (w *Words) Techniques(techniques []engine.Technique) string {
	return w.And(each(techniques, func(t engine.Technique) string {
		name := w.Say(t.String())
		if strings.Contains(name, " ") { // or it would read as part of the sentence
			return w.Say("quoted", "name", name)
		}
		return name
	})...)
}

// Size writes a grid's size: 10×14.
func Size(width, height int) string { return strconv.Itoa(width) + "×" + strconv.Itoa(height) }

// Names lists techniques by their bare names, for a heading.
func (w *Words) Names(techniques []engine.Technique) string {
	return strings.Join(each(techniques, func(t engine.Technique) string { return w.Say(t.String()) }), ", ")
}

// OneLine puts spaces for a text's line breaks.
func OneLine(text string) string { return strings.ReplaceAll(text, "\n", " ") }

// Facts lists those that are not empty on one line.
func Facts(facts ...string) string {
	return strings.Join(slices.DeleteFunc(slices.Clone(facts), func(fact string) bool { return fact == "" }), " · ")
}

// each words every item of a list.
func each[T any](items []T, word func(T) string) []string {
	worded := make([]string, len(items))
	for i, item := range items {
		worded[i] = word(item)
	}
	return worded
}
