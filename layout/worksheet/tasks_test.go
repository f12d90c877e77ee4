package worksheet

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"binarybook/engine"
	"binarybook/layout/model"
	"binarybook/layout/pagetest"
)

// lessonOf adds lines, mistakes, a blank and three puzzles that spell a word to a worksheet, and returns one pupil's sheet.
func lessonOf(t *testing.T, w *Worksheet, needs engine.Technique) Sheet {
	t.Helper()
	secret := model.Secret{Text: "OWL"}
	w.Distinct, w.Practise, w.Secrets = true, []engine.Technique{needs}, []model.Secret{secret, {Text: "A-Z"}}
	sheet := Sheet{Code: "WW4W", Version: 1, Secrets: w.Secrets[:1]}
	for _, kind := range []engine.ExerciseKind{engine.Lines, engine.Mistakes} {
		drill := engine.Drill{Kind: kind, Width: 6, Height: 6, Needs: needs, Distinct: true}
		w.Sections = append(w.Sections, model.Section{
			Exercise: kind, Exercises: 3, Width: 6, Height: drill.Rows(), Needs: needs, Level: needs.Level(), Points: 1,
		})
		sheet.Exercises = append(sheet.Exercises, drill.Make("1", 0, 3, nil)...)
	}
	puzzles := model.Section{Width: 6, Height: 6, Level: needs.Level(), Needs: needs, Count: 3, Points: 5}
	w.Sections = append(w.Sections, puzzles)
	for i, puzzle := range pagetest.PuzzlesFor(t, []model.Section{puzzles}) {
		marked, ok := puzzle.Marked(engine.LetterMarks, secret.Totals()[i])
		if !ok {
			t.Fatalf("%s cannot be marked", puzzle.Givens)
		}
		sheet.Puzzles = append(sheet.Puzzles, marked)
	}
	return sheet
}

func TestLessonsAreTidyAndKeepTheirSecret(t *testing.T) {
	t.Parallel()
	planned := 0
	for seed := range 60 {
		r := rand.New(rand.NewPCG(uint64(seed), 3))
		w := Worksheet{Style: pagetest.RandomThemedStyle(r), Paper: pagetest.RandomPaper(r)}
		sheet := lessonOf(t, &w, pagetest.Pick(r, engine.Pair, engine.Gap, engine.Count))
		plan, _ := NewPlan(w)
		if plan == nil {
			continue
		}
		planned++
		pages, _ := filled(t, classOf(plan, []Sheet{sheet}))
		for _, each := range pages {
			if fault := pagetest.Untidy(each, plan.live); fault != "" {
				t.Errorf("seed %d: %s", seed, fault)
			}
		}
		if strings.Contains(strings.ToUpper(textOf(pages...)), "OWL") {
			t.Errorf("seed %d prints the secret", seed)
		}
	}
	if planned < 30 {
		t.Errorf("only %d lessons could be planned", planned)
	}
}

func TestAFirstLessonIsOnePageAndTeachesOnlyWhatItNeeds(t *testing.T) {
	t.Parallel()
	for _, theme := range []string{"plain", "modern", "literary", "playful"} {
		for _, needs := range []engine.Technique{engine.Pair, engine.Count} {
			w := Worksheet{Style: model.Style{Theme: theme}}
			sheet := lessonOf(t, &w, needs)
			plan, faults := NewPlan(w)
			if plan == nil {
				t.Fatal(faults)
			}
			pages, _ := filled(t, classOf(plan, []Sheet{sheet}))
			text := textOf(pages...)
			wanted := []string{"Try a line", "Spot the mistake", "Find the secret word", "5 points each", "The word is", "out of 21 points"}
			if missing := slices.DeleteFunc(wanted, func(part string) bool { return strings.Contains(text, part) }); len(missing) > 0 {
				t.Errorf("%s: %q lacks %q", theme, text, missing)
			}
			statesRules := strings.Contains(text, plan.theme.Words.Say("rules-brief")[:24])
			if needs == engine.Pair && (len(pages) != 1 || statesRules) || needs == engine.Count && !statesRules {
				t.Errorf("%s, %s: %d pages with %q", theme, needs, len(pages), text)
			}
		}
	}
}
