package books

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"text/tabwriter"

	"binarybook/books/internal/diag"
	"binarybook/books/internal/lock"
	"binarybook/books/internal/spec"
	"binarybook/books/internal/supply"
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
	trial := &build{Spec: s, seed: s.spec.Seed, maker: s.newMaker(0), locked: lockState{byPlace: map[lock.Key]int{}}}
	if _, err := trial.bookPuzzles(ctx, sections); err != nil {
		if problem, ok := errors.AsType[*diag.Problem](err); ok {
			s.problems = append(s.problems, problem)
		}
	}
}

// bookPuzzles returns the sections' puzzles in printed order. In each section those from the lock
// come first, as they were; the new ones follow, from the gentlest to the toughest.
func (b *build) bookPuzzles(ctx context.Context, sections []*spec.Section) (all []engine.Puzzle, err error) {
	b.banLocked(func(e lock.Entry) bool { return e.Seed == b.seed })
	keys, missing, total := sectionKeys(b.seed, sections), make([][]lock.Key, len(sections)), 0
	for i, section := range sections {
		for k := 0; section.From == "" && k < section.Count; k++ {
			if b.locked.find(at(keys[i], k)) == nil {
				missing[i], total = append(missing[i], at(keys[i], k)), total+1
			}
		}
	}
	b.spotDisplaced(sections, keys)
	b.maker.Progress = counter(b.Progress, "puzzles", total)
	var made []engine.Puzzle
	for i, section := range sections {
		if section.From != "" {
			all = append(all, b.own[section]...)
			continue
		}
		fresh, err := b.maker.Collect(ctx, len(missing[i]), func(k int) supply.Order { return supply.Order{Recipe: section.Recipe, Key: missing[i][k].String()} })
		if err != nil {
			return nil, b.explainShortage(err, section, section.Count-len(missing[i]))
		}
		slices.SortStableFunc(fresh, func(p, q engine.Puzzle) int { return cmp.Compare(p.Effort, q.Effort) })
		for k, p := range fresh {
			b.locked.add(lock.Entry{Key: missing[i][k], Puzzle: p})
		}
		for k := range section.Count {
			p := b.locked.find(at(keys[i], k)).Puzzle
			all, made = append(all, p), append(made, p)
		}
	}
	return all, b.settleOwn(made)
}

// spotDisplaced warns when a section seems to have been put in before another of its recipe, whose puzzles it then takes.
func (b *build) spotDisplaced(sections []*spec.Section, keys []lock.Key) {
	for i, section := range sections {
		next := keys[i]
		if next.Section++; section.From == "" && b.locked.find(at(keys[i], section.Count)) != nil && slices.Contains(keys, next) && b.locked.find(at(next, 0)) == nil {
			b.note("%v", &diag.Problem{
				Place: b.spec.Place(section.Key), Warning: true, Hint: "if that was not meant, put the new section after the old one, or give it another size or level",
				Message: "sections of one size and level are told apart by their order: this one takes some of the locked puzzles, and the next such section gets new ones",
			})
		}
	}
}

func (k book) build(ctx context.Context, b *build) error {
	out, err := b.target()
	if err != nil {
		return err
	}
	puzzles, err := b.bookPuzzles(ctx, k.spec.Sections)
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
		b.note("the cover is written only beside a PDF")
	}
	return b.write(ctx, files...)
}

func (k book) describe(w *strings.Builder) {
	p, m := k.plan, k.plan.Margins
	fmt.Fprintf(w, "%s on %s of %s\n", plural(len(p.Places), "puzzle"), plural(p.Pages, "page"), bothUnits(p.Width, p.Height))
	fmt.Fprintf(w, "Margins: top %s, bottom %s, inner %s (%.3f in), outer %s\n", millimetres(m.Top), millimetres(m.Bottom), millimetres(m.Inner), m.Inner/pointsPerInch, millimetres(m.Outer))
	switch printer := k.spec.Book.Paper.Printer; {
	case p.Spine > 0:
		fmt.Fprintf(w, "Spine: %.3f in (%s)\nPrinter: %s; every page passes its checks\n", p.Spine/pointsPerInch, millimetres(p.Spine), printer)
	case printer == "booklet":
		fmt.Fprintf(w, "Booklet: %s of %s, printed on both sides\n", plural(p.Pages/4, "sheet"), bothUnits(p.SheetWidth(), p.Height))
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
