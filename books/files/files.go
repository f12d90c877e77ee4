// Package files is the one seam for all reading and writing, so that the same code runs on a disk and in a browser.
package files

import (
	"context"
	"io"
	"io/fs"
)

// System is a place that keeps files. Its errors are those of io/fs, and it is safe for concurrent use.
type System interface {
	Open(path string) (fs.File, error)
	Stat(path string) (fs.FileInfo, error)
	// List returns what a folder holds, sorted by name.
	List(folder string) ([]fs.DirEntry, error)
	// Resolve returns the path that a link leads to, or else the path itself.
	Resolve(path string) string
	// IsLink reports whether the last part of a path is a link, even one that leads nowhere.
	IsLink(path string) bool
	// Same reports whether two paths lead to one file.
	Same(a, b string) bool

	// FontFolders lists the folders where fonts may be installed.
	FontFolders() []string

	// Create makes a new file, and fails if the name is taken.
	Create(path string) (File, error)
	MakeFolder(path string) error
	// Link gives a file a second name. A system may refuse.
	Link(from, to string) error
	// Rename replaces a file at the new name in one step.
	Rename(from, to string) error
	// Remove removes a file or an empty folder.
	Remove(path string) error

	// Hold waits until no one else holds a path, and keeps the others out until release is called.
	Hold(ctx context.Context, path string) (release func(), err error)
}

// File is a file being written.
type File interface {
	io.WriteCloser
	Name() string
	Chmod(fs.FileMode) error
	Sync() error
}
