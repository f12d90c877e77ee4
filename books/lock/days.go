package lock

import (
	"slices"
	"strings"
	"time"

	"binarybook/engine"
)

// Week is the weekdays on which a newspaper appears, from one date until the next Week's.
type Week struct {
	From string   `json:"from"`
	Days []string `json:"days"` // in English, from Sunday
}

// Weekdays returns the Days of a Week.
func Weekdays(has func(time.Weekday) bool) (names []string) {
	for day := time.Sunday; day <= time.Saturday; day++ {
		if has(day) {
			names = append(names, day.String())
		}
	}
	return names
}

// Weeks returns a newspaper's weeks in order of date.
func (l *Lock) Weeks() []Week { return slices.Clone(l.weeks) }

// RememberWeeks records a newspaper's weeks.
func (l *Lock) RememberWeeks(weeks []Week) {
	same := func(a, b Week) bool { return a.From == b.From && slices.Equal(a.Days, b.Days) }
	if !slices.EqualFunc(l.weeks, weeks, same) {
		l.weeks = weeks
		l.changed = true
	}
}

// Day returns the date of a newspaper's entry, which was checked when it was read.
func (k Key) Day() time.Time {
	date, _ := time.Parse(time.DateOnly, k.Date)
	return date
}

// Days returns the first puzzle of each of a newspaper's days that stand, in order of date.
func (l *Lock) Days() (days []Entry) {
	for place, i := range l.standing {
		if place.Date != "" && place.Part == 0 {
			days = append(days, l.Entries[i])
		}
	}
	slices.SortFunc(days, func(a, b Entry) int { return strings.Compare(a.Date, b.Date) })
	return days
}

// Parts returns all the puzzles of a day, or nil if it does not stand. They are of use until the next is added.
func (l *Lock) Parts(date string) (parts []*Entry) {
	for date != "" && l.Find(Key{Date: date, Part: len(parts)}) != nil {
		parts = append(parts, l.Find(Key{Date: date, Part: len(parts)}))
	}
	return parts
}

// Solved returns the dates whose solutions a day prints. Unless the lock says otherwise, that is the day before.
func (e Entry) Solved() []string {
	if e.Solves == nil && e.Previous != "" {
		return []string{e.Previous}
	}
	return e.Solves
}

// Drop takes a newspaper's day out of print. Its puzzles wait, in case the day comes back.
func (l *Lock) Drop(date string) {
	for _, e := range l.Parts(date) {
		e.Dropped = true
		l.Retire(e.Key)
	}
}

// Waiting returns the index of the entry that was last dropped from a key's place with its recipe, or -1.
func (l *Lock) Waiting(key Key) int {
	for i, e := range slices.Backward(l.Entries) {
		if e.Place() == key.Place() { // a later puzzle for that day has taken the place of any before it
			if e.Dropped && e.Recipe == key.Recipe && (!e.Unsent || e.Seed == key.Seed) {
				return i
			}
			break
		}
	}
	return -1
}

// Restore puts a waiting entry back in print.
func (l *Lock) Restore(index int) {
	e := &l.Entries[index]
	e.Dropped, e.Replaced, e.Unsent = false, false, false
	l.changed = true
	l.index(index)
}

// Follow gives a day its number, the date that appears before it, and the dates whose solutions it prints.
func (l *Lock) Follow(date string, number int, previous string, solved []string) {
	for _, e := range l.Parts(date) {
		l.changed = l.changed || e.Number != number || e.Previous != previous || !slices.Equal(e.Solved(), solved)
		e.Number, e.Previous, e.Solves = number, previous, nil
		if !slices.Equal(e.Solved(), solved) {
			e.Solves = append([]string{}, solved...)
		}
	}
}

// Hold records whether a day's solutions wait a week, and until which date if they wait longer.
func (l *Lock) Hold(date string, held bool, until string) {
	for _, e := range l.Parts(date) {
		l.changed = l.changed || e.Held != held || e.Until != until
		e.Held, e.Until = held, until
	}
}

// Mark gives a day's puzzle the marks of a prize, or takes them away.
func (l *Lock) Mark(key Key, marks engine.Marks) {
	e := l.Find(key)
	l.changed = l.changed || e.Puzzle.Marks != marks
	e.Puzzle.Marks = marks
}
