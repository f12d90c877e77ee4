package books

import (
	"io"
	"iter"

	"binarybook/books/internal/files"
	"binarybook/books/internal/output"
	"binarybook/books/internal/puzzlefile"
	"binarybook/engine"
)

// Record is a puzzle as one line of JSON. Grids are rows joined by slashes, and a puzzle's signs follow it after a plus.
type Record struct {
	Puzzle    string  `json:"puzzle"`
	Solution  *string `json:"solution"` // nil unless there is exactly one
	Distinct  bool    `json:"distinct"`
	Level     string  `json:"level"`
	Stalls    int     `json:"stalls"`
	Solutions *int    `json:"solutions"` // 0, 1, or 2 for several; nil if the search gave up

	Number     int    `json:"number,omitempty"`
	Page       int    `json:"page,omitempty"`
	AnswerPage int    `json:"answer_page,omitempty"`
	Date       string `json:"date,omitempty"`
	Pupil      string `json:"pupil,omitempty"`
	Code       string `json:"code,omitempty"`  // of a worksheet
	Group      string `json:"group,omitempty"` // if the worksheet has groups
	Set        string `json:"set,omitempty"`   // if it has sets
}

// NewRecord returns the record of a graded puzzle, without a place in print.
func NewRecord(p engine.Puzzle) Record {
	return Record(output.NewRecord(p))
}

// ReadPuzzles yields the puzzles of a file of up to 64 MB, in any usual form and encoding.
// It reads from r, or opens the named file if r is nil. What cannot be read gives an error, and reading goes on.
func ReadPuzzles(name string, r io.Reader, o engine.ReadOptions) iter.Seq2[engine.Entry, error] {
	return puzzlefile.Read(files.Disk, name, r, o)
}

// Fault says what is wrong with a puzzle from a file, given its grade, and how to mend it.
// Both are empty if it has one solution and the file claims no other.
func Fault(e engine.Entry, graded engine.Puzzle) (problem, fix string) {
	return puzzlefile.Fault(e, graded)
}

// GridText writes a grid a row a line. One that is not square has its size above it, and signs stand below it after a plus.
func GridText(g engine.Grid) string {
	return puzzlefile.GridText(g)
}
