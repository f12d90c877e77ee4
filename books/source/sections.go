package source

import (
	"binarybook/books/lock"
	"binarybook/books/spec"
	"binarybook/internal/problem"
)

// Keys returns the key of each section's puzzles, apart from their positions and pupils.
// It warns where the lock cannot tell which of its sections the spec means.
func (s *Source) Keys(sections []*spec.Section) []lock.Key { return s.SheetKeys("", "", sections) }

// SheetKeys is Keys for a worksheet's set, and for the group with a hash or else the whole class.
func (s *Source) SheetKeys(set, group string, sections []*spec.Section) []lock.Key {
	described, keys := make([]lock.Section, len(sections)), make([]lock.Key, len(sections))
	if spec.OfKind(sections, spec.MadePuzzles, spec.Exercises) == nil {
		return keys
	}
	for i, section := range sections {
		described[i] = lock.Section{Seed: s.Seed, Set: set, Group: group, Recipe: lock.OwnRecipe, Title: section.Title, Count: section.Count}
		switch section.Kind() {
		case spec.MadePuzzles:
			described[i].Recipe = lock.RecipeName(section.Recipe)
		case spec.Exercises:
			described[i].Recipe, described[i].Count = lock.DrillName(section.Drill()), section.Exercises
		}
	}
	warned := map[string]bool{}
	for _, i := range s.Lock.Identify(described) {
		if recipe := described[i].Recipe; !warned[recipe] {
			warned[recipe] = true
			s.Warn(sections[i].Key, problem.Warning("sections-alike", "recipe", recipe))
		}
	}
	for i, section := range described {
		keys[i] = section.Key()
	}
	return keys
}

// CheckRule3 refuses a book in which adding or removing a section without signs has turned rule 3, and so would change the others.
func (s *Source) CheckRule3(sections []*spec.Section) error {
	for _, section := range spec.OfKind(sections, spec.MadePuzzles) {
		before := section.Recipe
		before.Distinct = !before.Distinct
		if s.spec.Has("distinct") || before.Signs == 0 || !s.Lock.LastBuilt(s.Seed, lock.RecipeName(before)) {
			continue
		}
		if before.Distinct {
			return problem.Fault("rule-3-goes-off").At(s.spec.Place("distinct"))
		}
		return problem.Fault("rule-3-comes-on").At(s.spec.Place("distinct"))
	}
	return nil
}
