package lock

import (
	"math"
	"slices"
)

// What an edit to the list of sections costs. Changing a title or a count is a smaller one than the others.
const (
	smallEdit  = 7
	wholeEdit  = 10 // a section put in, taken out, or given another recipe
	impossible = math.MaxInt32 / 4
)

// byNeighbours finds the fewest edits that turn the last build's list into this one, as diff does:
//
//	last   8  10  8
//	now       10  8     the first was taken out, so the 8 that is left is the second
//
// Where several ways are as short, it pairs the earliest, and returns the sections that they disagree on.
func (m *matching) byNeighbours() (unclear []int) {
	if !slices.ContainsFunc(m.now, func(s Section) bool { return s.Number == 0 }) {
		return nil
	}
	olds, news := len(m.last), len(m.now)
	costs := m.costs()
	ahead := distances(olds, news, func(i, j int) int { return costs[i][j].cost })
	behind := distances(olds, news, func(i, j int) int { return costs[olds-1-i][news-1-j].cost })
	rest := func(i, j int) int { return behind[olds-i][news-j] }
	for j := range news {
		readings := map[int]bool{} // the old section that it may be, or -1 for none
		for i := 0; i <= olds; i++ {
			if ahead[i][j]+wholeEdit+rest(i, j+1) == rest(0, 0) {
				readings[-1] = true
			}
			if i < olds && ahead[i][j]+costs[i][j].cost+rest(i+1, j+1) == rest(0, 0) {
				readings[costs[i][j].source] = true
			}
		}
		if m.now[j].Number == 0 && len(readings) > 1 {
			unclear = append(unclear, j)
		}
	}
	for i, j := 0, 0; i < olds && j < news; {
		switch rest(i, j) {
		case costs[i][j].cost + rest(i+1, j+1):
			if costs[i][j].source == i {
				m.pair(j, m.last[i])
			}
			i, j = i+1, j+1
		case wholeEdit + rest(i+1, j):
			i++
		default:
			j++
		}
	}
	return unclear
}

// edit is one way to account for a section.
type edit struct {
	cost   int
	source int // the old section whose puzzles it keeps, or -1
}

// costs returns what it takes to turn each old section into each new one.
func (m *matching) costs() [][]edit {
	wasInLast := map[Key]bool{}
	for _, old := range m.last {
		wasInLast[old.Key()] = true
	}
	costs := make([][]edit, len(m.last))
	for i, old := range m.last {
		costs[i] = make([]edit, len(m.now))
		taken := m.taken[old.Key()]
		mayBeRetitled := m.mayBe(old, Section{Recipe: old.Recipe})
		for j, s := range m.now {
			switch sameRecipe := old.Recipe == s.Recipe; {
			case sameRecipe && old.Number == s.Number:
				costs[i][j] = edit{0, i}
			case taken, s.Number != 0 && wasInLast[s.Key()]:
				costs[i][j] = edit{impossible, -1}
			case !sameRecipe || s.Number != 0 || old.Title != s.Title && !mayBeRetitled:
				costs[i][j] = edit{wholeEdit, -1}
			case old.Title == s.Title && old.Count == s.Count:
				costs[i][j] = edit{0, i}
			case old.Title == s.Title || old.Count == s.Count:
				costs[i][j] = edit{smallEdit, i}
			default:
				costs[i][j] = edit{smallEdit + 1, i}
			}
		}
	}
	return costs
}

// distances returns the least cost of turning the first i old sections into the first j new ones.
func distances(olds, news int, cost func(i, j int) int) [][]int {
	table := make([][]int, olds+1)
	for i := range table {
		table[i] = make([]int, news+1)
		for j := range table[i] {
			table[i][j] = (i + j) * wholeEdit
			if i > 0 && j > 0 {
				table[i][j] = min(table[i-1][j]+wholeEdit, table[i][j-1]+wholeEdit, table[i-1][j-1]+cost(i-1, j-1))
			}
		}
	}
	return table
}
