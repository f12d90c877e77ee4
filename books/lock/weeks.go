package lock

import "slices"

// Week is the weekdays on which a newspaper appears, from one date until the next Week's.
type Week struct {
	From string   `json:"from"`
	Days []string `json:"days"` // in English, from Sunday
}

// Weeks returns a newspaper's weeks in order of date. A lock of version 1 or 2 has none.
func (l *Lock) Weeks() []Week { return slices.Clone(l.weeks) }

// RememberWeeks records a newspaper's weeks.
func (l *Lock) RememberWeeks(weeks []Week) {
	same := func(a, b Week) bool { return a.From == b.From && slices.Equal(a.Days, b.Days) }
	if !slices.EqualFunc(l.weeks, weeks, same) {
		l.weeks, l.changed = weeks, true
	}
}
