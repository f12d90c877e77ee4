package newspaper

import (
	"cmp"
	"math"
	"slices"

	"binarybook/layout/flow"
	"binarybook/layout/pack"
	"binarybook/layout/page"
	"binarybook/layout/parts"
)

// This file tries the arrangements in a slot, and chooses one.

// The rules over and under a panel, and the room that they take with their air.
const topRule, footRule, aboveRoom, belowRoom = 1.8, 0.5, 4, 4

// chooser measures a shape's pieces on their longest days, and remembers what it has measured.
type chooser struct {
	*Plan
	shape
	sizes   map[measure]pack.Size
	lineUps []Day // of the shape's days, one for each set of grids
}

type measure struct {
	piece                      string
	textSize, otherSize, width float64
}

func (p *Plan) pen(size float64) flow.Pen {
	pen := p.theme.Small().At(size)
	pen.Leading = 1.2
	return pen
}

// measured returns how a piece's size depends on the width that it may take. One that is too wide is endlessly high.
func (c *chooser) measured(key measure, days []Day, set func(d Day, width float64) flow.Block) func(float64) pack.Size {
	const leastEms = 6
	return func(width float64) pack.Size {
		key.width = math.Floor(width*4) / 4
		if key.width < leastEms*key.textSize {
			return pack.Size{H: parts.Unlimited}
		}
		size, known := c.sizes[key]
		if known {
			return size
		}
		for _, d := range days {
			block := set(d, key.width)
			if block.W > key.width+slack {
				block.H = parts.Unlimited
			}
			size = pack.Size{W: max(size.W, math.Ceil(block.W*4)/4), H: max(size.H, block.H)}
		}
		c.sizes[key] = size
		return size
	}
}

func (c *chooser) trial(k packer, height, textSize, titleSize, answerCell float64) trial {
	const leastRulesEms = 10 // narrower ones are hard to read
	n, pen, d := c.newspaper, c.pen(textSize), c.days[0]
	t := trial{room: page.Box{Y: aboveRoom, W: c.slot.W, H: height - aboveRoom - belowRoom}, gap: pen.Size, isPage: d.isPage()}
	head := c.measured(measure{"head", pen.Size, titleSize, 0}, c.days, func(d Day, width float64) flow.Block {
		return c.heading(d, k.pen, titleSize, width)
	})
	t.head = func(width float64) float64 { return head(width).H }
	notes := c.measured(measure{"notes", pen.Size, 0, 0}, c.withLongestRules(), func(d Day, width float64) flow.Block {
		return c.notes(d, pen, c.code, width, 0)
	})
	t.notes = func(width float64) float64 {
		switch {
		case c.rulesOf(d)+n.Author+n.Link == "":
			return 0
		case !n.HideRules && width < min(leastRulesEms*pen.Size, c.slot.W):
			return parts.Unlimited
		}
		return notes(width).H
	}
	t.solutions = func(float64) pack.Size { return pack.Size{} }
	if c.solves != nil {
		t.solutions = c.measured(measure{"solutions", pen.Size, answerCell, 0}, c.solves[:1], func(_ Day, width float64) flow.Block {
			return c.solutions(c.solves, pen, answerCell, width)
		})
	}
	if c.hasLoneSolution() {
		grid := c.solutionGrid(c.solves[0].Parts[0].Puzzle, answerCell)
		t.lone = pack.Size{W: grid.W, H: grid.H}
		t.caption = c.measured(measure{"caption", pen.Size, 0, 0}, c.solves, func(d Day, width float64) flow.Block {
			d.Number = c.theme.Widest(mostNumber)
			return c.sideCaption(d, pen, width)
		})
	}
	t.puzzles = func(room pack.Size) (size pack.Size) {
		for _, d := range c.lineUps {
			each := k.pack(d, room).Size()
			size = pack.Size{W: max(size.W, each.W), H: max(size.H, each.H)}
		}
		return size
	}
	return t
}

// withLongestRules returns the one of the shape's days whose rules have the most to say.
func (c *chooser) withLongestRules() []Day {
	return []Day{slices.MaxFunc(c.days, func(a, b Day) int { return len(c.rulesOf(a)) - len(c.rulesOf(b)) })}
}

// What each thing counts for in a score, against 1 for the puzzles' cells.
const smallAnswerCost, largeAnswerCost, textWorth, titleWorth, blankCost = 0.9, 0.1, 0.12, 0.06, 0.5

