package safefile

import (
	"cmp"
	"errors"
	"io/fs"
	"path/filepath"
	"runtime"
	"syscall"

	"binarybook/internal/problem"
)

// Failure returns the problem for an error met while writing a file.
func Failure(path string, err error) error {
	cause := cmp.Or(errors.Unwrap(err), err)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return problem.Fault("no-folder-to-write-in", "folder", filepath.Dir(path)).In(path)
	case diskFull(err, runtime.GOOS):
		return problem.Fault("disk-full", "cause", cause).In(path)
	}
	return problem.Fault("cannot-write", "cause", cause).In(path)
}

// diskFull knows Windows' own error numbers, which Go does not translate.
func diskFull(err error, system string) bool {
	const handleDiskFull, full, overQuota = 39, 112, 1295
	number, _ := errors.AsType[syscall.Errno](err)
	if system == "windows" {
		return number == handleDiskFull || number == full || number == overQuota
	}
	return number == syscall.ENOSPC || number == syscall.EDQUOT
}
