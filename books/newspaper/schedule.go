package newspaper

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	"binarybook/books/diag"
	"binarybook/books/lock"
	"binarybook/books/source"
	"binarybook/internal/problem"
	layout "binarybook/layout/newspaper"
)

// scheduler brings the lock up to date for one run.
type scheduler struct {
	run
	calendar
	src  *source.Source
	kept []lock.Entry // the days that were locked before, and are not redone

	yearlyFrom time.Time // the first locked day that a yearly holiday takes out
}

// feed is what a build sends out, in every edition.
type Feed struct {
	lock     *lock.Lock
	from, to time.Time
	days     []layout.Day // the run's, and any others that have changed; without their titles
	changes  []change
}

// schedule returns the run's days: those in the lock as they were, and new ones after them.
func schedule(ctx context.Context, src *source.Source, c calendar, asked source.Request) (f Feed, err error) {
	r, err := runOf(c, asked, src.Lock.Days())
	if err != nil {
		return f, err
	}
	f.lock = src.Lock
	c.past = historyOf(src.Lock, c, r, asked)
	s := &scheduler{run: r, src: src, calendar: c}
	s.retireRedone()
	s.kept = src.Lock.Days()
	s.yearlyFrom = s.reachOfYearlyHolidays()
	src.BanLocked(func(lock.Entry) bool { return true })
	if asked.Renumber {
		if f.changes, err = s.renumber(ctx); err != nil {
			return f, err
		}
	}
	dates, fresh, err := s.sortDates()
	if err != nil {
		return f, err
	}
	if dates != nil {
		if err := s.checkDayBefore(dates[0]); err != nil {
			return f, err
		}
	}
	if dates = s.withChanged(dates, f.changes); dates == nil {
		return f, diag.At(s.spec.Place("week"), fmt.Sprintf("no day from %s to %s is a publishing day", iso(s.from), iso(s.to)),
			"check week, skip and the dates")
	}
	if err := s.lockNew(ctx, fresh); err != nil {
		return f, err
	}
	for _, date := range r.replace {
		if err := s.replaceDay(ctx, date); err != nil {
			return f, err
		}
	}
	if fresh != nil || asked.Renumber || !r.redo.IsZero() { // a reprint does not settle when a changed week starts
		src.Lock.RememberWeeks(c.past)
	}
	s.tellOfEarlierWeek()
	s.tellOfLateHoliday()
	s.checkNumbering(dates[0])
	f.from, f.to = earlier(r.from, dates[0]), later(r.to, dates[len(dates)-1])
	f.days, err = s.days(dates)
	return f, err
}

// checkDayBefore refuses a run whose first panel would show the solution of a skipped day.
func (s *scheduler) checkDayBefore(start time.Time) error {
	before := s.last().Date
	if first := s.find(iso(start)); first != nil {
		before = first.Previous
	}
	if before != "" && s.cancelled(dateOf(before)) {
		return s.skippedButLocked(before)
	}
	return nil
}

// withChanged adds the days that --renumber or --replace changes to the run's.
func (s *scheduler) withChanged(dates []time.Time, changes []change) []time.Time {
	for _, c := range changes {
		if c.now.Date != "" && !s.holds(dateOf(c.now.Date)) {
			dates = append(dates, dateOf(c.now.Date))
		}
	}
	for _, date := range s.replace { // the next day shows the new solution
		if next := dayAfter(date, s.kept); next.After(s.to) {
			dates = append(dates, next)
		}
	}
	if dates == nil && changes != nil && s.kept != nil { // only the last days were dropped, and a proof needs a panel
		return []time.Time{dateOf(s.last().Date)}
	}
	slices.SortFunc(dates, time.Time.Compare)
	return dates
}

func (s *scheduler) find(date string) *lock.Entry { return s.src.Lock.Find(lock.Key{Date: date}) }

// last returns the last day that is kept, or the zero entry.
func (s *scheduler) last() lock.Entry {
	if s.kept == nil {
		return lock.Entry{}
	}
	return s.kept[len(s.kept)-1]
}

