package files

import (
	"io/fs"
	"os"
	"slices"
	"sync"
)

// Watched is the Disk, and remembers how the files that were asked for stood at that moment, also those that were missing.
type Watched struct {
	disk
	mutex   sync.Mutex
	seen    map[string]fs.FileInfo // nil for a file that was not there
	written []string
	closed  bool
}

func (w *Watched) note(path string) {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	if _, known := w.seen[path]; known || w.closed {
		return
	}
	if w.seen == nil {
		w.seen = map[string]fs.FileInfo{}
	}
	w.seen[path], _ = os.Stat(path)
}

// Open notes the file before it is read, so that an edit during the reading counts as a change.
func (w *Watched) Open(path string) (fs.File, error) {
	w.note(path)
	return w.disk.Open(path)
}

func (w *Watched) Stat(path string) (fs.FileInfo, error) {
	w.note(path)
	return w.disk.Stat(path)
}

// Rename is how every output and lock comes into place.
func (w *Watched) Rename(from, to string) error {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	w.written = append(w.written, to)
	return w.disk.Rename(from, to)
}

// WatchNoMore leaves out the files that are asked for from here on.
func (w *Watched) WatchNoMore() {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	w.closed = true
}

// Changed reports whether a watched file differs, unless it was written through w.
func (w *Watched) Changed() bool {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	for path, then := range w.seen {
		now, _ := os.Stat(path)
		if !sameState(then, now) && !slices.ContainsFunc(w.written, func(own string) bool { return w.Same(own, path) }) {
			return true
		}
	}
	return false
}

func sameState(a, b fs.FileInfo) bool {
	switch {
	case a == nil || b == nil:
		return a == nil && b == nil
	case a.IsDir() && b.IsDir(): // a folder's time moves with every output in it
		return true
	}
	return a.Size() == b.Size() && a.ModTime().Equal(b.ModTime()) && a.Mode() == b.Mode() && os.SameFile(a, b)
}
