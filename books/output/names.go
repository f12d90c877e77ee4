package output

import (
	"path/filepath"
	"slices"
	"strings"

	"binarybook/books/safefile"
	"binarybook/internal/problem"
)

// folderOr returns the folder that the user has named, or else the usual one, which must lie inside the current folder.
func folderOr(group *safefile.Group, named, usual string) (string, error) {
	switch {
	case named != "":
		return named, nil
	case strings.Trim(usual, ". ") == "": // Windows drops spaces at the end of a name
		return "", problem.Misuse("no-folder-name")
	case group.System.IsLink(usual):
		return "", problem.Fault("usual-folder-is-link", "folder", usual).In(usual)
	}
	return usual, nil
}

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
	if c.Aside.Suffix != "" && IsPaged(t.format()) {
		aside := Entry{Name: t.beside(c.Aside.Suffix).stem + ".pdf"}
		if c.Aside.Pages != nil {
			aside.Item.Documents = []Document{{Pages: c.Aside.Pages}}
		}
		entries = append(entries, aside)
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

// target is an output file's name, split at its extension.
type target struct{ stem, ext string }

func targetOf(path string) target {
	return target{strings.TrimSuffix(path, filepath.Ext(path)), filepath.Ext(path)}
}

func (t target) path() string { return t.stem + t.ext }

func (t target) format() string { return strings.ToLower(strings.TrimPrefix(t.ext, ".")) }

// beside returns the target of a companion file, such as NAME-key.pdf, or for no suffix the target itself.
func (t target) beside(suffix string) target {
	if suffix != "" {
		t.stem += "-" + suffix
	}
	return t
}
