package engine_test

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"binarybook/engine"
	"binarybook/testdata/naive"
)

func drillOf(kind engine.ExerciseKind, needs engine.Technique, size int) engine.Drill {
	d := engine.Drill{Kind: kind, Needs: needs, Distinct: true}
	if size == 0 {
		size = d.UsualWidth()
	}
	d.Width, d.Height = size, size
	return d
}

// rowsOf returns a grid's rows, and the signs of each as the oracle writes them.
func rowsOf(g engine.Grid) (rows, signs []string) {
	oracle := naive.Parse(g.String(), true)
	for row := range g.Height() {
		signs = append(signs, oracle.SignsOf(false, row))
	}
	return oracle.Lines(false), signs
}

// lineFault says why a line is no exercise for a technique, or nothing. Known is all that its completions agree on.
func lineFault(needs, line, signs string, twins []string) (fault, known string) {
	ladder := slices.Concat(naive.Techniques...)
	rung := slices.Index(ladder, needs)
	completions := slices.Clone(naive.Keeping(line, signs))
	known = naive.Agreed(line, slices.DeleteFunc(completions, func(full string) bool { return slices.Contains(twins, full) }))
	for _, technique := range ladder[:rung+1] {
		if moves := naive.Deduce(technique, line, signs, twins) != line; moves != (technique == needs) {
			return fmt.Sprintf("%s moves: %t", technique, moves), known
		}
	}
	for range len(line) {
		for _, technique := range ladder[:rung+1] {
			line = naive.Deduce(technique, line, signs, twins)
		}
	}
	if line != known {
		return "something harder fills more", known
	}
	return "", known
}

func TestLinesPractiseTheirTechnique(t *testing.T) {
	for _, needs := range engine.Techniques() {
		for _, size := range []int{0, 4, 7, 12} {
			d := drillOf(engine.Lines, needs, size)
			if fault := d.Check(); fault != nil {
				if size == 0 && needs != engine.WhatIf {
					t.Errorf("%s at its usual size: %v", needs, fault)
				}
				continue
			}
			seen := map[engine.Grid]bool{}
			for _, e := range d.Make("test", 0, 12, nil) {
				rows, signs := rowsOf(e.Givens)
				answer, _ := rowsOf(e.Solution)
				last := d.Rows() - 1
				if fault, known := lineFault(needs.String(), rows[last], signs[last], rows[:last]); fault != "" || known != answer[last] {
					t.Errorf("%s, %s: %s; the answer is %s, and %s can be known", needs, e.Givens, fault, e.Solution, known)
				}
				seen[e.Givens] = true
			}
			if size == 0 && len(seen) < 12 {
				t.Errorf("%s: only %d of 12 differ", needs, len(seen))
			}
		}
	}
}

func TestLinesRepeatOnlyWhenAllAreUsed(t *testing.T) {
	for _, needs := range []engine.Technique{engine.Pair, engine.Gap, engine.Count} {
		all := map[string]bool{}
		for code := range 729 { // every line of six cells
			line := ""
			for ; len(line) < 6; code /= 3 {
				line += string(".01"[code%3])
			}
			if len(naive.Completions(line)) == 0 {
				continue
			}
			if fault, _ := lineFault(needs.String(), line, "", nil); fault == "" {
				all[line] = true
			}
		}
		d, made := drillOf(engine.Lines, needs, 6), map[string]bool{}
		first := d.Make("first", 0, 5, nil)
		for _, e := range append(d.Make("more", 5, len(all)+3, first)[:len(all)-5], first...) {
			made[e.Givens.String()] = true
		}
		if !maps.Equal(made, all) {
			t.Errorf("%s: %d different lines came first, of %d", needs, len(made), len(all))
		}
	}
}

// breaches lists every broken rule, with its cells.
func breaches(g engine.Grid) (found []string) {
	rows, signs := rowsOf(g)
	add := func(rule string, in []int, has func(col int) bool) {
		var cells []engine.Cell
		for _, row := range in {
			for col := range g.Width() {
				if has(col) {
					cells = append(cells, engine.Cell{Row: row, Col: col})
				}
			}
		}
		found = append(found, fmt.Sprint(rule, cells))
	}
	for r, row := range rows {
		for c := range row {
			if strings.HasPrefix(row[c:], "000") || strings.HasPrefix(row[c:], "111") {
				add("pair", []int{r}, func(col int) bool { return col >= c && col < c+3 })
			}
			if c < len(signs[r]) && signs[r][c] != ' ' && (signs[r][c] == '=') != (row[c] == row[c+1]) {
				add("sign", []int{r}, func(col int) bool { return col == c || col == c+1 })
			}
		}
		for _, symbol := range "01" {
			if strings.Count(row, string(symbol)) > (len(row)+1)/2 {
				add("count", []int{r}, func(col int) bool { return rune(row[col]) == symbol })
			}
		}
		if first := slices.Index(rows, row); first < r {
			add("twin", []int{first, r}, func(int) bool { return true })
		}
	}
	for _, column := range naive.Parse(g.String(), true).Lines(true) {
		if strings.Contains(column, "000") || strings.Contains(column, "111") {
			found = append(found, "three alike in a column")
		}
	}
	return found
}

func TestMistakesBreakOneRuleOnce(t *testing.T) {
	for needs, rules := range map[engine.Technique][]string{
		0: {"pair", "count", "twin"}, engine.Pair: {"pair"}, engine.Gap: {"pair"},
		engine.Count: {"count"}, engine.Twin: {"twin"}, engine.BySign: {"sign"},
	} {
		for _, size := range []int{5, 6, 9, 14} {
			d := drillOf(engine.Mistakes, needs, size)
			if fault := d.Check(); fault != nil {
				t.Fatalf("%v: %v", d, fault)
			}
			for i, e := range d.Make("test", 0, 30, nil) {
				want := fmt.Sprint(rules[i%len(rules)], e.Wrong)
				if got := breaches(e.Givens); len(got) != 1 || got[0] != want || e.Givens.Filled() != size*d.Rows() {
					t.Errorf("%s breaks %v, and should break %s", e.Givens, got, want)
				}
			}
		}
	}
}

// The printed steps: rub out a cell only if those that are left decide it.
func TestBlanksStepsLeaveOneAnswer(t *testing.T) {
	const full = "001011/010011/101100/010101/101010/110100"
	for _, stride := range []int{1, 5, 7, 11} {
		g := naive.Parse(full, true)
		for i := range 36 {
			row, col := i*stride%36/6, i*stride%6
			symbol := g.Rows[row][col]
			g.Rows[row][col] ^= 1
			decided := g.Broken()
			g.Rows[row][col] = symbol
			if decided {
				g.Rows[row][col] = '.'
			}
		}
		if got := g.Solutions(2); !slices.Equal(got, []string{full}) || strings.Count(g.String(), ".") < 12 {
			t.Errorf("%s has the answers %v", g, got)
		}
	}
}
