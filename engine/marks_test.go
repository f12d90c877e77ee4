package engine_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"binarybook/engine"
	"binarybook/testdata/naive"
)

func TestMarksMakeEveryTotalLateAndApart(t *testing.T) {
	t.Parallel()
	recipe := engine.Recipe{Width: 10, Height: 10, Level: engine.Easy, Distinct: true}
	touching := 0
	for total := 1; total < 255; total += 11 {
		count := 8
		if total <= 26 {
			count = engine.LetterMarks
		}
		bare, err := engine.Generate(t.Context(), recipe, fmt.Sprint(total))
		if err != nil {
			t.Fatal(err)
		}
		p, ok := bare.Marked(count, total)
		if !ok || p.Verify() != nil || p.Total() != total || len(p.Marks.Cells()) != count {
			t.Fatalf("%s: marks %v make %d, want %d", p.Givens, p.Marks.Names(), p.Total(), total)
		}
		if again, err := bare.WithMarks(p.Marks.Names(), total); err != nil || again != p {
			t.Errorf("the marks %v do not read back: %v", p.Marks.Names(), err)
		}
		if _, err := bare.WithMarks(p.Marks.Names(), total^1); err == nil {
			t.Errorf("the marks %v pass for a total that they do not make", p.Marks.Names())
		}
		g := naive.Parse(p.Givens.String(), true)
		for slices.ContainsFunc(p.Marks.Cells(), func(c engine.Cell) bool { return g.Lines(false)[c.Row][c.Col] == '.' }) {
			g.Apply(g.Look(naive.Below("medium")...))
		}
		if empty := strings.Count(g.String(), "."); empty > 0 {
			t.Errorf("%s: the total can be had with %d cells still empty", p.Givens, empty)
		}
		for i, a := range p.Marks.Cells()[:engine.LetterMarks] {
			for _, b := range p.Marks.Cells()[:i] {
				if (a.Row-b.Row)*(a.Row-b.Row)+(a.Col-b.Col)*(a.Col-b.Col) == 1 {
					touching++
				}
			}
		}
	}
	if touching > 4 {
		t.Errorf("%d pairs of marks touch in 24 puzzles", touching)
	}
}
