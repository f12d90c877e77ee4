package newspaper

import (
	"context"
	"slices"
	"time"

	"binarybook/books/internal/diag"
	"binarybook/books/internal/lock"
	"binarybook/books/internal/spec"
)

// change is a day that --renumber has touched. Was is zero for an added day, and now for a dropped one.
type change struct{ was, now lock.Entry }

// renumber brings the locked days into line with the calendar. Each day that stays keeps its puzzle.
func (s *scheduler) renumber(ctx context.Context) (changes []change, err error) {
	if err := s.src.NeedLock("--renumber"); err != nil {
		return nil, err
	}
	if s.kept == nil {
		s.src.Note("renumbered 0 days: none is locked yet")
		return nil, nil
	}
	start, before := s.calendarStart(), map[string]lock.Entry{}
	added := s.missingDays(start)
	for _, e := range s.kept {
		date := dateOf(e.Date)
		if before[e.Date] = e; s.skippedByDate(date) || !date.Before(start) && !s.appears(date) {
			s.src.Lock.Drop(e.Date)
			changes = append(changes, change{was: e})
		}
	}
	dropped := len(changes)
	if err := s.lockPuzzles(ctx, added); err != nil {
		return nil, err
	}
	first, previous := s.kept[0].Number, ""
	for i, e := range s.src.Lock.Days() {
		s.src.Lock.Follow(e.Date, first+i, previous)
		if was, now := before[e.Date], *s.find(e.Date); was.Number != now.Number || was.Previous != now.Previous {
			changes = append(changes, change{was, now})
		}
		previous = e.Date
	}
	s.kept = s.src.Lock.Days()
	s.tellOfRenumbering(start, changes[dropped:], dropped, len(added))
	return changes, nil
}

// calendarStart is the day from which the spec's calendar holds. Earlier days came out under calendars of their own.
func (s *scheduler) calendarStart() time.Time {
	start := s.spec.Newspaper.From
	if start.IsZero() {
		start = dateOf(s.kept[0].Date)
	}
	start = earlier(start, s.from)
	for _, e := range slices.Backward(s.kept) { // the first panel must not show the solution of a skipped day
		if date := dateOf(e.Date); date.Before(start) {
			if !s.skipped(date) {
				break
			}
			start = date
		}
	}
	return start
}

func (c calendar) skippedByDate(date time.Time) bool {
	return slices.ContainsFunc(c.spec.Newspaper.Skip, func(h spec.Holiday) bool { return !h.Yearly && h.Holds(date) })
}

// missingDays returns the publishing days to put among the locked ones.
func (s *scheduler) missingDays(start time.Time) (missing []time.Time) {
	first, last := dateOf(s.kept[0].Date), dateOf(s.last().Date)
	var gap []time.Time // the days outside the run since the last locked one
	for _, date := range datesFrom(earlier(start, first), later(last, s.from.AddDate(0, 0, -1))) {
		switch {
		case s.find(iso(date)) != nil:
			missing, gap = append(missing, s.unlessNeverMade(gap)...), nil
		case !s.appears(date):
		case s.holds(date) || s.src.Lock.Waiting(s.order(date).Key) >= 0:
			missing = append(missing, date)
		case !date.Before(start) && date.After(first):
			gap = append(gap, date)
		}
	}
	slices.SortFunc(missing, time.Time.Compare)
	return missing
}

// unlessNeverMade leaves out a gap of a week or more, which is more likely a run that was never built than a holiday taken back.
func (s *scheduler) unlessNeverMade(gap []time.Time) []time.Time {
	if gap == nil || gap[len(gap)-1].Before(gap[0].AddDate(0, 0, 6)) {
		return gap
	}
	s.src.Note("the days from %s to %s were never made, and stay out; to put them in, add --from %[1]s --to %[2]s", iso(gap[0]),
		iso(gap[len(gap)-1]))
	return nil
}

func (s *scheduler) tellOfRenumbering(start time.Time, remade []change, dropped, added int) {
	if len(remade)+dropped == 0 {
		s.src.Note("renumbered 0 days: the lock agrees with the calendar from %s on", iso(start))
		return
	}
	span := ""
	if len(remade) > 0 {
		span = "; the panels change from " + remade[0].now.Date + " to " + remade[len(remade)-1].now.Date
	}
	s.src.Note("dropped %s, added %d and renumbered %d%s", diag.Count(dropped, "day"), added, len(remade)-added, span)
	if len(remade) > 0 && remade[0].now.Date < iso(s.from) {
		s.src.Warn("from", diag.Problem{
			Message: "days before the run have changed too, from " + remade[0].now.Date + " on",
			Hint: "if they are in print, put the calendar back and --renumber; then set the spec's from to the first day " +
				"of the new calendar, and try again",
		})
	}
}
