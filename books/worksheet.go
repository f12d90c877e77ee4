package books

import (
	"context"
	"fmt"
	"io"
	"slices"
	"strings"

	"binarybook/books/internal/diag"
	"binarybook/books/internal/spec"
	"binarybook/layout"
)

type worksheet struct {
	spec   *spec.Spec
	plan   *layout.WorksheetPlan
	sheets []layout.Sheet // without their codes and puzzles
}

func (s *Spec) planWorksheet(ctx context.Context, sections []*spec.Section) {
	sheets := s.readPupils()
	if len(sections) == 0 {
		return
	}
	b := s.spec.Book
	description := layout.Worksheet{
		Style: b.Style, Paper: b.Paper, Title: b.Title, Subtitle: b.Subtitle, Author: b.Author, Set: s.spec.Set,
		Distinct: b.Distinct, Sections: s.layoutSections(sections),
	}
	each := 0
	for _, section := range sections {
		if needs := section.Recipe.Needs; needs != 0 && !slices.Contains(description.Practise, needs) {
			description.Practise = append(description.Practise, needs)
		}
		each += section.Count
	}
	if each*len(sheets) > spec.MostPuzzles {
		s.fail("sections", "ask for fewer", "%d sheets of %d puzzles are more than the limit of %d puzzles", len(sheets), each, spec.MostPuzzles)
		return
	}
	plan, faults := layout.PlanWorksheet(description)
	s.takeFaults(faults, sections)
	s.kind = worksheet{s.spec, plan, sheets}
	s.tryScarce(ctx, sections, len(sheets))
}

func (k worksheet) build(ctx context.Context, b *build) error {
	out, err := b.target()
	if err != nil {
		return err
	}
	sheets, err := handOut(ctx, b.source, k.spec, k.sheets, b.Replace)
	if err != nil {
		return err
	}
	class, key, err := k.plan.Fill(sheets)
	if err != nil {
		return err
	}
	b.result.Puzzles = len(sheets) * len(k.plan.PageOf)
	switch out.format() {
	case "json":
		var records []Record
		for s, sheet := range sheets {
			for i, p := range sheet.Puzzles {
				r := NewRecord(p)
				r.Number, r.Page, r.Pupil, r.Code = i+1, s*k.plan.Pages+k.plan.PageOf[i], sheet.Pupil, sheet.Code
				records = append(records, r)
			}
		}
		return b.write(ctx, file{out.path(), writeRecords(records)})
	case "html":
		return b.write(ctx, file{out.path(), func(w io.Writer) error { return k.plan.WriteWeb(w, sheets) }})
	}
	b.result.Pages = class.Pages()
	return b.write(ctx, append(b.filesOf(ctx, class, out), b.filesOf(ctx, key, out.beside("key"))...)...)
}

func (k worksheet) describe(w *strings.Builder) {
	p := k.plan
	fmt.Fprintf(w, "%s, each with %s on %s of %s\n", diag.Count(len(k.sheets), "sheet"), diag.Count(len(p.PageOf), "puzzle"), diag.Count(p.Pages, "page"), bothUnits(p.Width, p.Height))
	for i, section := range k.spec.Sections {
		fmt.Fprintf(w, "Section %d: %s, cells of %s\n", i+1, diag.Count(section.Count, "puzzle"), millimetres(p.Cells[i]))
	}
	for i, sheet := range k.sheets {
		if sheet.Pupil != "" {
			fmt.Fprintf(w, "Pupil %d: %s\n", i+1, sheet.Pupil)
		}
	}
}
