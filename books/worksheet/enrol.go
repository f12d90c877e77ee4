package worksheet

import (
	"iter"
	"slices"

	"binarybook/books/lock"
	"binarybook/books/spec"
	"binarybook/internal/problem"
)

// enrolGroups finds the groups' IDs. These are hashes too, since a group may be named after a child.
func (t *term) enrolGroups() {
	var list []lock.Member
	for _, g := range t.usual.groups {
		m := t.member(lock.Groups, g.name)
		m.NewID = func(namesake int) string {
			return lock.GroupPrefix + hashOf(t.src.Seed, spec.Normal(g.name), namesake-1)
		}
		list = append(list, m)
	}
	if t.keys.Groups == nil {
		list[0].ID = list[0].NewID(1)
	} else {
		t.src.Lock.Enrol(list)
	}
	for _, m := range list {
		t.groupIDs = append(t.groupIDs, m.ID)
	}
}

// groupIDsIn returns the IDs of a set's groups. Those that only the set has are on a roll of their own, so they disturb no other set.
func (t *term) groupIDsIn(s set) []string {
	roll, ids := lock.GroupsOf(t.setIDs[s.name]), slices.Clone(t.groupIDs)
	var list []lock.Member
	for _, g := range s.groups[len(ids):] {
		m := t.member(roll, g.name)
		m.NewID = func(namesake int) string {
			return lock.GroupPrefix + hashOf(t.src.Seed, roll+" "+spec.Normal(g.name), namesake)
		}
		list = append(list, m)
	}
	if list != nil {
		t.src.Lock.Enrol(list)
	}
	for _, m := range list {
		ids = append(ids, m.ID)
	}
	return ids
}

// enrolPupils finds the pupils' IDs. Versions have no names, and go by their numbers.
func (t *term) enrolPupils() {
	var list []lock.Member
	for _, p := range t.class {
		m := t.member(lock.Pupils, p.known)
		m.OtherIDs = t.otherIDs(p)
		if p.Version > 0 {
			m.ID = m.NewID(p.Version)
		} else if p.Group != "" {
			m.Group = t.groupIDs[p.group]
		}
		list = append(list, m)
	}
	if t.class[0].Version == 0 {
		t.noteRenamed(t.src.Lock.Enrol(list))
	}
	for _, m := range list {
		t.pupilIDs = append(t.pupilIDs, m.ID)
	}
}

func (t *term) member(roll, name string) lock.Member {
	seed := t.src.Seed
	return lock.Member{
		Seed: seed, Roll: roll, Spelling: hashOf(seed, folded(name), 1), Name: hashOf(seed, bare(name), 1),
		NewID: func(namesake int) string { return hashOf(seed, folded(name), namesake) },
	}
}

// otherIDs finds a pupil in a lock that does not list the class: without accents, or by one or two other cells of their row.
func (t *term) otherIDs(p pupil) iter.Seq[string] {
	return func(yield func(string) bool) {
		names := []string{unaccented(p.known)}
		for _, first := range p.cells {
			for _, second := range p.cells {
				names = append(names, first+" "+second)
			}
		}
		for _, name := range slices.Concat(names, p.cells) {
			if !yield(hashOf(t.src.Seed, folded(tidied(name)), 1)) {
				return
			}
		}
	}
}

func (t *term) noteRenamed(renamed []int) {
	const mostNamed = 5
	var names []string
	for _, i := range renamed[:min(len(renamed), mostNamed)] {
		names = append(names, t.class[i].Pupil)
	}
	switch {
	case len(renamed) == 1:
		t.src.Report(problem.Note("pupil-takes-over", "name", names[0]))
	case len(renamed) > mostNamed:
		t.src.Report(problem.Note("many-pupils-take-over", "names", names, "more", len(renamed)-mostNamed))
	case len(renamed) > 1:
		t.src.Report(problem.Note("pupils-take-over", "names", names))
	}
}
