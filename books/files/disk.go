package files

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"

	"github.com/rogpeppe/go-internal/robustio"
)

// Disk is the machine's own files.
var Disk System = disk{}

type disk struct{}

func (disk) Stat(path string) (fs.FileInfo, error)     { return os.Stat(path) }
func (disk) List(folder string) ([]fs.DirEntry, error) { return os.ReadDir(folder) }
func (disk) MakeFolder(path string) error              { return os.Mkdir(path, 0o777) }
func (disk) Remove(path string) error                  { return os.Remove(path) }
func (disk) Open(path string) (fs.File, error)         { return os.Open(path) }

// Rename tries again for two seconds if Windows refuses, as it does while a virus scanner has a new file open.
func (disk) Rename(from, to string) error { return robustio.Rename(from, to) }

func (disk) IsLink(path string) bool {
	_, err := os.Readlink(path)
	return err == nil
}

func (disk) Create(path string) (File, error) {
	return os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
}

func (disk) Link(from, to string) error {
	if runtime.GOOS == "windows" { // a second name for a file that a viewer has open could not be removed again
		return errors.ErrUnsupported
	}
	return os.Link(from, to)
}

func (disk) Resolve(path string) string {
	if target, err := filepath.EvalSymlinks(path); err == nil {
		return target
	}
	return path
}

func (disk) Same(a, b string) bool {
	first, err1 := os.Stat(a)
	second, err2 := os.Stat(b)
	return filepath.Clean(a) == filepath.Clean(b) || err1 == nil && err2 == nil && os.SameFile(first, second)
}

// FontFolders lists the system's own folders, and the user's.
func (disk) FontFolders() []string {
	home, _ := os.UserHomeDir() // without one, those folders are not found
	switch runtime.GOOS {
	case "windows":
		return []string{filepath.Join(os.Getenv("WINDIR"), "Fonts"), filepath.Join(os.Getenv("LOCALAPPDATA"), "Microsoft", "Windows", "Fonts")}
	case "darwin":
		return []string{"/System/Library/Fonts", "/Library/Fonts", filepath.Join(home, "Library", "Fonts")}
	}
	return []string{"/usr/share/fonts", "/usr/local/share/fonts",
		filepath.Join(home, ".local", "share", "fonts"), filepath.Join(home, ".fonts")}
}
