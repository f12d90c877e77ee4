// Package worksheet plans and builds a class's sets of sheets, and their keys.
package worksheet

import (
	"context"
	"slices"
	"strings"

	"binarybook/books/inputs"
	"binarybook/books/spec"
	"binarybook/internal/problem"
	layout "binarybook/layout/worksheet"
)

// Plan is a class's sets with their pages settled.
type Plan struct {
	keys        *spec.Worksheet
	class       []pupil
	usual       set // as a set without keys of its own is, but not planned
	sets        []set
	files       fileNames // those that the sets have taken
	weekWording string    // the spec's own, if it has one
	runsOut     bool      // a trial found too few puzzles to go round
}

// set is one round of sheets for the whole class.
type set struct {
	own     *spec.Set
	name    string
	file    string // the ending of its files' names; empty unless the spec has sets
	groups  []group
	groupOf []int // of each pupil
}

func (s set) hasGroups() bool { return len(s.groups) > 1 || s.groups[0].name != "" }

func (s set) puzzles() (count int) {
	for _, g := range s.groups {
		count += g.size * g.puzzlesEach()
	}
	return count
}

// isLike reports whether two sets have groups of the same sizes, with the same sections.
func (s set) isLike(other set) bool {
	return slices.EqualFunc(s.groups, other.groups, func(a, b group) bool { return a.size == b.size && slices.Equal(a.sections, b.sections) })
}

// New plans the sets, and reports their faults to in. The plan is of use only if there are none.
func New(ctx context.Context, in *inputs.Inputs) *Plan {
	k := &Plan{keys: in.Spec.Worksheet, class: readPupils(in), files: fileNames{}, weekWording: in.Style.Text["week"]}
	groups := readGroups(in, k.class)
	if groups == nil {
		return nil
	}
	k.usual = k.divide(in, in.Spec.UsualSet(), groups)
	for i, g := range k.usual.groups {
		k.usual.groups[i].description = k.describe(in, k.usual, g)
	}
	for _, keys := range in.Spec.SetsToPrint() {
		s := k.divide(in, keys, groups)
		if k.keys.Sets != nil {
			s.file = k.files.take(s.name)
		}
		k.sets = append(k.sets, s)
		checkGroupNames(in, keys.Groups)
	}
	k.warnOfEmptyGroups(in)
	if fault := k.checkLimits(in.Spec); fault != nil {
		in.Add(fault.Key, fault)
		return nil
	}
	checkGroupNames(in, k.keys.Groups)
	tried := map[*spec.Section]bool{}
	for _, s := range k.sets {
		for i, g := range s.groups {
			if len(g.sections) == 0 || ctx.Err() != nil {
				continue
			}
			k.planGroup(in, s, &s.groups[i])
			if !tried[g.sections[0]] {
				tried[g.sections[0]] = true
				in.TryScarce(ctx, g.sections)
			}
		}
	}
	for i, s := range k.sets {
		if !k.runsOut && in.Problems.Err() == nil && !slices.ContainsFunc(k.sets[:i], s.isLike) {
			k.runsOut = in.Shortage(ctx, k.demand(s)) != nil
		}
	}
	return k
}

func checkGroupNames(in *inputs.Inputs, groups []*spec.Group) {
	for _, g := range groups {
		if bad := in.Style.Fonts.Check(g.Name); bad != nil {
			in.Add(g.Key, problem.Fault("group-name-unprintable", "problem", bad).Advising(in.FontAdvice(g.Name)))
		}
	}
}

func (k *Plan) checkLimits(keys *spec.Spec) *problem.Problem {
	const limit = spec.MostPuzzles
	sheets, total := len(k.class), 0
	if sheets > spec.MostPupils {
		return problem.Fault("groups-too-large", "count", sheets, "limit", spec.MostPupils).For("groups")
	}
	for _, s := range k.sets {
		total += s.puzzles()
		switch {
		case s.puzzles() <= limit:
		case !s.hasGroups():
			fault := problem.Fault("sheets-over-limit", "sheets", sheets, "each", s.groups[0].puzzlesEach(), "limit", limit)
			return fault.For(keys.ListFor(s.own, ""))
		case s.isLike(k.usual):
			return problem.Fault("groups-over-limit", "puzzles", s.puzzles(), "sheets", sheets, "limit", limit).For("groups")
		default:
			return problem.Fault("groups-over-limit", "puzzles", s.puzzles(), "sheets", sheets, "limit", limit).For(s.own.Key)
		}
	}
	switch each := k.sets[0].puzzles(); {
	case total <= limit:
		return nil
	case total == each*len(k.sets):
		return problem.Fault("sets-over-limit", "sets", len(k.sets), "each", each, "limit", limit).For("sets")
	}
	return problem.Fault("term-over-limit", "sets", len(k.sets), "puzzles", total, "limit", limit).For("sets")
}

// describe returns a group's sheet in a set, without its secrets.
func (k *Plan) describe(in *inputs.Inputs, s set, g group) layout.Worksheet {
	description := layout.Worksheet{
		Style: in.Style, Paper: in.Spec.Paper, Title: s.own.Title, Subtitle: in.Spec.Subtitle, Author: in.Spec.Author, Logo: in.Logo,
		Set: s.name, Class: k.keys.Class, PerSheet: k.keys.PerSheet, Grouped: s.hasGroups(),
		Distinct: in.Spec.Distinct, Sections: in.LayoutSections(g.sections),
		Note: s.own.Note, Front: s.own.Front, Back: s.own.Back, Pages: in.Pages,
	}
	if k.keys.Sets != nil {
		description.Week = weekOf(s.name)
	}
	for _, section := range g.sections {
		description.Distinct = section.Distinct
		if needs := section.Recipe.Needs; needs != 0 && !slices.Contains(description.Practise, needs) {
			description.Practise = append(description.Practise, needs)
		}
	}
	return description
}

// planGroup settles a group's sheet in a set. A fault that several sheets have is reported once.
func (k *Plan) planGroup(in *inputs.Inputs, s set, g *group) {
	g.description = k.describe(in, s, *g)
	g.secrets = checkSecrets(in, s, g.sections)
	for _, secret := range g.secrets {
		g.description.Secrets = append(g.description.Secrets, secret.Choices()...)
	}
	var faults problem.List
	g.plan, faults = layout.NewPlan(g.description)
	for _, f := range faults {
		f.Key = keyInSet(in.Spec, s.own, f.Key)
	}
	for _, f := range in.Placed(faults, g.sections) {
		if !slices.ContainsFunc(in.Problems, f.Same) {
			in.Report(f)
		}
	}
}

// keyInSet returns where a set gets the value that layout knows by a key.
func keyInSet(s *spec.Spec, set *spec.Set, key string) string {
	switch {
	case key == "set" && s.Gives(set, "name"):
		return set.Key + ".name"
	case key == "set" && set.Key != "":
		return set.Key
	case s.Gives(set, key) && !strings.HasPrefix(key, "sections."):
		return set.Key + "." + key
	}
	return key
}

// demand returns a set's sections, each with the count of different puzzles that is wanted of it.
func (k *Plan) demand(s set) (sections []*spec.Section) {
	for _, g := range s.groups {
		for _, section := range g.sections {
			all := *section
			all.Count *= g.size
			if k.keys.Same {
				all.Count = min(all.Count, section.Count)
			}
			sections = append(sections, &all)
		}
	}
	return sections
}
