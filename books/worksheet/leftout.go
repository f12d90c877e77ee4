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
		sheet.Code, sheet.Group = past.Code, ""
		if at := slices.Index(t.groupIDs, groupID); at >= 0 && t.groups[at].sections != nil {
			then, sheet.Group = at, t.groups[at].name
		}
		shape := fmt.Sprintln(groupID, then)
		for _, section := range past.Sections {
			sheet.Puzzles = append(sheet.Puzzles, section.Puzzles...)
			shape += fmt.Sprintln(section.Key, len(section.Puzzles))
		}
		if plans[shape] == nil {
			plan, faults := layout.NewPlan(describePast(name, past, titles, t.groups[then].description))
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
	w.Distinct = past.Sections[0].Puzzles[0].Distinct
	for i, from := range past.Sections {
		first := from.Puzzles[0]
		section := model.Section{
			Title: titles[i], Count: len(from.Puzzles),
			Width: first.Givens.Width(), Height: first.Givens.Height(), Level: first.Level, Signs: first.Givens.HasSigns(),
		}
		if from.Key.Recipe == lock.OwnRecipe {
			section.Own = from.Puzzles
		}
		if i < len(present) && present[i].Width == section.Width && present[i].Height == section.Height {
			section.Cell, section.PerPage = present[i].Cell, present[i].PerPage
		}
		w.Sections = append(w.Sections, section)
		for _, technique := range engine.Techniques() {
			if slices.Contains(strings.Fields(from.Key.Recipe), "needs="+technique.String()) && !slices.Contains(w.Practise, technique) {
				w.Practise = append(w.Practise, technique)
			}
		}
	}
	return w
}
