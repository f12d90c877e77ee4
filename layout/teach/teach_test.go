package teach

import (
	"slices"
	"strings"
	"testing"

	"binarybook/engine"
	"binarybook/testdata/naive"
)

// replay fails unless the naive solver makes each of a scene's deductions, by the same technique.
func replay(t *testing.T, s Scene, distinct bool) {
	t.Helper()
	g := naive.Parse(s.Before.String(), distinct)
	for _, step := range s.Steps {
		var found []naive.Fill
		if step.Technique == engine.WhatIf {
			found = g.Look("what-if")
		} else {
			found = g.LookAt(step.Technique.String(), step.Line.Column, step.Line.Index)
		}
		for _, f := range step.Fills {
			fill := naive.Fill{Row: f.Row, Col: f.Col, Symbol: byte(f.Symbol)}
			if !slices.Contains(found, fill) {
				t.Fatalf("in %s, %s does not give %v", g, step.Technique, fill)
			}
			g.Apply([]naive.Fill{fill})
		}
	}
}

func TestEachTipShowsItsOwnTechnique(t *testing.T) {
	// The tips' wording speaks of these very cells.
	after := map[engine.Technique]string{
		engine.Pair: ".0110.", engine.Gap: ".010..", engine.Count: "100101", engine.LastOne: "110..0", engine.TwoLeft: "1...1...10",
		engine.Twin: "100101", engine.Runs: "1...1...1...10", engine.TwinDeep: "1..100", engine.BySign: "..10..", engine.EqualPair: ".100..",
	}
	for _, technique := range Techniques(engine.Beginner, engine.Master, true, true) {
		scene := Syllabus{}.TipOn(technique).Scene
		if len(scene.Steps) != 1 || scene.Steps[0].Technique != technique || !strings.HasPrefix(scene.After().String(), after[technique]) {
			t.Errorf("the tip for %s shows %v, giving %s", technique, scene.Techniques(), scene.After())
		}
		replay(t, scene, true)
	}
}

func TestExamplesSolveTheirSamplesUnderEitherRule(t *testing.T) {
	checkExamples(t, Syllabus{}, false)
	checkExamples(t, Syllabus{}, true)
}

func TestStandInsTeachAsWellAndAnswerNoPuzzle(t *testing.T) {
	var all []engine.Puzzle
	for level := engine.Beginner; level <= engine.Master; level++ {
		all = append(all, Sample(level, false), Sample(level, true))
	}
	for _, own := range [][]engine.Puzzle{all, all[:1], all[2:6]} {
		s := Syllabus{Signs: true, Levels: []engine.Level{engine.Master}}
		s.Avoid(own)
		for _, signs := range []bool{false, true} {
			checkExamples(t, s, signs)
			for level := engine.Beginner; level <= engine.Master; level++ {
				answer := s.Sample(level, signs).Solution
				same := func(p engine.Puzzle) bool { return p.Solution.Fingerprint() == answer.Fingerprint() }
				if slices.ContainsFunc(own, same) || answer.Width() == SampleSide && !slices.ContainsFunc(Reserved(), same) {
					t.Errorf("the %s sample gives away %s", level, answer)
				}
			}
		}
	}
}

func TestSmallSamplesWithSignsGiveNoFurtherAnswerAway(t *testing.T) {
	for level := engine.Beginner; level <= engine.Master; level++ {
		answer := Sample(level, true).Solution
		listed := slices.ContainsFunc(Reserved(), func(p engine.Puzzle) bool { return p.Solution.Fingerprint() == answer.Fingerprint() })
		if answer.Width() < 8 && !listed {
			t.Errorf("a book could have a puzzle with the answer of the %s sample", level)
		}
	}
}

func TestTheTipForCountingNeedsItsSign(t *testing.T) {
	scene := Syllabus{Signs: true}.TipsOn(engine.LastOne)[1].Scene
	if step := scene.Steps[0]; !strings.HasPrefix(scene.After().String(), "1..100") || len(step.Signs) != 1 || len(step.Stretches) != 1 {
		t.Errorf("%+v gives %s", step, scene.After())
	}
	replay(t, scene, true)
}

func checkExamples(t *testing.T, s Syllabus, signs bool) {
	t.Helper()
	for level := engine.Beginner; level <= engine.Master; level++ {
		scenes, sample := s.Example(level, signs), s.Sample(level, signs)
		g := sample.Givens
		for _, scene := range scenes {
			if scene.Before != g {
				t.Fatalf("%s: a picture does not follow from the one before", level)
			}
			replay(t, scene, false)
			g = scene.After()
		}
		if g.WithSigns() != sample.Solution || g.HasSigns() != signs || len(scenes) < 4 || len(scenes) > 6 {
			t.Errorf("%s: %d pictures end in %s", level, len(scenes), g)
		}
		for _, distinct := range []bool{true, false} {
			if got, _ := naive.Parse(sample.Givens.String(), distinct).Grade(); got != level.String() {
				t.Errorf("the sample of %s is %s", level, got)
			}
			if stuck := naive.Parse(s.KeyMoment(level, signs).Before.String(), distinct); stuck.Look(naive.Below(level.String())...) != nil {
				t.Errorf("at the key moment of %s, an easier step is possible", level)
			}
		}
	}
}

func TestRunsTableFollowsTheFormula(t *testing.T) {
	for _, ends := range Neighbours {
		ones, zeros := strings.Count(ends[0]+ends[1], "1"), strings.Count(ends[0]+ends[1], "0")
		for b := 1; b <= 10; b++ {
			run := ListRun(ends, b)
			if run.Fewest != (b+zeros)/3 || run.Most != b-(b+ones)/3 || (b+zeros)%3 == 2 && run.OneWay == "" {
				t.Errorf("%d cells between %q: %+v", b, ends, run)
			}
		}
	}
	if got := ListRun([2]string{"0", "0"}, 6).OneWay; got != "010010" {
		t.Errorf("the one way is %s", got)
	}
}

func TestTheMasterSamplesAreAsFairAsABooksOwn(t *testing.T) {
	for _, signs := range []bool{false, true} {
		for _, look := range naive.Parse(Sample(engine.Master, signs).Givens.String(), true).Looks() {
			if look.Waves > 3 {
				t.Errorf("with signs %v, the sample has a trial of %d waves", signs, look.Waves)
			}
		}
	}
}

func TestTheWorkedExampleHasTheFirstSize(t *testing.T) {
	for _, side := range []int{4, 5, 8, 10} {
		for level := engine.Beginner; level <= engine.Easy; level++ {
			s := Syllabus{Distinct: true}
			s.Add(side, side, level, false)
			s.OpenWith(side, side, nil)
			scenes := s.WorkedExample()
			for _, scene := range scenes {
				replay(t, scene, false)
			}
			if last := scenes[len(scenes)-1].After(); last.Filled() != side*side {
				t.Errorf("%d %s ends with %s", side, level, last)
			}
		}
	}
}
