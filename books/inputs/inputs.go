// Package inputs reads the files that a spec names, checks its recipes, and gathers the faults found on the way to a plan.
package inputs

import (
	"context"
	"slices"

	"binarybook/books/cache"
	"binarybook/books/files"
	"binarybook/books/source"
	"binarybook/books/spec"
	"binarybook/books/textfile"
	"binarybook/engine"
	"binarybook/fonts"
	"binarybook/internal/problem"
	"binarybook/layout/model"
)

// Inputs is a spec and all that has been learnt from reading what it names.
type Inputs struct {
	System   files.System
	Cache    *cache.Store
	Spec     *spec.Spec
	Paths    []string // the files read, which no output may replace
	Problems problem.List

	Style              model.Style // the spec's, with its fonts and pictures
	Logo, CoverPicture *model.Picture
	Pages              map[string]model.OwnPage
	Sections           []*spec.Section // those whose puzzles can be had, with their true counts

	faces         fonts.Faces
	pictures      map[string]*model.Picture // by path; nil for one that cannot be read
	installed     installed
	stock         source.Stock
	refused       map[engine.Recipe]bool // those that took a moment to refuse
	lockedEarlier map[engine.Grid]bool
}

// New starts from a spec and the problems that reading it has found.
func New(system files.System, store *cache.Store, s *spec.Spec, problems problem.List) *Inputs {
	return &Inputs{
		System: system, Cache: store, Spec: s, Paths: []string{s.Path}, Problems: problems, Style: s.Style, refused: map[engine.Recipe]bool{},
	}
}

// Read reads what any kind of spec may name, and reports whether enough is sound to plan pages.
// It goes as far as the faults allow, so that one run shows as many as it can.
func (in *Inputs) Read(ctx context.Context) (canPlan bool) {
	fontsRead, picturesRead := in.readFonts(), in.readPictures()
	in.readAvoided()
	in.Sections = in.soundSections(ctx)
	return fontsRead && picturesRead && !slices.ContainsFunc([]string{"page", "style", "width", "height", "show"}, in.Spec.Faulty)
}

// Bytes reads a file of at most limit megabytes, and keeps the output from replacing it.
func (in *Inputs) Bytes(path string, limit int) ([]byte, error) {
	in.Paths = append(in.Paths, path)
	return textfile.Bytes(in.System, path, limit)
}

// parsed reads a file of at most limit megabytes and parses it, unless the cache still has what was made of it.
func parsed[V any](in *Inputs, file cache.File, limit int, parse func([]byte) (V, error)) (V, error) {
	in.Paths = append(in.Paths, file.Path)
	return cache.Get(in.Cache, file, func() (value V, size int, err error) {
		data, err := textfile.Bytes(in.System, file.Path, limit)
		if err != nil {
			return value, 0, err
		}
		value, err = parse(data)
		if err != nil {
			return value, 0, problem.Of(err)[0].In(file.Path)
		}
		return value, 0, nil // it lasts no longer than its file, so it does not count towards the store's limit
	})
}

// OpenSource returns a source that knows the user's own puzzles and those to avoid.
func (in *Inputs) OpenSource(ctx context.Context, o source.Request) (*source.Source, error) {
	return source.Open(ctx, in.System, in.Cache, in.Spec, in.stock, o)
}
