// Package spelling finds the word that was meant.
package spelling

import (
	"github.com/agnivade/levenshtein"

	"binarybook/internal/problem"
)

// Nearest returns the known word that a typed one is most likely a slip for, or "".
func Nearest(typed string, known []string) (nearest string) {
	if len(typed) > 40 {
		return ""
	}
	best := min(3, 1+len(typed)/3) + 1
	for _, word := range known {
		if distance := levenshtein.ComputeDistance(typed, word); distance < best {
			nearest, best = word, distance
		}
	}
	return nearest
}

// Advice is the hint for a word that is none of the known ones.
func Advice(typed string, known []string) *problem.Problem {
	if nearest := Nearest(typed, known); nearest != "" {
		return problem.Phrase("did-you-mean", "word", nearest)
	}
	return problem.Phrase("use-one-of", "choices", known)
}
