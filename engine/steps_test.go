package engine

import (
	"slices"
	"strings"
	"testing"

	"binarybook/testdata/naive"
)

func TestStepsReplayThroughTheNaiveSolver(t *testing.T) {
	used := map[Technique]bool{}
	for _, r := range append(everyLevel(), everyLevelWithSigns()...) {
		p := mustGenerate(t, r, 11)
		g, hardest := p.Givens, Beginner
		for step := range Steps(p.Givens, r.Distinct) {
			checkStep(t, g, r.Distinct, step)
			g, hardest, used[step.Technique] = g.With(step.Fills...), max(hardest, step.Technique.Level()), true
		}
		if g.WithSigns() != p.Solution || hardest != r.Level {
			t.Errorf("%s: the steps reach %s at level %s", p.Givens, g, hardest)
		}
	}
	if len(used) != len(Techniques()) {
		t.Errorf("only %v were used", used)
	}
}

func checkStep(t *testing.T, g Grid, distinct bool, step Step) {
	t.Helper()
	before := naive.Parse(g.String(), distinct)
	for _, easier := range ladder[:slices.Index(ladder, step.Technique)] {
		if len(before.Look(easier.String())) > 0 {
			t.Fatalf("%s: %s was taken though %s applies", g, step.Technique, easier)
		}
	}
	// The cells given as the reason must be enough by themselves.
	reason := reasonAlone(t, g, step)
	if step.Trial != nil {
		checkTrial(t, reason, distinct, step)
	}
	if step.Technique == WhatIf {
		return
	}
	checkFollows(t, reason, distinct, step)
	if step.Stretches != nil || step.Spare > 0 {
		signs := naive.Parse(reason.String(), distinct).SignsOf(step.Line.Column, step.Line.Index)
		checkStretches(t, before.Lines(step.Line.Column)[step.Line.Index], signs, step)
	}
}

func reasonAlone(t *testing.T, g Grid, step Step) Grid {
	t.Helper()
	reason := mustParse(t, emptyGrid(g.width, g.height)).WithSigns(step.Signs...)
	for _, c := range step.Because {
		reason = reason.With(Fill{c, g.At(c)})
	}
	return reason
}

func checkFollows(t *testing.T, g Grid, distinct bool, step Step) {
	t.Helper()
	found := naive.Parse(g.String(), distinct).LookAt(step.Technique.String(), step.Line.Column, step.Line.Index)
	for _, f := range step.Fills {
		if !slices.Contains(found, naive.Fill{Row: f.Row, Col: f.Col, Symbol: byte(f.Symbol)}) {
			t.Fatalf("%s: %s in %v does not give %v", g, step.Technique, step.Line, f)
		}
	}
}

func checkTrial(t *testing.T, g Grid, distinct bool, step Step) {
	t.Helper()
	g = g.With(Fill{step.Fills[0].Cell, step.Fills[0].Symbol.Other()})
	for _, move := range step.Trial.Steps {
		// On the way to a breach a cell may be forced both ways, so each move is held to its own reason.
		checkFollows(t, reasonAlone(t, g, move), distinct, move)
		g = g.With(move.Fills...)
	}
	if !naive.Parse(g.String(), distinct).Broken() {
		t.Fatalf("%s breaks no rule", g)
	}
}

func checkStretches(t *testing.T, text, signs string, step Step) {
	t.Helper()
	symbol, total := string(step.Symbol), 0
	for _, s := range step.Stretches {
		from, to := s.From.Col, s.To.Col
		if step.Line.Column {
			from, to = s.From.Row, s.To.Row
		}
		for _, full := range naive.Keeping(text, signs) {
			if spare := strings.Count(full[from:to+1], symbol) - s.Takes; spare < 0 || spare > step.Spare {
				t.Fatalf("%s: %v does not take %d of %s in %s", text, s, s.Takes, symbol, full)
			}
		}
		total += s.Takes
	}
	if total+step.Spare+strings.Count(text, symbol) != (len(text)+1)/2 {
		t.Fatalf("%s: %v do not use up the %ss", text, step.Stretches, symbol)
	}
}
