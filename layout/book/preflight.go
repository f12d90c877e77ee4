package book

import (
	"iter"
	"math"

	"binarybook/engine"
	"binarybook/internal/problem"
	"binarybook/layout/model"
	"binarybook/layout/page"
)

// checkPress holds the plan to its printer's rules, with empty grids standing in for the puzzles.
func (p *Plan) checkPress() {
	const thickBooklet = 64
	paper := p.book.Paper
	if p.printer.Folded && p.Pages > thickBooklet {
		p.faults.Add(problem.Warning("booklet-too-thick", "pages", p.Pages, "most", thickBooklet).For("page.printer"))
	}
	p.faults = append(p.faults, p.printer.Check(paper.Width, paper.Height)...)
	if !p.printer.OnDemand || p.faults.Stops() {
		return
	}
	name, allowed := p.printer.Name, p.printer.Pages(paper.Width, paper.Height)
	if p.Draft { // the rest depends on the true page count
		if p.Pages > allowed.Most {
			p.faults.Add(problem.Fault("too-many-pages-before-hints", "pages", p.Pages, "printer", name, "most", allowed.Most,
				"condition", allowed.Condition, "puzzles", p.puzzlesFilling(p.Pages-allowed.Most)).For("page.printer"))
		}
		return
	}
	if p.Pages > allowed.Most {
		p.faults.Add(problem.Fault("too-many-pages", "pages", p.Pages, "printer", name, "most", allowed.Most, "condition", allowed.Condition,
			"puzzles", p.puzzlesFilling(p.Pages-allowed.Most)).For("page.printer"))
		return
	}
	if p.Pages < allowed.Least {
		p.faults.Add(problem.Fault("too-few-pages", "pages", p.Pages, "printer", name, "least", allowed.Least, "condition", allowed.Condition,
			"puzzles", p.puzzlesToReach(allowed.Least), "otherwise", allowed.IfThinner).For("page.printer"))
	}
	p.settleSpine()
	var standIns []engine.Puzzle
	for _, s := range model.WithPuzzles(p.book.Sections) {
		standIns = append(standIns, s.Own...)
		for i := len(s.Own); i < s.Count; i++ {
			standIns = append(standIns, s.Unmixed()[i%len(s.Unmixed())].StandIn())
		}
	}
	pages := p.samplePages(filling{puzzles: standIns, exercises: p.standInExercises()})
	p.faults = append(p.faults, p.printer.Preflight(pages, p.Pages, paper.Color)...)
}

// samplePages lets two facing pages stand for all that are like them. Fill measures every one, with its puzzles.
func (p *Plan) samplePages(f filling) iter.Seq[page.Page] {
	return func(yield func(page.Page) bool) {
		for _, c := range p.chapters {
			var facing [2]page.Page
			for i := range c.pages {
				if !c.repeats || i < 3 || i == c.pages-1 {
					facing[i%2] = p.drawPage(c.first+i, f)
				}
				if !yield(facing[i%2]) {
					return
				}
			}
		}
	}
}

func (p *Plan) settleSpine() {
	p.Spine = p.printer.Spine(p.Pages)
	if p.book.Cover == nil {
		return
	}
	given, name := p.book.Cover.Spine, p.printer.Name
	least, most := p.printer.SpineRange(p.Pages)
	fromTemplate := problem.Phrase("copy-spine-from-template", "pages", p.Pages, "width", p.Width/inch, "height", p.Height/inch)
	switch {
	case given == 0 && p.Spine == 0:
		p.faults.Add(problem.Fault("spine-needed", "printer", name, "template", fromTemplate, "pages", p.Pages).For("cover.spine"))
	case given == 0:
	case least <= given && given <= most:
		p.Spine = given
	case p.Spine == 0:
		p.faults.Add(problem.Fault("spine-implausible", "spine", given/inch, "pages", p.Pages, "printer", name).
			For("cover.spine").Advising(fromTemplate))
	default:
		p.faults.Add(problem.Fault("spine-off-formula", "spine", given/inch, "pages", p.Pages, "printer", name, "right", p.Spine/inch).
			For("cover.spine"))
	}
}

// puzzlesFilling estimates how many puzzles like the book's take up so many pages.
func (p *Plan) puzzlesFilling(pages int) int {
	if len(p.Places) == 0 { // a guess of one to a page
		return pages
	}
	taken := 0.0 // by the puzzles and their answers, if they were packed tight
	for i, s := range p.Sections {
		cell := s.AnswerCell
		if p.book.AnswersPerPage == 0 { // a few answers grow to fill their page, and more would not
			cell = min(cell, p.theme.Grids.PackedAnswerCell())
		}
		answer, kinds := 0.0, p.answerKinds(i)
		for _, kind := range kinds {
			answer += cell * cell * float64(kind.cols*kind.rows) / float64(len(kinds))
		}
		taken += float64(s.Count) * (1/float64(s.densest) + answer/(p.live.W*p.live.H))
	}
	return int(math.Ceil(float64(pages*len(p.Places)) / taken))
}

// puzzlesToReach estimates how many more puzzles make a book of so many pages. It errs on the high side,
// since the first ones only fill up the part-filled pages.
func (p *Plan) puzzlesToReach(pages int) int {
	front := p.Sections[0].First - 1
	return max(1, p.puzzlesFilling(pages-front)-len(p.Places))
}
