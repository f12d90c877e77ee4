package books

import (
	"context"
	"errors"

	"binarybook/books/book"
	"binarybook/books/inputs"
	"binarybook/books/lock"
	"binarybook/internal/problem"
	"binarybook/internal/spelling"
)

// planEditions plans each edition as a publication of its own, and takes over its problems and the files that it reads.
func (p *Publication) planEditions(ctx context.Context) {
	for _, s := range p.Spec().Editions {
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
		if edition.Spec().IsEdition(name) {
			return []*Publication{edition}, nil
		}
		names = append(names, edition.Spec().Edition)
	}
	if names == nil {
		return nil, problem.Misuse("no-editions-to-choose")
	}
	return nil, problem.Misuse("unknown-edition", "name", name).Advising(spelling.Advice(name, names))
}

// named makes an edition's error say which edition it is about.
func (p *Publication) named(err error) error {
	if p.Spec().Edition == "" || errors.Is(err, context.Canceled) {
		return err
	}
	return problem.List{}.WithEdition(p.Spec().Edition, problem.Of(err))
}

// checkForPress refuses each spine that was given for a book of another thickness and, in what may go to the printer, each placeholder.
func (p *Publication) checkForPress(l *lock.Lock, isPDF bool) error {
	main, isBook := p.plan.(*book.Plan)
	if !isBook {
		return nil
	}
	var faults problem.List
	for _, each := range p.withEditions() {
		var own problem.List
		if isPDF && each.Spec().Paper.OnDemand() {
			own = each.Spec().Placeholders()
		}
		for _, placeholder := range own {
			placeholder.Kind = problem.IsFault
		}
		own.Add(each.plan.(*book.Plan).CheckSpine(l, main))
		faults = faults.WithEdition(each.Spec().Edition, own)
	}
	return faults.Err()
}
