package worksheet

// This file prints a set that the spec leaves out, with the puzzles and codes that were handed out, whatever has changed since.

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"binarybook/books/lock"
	"binarybook/books/output"
	"binarybook/engine"
	"binarybook/internal/problem"
	"binarybook/layout/model"
	layout "binarybook/layout/worksheet"
)

// leftOut returns the sets that the spec does not list, and in which someone of the class had a sheet.
func (t *term) leftOut() (names []string) {
	listed := slices.Collect(maps.Values(t.setIDs))
	for _, name := range t.src.Lock.Sets(t.src.Seed) {
		if name == "" || slices.Contains(listed, name) {
			continue
		}
		last := t.src.Lock.LastSheets(t.src.Seed, name)
		if slices.ContainsFunc(t.pupilIDs, func(id string) bool { return last[id].Code != "" }) {
			names = append(names, name)
		}
	}
	return names
}

// printLeftOut returns such a set's sheets and their key.
func (t *term) printLeftOut(name string) (output.Contents, error) {
	if !slices.Contains(t.leftOut(), name) {
		return output.Contents{}, problem.Misuse("set-not-left-out", "set", name)
	}
	var class layout.Class
	last := t.src.Lock.LastSheets(t.src.Seed, name)
	plans := map[string]*layout.Plan{} // by the shape of a sheet
	for i, p := range t.class {
		past, hadOne := last[t.pupilIDs[i]]
		if !hadOne {
			continue
		}
		groupID, titles := t.src.Lock.GroupOf(past, t.groupIDs[p.group])
		sheet, then := p.Sheet, p.group
		sheet.Code, sheet.Group, sheet.Secrets = past.Code, "", past.Secrets
		if at := slices.Index(t.groupIDs, groupID); at >= 0 && t.usual.groups[at].name != "" {
			then, sheet.Group = at, t.usual.groups[at].name
		}
		shape := fmt.Sprintln(groupID, then)
		for _, section := range past.Sections {
			sheet.Puzzles = append(sheet.Puzzles, section.Puzzles...)
			sheet.Exercises = append(sheet.Exercises, section.Exercises...)
			shape += fmt.Sprintln(section.Key, len(section.Puzzles), len(section.Exercises))
		}
		if plans[shape] == nil {
			description := describePast(name, past, titles, t.usual.groups[then].description)
			description.Grouped = description.Grouped || t.src.Lock.HadGroups(t.src.Seed, name)
			description.Secrets = pastSecrets(last, past)
			plan, faults := layout.NewPlan(description)
			if plan == nil {
				fault := faults[slices.IndexFunc(faults, (*problem.Problem).Stops)]
				return output.Contents{}, problem.Fault("in-earlier-set", "set", name, "problem", fault)
			}
			plans[shape] = plan
		}
		addSheet(&class, sheet, plans[shape])
	}
	item, err := t.itemOf(class, func(int) set { return set{name: name} })
	if err != nil {
		return output.Contents{}, err
	}
	return output.Contents{
		Puzzles: len(item.Records), Pages: item.Documents[0].Pages.Pages(),
		Sets: []output.Entry{{Name: maps.Clone(t.files).take(name), Item: item}},
	}, nil
}

// describePast puts a past sheet's sections into the present design.
func describePast(set string, past lock.PastSheet, titles []string, w layout.Worksheet) layout.Worksheet {
	present := w.Sections
	w.Set, w.Week, w.Sections, w.Practise = set, weekOf(set), nil, nil
	for i, from := range past.Sections {
		section := pastSection(from)
		section.Title = titles[i]
		if from.Puzzles != nil {
			w.Distinct = from.Puzzles[0].Distinct
		}
		if i < len(present) && present[i].Width == section.Width && present[i].Height == section.Height {
			section.Cell, section.PerPage, section.Points = present[i].Cell, present[i].PerPage, present[i].Points
		}
		w.Sections = append(w.Sections, section)
		if section.Needs != 0 && !slices.Contains(w.Practise, section.Needs) {
			w.Practise = append(w.Practise, section.Needs)
		}
	}
	return w
}

// pastSection describes a section by what it held.
func pastSection(from lock.PastSection) (s model.Section) {
	for _, technique := range engine.Techniques() {
		if slices.Contains(strings.Fields(from.Key.Recipe), "needs="+technique.String()) {
			s.Needs = technique
		}
	}
	var first engine.Grid
	if from.Exercises != nil {
		first, s.Exercise, s.Exercises = from.Exercises[0].Givens, from.Exercises[0].Kind, len(from.Exercises)
		s.Level = s.Exercise.Level(s.Needs)
	} else {
		first, s.Level, s.Count = from.Puzzles[0].Givens, from.Puzzles[0].Level, len(from.Puzzles)
	}
	s.Width, s.Height, s.Signs = first.Width(), first.Height(), first.HasSigns()
	if from.Key.Recipe == lock.OwnRecipe {
		s.Own = from.Puzzles
	}
	return s
}
