package books

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"
	"text/tabwriter"

	"binarybook/books/internal/diag"
	"binarybook/books/internal/lock"
	"binarybook/books/internal/source"
	"binarybook/books/internal/spec"
	"binarybook/engine"
	"binarybook/layout"
)

type book struct {
	spec *spec.Spec
	plan *layout.BookPlan
}

func (s *Spec) planBook(ctx context.Context, sections []*spec.Section) {
	if len(sections) == 0 {
		return
	}
	description := s.spec.Book
	description.Sections = s.layoutSections(sections)
	plan, faults := layout.PlanBook(description)
	s.takeFaults(faults, sections)
	s.kind = book{s.spec, plan}
	s.tryScarce(ctx, sections, 1)
}

// scarce reports whether a recipe's puzzles can run out, and are quick enough to make that a trial can tell.
func scarce(r engine.Recipe) bool {
	return r.Width*r.Height <= 16 || r.Width*r.Height < 36 && r.Level <= engine.Easy
}

// tryScarce makes the puzzles of the smallest grids once for nothing, to report a shortage with the other faults.
func (s *Spec) tryScarce(ctx context.Context, all []*spec.Section, copies int) {
	var sections []*spec.Section
	for _, section := range all {
		if section.From == "" && scarce(section.Recipe) {
			sections = append(sections, new(*section))
			sections[len(sections)-1].Count *= copies
		}
	}
	trial, err := s.openSource(ctx, source.Options{Seed: cmp.Or(s.spec.Seed, "trial"), NoLock: true})
	if err == nil {
		err = fillSections(ctx, trial, sections, trial.Keys("", sections))
	}
	if problem, ok := errors.AsType[*diag.Problem](err); ok {
		s.problems = append(s.problems, problem)
	}
}

// fillSections locks the puzzles that the sections lack. They follow the locked ones, from the gentlest to the toughest.
func fillSections(ctx context.Context, src *source.Source, sections []*spec.Section, keys []lock.Key) error {
	missing, total := make([][]source.Order, len(sections)), 0
	for i, section := range sections {
		for position := 1; section.From == "" && position <= section.Count; position++ {
			if key := keys[i].At(position); src.Lock.Find(key) == nil {
				missing[i], total = append(missing[i], source.Order{Key: key, Recipe: section.Recipe}), total+1
			}
		}
	}
	src.Expect(total)
	for i, section := range sections {
		fresh, err := src.Make(ctx, missing[i])
		if err != nil {
			return src.Shortage(err, section, section.Count-len(missing[i]))
		}
		slices.SortStableFunc(fresh, func(p, q engine.Puzzle) int { return cmp.Compare(p.Effort, q.Effort) })
		for k, p := range fresh {
			src.Lock.Add(lock.Entry{Key: missing[i][k].Key, Puzzle: p})
		}
	}
	return nil
}

// bookPuzzles returns the sections' puzzles in printed order, with new ones for the numbers in replace.
func bookPuzzles(ctx context.Context, src *source.Source, sections []*spec.Section, replace []string) (all []engine.Puzzle, err error) {
	spots, err := source.SpotsToReplace(replace, sections)
	if err != nil {
		return nil, err
	}
	keys := src.Keys("", sections)
	src.BanLocked(func(e lock.Entry) bool { return e.Seed == src.Seed })
	if err := fillSections(ctx, src, sections, keys); err != nil {
		return nil, err
	}
	for _, spot := range spots {
		order := source.Order{Key: keys[spot.Section].At(spot.Position), Recipe: sections[spot.Section].Recipe}
		if err := src.Replace(ctx, order); err != nil {
			return nil, err
		}
		src.Note("replaced puzzle %d", spot.Number)
	}
	var printed []source.Printed
	for i, section := range sections {
		all = append(all, src.Own(section)...)
		for position := 1; section.From == "" && position <= section.Count; position++ {
			p := src.Lock.Find(keys[i].At(position)).Puzzle
			all = append(all, p)
			printed = append(printed, source.Printed{Name: strconv.Itoa(len(all)), Puzzle: p})
		}
	}
	src.WarnOfRepeats(printed)
	src.RecordOwn(sections)
	return all, nil
}

func (k book) build(ctx context.Context, b *build) error {
	out, err := b.target()
	if err != nil {
		return err
	}
	puzzles, err := bookPuzzles(ctx, b.source, k.spec.Sections, b.Replace)
	if err != nil {
		return err
	}
	document, err := k.plan.Fill(puzzles)
	if err != nil {
		return err
	}
	b.result.Puzzles = len(puzzles)
	switch out.format() {
	case "json":
		records := make([]Record, len(puzzles))
		for i, p := range puzzles {
			records[i] = NewRecord(p)
			records[i].Number, records[i].Page, records[i].AnswerPage = i+1, k.plan.Places[i].Page, k.plan.Places[i].AnswerPage
		}
		return b.write(ctx, file{out.path(), writeRecords(records)})
	case "html":
		return b.write(ctx, file{out.path(), func(w io.Writer) error { return k.plan.WriteWeb(w, puzzles) }})
	}
	b.result.Pages = k.plan.Pages
	files := b.filesOf(ctx, document, out)
	if k.spec.Book.Cover != nil && out.format() == "pdf" {
		files = append(files, b.filesOf(ctx, k.plan.Cover(), out.beside("cover"))...)
	} else if k.spec.Book.Cover != nil {
		b.source.Note("the cover is written only beside a PDF")
	}
	return b.write(ctx, files...)
}

func (k book) describe(w *strings.Builder) {
	p, m := k.plan, k.plan.Margins
	fmt.Fprintf(w, "%s on %s of %s\n", diag.Count(len(p.Places), "puzzle"), diag.Count(p.Pages, "page"), bothUnits(p.Width, p.Height))
	fmt.Fprintf(w, "Margins: top %s, bottom %s, inner %s (%.3f in), outer %s\n", millimetres(m.Top), millimetres(m.Bottom), millimetres(m.Inner), m.Inner/pointsPerInch, millimetres(m.Outer))
	switch printer := k.spec.Book.Paper.Printer; {
	case p.Spine > 0:
		fmt.Fprintf(w, "Spine: %.3f in (%s)\nPrinter: %s; every page passes its checks\n", p.Spine/pointsPerInch, millimetres(p.Spine), printer)
	case printer == "booklet":
		fmt.Fprintf(w, "Booklet: %s of %s, printed on both sides\n", diag.Count(p.Pages/4, "sheet"), bothUnits(p.SheetWidth(), p.Height))
	}
	if k.spec.Book.Cover != nil {
		fmt.Fprintf(w, "Cover: %s with bleed\n", bothUnits(p.CoverSize()))
	}
	rows := []byte("\nSection\tPuzzles\tPages\tPer page\tCell\tAnswer cell\n")
	for _, s := range p.Sections {
		answer := "none"
		if s.AnswerCell > 0 {
			answer = millimetres(s.AnswerCell)
		}
		rows = fmt.Appendf(rows, "%s\t%d\t%d-%d\t%d\t%s\t%s\n", diag.Clip(strings.Join(strings.Fields(s.Title), " ")), s.Count, s.First, s.First+s.Pages-1, s.PerPage, millimetres(s.Cell), answer)
	}
	table := tabwriter.NewWriter(w, 0, 0, 2, ' ', 0)
	_, _ = table.Write(rows) // a strings.Builder cannot fail
	_ = table.Flush()
}
