package books

import (
	"binarybook/books/internal/lock"
	"binarybook/books/internal/spec"
	"binarybook/engine"
)

// sectionKeys returns the key of each section's puzzles, apart from their positions.
func sectionKeys(seed string, sections []*spec.Section) []lock.Key {
	keys, earlier := make([]lock.Key, len(sections)), map[engine.Recipe]int{}
	for i, section := range sections {
		earlier[section.Recipe]++
		keys[i] = lock.Key{Seed: seed, Recipe: lock.RecipeName(section.Recipe), Section: earlier[section.Recipe]}
	}
	return keys
}

func at(key lock.Key, index int) lock.Key {
	key.Position = index + 1
	return key
}
