package books

import (
	"context"

	"binarybook/books/output"
	"binarybook/books/source"
	"binarybook/internal/problem"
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
func (p *Publication) View(ctx context.Context, o source.Request, words problem.Catalogue) (view preview.View, err error) {
	j, err := p.begin(ctx, o)
	if err != nil {
		return view, err
	}
	defer j.end()
	chosen, err := p.choose(ctx, j.src, o)
	if err != nil {
		return preview.View{Notes: j.src.Notes}, err
	}
	if err := p.checkForPress(j.src.Lock, false); err != nil {
		return view, err
	}
	view, err = chosen.show(p, words)
	if err != nil {
		return view, err
	}
	view.Notes = append(j.src.Notes, view.Notes...)
	for _, edition := range p.editions {
		shown, err := chosen.show(edition, words)
		if err != nil {
			return view, edition.named(err)
		}
		name := edition.Spec().Edition
		for _, d := range shown.Documents {
			d.Edition, d.Label = name, words.Message(problem.Phrase("shown-of-edition", "name", name, "label", d.Label))
			view.Documents = append(view.Documents, d)
		}
		brief := problem.Phrase("fact-edition", "name", name, "measures", measuresIn(shown.Facts))
		view.Facts = append(view.Facts, preview.Facts(words, problem.List{brief})...)
		view.Notes = append(view.Notes, shown.Notes...)
	}
	return view, nil
}

// measuresIn returns the facts that a printer asks for.
func measuresIn(facts []preview.Fact) (measures []*problem.Problem) {
	for _, f := range facts {
		switch values := f.Phrase.Values; f.Phrase.Code {
		case "fact-pages":
			measures = append(measures, problem.Phrase("so-many-pages", "count", values["count"]))
		case "fact-page-size", "fact-panel-size":
			measures = append(measures, values["size"].(*problem.Problem))
		case "fact-spine":
			measures = append(measures, problem.Phrase("spine-of", "width", values["width"]))
		}
	}
	return measures
}
