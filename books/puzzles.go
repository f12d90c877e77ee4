package books

import (
	"errors"
	"io"
	"iter"

	"binarybook/books/internal/diag"
	"binarybook/books/internal/lock"
	"binarybook/books/internal/textfile"
	"binarybook/engine"
)

const mostPuzzleFileMB = 64

// ReadPuzzles yields the puzzles of a file of up to 64 MB, in any usual form and encoding.
// It reads from r, or opens the named file if r is nil. What cannot be read gives an error, and reading goes on.
func ReadPuzzles(name string, r io.Reader, o engine.ReadOptions) iter.Seq2[engine.Entry, error] {
	return func(yield func(engine.Entry, error) bool) {
		var data []byte
		var text string
		var err error
		if r == nil {
			data, err = textfile.Bytes(name, mostPuzzleFileMB)
		} else {
			data, err = textfile.ReadAll(name, r, mostPuzzleFileMB)
		}
		if err == nil {
			text, err = textfile.Decode(name, data)
		}
		if err != nil {
			yield(engine.Entry{}, err)
			return
		}
		parsePuzzles(name, text, o)(yield)
	}
}

func parsePuzzles(name, text string, o engine.ReadOptions) iter.Seq2[engine.Entry, error] {
	const mostErrors = 100
	return func(yield func(engine.Entry, error) bool) {
		lines := diag.NewLines(text)
		read, failed := 0, 0
		if lock.Is(text) {
			text = lock.OnlyPuzzles(text)
		}
		for entry, err := range engine.Read(text, o) {
			if bad, ok := errors.AsType[*engine.ReadError](err); ok {
				err = diag.At(diag.Place{File: name, Line: bad.Line, Source: lines.At(bad.Line)}, bad.Fix, "%s", bad.Problem)
				if failed++; failed > mostErrors {
					yield(entry, diag.At(diag.Place{File: name, Line: bad.Line}, "check that it is a puzzle file", "there are too many errors, and the rest of the file is not read"))
					return
				}
			}
			if read++; !yield(entry, err) {
				return
			}
		}
		if read == 0 {
			yield(engine.Entry{}, diag.At(diag.Place{File: name}, "write a puzzle as rows of 0, 1 and dots, such as 1..0/..1./0.../.1..", "the file holds no puzzle"))
		}
	}
}

// mostFileFaults is how many faults a spec reports for one puzzle file.
const mostFileFaults = 10

// readEntries returns up to most puzzles of a file's text, and reports whether there was no fault.
func (s *Spec) readEntries(key, path, text string, o engine.ReadOptions, most int) (entries []engine.Entry, ok bool) {
	faults := 0
	for entry, err := range parsePuzzles(path, text, o) {
		if err != nil {
			if s.failInFile(key, err); faults == mostFileFaults {
				break
			}
			faults++
		} else if entries = append(entries, entry); len(entries) == most {
			break
		}
	}
	return entries, faults == 0
}
