// Package worksheet plans and builds a class set of sheets, and their key.
package worksheet

import (
	"context"
	"fmt"
	"io"
	"slices"
	"strings"

	"binarybook/books/internal/diag"
	"binarybook/books/internal/inputs"
	"binarybook/books/internal/output"
	"binarybook/books/internal/source"
	"binarybook/books/internal/spec"
	"binarybook/books/internal/units"
	"binarybook/layout"
)

// Plan is a class set with its pages settled.
type Plan struct {
	sections []*spec.Section
	set      string
	plan     *layout.WorksheetPlan
	sheets   []layout.Sheet // without their codes and puzzles
	known    []string       // their pupils, as the lock knows them
}

// New plans a class set, and reports its faults to in. The plan is of use only if there are none.
func New(ctx context.Context, in *inputs.Inputs) *Plan {
	s, sections := in.Spec, in.Sections
	sheets, known := readPupils(in)
	if len(sections) == 0 {
		return nil
	}
	description := layout.Worksheet{
		Style: in.Style, Paper: s.Paper, Title: s.Title, Subtitle: s.Subtitle, Author: s.Author, Set: s.Worksheet.Set,
		Logo: in.Logo, Distinct: s.Distinct, Sections: in.LayoutSections(sections),
	}
	each := 0
	for _, section := range sections {
		if needs := section.Recipe.Needs; needs != 0 && !slices.Contains(description.Practise, needs) {
			description.Practise = append(description.Practise, needs)
		}
		each += section.Count
	}
	if each*len(sheets) > spec.MostPuzzles {
		in.Fail("sections", fmt.Sprintf("%d sheets of %d puzzles are more than the limit of %d puzzles", len(sheets), each,
			spec.MostPuzzles), "ask for fewer")
		return nil
	}
	plan, faults := layout.PlanWorksheet(description)
	in.TakeFaults(faults, sections)
	in.TryScarce(ctx, sections, len(sheets))
	return &Plan{sections, s.Worksheet.Set, plan, sheets, known}
}

// Build gives each sheet its puzzles and its code.
func (k *Plan) Build(ctx context.Context, src *source.Source, asked source.Request) (output.Contents, error) {
	sheets, err := k.handOut(ctx, src, asked.Replace)
	if err != nil {
		return output.Contents{}, err
	}
	class, key, err := k.plan.Fill(sheets)
	if err != nil {
		return output.Contents{}, err
	}
	item := output.Item{
		Documents: []output.Document{{Pages: class}, {Suffix: "key", Pages: key}},
		Web:       func(w io.Writer) error { return k.plan.WriteWeb(w, sheets) },
	}
	for s, sheet := range sheets {
		for i, p := range sheet.Puzzles {
			r := output.NewRecord(p)
			r.Number, r.Page, r.Pupil, r.Code = i+1, s*k.plan.Pages+k.plan.PageOf[i], sheet.Pupil, sheet.Code
			item.Records = append(item.Records, r)
		}
	}
	return output.Contents{Puzzles: len(item.Records), Pages: class.Pages(), Main: item}, nil
}

// Describe words the plan for a person.
func (k *Plan) Describe(w *strings.Builder) {
	p := k.plan
	fmt.Fprintf(w, "%s, each with %s on %s of %s\n", diag.Count(len(k.sheets), "sheet"), diag.Count(len(p.PageOf), "puzzle"),
		diag.Count(p.Pages, "page"), units.Both(p.Width, p.Height))
	for i, section := range k.sections {
		fmt.Fprintf(w, "Section %d: %s, cells of %s\n", i+1, diag.Count(section.Count, "puzzle"), units.Millimetres(p.Cells[i]))
	}
	for i, sheet := range k.sheets {
		if sheet.Pupil != "" {
			fmt.Fprintf(w, "Pupil %d: %s\n", i+1, sheet.Pupil)
		}
	}
}
