package books

import (
	"path/filepath"
	"slices"
	"strings"

	"binarybook/books/book"
	"binarybook/books/lock"
	"binarybook/books/source"
	"binarybook/internal/problem"
)

// checkSpines refuses each spine that was given for a book of another thickness.
func (p *Publication) checkSpines(l *lock.Lock) error {
	main, isBook := p.plan.(*book.Plan)
	if !isBook {
		return nil
	}
	var faults problem.List
	for _, each := range p.withEditions() {
		fault := each.plan.(*book.Plan).CheckSpine(l, main)
		if fault != nil && each == p {
			faults = append(faults, fault)
		} else if fault != nil {
			faults = faults.WithEdition(each.Spec().Edition, problem.List{fault})
		}
	}
	return faults.Err()
}

// rememberBinding records how thick a book is, once its files are written.
func (p *Publication) rememberBinding(src *source.Source, written []string) {
	if own, isBook := p.plan.(*book.Plan); isBook {
		own.RememberBinding(src, slices.ContainsFunc(written, func(path string) bool { return strings.EqualFold(filepath.Ext(path), ".pdf") }))
	}
}
