package lock

// Withhold takes back all that says that something has been handed out since an earlier state of the lock. The puzzles stay.
func (l *Lock) Withhold(earlier *Lock) {
	for _, day := range l.Days() {
		if earlier.Find(day.Key) == nil {
			l.Find(day.Key).Unsent = true
			l.Drop(day.Date)
		}
	}
	l.weeks = earlier.weeks
	if earlier.version != 1 { // its codes are in print, and only the build that adopts them can tell what they are
		l.sheets = earlier.sheets
	}
	if earlier.Seed != "" || !l.HasSeed(l.Seed) {
		l.Seed = earlier.Seed
	}
}
