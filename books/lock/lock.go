// Package lock reads and writes the record of every puzzle that a spec has made.
//
// A lock is JSON Lines under a version line. docs/lock.md describes the format, which is promised for good.
package lock

import (
	"fmt"
	"slices"
	"strings"

	"binarybook/engine"
)

// MostMB is the limit on a lock's size.
const MostMB = 128

// Key says which puzzle of a publication an entry is. Each kind of spec uses some of its fields.
type Key struct {
	Seed     string `json:"seed,omitempty"`
	Recipe   string `json:"recipe,omitempty"`
	Section  int    `json:"section,omitempty"`  // the Number of its Section
	Position int    `json:"position,omitempty"` // within it, as printed, from 1
	Set      string `json:"set,omitempty"`
	Pupil    string `json:"pupil,omitempty"` // a salted hash, never a name
	Date     string `json:"date,omitempty"`
	Part     int    `json:"part,omitempty"` // among a day's puzzles, from 0
}

// String seeds the key's random stream.
func (k Key) String() string {
	return fmt.Sprintf("%q|%s|%d|%d|%q|%s|%s", k.Seed, k.Recipe, k.Section, k.Position, strings.ToLower(k.Set), k.Pupil, k.Date) +
		strings.Repeat("+", k.Part)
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
	return name + signsName(r.Signs)
}

// Entry is one puzzle.
type Entry struct {
	Key
	Number   int           `json:"number,omitempty"`   // of a newspaper's puzzle
	Previous string        `json:"previous,omitempty"` // the date that appeared before it
	Solves   []string      `json:"solves,omitzero"`    // see Solved
	Held     bool          `json:"held,omitempty"`     // its day's solutions wait a week, as its panel says
	Until    string        `json:"until,omitempty"`    // or until this date, through a holiday
	Replaced bool          `json:"replaced,omitempty"` // by --replace or --redo-from; it stays so that it never recurs
	Dropped  bool          `json:"dropped,omitempty"`  // replaced by nothing, by --renumber; it returns if its day does
	Unsent   bool          `json:"unsent,omitempty"`   // dropped since it was only chosen, and no file of its day was written
	Own      bool          `json:"own,omitempty"`      // it came from the user's file, and is here only to be avoided
	Puzzle   engine.Puzzle `json:"-"`
}

// holder returns whose a puzzle is, with all groups counting as one.
func (k Key) holder() string {
	if IsGroup(k.Pupil) {
		return GroupPrefix
	}
	return k.Pupil
}

// Place returns the part of the key that says where a puzzle is printed. For a newspaper that is the date and the part.
func (k Key) Place() Key {
	if k.Date != "" {
		return Key{Date: k.Date, Part: k.Part}
	}
	return k
}

// Lock is a lock's contents. The zero Lock is empty, and ready to use.
type Lock struct {
	Seed     string // the one last used
	Entries  []Entry
	sections []Section
	members  []Member
	drills   []drill
	markings []marking
	deals    []Deal
	sheets   []sheet
	panels   []Panel
	weeks    []Week
	bindings []Binding
	draft    bool

	version     int              // of the file that was read; 0 for none
	entriesRead int              // how many came from that file
	standing    map[Key]int      // by place, the indexes of the entries that are in print
	places      map[identity]int // where each puzzle last stands among the entries, from 1
	marks       map[puzzleTotal]engine.Marks
	changed     bool
}

// identity is a puzzle as it is printed.
type identity struct {
	givens   engine.Grid
	distinct bool
}

func identityOf(p engine.Puzzle) identity { return identity{p.Givens, p.Distinct} }

// Has reports whether a puzzle is anywhere in the lock.
func (l *Lock) Has(p engine.Puzzle) bool { return l.places[identityOf(p)] > 0 }

// IsNew reports whether the lock comes from no file.
func (l *Lock) IsNew() bool { return l.version == 0 }

// Changed reports whether the lock holds anything that its file does not.
func (l *Lock) Changed() bool { return l.changed }

// Find returns the entry that stands in a key's place, or nil.
func (l *Lock) Find(key Key) *Entry {
	if i, ok := l.standing[key.Place()]; ok {
		return &l.Entries[i]
	}
	return nil
}

// Add records a puzzle, whose place must be free.
func (l *Lock) Add(e Entry) {
	l.Entries = append(l.Entries, e)
	l.changed = true
	l.index(len(l.Entries) - 1)
}

func (l *Lock) index(i int) {
	if l.standing == nil {
		l.standing, l.places = map[Key]int{}, map[identity]int{}
	}
	l.places[identityOf(l.Entries[i].Puzzle)] = i + 1
	if e := l.Entries[i]; !e.Own && !e.Replaced {
		l.standing[e.Place()] = i
	}
}

// Retire frees a place. Its puzzle stays in the lock, marked as replaced.
func (l *Lock) Retire(key Key) {
	l.Find(key).Replaced = true
	l.changed = true
	delete(l.standing, key.Place())
}

// hasSeed reports whether anything in the lock was made from a seed.
func (l *Lock) hasSeed(seed string) bool {
	return slices.ContainsFunc(l.Entries, func(e Entry) bool { return !e.Own && e.Seed == seed }) ||
		slices.ContainsFunc(l.drills, func(d drill) bool { return d.Seed == seed }) ||
		slices.ContainsFunc(l.sheets, func(s sheet) bool { return s.Seed == seed })
}

// RememberSeed makes a seed the one last used, if anything was made from it.
func (l *Lock) RememberSeed(seed string) {
	if seed != l.Seed && l.hasSeed(seed) {
		l.Seed = seed
		l.changed = true
	}
}

// At returns the key of one position in a section, from 1.
func (k Key) At(position int) Key {
	k.Position = position
	return k
}
