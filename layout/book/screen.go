package book

import (
	"strconv"

	"binarybook/engine"
	"binarybook/layout/model"
	"binarybook/layout/preview"
	"binarybook/layout/teach"
)

// Show returns a book for the screen, in reading order. It leaves the checks of Fill, which draw every page, to the build.
func Show(p *Plan, puzzles []engine.Puzzle, art teach.Gallery) preview.Document {
	shown := model.Show(p.reading(filling{puzzles, art}))
	shown.Spreads, shown.Printer, shown.WholePicture = true, p.printer.Name, p.wrap != nil && p.wrap.IsWholePicture()
	starts := map[int]part{}
	for _, entry := range p.outline {
		starts[entry.first] = entry
	}
	for _, c := range p.chapters {
		mark, isOwn := preview.Mark{Label: c.title, Page: c.first - 1}, false
		if entry, found := starts[c.first]; found {
			mark.Key, isOwn = p.keyOf(entry)
		}
		if isOwn || c.title != "" && !c.continues {
			shown.Marks = append(shown.Marks, mark)
		}
	}
	return shown
}

// keyOf returns the key of the spec that describes a part, if there is one.
func (p *Plan) keyOf(entry part) (key string, isOwn bool) {
	_, isOwn = p.book.Pages[entry.name]
	switch {
	case entry.name == "":
		return "sections." + strconv.Itoa(entry.section), false
	case isOwn:
		return "pages." + entry.name, true
	case entry.name == "introduction" || entry.name == "answers":
		return entry.name, false
	}
	return "", false
}
