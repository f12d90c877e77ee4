package output

import (
	"bytes"
	"cmp"
	"context"
	"io"
	"path/filepath"
	"slices"
	"sync"

	"binarybook/books/safefile"
	"binarybook/books/spec"
	"binarybook/books/supply"
	"binarybook/internal/problem"
)

// Sink is a file or a folder that is known to be writable. What it writes takes its place when the group is committed.
type Sink struct {
	group    *safefile.Group
	spec     *spec.Spec
	path     string
	stem     string // of the output's name, without an edition's
	folder   bool
	progress supply.Progress
	notes    problem.List
	left     []string // for Tidy
}

// Result is what a sink has written.
type Result struct {
	Files          []string // the main one first; the lock is not among them
	Folder         string   // theirs, if a folder was asked for
	Puzzles, Pages int
	Notes          problem.List
}

// Add joins another edition's result to this one, which keeps the counts of the first.
func (r *Result) Add(other Result) error {
	if r.Files == nil {
		*r = other
		return nil
	}
	written := map[string]bool{}
	for _, path := range r.Files {
		written[path] = true
	}
	for _, path := range other.Files {
		if written[path] { // as with an edition named 2, and a page of that number
			return problem.Fault("edition-file-clash").In(path)
		}
	}
	r.Files = append(r.Files, other.Files...)
	for _, note := range other.Notes {
		if !slices.ContainsFunc(r.Notes, note.Same) {
			r.Notes = append(r.Notes, note)
		}
	}
	return nil
}

// file is one to be written.
type file struct {
	path  string
	write func(io.Writer) error
}

// To returns the sink that a spec's kind needs.
func To(group *safefile.Group, s *spec.Spec, path string) (*Sink, error) {
	if s.Kind == spec.KindNewspaper {
		return toFolder(group, s, path)
	}
	return toFile(group, s, path)
}

// toFile returns a sink for one file and its companions. An empty path is the spec's name, as a PDF.
// An edition adds its name to either.
func toFile(group *safefile.Group, s *spec.Spec, path string) (*Sink, error) {
	group.Named = path
	path = cmp.Or(path, s.Name()+".pdf")
	stem := targetOf(path).stem
	_, known := FormatOf(path)
	if known {
		path = targetOf(path).beside(s.Edition).path()
	}
	if err := group.Probe(path); err != nil {
		return nil, err
	}
	if !known {
		return nil, problem.Misuse("unknown-output-format", "path", path)
	}
	return &Sink{group: group, spec: s, path: path, stem: stem}, nil
}

// toFolder returns a sink for a folder, or for the records alone if the path ends in .json. An empty path is the spec's name.
// An edition has a folder of its name inside that one.
func toFolder(group *safefile.Group, s *spec.Spec, path string) (*Sink, error) {
	path, err := folderOr(group, path, s.Name())
	if err != nil {
		return nil, err
	}
	if format, known := FormatOf(path); format == "json" {
		return toFile(group, s, path)
	} else if known {
		return nil, problem.Misuse("panels-into-file", "path", path)
	}
	if s.Edition != "" {
		path = filepath.Join(path, s.Edition)
		if group.System.IsLink(path) {
			return nil, problem.Fault("edition-folder-is-link").In(path)
		}
	}
	if err := cmp.Or(group.Folder(path), group.Probe(filepath.Join(path, Proof))); err != nil {
		return nil, err
	}
	return &Sink{group: group, spec: s, path: path, folder: true}, nil
}

// Proof is the name of a folder's main file.
const Proof = "proof.pdf"

// Write writes the part of the contents that the sink's name asks for.
func (s *Sink) Write(ctx context.Context, c Contents, jobs int, progress supply.Progress) (Result, error) {
	s.progress = progress.OneAtATime()
	entries, result := c.Folder, Result{Puzzles: c.Puzzles, Folder: s.path}
	if !s.folder {
		entries, result.Folder = s.fileEntries(c), ""
	}
	var files []file
	for _, entry := range entries {
		t := targetOf(entry.Name)
		if s.folder {
			t = targetOf(filepath.Join(s.path, entry.Name))
		}
		if entry.CopiesMain {
			files[0].write = madeOnce(files[0].write)
			files = append(files, file{t.path(), files[0].write})
			continue
		}
		if IsPaged(t.format()) {
			result.Pages = c.Pages
		}
		files = append(files, s.filesOf(ctx, entry.Item, t)...)
	}
	named := map[string]bool{}
	for i, f := range files {
		files[i] = s.signed(f)
		if named[f.path] && c.Sets != nil { // a set's name can end like the number of another's page
			return Result{}, problem.Fault("set-file-clash").In(f.path)
		}
		named[f.path] = true
		result.Files = append(result.Files, f.path)
	}
	result.Notes = s.notes
	s.left = s.leftovers(c, entries)
	return result, s.writeAll(ctx, files, jobs)
}

// madeOnce keeps what write writes, for every later call.
func madeOnce(write func(io.Writer) error) func(io.Writer) error {
	var made bytes.Buffer
	fill := sync.OnceValue(func() error { return write(&made) })
	return func(w io.Writer) error {
		if err := fill(); err != nil {
			return err
		}
		_, err := w.Write(made.Bytes())
		return err
	}
}

func (s *Sink) writeAll(ctx context.Context, files []file, jobs int) error {
	const mostAtOnce = 4 // each may hold a large picture
	ctx, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	done := s.progress.Counter("files", len(files))
	supply.Each(min(supply.Cores(jobs), mostAtOnce), len(files), func(i int) {
		if ctx.Err() != nil {
			return
		}
		if err := s.group.Write(files[i].path, files[i].write); err != nil {
			stop(err)
		}
		done()
	})
	return context.Cause(ctx)
}
