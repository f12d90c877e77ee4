package files

import (
	"bytes"
	"io/fs"
	"time"
)

// snapshot is a node of a Memory as it was at one moment.
type snapshot struct {
	name string
	node
}

func (s snapshot) Name() string       { return s.name }
func (s snapshot) Size() int64        { return int64(len(s.data)) }
func (s snapshot) ModTime() time.Time { return time.Time{} }
func (s snapshot) IsDir() bool        { return s.folder }
func (s snapshot) Sys() any           { return nil }
func (s snapshot) open() fs.File      { return memoryReader{bytes.NewReader(s.data), s} }

func (s snapshot) Mode() fs.FileMode {
	if s.folder {
		return fs.ModeDir | 0o777
	}
	return 0o666
}

type memoryReader struct {
	*bytes.Reader
	info snapshot
}

func (r memoryReader) Stat() (fs.FileInfo, error) { return r.info, nil }
func (r memoryReader) Close() error               { return nil }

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
	w.node.data = append(w.node.data, data...)
	return len(data), nil
}
