package worksheet

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"binarybook/books/spec"
	"binarybook/books/units"
	"binarybook/internal/problem"
	"binarybook/layout/model"
	"binarybook/layout/preview"
	layout "binarybook/layout/worksheet"
)

// puzzleID names one puzzle by the indexes of its set and its sheet, and its printed number.
const puzzleID = "%d/%d/%d"

// Show returns the sets and their keys for the screen.
func (k *Plan) Show(c Choice, words problem.Catalogue) (view preview.View, err error) {
	pages := 0
	for i, class := range c.classes {
		sheets, key, err := k.show(i, class, words)
		if err != nil {
			return view, err
		}
		view.Documents = append(view.Documents, sheets, key)
		pages += sheets.Pages
	}
	earlier, err := c.earlierKey()
	if err != nil {
		return view, err
	}
	if earlier != nil {
		shown := model.Show(earlier)
		shown.Label = words.Message(problem.Phrase("shown-earlier-key"))
		view.Documents = append(view.Documents, shown)
	}
	for _, p := range k.class {
		if p.Pupil != "" && !slices.Contains(view.Pupils, p.Pupil) {
			view.Pupils = append(view.Pupils, p.Pupil)
		}
	}
	for _, s := range k.keys.Sets {
		view.Sets = append(view.Sets, s.Name)
	}
	view.LeftOut = c.leftOut()
	var facts problem.List
	if len(k.sets) > 1 {
		facts.Add(problem.Phrase("fact-sets", "count", len(k.sets)))
	}
	first := view.Documents[0]
	view.Facts = preview.Facts(words, append(facts, problem.Phrase("fact-sheets", "count", len(k.class)*len(k.sets)),
		problem.Phrase("fact-pages", "count", pages),
		problem.Phrase("fact-page-size", "size", units.Short(first.Width*units.MM, first.Height*units.MM))))
	return view, nil
}

func (k *Plan) show(setIndex int, class layout.Class, words problem.Catalogue) (sheets, key preview.Document, err error) {
	filled, answers, err := class.Fill()
	if err != nil {
		return sheets, key, err
	}
	sheets, key = model.Show(filled), model.Show(answers)
	sheets.Label, key.Label = words.Message(problem.Phrase("shown-sheets")), words.Message(problem.Phrase("shown-key"))
	s := k.sets[setIndex]
	if s.file != "" {
		sheets.Label, key.Label = s.name, words.Message(problem.Phrase("shown-key-of-set", "name", s.name))
		sheets.Key, key.Key = s.own.Key, s.own.Key+".note"
	}
	marked, starts := map[string]bool{}, class.Starts()
	for i, pages := range class.PagesOf() {
		p, g, index := class.Sheets[i], s.groups[s.groupOf[i]], 0
		owner := cmp.Or(p.Pupil, words.Message(problem.Phrase("shown-version", "number", p.Version)))
		mark := preview.Mark{Label: owner, Page: starts[i]}
		if p.Group != "" {
			mark.Label += " (" + p.Group + ")"
		}
		if !marked[g.key] {
			mark.Key = g.key
			marked[g.key] = true
		}
		sheets.Marks = append(sheets.Marks, mark)
		for _, section := range g.sections {
			for range section.Count {
				puzzle := preview.Puzzle{ID: fmt.Sprintf(puzzleID, setIndex, i, index+1), Label: strconv.Itoa(index + 1), Page: pages[index] - 1}
				if k.keys.PerSheet == 2 { // the page has two of each number
					puzzle.Label += " (" + owner + ")"
				}
				puzzle.Own, puzzle.Graded = section.Kind() != spec.MadePuzzles, class.Sheets[i].Puzzles[index]
				puzzle.Stem = fmt.Sprintf("sheet-%d-puzzle-%d", i+1, index+1)
				if len(k.sets) > 1 {
					puzzle.Stem = fmt.Sprintf("set-%d-%s", setIndex+1, puzzle.Stem)
				}
				index++
				sheets.Puzzles = append(sheets.Puzzles, puzzle)
			}
		}
	}
	return sheets, key, nil
}
