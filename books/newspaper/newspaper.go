// Package newspaper plans and builds a run of daily panels.
package newspaper

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"
	"time"

	"binarybook/books/inputs"
	"binarybook/books/lock"
	"binarybook/books/output"
	"binarybook/books/source"
	"binarybook/books/spec"
	"binarybook/books/units"
	"binarybook/internal/problem"
	layout "binarybook/layout/newspaper"
)

// Plan is a panel with its size settled.
type Plan struct {
	calendar calendar
	plan     *layout.Plan
	days     []time.Weekday // those that it appears on, from Monday
}

// New plans the panel, and reports its faults to in. The plan is of use only if there are none.
func New(ctx context.Context, in *inputs.Inputs) *Plan {
	s, k := in.Spec, &Plan{calendar: calendarOf(in.Spec)}
	from, to := s.Newspaper.From, s.Newspaper.To
	if fault := checkRun(from, to); fault != nil && !from.IsZero() && !to.IsZero() {
		in.Add("to", fault)
	}
	fromMonday := func(a, b time.Weekday) int { return cmp.Compare((a+6)%7, (b+6)%7) }
	k.days = slices.SortedFunc(maps.Keys(k.calendar.week), fromMonday)
	var sections []*spec.Section
	for _, day := range k.days {
		if section := k.calendar.week[day]; !in.Spec.Faulty(section.Key) && in.CheckRecipe(ctx, section) {
			sections = append(sections, section)
		}
	}
	if len(sections) == 0 {
		return nil
	}
	var faults problem.List
	k.plan, faults = layout.NewPlan(layout.Newspaper{
		Style: in.Style, Paper: s.Paper, Title: s.Title, Author: s.Author, Distinct: s.Distinct, Width: s.Newspaper.Width,
		Height: s.Newspaper.Height, Week: in.LayoutSections(sections), Link: s.Newspaper.Link, Logo: in.Logo,
		HideRules: !slices.Contains(s.Newspaper.Show, "rules"), HideSolution: !slices.Contains(s.Newspaper.Show, "solution"),
	})
	in.TakeFaults(faults, sections)
	return k
}

// Choose gives each day of the run its puzzle.
func (k *Plan) Choose(ctx context.Context, src *source.Source, asked source.Request) (Feed, error) {
	return schedule(ctx, src, k.calendar, asked)
}

// Draw returns each day's files, and the proof.
func (k *Plan) Draw(f Feed) (output.Contents, error) {
	days := k.titled(f.days)
	whole := output.Item{Documents: []output.Document{{Pages: k.plan.Proof(days)}}}
	var daily []output.Entry
	for _, d := range days {
		r := output.NewRecord(d.Puzzle)
		r.Number, r.Date = d.Number, iso(d.Date)
		whole.Records = append(whole.Records, r)
		entries, err := k.entries(d)
		if err != nil {
			return output.Contents{}, err
		}
		daily = append(daily, entries...)
	}
	folder := []output.Entry{
		{Name: output.Proof, Item: whole}, {Name: "puzzles.json", Item: whole},
		{Name: fmt.Sprintf("proof-%s-to-%s.pdf", iso(f.from), iso(f.to)), CopiesMain: true},
	}
	return output.Contents{Puzzles: len(days), Main: whole, Folder: append(folder, daily...), Outdated: k.outdated(f)}, nil
}

// Record locks the panel's size once its files are written, and says which of them to send again.
func (k *Plan) Record(src *source.Source, f Feed, written output.Result) {
	if written.Folder != "" {
		src.Notes = slices.Concat(src.Notes, k.checkSize(f.lock), k.resendNotes(written.Folder, f))
		src.Lock.RememberPanel(k.panel())
	}
}

// titled returns a copy of the days with this edition's titles.
func (k *Plan) titled(days []layout.Day) []layout.Day {
	days = slices.Clone(days)
	for i, d := range days {
		if section := k.calendar.week[d.Date.Weekday()]; section != nil {
			days[i].Title = section.Title
		}
	}
	return days
}

// Dates reads a run's first and last date as typed. An empty one is the spec's.
func (k *Plan) Dates(from, to string) (first, last time.Time, err error) {
	r, err := runOf(k.calendar, source.Request{From: from, To: to}, nil)
	return r.from, r.to, err
}

// Describe words the plan for a person.
func (k *Plan) Describe(w *strings.Builder) {
	k.DescribeRun(w, k.calendar.spec.Newspaper.From, k.calendar.spec.Newspaper.To)
}

// DescribeRun is Describe for other dates than the spec's.
func (k *Plan) DescribeRun(w *strings.Builder, from, to time.Time) {
	fmt.Fprintf(w, "Panels of %s, as %s\n", units.Both(k.plan.Width, k.plan.Height), strings.Join(k.calendar.spec.Newspaper.Formats, ", "))
	if !from.IsZero() && !to.IsZero() {
		dates := slices.DeleteFunc(datesFrom(from, to), func(d time.Time) bool { return !k.calendar.appears(d) })
		fmt.Fprintf(w, "%s from %s to %s\n", units.Count(len(dates), "day"), iso(from), iso(to))
	}
	for i, day := range k.days {
		r := k.calendar.week[day].Recipe
		fmt.Fprintf(w, "%-9s  %d×%d %s%s, cells of %s", day, r.Width, r.Height, r.Level, spec.WithSigns(r), units.Millimetres(k.plan.Cells[i]))
		if slices.Contains(k.calendar.spec.Newspaper.Show, "solution") {
			fmt.Fprintf(w, " (%s in its solution)", units.Millimetres(k.plan.AnswerCells[i]))
		}
		w.WriteString("\n")
	}
}

// panel returns the panel's size as the lock keeps it.
func (k *Plan) panel() lock.Panel {
	millimetres := func(points float64) float64 { return math.Round(points/units.MM*10) / 10 }
	return lock.Panel{Edition: k.calendar.spec.Edition, Width: millimetres(k.plan.Width), Height: millimetres(k.plan.Height)}
}

// checkSize warns if the panel may no longer fit the slot that the last run's did.
func (k *Plan) checkSize(l *lock.Lock) problem.List {
	s, now := k.calendar.spec, k.panel()
	before := l.PanelBefore(now)
	if before == now || s.Newspaper.Height > 0 {
		return nil
	}
	keep := problem.Phrase("keep-panel-height", "height", before.Height)
	if before.Width != now.Width {
		keep = problem.Phrase("keep-panel-size", "width", before.Width, "height", before.Height)
	}
	warning := problem.Warning("panel-size-changed",
		"width", now.Width, "height", now.Height, "old-width", before.Width, "old-height", before.Height, "keep", keep)
	return problem.List{warning.At(s.Place("height")).InEdition(s.Edition)}
}
