package naive

import (
	"maps"
	"slices"
)

// Look is one round of solving: all that the lowest level that can move finds.
type Look struct {
	Level  int // an index into Levels
	Filled int
	Waves  int // of its trials, at master
}

// Looks solves a copy of the grid as far as the levels go.
func (g Grid) Looks() (looks []Look) {
	g = g.Clone()
	for level := 0; level < len(Levels) && !g.Full(); level++ {
		var fills []Fill
		waves := 0
		if Levels[level] == "master" {
			fills, waves = g.ShortestTrials()
		} else {
			fills = g.Look(Techniques[level]...)
		}
		cells := map[Fill]bool{}
		for _, f := range fills {
			cells[f] = true
		}
		if len(cells) > 0 {
			g.Apply(fills)
			looks = append(looks, Look{level, len(cells), waves})
			level = -1
		}
	}
	return looks
}

// Work adds up looks.
func Work(looks []Look) (work int) {
	costs := []int{4, 12, 40, 80, 160, 240}
	for _, look := range looks {
		work += look.Filled + costs[look.Level]*max(look.Waves, 1)/look.Filled
	}
	return work
}

// Waves puts a symbol into a copy of the grid, and counts the waves of easy techniques until a rule breaks.
func (g Grid) Waves(tried Fill) (waves int, broken bool) {
	g = g.Clone()
	for fills := []Fill{tried}; len(fills) > 0; waves++ {
		g.Apply(fills)
		if g.Broken() {
			return waves, true
		}
		fills = g.Look(Below("medium")...)
	}
	return 0, false
}

// ShortestTrials returns the cells that the trials of fewest waves fill.
func (g Grid) ShortestTrials() (fills []Fill, waves int) {
	byLength := map[int][]Fill{}
	for r, row := range g.Rows {
		for c, cell := range row {
			for _, symbol := range []byte("01") {
				if cell != '.' {
					continue
				}
				if waves, broken := g.Waves(Fill{r, c, symbol}); broken {
					byLength[waves] = append(byLength[waves], Fill{r, c, symbol ^ 1})
				}
			}
		}
	}
	if len(byLength) == 0 {
		return nil, 0
	}
	waves = slices.Min(slices.Collect(maps.Keys(byLength)))
	return byLength[waves], waves
}
