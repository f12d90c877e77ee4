// Package books takes a spec of any kind from its file to finished files, on any file system. It also holds the example specs.
package books

import (
	"cmp"
	"context"
	"slices"

	"binarybook/books/book"
	"binarybook/books/cache"
	"binarybook/books/files"
	"binarybook/books/inputs"
	"binarybook/books/newspaper"
	"binarybook/books/source"
	"binarybook/books/spec"
	"binarybook/books/supply"
	"binarybook/internal/problem"
)

// Publication is a spec that has been read, checked and planned.
type Publication struct {
	inputs   *inputs.Inputs
	plan     plan
	editions []*Publication
}

// Load reads a spec and the files that it names, and plans its pages. Its error lists all the faults found.
// The store keeps slow work for a later Load of the same files, and may be nil.
func Load(ctx context.Context, system files.System, store *cache.Store, path string) (*Publication, error) {
	text, err := spec.Read(system, path)
	if err != nil {
		return nil, err
	}
	parsed, problems := spec.Parse(system, path, text)
	if parsed == nil {
		return nil, problems
	}
	return newPublication(ctx, inputs.New(system, cmp.Or(store, new(cache.Store)), parsed, problems))
}

// newPublication is Load for a spec that has been read.
func newPublication(ctx context.Context, in *inputs.Inputs) (*Publication, error) {
	p := planned(ctx, in)
	if in.Problems.Err() == nil {
		p.planEditions(ctx)
	}
	if err := cmp.Or(ctx.Err(), in.Problems.Err()); err != nil {
		return nil, err
	}
	return p, nil
}

// Spec returns what the spec says.
func (p *Publication) Spec() *spec.Spec { return p.inputs.Spec }

// Warnings lists what is unwise in the spec, but does not stop a build.
func (p *Publication) Warnings() problem.List { return p.inputs.Problems.Sorted() }

// Describe words the plan for a person.
func (p *Publication) Describe(words problem.Catalogue) string {
	return words.Lines(p.describe(plan.Describe))
}

// DescribeRun is Describe for other dates than a newspaper's own. An empty one stays the spec's.
func (p *Publication) DescribeRun(words problem.Catalogue, from, to string) (string, error) {
	if from+to == "" {
		return p.Describe(words), nil
	}
	own, isNewspaper := p.plan.(*newspaper.Plan)
	if !isNewspaper {
		return "", problem.Misuse("dates-of-no-newspaper", "kind", p.inputs.Spec.Kind)
	}
	first, last, err := own.Dates(from, to)
	if err != nil {
		return "", err
	}
	return words.Lines(p.describe(func(each plan) problem.List { return each.(*newspaper.Plan).DescribeRun(first, last) })), nil
}

func (p *Publication) describe(tell func(plan) problem.List) problem.List {
	lines := tell(p.plan)
	hasRule3 := func(s *spec.Section) bool { return s.Distinct }
	if s := p.inputs.Spec; !s.Distinct && !s.Has("distinct") && !slices.ContainsFunc(s.Sections, hasRule3) {
		lines.Add(problem.Phrase("plan-without-rule-3"))
	}
	for _, edition := range p.editions {
		lines = append(lines, problem.Phrase("empty-line"), problem.Phrase("plan-edition", "name", edition.inputs.Spec.Edition))
		lines = append(lines, tell(edition.plan)...)
	}
	return lines
}

// Check returns the error that a build would give if the lock is damaged or of a newer version, or a spine is out of date.
// For a book with hints it first chooses the puzzles that a build would, and so settles its pages. It writes nothing.
func (p *Publication) Check(ctx context.Context, progress supply.Progress) (notes problem.List, err error) {
	read, err := source.ReadLock(p.inputs.System, p.inputs.Cache, p.inputs.Spec)
	if err != nil {
		return nil, err
	}
	if own, isBook := p.plan.(*book.Plan); isBook && own.NeedsPuzzles() {
		o := source.Request{FirstSeed: "check", Progress: progress}
		j, err := p.begin(ctx, o)
		if err != nil {
			return nil, err
		}
		defer j.end()
		j.src.Notes.Add(own.Doubt(read))
		_, err = p.choose(ctx, j.src, o)
		notes = j.src.Notes
		if err != nil {
			return notes, err
		}
	}
	return notes, p.checkForPress(read, true)
}
