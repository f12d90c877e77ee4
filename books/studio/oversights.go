package studio

import (
	"fmt"
	"maps"
	"slices"

	"binarybook/books/spec"
	"binarybook/internal/problem"
	"binarybook/layout/parts"
	"binarybook/layout/press"
	"binarybook/layout/preview"
)

// oversights returns the warnings that the studio alone gives: in a form, it is easy to miss what is folded away.
func (p *project) oversights() (warnings problem.List) {
	s := p.Spec()
	if p.list.Groups != nil && !s.HasGroups() {
		warnings = append(warnings, problem.Warning("group-column-unused").At(s.Place("pupils")))
	}
	if s.Worksheet != nil && !s.Worksheet.Same && areGroupsAlike(s) {
		warnings = append(warnings, problem.Warning("groups-alike").At(s.Place("groups")))
	}
	warnings = append(warnings, s.Placeholders()...)
	return warnings
}

// wordlessPictures asks what each picture shows, if the file is one that a screen reader can read.
func wordlessPictures(s *spec.Spec) (warnings problem.List) {
	if s.Paper.PDFX || press.For(press.Order{Printer: s.Paper.Printer}).OnDemand {
		return nil
	}
	ask := func(key, picture, words string) {
		if picture != "" && words == "" {
			warnings = append(warnings, problem.Warning("picture-without-words").At(s.Place(key)))
		}
	}
	ask("logo-alt", s.Logo, s.LogoAlt)
	if s.Book != nil {
		ask("cover.alt", s.Book.CoverPicture, s.Book.CoverAlt)
	}
	for _, name := range slices.Sorted(maps.Keys(s.Pages)) {
		own, key := s.Pages[name], "pages."+name
		ask(key+".alt", own.Picture, own.Alt)
		if parts.HasWordlessPicture(own.Text) {
			warnings = append(warnings, problem.Warning("picture-in-text-without-words").At(s.Place(key+".text")))
		}
	}
	return warnings
}

// areGroupsAlike reports whether several groups all have the same sections.
func areGroupsAlike(s *spec.Spec) bool {
	kinds := map[string]bool{}
	for _, g := range s.Worksheet.Groups {
		kind := ""
		for _, set := range s.SetsToPrint() {
			for _, each := range spec.InList(s.Sections, s.ListFor(set, g.Name)) {
				kind += fmt.Sprintln(each.Recipe, each.Count, each.From, each.Title, each.Cell, each.Drill(), each.Exercises)
			}
		}
		kinds[kind] = true
	}
	return len(s.Worksheet.Groups) > 1 && len(kinds) == 1
}

// warnOfWholePicture speaks up when nothing is cut off, too: a plain 4:3 photograph has the shape of a thin book's cover.
func (p *project) warnOfWholePicture(view preview.View) {
	told := slices.ContainsFunc(slices.Concat(p.warnings, view.Notes), func(w *problem.Problem) bool { return w.Code == "whole-picture-cut" })
	if !told && slices.ContainsFunc(view.Documents, func(d preview.Document) bool { return d.WholePicture }) {
		p.warnings = append(p.warnings, problem.Warning("whole-picture").At(p.Spec().Place("cover.picture")))
	}
}
