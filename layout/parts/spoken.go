package parts

import (
	"strconv"
	"strings"

	"binarybook/engine"
	"binarybook/layout/page"
	"binarybook/layout/words"
)

// This file is what a screen reader says of a grid. It knows only the cells as they are printed, so it can give nothing away.

// spoken gives a grid's size, and then each row's pieces, signs and marks.
func (t *Grids) spoken(cells page.Cells) string {
	w := t.Words
	zero, _ := w.Name(engine.Zero)
	one, _ := w.Name(engine.One)
	names := [2]string{zero, one}
	var placed [2][]string // by column; a book has a million cells, so each is worded once
	var said strings.Builder
	said.WriteString(w.Say("heard-size", "columns", cells.Cols, "n", cells.Rows))
	pieces := make([]string, 0, cells.Cols)
	for row := range cells.Rows {
		isFull := cells.Mask(row, emptyKinds) == 0
		pieces = pieces[:0]
		for col := range cells.Cols {
			switch symbol := cells.At(col, row).Symbol; {
			case isFull:
				pieces = append(pieces, names[symbol&1])
			case symbol != engine.Empty:
				for next := len(placed[symbol&1]); next <= col; next++ {
					placed[symbol&1] = append(placed[symbol&1], w.Say("heard-piece", "piece", names[symbol&1], "column", words.Column(next)))
				}
				pieces = append(pieces, placed[symbol&1][col])
			}
		}
		if len(pieces) == 0 {
			pieces = append(pieces, w.Say("web-empty"))
		}
		said.WriteString("\n" + w.Say("heard-row", "number", row+1, "pieces", strings.Join(pieces, ", ")))
		t.sayClues(&said, cells, row)
	}
	return said.String()
}

var emptyKinds = page.KindsWhere(page.Holds(engine.Empty))

// sayClues adds the signs and marks of a row.
func (t *Grids) sayClues(said *strings.Builder, cells page.Cells, row int) {
	for _, sign := range cells.Signs {
		if sign.Row != row {
			continue
		}
		first, second, key := engine.Cell{Row: row, Col: sign.Col}, engine.Cell{Row: row, Col: sign.Col + 1}, "heard-unlike"
		if sign.Down {
			second = engine.Cell{Row: row + 1, Col: sign.Col}
		}
		if sign.Alike {
			key = "heard-alike"
		}
		said.WriteString(" " + t.Words.Say(key, "cell", words.Cell(first), "other", words.Cell(second)))
	}
	for i, mark := range cells.Marks {
		if mark.Row == row {
			said.WriteString(" " + t.Words.Say("heard-mark", "cell", words.Cell(mark), "number", strconv.Itoa(1<<(len(cells.Marks)-1-i))))
		}
	}
}

// Pointing returns a figure's tag that ends by naming some of its cells, in the wording of a key.
func (t *Grids) Pointing(key string, cells []engine.Cell) page.Tag {
	return page.Tag{Role: page.Figure, Words: func(inside string) string {
		if len(cells) == 0 {
			return inside
		}
		return inside + "\n" + t.Words.Say(key, "cells", t.Words.Cells(cells))
	}}
}

// GridName is what a puzzle is called before its grid is read out, or its answer if there is no level.
func (t *Captions) GridName(number int, level engine.Level) string {
	name := t.Words.Say("puzzle-title", "number", number)
	switch {
	case level == 0:
		return t.Words.Say("heard-answer", "puzzle", name)
	case t.HideLevel:
		return name
	}
	return name + ", " + t.Words.Say(level.String())
}
