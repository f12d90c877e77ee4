// Package spelling finds the word that was meant.
package spelling

import (
	"cmp"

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
	return cmp.Or(Guess(typed, known), problem.Phrase("use-one-of", "choices", known))
}

// Guess asks whether the nearest word was meant. It is nil if none is near.
func Guess(typed string, known []string) *problem.Problem {
	if nearest := Nearest(typed, known); nearest != "" {
		return problem.Phrase("did-you-mean", "word", nearest)
	}
	return nil
}