// score weighs cells to write in against solutions, a title and rules that can be read, and a slot that looks filled.
// It is 0 if a cell is too small.
func (c *chooser) score(k packer, t trial, a arrangement, floor float64) float64 {
	least, most, filled := parts.Unlimited, 0.0, 0.0
	for _, d := range c.lineUps {
		packed, area := k.pack(d, pack.Size{W: a.grid.W, H: a.grid.H + slack}), 0.0
		cell := packed.cells[0]
		for i, part := range d.Parts {
			if cell <= 0 || cell < c.leastCell(k.frameOf(part), part.Prize, floor) {
				return 0
			}
			area += packed.Figures[i].W * packed.Figures[i].H
		}
		least, most, filled = min(least, cell), max(most, cell), max(filled, area)
	}
	score := math.Log(least)
	if c.solves != nil {
		legible, cost := min(4.4*mm, max(3*mm, most/2.9), 0.62*least), smallAnswerCost
		if t.isPage {
			cost /= 2
		} else if c.slot.H > 0 { // what the solution takes, the grid loses
			cost /= 6
		}
		score += cost*math.Log(min(a.answerCell, legible)/legible) - largeAnswerCost*max(0, math.Log(a.answerCell/legible)-0.05)
	}
	blankText := a.notes.W*(a.notes.H-t.notes(a.notes.W)) + a.head.W*(a.head.H-t.head(a.head.W))
	unused, text := (a.grid.W*a.grid.H-filled+0.6*blankText)/(t.room.W*t.room.H), textWorth
	if t.isPage { // among so many grids, small type is lost
		text *= 3
	}
	return 100 + score + text*math.Log(a.textSize) + titleWorth*math.Log(a.titleSize) - blankCost*unused
}

// leastAnswerCell is smaller than usual only where the puzzle's own cells are.
func (c *chooser) leastAnswerCell() float64 {
	if c.theme.LargePrint {
		return c.theme.Grids.AnswerLimits().Least
	}
	least := 2.5 * mm
	for _, solved := range c.solves {
		least = min(least, 0.9*c.slot.W/float64(solved.Parts[0].Puzzle.Givens.Width()))
	}
	return max(least, c.theme.Grids.LeastCell(parts.Frame{}))
}

// floor is the least cell in a slot. One whose height the panel has chosen for itself takes any that its width gives.
func (c *chooser) floor() float64 {
	if c.newspaper.Height == 0 && c.slot == c.usual {
		return 2 * mm
	}
	return 3.2 * mm
}

// answerCells returns those that are worth a try.
func (c *chooser) answerCells() (cells []float64) {
	const largest, step = 5 * mm, 1.1
	for cell := c.leastAnswerCell(); cells == nil || cell <= largest && c.solves != nil; cell *= step {
		cells = append(cells, cell)
	}
	return cells
}

// bestForm returns nil if no arrangement fits. Without a height, it takes whatever leaves the puzzles the whole width.
func (p *Plan) bestForm(s shape) (best *form) {
	const spacious, pageCell = 1e5, 9 * mm
	c := &chooser{Plan: p, shape: s, sizes: map[measure]pack.Size{}}
	for _, d := range s.days {
		size := answerFrame(d.Parts[0].Puzzle)
		if !slices.ContainsFunc(c.lineUps, func(other Day) bool { return answerFrame(other.Parts[0].Puzzle) == size }) {
			c.lineUps = append(c.lineUps, d)
		}
	}
	inSlot, side, largestCell, largestTitle := s.slot.H > 0, s.slot.W, parts.Unlimited, 24.0 // the type goes by the side
	if inSlot {
		side = min(side, 1.25*s.slot.H)
	}
	if s.days[0].isPage() {
		largestTitle = 34
		if !inSlot {
			largestCell = p.leastCell(parts.Frame{}, true, pageCell)
		}
	}
	least := p.theme.LeastType
	usual := max(least, min(9.5, 5.6+side/100))
	bestScore := 0.0
	for _, textSize := range slices.Compact([]float64{1.13 * usual, usual, (usual + least) / 2, least}) {
		labelSize := textSize
		if s.days[0].isPage() { // its headings need not shrink with a crowded column of text
			labelSize = max(textSize, usual)
		}
		k, titleSize := p.packerFor(labelSize, largestCell), max(1.6*labelSize, min(largestTitle, side/17))
		for _, answerCell := range c.answerCells() {
			t := c.trial(k, cmp.Or(s.slot.H, spacious), textSize, titleSize, answerCell)
			for _, a := range t.arrangements(inSlot) {
				if !t.fits(a) {
					continue
				}
				a.textSize, a.labelSize, a.titleSize, a.answerCell, a.mostCell = textSize, labelSize, titleSize, answerCell, largestCell
				size := s.slot
				var score float64
				if inSlot {
					score = c.score(k, t, a, c.floor())
				} else {
					a, size.H, score = c.closedUp(k, t, a)
				}
				if score > bestScore {
					best, bestScore = &form{p, s, a, size}, score
				}
			}
		}
	}
	return best
}

// closedUp takes out the room that the puzzles do not need, and scores what is left.
func (c *chooser) closedUp(k packer, t trial, a arrangement) (closed arrangement, height, score float64) {
	spare := a.grid.H - t.puzzles(pack.Size{W: a.grid.W, H: a.grid.H}).H
	a.grid.H -= spare
	a.notes.Y -= spare
	a.solution.Y -= spare
	t.room.H -= spare
	heightCost := 1.2 // how much the height counts against the score
	if c.theme.Look.Compact {
		heightCost = 3.5
	}
	return a, t.room.Bottom() + belowRoom, c.score(k, t, a, 0) - heightCost*math.Log(t.room.H)
}
