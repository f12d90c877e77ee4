package books

import (
	"context"

	"binarybook/books/book"
	"binarybook/books/output"
	"binarybook/books/source"
	"binarybook/books/spec"
	"binarybook/internal/problem"
)

// Export writes a book's puzzles and answers as bare pictures in a folder, in its own look or in that of one edition.
func (p *Publication) Export(ctx context.Context, format string, o source.Request) (none output.Result, err error) {
	if _, isBook := p.plan.(*book.Plan); !isBook {
		return none, problem.Misuse("export-of-no-book", "kind", p.inputs.Spec.Kind)
	}
	editions, err := p.editionsNamed(o.Edition)
	if err != nil {
		return none, err
	}
	j, err := p.begin(ctx, o)
	if err != nil {
		return none, err
	}
	defer j.end()
	folder, err := output.ToExport(j.files, editions[0].Spec(), o.Output, format)
	if err != nil {
		return none, err
	}
	chosen, err := p.chooseForBook(ctx, j.src, source.Request{})
	if err != nil {
		return none, err
	}
	if spec.OfKind(p.inputs.Sections, spec.Exercises) != nil {
		j.src.Report(problem.Note("exercises-left-out"))
	}
	pictures, err := editions[0].plan.(*book.Plan).Export(chosen)
	if err != nil {
		return none, err
	}
	written, err := folder.Write(ctx, pictures, o.Jobs, o.Progress)
	if err != nil {
		return none, err
	}
	return j.commit(ctx, written)
}
