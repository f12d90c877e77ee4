package books

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"binarybook/books/diag"
	"binarybook/books/output"
	"binarybook/books/safefile"
	"binarybook/books/source"
)

// Options adjust a build. The zero value is a plain one.
type Options struct {
	// Output is the file to write, whose extension picks the format, or a newspaper's folder.
	// Empty, it is the spec's name in the current folder.
	Output string
	Seed   string // replaces the spec's; "random" draws one
	Jobs   int    // 0 for all cores; it never changes the result
	NoLock bool   // neither read nor write the lock

	// Edition names the only edition to write. Empty, the publication and all its editions are written.
	Edition string

	From, To, RedoFrom string // a newspaper's dates, as 2027-01-04

	// Renumber accepts a change in a newspaper's calendar: each day that stays keeps its puzzle, and the numbers close up.
	Renumber bool

	// Replace names puzzles to swap for new ones: by printed number, or in a newspaper by date. All others stay.
	Replace []string

	// Pupils names those whose worksheets to print again, without the key and in a file apart from the class's.
	Pupils []string
	// LeftOut names a set that the spec does not list, to print alone as it was handed out.
	LeftOut string

	// Progress, if set, is told how many of the "puzzles" or "files" are done. Calls do not overlap.
	Progress func(what string, done, total int)

	FirstSeed     string // in place of a random one, if neither the spec nor the lock has a seed
	NoShopPicture bool   // leave out the picture of a cover's front, unless the book is for print on demand
}

func (o Options) source() source.Options {
	return source.Options{Seed: o.Seed, Jobs: o.Jobs, NoLock: o.NoLock, Progress: o.Progress, FirstSeed: o.FirstSeed}
}

func (o Options) request() source.Request {
	return source.Request{
		LeftOut: o.LeftOut, From: o.From, To: o.To, RedoFrom: o.RedoFrom, Replace: o.Replace, Renumber: o.Renumber, Pupils: o.Pupils,
	}
}

// Build makes the puzzles that the lock does not hold yet, and writes all the files or none.
func (p *Publication) Build(ctx context.Context, o Options) (output.Result, error) {
	s := p.inputs.Spec
	if s.Newspaper == nil && o.From+o.To+o.RedoFrom != "" {
		return output.Result{}, diag.WrongOption(fmt.Sprintf("--from, --to and --redo-from are for a newspaper, and this spec is a %s",
			s.Kind), "leave them out")
	}
	if s.Newspaper == nil && o.Renumber {
		return output.Result{}, diag.WrongOption("--renumber is for a newspaper, and this spec is a "+s.Kind, "leave it out")
	}
	if s.Worksheet == nil && len(o.Pupils) > 0 {
		return output.Result{}, diag.WrongOption("--pupil is for a worksheet, and this spec is a "+s.Kind, "leave it out")
	}
	chosen, err := p.chosen(o.Edition)
	if err != nil {
		return output.Result{}, err
	}
	changesAll := o.Edition != "" && (o.Renumber || o.RedoFrom != "" || o.Replace != nil)
	if changesAll {
		chosen = p.withEditions()
	}
	return p.commit(ctx, o.source(), func(src *source.Source, group *safefile.Group) (all output.Result, err error) {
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
		contents, err := p.plan.Build(ctx, src, o.request())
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
			if o.NoLock { // only the lock knows whether an earlier key is still needed
				contents.Aside = output.Document{}
			}
			written, err := sinks[i].Write(ctx, contents, o.Jobs, o.Progress)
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
