package pack

import (
	"math"
	"slices"
)

// Pattern says how many places stand in each row or, if InColumns, in each column.
type Pattern struct {
	Lines     []int
	InColumns bool
}

// Table returns the pattern of equal rows.
func Table(across, down int) Pattern { return Pattern{Lines: slices.Repeat([]int{across}, down)} }

// Across returns the number of places in a table's rows.
func (p Pattern) Across() int { return p.Lines[0] }

// Down returns the number of a table's rows.
func (p Pattern) Down() int { return len(p.Lines) }

// Places returns the number of places. A table may have more of them than it has grids.
func (p Pattern) Places() (places int) {
	for _, n := range p.Lines {
		places += n
	}
	return places
}

// Best returns the pattern for some grids that is worth the most, which usually means the one with the largest cell.
// The grids' sizes are in cells. Grids that are alike stand in a table. A mix may break its rows, or its columns, anywhere.
func Best(grids []Size, worth func(Pattern) float64) (best Pattern) {
	most := math.Inf(-1)
	for _, p := range patterns(grids) {
		if w := worth(p); w > most || best.Lines == nil {
			best, most = p, w
		}
	}
	return best
}

func patterns(grids []Size) (all []Pattern) {
	const mostMixed = 10 // each grid more doubles the ways to break the lines, so a longer mix keeps to equal rows
	n := len(grids)
	alike := !slices.ContainsFunc(grids, func(g Size) bool { return g != grids[0] })
	if !alike && n <= mostMixed {
		for _, lines := range breaks(n) {
			all = append(all, Pattern{lines, false}, Pattern{lines, true})
		}
		return all
	}
	for across := 1; across <= n; across++ {
		table := Table(across, (n+across-1)/across)
		if !alike { // no one can say how large an empty place is
			table.Lines[table.Down()-1] -= table.Places() - n
		}
		all = append(all, table)
	}
	return all
}

// breaks returns every way to part n places into lines.
func breaks(n int) [][]int {
	all := [][]int{{n}}
	for first := n - 1; first > 0; first-- {
		for _, rest := range breaks(n - first) {
			all = append(all, append([]int{first}, rest...))
		}
	}
	return all
}

// Most returns the number of places, up to a limit, in the largest table that fits.
func Most(limit int, fits func(Pattern) bool) (most int) {
	for across := 1; across <= limit; across++ {
		down := 0
		for across*(down+1) <= limit && fits(Table(across, down+1)) {
			down++
		}
		if down == 0 {
			break
		}
		most = max(most, across*down)
	}
	return most
}
