package spec

import (
	"cmp"

	"binarybook/engine"
	"binarybook/internal/problem"
)

// mostExercises is the limit on one section.
const mostExercises = 200

var exerciseKey = Key{
	Name: "exercise", Label: "Exercises instead of puzzles", ChoosesPuzzles: true,
	Type: word([]string{string(engine.Lines), string(engine.Mistakes), string(engine.Blank)}, func(r *reader, word string) {
		r.section.Exercise = engine.ExerciseKind(word)
	}).labelled(labels{"lines": "Single lines to fill", "mistakes": "Spot the mistake", "blank": "Make your own puzzle"}),
	Help: "[Exercises](exercises.md) practise one step, and are not counted as puzzles.",
	More: "They take `size`, `needs` and `count`, with defaults of their own.",
}

// usualExercises is how many a section has, by the kind of spec.
var usualExercises = map[string]map[engine.ExerciseKind]int{
	KindBook:      {engine.Lines: 12, engine.Mistakes: 6, engine.Blank: 1},
	KindWorksheet: {engine.Lines: 6, engine.Mistakes: 3, engine.Blank: 1},
}

// Drill describes a section's exercises.
func (s *Section) Drill() engine.Drill {
	r := s.Recipe
	return engine.Drill{Kind: s.Exercise, Width: r.Width, Height: r.Height, Needs: r.Needs, Distinct: r.Distinct}
}

func (r *reader) finishExercises(s *Section) {
	unused := []string{"from", "symbols", "form", "level", "givens", "symmetry", "signs", "secret", "puzzles", "first-date"}
	if s.Exercise == engine.Blank {
		unused = append(unused, "needs")
	}
	for _, key := range unused {
		if r.Has(s.Key + "." + key) {
			r.failAt(s.Key+"."+key, problem.Fault("key-with-exercise", "key", "sections."+key, "exercise", string(s.Exercise)))
		}
	}
	r.readRecipe(s)
	recipe := &s.Recipe
	if s.Exercise == engine.Lines {
		recipe.Needs = cmp.Or(recipe.Needs, engine.Pair)
	}
	recipe.Level = s.Exercise.Level(recipe.Needs)
	if recipe.Needs.NeedsSigns() {
		recipe.Signs = engine.AnySigns
	}
	if !r.Has(s.Key + ".size") {
		recipe.Width = s.Drill().UsualWidth()
		recipe.Height = recipe.Width
	}
	if s.Exercise != engine.Blank && recipe.Width != recipe.Height {
		r.failAt(s.Key+".size", problem.Fault("exercise-with-height", "width", recipe.Width))
	}
	if s.Count > mostExercises {
		r.failAt(s.Key+".count", problem.Fault("too-many-exercises", "count", s.Count, "limit", mostExercises))
	}
	s.Exercises, s.Count = cmp.Or(s.Count, usualExercises[r.Kind][s.Exercise]), 0
}
