// Package packed puts a puzzle into the form that the player reads. It stands apart so that the board maker stays small.
package packed

import (
	"strings"

	"binarybook/engine"
)

// Puzzle is a puzzle as web/player/grid.js reads it.
type Puzzle struct {
	Width int    `json:"w"`
	Level int    `json:"l,omitempty"`
	Cells string `json:"c"` // the givens in reading order, with a dot for each empty cell
	Signs string `json:"s,omitempty"`
	Marks []int  `json:"m,omitempty"` // indexes of Cells, the highest number first
}

// Of packs a puzzle without its answer, which the player works out for itself.
func Of(p engine.Puzzle) Puzzle {
	givens, signs, _ := strings.Cut(p.Givens.String(), "+")
	var marks []int
	for _, cell := range p.Marks.Cells() {
		marks = append(marks, cell.Row*p.Givens.Width()+cell.Col)
	}
	return Puzzle{p.Givens.Width(), int(p.Level), strings.ReplaceAll(givens, "/", ""), signs, marks}
}

// Recipe returns that of a board in the endless game. Signs take the place of rule 3.
func Recipe(size int, level engine.Level, signs bool) engine.Recipe {
	r := engine.Recipe{Width: size, Height: size, Level: level, Distinct: !signs}
	if signs {
		r.Signs = engine.AnySigns
	}
	return r
}
