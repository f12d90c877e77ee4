package slides

import (
	"cmp"
	"strings"

	"binarybook/engine"
	"binarybook/layout/flow"
	"binarybook/layout/teach"
	"binarybook/layout/words"
)

// story tells one puzzle from its givens to its solution.
type story struct {
	*stage
	puzzle engine.Puzzle
	name   string // empty if it is the only one
	ask    bool
}

func (s story) slides() []slide {
	all, grid, number := []slide{s.opening()}, s.puzzle.Givens, 0
	for step := range engine.Steps(grid, s.puzzle.Distinct) {
		number++
		if s.ask {
			all = append(all, s.question(number, grid, step))
		}
		all = append(all, s.step(number, grid, step)...)
		grid = grid.With(step.Fills...)
	}
	if grid.WithSigns() != s.puzzle.Solution {
		all = append(all, slide{eyebrow: s.name, title: s.Words.Say("beyond"), lead: s.Words.Say("slide-stuck"),
			text: s.Words.Say("slide-search"), picture: s.unmarked(grid)})
	}
	all = append(all, slide{eyebrow: cmp.Or(s.name, s.facts()), title: s.Words.Say("slide-solution"), text: s.Words.Say("slide-givens"),
		picture: func() flow.Block { return s.Grids.Grid(s.frame, s.puzzle.Solution, s.puzzle.Givens, s.cell) }})
	for i := range all {
		all[i].stage, all[i].progress = s.stage, float64(i)/float64(len(all)-1)
	}
	return all
}

func (s story) facts() string {
	signs := teach.Syllabus{Signs: s.puzzle.Givens.HasSigns()}
	size := s.Words.Titled(words.Size(s.frame.Cols, s.frame.Rows), signs)
	if s.Captions.HideLevel {
		return size
	}
	return words.Facts(size, s.Words.Say(s.puzzle.Level.String()))
}

func (s story) opening() slide {
	syllabus := teach.Syllabus{Distinct: s.puzzle.Distinct}
	syllabus.Add(s.frame.Cols, s.frame.Rows, engine.Beginner, s.puzzle.Givens.HasSigns()) // trials are explained when they come
	rules := strings.ReplaceAll(s.Words.BriefRules(syllabus), ". ", ".\n")
	title := cmp.Or(s.name, s.Words.Say("slide-puzzle"))
	return slide{eyebrow: s.facts(), title: title, bookmark: title, text: rules, picture: s.unmarked(s.puzzle.Givens)}
}

// unmarked leaves the givens unshaded, since shade is about to mean a reason.
func (s story) unmarked(g engine.Grid) func() flow.Block {
	return func() flow.Block { return s.Grids.Grid(s.frame, g, teach.Blank(g.Width(), g.Height()), s.cell) }
}

func (s story) question(number int, before engine.Grid, step engine.Step) slide {
	asked := s.headed(number, step)
	asked.lead, asked.text = s.Words.Question(step)
	asked.isQuestion = true
	asked.picture = func() flow.Block {
		return s.illustrator().Question(teach.Scene{Before: before, Steps: []engine.Step{step}})
	}
	return asked
}

// headed returns a slide with the heading that all those of a step share.
func (s story) headed(number int, step engine.Step) slide {
	w := s.Words
	return slide{eyebrow: words.Facts(s.name, w.Say("step-number", "number", number)), title: words.Capital(w.Say(step.Technique.String()))}
}

// step returns one slide. A what-if has its trial before that, since the wrong turn must not stay on the board as if it were true.
func (s story) step(number int, before engine.Grid, step engine.Step) []slide {
	w, scene := s.Words, teach.Scene{Before: before, Steps: []engine.Step{step}}
	told := s.headed(number, step)
	told.lead, told.text, told.key = w.Filled(step.Fills)+".", words.Capital(w.Reason(step)), s.illustrator().Key()
	told.picture = func() flow.Block { return s.illustrator().Scene(scene) }
	if step.Trial == nil {
		return []slide{told}
	}
	outcome := told
	outcome.text, outcome.key = w.Say("slide-so"), ""
	outcome.picture = func() flow.Block { return s.illustrator().Outcome(scene) }
	return append(s.trial(told, before, step), outcome)
}

// trial follows a wrong turn to the broken rule. A long one is spread evenly over slides, to keep its type large.
func (s story) trial(whole slide, before engine.Grid, step engine.Step) (all []slide) {
	const mostLinks = 5
	w, links := s.Words, step.Trial.Steps
	opening, ending, _ := strings.Cut(whole.text, w.Chain(links))
	whole.lead = w.About(step.Fills[0].Symbol.Other(), "slide-suppose", "cell", words.Cell(step.Fills[0].Cell))
	count := max(1, flow.Needed(len(links), mostLinks))
	for i := range count {
		from, to := i*len(links)/count, (i+1)*len(links)/count
		part, soFar := whole, step
		part.text = opening + w.Chain(links[from:to])
		if i < count-1 {
			part.text += "\u00a0…"
			part.key = ""
			soFar.Trial = &engine.Trial{Steps: links[:to]}
		} else {
			part.text += ending
			part.key = w.Say("slide-key-trial")
		}
		part.picture = func() flow.Block {
			return s.illustrator().Trial(teach.Scene{Before: before, Steps: []engine.Step{soFar}})
		}
		all = append(all, part)
		opening = "…\u00a0"
	}
	return all
}
