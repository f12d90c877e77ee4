package book

import (
	"slices"

	"binarybook/engine"
	"binarybook/layout/internal/flow"
	"binarybook/layout/internal/parts"
	"binarybook/layout/internal/theme"
)

// pourCourse sets a lesson with the largest pictures that take no more pages than small ones do.
// It returns the course that it chose, and each block's page.
func (p *Plan) pourCourse(key, note string, set func(parts.Course) []flow.Block) (chosen parts.Course, pageOf []int) {
	t := p.theme
	c := p.open(t.Words.Say(key), note)
	in := p.columnsOf(c, max(1, int(p.live.W/(31*t.Body().Size))), p.live.W)
	in.spread = true
	course := parts.Course{Theme: t, Column: in.Column, Syllabus: p.syllabus}
	pages := func(cell float64) int {
		course.Cell = cell
		return flow.Needed(len(flow.Pour(set(course), p.heights(c, in))), in.count)
	}
	smallest, largest := (7+1.5*t.Roomy)*mm, (11.5+2.5*t.Roomy)*mm
	if t.LargePrint {
		smallest = max(smallest, 8*mm)
	}
	fewest := pages(smallest)
	for cell := largest; pages(max(cell, smallest)) > fewest; {
		cell -= mm / 2
	}
	blocks := set(course)
	if in.count == 1 && t.Look.Art == theme.NoArt {
		blocks = grown(blocks, p.heights(c, in), course, set)
	}
	pageOf = p.pour(c, in, blocks)
	if in.count == 1 {
		p.adornFoot(c)
	}
	return course, pageOf
}

// grown enlarges the pictures of each page as far as that page allows. Every block keeps its index.
func grown(blocks []flow.Block, height func(int) float64, course parts.Course, set func(parts.Course) []flow.Block) []flow.Block {
	const largest = 17 * mm
	pages, best := flow.Even(blocks, height), slices.Clone(blocks)
	for course.Cell += mm; course.Cell <= largest; course.Cell += mm {
		larger, from := set(course), 0
		for i := 0; i < len(pages) && len(larger) == len(blocks); i++ {
			to := from + len(pages[i])
			if page := flow.Stack(flow.Start, larger[from:to]...); page.H <= height(i) && page.W <= course.W+1e-6 {
				copy(best[from:to], larger[from:to])
			}
			from = to
		}
	}
	if len(flow.Pour(best, height)) > len(pages) {
		return blocks
	}
	return best
}

func (p *Plan) planCourseRules() { p.pourCourse("rules", "", parts.Course.Rules) }

func (p *Plan) planCourseTips() {
	course, pageOf := p.pourCourse("tips", p.theme.Words.Say("tips-line")+" "+p.theme.PictureKey(), func(c parts.Course) []flow.Block {
		blocks, _ := c.Tips()
		return blocks
	})
	_, starts := course.Tips()
	p.noteTips(starts, pageOf)
}

func (p *Plan) planCourseExample() {
	p.pourCourse("example", p.theme.Words.Say("example-start")+" "+p.theme.PictureKey(), parts.Course.Example)
}

func (p *Plan) noteTips(starts map[engine.Technique]int, pageOf []int) {
	for technique, block := range starts {
		p.tipPages[technique] = pageOf[block]
	}
}

// pagesOfTips returns the pages of the first and the last of some techniques' tips, or zeros in a book without tips.
func (p *Plan) pagesOfTips(techniques []engine.Technique) (first, last int) {
	return p.tipPages[techniques[0]], p.tipPages[techniques[len(techniques)-1]]
}
