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
	key, name string
	sections  []*spec.Section
	secrets   []spec.Secret
	size      int // its number of pupils

	description layout.Worksheet // of its sheets
	plan        *layout.Plan     // nil if it has no sections
}

func (g group) puzzlesEach() (count int) {
	for _, section := range g.sections {
		count += section.Count
	}
	return count
}

// readGroups returns the usual groups, without their sections, and puts each pupil in one.
func readGroups(in *inputs.Inputs, class []pupil) (groups []group) {
	if !in.Spec.Has("groups") {
		return []group{{size: len(class)}}
	}
	for _, g := range in.Spec.Worksheet.Groups {
		groups = append(groups, group{key: g.Key, name: g.Name})
	}
	if in.Spec.Faulty("groups") || len(class) == 0 { // what could not be read would only cause more faults here
		return groups
	}
	for i, claims := range claimsOn(in, in.Spec.Worksheet.Groups, class) {
		if p := &class[i]; joinGroup(in, p, claims) {
			p.Group = groups[p.group].name
			groups[p.group].size++
		}
	}
	return groups
}

// warnOfEmptyGroups names the usual groups that have no one in any set.
func (k *Plan) warnOfEmptyGroups(in *inputs.Inputs) {
	for i, g := range k.keys.Groups {
		isUsed := slices.ContainsFunc(k.sets, func(s set) bool { return s.groups[i].size > 0 })
		if !isUsed && k.usual.groups[i].size == 0 && in.Problems.Err() == nil {
			in.Add(g.Key, problem.Warning("group-empty", "group", g.Name))
		}
	}
}

// divide returns a set with its groups and their sections. The usual groups come first, and then those that only the set has.
func (k *Plan) divide(in *inputs.Inputs, keys *spec.Set, usual []group) set {
	s := set{own: keys, name: keys.Name, groups: slices.Clone(usual)}
	for _, p := range k.class {
		s.groupOf = append(s.groupOf, p.group)
	}
	var indexes []int // of the set's own groups among all
	for _, own := range keys.Groups {
		at := slices.IndexFunc(s.groups, func(g group) bool { return spec.Normal(g.name) == spec.Normal(own.Name) })
		if at < 0 {
			at, s.groups = len(s.groups), append(s.groups, group{name: own.Name})
		}
		s.groups[at].key = own.Key
		indexes = append(indexes, at)
	}
	for i, g := range s.groups {
		s.groups[i].sections = spec.InList(in.Sections, in.Spec.ListFor(keys, g.name))
	}
	if indexes != nil && in.Problems.Err() == nil {
		k.movePupils(in, &s, indexes)
		k.checkDivision(in, s)
	}
	return s
}

// movePupils puts those whom a set's groups name into them. In a class without usual groups, the class list has a say too.
func (k *Plan) movePupils(in *inputs.Inputs, s *set, indexes []int) {
	own := s.own.Groups
	for i, claims := range claimsOn(in, own, k.class) {
		p := k.class[i]
		if listed := spec.GroupNamed(own, p.listedGroup); claims == nil && listed != nil && k.keys.Groups == nil {
			claims = []int{slices.Index(own, listed)}
		}
		if claims == nil {
			continue
		}
		if len(claims) > 1 {
			first, second := own[claims[0]], own[claims[1]]
			in.Add(second.Key+".pupils", problem.Fault("pupil-in-two-groups", "name", p.Pupil, "first", first.Name, "second", second.Name))
		}
		s.groups[p.group].size--
		s.groupOf[i] = indexes[claims[0]]
		s.groups[s.groupOf[i]].size++
	}
}

// checkDivision refuses a new group with no one in it, which may be a usual one misspelt, and a pupil who is left without puzzles.
func (k *Plan) checkDivision(in *inputs.Inputs, s set) {
	var known []string
	for _, g := range k.keys.Groups {
		known = append(known, spec.Normal(g.Name))
	}
	for _, g := range s.groups[len(k.usual.groups):] {
		if g.size == 0 && !in.Spec.Has(g.key+".pupils") {
			in.Add(g.key, problem.Fault("set-group-unknown", "group", g.name).Advising(spelling.Guess(spec.Normal(g.name), known)))
		}
	}
	if at := slices.IndexFunc(s.groupOf, func(g int) bool { return s.groups[g].sections == nil }); at >= 0 && in.Problems.Err() == nil {
		in.Add(s.own.Key, problem.Fault("pupils-left-without-sections", "set", s.name, "name", k.class[at].Pupil))
	}
}

// claimsOn returns, for each pupil, the groups whose own lists name them.
func claimsOn(in *inputs.Inputs, groups []*spec.Group, class []pupil) [][]int {
	claims := make([][]int, len(class))
	for index, g := range groups {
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
