// Package lock reads and writes the record of every puzzle that a spec has made.
//
// A lock is JSON Lines under a version line. docs/lock.md describes the format, which is promised for good.
package lock

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"time"

	"binarybook/books/internal/diag"
	"binarybook/books/internal/supply"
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

// Is reports whether a text is meant as a lock, whole or not.
func Is(text string) bool {
	first, _, _ := strings.Cut(strings.TrimSpace(text), "\n")
	return strings.Contains(first, `"`+marker+`"`)
}

// Parse reads a lock, and checks every puzzle in it again.
func Parse(path, text string) (*Lock, error) {
	damaged := func(line int, cause any) error {
		return diag.At(diag.Place{File: path, Line: line}, "restore it from a backup; to start afresh, with puzzles that may differ, move it away", "the lock is damaged: %v", cause)
	}
	var head header
	var lines []string
	var numbers []int
	number := 0
	for line := range strings.Lines(text) {
		switch number++; {
		case strings.TrimSpace(line) == "" && number < 2*len(lines)+100:
		case head.Version == 0:
			var only struct {
				Version int `json:"binarybook-lock"`
			}
			if json.Unmarshal([]byte(line), &only) == nil && only.Version > version {
				return nil, diag.At(diag.Place{File: path, Line: number}, "update binarybook", "the lock is of version %d, and this binarybook knows only up to %d", only.Version, version)
			}
			if decodeStrictly(line, &head) != nil || head.Version < 1 {
				return nil, damaged(number, "it does not start with its version line")
			}
		case len(line) < 50 || len(line) > 20_000:
			return nil, damaged(number, "the line is no puzzle")
		default:
			lines, numbers = append(lines, line), append(numbers, number)
		}
	}
	if head.Version == 0 {
		return nil, damaged(0, "it is empty")
	}
	l, errs := &Lock{Seed: head.Seed, Entries: make([]Entry, len(lines))}, make([]error, len(lines))
	supply.Each(0, len(lines), func(i int) { l.Entries[i], errs[i] = parseEntry(lines[i]) })
	seen := map[Key]bool{}
	for i, e := range l.Entries {
		if errs[i] != nil {
			return nil, damaged(numbers[i], errs[i])
		}
		if key := e.Place(); !e.Replaced && !e.Own && seen[key] {
			return nil, damaged(numbers[i], "an earlier line holds a puzzle for the same place")
		} else if !e.Replaced && !e.Own {
			seen[key] = true
		}
	}
	if len(lines) != head.Puzzles {
		return nil, damaged(number, fmt.Sprintf("it holds %d puzzles, but its first line says %d", len(lines), head.Puzzles))
	}
	for i, e := range l.Entries {
		if e.Position--; e.Position > 0 && !seen[e.Key] {
			return nil, damaged(numbers[i], "it lacks the puzzle that comes before this one")
		}
	}
	if l.drawnSeed() != l.Seed {
		return nil, damaged(1, "no puzzle was made from the seed on this line")
	}
	return l, nil
}

// Place returns the part of the key that says where a puzzle is printed. For a newspaper that is the date alone.
func (k Key) Place() Key {
	if k.Date != "" {
		return Key{Date: k.Date}
	}
	return k
}

func decodeStrictly(line string, into any) error {
	decoder := json.NewDecoder(strings.NewReader(line))
	decoder.DisallowUnknownFields()
	if decoder.Decode(into) != nil || decoder.More() {
		return errors.New("the line is cut short or garbled")
	}
	return nil
}

// drawnSeed returns the seed for the version line: none, unless a puzzle was made from it.
func (l *Lock) drawnSeed() string {
	if slices.ContainsFunc(l.Entries, func(e Entry) bool { return e.Seed == l.Seed }) {
		return l.Seed
	}
	return ""
}

func parseEntry(line string) (Entry, error) {
	var r record
	if err := decodeStrictly(line, &r); err != nil {
		return Entry{}, err
	}
	givens, err := engine.ParseGrid(r.Givens)
	if err != nil {
		return Entry{}, err
	}
	p := engine.Grade(givens, r.Distinct)
	if !p.Sound() {
		return Entry{}, fmt.Errorf("the puzzle is %s", p.Level)
	}
	kind := RecipeName(engine.Recipe{Width: givens.Width(), Height: givens.Height(), Level: p.Level, Distinct: true})
	switch {
	case p.Solution.String() != r.Solution:
		return Entry{}, errors.New("the solution is not that of the puzzle")
	case r.Own:
	case !strings.HasPrefix(r.Recipe+" ", kind+" ") || strings.Contains(r.Recipe, "distinct=false") == r.Distinct:
		return Entry{}, fmt.Errorf("the puzzle is %s, but was made as %s", kind, diag.Clip(r.Recipe))
	case r.Date == "" && (r.Section < 1 || r.Position < 1), r.Date != "" && (r.Number < 1 || !isDate(r.Date) || r.Previous != "" && !isDate(r.Previous)):
		return Entry{}, errors.New("the line does not say where its puzzle belongs")
	}
	r.Puzzle = p
	return r.Entry, p.Verify()
}

// Write writes the lock.
func (l *Lock) Write(w io.Writer) error {
	encoder := json.NewEncoder(w)
	err := encoder.Encode(header{version, len(l.Entries), l.drawnSeed()})
	for _, e := range l.Entries {
		if err == nil {
			err = encoder.Encode(record{e, e.Puzzle.Givens.String(), e.Puzzle.Solution.String(), e.Puzzle.Distinct})
		}
	}
	return err
}

func isDate(text string) bool {
	_, err := time.Parse(time.DateOnly, text)
	return err == nil
}
