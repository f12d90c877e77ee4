package studio

import (
	"bytes"
	"context"
	"maps"
	"path/filepath"
	"slices"

	"binarybook/books"
	"binarybook/books/cache"
	"binarybook/books/files"
	"binarybook/books/lock"
	"binarybook/books/source"
	"binarybook/books/textfile"
	"binarybook/books/worksheet"
	"binarybook/internal/problem"
)

func (r request) specName() string { return r.Name + ".yaml" }
func (r request) lockName() string { return r.Name + ".lock" }

func (s *Studio) setFiles(_ context.Context, r request) (answer, error) {
	next := Files{}
	for _, name := range r.Keep {
		if data, held := s.files[name]; held {
			next[name] = data
		}
	}
	for name, data := range r.files {
		if err := checkPath(name); err != nil {
			return answer{}, err
		}
		next[name] = data
	}
	for name, old := range s.files {
		if data, stays := next[name]; !stays || !bytes.Equal(old, data) {
			s.kept.ForgetFile(filepath.FromSlash(name))
		}
	}
	s.files = next
	return answer{}, nil
}

// project is a spec that has been planned, in a folder of its own that lasts for one call.
type project struct {
	*books.Publication
	request
	folder   *files.Memory
	kept     *cache.Store
	warnings problem.List
	list     worksheet.ClassList
}

// withSpec returns the project's files and its spec.
func (s *Studio) withSpec(r request) Files {
	all := maps.Clone(s.files)
	all[r.specName()] = []byte(r.Text)
	return all
}

func (s *Studio) folderOf(r request) (*files.Memory, error) {
	if err := checkName(r.Name); err != nil {
		return nil, err
	}
	folder, all := new(files.Memory), s.withSpec(r)
	for _, name := range slices.Sorted(maps.Keys(all)) {
		if folder.Put(filepath.FromSlash(name), all[name]) != nil {
			return nil, problem.Fault("file-named-as-folder", "name", name).In(name)
		}
	}
	return folder, nil
}

func (s *Studio) open(ctx context.Context, r request) (*project, error) {
	folder, err := s.folderOf(r)
	if err != nil {
		return nil, err
	}
	loaded, err := books.Load(ctx, folder, &s.kept, r.specName())
	if err != nil {
		return nil, err
	}
	p := &project{Publication: loaded, request: r, folder: folder, kept: &s.kept, list: worksheet.Listed(folder, loaded.Spec())}
	p.warnings = slices.Concat(loaded.Warnings(), p.oversights())
	return p, nil
}

func (p *project) options() source.Request {
	return source.Request{FirstSeed: p.Seed, Progress: p.progress, NoShopPicture: true}
}

// remarks returns the warnings so far, and some notes.
func (p *project) remarks(notes problem.List) []remark {
	isOfNewLock := func(note *problem.Problem) bool { return note.Code == "new-lock" } // the page keeps it
	return p.worded(slices.DeleteFunc(slices.Concat(p.warnings, notes), isOfNewLock))
}

// withLock adds the lock as it stands in the folder, if there is one.
func (p *project) withLock(made Files) Files {
	if data, err := textfile.Bytes(p.folder, p.lockName(), lock.MostMB); err == nil {
		made[p.lockName()] = data
	}
	return made
}
