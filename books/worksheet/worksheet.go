// Package worksheet plans and builds a class's sets of sheets, and their keys.
package worksheet

import (
	"context"
	"slices"
	"strconv"

	"binarybook/books/inputs"
	"binarybook/books/spec"
	"binarybook/internal/problem"
	layout "binarybook/layout/worksheet"
)

// Plan is a class's sets with their pages settled.
type Plan struct {
	keys        *spec.Worksheet
	class       []pupil
	groups      []group
	sets        []set
	files       fileNames // those that the sets have taken
	weekWording string    // the spec's own, if it has one
	runsOut     bool      // a trial found too few puzzles to go round
}

// set is one round of sheets for the whole class.
type set struct {
	name  string
	file  string         // the ending of its files' names; empty unless the spec has sets
	plans []*layout.Plan // of each group
}

// New plans the sets, and reports their faults to in. The plan is of use only if there are none.
func New(ctx context.Context, in *inputs.Inputs) *Plan {
	k := &Plan{keys: in.Spec.Worksheet, class: readPupils(in), files: fileNames{}, weekWording: in.Style.Text["week"]}
	k.groups = readGroups(in, k.class)
	for _, name := range k.keys.Sets {
		k.sets = append(k.sets, set{name: name, file: k.files.take(name)})
	}
	if k.sets == nil {
		k.sets = []set{{name: k.keys.Set}}
	}
	if fault := k.checkLimits(); fault != nil {
		in.Report(fault.At(in.Spec.Place(fault.Key)))
		return nil
	}
	for _, g := range k.keys.Groups {
		if bad := in.Style.Fonts.Check(g.Name); bad != nil {
			in.Add(g.Key, problem.Fault("group-name-unprintable", "problem", bad).Advising(in.FontAdvice(g.Name)))
		}
	}
	for i, g := range k.groups {
		if len(g.sections) > 0 && ctx.Err() == nil {
			k.planGroup(in, &k.groups[i])
			in.TryScarce(ctx, g.sections)
		}
	}
	k.runsOut = in.Problems.Err() == nil && in.Shortage(ctx, k.demand()) != nil
	return k
}

func (k *Plan) checkLimits() *problem.Problem {
	perSet := 0
	for _, g := range k.groups {
		perSet += g.size * g.puzzlesEach()
	}
	switch sheets, limit := len(k.class), spec.MostPuzzles; {
	case sheets > spec.MostPupils:
		return problem.Fault("groups-too-large", "count", sheets, "limit", spec.MostPupils).For("groups")
	case perSet > limit && k.keys.Groups == nil:
		return problem.Fault("sheets-over-limit", "sheets", sheets, "each", k.groups[0].puzzlesEach(), "limit", limit).For("sections")
	case perSet > limit:
		return problem.Fault("groups-over-limit", "puzzles", perSet, "sheets", sheets, "limit", limit).For("groups")
	case perSet*len(k.sets) > limit:
		return problem.Fault("sets-over-limit", "sets", len(k.sets), "each", perSet, "limit", limit).For("sets")
	}
	return nil
}

// planGroup adds a group's plan to every set.
func (k *Plan) planGroup(in *inputs.Inputs, g *group) {
	s := in.Spec
	description := layout.Worksheet{
		Style: in.Style, Paper: s.Paper, Title: s.Title, Subtitle: s.Subtitle, Author: s.Author, Logo: in.Logo,
		Class: k.keys.Class, PerSheet: k.keys.PerSheet, Grouped: k.keys.Groups != nil,
		Distinct: s.Distinct, Sections: in.LayoutSections(g.sections),
	}
	for _, section := range g.sections {
		if needs := section.Recipe.Needs; needs != 0 && !slices.Contains(description.Practise, needs) {
			description.Practise = append(description.Practise, needs)
		}
	}
	g.secrets = in.CheckSecrets(s.Secret, g.sections)
	for _, secret := range g.secrets {
		description.Secrets = append(description.Secrets, secret.Choices()...)
	}
	g.description = description
	var reported problem.List
	for i := range k.sets {
		description.Set = k.sets[i].name
		if k.keys.Sets != nil {
			description.Week = weekOf(description.Set)
		}
		plan, faults := layout.NewPlan(description)
		k.sets[i].plans = append(k.sets[i].plans, plan)
		for _, f := range faults {
			if f.Key == "set" && k.keys.Sets != nil {
				f.Key = "sets." + strconv.Itoa(i)
			}
			if !slices.ContainsFunc(reported, f.Same) {
				reported = append(reported, f)
			}
		}
	}
	in.TakeFaults(reported, g.sections)
}

// demand returns the sections, each with the count of different puzzles that one set wants of it.
func (k *Plan) demand() (sections []*spec.Section) {
	for _, g := range k.groups {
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
