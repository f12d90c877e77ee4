package newspaper

import (
	"cmp"
	"math"
	"slices"
	"sort"

	"binarybook/internal/problem"
	"binarybook/layout/flow"
	"binarybook/layout/model"
	"binarybook/layout/page"
	"binarybook/layout/parts"
)

// This file tries the arrangements in a slot, and chooses one.

// The rules over and under a panel, and the room that they take with their air.
const topRule, footRule, aboveRoom, belowRoom = 1.8, 0.5, 5.5, 5

// chooser measures the pieces on their longest days, and remembers what it has measured.
type chooser struct {
	*Plan
	days    []Day
	code    flow.Block
	heights map[measure]float64
}

type measure struct {
	piece                      string
	textSize, titleSize, width float64
}

func (p *Plan) pen(size float64) flow.Pen {
	pen := p.theme.Small().At(size)
	pen.Leading = 1.2
	return pen
}

// tallest returns how a piece's height depends on its width. One that is too wide is endlessly high.
func (c *chooser) tallest(key measure, days []Day, set func(d Day, width float64) flow.Block) func(float64) float64 {
	const leastEms = 6
	return func(width float64) float64 {
		key.width = math.Floor(width*4) / 4
		if key.width < leastEms*key.textSize {
			return parts.Unlimited
		}
		height, known := c.heights[key]
		if known {
			return height
		}
		for _, d := range days {
			block := set(d, key.width)
			if block.W > key.width+slack {
				block.H = parts.Unlimited
			}
			height = max(height, block.H)
		}
		c.heights[key] = height
		return height
	}
}

func (c *chooser) trial(height, textSize, titleSize, answerCell float64) trial {
	const leastRulesEms = 10 // narrower ones are hard to read
	n, pen := c.newspaper, c.pen(textSize)
	anyDay := c.days[:1] // only the head differs with the title
	t := trial{room: page.Box{Y: aboveRoom, W: c.Width, H: height - aboveRoom - belowRoom}, gap: textSize, shape: c.gridShape}
	t.answer = c.answerSize(answerCell, textSize)
	t.head = c.tallest(measure{"head", textSize, titleSize, 0}, c.days, func(d Day, width float64) flow.Block {
		return c.heading(d, pen, titleSize, width)
	})
	t.caption = c.tallest(measure{"caption", textSize, 0, 0}, anyDay, func(d Day, width float64) flow.Block {
		d.Number = c.theme.Widest(1000) // if a longer one takes another line, the solution gives way
		return c.caption(d, pen, width)
	})
	notes := c.tallest(measure{"notes", textSize, 0, 0}, anyDay, func(d Day, width float64) flow.Block {
		return c.notes(d, pen, c.code, width, 0)
	})
	t.notes = func(width float64) float64 {
		switch {
		case n.HideRules && n.Author == "" && n.Link == "":
			return 0
		case !n.HideRules && width < min(leastRulesEms*textSize, c.Width):
			return parts.Unlimited
		}
		return notes(width)
	}
	return t
}

// answerSize returns a box that holds any day's solution, and is wide enough for its caption.
func (p *Plan) answerSize(cell, textSize float64) (size page.Box) {
	const frame, captionEms = 2, 6.5
	if p.newspaper.HideSolution {
		return size
	}
	for _, s := range p.newspaper.Week {
		size.W = max(size.W, cell*float64(s.Width)+frame)
		size.H = max(size.H, cell*float64(s.Height)+frame)
	}
	size.W = min(p.Width, max(size.W, captionEms*textSize))
	return size
}

// cells returns each day's cell in an arrangement, and its solution's.
func (p *Plan) cells(a arrangement) (puzzles, answers []float64) {
	for _, s := range p.newspaper.Week {
		puzzles = append(puzzles, p.largestCell(p.theme.Grids.PuzzleFrame(s.Width, s.Height), a.grid.W, a.grid.H))
		answers = append(answers, p.largestCell(parts.Frame{Cols: s.Width, Rows: s.Height}, a.answer.W, a.answer.H))
	}
	return puzzles, answers
}

// What each thing counts for in a score, against 1 for the puzzle's cells.
const smallAnswerCost, largeAnswerCost, textWorth, titleWorth, blankCost = 0.9, 0.1, 0.12, 0.06, 0.5

// score weighs cells to write in against a solution, a title and rules that can be read, and a slot that looks filled.
// It is 0 if a cell is too small.
func (c *chooser) score(t trial, a arrangement, floor float64) float64 {
	puzzles, answers := c.cells(a)
	for i, s := range c.newspaper.Week {
		if puzzles[i] < c.leastCell(c.theme.Grids.PuzzleFrame(s.Width, s.Height), floor) {
			return 0
		}
	}
	score := math.Log(slices.Min(puzzles))
	if !c.newspaper.HideSolution {
		answer := slices.Min(answers)
		if answer < c.leastAnswerCell()-0.1 {
			return 0
		}
		legible := min(4.4*mm, max(3*mm, slices.Max(puzzles)/2.9), 0.62*slices.Min(puzzles))
		score += smallAnswerCost*math.Log(min(answer, legible)/legible) - largeAnswerCost*max(0, math.Log(answer/legible)-0.05)
	}
	gridW := min(a.grid.W, a.grid.H/t.shape)
	unused := (a.grid.W*a.grid.H - gridW*gridW*t.shape + 0.6*a.notes.W*(a.notes.H-t.notes(a.notes.W))) / (t.room.W * t.room.H)
	return 100 + score + textWorth*math.Log(a.textSize) + titleWorth*math.Log(a.titleSize) - blankCost*unused
}