func (s *scheduler) days(dates []time.Time) (days []layout.Day, err error) {
	dayOf := func(e *lock.Entry) *layout.Day {
		return &layout.Day{Date: dateOf(e.Date), Number: e.Number, Puzzle: e.Puzzle}
	}
	var printed []source.Printed
	var givenAway []string // a released lock may hold such days, and a reprint must not change
	for _, date := range dates {
		e := s.find(iso(date))
		day := dayOf(e)
		if before := s.find(e.Previous); before != nil {
			day.Previous = dayOf(before)
			if givesAway(e.Puzzle, before.Puzzle) {
				givenAway = append(givenAway, e.Date)
			}
		} else if e.Previous != "" {
			return nil, diag.At(problem.Place{File: s.spec.LockPath()},
				fmt.Sprintf("the lock is damaged: it lacks %s, the day before %s", e.Previous, e.Date), "restore it from a backup")
		}
		days, printed = append(days, *day), append(printed, source.Printed{Name: e.Date, Puzzle: e.Puzzle})
	}
	s.src.WarnOfRepeats(printed)
	if givenAway != nil {
		s.src.Warn("week", diag.Warning(problem.Place{},
			"what was locked earlier stays as it is, but the previous solution gives the puzzle away on "+
				diag.Count(len(givenAway), "day"),
			"if it is not in print yet, build with --replace "+strings.Join(givenAway, ",")))
	}
	return days, nil
}

// retireRedone frees the locked days that are to be made again, and says how many they are.
func (s *scheduler) retireRedone() {
	if s.redo.IsZero() {
		return
	}
	redone := slices.DeleteFunc(s.src.Lock.Days(), func(e lock.Entry) bool { return e.Date < iso(s.redo) })
	if len(redone) == 0 {
		s.src.Note("replaced 0 days: none is locked from %s on", iso(s.redo))
		return
	}
	s.src.Note("replaced %s, from %s to %s", diag.Count(len(redone), "day"), redone[0].Date, redone[len(redone)-1].Date)
	beyond := 0
	for _, e := range redone {
		if s.src.Lock.Retire(e.Key); e.Date > iso(s.to) {
			beyond++
		} else if !s.appears(dateOf(e.Date)) {
			s.src.Note("warning: %s no longer appears; discard the files that you have sent for it", e.Date)
		}
	}
	if beyond > 0 {
		s.src.Note("warning: this run does not make the %s after %s; build them again, and discard those that you have sent",
			diag.Count(beyond, "replaced day"), iso(s.to))
	}
}

// sortDates returns the run's publishing days, and those of them that are not locked yet.
func (s *scheduler) sortDates() (dates, fresh []time.Time, err error) {
	warned := !s.redo.IsZero() // then the editor has chosen which days to keep
	for _, date := range datesFrom(s.from, s.to) {
		switch e := s.find(iso(date)); {
		case e != nil && s.skipped(date):
			return nil, nil, s.skippedButLocked(e.Date)
		case e != nil:
			if !warned && !slices.ContainsFunc(s.replace, date.Equal) {
				warned = s.warnIfOutdated(e)
			}
			dates = append(dates, date)
		case !s.appears(date):
		case iso(date) < s.last().Date:
			return nil, nil, s.newDayAmongLocked(date)
		default:
			dates, fresh = append(dates, date), append(fresh, date)
		}
	}
	return dates, fresh, nil
}

const (
	redoHint     = "to replace that day and all later ones, add --redo-from "
	renumberHint = "to keep the other days' puzzles and number them afresh, add --renumber; "
)

// warnIfOutdated warns of a locked day that the spec would now make differently, and reports whether it is one.
func (s *scheduler) warnIfOutdated(e *lock.Entry) bool {
	cause, hint := "the seed has changed", redoHint
	switch day := s.week[dateOf(e.Date).Weekday()]; {
	case !s.past.has(dateOf(e.Date)):
		cause, hint = "week has changed", renumberHint+redoHint
	case day == nil: // it came out under an earlier week
		return false
	case e.Recipe != lock.RecipeName(day.Recipe):
		cause = "week has changed"
	case e.Seed == s.src.Seed:
		return false
	}
	s.src.Warn("", diag.Warning(problem.Place{},
		fmt.Sprintf("%s, but %s is locked as %s, and locked days stay as they are", cause, e.Date, e.Recipe),
		hint+e.Date+", or the first date that is not in print yet"))
	return true
}

