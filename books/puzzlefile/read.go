// Package puzzlefile reads and writes files of puzzles, and says what is wrong with one.
package puzzlefile

import (
	"errors"
	"fmt"
	"io"
	"iter"
	"strings"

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
		lineAt := lineFinder(text)
		read, failed := 0, 0
		if lock.Is(text) {
			text = lock.OnlyPuzzles(text)
		}
		for entry, err := range engine.Read(text, o) {
			if bad, ok := errors.AsType[*problem.Problem](err); ok {
				err = bad.At(problem.Place{File: name, Line: bad.Line, Source: lineAt(bad.Line)})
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

// lineFinder returns the starts of a large text's lines by number, quickly if they are asked for in order.
func lineFinder(text string) func(number int) string {
	rest, at := text, 1
	return func(number int) string {
		if number < at {
			rest, at = text, 1
		}
		for ; at < number; at++ {
			_, rest, _ = strings.Cut(rest, "\n")
		}
		line, _, _ := strings.Cut(rest[:min(len(rest), 1000)], "\n")
		return strings.ToValidUTF8(line, "")
	}
}

var inLines = strings.NewReplacer("/", "\n", "+", "\n+")

// GridText writes a grid a row a line. One that is not square has its size above it, and signs stand below it.
func GridText(g engine.Grid) string {
	text := inLines.Replace(g.String()) + "\n"
	if w := g.Width(); w != g.Height() {
		return fmt.Sprintf("%dx%d\n%s", w, g.Height(), text)
	}
	return text
}
