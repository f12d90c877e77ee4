// Package newspaper plans and builds a run of daily panels.
package newspaper

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"time"

	"binarybook/books/inputs"
	"binarybook/books/lock"
	"binarybook/books/output"
	"binarybook/books/source"
	"binarybook/books/spec"
	"binarybook/books/units"
	"binarybook/internal/problem"
	layout "binarybook/layout/newspaper"
	"binarybook/layout/pack"
)

// Plan is a panel with its size settled.
type Plan struct {
	calendar calendar
	plan     *layout.Plan
	days     []*spec.Section // those that it appears on, from Monday
}

// New plans the panel, and reports its faults to in. The plan is of use only if there are none.
func New(in *inputs.Inputs) *Plan {
	s, k := in.Spec, &Plan{calendar: calendarOf(in), days: in.Sections}
	from, to := s.Newspaper.From, s.Newspaper.To
	if fault := checkRun(from, to); fault != nil && !from.IsZero() && !to.IsZero() {
		in.Add("to", fault)
	}
	if len(k.days) == 0 {
		return nil
	}
	var week []layout.Weekday
	for i, section := range in.LayoutSections(k.days) {
		day := k.days[i].Day
		week = append(week, layout.Weekday{Section: section, Day: day.Weekday, Slot: pack.Size{W: day.Width, H: day.Height}, Held: day.NextWeek})
	}
	var faults problem.List
	k.plan, faults = layout.NewPlan(layout.Newspaper{
		Style: in.Style, Paper: s.Paper, Title: s.Title, Author: s.Author, Distinct: s.Distinct, Width: s.Newspaper.Width,
		Height: s.Newspaper.Height, Week: week, Link: s.Newspaper.Link, Logo: in.Logo,
		HideRules: !slices.Contains(s.Newspaper.Show, "rules"), HideSolution: !slices.Contains(s.Newspaper.Show, "solution"),
	})
	in.TakeFaults(faults, k.days)
	return k
}

// Choose gives each day of the run its puzzle.
func (k *Plan) Choose(ctx context.Context, src *source.Source, asked source.Request) (Feed, error) {
	return schedule(ctx, src, k.calendar, asked)
}

// Draw returns each day's files, and the proof.
func (k *Plan) Draw(f Feed) (output.Contents, error) {
	panels, err := k.panels(f.days)
	if err != nil {
		return output.Contents{}, err
	}
	whole := output.Item{Documents: []output.Document{{Pages: k.plan.Proof(panels)}}}
	var daily []output.Entry
	for _, panel := range panels {
		for i, part := range panel.Parts {
			r := output.NewRecord(part.Puzzle)
			r.Number, r.Date, r.Part = panel.Number, iso(panel.Date), panel.Letter(i)
			whole.Records = append(whole.Records, r)
		}
		daily = append(daily, k.entries(panel)...)
	}
	folder := []output.Entry{
		{Name: output.Proof, Item: whole}, {Name: "puzzles.json", Item: whole},
		{Name: fmt.Sprintf("proof-%s-to-%s.pdf", iso(f.from), iso(f.to)), CopiesMain: true},
	}
	return output.Contents{Puzzles: len(whole.Records), Main: whole, Folder: append(folder, daily...), Outdated: k.outdated(f)}, nil
}

// Record locks the panel's size once its files are written, and says which of them to send again.
func (k *Plan) Record(src *source.Source, f Feed, written output.Result) {
	if written.Folder != "" {
		src.Notes = slices.Concat(src.Notes, k.checkSize(f.lock), k.resendNotes(written.Folder, f))
		for _, size := range k.sizes() {
			src.Lock.RememberPanel(size)
		}
	}
}

// panels sets the days in this edition's slots.
func (k *Plan) panels(days []layout.Day) ([]layout.Panel, error) {
	panels := make([]layout.Panel, len(days))
	for i, d := range days {
		var err error
		panels[i], err = k.plan.Set(d)
		if fault, ok := errors.AsType[*problem.Problem](err); ok {
			key := "week"
			if day := k.calendar.week[d.Date.Weekday()]; day != nil {
				key = day.Key
			}
			return nil, fault.At(k.calendar.spec.Place(key))
		} else if err != nil {
			return nil, err
		}
	}
	return panels, nil
}

// Dates reads a run's first and last date as typed. An empty one is the spec's.
func (k *Plan) Dates(from, to string) (first, last time.Time, err error) {
	r, err := runOf(k.calendar, source.Request{From: from, To: to}, new(lock.Lock))
	return r.from, r.to, err
}

// Describe tells the plan, a phrase to a line.
func (k *Plan) Describe() problem.List {
	return k.DescribeRun(k.calendar.spec.Newspaper.From, k.calendar.spec.Newspaper.To)
}

// DescribeRun is Describe for other dates than the spec's.
func (k *Plan) DescribeRun(from, to time.Time) (lines problem.List) {
	lines.Add(problem.Phrase("plan-panels", "size", units.Both(k.usualSize()), "formats", k.calendar.spec.Newspaper.Formats))
	if !from.IsZero() && !to.IsZero() {
		dates := slices.DeleteFunc(datesFrom(from, to), func(d time.Time) bool { return !k.calendar.appears(d) })
		lines.Add(problem.Phrase("plan-days", "count", len(dates), "from", from, "to", to))
	}
	for i, day := range k.days {
		set, name := k.plan.Week[i], any(day.Day.Weekday)
		if width, height := k.usualSize(); set.W != width || set.H != height {
			lines.Add(problem.Phrase("plan-page", "day", name, "size", units.Both(set.W, set.H)))
			name = nil
		}
		for place, part := range spec.Unmixed(day) {
			var prize, answer *problem.Problem
			kind := spec.KindOf(part.Recipe)
			if part.Kind() == spec.OwnPuzzles {
				kind = problem.Phrase("from-own-file", "count", part.Count, "file", filepath.Base(part.From))
			}
			if part.Prize {
				prize = problem.Phrase("for-a-prize")
			}
			if set.AnswerCell > 0 {
				answer = problem.Phrase("in-its-solution", "cell", units.Millimetres(set.AnswerCell))
			}
			cell := units.Millimetres(set.Cells[place])
			lines.Add(problem.Phrase("plan-puzzle", "day", name, "kind", kind, "prize", prize, "cell", cell, "answer", answer))
			name = nil
		}
	}
	return lines
}
