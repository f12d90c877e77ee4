package book

import (
	"fmt"
	"math"
	"slices"

	"binarybook/engine"
	"binarybook/layout/internal/model"
	"binarybook/layout/internal/teach"
)

// checkPress holds the plan to its printer's rules, with empty grids standing in for the puzzles.
func (p *Plan) checkPress() {
	const thickBooklet = 64
	paper := p.book.Paper
	if p.printer.Folded && p.Pages > thickBooklet {
		p.faults.Warn("page.printer", "%d pages are too many to fold and staple well (about %d is the most)", p.Pages, thickBooklet).
			Fix("split it into two booklets, or have it bound")
	}
	if !p.printer.OnDemand {
		return
	}
	name := p.printer.Name
	p.Spine = p.printer.Spine(p.Pages, paper.Cream)
	if p.book.Cover != nil && p.book.Cover.Spine > 0 {
		p.Spine = p.book.Cover.Spine
	}
	switch size := fmt.Sprintf("%.4g × %.4g in", paper.Width/inch, paper.Height/inch); {
	case p.printer.Takes(paper.Width, paper.Height):
	case p.printer.MoreTrims:
		p.faults.Warn("page.size", "%s is not one of %s's usual sizes", size, name).
			Fix("%s", "check its list of sizes, or use "+p.printer.Trims)
	default:
		p.faults.Fail("page.size", "%s does not print pages of %s", name, size).Fix("%s", "use a page "+p.printer.Trims)
	}
	if most := p.printer.MostPages(paper.Width, paper.Height, paper.Cream); p.Pages > most {
		p.faults.Fail("page.printer", "%d pages; %s takes at most %d", p.Pages, name, most).
			Fix("remove about %d puzzles, or make two volumes", p.puzzlesFilling(p.Pages-most))
		return
	}
	if least := p.printer.LeastPages; p.Pages < least {
		p.faults.Fail("page.printer", "%d pages; %s needs %d", p.Pages, name, least).
			Fix("add about %d puzzles", p.puzzlesToReach(least))
	}
	var standIns []engine.Puzzle
	for _, s := range p.book.Sections {
		blank := teach.Blank(s.Width, s.Height)
		standIns = append(standIns, s.Own...)
		standIns = append(standIns, slices.Repeat([]engine.Puzzle{{Givens: blank, Solution: blank, Level: s.Level}}, s.Count-len(s.Own))...)
	}
	for _, breach := range p.printer.Preflight(model.PagesOf(p.reading(standIns)), p.Pages, paper.Color) {
		key := "page.printer"
		if breach.Margin {
			key = "page.margins"
		}
		p.faults.Fail(key, "%s", breach.Problem).Fix("%s", breach.Fix)
	}
}

// checkFilled measures the pages again, with their puzzles.
func (p *Plan) checkFilled(d *model.Document) error {
	if !p.printer.OnDemand {
		return nil
	}
	if breaches := p.printer.Preflight(model.PagesOf(d), p.Pages, p.book.Paper.Color); breaches != nil {
		return fmt.Errorf("%s: %s", breaches[0].Problem, breaches[0].Fix)
	}
	return nil
}

// puzzlesFilling estimates how many puzzles like the book's take up so many pages.
func (p *Plan) puzzlesFilling(pages int) int {
	return int(math.Ceil(float64(pages*len(p.Places)) / p.pagesTaken()))
}

// puzzlesToReach estimates how many more puzzles make a book of so many pages. It errs on the high side,
// since the first ones only fill up the part-filled pages.
func (p *Plan) puzzlesToReach(pages int) int {
	front := p.Sections[0].First - 1
	return max(1, p.puzzlesFilling(pages-front)-len(p.Places))
}

// pagesTaken is how many pages the puzzles and their answers would fill if they were packed tight.
func (p *Plan) pagesTaken() (pages float64) {
	for i, s := range p.Sections {
		answer := s.AnswerCell * s.AnswerCell * float64(p.book.Sections[i].Width*p.book.Sections[i].Height)
		pages += float64(s.Count) * (1/float64(s.densest) + answer/(p.live.W*p.live.H))
	}
	return pages
}
