package books

import (
	"context"
	"errors"
	"fmt"

	"binarybook/books/book"
	"binarybook/books/inputs"
	"binarybook/books/lock"
	"binarybook/internal/problem"
	"binarybook/internal/spelling"
)

// planEditions plans each edition as a publication of its own, and takes over its problems and the files that it reads.
func (p *Publication) planEditions(ctx context.Context) {
	for _, s := range p.inputs.Spec.Editions {
		edition := planned(ctx, inputs.New(p.inputs.System, p.inputs.Cache, s, nil))
		p.inputs.Problems = p.inputs.Problems.WithEdition(s.Edition, edition.inputs.Problems)
		p.inputs.Paths = append(p.inputs.Paths, edition.inputs.Paths...)
		p.editions = append(p.editions, edition)
	}
}

// withEditions returns the publication itself, and then all its editions.
func (p *Publication) withEditions() []*Publication { return append([]*Publication{p}, p.editions...) }

// editionsNamed returns the edition of a name, or for no name the publication itself and then all its editions.
func (p *Publication) editionsNamed(name string) ([]*Publication, error) {
	if name == "" {
		return p.withEditions(), nil
	}
	var names []string
	for _, edition := range p.editions {
		if edition.inputs.Spec.IsEdition(name) {
			return []*Publication{edition}, nil
		}
		names = append(names, edition.inputs.Spec.Edition)
	}
	if names == nil {
		return nil, problem.Misuse("no-editions-to-choose")
	}
	return nil, problem.Misuse("unknown-edition", "name", name).Advising(spelling.Advice(name, names))
}

// named makes an edition's error say which edition it is about.
func (p *Publication) named(err error) error {
	name := p.inputs.Spec.Edition
	if err == nil || name == "" {
		return err
	}
	if fault, ok := errors.AsType[*problem.Problem](err); ok {
		return fault.InEdition(name)
	}
	return fmt.Errorf("in the edition %q, %w", name, err) // an interruption must stay one
}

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
