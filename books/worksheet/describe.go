package worksheet

import (
	"fmt"
	"slices"
	"strings"

	"binarybook/books/spec"
	"binarybook/books/units"
)

// Describe words the plan for a person.
func (k *Plan) Describe(w *strings.Builder) {
	allAlike := !slices.ContainsFunc(k.sets, func(s set) bool { return !s.isLike(k.sets[0]) || s.pages() != k.sets[0].pages() })
	if allAlike {
		k.sets[0].describe(w, "")
	}
	if k.keys.Same && k.keys.Groups != nil {
		w.WriteString("Everyone in a group has the same puzzles\n")
	} else if k.keys.Same {
		w.WriteString("Everyone has the same puzzles\n")
	}
	if k.runsOut {
		w.WriteString("There are too few small puzzles to go round, so some pupils share one; no sheet has one twice\n")
	}
	for i, s := range k.sets {
		if s.file != "" {
			fmt.Fprintf(w, "Set %d: %s, in files that end in -%s and -%[3]s-%s\n", i+1, s.name, s.file, keySuffix)
		}
		if !allAlike {
			s.describe(w, "  ")
		}
		for at, p := range k.class {
			if s.groupOf[at] != p.group {
				fmt.Fprintf(w, "  %s is in group %s\n", p.Pupil, s.groups[s.groupOf[at]].name)
			}
		}
	}
	for i, p := range k.class {
		if p.Group != "" {
			fmt.Fprintf(w, "Pupil %d: %s (%s)\n", i+1, p.Pupil, p.Group)
		} else if p.Pupil != "" {
			fmt.Fprintf(w, "Pupil %d: %s\n", i+1, p.Pupil)
		}
	}
}

// pages counts those of all a set's sheets.
func (s set) pages() (count int) {
	for _, group := range s.groupOf {
		count += s.groups[group].plan.Pages
	}
	return count
}

func (s set) describe(w *strings.Builder, margin string) {
	for _, g := range s.groups {
		if g.plan == nil {
			continue
		}
		p, indent := g.plan, margin
		w.WriteString(margin)
		if g.name != "" {
			fmt.Fprintf(w, "Group %s: ", g.name)
			indent += "  "
		} else if s.hasGroups() {
			w.WriteString("The rest: ")
			indent += "  "
		}
		fmt.Fprintf(w, "%s, each with %s on %s of %s\n", units.Count(g.size, "sheet"), units.Count(len(p.PageOf), "puzzle"),
			units.Count(p.Pages, "page"), units.Both(p.Width, p.Height))
		for i, section := range g.sections {
			r := section.Recipe
			held, kind := units.Count(section.Count, "puzzle"), spec.WithSigns(r)
			if section.Kind() == spec.Exercises {
				held = units.Count(section.Exercises, "exercise")
			}
			if indent != "" && section.Kind() == spec.MadePuzzles {
				kind = fmt.Sprintf(", %d×%d %s%s", r.Width, r.Height, r.Level, kind)
			}
			fmt.Fprintf(w, "%sSection %d: %s%s, cells of %s\n", indent, i+1, held, kind, units.Millimetres(p.Cells[i]))
		}
	}
}
