//go:build !js

package webtest

import (
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"binarybook/engine"
	"binarybook/testdata/naive"

	"binarybook/testdata/browser"
)

// webBoard is a puzzle played so far, as the script takes it.
type webBoard struct {
	Packed   map[string]any
	Distinct bool
	Cells    string
	grid     engine.Grid
}

// webStep is the script's easiest step.
type webStep struct {
	Technique, Why, Symbol string
	Column                 bool
	Index                  int
	Fills                  map[string]string
	Because                []int
	Stretches              []struct{ From, To, Takes int }
}

// playedBoards fills puzzles of every kind in random order. Since most such boards offer an easy step,
// each is also taken on to where the easier levels stop.
func (b *player) playedBoards() (boards []webBoard) {
	rnd := rand.New(rand.NewPCG(3, 4))
	for i := range 144 {
		size := [][2]int{{8, 8}, {10, 10}, {7, 9}, {12, 12}, {14, 8}, {12, 10}}[i/6%6]
		r := engine.Recipe{Width: size[0], Height: size[1], Level: engine.Level(i%6 + 1), Distinct: i < 108}
		if i/36%2 == 1 {
			r.Signs = engine.AnySigns
		}
		p, err := engine.Generate(b.Context(), r, strconv.Itoa(i))
		if err != nil {
			b.Fatal(err)
		}
		packed := packedOf(p.Givens)
		add := func(g engine.Grid) {
			boards = append(boards, webBoard{packed, r.Distinct, strings.ReplaceAll(g.WithSigns().String(), "/", ""), g})
		}
		for _, share := range []int{0, 5, 15, 50} {
			g := p.Givens
			for _, at := range rnd.Perm(r.Width * r.Height)[:r.Width*r.Height*share/100] {
				cell := engine.Cell{Row: at / r.Width, Col: at % r.Width}
				g = g.With(engine.Fill{Cell: cell, Symbol: p.Solution.At(cell)})
			}
			add(g)
			for step := range engine.Steps(g, r.Distinct) {
				if step.Technique.Level() > engine.Medium || rnd.IntN(25) == 0 || step.Technique == engine.LastOne && rnd.IntN(4) == 0 {
					add(g)
				}
				g = g.With(step.Fills...)
			}
		}
	}
	return boards
}

// webEnginesSteps holds the script's reasoning to the engine's, and each reason to the naive solver.
func webEnginesSteps(b *player) {
	boards, met := b.playedBoards(), map[string]int{}
	for some := range slices.Chunk(boards, 300) {
		steps := browser.Eval[[]webStep](b.Tab, b.reasoning()+`%s.map(({Packed, Distinct, Cells}) => {
			const {technique, why, symbol, line, fills, because, stretches} = easiestStep(unpack(Packed, Distinct), [...Cells]);
			return {Technique: technique, Why: why, Symbol: symbol, Column: line.column, Index: line.index, Because: because,
				Fills: Object.fromEntries(fills), Stretches: stretches?.map((s) => ({From: s.from, To: s.to, Takes: s.takes}))};
		})`, some)
		for i, step := range steps {
			b.checkStep(some[i], step)
			met[step.Technique]++
			met["why "+step.Why]++
		}
	}
	b.Log(len(boards), "boards:", met)
	for _, technique := range engine.Techniques() {
		if met[technique.String()] == 0 {
			b.Errorf("no board called for %s", technique)
		}
	}
	if met["why pair-room"]+met["why pair-and-room"] == 0 || met["why every-way"]*10 > met["why room"] {
		b.Errorf("the reasons given: %v", met)
	}
}

func (b *player) checkStep(board webBoard, step webStep) {
	var want engine.Step
	for want = range engine.Steps(board.grid, board.Distinct) {
		break
	}
	if step.Technique != want.Technique.String() ||
		want.Technique != engine.WhatIf && want.Line != (engine.Line{Column: step.Column, Index: step.Index}) {
		b.Fatalf("%s: the script has %+v, the engine %s in %v", board.grid, step, want.Technique, want.Line)
	}
	g := naive.Parse(board.grid.String(), board.Distinct)
	for index, symbol := range step.Fills {
		at, _ := strconv.Atoi(index)
		fill := naive.Fill{Row: at / board.grid.Width(), Col: at % board.grid.Width(), Symbol: symbol[0]}
		follows := slices.Contains(g.LookAt(step.Technique, step.Column, step.Index), fill)
		if want.Technique == engine.WhatIf {
			shortest, _ := g.Waves(naive.Fill{Row: want.Fills[0].Row, Col: want.Fills[0].Col, Symbol: byte(want.Fills[0].Symbol.Other())})
			waves, broken := g.Waves(naive.Fill{Row: fill.Row, Col: fill.Col, Symbol: fill.Symbol ^ 1})
			follows = broken && waves == shortest
		}
		if !follows {
			b.Fatalf("%s: %+v does not follow", board.grid, step)
		}
	}
	if step.Why == "room" || strings.HasSuffix(step.Why, "-room") {
		b.checkStretches(g.Lines(step.Column)[step.Index], g.SignsOf(step.Column, step.Index), step)
	}
}

// checkStretches checks the sentence's claim: the stretches need all that the line has room for, or all but one.
func (b *player) checkStretches(line, signs string, step webStep) {
	spare := (len(line)+1)/2 - strings.Count(line, step.Symbol)
	for _, s := range step.Stretches {
		spare -= s.Takes
		for _, full := range naive.Keeping(line, signs) {
			if strings.Contains(line[s.From:s.To], step.Symbol) || strings.Count(full[s.From:s.To], step.Symbol) < s.Takes {
				b.Fatalf("%s as %s: %+v does not need that many", line, full, s)
			}
		}
	}
	if spare != map[bool]int{false: 1}[step.Why == "room"] {
		b.Fatalf("%s: %+v leaves %d over", line, step, spare)
	}
}
