package teach

import (
	"slices"
	"strings"

	"binarybook/engine"
)

// strips are the lines in the tips' pictures: the one to work on, then any that it is compared with.
var strips = map[engine.Technique][]string{
	engine.Pair:      {"..11.."},
	engine.Gap:       {".0.0.."},
	engine.Count:     {"1..101"},
	engine.LastOne:   {"110..."},
	engine.TwoLeft:   {"1...1...1."},
	engine.Twin:      {"1001..", "100110"},
	engine.Runs:      {"1...1...1...1."},
	engine.TwinDeep:  {"1..1.0", "100110"},
	engine.BySign:    {"..1..."},
	engine.EqualPair: {".1...."},
}

// stripSigns are the signs in those lines.
var stripSigns = map[engine.Technique]string{engine.BySign: "+C1xD1", engine.EqualPair: "+C1=D1"}

// Tip is a deduction that shows a technique. For all but what-if it is made in the first row
// of a grid so tall and empty that the columns say nothing.
type Tip struct {
	Name string // the key of its wording
	Scene
}

// TipOn returns a technique's tip.
func (s Syllabus) TipOn(t engine.Technique) Tip {
	if t == engine.WhatIf {
		// The last trial that has a scene to itself, since the first is the worked example's key moment.
		for _, scene := range slices.Backward(s.Example(engine.Master, false)) {
			if len(scene.Steps) == 1 && scene.Steps[0].Technique == t {
				return Tip{t.String(), scene}
			}
		}
	}
	return Tip{t.String(), firstStep(strips[t], stripSigns[t])}
}

// TipsOn returns all that there are on a technique. With signs, counting has a second: its × takes the last of a symbol.
func (s Syllabus) TipsOn(t engine.Technique) []Tip {
	if t == engine.LastOne && s.Signs {
		return []Tip{s.TipOn(t), {"sign-count", firstStep([]string{"1..1.."}, "+B1xC1")}}
	}
	return []Tip{s.TipOn(t)}
}

// Rows lists those to show: any that is compared with, and then the one to work on.
func (t Tip) Rows() []int {
	step := t.Steps[0]
	if step.Twins != nil {
		return []int{step.Twins[0].Index, step.Line.Index}
	}
	return []int{step.Line.Index}
}

func firstStep(lines []string, signs string) Scene {
	const height, apart = 12, 6
	rows := strings.Split(Blank(len(lines[0]), height).String(), "/")
	for i, strip := range lines {
		rows[i*apart] = strip
	}
	scene := Scene{Before: grid(strings.Join(rows, "/") + signs)}
	for step := range engine.Steps(scene.Before, true) {
		scene.Steps = []engine.Step{step}
		break
	}
	return scene
}
