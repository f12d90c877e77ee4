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
func (c *chooser) tallest(key measure, set func(d Day, width float64) flow.Block) func(float64) float64 {
	return func(width float64) float64 {
		key.width = math.Floor(width*4) / 4
		height, known := c.heights[key]
		for i := 0; !known && i < len(c.days); i++ {
			if key.width < 6*key.textSize {
				height = parts.Unlimited
			} else if block := set(c.days[i], key.width); block.W > key.width+1e-6 {
				height = parts.Unlimited
			} else {
				height = max(height, block.H)
			}
			if key.piece != "head" { // the others are the same under any title
				break
			}
		}
		c.heights[key] = height
		return height
	}
}

func (c *chooser) trial(height, textSize, titleSize, answerCell float64) trial {
	pen, t := c.pen(textSize), trial{room: page.Box{Y: aboveRoom, W: c.Width, H: height - aboveRoom - belowRoom}, gap: textSize}
	for _, s := range c.newspaper.Week {
		const frame = 2
		t.answer.W, t.answer.H = max(t.answer.W, answerCell*float64(s.Width)+frame), max(t.answer.H, answerCell*float64(s.Height)+frame)
		fit := c.theme.Sizer(c.theme.Grids.PuzzleFrame(s.Width, s.Height)).Fit(c.Width, parts.Unlimited, parts.Unlimited)
		t.shape = max(t.shape, fit.H/fit.W)
	}
	if t.answer.W = min(c.Width, max(t.answer.W, 6.5*textSize)); c.newspaper.HideSolution {
		t.answer = page.Box{}
	}
	t.head = c.tallest(measure{"head", textSize, titleSize, 0}, func(d Day, w float64) flow.Block { return c.heading(d, pen, titleSize, w) })
	t.caption = c.tallest(measure{"caption", textSize, 0, 0}, func(d Day, w float64) flow.Block {
		d.Number = c.theme.Widest(1000) // if a longer one takes another line, the solution gives way
		return c.caption(d, pen, w)
	})
	notes := c.tallest(measure{"notes", textSize, 0, 0}, func(d Day, w float64) flow.Block { return c.notes(d, pen, c.code, w, 0) })
	t.notes = func(width float64) float64 {
		if n := c.newspaper; n.HideRules && n.Author == "" && n.Link == "" {
			return 0
		} else if !n.HideRules && width < min(10*textSize, c.Width) { // too narrow to read
			return parts.Unlimited
		}
		return notes(width)
	}
	return t
}

func (c *chooser) fits(t trial, a arrangement) bool {
	const slack = 1e-6
	for _, box := range []page.Box{a.head, a.grid, a.notes, a.solution} {
		// A piece that is endlessly high leaves no number to compare.
		if within := min(box.X, box.Y, box.W, box.H, t.room.W-box.Right(), t.room.Bottom()-box.Bottom()) >= -slack; !within {
			return false
		}
	}
	return a.grid.W > 0 && t.head(a.head.W) <= a.head.H+slack && t.notes(a.notes.W) <= a.notes.H+slack &&
		t.solutionSize().H <= a.solution.H+slack
}

// cells returns each day's cell in an arrangement, and its solution's.
func (p *Plan) cells(a arrangement) (puzzles, answers []float64) {
	for _, s := range p.newspaper.Week {
		puzzles = append(puzzles, p.theme.Sizer(p.theme.Grids.PuzzleFrame(s.Width, s.Height)).Fit(a.grid.W, a.grid.H+1e-9, parts.Unlimited).Cell)
		answers = append(answers, p.theme.Sizer(parts.Frame{Cols: s.Width, Rows: s.Height}).Fit(a.answer.W, a.answer.H, parts.Unlimited).Cell)
	}
	return puzzles, answers
}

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
	if answer := slices.Min(answers); !c.newspaper.HideSolution {
		if answer < c.leastAnswerCell()-0.1 {
			return 0
		}
		legible := min(4.4*mm, max(3*mm, slices.Max(puzzles)/2.9), 0.62*slices.Min(puzzles))
		score += 0.9*math.Log(min(answer, legible)/legible) - 0.1*max(0, math.Log(answer/legible)-0.05)
	}
	gridW := min(a.grid.W, a.grid.H/t.shape)
	unused := (a.grid.W*a.grid.H - gridW*gridW*t.shape + 0.6*a.notes.W*(a.notes.H-t.notes(a.notes.W))) / (t.room.W * t.room.H)
	return 100 + score + 0.12*math.Log(a.textSize) + 0.06*math.Log(a.titleSize) - 0.5*unused
}

