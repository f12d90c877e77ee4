package newspaper

import (
	"slices"
	"time"

	"binarybook/books/lock"
	"binarybook/books/spec"
	"binarybook/internal/problem"
)

// This file tells the editor where the spec and the locked days disagree.

// warnIfOutdated warns of a locked day that the spec would now make differently, and reports whether it is one.
func (s *scheduler) warnIfOutdated(e *lock.Entry) bool {
	var warning *problem.Problem
	key := "week"
	locked, wanted := s.kindsLocked(e.Date), kindsOf(s.puzzlesOn(e.Day()))
	switch {
	case !s.past.has(e.Day()):
		warning = problem.Warning("weekday-gone", "redo", e.Date, "recipe", locked)
	case wanted == nil: // it came out under an earlier week
		return false
	case !slices.Equal(locked, wanted), s.isHeld(e.Day()) != s.waitsAWeek(e.Day()):
		warning = problem.Warning("weekday-changed", "redo", e.Date, "recipe", locked)
	case e.Seed != s.src.Seed:
		warning, key = problem.Warning("day-of-other-seed", "redo", e.Date, "recipe", locked), "seed"
	default:
		return false
	}
	s.src.Report(warning.At(s.spec.Place("")).For(key))
	return true
}

func kindName(recipe string, prize bool) string {
	if prize {
		return recipe + " prize"
	}
	return recipe
}

func kindsOf(puzzles []*spec.Section) (kinds []string) {
	for _, section := range puzzles {
		kinds = append(kinds, kindName(recipeName(section), section.Prize))
	}
	return kinds
}

func (s *scheduler) kindsLocked(date string) (kinds []string) {
	for _, e := range s.src.Lock.Parts(date) {
		kinds = append(kinds, kindName(e.Recipe, isPrize(e)))
	}
	return kinds
}

func (s *scheduler) newDayAmongLocked(date time.Time) error {
	first, last := s.kept[0].Date, s.last().Date
	fault := problem.Fault("new-day-among-locked", "date", iso(date), "last", last, "redo", iso(date))
	if iso(date) < first {
		fault = problem.Fault("new-day-before-locked", "date", iso(date), "last", last, "to", max(iso(s.to), last), "redo", first)
	}
	return fault.At(s.spec.Place("")).For("from")
}

func (s *scheduler) skippedButLocked(date string) error {
	return problem.Fault("skipped-but-locked", "redo", date).At(s.spec.Place("skip"))
}

// tellOfEarlierWeek says why a run does not follow the spec's weekdays throughout.
func (s *scheduler) tellOfEarlierWeek() {
	differs := func(date time.Time) bool {
		return s.past.has(date) != (s.week[date.Weekday()] != nil) && !s.skipped(date)
	}
	if since := s.past[len(s.past)-1].From; slices.ContainsFunc(datesFrom(s.from, s.to), differs) {
		s.src.Report(problem.Note("earlier-weekdays-stay", "since", since))
	}
}

// tellOfLateHoliday is for a skipped day of another run, which this one would count in silence.
func (s *scheduler) tellOfLateHoliday() {
	if at := slices.IndexFunc(s.kept, func(e lock.Entry) bool { return s.cancelled(e.Day()) }); at >= 0 {
		s.src.Warn("skip", problem.Warning("late-holiday", "date", s.kept[at].Date))
		return
	}
	for _, e := range slices.Backward(s.kept) {
		if date := e.Day(); s.skipped(date) && date.After(s.from.AddDate(-1, 0, 0)) {
			s.src.Report(problem.Note("made-before-holiday", "date", e.Date))
			return
		}
	}
}

// checkNumbering warns where the run's numbers are not the ones that the spec leads an editor to expect.
func (s *scheduler) checkNumbering(start time.Time) {
	wanted := s.spec.Newspaper.FirstNumber
	if s.kept == nil {
		if !s.spec.Newspaper.From.IsZero() && s.appearsBetween(s.spec.Newspaper.From, start) {
			s.src.Warn("from", problem.Warning("earlier-days-not-locked",
				"from", iso(s.spec.Newspaper.From), "date", iso(start), "number", wanted, "file", s.spec.LockPath()))
		}
		return
	}
	// An editor may also keep first-number up to date with from, run by run.
	days := s.src.Lock.Days()
	specStart := s.find(iso(dayAfter(s.spec.Newspaper.From.AddDate(0, 0, -1), days)))
	if !s.spec.Has("first-number") || wanted == days[0].Number || wanted == s.find(iso(start)).Number ||
		specStart != nil && wanted == specStart.Number {
		return
	}
	s.src.Warn("first-number", problem.Warning("first-number-unused", "number", days[0].Number, "redo", days[0].Date))
}
