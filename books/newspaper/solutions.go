package newspaper

import (
	"slices"
	"time"

	"binarybook/books/lock"
)

// This file decides on which day each solution is printed. The lock keeps the decision with the day that prints it.

const week = 7 // days

// queue is the days whose solutions are still to be printed, as the days go by.
type queue struct {
	*scheduler
	unsolved []string
	last     lock.Entry
}

// queueAfter starts from some locked days.
func (s *scheduler) queueAfter(locked []lock.Entry) *queue {
	q := &queue{scheduler: s}
	for _, e := range locked {
		q.pass(e)
	}
	return q
}

func (q *queue) pass(e lock.Entry) {
	q.unsolved = append(slices.DeleteFunc(q.unsolved, func(date string) bool { return slices.Contains(e.Solved(), date) }), e.Date)
	q.last = e
}

// follow puts a day after the last one, and gives it the solutions that are due.
func (q *queue) follow(date time.Time, number int) {
	var due []string
	for _, earlier := range q.unsolved {
		if q.isDue(lock.Key{Date: earlier}.Day(), date) {
			due = append(due, earlier)
		}
	}
	q.src.Lock.Follow(iso(date), number, q.last.Date, due)
	q.pass(*q.find(iso(date)))
}

// isDue lets solutions that are held wait for their weekday through any holiday. If that has left the week, the next day takes them.
func (s *scheduler) isDue(earlier, date time.Time) bool {
	if !s.isHeld(earlier) {
		return true
	}
	sinceWeekday := int(date.Weekday()+week-earlier.Weekday()) % week
	return !date.Before(earlier.AddDate(0, 0, week)) && (sinceWeekday == 0 || !s.past.has(date.AddDate(0, 0, -sinceWeekday)))
}

// isHeld reports whether a day's solutions wait a week. Once the day is locked, the spec has no more say in that.
func (s *scheduler) isHeld(date time.Time) bool {
	held, settled := s.held[iso(date)]
	return held || !settled && s.waitsAWeek(date) || slices.ContainsFunc(s.src.Lock.Parts(iso(date)), isPrize)
}

func heldAmong(locked []lock.Entry) map[string]bool {
	held := map[string]bool{}
	for _, e := range locked {
		held[e.Date] = e.Held
	}
	return held
}

// promise locks what a day's panel says of when its solutions come.
func (s *scheduler) promise(date time.Time) {
	s.src.Lock.Hold(iso(date), s.isHeld(date), s.putOffUntil(date))
}

// putOffUntil returns the day for held solutions, unless that is a week later.
func (s *scheduler) putOffUntil(date time.Time) string {
	usual := date.AddDate(0, 0, week)
	for due := usual; s.isHeld(date) && due.Before(usual.AddDate(1, 0, 0)); due = due.AddDate(0, 0, 1) {
		if e := s.find(iso(due)); e != nil && slices.Contains(e.Solved(), iso(date)) || e == nil && s.appears(due) && s.isDue(date, due) {
			if due.Equal(usual) {
				break
			}
			return iso(due)
		}
	}
	return ""
}
