// Package safefile writes files so that nothing is lost: each goes beside its target,
// and is renamed over it only when all of them are whole.
package safefile

import (
	"bufio"
	"crypto/rand"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"sync"

	"binarybook/books/internal/diag"
)

// Batch is a set of files that appear together. It is safe for concurrent use.
type Batch struct {
	Inputs []string // files that must never be written over

	mutex   sync.Mutex
	staged  []staged
	folders []string // made by this batch
}

type staged struct{ name, temp, target string }

// Folder makes a folder if it is missing. Discard removes it again.
func (b *Batch) Folder(path string) error {
	if info, err := os.Stat(path); err == nil {
		if !info.IsDir() {
			return diag.At(diag.Place{File: path}, "name a folder with -o", "this is a file, but a folder is needed")
		}
		return nil
	}
	if parent := filepath.Dir(filepath.Clean(path)); parent != filepath.Clean(path) {
		if err := b.Folder(parent); err != nil {
			return err
		}
	}
	if err := os.Mkdir(path, 0o777); err != nil && !errors.Is(err, fs.ErrExist) {
		return Failure(path, err)
	}
	b.folders = append(b.folders, path)
	return nil
}

// Probe finds out early whether a file could be written.
func (b *Batch) Probe(path string) error {
	f, _, err := create(path, b.Inputs)
	if err != nil {
		return err
	}
	return errors.Join(f.Close(), os.Remove(f.Name()))
}

// create opens a new file beside the target, which is path or what path links to.
func create(path string, inputs []string) (f *os.File, target string, err error) {
	place := diag.Place{File: path}
	if target, err = filepath.EvalSymlinks(path); err != nil {
		target = path
	}
	old, err := os.Stat(target)
	switch {
	case err != nil:
	case slices.ContainsFunc(inputs, func(input string) bool { return Same(input, target) }):
		return nil, "", diag.At(place, "choose another name with -o", "the output would replace the spec itself, or a file that it reads")
	case !old.Mode().IsRegular():
		return nil, "", diag.At(place, "name an ordinary file with -o", "the output cannot be written: it is a folder or a device")
	case old.Mode().Perm()&0o200 == 0:
		return nil, "", diag.At(place, "make it writable, or choose another name with -o", "the file is read-only")
	}
	f, err = os.OpenFile(hiddenBeside(target), os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return nil, "", Failure(path, err)
	}
	if old != nil {
		_ = f.Chmod(old.Mode().Perm()) // some file systems have no modes
	}
	return f, target, nil
}

// Write writes a file beside its target.
func (b *Batch) Write(path string, write func(io.Writer) error) error {
	f, target, err := create(path, b.Inputs)
	if err != nil {
		return err
	}
	b.mutex.Lock()
	b.staged = append(b.staged, staged{path, f.Name(), target})
	b.mutex.Unlock()
	return fill(f, path, write)
}

// WriteFirst is Write for a file that takes its place before all others. It may be one of the inputs.
func (b *Batch) WriteFirst(path string, write func(io.Writer) error) error {
	f, target, err := create(path, nil)
	if err != nil {
		return err
	}
	b.mutex.Lock()
	b.staged = slices.Insert(b.staged, 0, staged{path, f.Name(), target})
	b.mutex.Unlock()
	return fill(f, path, write)
}

func fill(f *os.File, path string, write func(io.Writer) error) (err error) {
	buffered := bufio.NewWriterSize(f, 1<<16)
	if err = write(buffered); err == nil {
		err = buffered.Flush()
	}
	if err == nil {
		err = f.Sync()
	}
	if closing := f.Close(); err == nil {
		err = closing
	}
	if cause, ok := errors.AsType[*fs.PathError](err); ok && cause.Path == f.Name() {
		return Failure(path, err)
	}
	return err
}

// Discard removes whatever has not been committed.
func (b *Batch) Discard() {
	for _, s := range b.staged {
		_ = os.Remove(s.temp) // nothing more can be done about one that stays
	}
	for _, folder := range slices.Backward(b.folders) {
		_ = os.Remove(folder) // it stays if something else has been put in it
	}
	b.staged, b.folders = nil, nil
}

func hiddenBeside(target string) string {
	return filepath.Join(filepath.Dir(target), ".binarybook-"+rand.Text()[:12]+".tmp")
}

// Same reports whether two paths lead to one file.
func Same(a, b string) bool {
	first, err1 := os.Stat(a)
	second, err2 := os.Stat(b)
	return filepath.Clean(a) == filepath.Clean(b) || err1 == nil && err2 == nil && os.SameFile(first, second)
}
