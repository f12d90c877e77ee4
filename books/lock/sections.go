package lock

import (
	"cmp"
	"slices"
)

// Section is what the lock remembers of a section, so as to know it again in an edited spec.
type Section struct {
	Seed    string `json:"seed"`
	Set     string `json:"set,omitempty"`
	Group   string `json:"group,omitempty"` // a salted hash; no part of a Key, so a pupil's puzzles outlast a group's name
	Recipe  string `json:"recipe"`
	Number  int    `json:"section"` // tells it from the others of its recipe for good; from 1
	Title   string `json:"title,omitempty"`
	Count   int    `json:"count"`
	Order   int    `json:"order"`             // its place in the spec when it was last built, from 1
	Removed bool   `json:"removed,omitempty"` // the last build did not have it
}

// OwnRecipe stands for the recipe of a section whose puzzles come from a file.
const OwnRecipe = "own"

// Key returns the key of the section's puzzles, apart from their positions and pupils.
func (s Section) Key() Key { return Key{Seed: s.Seed, Set: s.Set, Recipe: s.Recipe, Section: s.Number} }

// Identify gives a spec's sections their numbers, and remembers them. They must have one seed, one set and one group.
// It returns the indexes of those that could as well have been taken for another.
func (l *Lock) Identify(sections []Section) (unclear []int) {
	if len(sections) == 0 {
		return nil
	}
	first := sections[0]
	inList := func(s Section) bool { return s.Seed == first.Seed && s.Set == first.Set && s.Group == first.Group }
	known, others := partition(l.sections, inList)
	before := slices.Clone(known)
	for i := range sections {
		sections[i].Order = i + 1
	}
	if known == nil && first.Group != "" {
		known = l.sectionsOfWholeClass(first)
	}
	switch {
	case known != nil:
		unclear = recognise(sections, known)
	case first.Group == "":
		known, unclear = l.recogniseVersion1(sections)
	}
	after := remember(sections, known)
	if !slices.Equal(before, after) {
		l.sections = append(others, after...)
		l.changed = true
	}
	return slices.DeleteFunc(unclear, func(i int) bool { return sections[i].Recipe == OwnRecipe })
}

// LastBuilt reports whether the last build of a book had a section of a recipe.
func (l *Lock) LastBuilt(seed, recipe string) bool {
	return slices.ContainsFunc(l.sections, func(s Section) bool { return s.Seed == seed && s.Recipe == recipe && !s.Removed })
}

// HadGroups reports whether the class has been divided for a set.
func (l *Lock) HadGroups(seed, set string) bool {
	return slices.ContainsFunc(l.sections, func(s Section) bool { return s.Seed == seed && s.Set == set && s.Group != "" })
}

// sectionsOfWholeClass returns what a new group starts from, so that dividing a class keeps the sheets that it can.
func (l *Lock) sectionsOfWholeClass(like Section) (sections []Section) {
	for _, s := range l.sections {
		if s.Seed == like.Seed && s.Set == like.Set && s.Group == "" {
			s.Group = like.Group
			sections = append(sections, s)
		}
	}
	return sections
}

// remember numbers the sections that are new, and returns them all, followed by the known ones that are gone.
func remember(sections, known []Section) []Section {
	highest, present := map[string]int{}, map[Key]bool{}
	for _, s := range slices.Concat(known, sections) {
		highest[s.Recipe] = max(highest[s.Recipe], s.Number)
	}
	for i, s := range sections {
		if s.Number == 0 {
			highest[s.Recipe]++
			sections[i].Number = highest[s.Recipe]
		}
		present[sections[i].Key()] = true
	}
	gone := slices.DeleteFunc(slices.Clone(known), func(s Section) bool { return present[s.Key()] })
	for i := range gone {
		gone[i].Removed = true
	}
	slices.SortStableFunc(gone, func(a, b Section) int { return cmp.Compare(a.Order, b.Order) })
	return slices.Concat(sections, gone)
}

// partition returns the items that pass a test, and the others.
func partition[T any](items []T, test func(T) bool) (passed, others []T) {
	for _, item := range items {
		if test(item) {
			passed = append(passed, item)
		} else {
			others = append(others, item)
		}
	}
	return passed, others
}
