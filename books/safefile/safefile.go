// Package safefile writes files so that nothing is lost: each goes beside its target,
// and is renamed over it only when all of them are whole.
package safefile

import (
	"bufio"
	"cmp"
	"crypto/rand"
	"errors"
	"io"
	"io/fs"
	"path/filepath"
	"slices"
	"sync"

	"binarybook/books/files"
	"binarybook/internal/problem"
)

// Group is a set of files that appear together. It is safe for concurrent use.
type Group struct {
	System files.System
	Inputs []string // files that must never be written over
	Named  string   // the file that the user has asked for; of the outputs, only it is written through a link

	mutex   sync.Mutex
	staged  []staged
	folders []string   // made by this group
	cleared []replaced // to leave their places at the commit
}

type staged struct{ name, temp, target string }

// Folder makes a folder if it is missing. Discard removes it again.
func (g *Group) Folder(path string) error {
	if info, err := g.System.Stat(path); err == nil {
		if !info.IsDir() {
			return problem.Fault("file-for-folder").In(path)
		}
		return nil
	}
	if parent := filepath.Dir(filepath.Clean(path)); parent != filepath.Clean(path) {
		if err := g.Folder(parent); err != nil {
			return err
		}
	}
	if err := g.System.MakeFolder(path); err != nil && !errors.Is(err, fs.ErrExist) {
		return Failure(path, err)
	}
	g.folders = append(g.folders, path)
	return nil
}

// IsInput reports whether a path leads to one of the inputs.
func (g *Group) IsInput(path string) bool {
	return slices.ContainsFunc(g.Inputs, func(input string) bool { return g.System.Same(input, path) })
}

// Probe finds out early whether a file could be written.
func (g *Group) Probe(path string) error {
	f, _, err := g.create(path, false)
	if err != nil {
		return err
	}
	return errors.Join(f.Close(), g.System.Remove(f.Name()))
}

// create opens a new file beside the target, which is path or what path links to.
func (g *Group) create(path string, first bool) (f files.File, target string, err error) {
	target = path
	if first || path == g.Named {
		target = g.System.Resolve(path)
	}
	old, err := g.System.Stat(target)
	switch {
	case err != nil:
	case !first && g.IsInput(target):
		return nil, "", problem.Fault("output-is-input").In(path)
	case g.System.IsLink(target): // the link gives way, and what it leads to is not touched
		old = nil
	case !old.Mode().IsRegular():
		return nil, "", problem.Fault("output-not-a-file").In(path)
	case old.Mode().Perm()&0o200 == 0:
		return nil, "", problem.Fault("output-read-only").In(path)
	}
	f, err = g.System.Create(hiddenBeside(target))
	if err != nil {
		return nil, "", Failure(path, err)
	}
	if old != nil {
		_ = f.Chmod(old.Mode().Perm()) // some file systems have no modes
	}
	return f, target, nil
}

// mostDurable is how many files of a group are waited for until the disk has them. Waiting takes longer than making a small file,
// and one that a power cut spoils can be built again from the lock.
const mostDurable = 16

// Write writes a file beside its target.
func (g *Group) Write(path string, write func(io.Writer) error) error {
	return g.stage(path, write, false)
}

// WriteFirst is Write for a file that takes its place before all others, and is always durable. It may be one of the inputs.
func (g *Group) WriteFirst(path string, write func(io.Writer) error) error {
	return g.stage(path, write, true)
}

func (g *Group) stage(path string, write func(io.Writer) error, first bool) error {
	f, target, err := g.create(path, first)
	if err != nil {
		return err
	}
	g.mutex.Lock()
	at := len(g.staged)
	if first {
		at = 0
	}
	g.staged = slices.Insert(g.staged, at, staged{path, f.Name(), target})
	g.mutex.Unlock()
	return fill(f, path, write, at < mostDurable)
}

var buffers = sync.Pool{New: func() any { return bufio.NewWriterSize(nil, 1<<16) }}

func fill(f files.File, path string, write func(io.Writer) error, durable bool) error {
	buffered := buffers.Get().(*bufio.Writer)
	defer buffers.Put(buffered)
	buffered.Reset(f)
	defer buffered.Reset(nil) // a file in memory must not live on in the pool
	err := write(buffered)
	if err == nil {
		err = buffered.Flush()
	}
	if err == nil && durable {
		err = f.Sync()
	}
	err = cmp.Or(err, f.Close())
	if cause, ok := errors.AsType[*fs.PathError](err); ok && cause.Path == f.Name() {
		return Failure(path, err)
	}
	return err
}

// Discard removes whatever has not been committed.
func (g *Group) Discard() {
	for _, s := range g.staged {
		_ = g.System.Remove(s.temp) // nothing more can be done about one that stays
	}
	for _, folder := range slices.Backward(g.folders) {
		_ = g.System.Remove(folder) // it stays if something else has been put in it
	}
	g.staged, g.folders = nil, nil
}

func hiddenBeside(target string) string {
	return filepath.Join(filepath.Dir(target), ".binarybook-"+rand.Text()[:12]+".tmp")
}
