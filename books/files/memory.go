package files

import (
	"context"
	"errors"
	"io/fs"
	"path/filepath"
	"slices"
	"sync"
	"testing/fstest"
)

// Memory is a System that touches no disk, for one build at a time. It has no links, no modes and no installed fonts.
// The zero Memory is empty, and ready to use.
type Memory struct {
	mutex sync.Mutex
	nodes map[string]*node // by clean path
}

// node is a file or a folder. Its data is only ever added to, so a reader needs no copy.
type node = fstest.MapFile

const fileMode, folderMode = 0o666, fs.ModeDir | 0o777

// find returns what is at a path, or nil. The caller has the mutex.
func (m *Memory) find(path string) *node {
	path = filepath.Clean(path)
	if path == filepath.Dir(path) {
		return &node{Mode: folderMode}
	}
	return m.nodes[path]
}

// put sets a node in a folder that exists. The caller has the mutex.
func (m *Memory) put(path string, n *node) error {
	if parent := m.find(filepath.Dir(filepath.Clean(path))); parent == nil || !parent.Mode.IsDir() {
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

// inside returns a copy of what a folder holds. The caller has the mutex.
func (m *Memory) inside(folder string) fstest.MapFS {
	held := fstest.MapFS{}
	for path, n := range m.nodes {
		if filepath.Dir(path) == filepath.Clean(folder) {
			held[filepath.Base(path)] = new(*n)
		}
	}
	return held
}

// Open gives the file as it is at this moment. What its Stat calls it is not its name.
func (m *Memory) Open(path string) (fs.File, error) {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	n := m.find(path)
	if n == nil {
		return nil, &fs.PathError{Op: "open", Path: path, Err: fs.ErrNotExist}
	}
	return fstest.MapFS{"file": new(*n)}.Open("file")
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
	if n := m.find(folder); n == nil || !n.Mode.IsDir() {
		return nil, &fs.PathError{Op: "list", Path: folder, Err: fs.ErrNotExist}
	}
	return m.inside(folder).ReadDir(".")
}

func (m *Memory) Resolve(path string) string   { return path }
func (m *Memory) FontFolders() []string        { return nil }
func (m *Memory) IsLink(string) bool           { return false }
func (m *Memory) Same(a, b string) bool        { return filepath.Clean(a) == filepath.Clean(b) }
func (m *Memory) Link(_, _ string) error       { return errors.ErrUnsupported }
func (m *Memory) MakeFolder(path string) error { return m.add(path, &node{Mode: folderMode}) }

func (m *Memory) Create(path string) (File, error) {
	n := &node{Mode: fileMode}
	if err := m.add(path, n); err != nil {
		return nil, err
	}
	return memoryWriter{m, path, n}, nil
}

// Put sets a file, and makes the folders that lead to it. It keeps the data, and never changes it.
func (m *Memory) Put(path string, data []byte) error {
	m.makeFolders(filepath.Dir(path))
	return m.add(path, &node{Data: slices.Clip(data), Mode: fileMode})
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
	case n.Mode.IsDir() || old != nil && old.Mode.IsDir():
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
	} else if n.Mode.IsDir() && len(m.inside(path)) > 0 {
		return &fs.PathError{Op: "remove", Path: path, Err: fs.ErrExist}
	}
	delete(m.nodes, filepath.Clean(path))
	return nil
}

// Hold has no one to keep out.
func (m *Memory) Hold(ctx context.Context, _ string) (release func(), err error) {
	return func() {}, ctx.Err()
}

type memoryWriter struct {
	memory *Memory
	path   string
	node   *node
}

func (w memoryWriter) Name() string            { return w.path }
func (w memoryWriter) Chmod(fs.FileMode) error { return nil }
func (w memoryWriter) Sync() error             { return nil }
func (w memoryWriter) Close() error            { return nil }

func (w memoryWriter) Write(data []byte) (int, error) {
	w.memory.mutex.Lock()
	defer w.memory.mutex.Unlock()
	w.node.Data = append(w.node.Data, data...)
	return len(data), nil
}
