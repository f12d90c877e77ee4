package safefile

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"runtime"
	"slices"

	"binarybook/books/internal/diag"
)

// replaced is a file that has been put in place, and a copy of what stood there: none if the file is new.
type replaced struct{ target, backup string }

// Commit puts all the files in place, in the order of their writing, or else none.
func (b *Batch) Commit() error {
	var done []replaced
	for i, s := range b.staged {
		step := replaced{target: s.target}
		var err error
		if i < len(b.staged)-1 { // nothing can fail after the last
			step.backup, err = backUp(s.target)
		}
		if err == nil {
			err = os.Rename(s.temp, s.target)
		}
		if err != nil {
			step.forget()
			return errors.Join(Failure(s.name, err), undo(done))
		}
		done = append(done, step)
	}
	for _, step := range done {
		step.forget()
	}
	b.staged, b.folders = nil, nil
	return nil
}

func (r replaced) forget() {
	if r.backup != "" {
		_ = os.Remove(r.backup) // one that stays is hidden, and does no harm
	}
}

func undo(done []replaced) (failed error) {
	for _, step := range slices.Backward(done) {
		var err error
		hint := "remove it, or build again"
		if step.backup == "" {
			err = os.Remove(step.target)
		} else {
			err, hint = os.Rename(step.backup, step.target), "build again; the earlier file is kept as "+step.backup
		}
		if err != nil {
			failed = errors.Join(failed, diag.At(diag.Place{File: step.target}, hint, "this file is new, and could not be taken back"))
		}
	}
	return failed
}

// backUp leaves the file where it is, so that a build that is killed never leaves its name empty.
func backUp(path string) (backup string, err error) {
	backup = hiddenBeside(path)
	// On Windows a second name for a file that a viewer has open could not be removed again.
	if runtime.GOOS != "windows" && os.Link(path, backup) == nil {
		return backup, nil
	}
	from, err := os.Open(path)
	if errors.Is(err, fs.ErrNotExist) {
		return "", nil
	} else if err != nil {
		return "", err
	}
	defer func() { _ = from.Close() }() // it was only read
	to, err := os.OpenFile(backup, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return "", err
	}
	_, err = io.Copy(to, from)
	if closing := to.Close(); err == nil {
		err = closing
	}
	return backup, err
}
