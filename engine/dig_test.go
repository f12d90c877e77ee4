package engine

import (
	"slices"
	"testing"
)

// digOneByOne is what digger must equal: it solves the board afresh for every spot.
func digOneByOne(m *workbench, spots []spot) *board {
	var givens, solved board
	with := func(spots []spot) *board {
		givens.copyFrom(&m.blank)
		for _, s := range spots {
			givens.give(s, &m.solution)
		}
		return &givens
	}
	kept := slices.Clone(spots)
	for _, s := range spots {
		others := slices.DeleteFunc(slices.Clone(kept), func(other spot) bool { return other == s })
		solved.copyFrom(with(others))
		if solved.survey(m.Level, (*board).shortestTrials).longestTrial <= mostWaves && solved.finished() {
			kept = others
		}
	}
	return with(kept)
}

func TestDiggingEqualsTryingEachGivenInTurn(t *testing.T) {
	t.Parallel()
	for _, size := range [][2]int{{4, 4}, {6, 6}, {7, 8}, {10, 10}, {14, 12}} {
		for seed := range 60 {
			r := Recipe{Width: size[0], Height: size[1], Level: Beginner + Level(seed%6), Distinct: seed%4 != 0, Symmetry: Symmetry(seed / 6 % 3)}
			m := newWorkbench(r, string(rune('0'+seed)))
			if !m.deal() {
				t.Fatalf("%+v: no grid was dealt", r)
			}
			if seed >= 30 {
				m.Signs, m.blank.signs = AnySigns, &m.signSet
				m.scatterSigns()
			}
			spots := m.shuffledSpots()
			want := digOneByOne(m, spots).grid()
			m.digger.follow(&m.solution, m.blank.signs)
			m.givens.copyFrom(&m.blank)
			for _, s := range m.digger.dig(&m.blank, spots) {
				m.givens.give(s, &m.solution)
			}
			if got := m.givens.grid(); got != want {
				t.Fatalf("%+v, seed %d: got %s, want %s", r, seed, got, want)
			}
		}
	}
}
