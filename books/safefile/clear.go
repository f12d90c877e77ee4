package safefile

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"binarybook/internal/problem"
)

// Remove has a file removed.
func (g *Group) Remove(path string) { g.clear(replaced{path, hiddenBeside(path), false}) }

// MoveAside has a file renamed to the first free name of NAME.kept.pdf, NAME.kept-2.pdf and so on.
func (g *Group) MoveAside(path string) {
	ext := filepath.Ext(path)
	stem := strings.TrimSuffix(path, ext) + ".kept"
	free := stem + ext
	for n := 2; g.taken(free); n++ {
		free = fmt.Sprintf("%s-%d%s", stem, n, ext)
	}
	g.clear(replaced{path, free, true})
}

func (g *Group) taken(path string) bool {
	_, err := g.System.Stat(path)
	return err == nil || g.System.IsLink(path)
}

func (g *Group) clear(c replaced) {
	g.mutex.Lock()
	defer g.mutex.Unlock()
	if !slices.ContainsFunc(g.cleared, func(other replaced) bool { return other.target == c.target }) {
		g.cleared = append(g.cleared, c)
	}
}

// Notes tells the user what is moved aside and what is removed.
func (g *Group) Notes() (notes problem.List) {
	byName := func(a, b replaced) int { return strings.Compare(a.target, b.target) } // files are written in any order
	var removed []string
	for _, c := range slices.SortedFunc(slices.Values(g.cleared), byName) {
		if c.kept {
			notes = append(notes, problem.Note("moved-aside", "from", c.target, "to", c.backup))
		} else {
			removed = append(removed, c.target)
		}
	}
	const mostNamed = 3
	count := len(removed)
	if count == 0 {
		return notes
	} else if count > mostNamed {
		removed = []string{removed[0], "…", removed[count-1]}
	}
	return append(notes, problem.Note("removed-outdated", "count", count, "files", removed))
}
