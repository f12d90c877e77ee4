package books

import (
	"context"
	"fmt"
	"strings"

	"binarybook/books/output"
	"binarybook/books/source"
	"binarybook/layout/preview"
)

// Draw chooses the puzzles that a build would, and returns the pages. It writes nothing.
func (p *Publication) Draw(ctx context.Context, o source.Request) (output.Contents, error) {
	j, err := p.begin(ctx, o)
	if err != nil {
		return output.Contents{}, err
	}
	defer j.end()
	chosen, err := p.choose(ctx, j.src, o)
	if err != nil {
		return output.Contents{}, err
	}
	return chosen.draw(p)
}

// View is Draw for the screen, with the editions too.
func (p *Publication) View(ctx context.Context, o source.Request) (view preview.View, err error) {
	j, err := p.begin(ctx, o)
	if err != nil {
		return view, err
	}
	defer j.end()
	chosen, err := p.choose(ctx, j.src, o)
	if err != nil {
		return preview.View{Notes: j.src.Notes}, err
	}
	if err := p.checkForPress(j.src.Lock, true); err != nil {
		return view, err
	}
	view, err = chosen.show(p)
	if err != nil {
		return view, err
	}
	view.Notes = append(j.src.Notes, view.Notes...)
	for _, edition := range p.editions {
		shown, err := chosen.show(edition)
		if err != nil {
			return view, edition.named(err)
		}
		label := "Edition " + edition.Spec().Edition
		for _, d := range shown.Documents {
			d.Edition = edition.Spec().Edition
			d.Label = label + ": " + strings.ToLower(d.Label)
			view.Documents = append(view.Documents, d)
		}
		view.Facts = append(view.Facts, preview.Fact{Label: label, Value: measuresIn(shown.Facts)})
		view.Notes = append(view.Notes, shown.Notes...)
	}
	return view, nil
}

// measuresIn returns, in one line, the facts that a printer asks for.
func measuresIn(facts []preview.Fact) string {
	forms := map[string]string{"Pages": "%s pages", "Page size": "%s", "Panel size": "%s", "Spine": "spine %s"}
	var measures []string
	for _, f := range facts {
		if form, wanted := forms[f.Label]; wanted {
			measures = append(measures, fmt.Sprintf(form, f.Value))
		}
	}
	return strings.Join(measures, ", ")
}
