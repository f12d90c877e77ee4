package books

import (
	"cmp"
	"context"
	"slices"

	"binarybook/books/output"
	"binarybook/books/safefile"
	"binarybook/books/source"
	"binarybook/books/spec"
	"binarybook/internal/problem"
)

// Build makes the puzzles that the lock does not hold yet, and writes the files. They appear
// only when all are whole, so an error or a cancelled context leaves earlier ones as they were.
func (p *Publication) Build(ctx context.Context, o source.Request) (all output.Result, err error) {
	if err := checkOptions(o, p.Spec()); err != nil {
		return all, err
	}
	editions, err := p.editionsNamed(o.Edition)
	if err != nil {
		return all, err
	}
	j, err := p.begin(ctx, o)
	if err != nil {
		return all, err
	}
	defer j.end()
	if o.Edition != "" && changesPuzzles(o) {
		editions = p.withEditions()
		j.src.Report(problem.Note("all-editions-written"))
	}
	sinks := make([]*output.Sink, len(editions))
	for i, edition := range editions { // before the puzzles, so that a fault comes before any waiting
		sinks[i], err = output.To(j.files, edition.Spec(), o.Output)
		if err != nil {
			return all, err
		}
	}
	chosen, err := p.choose(ctx, j.src, o)
	if err != nil {
		return all, err
	}
	format, _ := output.FormatOf(o.Output)
	if err := p.checkForPress(j.src.Lock, format == "pdf" || o.Output == ""); err != nil {
		return all, err
	}
	for i, edition := range editions {
		contents, err := chosen.draw(edition)
		if err != nil {
			return all, edition.named(err)
		}
		written, err := sinks[i].Write(ctx, wanted(o, contents, edition.Spec()), o.Jobs, o.Progress)
		if err := cmp.Or(err, all.Add(written)); err != nil {
			return all, edition.named(err)
		}
		chosen.record(edition, written)
	}
	for _, sink := range sinks {
		sink.Tidy(all.Files)
	}
	return j.commit(ctx, all)
}

// wanted takes out of the contents what the options do not ask for.
func wanted(o source.Request, c output.Contents, s *spec.Spec) output.Contents {
	if o.NoShopPicture && !s.Paper.OnDemand() {
		c.Main.Documents = slices.DeleteFunc(c.Main.Documents, func(d output.Document) bool { return d.Suffix == "front" })
	}
	if o.NoLock { // only the lock knows whether an earlier key is still needed
		c.Aside = output.Document{}
	}
	return c
}

// Lock writes the lock alone, with the puzzles that a build would choose.
func (p *Publication) Lock(ctx context.Context, o source.Request) error {
	j, err := p.begin(ctx, o)
	if err != nil {
		return err
	}
	defer j.end()
	if _, err := p.choose(ctx, j.src, o); err != nil {
		return err
	}
	_, err = j.commit(ctx, output.Result{})
	return err
}

// job holds the lock, and the files that are to appear together with it.
type job struct {
	src   *source.Source
	files *safefile.Group
}

func (p *Publication) begin(ctx context.Context, o source.Request) (job, error) {
	in := p.inputs
	src, err := in.OpenSource(ctx, o)
	spared := append([]string{in.Spec.LockPath()}, in.Paths...)
	return job{src, &safefile.Group{System: in.System, Inputs: spared}}, err
}

func (j job) commit(ctx context.Context, written output.Result) (output.Result, error) {
	if ctx.Err() != nil {
		return output.Result{}, ctx.Err()
	}
	j.src.Notes = append(j.src.Notes, written.Notes...)
	if err := j.src.Save(j.files); err != nil {
		return output.Result{}, err
	}
	if err := j.files.Commit(); err != nil {
		return output.Result{}, err
	}
	written.Notes = append(j.src.Notes, j.files.Notes()...)
	return written, nil
}

// end throws away what has not been committed, and lets other builds have the lock.
func (j job) end() {
	j.files.Discard()
	j.src.Close()
}

// checkOptions refuses the options of another kind of spec.
func checkOptions(o source.Request, s *spec.Spec) error {
	if s.Newspaper == nil && o.From+o.To+o.RedoFrom != "" {
		return problem.Misuse("run-of-no-newspaper", "kind", s.Kind)
	}
	if s.Newspaper == nil && o.Renumber {
		return problem.Misuse("renumber-of-no-newspaper", "kind", s.Kind)
	}
	if s.Worksheet == nil && len(o.Pupils) > 0 {
		return problem.Misuse("pupil-of-no-worksheet", "kind", s.Kind)
	}
	return nil
}

// changesPuzzles reports whether the build is asked to change what the lock holds.
func changesPuzzles(o source.Request) bool {
	return o.Renumber || o.RedoFrom != "" || o.Replace != nil || o.ReplaceOne != ""
}
