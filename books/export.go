package books

import (
	"context"

	"binarybook/books/book"
	"binarybook/books/diag"
	"binarybook/books/output"
	"binarybook/books/safefile"
	"binarybook/books/source"
)

// Export writes a book's puzzles and answers as bare pictures in a folder, in its own dress or in that of one edition.
func (p *Publication) Export(ctx context.Context, format string, o Options) (output.Result, error) {
	own, isBook := p.plan.(*book.Plan)
	if !isBook {
		return output.Result{}, diag.WrongOption("export is for a book, and this spec is a "+p.inputs.Spec.Kind,
			"use binarybook build, which writes SVG and PNG too")
	}
	chosen, err := p.chosen(o.Edition)
	if err != nil {
		return output.Result{}, err
	}
	dress := chosen[0]
	return p.commit(ctx, o.source(), func(src *source.Source, group *safefile.Group) (output.Result, error) {
		folder, err := output.ToExport(group, dress.inputs.Spec, o.Output, format)
		if err != nil {
			return output.Result{}, err
		}
		puzzles, err := own.Export(ctx, src) // first, as in Build
		if err == nil && dress != p {
			puzzles, err = dress.plan.(*book.Plan).Export(ctx, src)
		}
		if err != nil {
			return output.Result{}, err
		}
		return folder.Write(ctx, puzzles, o.Jobs, o.Progress)
	})
}
