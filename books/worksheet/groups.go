package worksheet

import (
	"slices"
	"strconv"

	"binarybook/books/inputs"
	"binarybook/books/spec"
	"binarybook/internal/problem"
	"binarybook/internal/spelling"
	layout "binarybook/layout/worksheet"
)

// group is the pupils whose sheets have the same sections. A class without groups is one, with no name.
type group struct {
	name     string
	sections []*spec.Section
	secrets  []spec.Secret
	size     int // its number of pupils

	description layout.Worksheet // of its sheets, in no set yet
}

func (g group) puzzlesEach() (count int) {
	for _, section := range g.sections {
		count += section.Count
	}
	return count
}

// readGroups returns the groups, and puts each pupil in one.
func readGroups(in *inputs.Inputs, class []pupil) (groups []group) {
	if !in.Spec.Has("groups") {
		return []group{{sections: in.Sections, size: len(class)}}
	}
	for _, g := range in.Spec.Worksheet.Groups {
		list := g.Key + ".sections"
		if !in.Spec.Has(list) {
			list = "sections"
		}
		sections := slices.DeleteFunc(slices.Clone(in.Sections), func(s *spec.Section) bool { return s.List() != list })
		groups = append(groups, group{name: g.Name, sections: sections})
	}
	if in.Spec.Faulty("groups") || len(class) == 0 { // what could not be read would only cause more faults here
		return groups
	}
	for i, claims := range claimsOn(in, class) {
		if p := &class[i]; joinGroup(in, p, claims) {
			p.Group = groups[p.group].name
			groups[p.group].size++
		}
	}
	for i, g := range in.Spec.Worksheet.Groups {
		if groups[i].size == 0 && in.Problems.Err() == nil {
			in.Report(problem.Warning("group-empty", "group", g.Name).At(in.Spec.Place(g.Key)))
		}
	}
	return groups
}

// claimsOn returns, for each pupil, the groups whose own lists name them.
func claimsOn(in *inputs.Inputs, class []pupil) [][]int {
	claims := make([][]int, len(class))
	for index, g := range in.Spec.Worksheet.Groups {
		for i, name := range g.Pupils {
			found := pupilsNamed(class, name)
			if found == nil && !in.Spec.Faulty("pupils") {
				fault := problem.Fault("pupil-not-listed", "name", name).Advising(suggestPupil(class, name))
				in.Report(fault.At(in.Spec.Place(g.Key + ".pupils." + strconv.Itoa(i))))
			}
			for _, at := range found {
				claims[at] = slices.Compact(append(claims[at], index))
			}
		}
	}
	return claims
}

// joinGroup gives a pupil the one group that the class list and the groups' own lists agree on, or reports why there is none.
func joinGroup(in *inputs.Inputs, p *pupil, claims []int) bool {
	var names, ids []string
	for _, g := range in.Spec.Worksheet.Groups {
		names = append(names, g.Name)
		ids = append(ids, spec.Normal(g.Name))
	}
	if id := spec.Normal(p.listedGroup); id != "" {
		listed := slices.Index(ids, id)
		if listed < 0 {
			fault := problem.Fault("pupil-in-unknown-group", "name", p.Pupil, "group", p.listedGroup)
			in.Report(fault.Advising(spelling.Advice(id, ids)).At(p.place))
			return false
		}
		if !slices.Contains(claims, listed) {
			claims = slices.Insert(claims, 0, listed)
		}
	}
	switch len(claims) {
	case 0:
		in.Report(problem.Fault("pupil-in-no-group", "name", p.Pupil, "groups", names).At(p.place))
	case 1:
		p.group = claims[0]
	default:
		in.Report(problem.Fault("pupil-in-two-groups", "name", p.Pupil, "first", names[claims[0]], "second", names[claims[1]]).At(p.place))
	}
	return len(claims) == 1
}
