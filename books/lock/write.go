package lock

import (
	"encoding/json"
	"io"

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
}

type puzzleLine struct {
	Entry
	Givens   string `json:"puzzle"`
	Solution string `json:"solution"`
	Distinct bool   `json:"distinct"`
	Checksum string `json:"checksum,omitempty"`
}

// The kinds of line that hold no puzzle.
const (
	sectionFact = "section"
	sheetFact   = "sheet"
	panelFact   = "panel"
	weekFact    = "week"
	bindingFact = "binding"
	memberFact  = "member"
)

type sectionLine struct {
	Fact string `json:"fact"`
	Section
}

type sheetLine struct {
	Fact string `json:"fact"`
	sheet
}

type memberLine struct {
	Fact string `json:"fact"`
	Member
}

type panelLine struct {
	Fact string `json:"fact"`
	Panel
}

type weekLine struct {
	Fact string `json:"fact"`
	Week
}

type bindingLine struct {
	Fact string `json:"fact"`
	Binding
}

// ErrFull is the error for a lock that would be too large to read back.
var ErrFull = problem.Fault("lock-full", "limit", MostMB)

// Write writes the lock in the newest version.
func (l *Lock) Write(w io.Writer) (err error) {
	room := MostMB << 20
	write := func(line any) {
		text, _ := json.Marshal(line) // plain strings and numbers always encode
		switch room -= len(text) + len("\r\n"); {
		case err != nil:
		case room < 0:
			err = ErrFull
		default:
			_, err = w.Write(append(text, '\n'))
		}
	}
	facts := len(l.sections) + len(l.members) + len(l.sheets) + len(l.panels) + len(l.weeks) + len(l.bindings)
	write(header{version, len(l.Entries), facts, l.Seed})
	for _, e := range l.Entries {
		write(puzzleLine{e, e.Puzzle.Givens.String(), e.Puzzle.Solution.String(), e.Puzzle.Distinct, checksum(e.Puzzle.Givens)})
	}
	for _, s := range l.sections {
		write(sectionLine{sectionFact, s})
	}
	for _, m := range l.members {
		write(memberLine{memberFact, m})
	}
	for _, s := range l.sheets {
		write(sheetLine{sheetFact, s})
	}
	for _, p := range l.panels {
		write(panelLine{panelFact, p})
	}
	for _, week := range l.weeks {
		write(weekLine{weekFact, week})
	}
	for _, b := range l.bindings {
		write(bindingLine{bindingFact, b})
	}
	return err
}
