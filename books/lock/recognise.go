package lock

import "slices"

// matching pairs a spec's sections with those that the lock knows.
type matching struct {
	now   []Section // a Number of 0 is not paired yet
	known []Section
	last  []Section // those of the last build, in order
	taken map[Key]bool
}

// recognise numbers the sections that the lock knows, by the surest sign first: the title; being the only one
// of a recipe; the neighbours; and last, being like one that was moved or removed.
func recognise(sections, known []Section) (unclear []int) {
	m := &matching{now: sections, known: known, taken: map[Key]bool{}}
	m.last = slices.DeleteFunc(slices.Clone(known), func(s Section) bool { return s.Removed })
	m.byTitle()
	m.byBeingAlone()
	unclear = m.byNeighbours()
	for _, alike := range []func(old, s Section) bool{
		func(old, s Section) bool { return !old.Removed && old.Title == s.Title && old.Count == s.Count },
		func(old, s Section) bool { return old.Title == s.Title && old.Count == s.Count && old.Order == s.Order },
		func(old, s Section) bool { return old.Title == s.Title && old.Count == s.Count },
		func(old, s Section) bool { return old.Title == s.Title },
		func(old, _ Section) bool { return old.Title == "" },
	} {
		m.byLikeness(alike)
	}
	return unclear
}

func (m *matching) pair(i int, old Section) {
	m.now[i].Number = old.Number
	m.taken[old.Key()] = true
}

// only returns the one section that passes a test, if there is just one.
func only(sections []Section, test func(Section) bool) (found Section, ok bool) {
	at := slices.IndexFunc(sections, test)
	if at < 0 || slices.ContainsFunc(sections[at+1:], test) {
		return found, false
	}
	return sections[at], true
}

func (m *matching) byTitle() {
	for i, s := range m.now {
		namesake := func(other Section) bool { return other.Title == s.Title && other.Recipe == s.Recipe }
		if _, unique := only(m.now, namesake); s.Title == "" || !unique {
			continue
		}
		if old, ok := only(m.last, namesake); ok {
			m.pair(i, old)
		} else if old, ok := only(m.known, namesake); ok {
			m.pair(i, old)
		}
	}
}

// byBeingAlone pairs the only section of a recipe with the only one before. If the sections of a recipe
// have merely changed places, it pairs each that is unlike the others.
func (m *matching) byBeingAlone() {
	type look struct {
		recipe, title string
		count         int
	}
	surplus, edited := map[look]int{}, map[string]bool{}
	for _, s := range m.now {
		surplus[look{s.Recipe, s.Title, s.Count}]++
	}
	for _, s := range m.last {
		surplus[look{s.Recipe, s.Title, s.Count}]--
	}
	for l, n := range surplus {
		edited[l.recipe] = edited[l.recipe] || n != 0
	}
	for i, s := range m.now {
		alike := func(other Section) bool {
			return other.Recipe == s.Recipe && (edited[s.Recipe] || other.Title == s.Title && other.Count == s.Count)
		}
		_, alone := only(m.now, alike)
		if old, wasAlone := only(m.last, alike); alone && wasAlone && m.mayBe(old, s) {
			m.pair(i, old)
		}
	}
}

// mayBe reports whether a section could be an old one, edited. It cannot if the old one's title has gone elsewhere.
func (m *matching) mayBe(old, s Section) bool {
	if s.Number != 0 || old.Recipe != s.Recipe || m.taken[old.Key()] {
		return false
	}
	return old.Title == s.Title || old.Title == "" ||
		!slices.ContainsFunc(m.now, func(other Section) bool { return other.Title == old.Title && other.Recipe != old.Recipe })
}

func (m *matching) byLikeness(alike func(old, s Section) bool) {
	for i, s := range m.now {
		for _, old := range m.known {
			if s.Number == 0 && old.Recipe == s.Recipe && !m.taken[old.Key()] && alike(old, s) {
				m.pair(i, old)
				break
			}
		}
	}
}
