package files

import (
	"context"
	"os"
	"path/filepath"
	"time"

	"github.com/rogpeppe/go-internal/lockedfile"
)

// Hold keeps out other programs too. The file at path is replaced by renaming, so it cannot carry the hold. A hidden file
// beside it does; the system lets go of that if the program is killed.
func (disk) Hold(ctx context.Context, path string) (release func(), err error) {
	type result struct {
		release func()
		err     error
	}
	held := make(chan result, 1)
	go func() {
		release, err := hold(filepath.Join(filepath.Dir(path), "."+filepath.Base(path)+".busy"))
		held <- result{release, err}
	}()
	select {
	case r := <-held:
		return r.release, r.err
	case <-ctx.Done():
	}
	// The wait cannot be broken off. If the hold is about to come, it is given back before the program ends.
	gone := make(chan struct{})
	go func() {
		if r := <-held; r.err == nil {
			r.release()
		}
		close(gone)
	}()
	select {
	case <-gone:
	case <-time.After(time.Second):
	}
	return nil, ctx.Err()
}

func hold(path string) (release func(), err error) {
	if Disk.IsLink(path) { // opening it would make a file wherever it leads
		if err := os.Remove(path); err != nil {
			return nil, err
		}
	}
	for {
		f, err := lockedfile.OpenFile(path, os.O_RDWR|os.O_CREATE, 0o666)
		if err != nil {
			return nil, err
		}
		// The build before may have removed the file while this one waited for it.
		opened, _ := f.Stat()
		if current, err := os.Stat(path); err == nil && os.SameFile(opened, current) {
			return func() {
				removed := os.Remove(path) == nil
				_ = f.Close() // nothing was written to it
				if !removed {
					_ = os.Remove(path) // Windows removes only a file that nobody has open
				}
			}, nil
		}
		_ = f.Close()
	}
}
