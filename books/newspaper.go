package books

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"maps"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"binarybook/books/internal/diag"
	"binarybook/books/internal/spec"
	"binarybook/engine"
	"binarybook/layout"
)

type newspaper struct {
	spec *spec.Spec
	plan *layout.NewspaperPlan
	days []time.Weekday // those that it appears on, from Monday
}

// defaultWeek climbs from an easy Monday to a hard weekend, with cells of about 5.5 mm or more.
func defaultWeek(width float64, distinct, largePrint bool) map[time.Weekday]*spec.Section {
	cell := 5.5
	if largePrint {
		cell = 12.5
	}
	largest := min(14, max(6, int(width/pointsPerMM/cell)/2*2))
	week := map[time.Weekday]*spec.Section{}
	for day, plan := range map[time.Weekday]struct {
		smaller int
		level   engine.Level
	}{
		time.Monday: {6, engine.Easy}, time.Tuesday: {4, engine.Easy}, time.Wednesday: {4, engine.Medium}, time.Thursday: {2, engine.Medium},
		time.Friday: {0, engine.Medium}, time.Saturday: {0, engine.Hard}, time.Sunday: {0, engine.Hard},
	} {
		side := max(largest-plan.smaller, min(largest, 8))
		if largest == 8 && day == time.Monday {
			side = 6
		}
		if side == 6 && !distinct { // without rule 3, hardly any 6×6 puzzle is hard
			plan.level = min(plan.level, engine.Medium)
		}
		week[day] = &spec.Section{Key: "width", Recipe: engine.Recipe{Width: side, Height: side, Level: plan.level, Distinct: distinct}}
	}
	return week
}

func (s *Spec) planNewspaper(ctx context.Context) {
	b := s.spec.Book
	if !s.spec.Has("week") {
		s.spec.Week = defaultWeek(s.spec.Width, b.Distinct, b.Style.LargePrint)
	}
	if from, to := s.spec.From, s.spec.To; !from.IsZero() && !to.IsZero() {
		if problem, fix := checkRun(from, to); problem != "" {
			s.fail("to", fix, "%s", problem)
		}
	}
	k := newspaper{spec: s.spec, days: slices.SortedFunc(maps.Keys(s.spec.Week), func(a, b time.Weekday) int { return cmp.Compare((a+6)%7, (b+6)%7) })}
	var sections []*spec.Section
	verdicts := map[engine.Recipe]error{}
	for _, day := range k.days {
		if section := s.spec.Week[day]; !s.spec.Faulty(section.Key) && s.checkRecipe(ctx, section, verdicts) {
			sections = append(sections, section)
		}
	}
	if len(sections) == 0 {
		return
	}
	var faults []layout.Fault
	k.plan, faults = layout.PlanNewspaper(layout.Newspaper{
		Style: b.Style, Paper: b.Paper, Title: b.Title, Author: b.Author, Distinct: b.Distinct, Width: s.spec.Width, Week: s.layoutSections(sections),
	})
	s.takeFaults(faults, sections)
	s.kind = k
}

func (k newspaper) build(ctx context.Context, b *build) error {
	folder := cmp.Or(b.Output, k.spec.Name())
	onlyJSON := targetOf(folder).format() == "json"
	switch {
	case onlyJSON:
		if err := b.files.Probe(folder); err != nil {
			return err
		}
	case slices.Contains(formats, targetOf(folder).format()):
		return diag.WrongOption("name a folder with -o, and list the formats in the spec", "a newspaper's files go in a folder, not in %s", folder)
	default:
		if err := cmp.Or(b.files.Folder(folder), b.files.Probe(filepath.Join(folder, "proof.pdf"))); err != nil {
			return err
		}
	}
	days, err := schedule(ctx, b.source, k.spec, request{b.From, b.To, b.RedoFrom, b.Replace})
	if err != nil {
		return err
	}
	b.result.Puzzles = len(days)
	var files []file
	records := make([]Record, len(days))
	for i, d := range days {
		records[i] = NewRecord(d.Puzzle)
		records[i].Number, records[i].Date = d.Number, iso(d.Date)
		dayFiles, err := k.filesOfDay(ctx, b, d, filepath.Join(folder, iso(d.Date)))
		if err != nil {
			return err
		}
		files = append(files, dayFiles...)
	}
	if onlyJSON {
		return b.write(ctx, file{folder, writeRecords(records)})
	}
	proof := b.filesOf(ctx, k.plan.Proof(days), targetOf(filepath.Join(folder, "proof.pdf")))
	return b.write(ctx, slices.Concat(proof, []file{{filepath.Join(folder, "puzzles.json"), writeRecords(records)}}, files)...)
}

func (k newspaper) filesOfDay(ctx context.Context, b *build, d layout.Day, stem string) (files []file, err error) {
	panel, puzzle, solution, err := k.plan.Artwork(d)
	if err != nil {
		return nil, err
	}
	for _, format := range k.spec.Formats {
		out := target{stem, "." + format}
		if format == "html" {
			files = append(files, file{out.path(), func(w io.Writer) error { return k.plan.WriteWeb(w, d) }})
		} else {
			files = slices.Concat(files, b.filesOf(ctx, panel, out), b.filesOf(ctx, puzzle, out.beside("puzzle")), b.filesOf(ctx, solution, out.beside("solution")))
		}
	}
	return files, nil
}

func (k newspaper) describe(w *strings.Builder) {
	fmt.Fprintf(w, "Panels of %s, as %s\n", bothUnits(k.plan.Width, k.plan.Height), strings.Join(k.spec.Formats, ", "))
	if from, to := k.spec.From, k.spec.To; !from.IsZero() && !to.IsZero() {
		fmt.Fprintf(w, "%s from %s to %s\n", diag.Count(len(slices.DeleteFunc(datesFrom(from, to), func(d time.Time) bool { return !appears(k.spec, d) })), "day"), iso(from), iso(to))
	}
	for i, day := range k.days {
		r := k.spec.Week[day].Recipe
		fmt.Fprintf(w, "%-9s  %d×%d %s, cells of %s (%s in its solution)\n", day, r.Width, r.Height, r.Level, millimetres(k.plan.Cells[i]), millimetres(k.plan.AnswerCells[i]))
	}
}
