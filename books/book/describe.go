package book

import (
	"fmt"
	"strconv"
	"strings"
	"text/tabwriter"

	"binarybook/books/spec"
	"binarybook/books/units"
	"binarybook/internal/problem"
	"binarybook/layout/model"
)

// Describe words the plan for a person.
func (k *Plan) Describe(w *strings.Builder) {
	p, m := k.plan, k.plan.Margins
	fmt.Fprintf(w, "%s on %s of %s\n", units.Count(len(p.Places), "puzzle"), units.Count(p.Pages, "page"), units.Both(p.Width, p.Height))
	fmt.Fprintf(w, "Margins: top %s, bottom %s, inner %s (%.3f in), outer %s\n", units.Millimetres(m.Top), units.Millimetres(m.Bottom),
		units.Millimetres(m.Inner), m.Inner/units.Inch, units.Millimetres(m.Outer))
	switch paper := k.spec.Paper; {
	case p.Spine > 0:
		fmt.Fprintf(w, "Spine: %.3f in (%s)\nPrinter: %s; every page passes its checks\n", p.Spine/units.Inch, units.Millimetres(p.Spine),
			paper.Printer)
	case paper.OnDemand():
		fmt.Fprintf(w, "Printer: %s; every page passes its checks\n", paper.Printer)
	case paper.Folded():
		fmt.Fprintf(w, "Booklet: %s of %s, printed on both sides\n", units.Count(p.Pages/4, "sheet"), units.Both(p.SheetWidth(), p.Height))
	}
	if unlisted := model.PrinterOf(k.spec.Paper).Unlisted; unlisted != "" {
		fmt.Fprintln(w, unlisted)
	}
	if p.Answers != nil {
		fmt.Fprintf(w, "Answers: %s in a file of their own\n", units.Count(p.Answers.Pages, "page"))
	}
	if k.spec.Book.Cover != nil && k.spec.Paper.OnDemand() {
		fmt.Fprintf(w, "Cover: %s with bleed\n", units.Both(p.CoverSize()))
	}
	rows := []byte("\nSection\tPuzzles\tPages\tPer page\tCell\tAnswer cell\n")
	for i, s := range p.Sections {
		answer := "none"
		if s.AnswerCell > 0 {
			answer = units.Millimetres(s.AnswerCell)
		}
		signs := spec.WithSigns(k.sections[i].Recipe)
		if signs != "" {
			signs = "\t" + strings.TrimSpace(signs)
		}
		held := strconv.Itoa(s.Count)
		if s.Exercises > 0 {
			held = units.Count(s.Exercises, "exercise")
		}
		rows = fmt.Appendf(rows, "%s\t%s\t%d-%d\t%d\t%s\t%s%s\n", shortTitle(s.Title), held, s.First,
			s.First+s.Pages-1, s.PerPage, units.Millimetres(s.Cell), answer, signs)
	}
	table := tabwriter.NewWriter(w, 0, 0, 2, ' ', 0)
	_, _ = table.Write(rows) // a strings.Builder cannot fail
	_ = table.Flush()
	for _, s := range p.Sections {
		if s.EmptyPlaces > 0 {
			fmt.Fprintf(w, "%s: a count of %d or %d would fill its last page\n",
				shortTitle(s.Title), s.Count+s.EmptyPlaces-s.PerPage, s.Count+s.EmptyPlaces)
		}
	}
}

func shortTitle(title string) string {
	return problem.Clipped(strings.Join(strings.Fields(title), " "))
}
