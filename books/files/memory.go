package files

import (
	"context"
	"errors"
	"io/fs"
	"maps"
	"path/filepath"
	"slices"
	"sync"
)

// Memory is a System that touches no disk. It has no links and no modes. The zero Memory is empty, and ready to use.
type Memory struct {
	mutex sync.Mutex
	nodes map[string]*node // by clean path
	holds sync.Map         // by clean path, a channel that is full while the path is held
}

// node is a file or a folder. Its data is only ever added to, so a reader needs no copy.
type node struct {
	folder bool
	data   []byte
}

// find returns what is at a path, or nil. The caller has the mutex.
func (m *Memory) find(path string) *node {
	path = filepath.Clean(path)
	if path == filepath.Dir(path) {
		return &node{folder: true}
	}
	return m.nodes[path]
}

// put sets a node in a folder that exists. The caller has the mutex.
func (m *Memory) put(path string, n *node) error {
	if parent := m.find(filepath.Dir(filepath.Clean(path))); parent == nil || !parent.folder {
		return &fs.PathError{Op: "create", Path: path, Err: fs.ErrNotExist}
	}
	if m.nodes == nil {
		m.nodes = map[string]*node{}
	}
	m.nodes[filepath.Clean(path)] = n
	return nil
}

func (m *Memory) add(path string, n *node) error {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	if m.find(path) != nil {
		return &fs.PathError{Op: "create", Path: path, Err: fs.ErrExist}
	}
	return m.put(path, n)
}

func (m *Memory) entries(folder string) (entries []fs.DirEntry) {
	for _, path := range slices.Sorted(maps.Keys(m.nodes)) {
		if filepath.Dir(path) == filepath.Clean(folder) {
			entries = append(entries, fs.FileInfoToDirEntry(snapshot{filepath.Base(path), *m.nodes[path]}))
		}
	}
	return entries
}

func (m *Memory) Open(path string) (fs.File, error) {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	n := m.find(path)
	if n == nil {
		return nil, &fs.PathError{Op: "open", Path: path, Err: fs.ErrNotExist}
	}
	return snapshot{filepath.Base(path), *n}.open(), nil
}

func (m *Memory) Stat(path string) (fs.FileInfo, error) {
	f, err := m.Open(path)
	if err != nil {
		return nil, err
	}
	return f.Stat()
}

func (m *Memory) List(folder string) ([]fs.DirEntry, error) {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	if n := m.find(folder); n == nil || !n.folder {
		return nil, &fs.PathError{Op: "list", Path: folder, Err: fs.ErrNotExist}
	}
	return m.entries(folder), nil
}

func (m *Memory) Resolve(path string) string   { return path }
func (m *Memory) IsLink(string) bool           { return false }
func (m *Memory) Same(a, b string) bool        { return filepath.Clean(a) == filepath.Clean(b) }
func (m *Memory) Link(_, _ string) error       { return errors.ErrUnsupported }
func (m *Memory) MakeFolder(path string) error { return m.add(path, &node{folder: true}) }

func (m *Memory) Create(path string) (File, error) {
	n := new(node)
	if err := m.add(path, n); err != nil {
		return nil, err
	}
	return memoryWriter{m, path, n}, nil
}

// Put sets a file, and makes the folders that lead to it. It keeps the data, and never changes it.
func (m *Memory) Put(path string, data []byte) error {
	m.makeFolders(filepath.Dir(path))
	return m.add(path, &node{data: slices.Clip(data)})
}

func (m *Memory) makeFolders(path string) {
	if parent := filepath.Dir(path); parent != path {
		m.makeFolders(parent)
		_ = m.MakeFolder(path) // if a file is in the way, that shows when something is put there
	}
}

func (m *Memory) Rename(from, to string) error {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	n, old := m.find(from), m.find(to)
	switch {
	case n == nil:
		return &fs.PathError{Op: "rename", Path: from, Err: fs.ErrNotExist}
	case n.folder || old != nil && old.folder:
		return &fs.PathError{Op: "rename", Path: to, Err: fs.ErrInvalid}
	case n == old:
		return nil
	}
	if err := m.put(to, n); err != nil {
		return err
	}
	delete(m.nodes, filepath.Clean(from))
	return nil
}

func (m *Memory) Remove(path string) error {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	if n := m.find(path); n == nil {
		return &fs.PathError{Op: "remove", Path: path, Err: fs.ErrNotExist}
	} else if n.folder && m.entries(path) != nil {
		return &fs.PathError{Op: "remove", Path: path, Err: fs.ErrExist}
	}
	delete(m.nodes, filepath.Clean(path))
	return nil
}

func (m *Memory) Hold(ctx context.Context, path string) (release func(), err error) {
	stored, _ := m.holds.LoadOrStore(filepath.Clean(path), make(chan struct{}, 1))
	held := stored.(chan struct{})
	select {
	case held <- struct{}{}:
		return sync.OnceFunc(func() { <-held }), nil
	case <-ctx.Done():
		return nil, ctx.Err()
	}
}
