package lock

import (
	"iter"
	"maps"
	"slices"
	"strings"
)

// The rolls that a Member can be on.
const (
	Pupils = "pupils"
	Groups = "groups"
)

// GroupsOf returns the roll of the groups that only one set has.
func GroupsOf(set string) string { return Groups + " of " + set }

// GroupPrefix tells a group's ID from a pupil's.
const GroupPrefix = "group-"

// IsGroup reports whether an ID is a group's.
func IsGroup(id string) bool { return strings.HasPrefix(id, GroupPrefix) }

// Member is a pupil or a group, as far as it takes to know them again in an edited list. Names are salted hashes.
type Member struct {
	Seed     string `json:"seed"`
	Roll     string `json:"roll"`
	ID       string `json:"id"`       // what their puzzles are locked under, for good
	Spelling string `json:"spelling"` // the name as typed
	Name     string `json:"name"`     // the name without accents and spaces
	Group    string `json:"group,omitempty"`
	Left     bool   `json:"left,omitempty"` // the last build did not have them under this name

	NewID    func(namesake int) string `json:"-"` // proposes IDs for a newcomer, from 1
	OtherIDs iter.Seq[string]          `json:"-"` // the first such ID of each other name that they may have had
}

// Enrol gives each member of a list their ID, and remembers the list. All have one seed and one roll.
// It returns the indexes of those who have taken the place of another name.
func (l *Lock) Enrol(list []Member) (renamed []int) {
	seed, roll := list[0].Seed, list[0].Roll
	renamed = l.adoptClass(seed, list)
	known, others := partition(l.members, func(m Member) bool { return m.Seed == seed && m.Roll == roll })
	call := rollCall{now: list, known: known, taken: map[string]bool{}}
	call.recognise()
	call.admitNewcomers()

	after := slices.Clone(list)
	for _, old := range known {
		if !slices.ContainsFunc(list, func(m Member) bool { return m.ID == old.ID && m.Name == old.Name }) {
			old.Left = true
			after = append(after, old)
		}
	}
	same := func(a, b Member) bool {
		return a.ID == b.ID && a.Spelling == b.Spelling && a.Group == b.Group && a.Left == b.Left
	}
	if !slices.EqualFunc(known, after, same) {
		l.members = append(others, after...)
		l.changed = true
	}
	return append(renamed, call.renamed...)
}

// rollCall pairs a list's members with those that the lock knows.
type rollCall struct {
	now, known []Member // in the order of their lists
	taken      map[string]bool
	renamed    []int
}

// clue is the ways in which two members must agree to be taken for one.
type clue uint

const (
	spelling clue = 1 << iota
	name
	group
	before // the nearest one earlier in the list who has been recognised
	after
	left     // it looks among those who had left, not in the last list
	alone    // no other agrees as well
	anyCount // as many as can be are paired, in order; otherwise only if both lists have as many
)

// clues runs from the surest to the least sure. Those without a name find who has come in another's place.
var clues = []clue{
	spelling | alone, name | alone,
	name | group | before | after, name | group | alone, name | before | after, name | before, name | after,
	spelling | left, name | left,
	group | before,
	name | group | anyCount, name | anyCount, name | left | anyCount,
	group | before,
}

func (c *rollCall) recognise() {
	for _, by := range clues {
		news, olds := c.unpaired(c.now, by&^left), c.unpaired(c.known, by)
		inOrder := func(a, b likeness) int { return news[a][0] - news[b][0] }
		for _, like := range slices.SortedFunc(maps.Keys(news), inOrder) {
			indexes, candidates := news[like], olds[like]
			if by&anyCount == 0 && len(candidates) != len(indexes) || by&alone != 0 && len(indexes) > 1 {
				continue
			}
			for k := range min(len(indexes), len(candidates)) {
				c.pair(indexes[k], c.known[candidates[k]])
			}
		}
	}
	slices.Sort(c.renamed)
}

func (c *rollCall) pair(index int, old Member) {
	if c.taken[old.ID] { // one who has left may be on record under several names
		return
	}
	c.now[index].ID = old.ID
	c.taken[old.ID] = true
	if c.now[index].Name != old.Name {
		c.renamed = append(c.renamed, index)
	}
}

// likeness is the parts of a member that a clue looks at.
type likeness struct{ spelling, name, group, before, after string }

// unpaired returns the indexes of a list's members who are still to be paired, by their likeness.
func (c *rollCall) unpaired(list []Member, by clue) map[likeness][]int {
	only := func(part clue, value string) string {
		if by&part == 0 {
			return ""
		}
		return value
	}
	found := map[likeness][]int{}
	var gap []int
	previous := ""
	closeGap := func(next string) {
		for _, i := range gap {
			m := list[i]
			like := likeness{only(spelling, m.Spelling), only(name, m.Name), only(group, m.Group), only(before, previous), only(after, next)}
			found[like] = append(found[like], i)
		}
		gap, previous = nil, next
	}
	for i, m := range list {
		switch {
		case m.Left != (by&left != 0):
		case c.taken[m.ID]:
			closeGap(m.ID)
		default:
			gap = append(gap, i)
		}
	}
	closeGap("")
	return found
}

// admitNewcomers gives the rest an ID that no one on record has.
func (c *rollCall) admitNewcomers() {
	for _, m := range slices.Concat(c.known, c.now) {
		c.taken[m.ID] = m.ID != ""
	}
	for i := range c.now {
		m := &c.now[i]
		for namesake := 1; m.ID == ""; namesake++ {
			if id := m.NewID(namesake); !c.taken[id] {
				m.ID = id
				c.taken[id] = true
			}
		}
	}
}
