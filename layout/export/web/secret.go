package web

import (
	"strings"
	"unicode"
)

// Secret is a message whose first letter comes from the puzzle with the number First.
type Secret struct {
	Text  string
	First int
}

// blanks is all that a page knows of a secret: its words, with their punctuation, and "" for each letter.
type blanks struct {
	First int        `json:"first"`
	Words [][]string `json:"words"`
}

func blanksOf(s Secret) blanks {
	b := blanks{First: s.First}
	for word := range strings.FieldsSeq(s.Text) {
		var places []string
		for _, r := range word {
			place := string(r)
			if unicode.IsLetter(r) {
				place = ""
			}
			places = append(places, place)
		}
		b.Words = append(b.Words, places)
	}
	return b
}
