package publication

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"binarybook/books/internal/diag"
	"binarybook/books/internal/output"
	"binarybook/books/internal/safefile"
	"binarybook/books/internal/source"
)

// Options adjust a build.
type Options struct {
	Output  string // a file or a folder; empty for the spec's name in the current folder
	Edition string // the only one to write; empty for the publication and all its editions
	Source  source.Options
	Asked   source.Request

	NoShopPicture bool // leave out the picture of a cover's front, unless the book is for print on demand
}

// Build makes the puzzles that the lock does not hold yet, and writes all the files or none.
func (p *Publication) Build(ctx context.Context, o Options) (output.Result, error) {
	s := p.inputs.Spec
	if s.Newspaper == nil && o.Asked.From+o.Asked.To+o.Asked.RedoFrom != "" {
		return output.Result{}, diag.WrongOption(fmt.Sprintf("--from, --to and --redo-from are for a newspaper, and this spec is a %s",
			s.Kind), "leave them out")
	}
	if s.Newspaper == nil && o.Asked.Renumber {
		return output.Result{}, diag.WrongOption("--renumber is for a newspaper, and this spec is a "+s.Kind, "leave it out")
	}
	if s.Worksheet == nil && len(o.Asked.Pupils) > 0 {
		return output.Result{}, diag.WrongOption("--pupil is for a worksheet, and this spec is a "+s.Kind, "leave it out")
	}
	chosen, err := p.chosen(o.Edition)
	if err != nil {
		return output.Result{}, err
	}
	changesAll := o.Edition != "" && (o.Asked.Renumber || o.Asked.RedoFrom != "" || o.Asked.Replace != nil)
	if changesAll {
		chosen = p.withEditions()
	}
	return p.commit(ctx, o.Source, func(src *source.Source, group *safefile.Group) (all output.Result, err error) {
		if err := p.checkSpines(src.Lock); err != nil {
			return all, err
		}
		sinks := make([]*output.Sink, len(chosen))
		for i, each := range chosen {
			if sinks[i], err = kinds[s.Kind].sink(group, each.inputs.Spec, o.Output); err != nil {
				return all, err
			}
		}
		// The spec's own plan goes first even if it is not written, so that an edition never chooses a puzzle.
		contents, err := p.plan.Build(ctx, src, o.Asked)
		if err != nil {
			return all, err
		}
		for i, each := range chosen {
			if each != p {
				if contents, err = each.plan.Build(ctx, src, source.Request{}); err != nil {
					return all, each.named(err)
				}
			}
			if o.NoShopPicture && !each.Spec().Paper.OnDemand() {
				contents.Main.Documents = slices.DeleteFunc(contents.Main.Documents, func(d output.Document) bool { return d.PictureDPI > 0 })
			}
			if o.Source.NoLock { // only the lock knows whether an earlier key is still needed
				contents.Aside = output.Document{}
			}
			written, err := sinks[i].Write(ctx, contents, o.Source.Jobs, o.Source.Progress)
			if err = cmp.Or(err, all.Add(written)); err != nil {
				return all, each.named(err)
			}
			each.rememberBinding(src, written.Files)
		}
		for _, sink := range sinks {
			sink.Tidy(all.Files)
		}
		if changesAll {
			src.Note("the puzzles change in every edition, so all of them are written")
		}
		return all, nil
	})
}

// commit holds the lock while write makes its files, and then puts them and the lock in place together.
func (p *Publication) commit(
	ctx context.Context, o source.Options, write func(*source.Source, *safefile.Group) (output.Result, error),
) (output.Result, error) {
	in := p.inputs
	src, err := in.OpenSource(ctx, o)
	if err != nil {
		return output.Result{}, err
	}
	defer src.Close()
	group := &safefile.Group{System: in.System, Inputs: slices.Concat([]string{in.Spec.LockPath()}, in.Paths)}
	defer group.Discard()
	result, err := write(src, group)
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
	result.Notes = append(src.Notes, group.Notes()...)
	return result, nil
}
