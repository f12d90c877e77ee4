package publication

import (
	"context"
	"strings"

	"binarybook/books/internal/output"
	"binarybook/books/internal/safefile"
	"binarybook/books/internal/source"
	"binarybook/books/internal/spec"
	"binarybook/internal/screen"
)

// Spec returns what the spec says.
func (p *Publication) Spec() *spec.Spec { return p.inputs.Spec }

// View chooses the puzzles that a build would, and returns the publication and its editions for the screen. It writes nothing.
func (p *Publication) View(ctx context.Context, o source.Options) (view screen.View, notes []string, err error) {
	src, err := p.inputs.OpenSource(ctx, o)
	if err != nil {
		return view, nil, err
	}
	defer src.Close()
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
	}
	return view, src.Notes, nil
}

// Lock writes the lock alone, with the puzzles that View shows and the changes that are asked for.
func (p *Publication) Lock(ctx context.Context, o source.Options, asked source.Request) error {
	_, err := p.commit(ctx, o, func(src *source.Source, _ *safefile.Group) (output.Result, error) {
		_, err := p.plan.View(ctx, src, asked)
		return output.Result{}, err
	})
	return err
}
