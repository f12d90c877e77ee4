package parts

import (
	"binarybook/engine"
	"binarybook/layout/teach"
)

// moment is a single step that follows the worked example.
type moment struct {
	name  string
	level engine.Level
	scene teach.Scene
}

// keyMoments has one for each level above the first, and one for signs if the example has none but some puzzles do.
func (t *Theme) keyMoments(s teach.Syllabus) (moments []moment) {
	for level := s.Levels[0] + 1; level <= s.Top(); level++ {
		if s.Has(level) {
			name := t.Words.Say("example-key", "level", t.Words.Say(level.String()))
			moments = append(moments, moment{name, level, teach.KeyMoment(level, s.AllSigns())})
		}
	}
	if level := min(s.Top(), engine.Easy); s.Signs && s.Unsigned {
		moments = append(moments, moment{t.Words.Say("example-signs"), level, teach.KeyMoment(level, true)})
	}
	return moments
}

func sceneFrame(s teach.Scene) Frame {
	return Frame{Cols: s.Before.Width(), Rows: s.Before.Height(), Labels: true}
}
