package books

import (
	"context"
	"fmt"
	"strings"

	"binarybook/books/output"
	"binarybook/books/safefile"
	"binarybook/books/source"
	"binarybook/books/spec"
	"binarybook/internal/problem"
	"binarybook/layout/preview"
)

// Spec returns what the spec says.
func (p *Publication) Spec() *spec.Spec { return p.inputs.Spec }

// View chooses the puzzles that a build would, and returns the publication and its editions for the screen. It writes nothing.
func (p *Publication) View(ctx context.Context, o source.Options) (view preview.View, notes problem.List, err error) {
	src, err := p.inputs.OpenSource(ctx, o)
	if err != nil {
		return view, nil, err
	}
	defer src.Close()
	if err := p.checkSpines(src.Lock); err != nil {
		return view, nil, err
	}
	if view, err = p.plan.View(ctx, src, source.Request{}); err != nil {
		return view, nil, err
	}
	for _, edition := range p.editions {
		dressed, err := edition.plan.View(ctx, src, source.Request{})
		if err != nil {
			return view, nil, edition.named(err)
		}
		for _, d := range dressed.Documents {
			d.Label = "Edition " + edition.Spec().Edition + ": " + strings.ToLower(d.Label)
			view.Documents = append(view.Documents, d)
		}
		view.Facts = append(view.Facts, preview.Fact{Label: "Edition " + edition.Spec().Edition, Value: measuresIn(dressed.Facts)})
	}
	return view, src.Notes, nil
}

// measuresIn returns, in one line, the facts that a printer asks for.
func measuresIn(facts []preview.Fact) string {
	var measures []string
	for _, f := range facts {
		if form, wanted := map[string]string{"Pages": "%s pages", "Page size": "%s", "Panel size": "%s", "Spine": "spine %s"}[f.Label]; wanted {
			measures = append(measures, fmt.Sprintf(form, f.Value))
		}
	}
	return strings.Join(measures, ", ")
}

// Lock writes the lock alone, with the puzzles that View shows and the changes that are asked for.
func (p *Publication) Lock(ctx context.Context, o source.Options, asked source.Request) error {
	_, err := p.commit(ctx, o, func(src *source.Source, _ *safefile.Group) (output.Result, error) {
		_, err := p.plan.View(ctx, src, asked)
		return output.Result{}, err
	})
	return err
}
