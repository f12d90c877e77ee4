// Package puzzlefile reads files of puzzles, and says what is wrong with one.
package puzzlefile

import (
	"errors"
	"io"
	"iter"

	"binarybook/books/files"
	"binarybook/books/lock"
	"binarybook/books/textfile"
	"binarybook/engine"
	"binarybook/internal/problem"
)

// MostMB is the limit on a file's size.
const MostMB = 64

// Read yields the puzzles of a file of up to 64 MB, in any usual form and encoding.
// It reads from r, or opens the named file if r is nil. What cannot be read gives an error, and reading goes on.
func Read(system files.System, name string, r io.Reader, o engine.ReadOptions) iter.Seq2[engine.Entry, error] {
	return func(yield func(engine.Entry, error) bool) {
		var data []byte
		var text string
		var err error
		if r == nil {
			data, err = textfile.Bytes(system, name, MostMB)
		} else {
			data, err = textfile.ReadAll(name, r, MostMB)
		}
		if err == nil {
			text, err = textfile.Decode(name, data)
		}
		if err != nil {
			yield(engine.Entry{}, err)
			return
		}
		Parse(name, text, o)(yield)
	}
}

// Parse is Read for text that is decoded already.
func Parse(name, text string, o engine.ReadOptions) iter.Seq2[engine.Entry, error] {
	const mostErrors = 100
	return func(yield func(engine.Entry, error) bool) {
		lines := textfile.NewLines(text)
		read, failed := 0, 0
		if lock.Is(text) {
			text = lock.OnlyPuzzles(text)
		}
		for entry, err := range engine.Read(text, o) {
			if bad, ok := errors.AsType[*problem.Problem](err); ok {
				err = bad.At(problem.Place{File: name, Line: bad.Line, Source: lines.At(bad.Line)})
				if failed++; failed > mostErrors {
					yield(entry, problem.Fault("too-many-bad-puzzles").At(problem.Place{File: name, Line: bad.Line}))
					return
				}
			}
			if read++; !yield(entry, err) {
				return
			}
		}
		if read == 0 {
			yield(engine.Entry{}, problem.Fault("file-without-puzzle").In(name))
		}
	}
}
