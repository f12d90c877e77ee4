package publication

import (
	"cmp"
	"context"
	"fmt"

	"binarybook/books/internal/diag"
	"binarybook/books/internal/output"
	"binarybook/books/internal/safefile"
	"binarybook/books/internal/source"
)

// Options adjust a build.
type Options struct {
	Output string // a file or a folder; empty for the spec's name in the current folder
	Source source.Options
	Asked  source.Request
}

// Build makes the puzzles that the lock does not hold yet, and writes all the files or none.
func (p *Publication) Build(ctx context.Context, o Options) (output.Result, error) {
	in, s := p.inputs, p.inputs.Spec
	if s.Newspaper == nil && o.Asked.From+o.Asked.To+o.Asked.RedoFrom != "" {
		return output.Result{}, diag.WrongOption(fmt.Sprintf("--from, --to and --redo-from are for a newspaper, and this spec is a %s",
			s.Kind), "leave them out")
	}
	src, err := in.OpenSource(ctx, o.Source)
	if err != nil {
		return output.Result{}, err
	}
	defer src.Close()
	group := &safefile.Group{System: in.System, Inputs: append([]string{s.LockPath()}, in.Paths...)}
	defer group.Discard()
	sink, err := kinds[s.Kind].sink(group, s, o.Output)
	if err != nil {
		return output.Result{}, err
	}
	contents, err := p.plan.Build(ctx, src, o.Asked)
	if err != nil {
		return output.Result{}, err
	}
	result, err := sink.Write(ctx, contents, o.Source.Jobs, o.Source.Progress)
	if err = cmp.Or(err, ctx.Err()); err != nil {
		return output.Result{}, err
	}
	src.Notes = append(src.Notes, result.Notes...)
	if err := src.Save(group); err != nil {
		return output.Result{}, err
	}
	if err := group.Commit(); err != nil {
		return output.Result{}, err
	}
	result.Notes = src.Notes
	return result, nil
}
