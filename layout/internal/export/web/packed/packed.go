// Package packed puts a puzzle into the form that the player reads. It stands apart so that the board maker stays small.
package packed

import (
	"strings"

	"binarybook/engine"
)

// Puzzle is a puzzle as script/grid.js reads it.
type Puzzle struct {
	Width int    `json:"w"`
	Level int    `json:"l"`
	Cells string `json:"c"` // 0 and 1 for givens, o and i for the answer's other zeros and ones
	Signs string `json:"s,omitempty"`
}

// Of packs a puzzle that has a solution.
func Of(p engine.Puzzle) Puzzle {
	givens, signs, _ := strings.Cut(p.Givens.String(), "+")
	cells := make([]byte, 0, len(givens))
	for i, symbol := range []byte(p.Solution.String()) {
		switch {
		case symbol == '/':
		case givens[i] == symbol:
			cells = append(cells, symbol)
		default:
			cells = append(cells, "oi"[symbol&1])
		}
	}
	return Puzzle{p.Givens.Width(), int(p.Level), string(cells), signs}
}