func (p *Plan) leastAnswerCell() float64 {
	if p.theme.LargePrint {
		return p.theme.Grids.AnswerLimits().Least
	}
	return max(min(2.4*mm, 0.9*slices.Min(p.Cells)), p.theme.Grids.LeastCell(parts.Frame{}))
}

// heightCost is how much a panel's height counts against its score, where the slot leaves that free.
func (p *Plan) heightCost() float64 {
	if p.theme.Look.Compact {
		return 3.5
	}
	return 1.2
}

// best returns the best arrangement in a height, or nil. A height of 0 takes whatever leaves the grid the whole width.
func (c *chooser) best(height float64) (best *arrangement) {
	const spacious = 1e5
	least, bestScore := c.theme.LeastType, 0.0
	side, ways, floor := min(c.Width, 1.25*height), arrangers, 3.2*mm
	if height == 0 {
		side, ways, floor = c.Width, arrangers[:2], 0
	}
	usual := max(least, min(9.5, 5.6+side/100))
	for _, textSize := range slices.Compact([]float64{1.13 * usual, usual, max(least, (usual+least)/2), least}) {
		titleSize := max(1.6*textSize, min(24, side/14))
		for answerCell := c.leastAnswerCell(); answerCell <= max(5*mm, c.leastAnswerCell()); answerCell += 0.2 * mm {
			t := c.trial(cmp.Or(height, spacious), textSize, titleSize, answerCell)
			for i, arrange := range ways {
				for _, ems := range []float64{7.5, 9, 12, 16}[:min(4, 1+3*(i/2))] { // the first two have no column
					t.column = ems * textSize
					a := arrange(t)
					a.textSize, a.titleSize, a.answer = textSize, titleSize, t.answer
					if !c.fits(t, a) {
						continue
					}
					penalty, judged := 0.0, t
					if height == 0 { // close up the room that the grid does not need
						spare := a.grid.H - c.gridH
						a.grid.H, a.notes.Y, a.solution.Y, judged.room.H = c.gridH, a.notes.Y-spare, a.solution.Y-spare, t.room.H-spare
						penalty = c.heightCost() * math.Log(judged.room.H)
					}
					if score := c.score(judged, a, floor) - penalty; score > bestScore {
						best, bestScore = &a, score
					}
				}
			}
		}
	}
	return best
}

func (p *Plan) chooser() *chooser {
	c := &chooser{Plan: p, days: p.longestDays(), heights: map[measure]float64{}, code: flow.Space(0, 0)}
	for i := range 7 { // the longest weekday in print may not be the longest in a link
		d := c.days[0]
		d.Date = d.Date.AddDate(0, 0, i)
		code, err := p.qr(d)
		if err != nil || code.W > p.Width {
			p.faults.Add(problem.Fault("link-too-long-for-panel").For("link"))
			break
		} else if code.W > c.code.W {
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
	if p.Height, p.arrangement = p.newspaper.Height, c.best(p.newspaper.Height); p.arrangement == nil {
		c.failToFit()
		return
	}
	a := p.arrangement
	if p.Height == 0 {
		p.Height = max(a.grid.Bottom(), a.notes.Bottom(), a.solution.Bottom()) + belowRoom
	}
	if p.Cells, p.AnswerCells = p.cells(*a); p.newspaper.Logo != nil {
		p.faults.Add(model.CheckSharp("logo", p.newspaper.Logo, p.logo(a.head.W*0.3, 1.5*a.titleSize).W))
	}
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
	if more := sort.Search(steps, func(i int) bool { return c.best((from+float64(i))*step) != nil }); more < steps {
		fixes = append(fixes, problem.Phrase("with-height", "height", (from+float64(more))*step/mm))
	}
	for _, less := range []struct {
		advice                             *problem.Problem
		hideRules, hideSolution, hidesBoth bool
	}{
		{problem.Phrase("without-rules"), true, n.HideSolution, false},
		{problem.Phrase("without-solution"), n.HideRules, true, false},
		{problem.Phrase("without-rules-or-solution"), true, true, true},
	} {
		fewer := *c.Plan
		fewer.newspaper.HideRules, fewer.newspaper.HideSolution = less.hideRules, less.hideSolution
		if less.hidesBoth == (less.hideRules && less.hideSolution) && fewer.chooser().best(n.Height) != nil {
			fixes = append(fixes, less.advice)
			break
		}
	}
	fault := problem.Fault("slot-too-small", "width", n.Width/mm, "height", n.Height/mm).For("height")
	if fixes != nil {
		fault.Advice = problem.Phrase("would-fit", "ways", fixes)
	}
	c.faults.Add(fault)
}
