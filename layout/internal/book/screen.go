package book

import (
	"binarybook/engine"
	"binarybook/internal/screen"
	"binarybook/layout/internal/model"
)

// Show returns a book for the screen, in reading order. It leaves the checks of Fill, which draw every page, to the build.
func Show(p *Plan, puzzles []engine.Puzzle) screen.Document {
	shown := model.Show(p.reading(puzzles))
	shown.Spreads = true
	for _, c := range p.chapters {
		if c.title != "" && !c.continues {
			shown.Marks = append(shown.Marks, screen.Mark{Label: c.title, Page: c.first - 1})
		}
	}
	return shown
}
