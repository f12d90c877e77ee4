// Package lock reads and writes the record of every puzzle that a spec has made.
//
// A lock is JSON Lines under a version line. docs/lock.md describes the format, which is promised for good.
package lock

import (
	"encoding/json"
	"fmt"
	"io"
	"slices"

	"binarybook/engine"
)

const (
	version = 1
	// MostMB is the limit on a lock's size.
	MostMB = 128
	marker = "binarybook-lock"
)

// Key says which puzzle of a publication an entry is. Each kind of spec uses some of its fields.
type Key struct {
	Seed     string `json:"seed,omitempty"`
	Recipe   string `json:"recipe,omitempty"`
	Section  int    `json:"section,omitempty"`  // which section of that recipe, from 1
	Position int    `json:"position,omitempty"` // within it, as printed, from 1
	Set      string `json:"set,omitempty"`
	Pupil    string `json:"pupil,omitempty"` // a salted hash, never a name
	Date     string `json:"date,omitempty"`
}

// String seeds the key's random stream.
func (k Key) String() string {
	return fmt.Sprintf("%q|%s|%d|%d|%q|%s|%s", k.Seed, k.Recipe, k.Section, k.Position, k.Set, k.Pupil, k.Date)
}

// RecipeName writes a recipe as it stands in a key. It must never change, or locked puzzles would not be found.
func RecipeName(r engine.Recipe) string {
	name := fmt.Sprintf("%dx%d %s", r.Width, r.Height, r.Level)
	if !r.Distinct {
		name += " distinct=false"
	}
	if r.MinGivens > 0 {
		name += fmt.Sprintf(" givens=%d", r.MinGivens)
	}
	if r.Symmetry != engine.NoSymmetry {
		name += " symmetry=" + r.Symmetry.String()
	}
	if r.Needs != 0 {
		name += " needs=" + r.Needs.String()
	}
	return name
}

// Entry is one puzzle.
type Entry struct {
	Key
	Number   int           `json:"number,omitempty"`   // of a newspaper's puzzle
	Previous string        `json:"previous,omitempty"` // the date that appeared before it
	Replaced bool          `json:"replaced,omitempty"` // by --redo-from; it stays so that it never recurs
	Own      bool          `json:"own,omitempty"`      // it came from the user's file, and is here only to be avoided
	Puzzle   engine.Puzzle `json:"-"`
}

type header struct {
	Version int    `json:"binarybook-lock"`
	Puzzles int    `json:"puzzles"`
	Seed    string `json:"seed,omitempty"`
}

type record struct {
	Entry
	Givens   string `json:"puzzle"`
	Solution string `json:"solution"`
	Distinct bool   `json:"distinct"`
}

// Lock is a lock's contents.
type Lock struct {
	Seed    string // the one drawn for a spec that has none
	Entries []Entry
}

// Place returns the part of the key that says where a puzzle is printed. For a newspaper that is the date alone.
func (k Key) Place() Key {
	if k.Date != "" {
		return Key{Date: k.Date}
	}
	return k
}

// drawnSeed returns the seed for the version line: none, unless a puzzle was made from it.
func (l *Lock) drawnSeed() string {
	if slices.ContainsFunc(l.Entries, func(e Entry) bool { return e.Seed == l.Seed }) {
		return l.Seed
	}
	return ""
}

// ErrFull is the error for a lock that would be too large to read back.
var ErrFull = fmt.Errorf("the lock would grow past the limit of %d MB", MostMB)

// Write writes the lock.
func (l *Lock) Write(w io.Writer) error {
	room := MostMB << 20
	write := func(line any) error {
		text, err := json.Marshal(line)
		if room -= len(text) + 2; room < 0 { // Windows may add a byte a line
			return ErrFull
		} else if err == nil {
			_, err = w.Write(append(text, '\n'))
		}
		return err
	}
	err := write(header{version, len(l.Entries), l.drawnSeed()})
	for i := 0; err == nil && i < len(l.Entries); i++ {
		p := l.Entries[i].Puzzle
		err = write(record{l.Entries[i], p.Givens.String(), p.Solution.String(), p.Distinct})
	}
	return err
}
