package books

import (
	"context"
	"errors"
	"slices"
	"strconv"
	"strings"

	"binarybook/books/internal/diag"
	"binarybook/books/internal/spec"
	"binarybook/engine"
	"binarybook/layout"
)

// Spec is a spec that has been read, checked and planned.
type Spec struct {
	spec     *spec.Spec
	kind     kind
	inputs   []string // the files that it reads
	own      map[*spec.Section][]engine.Puzzle
	avoided  map[uint64]string // by fingerprint, the file that holds the puzzle
	problems diag.List

	avoidedSeeds  map[string]string
	lockedEarlier map[engine.Grid]bool
}

// kind is what differs between a book, a worksheet and a newspaper, once planned.
type kind interface {
	describe(w *strings.Builder)
	build(ctx context.Context, b *build) error
}

// Load reads a spec and the files that it names, and plans its pages. Its error lists all the faults found.
func Load(ctx context.Context, path string) (*Spec, error) {
	text, err := spec.Read(path)
	if err != nil {
		return nil, err
	}
	parsed, problems := spec.Parse(path, text)
	if parsed == nil || parsed.Faulty("*") {
		return nil, problems
	}
	s := &Spec{spec: parsed, inputs: []string{path}, problems: problems}
	return s.examine(ctx)
}

// examine goes as far as the faults so far allow, so that one run shows as many as it can.
func (s *Spec) examine(ctx context.Context) (*Spec, error) {
	fontsRead := s.readFonts()
	s.readAvoided()
	sections := s.soundSections(ctx)
	if fontsRead && !s.spec.Faulty("page") && !s.spec.Faulty("style") && !s.spec.Faulty("width") {
		switch s.spec.Kind {
		case spec.Book:
			s.planBook(ctx, sections)
		case spec.Worksheet:
			s.planWorksheet(ctx, sections)
		case spec.Newspaper:
			s.planNewspaper(ctx)
		}
	}
	if ctx.Err() != nil {
		return nil, ctx.Err()
	}
	if err := s.problems.Err(); err != nil {
		return nil, err
	}
	return s, nil
}

// Warnings lists what is unwise in the spec, but does not stop a build.
func (s *Spec) Warnings() []string { return s.problems.Texts() }

// Plan describes, for a person, what a build would make: pages, cell sizes, margins and the like.
func (s *Spec) Plan() string {
	var text strings.Builder
	s.kind.describe(&text)
	return text.String()
}

func (s *Spec) problemAt(key, hint, format string, args ...any) *diag.Problem {
	return diag.At(s.spec.Place(key), hint, format, args...)
}

func (s *Spec) fail(key, hint, format string, args ...any) {
	s.problems = append(s.problems, s.problemAt(key, hint, format, args...))
}

// failInFile reports a fault in a file that a key names: at its line there if it has one, and else at the key.
func (s *Spec) failInFile(key string, err error) {
	if problem, ok := errors.AsType[*diag.Problem](err); !ok {
		s.fail(key, "", "%v", err)
	} else if problem.Line > 0 {
		s.problems = append(s.problems, problem)
	} else {
		s.fail(key, problem.Hint, "%s: %s", problem.File, problem.Message)
	}
}

// soundSections returns the sections whose puzzles can be had.
func (s *Spec) soundSections(ctx context.Context) (sound []*spec.Section) {
	s.readOwn()
	verdicts := map[engine.Recipe]error{}
	for _, section := range s.spec.Sections {
		switch {
		case s.spec.Faulty(section.Key):
		case section.From != "":
			if s.own[section] != nil {
				sound = append(sound, section)
			}
		case s.checkRecipe(ctx, section, verdicts):
			sound = append(sound, section)
		}
	}
	total := 0
	for _, section := range sound {
		total += section.Count
	}
	if total > spec.MostPuzzles {
		if !s.spec.Faulty("sections") {
			s.fail("sections", "split it into volumes, or give the sections with from a count", "there are %d puzzles, and the limit is %d", total, spec.MostPuzzles)
		}
		return nil
	}
	return sound
}

// checkRecipe reports whether a section's recipe can be met. Proving that one cannot may take a moment,
// so after a few such the rest are left for the next run.
func (s *Spec) checkRecipe(ctx context.Context, section *spec.Section, verdicts map[engine.Recipe]error) bool {
	const mostRefusals = 4
	err, known := verdicts[section.Recipe]
	if !known {
		refusals := 0
		for recipe, err := range verdicts {
			if err != nil && min(recipe.Width, recipe.Height) >= engine.MinSide && max(recipe.Width, recipe.Height) <= engine.MaxSide {
				refusals++
			}
		}
		if refusals >= mostRefusals {
			return false
		}
		err = section.Recipe.Check(ctx)
		verdicts[section.Recipe] = err
	}
	if bad, ok := errors.AsType[*engine.RecipeError](err); ok {
		s.fail(section.Key+"."+bad.Field, bad.Fix, "%s", bad.Problem)
	}
	return err == nil
}

// takeFaults reports layout's faults at their places in the spec. Layout saw only the sections given here.
func (s *Spec) takeFaults(faults []layout.Fault, sections []*spec.Section) {
	for _, f := range faults {
		if parts := strings.SplitN(f.Key, ".", 3); parts[0] == "sections" && len(parts) == 3 {
			index, _ := strconv.Atoi(parts[1])
			f.Key = sections[index].Key + "." + parts[2]
		}
		if f.Key == "page.printer" && len(sections) < len(s.spec.Sections) { // the page count is not the real one
			continue
		}
		s.problems = append(s.problems, &diag.Problem{Place: s.spec.Place(f.Key), Message: f.Problem, Hint: f.Fix, Warning: f.Warning})
	}
}

func (s *Spec) layoutSections(sections []*spec.Section) (planned []layout.Section) {
	for _, section := range sections {
		r := section.Recipe
		planned = append(planned, layout.Section{
			Title: section.Title, Width: r.Width, Height: r.Height, Level: r.Level, Count: section.Count, PerPage: section.PerPage, Own: s.own[section],
		})
	}
	return slices.Clip(planned)
}
