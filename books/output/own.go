package output

// This file decides what becomes of the files that a build finds in its folder.

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"

	"binarybook/books/textfile"
)

// origin is where a file in the folder comes from.
type origin int

const (
	missing  origin = iota
	ours            // this spec wrote it under this name, and it is unchanged
	unmarked        // it is made like ours, and no other spec claims it
	changed         // this spec wrote it under this name
	rival           // another spec wrote it under this name, as a part of an output of the same name
	others          // another spec wrote it as something else
	users
)

const mostOutputMB = 2000

// markFor returns the mark that this spec gives a file.
func (s *Sink) markFor(path string) mark {
	if s.folder {
		return markOf(s.spec.Name(), "")
	}
	return markOf(s.spec.Name(), strings.TrimPrefix(path, targetOf(s.path).stem))
}

// examine returns a file's origin, and its digest without the mark.
func (s *Sink) examine(path string) (origin, string) {
	system, format := s.group.System, targetOf(path).format()
	if system.IsLink(path) {
		return users, ""
	}
	info, err := system.Stat(path)
	if errors.Is(err, fs.ErrNotExist) {
		return missing, ""
	} else if err != nil || !info.Mode().IsRegular() {
		return users, ""
	}
	file, err := system.Open(path)
	if err != nil { // one that cannot be read is the user's
		return users, ""
	}
	defer func() { _ = file.Close() }() // it was only read
	found, sum, unchanged := readMark(format, file)
	switch own := s.markFor(path); {
	case found == mark{}:
		data, _ := textfile.Bytes(system, path, mostOutputMB) // nothing looks like ours if it fails
		if looksOurs(format, data) && !s.namedAfterOtherSpec(path) {
			return unmarked, sum
		}
	case found == own && unchanged:
		return ours, sum
	case found == own:
		return changed, sum
	case found.spec != own.spec && found.role == own.role:
		return rival, sum
	case found.spec != own.spec:
		return others, sum
	}
	return users, sum
}

// namedAfterOtherSpec settles whose an unmarked file is: book-large-key.pdf is not book.yaml's if there is a book-large.yaml.
func (s *Sink) namedAfterOtherSpec(path string) bool {
	name := filepath.Base(targetOf(path).stem)
	for !s.folder && len(name) > len(filepath.Base(s.stem)) {
		for _, folder := range []string{filepath.Dir(path), filepath.Dir(s.spec.Path)} {
			for _, ext := range []string{".yaml", ".yml", ".lock"} {
				if _, err := s.group.System.Stat(filepath.Join(folder, name+ext)); err == nil && name != s.spec.Name() {
					return true
				}
			}
		}
		name = name[:max(0, strings.LastIndex(name, "-"))]
	}
	return false
}

// signed returns a file's writer, which also signs it, and makes way for it.
func (s *Sink) signed(f file) file {
	return file{f.path, func(w io.Writer) error {
		body := newPassage(w)
		if err := f.write(body); err != nil {
			return err
		}
		sum := body.digest()
		if s.wouldLose(f.path, sum) {
			s.group.MoveAside(f.path)
		}
		_, err := w.Write(s.markFor(f.path).sign(targetOf(f.path).format(), body.end, sum))
		return err
	}}
}

// wouldLose reports whether the file at a path must be kept from being replaced by a new one.
func (s *Sink) wouldLose(path, sum string) bool {
	if path == s.group.Named {
		return false
	}
	from, old := s.examine(path)
	switch {
	case from == missing || from == ours || from == unmarked || old == sum:
		return false
	case !s.folder && path == s.stem+targetOf(s.path).ext: // the main output
		return from == rival || from == others || s.group.System.IsLink(path)
	}
	return true
}

// leftovers lists the files that an earlier build of the same things may have written.
// Those of other formats, sets and editions are still right, and are not among them.
func (s *Sink) leftovers(c Contents, entries []Entry) (paths []string) {
	if s.folder {
		for _, name := range c.Outdated {
			paths = append(paths, filepath.Join(s.path, name))
		}
		return paths
	}
	if !IsPaged(targetOf(s.path).format()) {
		return nil
	}
	listed, _ := s.group.System.List(filepath.Dir(s.path)) // a folder that cannot be listed is left alone
	for _, entry := range entries {
		t := targetOf(entry.Name)
		folder, stem := filepath.Split(t.stem)
		ending := `(-key|-answers)?(-\d+)?\` + t.ext
		if t.format() == "pdf" {
			ending = `(-key|-cover|-answers)?\` + t.ext + `|-(front|listing)\.png`
		}
		pattern := regexp.MustCompile("^(?:" + ending + ")$")
		for _, each := range listed {
			if rest, found := strings.CutPrefix(each.Name(), stem); found && pattern.MatchString(rest) {
				paths = append(paths, folder+each.Name())
			}
		}
	}
	return paths
}

// Tidy clears away what an earlier build wrote and would be taken for a part of this one. Written is the files of all editions.
func (s *Sink) Tidy(written []string) {
	kept := map[string]bool{}
	for _, path := range written {
		kept[path] = true
	}
	for _, path := range s.left {
		if kept[path] || s.group.IsInput(path) {
			continue
		}
		kept[path] = true
		switch from, _ := s.examine(path); from {
		case ours:
			s.group.Remove(path)
		case unmarked:
			if !s.isStray(path) && !alwaysMarked.MatchString(path) {
				s.group.Remove(path)
			}
		case changed, rival:
			s.group.MoveAside(path)
		case missing, others, users:
		}
	}
}

// alwaysMarked matches the companions that no build has written without a mark.
var alwaysMarked = regexp.MustCompile(`-(answers|listing)(-\d+)?\.\w+$`)

var pageNumber = regexp.MustCompile(`^(.*-)(\d+)(\.\w+)$`)

// isStray reports a numbered file that follows no page, such as a copy that the user has named book-2027.svg.
func (s *Sink) isStray(path string) bool {
	parts := pageNumber.FindStringSubmatch(path)
	if s.folder || parts == nil {
		return false
	}
	number, _ := strconv.Atoi(parts[2]) // one that is too long follows nothing
	_, err := s.group.System.Stat(fmt.Sprintf("%s%0*d%s", parts[1], len(parts[2]), number-1, parts[3]))
	return number != 1 && err != nil
}
