package lock

import (
	"encoding/json"
	"io"
	"slices"

	"binarybook/internal/problem"
)

const (
	version = 3
	marker  = "binarybook-lock"
)

type header struct {
	Version int    `json:"binarybook-lock"`
	Puzzles int    `json:"puzzles"`
	Facts   int    `json:"facts,omitempty"`
	Seed    string `json:"seed,omitempty"`
	Draft   bool   `json:"draft,omitempty"`
}

type puzzleLine struct {
	Entry
	Givens   string   `json:"puzzle"`
	Solution string   `json:"solution"`
	Distinct bool     `json:"distinct"`
	Checksum string   `json:"checksum,omitempty"`
	Marks    []string `json:"marks,omitempty"` // of a prize
	Total    int      `json:"total,omitempty"`
}

// ErrFull is the error for a lock that would be too large to read back.
var ErrFull = problem.Fault("lock-full", "limit", MostMB)

// Write writes the lock in the newest version.
func (l *Lock) Write(w io.Writer) error {
	var puzzles, facts [][]byte
	for _, e := range l.Entries {
		p := e.Puzzle
		line := puzzleLine{e, p.Givens.String(), p.Solution.String(), p.Distinct, checksum(p.Givens), p.Marks.Names(), p.Total()}
		puzzles = append(puzzles, encoded(line))
	}
	for _, kind := range l.factKinds() {
		facts = append(facts, kind.lines()...)
	}
	head := encoded(header{version, len(puzzles), len(facts), l.Seed, l.draft})
	room := MostMB << 20
	for _, line := range slices.Concat([][]byte{head}, puzzles, facts) {
		room -= len(line) + len("\r\n")
		if room < 0 {
			return ErrFull
		}
		if _, err := w.Write(append(line, '\n')); err != nil {
			return err
		}
	}
	return nil
}

func encoded(value any) []byte {
	text, _ := json.Marshal(value) // plain strings and numbers always encode
	return text
}
