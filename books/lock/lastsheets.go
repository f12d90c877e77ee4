package lock

import (
	"maps"
	"slices"

	"binarybook/engine"
	"binarybook/layout/model"
)

// PastSheet is a sheet as it was last handed out.
type PastSheet struct {
	Code     string
	Sections []PastSection
	Secrets  []model.Secret
}

// PastSection is those of a sheet's puzzles that stood together.
type PastSection struct {
	Key       Key // as that of a Section
	Puzzles   []engine.Puzzle
	Exercises []engine.Exercise // in place of puzzles
}

// LastSheets returns, by pupil, the sheet of a set that they were last given, if the lock knows its puzzles.
func (l *Lock) LastSheets(seed, set string) map[string]PastSheet {
	type holding struct {
		holder string
		identity
	}
	sections := map[holding]Key{}
	for _, e := range l.Entries {
		if e.Seed == seed && e.Set == set {
			sections[holding{e.holder(), identityOf(e.Puzzle)}] = Key{Seed: seed, Set: set, Recipe: e.Recipe, Section: e.Section}
		}
	}
	last := map[string]PastSheet{}
	for _, s := range l.sheets {
		if s.Seed != seed || s.Set != set || !s.isKnown() {
			continue
		}
		var parts []PastSection
		for i, p := range l.printedOn(s, s.Holds) {
			key, isMade := sections[holding{s.Pupil, identityOf(p)}]
			if !isMade {
				key, isMade = sections[holding{GroupPrefix, identityOf(p)}]
			}
			if !isMade {
				key = Key{Seed: seed, Set: set, Recipe: OwnRecipe, Section: 1}
			}
			if parts == nil || parts[len(parts)-1].Key != key || slices.ContainsFunc(s.Runs, func(run Run) bool { return run.After == i }) {
				parts = append(parts, PastSection{Key: key})
			}
			parts[len(parts)-1].Puzzles = append(parts[len(parts)-1].Puzzles, p)
		}
		last[s.Pupil] = PastSheet{s.Code, l.withRuns(parts, s.Runs), s.Secrets}
	}
	return last
}

// GroupOf returns the group that had all of a sheet's sections, and their titles there. Of several groups, it takes the likely one.
func (l *Lock) GroupOf(sheet PastSheet, likely string) (group string, titles []string) {
	byGroup := map[string]map[Key]string{}
	for _, s := range l.sections {
		if byGroup[s.Group] == nil {
			byGroup[s.Group] = map[Key]string{}
		}
		byGroup[s.Group][s.Key()] = s.Title
	}
	for _, candidate := range append([]string{likely}, slices.Sorted(maps.Keys(byGroup))...) {
		titles = nil
		for _, section := range sheet.Sections {
			if title, had := byGroup[candidate][section.Key]; had {
				titles = append(titles, title)
			}
		}
		if len(titles) == len(sheet.Sections) {
			return candidate, titles
		}
	}
	return likely, make([]string, len(sheet.Sections))
}
