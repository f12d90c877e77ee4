package output

import (
	"path/filepath"
	"slices"
	"strings"
)

// fileEntries names what is written for an output that is a file.
func (s *Sink) fileEntries(c Contents) (entries []Entry) {
	t := targetOf(s.path)
	if c.Extract != "" && s.mayHoldTheWhole(t) {
		t = t.beside(c.Extract)
	}
	if c.Sets == nil || t.format() == "json" {
		entries = []Entry{{Name: t.path(), Item: c.Main}}
	} else {
		for _, set := range c.Sets {
			entries = append(entries, Entry{Name: t.beside(set.Name).path(), Item: set.Item})
		}
	}
	if c.Aside.Pages != nil && formats[t.format()].paged {
		entries = append(entries, Entry{Name: t.stem + ".pdf", Item: Item{Documents: []Document{c.Aside}}})
	}
	return entries
}

// mayHoldTheWhole reports whether a name is the spec's own, or that of an earlier build: a web page, or pages with a key beside them.
func (s *Sink) mayHoldTheWhole(t target) bool {
	exists := func(suffix string) bool {
		_, err := s.group.System.Stat(t.beside(suffix).path())
		return err == nil
	}
	return strings.EqualFold(filepath.Base(t.stem), s.spec.Name()) || t.format() == "html" && exists("") ||
		slices.ContainsFunc([]string{"key", "key-1", "key-01", "key-001"}, exists)
}
