package safefile

import (
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"runtime"
	"syscall"

	"binarybook/books/diag"
	"binarybook/internal/problem"
)

// Failure words an error met while writing a file.
func Failure(path string, err error) error {
	place := problem.Place{File: path}
	if errors.Is(err, fs.ErrNotExist) {
		return diag.At(place, fmt.Sprintf("the file cannot be written: there is no folder %s", filepath.Dir(path)),
			"make the folder first, or choose another place with -o")
	}
	hint := "close the file if a viewer or another program has it open, or choose another place with -o"
	if diskFull(err, runtime.GOOS) {
		hint = "make room on the disk"
	}
	if cause := errors.Unwrap(err); cause != nil {
		err = cause
	}
	return diag.At(place, fmt.Sprintf("the file cannot be written: %v", err), hint+"; earlier files are as they were")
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
