package books

import (
	"context"

	"binarybook/books/book"
	"binarybook/books/inputs"
	"binarybook/books/newspaper"
	"binarybook/books/output"
	"binarybook/books/source"
	"binarybook/books/spec"
	"binarybook/books/worksheet"
	"binarybook/internal/problem"
	"binarybook/layout/preview"
)

// stages are what a kind of spec does once it is planned. C is the puzzles that it chooses.
type stages[C any] interface {
	Choose(ctx context.Context, src *source.Source, asked source.Request) (C, error)
	Draw(chosen C) (output.Contents, error)
	Show(chosen C, words problem.Catalogue) (preview.View, error)
	Record(src *source.Source, chosen C, written output.Result)
}

// plan is a spec's pages, settled before any puzzle exists, apart from a book's hints. Its type has the stages too.
type plan interface{ Describe() problem.List }

// planned leaves its faults in the inputs.
func planned(ctx context.Context, in *inputs.Inputs) *Publication {
	p := &Publication{inputs: in}
	switch {
	case !in.Read(ctx):
	case in.Spec.Kind == spec.KindWorksheet:
		p.plan = worksheet.New(ctx, in)
	case in.Spec.Kind == spec.KindNewspaper:
		p.plan = newspaper.New(in)
	default:
		p.plan = book.New(ctx, in)
	}
	return p
}

// choice is the puzzles of one build, ready for the later stages of any edition.
type choice struct {
	draw   func(edition *Publication) (output.Contents, error)
	show   func(edition *Publication, words problem.Catalogue) (preview.View, error)
	record func(edition *Publication, written output.Result)
}

// choose goes by the spec's own plan, even if only an edition is written. So no edition has a say in the puzzles.
func (p *Publication) choose(ctx context.Context, src *source.Source, asked source.Request) (choice, error) {
	switch own := p.plan.(type) {
	case *worksheet.Plan:
		return chooseBy(ctx, own, src, asked)
	case *newspaper.Plan:
		return chooseBy(ctx, own, src, asked)
	}
	chosen, err := p.chooseForBook(ctx, src, asked)
	return choiceOf[book.Choice, *book.Plan](src, chosen), err
}

// chooseForBook also settles the pages of each edition, since the length of its hints depends on the puzzles.
func (p *Publication) chooseForBook(ctx context.Context, src *source.Source, asked source.Request) (book.Choice, error) {
	own := p.plan.(*book.Plan)
	chosen, err := own.Choose(ctx, src, asked)
	if err != nil {
		return chosen, err
	}
	var found problem.List
	for _, each := range p.withEditions() {
		found = found.WithEdition(each.Spec().Edition, each.plan.(*book.Plan).Settle(chosen))
		if !found.Stops() {
			continue
		}
		if asked.Seed+asked.FirstSeed == "" { // a fault may name a page count that the next try will not have
			found.Add(own.Doubt(src.Lock))
		}
		return chosen, found
	}
	src.Notes = append(src.Notes, found...)
	return chosen, nil
}

func chooseBy[C any, P stages[C]](ctx context.Context, own P, src *source.Source, asked source.Request) (choice, error) {
	chosen, err := own.Choose(ctx, src, asked)
	return choiceOf[C, P](src, chosen), err
}

func choiceOf[C any, P stages[C]](src *source.Source, chosen C) choice {
	return choice{
		draw: func(e *Publication) (output.Contents, error) { return e.plan.(P).Draw(chosen) },
		show: func(e *Publication, words problem.Catalogue) (preview.View, error) {
			return e.plan.(P).Show(chosen, words)
		},
		record: func(e *Publication, written output.Result) { e.plan.(P).Record(src, chosen, written) },
	}
}
