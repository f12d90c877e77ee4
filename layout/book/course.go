package book

import (
	"slices"
	"sort"

	"binarybook/engine"
	"binarybook/layout/flow"
	"binarybook/layout/lesson"
	"binarybook/layout/model"
	"binarybook/layout/teach"
)

// pourCourse sets a lesson with the largest pictures that take no more pages than small ones do.
// It returns the course that it chose, and each block's page.
func (p *Plan) pourCourse(key, note string, set func(lesson.Typesetter) []flow.Block) (chosen lesson.Typesetter, pageOf []int) {
	const narrowest = 31 // ems, for a picture with text beside it
	t := p.theme
	c := p.open(t.Words.Say(key), note)
	in := p.columnsOf(c, p.columnsFitting(narrowest), p.live.W)
	in.spread = true
	course := lesson.Typesetter{Theme: t, Column: in.Column, Syllabus: p.syllabus}
	pages := func(cell float64) int {
		course.Cell = cell
		return p.pagesFor(in, set(course))
	}
	smallest, largest := (7+1.5*t.Roomy)*mm, (11.5+2.5*t.Roomy)*mm
	if t.LargePrint {
		smallest, largest = 12*mm, 16*mm
	}
	fewest := pages(smallest)
	steps := int((largest - smallest) / cellStep)
	tooLarge := sort.Search(steps, func(step int) bool { return pages(smallest+float64(step+1)*cellStep) > fewest })
	course.Cell = smallest + float64(tooLarge)*cellStep
	pageOf = p.pour(c, in, set(course))
	if in.count == 1 {
		p.adornFoot(c)
	}
	return course, pageOf
}

func (p *Plan) planRules() {
	p.pourCourse("rules", "", func(c lesson.Typesetter) []flow.Block {
		rules := c.Rules()
		all := append(rules, c.Levels()...)
		in := columns{Column: c.Column, count: 1}
		if c.LargePrint && p.pagesFor(in, all) > p.pagesFor(in, rules) { // the table is not worth a page of its own
			return rules
		}
		return all
	})
}

func (p *Plan) planTips() {
	course, pageOf := p.pourCourse("tips", p.withKey("tips-line"), func(c lesson.Typesetter) []flow.Block {
		blocks, _ := c.Tips()
		return blocks
	})
	_, starts := course.Tips()
	for technique, block := range starts {
		p.tipPages[technique] = pageOf[block]
	}
}

func (p *Plan) planExample() {
	p.pourCourse("example", p.withKey("example-start"), lesson.Typesetter.Example)
}

// withKey words a chapter's note, and adds how to read its pictures.
func (p *Plan) withKey(note string) string {
	return p.theme.Words.Say(note) + " " + lesson.Illustrator{Theme: p.theme}.Key()
}

// pagesOfTips returns the pages of the first and the last of some techniques' tips, or zeros in a book without tips.
func (p *Plan) pagesOfTips(techniques []engine.Technique) (first, last int) {
	byPage := func(a, b engine.Technique) int { return p.tipPages[a] - p.tipPages[b] }
	return p.tipPages[slices.MinFunc(techniques, byPage)], p.tipPages[slices.MaxFunc(techniques, byPage)]
}

// syllabusOf gives the worked example the size of the book's first puzzles, if it has a page that shows one.
func syllabusOf(b Book) teach.Syllabus {
	syllabus, sections := model.SyllabusOf(b.Distinct, b.Sections...), model.WithPuzzles(b.Sections)
	if len(sections) == 0 {
		return syllabus
	}
	first := sections[0].Unmixed()[0]
	isSmall := first.Width*first.Height < teach.SampleSide*teach.SampleSide
	if slices.Contains(b.Front, "example") || isSmall && slices.Contains(b.Front, "rules") {
		syllabus.OpenWith(first.Width, first.Height, b.Puzzles)
	}
	return syllabus
}

// Opening returns the worked example, if it is not one of those whose answers no puzzle may have.
func (p *Plan) Opening() engine.Puzzle { return p.syllabus.Opening }
