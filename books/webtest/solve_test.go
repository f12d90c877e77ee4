//go:build !js

package webtest

import (
	"math/rand/v2"
	"strconv"
	"strings"
	"testing"

	"github.com/evanw/esbuild/pkg/api"

	"binarybook/engine"
	"binarybook/testdata/browser"
)

// reasoning returns code that declares those of the player's functions that are held to the engine.
func (b *player) reasoning() string {
	b.Helper()
	const module = `export { unpack } from "./grid.js"; export { solutionOf } from "./solve.js"; export { easiestStep } from "./trial.js";`
	result := api.Build(api.BuildOptions{
		Stdin: &api.StdinOptions{Contents: module, ResolveDir: "../../web/player"}, Bundle: true, GlobalName: "reasoning",
	})
	if len(result.Errors) > 0 {
		b.Fatal(result.Errors[0].Text)
	}
	return string(result.OutputFiles[0].Contents) + "const { unpack, solutionOf, easiestStep } = reasoning;"
}

func packedOf(givens engine.Grid) map[string]any {
	cells, signs, _ := strings.Cut(givens.String(), "+")
	return map[string]any{"w": givens.Width(), "c": strings.ReplaceAll(cells, "/", ""), "s": signs}
}

// thinned takes away every given that a single solution can do without, as a user's own puzzle may.
func thinned(p engine.Puzzle, rnd *rand.Rand) engine.Puzzle {
	text := p.Givens.String()
	for _, at := range rnd.Perm(len(p.Solution.String())) {
		if text[at] != '0' && text[at] != '1' {
			continue
		}
		givens, _ := engine.ParseGrid(text[:at] + "." + text[at+1:])
		if fewer := engine.Grade(givens, p.Distinct); fewer.Sound() {
			p, text = fewer, givens.String()
		}
	}
	return p
}

// puzzlesOfEveryKind has every side, at each level in turn, with signs and rule 3 and without, and some beyond master.
func puzzlesOfEveryKind(t *testing.T) (all []engine.Puzzle) {
	rnd, beyond := rand.New(rand.NewPCG(5, 6)), 0
	add := func(r engine.Recipe, i int) engine.Puzzle {
		if r.Distinct = i%4 < 2; i%2 == 1 {
			r.Signs = engine.AnySigns
		}
		p, err := engine.Generate(t.Context(), r, strconv.Itoa(i))
		if err != nil {
			t.Fatal(err)
		}
		all = append(all, p)
		return p
	}
	for side := engine.MinSide; side <= engine.MaxSide; side++ {
		if side < 8 {
			add(engine.Recipe{Width: side, Height: side, Level: engine.Easy}, side)
		} else {
			add(engine.Recipe{Width: side, Height: 8 + rnd.IntN(side-7), Level: engine.Level(side%5 + 1)}, side)
		}
	}
	add(engine.Recipe{Width: 24, Height: 24, Level: engine.Master}, 0)
	for i := range 24 {
		own := thinned(add(engine.Recipe{Width: 10 + i%7, Height: 10 + i%3, Level: engine.Master}, i), rnd)
		if all = append(all, own); own.Level == engine.Beyond {
			beyond++
		}
	}
	if beyond < 5 {
		t.Fatalf("only %d puzzles are beyond master", beyond)
	}
	return all
}

// findsTheAnswers holds the player's solver to the engine.
func (b *player) findsTheAnswers(puzzles []engine.Puzzle) {
	var boards [][]any
	for _, p := range puzzles {
		boards = append(boards, []any{packedOf(p.Givens), p.Distinct})
	}
	answers := browser.Eval[[]string](b.Tab, b.reasoning()+`%s.map((board) => solutionOf(unpack(...board)))`, boards)
	for i, p := range puzzles {
		if want := strings.ReplaceAll(p.Solution.String(), "/", ""); answers[i] != want {
			b.Errorf("%s:\n got %s\nwant %s", p.Givens, answers[i], want)
		}
	}
}
