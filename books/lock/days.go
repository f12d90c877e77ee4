package lock

import "slices"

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
	e.Dropped, e.Replaced, e.Unsent, l.changed = false, false, false, true
	l.index(index)
}

// Follow gives a day its number, and the date that appears before it.
func (l *Lock) Follow(date string, number int, previous string) {
	if e := l.Find(Key{Date: date}); e.Number != number || e.Previous != previous {
		e.Number, e.Previous, l.changed = number, previous, true
	}
}
