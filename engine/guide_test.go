package engine

import "testing"

func TestGuideReachesWhatSettlingDoes(t *testing.T) {
	var g guide
	for _, size := range [][2]int{{4, 4}, {6, 6}, {10, 10}, {12, 8}, {14, 14}, {6, 14}} {
		for seed := range 150 {
			full := mustGenerate(t, Recipe{Width: size[0], Height: size[1], Level: Easy, Distinct: true}, seed).Solution
			level, distinct, rnd := Beginner+Level(seed%4), seed%5 != 0, random(seed)
			solution := newBoard(full, distinct)
			var guided, plain board
			guided.reset(size[0], size[1], distinct)
			for range full.Filled() * (15 + seed%25) / 100 {
				row, col := uint8(rnd.below(size[1])), uint8(rnd.below(size[0]))
				guided.give(spot{row, col, row, col}, solution)
			}
			if seed%3 == 0 {
				guided.signs = newBoard(withRandomSigns(full, &rnd), distinct).signs
			}
			plain.copyFrom(&guided)
			if !g.follow(solution, guided.signs, level) || !plain.settle(level) {
				t.Fatalf("%s cannot be settled", full)
			}
			g.settle(&guided, nil)
			for row := range size[1] {
				if guided.lines[rows][row].Known != plain.lines[rows][row].Known {
					t.Fatalf("%s at %s, seed %d: row %d differs", full, level, seed, row+1)
				}
			}
		}
	}
}
