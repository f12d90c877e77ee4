package books

import (
	"cmp"
	"context"

	"binarybook/books/files"
	"binarybook/books/output"
	"binarybook/books/safefile"
	"binarybook/books/spec"
	"binarybook/engine"
	"binarybook/internal/problem"
	"binarybook/layout/model"
	"binarybook/layout/slides"
)

// slideDPI makes a slide 1920 by 1080 pixels.
const slideDPI = 144

// Slides asks for the steps of some puzzles.
type Slides struct {
	Puzzles  []engine.Puzzle // graded, each with one solution
	Style    model.Style
	Ask      bool     // a question before each step
	Inputs   []string // files that must not be written over
	Progress func(what string, done, total int)
}

// SlidesOf asks for the steps of a puzzle in the look and words of the publication, or of the edition with a name.
func (p *Publication) SlidesOf(edition string, puzzle engine.Puzzle) Slides {
	shown := p
	for _, each := range p.editions {
		if each.Spec().Edition == edition {
			shown = each
		}
	}
	style := model.AsPrinted(shown.inputs.Style, shown.Spec().Paper)
	style.HideLevel = style.HideLevel || shown.Spec().Has("groups") // as on their sheets
	return Slides{Puzzles: []engine.Puzzle{puzzle}, Style: style}
}

// Save writes all the slides or none.
func (s Slides) Save(ctx context.Context, system files.System, path string) (output.Result, error) {
	if format, _ := output.FormatOf(path); !output.IsPaged(format) {
		return output.Result{}, problem.Misuse("no-slide-format", "path", path)
	}
	group := &safefile.Group{System: system, Inputs: s.Inputs}
	if group.IsInput(path) {
		return output.Result{}, problem.Fault("slides-over-puzzles").In(path)
	}
	defer group.Discard()
	sink, err := output.To(group, &spec.Spec{DPI: slideDPI}, path)
	if err != nil {
		return output.Result{}, err
	}
	drawn, err := slides.New(ctx, s.Style, s.Puzzles, s.Ask)
	if err != nil {
		return output.Result{}, err
	}
	contents := output.Contents{Puzzles: len(s.Puzzles), Pages: drawn.Pages(),
		Main: output.Item{Documents: []output.Document{{Pages: drawn}}}}
	result, err := sink.Write(ctx, contents, 0, s.Progress)
	if err := cmp.Or(err, ctx.Err()); err != nil {
		return output.Result{}, err
	}
	sink.Tidy(result.Files)
	result.Notes = append(result.Notes, group.Notes()...)
	return result, group.Commit()
}