func (p *Plan) leastAnswerCell() float64 {
	if p.theme.LargePrint {
		return p.theme.Grids.AnswerLimits().Least
	}
	return max(min(2.4*mm, 0.9*slices.Min(p.Cells)), p.theme.Grids.LeastCell(parts.Frame{}))
}

// best returns the best arrangement in a height, or nil. A height of 0 takes whatever leaves the grid the whole width.
func (c *chooser) best(height float64) (best *arrangement) {
	const spacious, leastCellInSlot, largestAnswerCell = 1e5, 3.2 * mm, 5 * mm
	inSlot := height > 0
	side := c.Width // that the type goes by
	if inSlot {
		side = min(c.Width, 1.25*height)
	}
	least := c.theme.LeastType
	usual := max(least, min(9.5, 5.6+side/100))
	bestScore := 0.0
	for _, textSize := range slices.Compact([]float64{1.13 * usual, usual, (usual + least) / 2, least}) {
		titleSize := max(1.6*textSize, min(24, side/14))
		for answerCell := c.leastAnswerCell(); answerCell <= max(largestAnswerCell, c.leastAnswerCell()); answerCell += 0.2 * mm {
			t := c.trial(cmp.Or(height, spacious), textSize, titleSize, answerCell)
			for _, a := range t.arrangements(inSlot) {
				if !t.fits(a) {
					continue
				}
				a.textSize, a.titleSize, a.answer = textSize, titleSize, t.answer
				var score float64
				if inSlot {
					score = c.score(t, a, leastCellInSlot)
				} else {
					a, score = c.closedUp(t, a)
				}
				if score > bestScore {
					best, bestScore = &a, score
				}
			}
		}
	}
	return best
}

// closedUp takes out the room that the grid does not need, and scores what is left.
func (c *chooser) closedUp(t trial, a arrangement) (arrangement, float64) {
	spare := a.grid.H - c.gridH
	a.grid.H = c.gridH
	a.notes.Y -= spare
	a.solution.Y -= spare
	t.room.H -= spare
	heightCost := 1.2 // how much the height counts against the score
	if c.theme.Look.Compact {
		heightCost = 3.5
	}
	return a, c.score(t, a, 0) - heightCost*math.Log(t.room.H)
}

func (p *Plan) chooser() *chooser {
	c := &chooser{Plan: p, days: p.longestDays(), heights: map[measure]float64{}, code: nothing}
	for i := range 7 { // the longest weekday in print may not be the longest in a link
		d := c.days[0]
		d.Date = d.Date.AddDate(0, 0, i)
		code, err := p.qr(d)
		if err != nil || code.W > p.Width {
			p.faults.Add(problem.Fault("link-too-long-for-panel").For("link"))
			break
		}
		if code.W > c.code.W {
			c.code = code
		}
	}
	return c
}

func (p *Plan) arrange() {
	c := p.chooser()
	if p.faults.Stops() {
		return
	}
	a := c.best(p.newspaper.Height)
	if a == nil {
		c.failToFit()
		return
	}
	p.arrangement = a
	p.Height = cmp.Or(p.newspaper.Height, max(a.grid.Bottom(), a.notes.Bottom(), a.solution.Bottom())+belowRoom)
	p.Cells, p.AnswerCells = p.cells(*a)
	logo := model.Printed(p.theme, p.newspaper.Logo, a.head.W*logoShare, 1.5*a.titleSize)
	p.faults.Add(model.CheckSharp("logo", p.newspaper.Logo, logo.W))
}

// failToFit says what would fit: a greater height, or less in the same slot.
func (c *chooser) failToFit() {
	const step, steps = 2 * mm, 300
	n := c.newspaper
	if n.Height == 0 {
		c.faults.Add(problem.Fault("panel-too-narrow", "width", n.Width/mm).For("width"))
		return
	}
	var fixes []*problem.Problem
	from := math.Ceil(n.Height / step)
	more := sort.Search(steps, func(i int) bool { return c.best((from+float64(i))*step) != nil })
	if more < steps {
		fixes = append(fixes, problem.Phrase("with-height", "height", (from+float64(more))*step/mm))
	}
	fitsHiding := func(rules, solution bool) bool {
		fewer := *c.Plan
		fewer.newspaper.HideRules, fewer.newspaper.HideSolution = rules, solution
		return fewer.chooser().best(n.Height) != nil
	}
	switch {
	case !n.HideSolution && fitsHiding(true, false):
		fixes = append(fixes, problem.Phrase("without-rules"))
	case !n.HideRules && fitsHiding(false, true):
		fixes = append(fixes, problem.Phrase("without-solution"))
	case fitsHiding(true, true):
		fixes = append(fixes, problem.Phrase("without-rules-or-solution"))
	}
	fault := problem.Fault("slot-too-small", "width", n.Width/mm, "height", n.Height/mm).For("height")
	if fixes != nil {
		fault.Advice = problem.Phrase("would-fit", "ways", fixes)
	}
	c.faults.Add(fault)
}
