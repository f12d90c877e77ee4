package lock

import (
	"slices"
	"time"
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

// Drop takes a newspaper's day out of print. Its puzzle waits, in case the day comes back.
func (l *Lock) Drop(date string) {
	l.Find(Key{Date: date}).Dropped = true
	l.Retire(Key{Date: date})
}

// Waiting returns the index of the entry that was last dropped from a key's date with its recipe, or -1.
func (l *Lock) Waiting(key Key) int {
	for i, e := range slices.Backward(l.Entries) {
		if e.Date == key.Date { // a later puzzle for that day has taken the place of any before it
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

// Follow gives a day its number, and the date that appears before it.
func (l *Lock) Follow(date string, number int, previous string) {
	if e := l.Find(Key{Date: date}); e.Number != number || e.Previous != previous {
		e.Number, e.Previous = number, previous
		l.changed = true
	}
}
