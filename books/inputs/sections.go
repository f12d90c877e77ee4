package inputs

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"binarybook/books/cache"
	"binarybook/books/source"
	"binarybook/books/spec"
	"binarybook/engine"
	"binarybook/internal/problem"
	"binarybook/layout/model"
)

// soundSections returns the sections whose puzzles can be had.
func (in *Inputs) soundSections(ctx context.Context) (sound []*spec.Section) {
	counted := in.gradeOwn(in.readOwn())
	for _, section := range in.Spec.Sections {
		if whole := in.soundSection(ctx, section, counted); whole != nil {
			sound = append(sound, whole)
		}
	}
	total := 0
	for _, section := range sound {
		total += section.Count
	}
	if total > spec.MostPuzzles {
		if !in.Spec.Faulty("sections") {
			in.Add("sections", problem.Fault("too-many-puzzles-in-all", "count", total, "limit", spec.MostPuzzles))
		}
		return nil
	}
	return sound
}

// soundSection returns nil if a section's puzzles cannot be had. Counted holds the sound ones among those that come from a file.
func (in *Inputs) soundSection(ctx context.Context, section *spec.Section, counted map[string]*spec.Section) *spec.Section {
	switch {
	case in.Spec.Faulty(section.Key):
	case section.Kind() == spec.OwnPuzzles:
		return counted[section.Key]
	case section.Kind() == spec.Mixed:
		whole := *section
		whole.Parts = nil
		for _, part := range section.Parts {
			whole.Parts = append(whole.Parts, in.soundSection(ctx, part, counted))
		}
		if !slices.Contains(whole.Parts, nil) {
			return &whole
		}
	case section.Kind() == spec.Exercises:
		if in.checkDrill(section) {
			return section
		}
	case in.CheckRecipe(ctx, section):
		return section
	}
	return nil
}

// CheckRecipe reports whether a section's recipe can be met. Proving that one cannot may take a moment,
// so after a few such the rest are left for the next run.
func (in *Inputs) CheckRecipe(ctx context.Context, section *spec.Section) bool {
	const mostRefusals = 4
	r := section.Recipe
	if len(in.refused) >= mostRefusals && !in.refused[r] {
		return false
	}
	type verdict struct{ err error } // a refusal is kept too
	checked, _ := cache.Get(in.Cache, r, func() (verdict, int, error) { return verdict{r.Check(ctx)}, 0, ctx.Err() })
	err := checked.err
	if err != nil && min(r.Width, r.Height) >= engine.MinSide && max(r.Width, r.Height) <= engine.MaxSide {
		in.refused[r] = true
	}
	if bad, ok := errors.AsType[*problem.Problem](err); ok {
		in.Add(section.Key+"."+bad.Key, bad)
	}
	return err == nil
}

// checkDrill reports whether there are such exercises as a section asks for.
func (in *Inputs) checkDrill(section *spec.Section) bool {
	d := section.Drill()
	bad, _ := cache.Get(in.Cache, d, func() (*problem.Problem, int, error) { return d.Check(), 0, nil })
	if bad != nil {
		in.Add(section.Key+"."+bad.Key, bad)
	}
	return bad == nil
}

// LayoutSections describes sections as layout needs them.
func (in *Inputs) LayoutSections(sections []*spec.Section) (planned []model.Section) {
	first := 0
	for _, section := range sections {
		secret := section.Secret
		secret.First = first
		first += section.Count
		r := section.Recipe
		if section.Kind() == spec.Exercises {
			r.Height = section.Drill().Rows()
		}
		planned = append(planned, model.Section{
			Title: section.Title, Width: r.Width, Height: r.Height, Level: r.Level, Count: section.Count, PerPage: section.PerPage,
			Signs: r.Signs != 0, Cell: section.Cell, Before: section.Before, Own: in.stock.Own[section],
			Secret: secret.Longest(), Points: section.Points, Needs: r.Needs, Exercise: section.Exercise, Exercises: section.Exercises,
			Parts: in.LayoutSections(section.Parts), FirstDate: section.FirstDate, Prize: section.Prize,
		})
	}
	return slices.Clip(planned)
}

// scarce reports whether a recipe's puzzles can run out, and are quick enough to make that a trial can tell.
func scarce(r engine.Recipe) bool {
	return r.Width*r.Height <= 16 || r.Width*r.Height < 36 && r.Level <= engine.Easy
}

// TryScarce makes the puzzles of the smallest grids once for nothing, to report a shortage with the other faults.
func (in *Inputs) TryScarce(ctx context.Context, all []*spec.Section) {
	in.Problems.Add(in.Shortage(ctx, all))
}

// Shortage returns what TryScarce would report, or nil.
func (in *Inputs) Shortage(ctx context.Context, all []*spec.Section) *problem.Problem {
	sections := spec.OfKind(spec.Unmixed(all...), spec.MadePuzzles)
	sections = slices.DeleteFunc(sections, func(s *spec.Section) bool { return !scarce(s.Recipe) })
	trial, err := in.OpenSource(ctx, source.Request{Seed: cmp.Or(in.Spec.Seed, "trial"), NoLock: true})
	if err == nil {
		err = trial.CurveOf(sections, trial.Keys(sections)).Fill(ctx)
	}
	shortage, _ := errors.AsType[*problem.Problem](err)
	return shortage
}
