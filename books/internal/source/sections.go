package source

import (
	"slices"

	"binarybook/books/internal/diag"
	"binarybook/books/internal/lock"
	"binarybook/books/internal/spec"
)

// Keys returns the key of each section's puzzles, apart from their positions and pupils.
// It warns where the lock cannot tell which of its sections the spec means.
func (s *Source) Keys(set string, sections []*spec.Section) []lock.Key {
	described, keys := make([]lock.Section, len(sections)), make([]lock.Key, len(sections))
	if !slices.ContainsFunc(sections, func(section *spec.Section) bool { return section.From == "" }) {
		return keys
	}
	for i, section := range sections {
		described[i] = lock.Section{Seed: s.Seed, Set: set, Recipe: lock.OwnRecipe, Title: section.Title, Count: section.Count}
		if section.From == "" {
			described[i].Recipe = lock.RecipeName(section.Recipe)
		}
	}
	warned := map[string]bool{}
	for _, i := range s.Lock.Identify(described) {
		if recipe := described[i].Recipe; !warned[recipe] {
			warned[recipe] = true
			s.Warn(sections[i].Key, diag.Problem{
				Message: "the lock cannot tell which of the " + recipe + " sections is which, so they are told apart by their order",
				Hint:    "if one now has another's puzzles, undo the edit, give each its own title, build, and then edit again",
			})
		}
	}
	for i, section := range described {
		keys[i] = section.Key()
	}
	return keys
}