func (s *scheduler) newDayAmongLocked(date time.Time) error {
	hint := redoHint + iso(date)
	if first := s.kept[0].Date; iso(date) < first {
		hint = fmt.Sprintf("to replace every locked day, add --from %s --to %s --redo-from %s", iso(date), max(iso(s.to), s.last().Date),
			first)
	}
	return diag.At(s.spec.Place(""),
		fmt.Sprintf("%s is a new day before %s, the last one in the lock, and would change the numbers and solutions after it", iso(date),
			s.last().Date), "if those days are in print, start the run after them; or, "+renumberHint+hint)
}

func (s *scheduler) skippedButLocked(date string) error {
	return diag.At(s.spec.Place("skip"),
		fmt.Sprintf("%s is skipped, but the lock has a puzzle for it, and the next day shows its solution", date),
		renumberHint+redoHint+date)
}

// tellOfEarlierWeek says why a run does not follow the spec's weekdays throughout.
func (s *scheduler) tellOfEarlierWeek() {
	differs := func(date time.Time) bool {
		return s.past.has(date) != (s.week[date.Weekday()] != nil) && !s.skipped(date)
	}
	if since := s.past[len(s.past)-1].From; slices.ContainsFunc(datesFrom(s.from, s.to), differs) {
		s.src.Note("the days before %s keep the weekdays that they were made with", since)
	}
}

// tellOfLateHoliday is for a skipped day of another run, which this one would count in silence.
func (s *scheduler) tellOfLateHoliday() {
	if at := slices.IndexFunc(s.kept, func(e lock.Entry) bool { return s.cancelled(dateOf(e.Date)) }); at >= 0 {
		s.src.Warn("skip", diag.Warning(problem.Place{},
			s.kept[at].Date+" is skipped, but the lock has a puzzle for it, so the numbers after it still count that day",
			renumberHint+"if the later days are in print already, take that date out of skip"))
		return
	}
	for _, e := range slices.Backward(s.kept) {
		if date := dateOf(e.Date); s.skipped(date) && date.After(s.from.AddDate(-1, 0, 0)) {
			s.src.Note("%s was made before it became a yearly holiday, and stays; to take it out, add %[1]s to skip", e.Date)
			return
		}
	}
}

// checkNumbering warns where the run's numbers are not the ones that the spec leads an editor to expect.
func (s *scheduler) checkNumbering(start time.Time) {
	wanted := s.spec.Newspaper.FirstNumber
	if s.kept == nil {
		if !s.spec.Newspaper.From.IsZero() && s.appearsBetween(s.spec.Newspaper.From, start) {
			s.src.Warn("from", diag.Warning(problem.Place{},
				fmt.Sprintf("the spec starts on %s, but no earlier day is locked, so %s is No. %d", iso(s.spec.Newspaper.From),
					iso(start), wanted),
				fmt.Sprintf("if earlier days have appeared, put their lock back as %s, and build again", s.spec.LockPath())))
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
	s.src.Warn("first-number", diag.Warning(problem.Place{},
		fmt.Sprintf("first-number is not used: the lock starts at No. %d, and locked days keep their numbers", days[0].Number),
		fmt.Sprintf("set it back to %d; or, to number afresh with new puzzles, add --redo-from %s", days[0].Number, days[0].Date)))
}

// lockNew makes the puzzles of new days, which follow the last locked one.
func (s *scheduler) lockNew(ctx context.Context, fresh []time.Time) error {
	if fresh == nil {
		return nil
	}
	last := s.last()
	if last.Date == "" {
		last.Number = s.spec.Newspaper.FirstNumber - 1
	} else if s.appearsBetween(dateOf(last.Date).AddDate(0, 0, 1), fresh[0]) {
		s.src.Note("warning: the days between %s and %s were never made, so the first new panel shows the solution of %[1]s", last.Date,
			iso(fresh[0]))
	}
	if err := s.lockPuzzles(ctx, fresh); err != nil {
		return err
	}
	for _, date := range fresh {
		s.src.Lock.Follow(iso(date), last.Number+1, last.Date)
		last = *s.find(iso(date))
	}
	return nil
}
