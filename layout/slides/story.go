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
}

func (s story) slides() []slide {
	all, grid, number := []slide{s.opening()}, s.puzzle.Givens, 0
	for step := range engine.Steps(grid, s.puzzle.Distinct) {
		number++
		all = append(all, s.step(number, grid, step)...)
		grid = grid.With(step.Fills...)
	}
	if grid.WithSigns() != s.puzzle.Solution {
		all = append(all, slide{eyebrow: s.name, title: s.Words.Say("beyond"), lead: s.Words.Say("slide-stuck"),
			text: s.Words.Say("slide-search"), picture: s.unmarked(grid)})
	}
	all = append(all, slide{eyebrow: cmp.Or(s.name, s.facts()), title: s.Words.Say("slide-solution"), text: s.Words.Say("slide-givens"),
		picture: func() flow.Block { return s.Grid(s.frame, s.puzzle.Solution, s.puzzle.Givens, s.cell) }})
	for i := range all {
		all[i].stage, all[i].progress = s.stage, float64(i)/float64(len(all)-1)
	}
	return all
}

func (s story) facts() string {
	signs := teach.Syllabus{Signs: s.puzzle.Givens.HasSigns()}
	return words.Facts(s.Words.Titled(words.Size(s.frame.Cols, s.frame.Rows), signs), s.Words.Say(s.puzzle.Level.String()))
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
	return func() flow.Block { return s.Grid(s.frame, g, teach.Blank(g.Width(), g.Height()), s.cell) }
}

// step returns one slide. A what-if has its trial before that, since the wrong turn must not stay on the board as if it were true.
func (s story) step(number int, before engine.Grid, step engine.Step) []slide {
	w := s.Words
	fills := w.And(w.Fills("fill", step.Fills)...)
	reason := strings.TrimLeft(strings.TrimPrefix(w.Step(step), fills), ": \u00a0\u202f")
	told := slide{eyebrow: words.Facts(s.name, w.Say("step-number", "number", number)), title: words.Capital(w.Say(step.Technique.String())),
		lead: fills + ".", text: words.Capital(reason), key: w.Say("key-framed"), picture: s.deduction(before, step)}
	if step.Trial == nil {
		return []slide{told}
	}
	trial := s.trial(told, before, step)
	told.text, told.key, told.picture = w.Say("slide-so"), "", s.deduction(before, engine.Step{Fills: step.Fills})
	return append(trial, told)
}

// trial follows a wrong turn to the broken rule. A long one is spread evenly over slides, to keep its type large.
func (s story) trial(whole slide, before engine.Grid, step engine.Step) (all []slide) {
	const mostLinks = 5
	w, links := s.Words, step.Trial.Steps
	var chain []string
	for _, link := range links {
		chain = append(chain, w.And(w.Fills("trial-fill", link.Fills)...)+" ("+w.Say(link.Technique.String())+")")
	}
	opening, ending, _ := strings.Cut(whole.text, strings.Join(chain, ", "))
	whole.lead, whole.key = w.About(step.Fills[0].Symbol.Other(), "slide-suppose", "cell", words.Cell(step.Fills[0].Cell)), ""
	count := max(1, (len(links)+mostLinks-1)/mostLinks)
	for i := range count {
		from, to := i*len(links)/count, (i+1)*len(links)/count
		part, soFar, tail := whole, step, "\u00a0…"
		soFar.Trial = &engine.Trial{Steps: links[:to]}
		if i == count-1 {
			soFar, tail, part.key = step, ending, w.Say("slide-key-trial")
		}
		part.text, opening = opening+strings.Join(chain[from:to], ", ")+tail, "…\u00a0"
		part.picture = func() flow.Block { return s.Trial(teach.Scene{Before: before, Steps: []engine.Step{soFar}}, s.cell) }
		all = append(all, part)
	}
	return all
}
