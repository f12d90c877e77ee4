package words

import "binarybook/engine"

// ExerciseTitle returns the heading of some exercises that have none of their own.
func (w *Words) ExerciseTitle(kind engine.ExerciseKind) string {
	return w.Say("exercise-" + string(kind))
}

// ExerciseTask says in a sentence or two what to do. A blank also has [Words.BlankSteps].
func (w *Words) ExerciseTask(kind engine.ExerciseKind, needs engine.Technique) string {
	switch {
	case kind == engine.Blank:
		return w.Say("task-blank")
	case kind == engine.Lines && needs.NeedsDistinct():
		return w.Say("task-lines-twin") + " " + w.Say("task-lines")
	case kind == engine.Lines && needs.NeedsSigns():
		return w.Say("rules-brief-signs") + " " + w.Say("task-lines")
	case kind == engine.Lines:
		return w.Say("task-lines")
	case needs == engine.Pair || needs == engine.Gap:
		return w.Say("task-three")
	case needs == engine.Count:
		return w.Say("task-count")
	case needs == engine.Twin:
		return w.Say("task-twin")
	case needs == engine.BySign:
		return w.Say("rules-brief-signs") + " " + w.Say("task-sign")
	}
	return w.Say("task-mistakes")
}

// BlankSteps says how to make a puzzle. It has one answer, since the cells can be worked out again in the reverse order.
func (w *Words) BlankSteps() []string {
	return []string{w.Say("blank-fill"), w.Say("blank-copy"), w.Say("blank-rub"), w.Say("blank-repeat")}
}

// Points words a worth: "5 points".
func (w *Words) Points(n int) string { return w.Say("points", "n", n) }
