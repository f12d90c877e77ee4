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

// setCourse is a lesson's blocks, and the one at which each technique's tips start.
type setCourse struct {
	all    []flow.Block
	starts map[engine.Technique]int
}

// pourCourse sets a lesson with the largest pictures that take no more pages than small ones do.
func (p *Plan) pourCourse(key, note string, set func(lesson.Typesetter) setCourse) {
	const narrowest = 31 // ems, for a picture with text beside it
	t := p.theme
	c := p.open(t.Words.Say(key), note)
	in := p.columnsOf(c, p.columnsFitting(narrowest), p.live.W)
	in.spread = true
	course := lesson.Typesetter{Theme: t, Column: in.Column, Syllabus: p.syllabus}
	pages := func(cell float64) int {
		course.Cell = cell
		return p.pagesFor(in, set(course).all)
	}
	smallest, largest := (7+1.5*t.Roomy)*mm, (11.5+2.5*t.Roomy)*mm
	if t.LargePrint {
		smallest, largest = 12*mm, 16*mm
	}
	blocks := kept(p, func() setCourse {
		fewest := pages(smallest)
		steps := int((largest - smallest) / cellStep)
		tooLarge := sort.Search(steps, func(step int) bool { return pages(smallest+float64(step+1)*cellStep) > fewest })
		course.Cell = smallest + float64(tooLarge)*cellStep
		return set(course)
	}, key, in, p.live, p.syllabus)
	pageOf := p.pour(c, in, slices.Clone(blocks.all))
	for technique, block := range blocks.starts {
		p.tipPages[technique] = pageOf[block]
	}
	if in.count == 1 {
		p.adornFoot(c)
	}
}

func (p *Plan) planRules() {
	p.pourCourse("rules", "", func(c lesson.Typesetter) setCourse {
		rules := c.Rules()
		all := append(rules, c.Levels()...)
		in := columns{Column: c.Column, count: 1}
		if c.LargePrint && p.pagesFor(in, all) > p.pagesFor(in, rules) { // the table is not worth a page of its own
			all = rules
		}
		return setCourse{all: all}
	})
}

func (p *Plan) planTips() {
	p.pourCourse("tips", p.withKey("tips-line"), func(c lesson.Typesetter) (set setCourse) {
		set.all, set.starts = c.Tips()
		return set
	})
}

func (p *Plan) planExample() {
	p.pourCourse("example", p.withKey("example-start"), func(c lesson.Typesetter) setCourse { return setCourse{all: c.Example()} })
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
