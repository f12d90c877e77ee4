package parts

import (
	"strconv"
	"strings"
	"sync"

	"binarybook/engine"
	"binarybook/layout/page"
	"binarybook/layout/words"
)

// This file is what a screen reader says of a grid. It knows only the cells as they are printed, so it can give nothing away.

// vocabulary is worded once, since a book has a million cells.
type vocabulary struct {
	once   sync.Once
	names  [2]string
	placed [2][engine.MaxSide]string // by symbol and column
	rows   [engine.MaxSide][2]string // what stands before and after the pieces
}

func (v *vocabulary) learn(w *words.Words) {
	for _, symbol := range []engine.Symbol{engine.Zero, engine.One} {
		v.names[symbol&1], _ = w.Name(symbol)
	}
	for i := range engine.MaxSide {
		for symbol, name := range v.names {
			v.placed[symbol][i] = w.Say("heard-piece", "piece", name, "column", words.Column(i))
		}
		v.rows[i][0], v.rows[i][1], _ = strings.Cut("\n"+w.Say("heard-row", "number", i+1, "pieces", "\x00"), "\x00")
	}
}

var emptyKinds = page.KindsWhere(page.Holds(engine.Empty))

// spoken gives a grid's size, and then each row's pieces, signs and marks. A full row needs no columns named.
func (t *Grids) spoken(cells page.Cells) string {
	const usualCell = 10 // bytes
	v := &t.vocabulary
	v.once.Do(func() { v.learn(t.Words) })
	var said strings.Builder
	said.Grow(usualCell * cells.Rows * cells.Cols)
	said.WriteString(t.Words.Say("heard-size", "columns", cells.Cols, "n", cells.Rows))
	for row := range cells.Rows {
		said.WriteString(v.rows[row][0])
		isFull, joint := cells.Mask(row, emptyKinds) == 0, ""
		for col := range cells.Cols {
			symbol := cells.At(col, row).Symbol
			if symbol == engine.Empty {
				continue
			}
			said.WriteString(joint)
			if joint = ", "; isFull {
				said.WriteString(v.names[symbol&1])
			} else {
				said.WriteString(v.placed[symbol&1][col])
			}
		}
		if joint == "" {
			said.WriteString(t.Words.Say("web-empty"))
		}
		said.WriteString(v.rows[row][1])
		t.sayClues(&said, cells, row)
	}
	return said.String()
}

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
