package safefile

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"binarybook/books/diag"
	"binarybook/internal/problem"
)

// clearance is a file that leaves its place when the group is committed, and returns if that fails.
type clearance struct {
	from, to string
	kept     bool
}

// Remove has a file removed.
func (g *Group) Remove(path string) { g.clear(clearance{path, hiddenBeside(path), false}) }

// MoveAside has a file renamed to the first free name of NAME.kept.pdf, NAME.kept-2.pdf and so on.
func (g *Group) MoveAside(path string) {
	ext := filepath.Ext(path)
	stem := strings.TrimSuffix(path, ext) + ".kept"
	free := stem + ext
	for n := 2; g.taken(free); n++ {
		free = fmt.Sprintf("%s-%d%s", stem, n, ext)
	}
	g.clear(clearance{path, free, true})
}

func (g *Group) taken(path string) bool {
	_, err := g.System.Stat(path)
	return err == nil || g.System.IsLink(path)
}

func (g *Group) clear(c clearance) {
	g.mutex.Lock()
	defer g.mutex.Unlock()
	if !slices.ContainsFunc(g.cleared, func(other clearance) bool { return other.from == c.from }) {
		g.cleared = append(g.cleared, c)
	}
}

// Notes tells the user what is moved aside and what is removed.
func (g *Group) Notes() (notes problem.List) {
	var removed []string
	for _, c := range g.cleared {
		if c.kept {
			notes = append(notes, diag.Note("moved %s aside to %s, since this spec did not write it or it has been changed", c.from, c.to))
		} else {
			removed = append(removed, c.from)
		}
	}
	slices.SortFunc(notes, func(a, b *problem.Problem) int { return strings.Compare(a.Error(), b.Error()) }) // files are written in any order
	if len(removed) == 0 {
		return notes
	}
	count := diag.Count(len(removed), "outdated file")
	if len(removed) > 3 {
		removed = []string{removed[0], "…", removed[len(removed)-1]}
	}
	return append(notes, diag.Note("removed %s: %s", count, strings.Join(removed, ", ")))
}
