package newspaper

import (
	"context"
	"slices"
	"time"

	"binarybook/internal/problem"
	layout "binarybook/layout/newspaper"
)

// change is a day that --renumber has touched. Was is zero for an added day, and now for a dropped one.
type change struct{ was, now layout.Day }

// renumber brings the locked days into line with the calendar. Before the run's first day, only skip changes anything.
func (s *scheduler) renumber(ctx context.Context) (changes []change, err error) {
	if err := s.src.NeedLock("--renumber"); err != nil {
		return nil, err
	}
	if s.kept == nil {
		s.src.Report(problem.Note("nothing-to-renumber"))
		return nil, nil
	}
	added, before := s.missingDays(), map[string]layout.Day{}
	for _, e := range s.kept {
		before[e.Date] = dayIn(s.src.Lock, e.Date)
	}
	for _, e := range s.kept {
		if date := e.Day(); s.cancelled(date) || !date.Before(s.from) && !s.past.has(date) {
			s.src.Lock.Drop(e.Date)
			changes = append(changes, change{was: before[e.Date]})
		}
	}
	dropped := len(changes)
	if err := s.lockPuzzles(ctx, added); err != nil {
		return nil, err
	}
	q := s.queueAfter(nil)
	for i, e := range s.src.Lock.Days() {
		q.follow(e.Day(), s.kept[0].Number+i)
		was := before[e.Date]
		if !slices.EqualFunc(was.Solves, dayIn(s.src.Lock, e.Date).Solves, func(a, b layout.Day) bool { return a.Date.Equal(b.Date) }) {
			if err := s.partFromSolutions(ctx, e.Date); err != nil {
				return nil, err
			}
		}
	}
	s.kept = s.src.Lock.Days()
	for _, e := range s.kept {
		s.promise(e.Day())
		if was, now := before[e.Date], dayIn(s.src.Lock, e.Date); !samePanel(was, now) {
			changes = append(changes, change{was, now})
		}
	}
	s.tellOfRenumbering(changes[dropped:], dropped, len(added))
	return changes, nil
}

// cancelled reports whether skip takes out a day that is locked.
func (s *scheduler) cancelled(date time.Time) bool {
	return s.skippedByDate(date) || s.skipped(date) && !date.Before(s.yearlyFrom)
}

// reachOfYearlyHolidays goes back a month before the run, and on to the start of a holiday that is under way then.
// The paper may well have appeared on such a day in earlier years.
func (s *scheduler) reachOfYearlyHolidays() time.Time {
	const longestMonth = 31
	start := s.from.AddDate(0, 0, -longestMonth)
	for _, e := range slices.Backward(s.kept) {
		if date := e.Day(); date.Before(start) {
			if !s.skipped(date) {
				break
			}
			start = date
		}
	}
	return start
}

// missingDays returns the publishing days to put among the locked ones, from the run's first day on.
func (s *scheduler) missingDays() (missing []time.Time) {
	var gap []time.Time // the days after the run since the last locked one
	for _, date := range datesFrom(s.from, s.last().Day()) {
		switch {
		case s.find(iso(date)) != nil:
			missing = append(missing, s.unlessNeverMade(gap)...)
			gap = nil
		case !s.appears(date):
		case s.holds(date) || s.wasDropped(date):
			missing = append(missing, date)
		case iso(date) > s.kept[0].Date:
			gap = append(gap, date)
		}
	}
	slices.SortFunc(missing, time.Time.Compare)
	return missing
}

// wasDropped reports whether a day has been sent out, and was taken out of the calendar later.
func (s *scheduler) wasDropped(date time.Time) bool {
	at := s.waiting(s.slotsOn(date)[0])
	return at >= 0 && !s.src.Lock.Entries[at].Unsent
}

// unlessNeverMade leaves out a gap of a week or more, which is more likely a run that was never built than a holiday taken back.
func (s *scheduler) unlessNeverMade(gap []time.Time) []time.Time {
	if gap == nil || gap[len(gap)-1].Before(gap[0].AddDate(0, 0, 6)) {
		return gap
	}
	s.src.Report(problem.Note("gap-stays-out", "from", iso(gap[0]), "to", iso(gap[len(gap)-1])))
	return nil
}

func (s *scheduler) tellOfRenumbering(remade []change, dropped, added int) {
	if len(remade)+dropped == 0 {
		s.src.Report(problem.Note("calendar-agrees", "from", iso(s.from)))
		return
	}
	var span *problem.Problem
	if len(remade) > 0 {
		span = problem.Phrase("panels-change", "from", iso(remade[0].now.Date), "to", iso(remade[len(remade)-1].now.Date))
	}
	s.src.Report(problem.Note("renumbered", "dropped", dropped, "added", added, "renumbered", len(remade)-added, "span", span))
	if len(remade) > 0 && remade[0].now.Date.Before(s.from) {
		s.src.Warn("skip", problem.Warning("renumbered-before-run", "from", iso(remade[0].now.Date)))
	}
}
