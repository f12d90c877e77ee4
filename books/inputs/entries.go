package inputs

import (
	"binarybook/books/puzzlefile"
	"binarybook/engine"
)

// mostFileFaults is how many faults a spec reports for one puzzle file.
const mostFileFaults = 10

// readEntries returns up to most puzzles of a file's text, and reports whether there was no fault.
func (in *Inputs) readEntries(key, path, text string, o engine.ReadOptions, most int) (entries []engine.Entry, ok bool) {
	faults := 0
	for entry, err := range puzzlefile.Parse(path, text, o) {
		if err != nil {
			in.FailInFile(key, err)
			faults++
		} else {
			entries = append(entries, entry)
		}
		if faults > mostFileFaults || len(entries) == most {
			break
		}
	}
	return entries, faults == 0
}
