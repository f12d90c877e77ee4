package teach

import (
	"slices"

	"binarybook/engine"
)

// Scene is one picture: a grid, and the steps taken from it.
type Scene struct {
	Before engine.Grid
	Steps  []engine.Step
}

// Fills lists the new cells.
func (s Scene) Fills() (fills []engine.Fill) {
	for _, step := range s.Steps {
		fills = append(fills, step.Fills...)
	}
	return fills
}

// After returns the grid with the new cells in it.
func (s Scene) After() engine.Grid { return s.Before.With(s.Fills()...) }

// Techniques lists those that the steps use, easiest first.
func (s Scene) Techniques() (used []engine.Technique) {
	for _, t := range engine.Techniques() {
		if slices.ContainsFunc(s.Steps, func(step engine.Step) bool { return step.Technique == t }) {
			used = append(used, t)
		}
	}
	return used
}

// Example solves a level's sample in a handful of scenes. The first step has a scene to itself, and so
// have the first two that show what the level adds; the steps between them go together.
func (s Syllabus) Example(level engine.Level, signs bool) []Scene {
	givens := s.Sample(level, signs).Givens
	return slices.Clone(examples.get(givens, func() []Scene { return scenesOf(givens, level) }))
}

var examples memo[engine.Grid, []Scene]

func scenesOf(g engine.Grid, level engine.Level) (scenes []Scene) {
	alone, shown := true, 0
	for step := range engine.Steps(g, true) {
		key := shown < 2 && isKey(step, level, g.HasSigns())
		if key {
			shown++
		}
		if alone || key {
			scenes = append(scenes, Scene{Before: g})
		}
		last := &scenes[len(scenes)-1]
		last.Steps = append(last.Steps, step)
		g = g.With(step.Fills...)
		alone = key || len(scenes) == 1
	}
	return scenes
}

// KeyMoment returns the first step of a level's sample that needs that level.
func (s Syllabus) KeyMoment(level engine.Level, signs bool) Scene {
	scenes := s.Example(level, signs)
	return scenes[slices.IndexFunc(scenes, func(scene Scene) bool { return isKey(scene.Steps[0], level, signs) })]
}

func isKey(step engine.Step, level engine.Level, signs bool) bool {
	if signs && level <= engine.Easy && !step.Technique.NeedsSigns() {
		return false
	}
	return step.Technique.Level() == min(level, engine.Master) && step.Technique != engine.Pair
}

// Cells returns where some fills go.
func Cells(fills []engine.Fill) []engine.Cell {
	cells := make([]engine.Cell, len(fills))
	for i, f := range fills {
		cells[i] = f.Cell
	}
	return cells
}

// Reason returns the cells to mark as a step's reason: those that justify it, and then those of its stretches.
func Reason(step engine.Step) []engine.Cell {
	if step.Trial != nil {
		return step.Trial.Breach.Cells
	}
	cells := slices.Clone(step.Because)
	for _, s := range step.Stretches {
		from, to := s.From.Col, s.To.Col
		if step.Line.Column {
			from, to = s.From.Row, s.To.Row
		}
		for i := from; i <= to; i++ {
			cells = append(cells, step.Line.Cell(i))
		}
	}
	return cells
}
