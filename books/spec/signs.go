package spec

import (
	"fmt"
	"maps"
	"slices"

	"binarybook/engine"
)

// WithSigns words a recipe's signs, to follow its size and level: " with 8 signs", or nothing.
func WithSigns(r engine.Recipe) string {
	switch r.Signs {
	case 0:
		return ""
	case engine.AnySigns:
		return " with signs"
	case 1:
		return " with 1 sign"
	}
	return fmt.Sprintf(" with %d signs", r.Signs)
}

// SectionsOrDays returns a list of the spec's sections, or of the days that a newspaper gives, in no fixed order.
func (s *Spec) SectionsOrDays() []*Section {
	if s.Newspaper != nil {
		return slices.Collect(maps.Values(s.Newspaper.Week))
	}
	return slices.Clone(s.Sections)
}

// SettleRule3 returns the spec, or a copy without rule 3 if it leaves that open and all its puzzles have signs.
// It needs to be told of the sections with from, since only their files can say.
func (s *Spec) SettleRule3(signedFile func(*Section) bool) *Spec {
	all := s.SectionsOrDays()
	unsigned := func(section *Section) bool {
		return section.Recipe.Signs == 0 && (section.From == "" || !signedFile(section))
	}
	if s.Has("distinct") || len(all) == 0 || slices.ContainsFunc(all, unsigned) {
		return s
	}
	settled := *s
	settled.Distinct, settled.Sections = false, nil
	for _, section := range s.Sections {
		settled.Sections = append(settled.Sections, section.withoutRule3())
	}
	if s.Newspaper != nil {
		settled.Newspaper = new(*s.Newspaper)
		settled.Newspaper.Week = maps.Clone(s.Newspaper.Week)
		for day, section := range s.Newspaper.Week {
			settled.Newspaper.Week[day] = section.withoutRule3()
		}
	}
	return &settled
}

func (s *Section) withoutRule3() *Section {
	section := *s
	section.Recipe.Distinct = false
	return &section
}
