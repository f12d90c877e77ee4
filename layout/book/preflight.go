package book

import (
	"fmt"
	"math"
	"slices"

	"binarybook/engine"
	"binarybook/layout/model"
	"binarybook/layout/press"
	"binarybook/layout/teach"
)

// checkPress holds the plan to its printer's rules, with empty grids standing in for the puzzles.
func (p *Plan) checkPress() {
	const thickBooklet = 64
	paper := p.book.Paper
	if p.printer.Folded && p.Pages > thickBooklet {
		p.faults.Warn("page.printer", "%d pages are too many to fold and staple well (about %d is the most)", p.Pages, thickBooklet).
			Fix("split it into two booklets, or have it bound")
	}
	if p.takeBreaches(p.printer.Check(paper.Width, paper.Height)); !p.printer.OnDemand || p.faults.Fatal() {
		return
	}
	name, allowed := p.printer.Name, p.printer.Pages(paper.Width, paper.Height)
	if p.Pages > allowed.Most {
		p.faults.Fail("page.printer", "%d pages; %s takes at most %d%s", p.Pages, name, allowed.Most, allowed.Condition).
			Fix("remove about %d puzzles, or make two volumes", p.puzzlesFilling(p.Pages-allowed.Most))
		return
	}
	if p.Pages < allowed.Least {
		p.faults.Fail("page.printer", "%d pages; %s needs %d%s", p.Pages, name, allowed.Least, allowed.Condition).
			Fix("add about %d puzzles%s", p.puzzlesToReach(allowed.Least), allowed.IfThinner)
	}
	p.settleSpine()
	var standIns []engine.Puzzle
	for _, s := range p.book.Sections {
		blank := teach.Blank(s.Width, s.Height)
		standIn := engine.Puzzle{Givens: blank, Solution: blank, Level: s.Level}
		if s.Signs {
			standIn.Givens = blank.WithSigns(engine.Sign{})
		}
		standIns = append(standIns, s.Own...)
		standIns = append(standIns, slices.Repeat([]engine.Puzzle{standIn}, s.Count-len(s.Own))...)
	}
	p.takeBreaches(p.printer.Preflight(model.PagesOf(p.reading(filling{puzzles: standIns})), p.Pages, paper.Color))
}

func (p *Plan) takeBreaches(breaches []press.Breach) {
	for _, b := range breaches {
		p.faults = append(p.faults, model.Fault{Key: b.Key, Problem: b.Problem, Fix: b.Fix, Warning: b.Advice})
	}
}

func (p *Plan) settleSpine() {
	p.Spine = p.printer.Spine(p.Pages)
	if p.book.Cover == nil {
		return
	}
	given, name := p.book.Cover.Spine, p.printer.Name
	least, most := p.printer.SpineRange(p.Pages)
	fromTemplate := fmt.Sprintf("get its cover template for %d pages of %.4g × %.4g in, and copy the width from that",
		p.Pages, p.Width/inch, p.Height/inch)
	switch {
	case given == 0 && p.Spine == 0:
		p.faults.Fail("cover.spine", "the cover needs the width of its spine, for which %s publishes no formula", name).
			Fix("%s, as in cover: {spine: 0.31in, spine-pages: %d}", fromTemplate, p.Pages)
	case given == 0:
	case least <= given && given <= most:
		p.Spine = given
	case p.Spine == 0:
		p.faults.Fail("cover.spine", "a spine of %.3f in cannot be right for %d pages at %s", given/inch, p.Pages, name).
			Fix("%s", fromTemplate)
	default:
		p.faults.Fail("cover.spine", "a spine of %.3f in cannot be right for %d pages, which at %s make %.3f in",
			given/inch, p.Pages, name, p.Spine/inch).
			Fix("leave the width out, and it follows the pages; if your template differs, check its page count, paper and binding")
	}
}

// checkFilled measures the pages again, with their puzzles.
func (p *Plan) checkFilled(d *model.Document) error {
	if !p.printer.OnDemand {
		return nil
	}
	for _, breach := range p.printer.Preflight(model.PagesOf(d), p.Pages, p.book.Paper.Color) {
		if !breach.Advice {
			return fmt.Errorf("%s: %s", breach.Problem, breach.Fix)
		}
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
