package lock

import "slices"

// Withhold takes back all that says that something has been handed out since an earlier state of the lock. The puzzles stay.
func (l *Lock) Withhold(earlier *Lock) {
	for _, day := range l.Days() {
		if earlier.Find(day.Key) == nil {
			for _, e := range l.Parts(day.Date) {
				e.Unsent = true
			}
			l.Drop(day.Date)
		}
	}
	l.weeks = earlier.weeks
	l.draft = earlier.IsNew() || earlier.draft
	l.WithholdSheets(earlier.Issued(), nil)
	if earlier.members != nil { // a first list stays, since it may be all that ties a corrected name to an older lock
		l.members = earlier.members
	}
	if earlier.Seed != "" || !l.hasSeed(l.Seed) {
		l.Seed = earlier.Seed
	}
}

// IsDraft reports whether it is known that nothing was ever handed out from the lock.
// The lack of a binding would not show that: older locks have none, and an export records none.
func (l *Lock) IsDraft() bool { return l.draft }

// EndDraft records that the puzzles may be in print from now on.
func (l *Lock) EndDraft() {
	l.changed = l.changed || l.draft
	l.draft = false
}

// Issued is the sheets that a lock had at one moment.
type Issued struct {
	sheets    []sheet
	unsettled func(sheet) bool
}

// Issued returns the sheets that have been handed out so far.
func (l *Lock) Issued() Issued { return Issued{slices.Clone(l.sheets), l.unsettled()} }

// WithholdSheets takes back the codes that have been given since an earlier moment, except those of some pupils.
func (l *Lock) WithholdSheets(earlier Issued, except []string) {
	stays := func(s sheet) bool { return earlier.unsettled(s) || slices.Contains(except, s.Pupil) }
	kept := slices.DeleteFunc(l.sheets, func(s sheet) bool { return !stays(s) })
	l.sheets = append(slices.DeleteFunc(earlier.sheets, stays), kept...)
}
