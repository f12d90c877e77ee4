package model

import (
	"fmt"

	"binarybook/engine"
	"binarybook/layout/parts"
)

// Secret is a message that a run of puzzles spells, a letter each. The zero Secret is none.
type Secret struct {
	Text  string `json:"text"`            // A to Z, with spaces and punctuation in place
	First int    `json:"first,omitempty"` // the index of its first puzzle among all those of the book or sheet, from 0
}

// IsLetter reports whether a character of a secret takes a puzzle. The others are printed as they are.
func IsLetter(c rune) bool { return c >= 'A' && c <= 'Z' }

// Letter returns the letter that a puzzle's marks spell, or "".
func Letter(p engine.Puzzle) string {
	if len(p.Marks.Cells()) != engine.LetterMarks {
		return ""
	}
	return parts.Letter(p.Total())
}

// TotalAt returns what some secrets need the puzzle at an index to add up to, or 0 if it spells nothing.
func TotalAt(secrets []Secret, index int) int {
	for _, s := range secrets {
		if at := index - s.First; at >= 0 && at < s.Len() {
			return s.Totals()[at]
		}
	}
	return 0
}

// Totals returns what each of its puzzles adds up to: 1 for A, 26 for Z.
func (s Secret) Totals() (totals []int) {
	for _, c := range s.Text {
		if IsLetter(c) {
			totals = append(totals, int(c-'A')+1)
		}
	}
	return totals
}

// Len returns how many puzzles spell it.
func (s Secret) Len() int { return len(s.Totals()) }

// Verify checks that the puzzles of a book or sheet spell it.
func (s Secret) Verify(puzzles []engine.Puzzle) error {
	for i, total := range s.Totals() {
		if at := s.First + i; at >= len(puzzles) || puzzles[at].Total() != total {
			return fmt.Errorf("puzzle %d does not spell its letter of the secret", at+1)
		}
	}
	return nil
}
