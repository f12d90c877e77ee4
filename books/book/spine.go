package book

import (
	"math"
	"path/filepath"
	"slices"
	"strings"

	"binarybook/books/lock"
	"binarybook/books/output"
	"binarybook/books/source"
	"binarybook/books/units"
	"binarybook/internal/problem"
)

// givenSpine returns the spine that the spec gives, taken as meant for this book. It is zero if no cover is made with one.
func (k *Plan) givenSpine() lock.Spine {
	cover, paper := k.spec.Book.Cover, k.spec.Paper
	if cover == nil || cover.Spine == 0 || !paper.OnDemand() {
		return lock.Spine{}
	}
	stock := "white"
	if paper.Cream {
		stock = "cream"
	}
	return lock.Spine{Width: math.Round(cover.Spine/units.MM*1000) / 1000, Pages: k.plan.Pages, Printer: paper.Printer, Paper: stock}
}

// CheckSpine refuses a spine that was given for another thickness: by the spec's own word,
// in the main book that an edition has it from, or at an earlier build.
func (k *Plan) CheckSpine(l *lock.Lock, main *Plan) *problem.Problem {
	s, given := k.spec, k.givenSpine()
	if given.Width == 0 {
		return nil
	}
	recorded := l.BindingOf(s.Edition).Spine
	unchanged := recorded.Width == given.Width
	meantFor := given.Pages
	switch {
	case s.Book.SpinePages > 0:
		meantFor = s.Book.SpinePages
	case s.Inherits("cover.spine") && main.spec.Paper.OnDemand() && main.plan.Pages != given.Pages:
		meantFor = main.plan.Pages
	case unchanged:
		meantFor = recorded.Pages
	}
	if meantFor != given.Pages {
		return problem.Fault("spine-for-other-pages", "given", meantFor, "pages", given.Pages, "paper", given.Paper).At(s.Place("cover.spine"))
	}
	if unchanged && (recorded.Printer != given.Printer || recorded.Paper != given.Paper) {
		return problem.Fault("spine-for-other-printer", "pages", given.Pages, "paper", given.Paper).At(s.Place("cover.spine"))
	}
	return nil
}

// Record locks the book's thickness, and says if it has changed, since a cover that the printer has would not fit.
// The page count of a format that no printer gets is not news, so it replaces none.
func (k *Plan) Record(src *source.Source, _ Choice, written output.Result) {
	forPrint := slices.ContainsFunc(written.Files, func(path string) bool { return strings.EqualFold(filepath.Ext(path), ".pdf") })
	b := src.Lock.BindingOf(k.spec.Edition)
	if given := k.givenSpine(); given.Width > 0 {
		b.Spine = given
	}
	if forPrint && b.Pages > 0 && b.Pages != k.plan.Pages {
		note := problem.Note("book-thickness-changed", "pages", k.plan.Pages, "before", b.Pages)
		if b.Edition != "" {
			note = problem.Note("edition-thickness-changed", "edition", b.Edition, "pages", k.plan.Pages, "before", b.Pages)
		}
		if k.spec.Paper.OnDemand() {
			note = problem.Note("spine-has-changed", "change", note)
		}
		src.Report(note)
	}
	if forPrint || b.Pages == 0 {
		b.Pages = k.plan.Pages
	}
	src.Lock.RememberBinding(b)
}
