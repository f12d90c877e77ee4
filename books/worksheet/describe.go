package worksheet

import (
	"slices"

	"binarybook/books/spec"
	"binarybook/books/units"
	"binarybook/internal/problem"
)

// Describe tells the plan, a phrase to a line.
func (k *Plan) Describe() (lines problem.List) {
	allAlike := !slices.ContainsFunc(k.sets, func(s set) bool { return !s.isLike(k.sets[0]) || s.pages() != k.sets[0].pages() })
	if allAlike {
		lines = k.sets[0].describe()
	}
	if k.keys.Same && k.keys.Groups != nil {
		lines.Add(problem.Phrase("plan-same-in-group"))
	} else if k.keys.Same {
		lines.Add(problem.Phrase("plan-same"))
	}
	if k.runsOut {
		lines.Add(problem.Phrase("plan-shared"))
	}
	for i, s := range k.sets {
		if s.file != "" {
			lines.Add(problem.Phrase("plan-set", "number", i+1, "name", s.name, "file", s.file, "suffix", keySuffix))
		}
		if !allAlike {
			lines = append(lines, indented(s.describe()...)...)
		}
		for at, p := range k.class {
			if s.groupOf[at] != p.group {
				lines = append(lines, indented(problem.Phrase("plan-moved", "name", p.Pupil, "group", s.groups[s.groupOf[at]].name))...)
			}
		}
	}
	for i, p := range k.class {
		if p.Group != "" {
			lines.Add(problem.Phrase("plan-pupil", "number", i+1, "name", problem.Phrase("pupil-in-group", "name", p.Pupil, "group", p.Group)))
		} else if p.Pupil != "" {
			lines.Add(problem.Phrase("plan-pupil", "number", i+1, "name", p.Pupil))
		}
	}
	return lines
}

func indented(lines ...*problem.Problem) (moved problem.List) {
	for _, line := range lines {
		moved.Add(problem.Phrase("indented", "line", line))
	}
	return moved
}

// pages counts those of all a set's sheets.
func (s set) pages() (count int) {
	for _, group := range s.groupOf {
		count += s.groups[group].plan.Pages
	}
	return count
}

func (s set) describe() (lines problem.List) {
	for _, g := range s.groups {
		p := g.plan
		if p == nil {
			continue
		}
		var sections problem.List
		for i, section := range g.sections {
			held := []*problem.Problem{problem.Phrase("so-many-puzzles", "count", section.Count)}
			if section.Kind() == spec.Exercises {
				held[0] = problem.Phrase("so-many-exercises", "count", section.Exercises)
			} else if section.Kind() == spec.MadePuzzles {
				held = append(held, spec.KindOf(section.Recipe))
			} else if signs := spec.WithSigns(section.Recipe); signs != nil {
				held = append(held, signs)
			}
			sections.Add(problem.Phrase("plan-sheet-section", "number", i+1, "held", held, "cell", units.Millimetres(p.Cells[i])))
		}
		sheets := problem.Phrase("plan-sheets", "count", g.size, "puzzles", len(p.PageOf), "pages", p.Pages,
			"size", units.Both(p.Width, p.Height))
		if g.name != "" {
			sheets, sections = problem.Phrase("plan-group", "name", g.name, "sheets", sheets), indented(sections...)
		} else if s.hasGroups() {
			sheets, sections = problem.Phrase("plan-rest", "sheets", sheets), indented(sections...)
		}
		lines = append(append(lines, sheets), sections...)
	}
	return lines
}
