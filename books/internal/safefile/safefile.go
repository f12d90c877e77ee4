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
	"syscall"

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
	f, _, err := b.create(path)
	if err != nil {
		return err
	}
	return errors.Join(f.Close(), os.Remove(f.Name()))
}

// create opens a new file beside the target, which is path or what path links to.
func (b *Batch) create(path string) (f *os.File, target string, err error) {
	place := diag.Place{File: path}
	if target, err = filepath.EvalSymlinks(path); err != nil {
		target = path
	}
	old, err := os.Stat(target)
	switch {
	case err != nil:
	case slices.ContainsFunc(b.Inputs, func(input string) bool { in, err := os.Stat(input); return err == nil && os.SameFile(in, old) }):
		return nil, "", diag.At(place, "choose another name with -o", "the output would replace the spec itself, or a file that it reads")
	case !old.Mode().IsRegular():
		return nil, "", diag.At(place, "name an ordinary file with -o", "the output cannot be written: it is a folder or a device")
	case old.Mode().Perm()&0o200 == 0:
		return nil, "", diag.At(place, "make it writable, or choose another name with -o", "the file is read-only")
	}
	f, err = os.OpenFile(filepath.Join(filepath.Dir(target), ".binarybook-"+rand.Text()[:12]+".tmp"), os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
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
	f, target, err := b.create(path)
	if err != nil {
		return err
	}
	b.mutex.Lock()
	b.staged = append(b.staged, staged{path, f.Name(), target})
	b.mutex.Unlock()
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

// Commit puts the files in place.
func (b *Batch) Commit() error {
	for len(b.staged) > 0 {
		if err := os.Rename(b.staged[0].temp, b.staged[0].target); err != nil {
			return Failure(b.staged[0].name, err)
		}
		b.staged = b.staged[1:]
	}
	b.folders = nil
	return nil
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

// Failure words an error met while writing a file.
func Failure(path string, err error) error {
	hint := "choose another place with -o, or close the file if another program has it open"
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return diag.At(diag.Place{File: path}, "make the folder first, or choose another place with -o", "the file cannot be written: there is no folder %s", filepath.Dir(path))
	case errors.Is(err, syscall.ENOSPC):
		hint = "make room on the disk; earlier files are as they were"
	}
	if cause := errors.Unwrap(err); cause != nil {
		err = cause
	}
	return diag.At(diag.Place{File: path}, hint, "the file cannot be written: %v", err)
}
