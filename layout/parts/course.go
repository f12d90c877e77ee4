package parts

import (
	"slices"
	"strconv"
	"strings"

	"binarybook/engine"
	"binarybook/layout/art"
	"binarybook/layout/flow"
	"binarybook/layout/page"
	"binarybook/layout/teach"
	"binarybook/layout/theme"
	"binarybook/layout/words"
)

// Course sets a theme's rules, tips and worked example in a column. Its Cell is that of a picture with room to spare,
// so a book can try several and take the one that fills its pages.
type Course struct {
	*Theme
	Column
	Syllabus teach.Syllabus
	Cell     float64
}

// PictureKey says how to read the pictures.
func (t *Theme) PictureKey() string {
	if t.framesNewCells() {
		return t.Words.Say("key-framed")
	} else if t.pieces.freshInColour {
		return t.Words.Say("key-coloured")
	}
	return t.Words.Say("key-pale")
}

func (c Course) measure() float64 { return min(c.W, c.Measure()) }

// text sets running text to a length that reads well.
func (c Course) text(text string, before float64) []flow.Block {
	if first, rest, parted := strings.Cut(text, "\n"); parted {
		return append(c.text(first, before), c.text(rest, c.Body().Size*0.6)...)
	}
	lines := c.Body().Lines(text, c.measure())
	if c.Look.Centred && len(lines) > 0 && len(lines) <= 4 {
		lines = []flow.Block{c.Body().Centered().Balanced(text, c.measure())}
	}
	for i := range lines {
		lines[i] = lines[i].In(c.W, 0, c.Align(), flow.Start)
	}
	if len(lines) > 0 {
		lines[0].Before = before
	}
	return lines
}

// item keeps blocks on one page if they fit on one, after a space that may grow.
func (c Course) item(blocks ...flow.Block) []flow.Block {
	blocks[0].Before, blocks[0].Give = 1.5*c.Body().Size, (2.6+3*max(0, c.Roomy))*c.Body().Size
	return flow.Together(c.H, blocks)
}

// Subheading is the pen for the name of a rule or a tip.
func (t *Theme) Subheading() flow.Pen {
	return t.Heading().At(t.Body().Size * (1.2 + 0.1*max(0, t.Roomy)))
}

// heading sets a name with something at the far end of a width, or under it in a centred theme.
func (c Course) heading(name string, aside flow.Block, width float64) flow.Block {
	pen := c.Aligned(c.Subheading())
	if c.Look.Centred {
		pen = pen.At(pen.Size * 1.12)
		return flow.Stack(flow.Middle, pen.Balanced(name, c.W), aside)
	}
	if pen.Width(name)+pen.Size+aside.W > width {
		return flow.Stack(flow.Start, pen.Text(name, c.W), aside)
	}
	return flow.Apart(width, flow.Middle, pen.Label(name), aside)
}

// Grade names a level beside its pips.
func (t *Theme) Grade(level engine.Level) flow.Block {
	name, pips, pen := t.grade(level)
	if t.LargePrint {
		return name
	}
	return flow.Row(min(name.W, pen.Size*0.8), flow.Middle, name, pips)
}

// lesson is a heading, a picture and a few sentences.
func (c Course) lesson(name string, aside, picture flow.Block, text string) []flow.Block {
	size := c.Body().Size
	blocks := []flow.Block{c.heading(name, aside, c.W), picture.In(c.W, 0, c.Align(), flow.Start).SpaceBefore(size * 0.55)}
	return c.item(append(blocks, c.text(text, size*0.6)...)...)
}

// cell returns the cell at which so many fit across a width, beside some room that is not cells.
func (c Course) cell(f Frame, width float64) float64 {
	least := c.LeastCell(f)
	if c.LargePrint {
		least = max(least, 5.5*mm)
	}
	return max(least, mm, c.Sizer(f).Fit(width, c.H*0.8, c.Cell).Cell)
}

// pair draws two pictures of a frame side by side if their cells stay near the course's, and else one above the other.
func (c Course) pair(f Frame, gap float64, first, second func(cell float64) flow.Block) (a, b flow.Block, across bool) {
	cell := c.cell(f, c.W)
	if halved := c.cell(f, (c.W-gap)/2); halved >= 0.7*cell || f.Rows > 2 {
		cell = halved
	}
	a, b = first(cell), second(cell)
	return a, b, a.W+gap+b.W <= c.W+1e-6
}

// beforeAndAfter joins two pictures with an arrow.
func (c Course) beforeAndAfter(f Frame, before, after func(cell float64) flow.Block) flow.Block {
	side := max(8, min(12, c.Body().Size))
	a, b, across := c.pair(f, 2.2*side, before, after)
	arrow := c.mark("arrow "+strconv.FormatBool(across), func() art.Outline { return art.Arrow(!across) }, c.Palette.Heading, side)
	if !across {
		return flow.Stack(flow.Middle, a, arrow.SpaceBefore(side/4), b.SpaceBefore(side/3))
	}
	return flow.Row(0, flow.Start, a, arrow.In(2.2*side, b.H, flow.Middle, flow.Middle), b)
}

// TipPicture draws a technique before and after.
func (c Course) TipPicture(technique engine.Technique) flow.Block {
	return c.tipPicture(teach.Tip(technique))
}

func (c Course) tipPicture(scene teach.Scene) flow.Block {
	if scene.Steps[0].Technique == engine.WhatIf {
		return c.trialAndTruth(scene)
	}
	rows, fresh := tipRows(scene)
	return c.beforeAndAfter(Frame{Cols: scene.Before.Width(), Rows: len(rows)},
		func(cell float64) flow.Block {
			spans := tipSpans(scene.Steps[0])
			if spans[0].takes == 0 { // the shading says it all
				return c.picture(page.RowsOf(scene.Before, rows...), cellsIn(spans, len(rows)-1), nil, false, cell)
			}
			return c.strip(page.RowsOf(scene.Before, rows...), spans, nil, cell)
		},
		func(cell float64) flow.Block { return c.strip(page.RowsOf(scene.After(), rows...), nil, fresh, cell) })
}

func (c Course) trialAndTruth(scene teach.Scene) flow.Block {
	return c.beforeAndAfter(sceneFrame(scene),
		func(cell float64) flow.Block { return c.Trial(scene, cell) },
		func(cell float64) flow.Block {
			return c.picture(page.CellsOf(scene.After()), nil, teach.Cells(scene.Fills()), true, cell)
		})
}

// Tips sets the techniques as far as the syllabus goes, and says at which block each starts.
func (c Course) Tips() (blocks []flow.Block, starts map[engine.Technique]int) {
	starts = map[engine.Technique]int{}
	for _, technique := range c.Syllabus.Techniques(engine.Beginner, c.Syllabus.Top()) {
		starts[technique] = len(blocks)
		name := words.Capital(c.Words.Say(technique.String()))
		text := c.TipText(technique, c.Syllabus.Signs)
		blocks = append(blocks, c.lesson(name, c.Grade(technique.Level()), c.TipPicture(technique), text)...)
		if technique == engine.LastOne && c.Syllabus.Signs {
			blocks = append(blocks, c.lesson(words.Capital(c.Words.Say("sign-count")), c.Grade(technique.Level()),
				c.tipPicture(teach.CountingWithSigns()), c.Words.Say("tip-sign-count"))...)
		}
		if technique == engine.Runs {
			narrow := Column{min(c.W, 1.06*c.Measure()), c.H}
			for _, more := range [][]flow.Block{c.runsTable(narrow), c.oneWayFills(narrow)} {
				for i := range more {
					more[i] = more[i].In(narrow.W, 0, c.Align(), flow.Start).In(c.W, 0, c.Align(), flow.Start)
				}
				blocks = append(blocks, c.item(more...)...)
			}
		}
	}
	return blocks, starts
}

// Rules sets the rules with their pictures, and a small puzzle with its answer.
func (c Course) Rules() []flow.Block {
	blocks := c.text(c.Words.Say("rules-goal"), 0)
	for i, rule := range c.Words.Rules(c.Syllabus) {
		name, rest, _ := strings.Cut(rule, ". ")
		if c.Look.Caption == theme.Badge {
			heading := flow.Row(c.Body().Size*0.6, flow.Middle,
				c.Badge(strconv.Itoa(i+1), c.Subheading().Size*1.6), c.Subheading().Text(name, c.W-3*c.Subheading().Size))
			blocks = append(blocks, c.rule(heading, rest, i)...)
		} else {
			blocks = append(blocks, c.rule(c.heading(strconv.Itoa(i+1)+". "+name, flow.Space(0, 0), c.W), rest, i)...)
		}
	}
	sample := teach.Sample(engine.Easy, c.Syllabus.Signs)
	labelled := func(key string, pieces engine.Grid) func(float64) flow.Block {
		return func(cell float64) flow.Block {
			grid := c.Grid(Frame{}, pieces, sample.Givens, cell)
			pen, text := c.Eyebrow(c.Words.Say(key), 7.5)
			return flow.Stack(flow.Start, c.Aligned(pen).Text(text, grid.W), grid.SpaceBefore(3))
		}
	}
	gap := 2.2 * min(12, c.Body().Size)
	puzzle, answer, _ := c.pair(Frame{Cols: 6, Rows: 6}, gap, labelled("sample-puzzle", sample.Givens),
		labelled("sample-answer", sample.Solution))
	pair := flow.Stack(c.Align(), flow.Wrap([]flow.Block{puzzle, answer}, c.W, gap, gap/2)...).In(c.W, 0, c.Align(), flow.Start)
	return append(blocks, c.item(append([]flow.Block{pair}, c.text(c.promise(c.Syllabus), c.Body().Size*0.8)...)...)...)
}

func (c Course) rule(heading flow.Block, text string, index int) []flow.Block {
	size, strips := c.Body().Size, ruleStrips(c.Syllabus)[index]
	judged := func(key string, mark func() art.Outline, rows []string, reason []span) func(float64) flow.Block {
		return func(cell float64) flow.Block {
			pen, ink := c.Quiet(c.Small()), c.Palette.Heading
			if reason != nil {
				ink = c.Palette.Strong
			}
			strip := c.picture(strips.cells(rows), cellsIn(reason, len(rows)-1), nil, false, cell)
			verdict := flow.Row(pen.Size*0.4, flow.Middle, c.mark(key, mark, ink, pen.Size*0.9), pen.Clipped(c.Words.Say(key), strip.W-2*pen.Size))
			return flow.Stack(c.Align(), strip, verdict.SpaceBefore(2))
		}
	}
	gap := 2.2 * min(12, size)
	right, wrong, _ := c.pair(Frame{Cols: 6, Rows: len(strips.right)}, gap,
		judged("right", art.Tick, strips.right, nil), judged("wrong", art.Cross, strips.wrong, strips.marked))
	picture := flow.Stack(c.Align(), flow.Wrap([]flow.Block{right, wrong}, c.W, gap, size/2)...).In(c.W, 0, c.Align(), flow.Start)
	return c.item(append(append([]flow.Block{heading}, c.text(text, size*0.2)...), picture.SpaceBefore(size*0.6))...)
}

// Levels is a table of what each level adds, or nothing if there is one level or they are hidden.
func (c Course) Levels() []flow.Block {
	if c.HideLevel || c.Syllabus.Top() == engine.Beginner {
		return nil
	}
	pen, width := c.Body(), c.W
	if c.Look.Centred {
		width = c.measure()
	}
	nameW := 0.0
	for level := engine.Beginner; level <= c.Syllabus.Top(); level++ {
		nameW = max(nameW, pen.Bold().Width(c.Words.Say(level.String())))
	}
	rows := []flow.Block{c.heading(c.Words.Say("rules-levels"), flow.Space(0, 0), c.W)}
	for level := engine.Beginner; level <= c.Syllabus.Top(); level++ {
		head := flow.Row(pen.Size, flow.Start, pen.Bold().Label(c.Words.Say(level.String())).In(nameW, 0, flow.Start, flow.Start),
			c.Pips(pen, level))
		adds := words.Capital(c.Words.Names(c.Syllabus.Techniques(level, level)))
		row := flow.Stack(flow.Start, head, pen.Text(adds, width))
		if rest := width - head.W - 1.5*pen.Size; rest > 10*pen.Size {
			row = flow.Row(1.5*pen.Size, flow.Start, head, pen.Text(adds, rest))
		}
		pad := pen.Size * 0.3
		rows = append(rows, flow.Stack(flow.Start, c.Divide(width), row.SpaceBefore(pad)).In(c.W, 0, c.Align(), flow.Start).SpaceBefore(pad))
	}
	return c.item(rows...)
}

// Divide returns a light rule across a width.
func (t *Theme) Divide(width float64) flow.Block { return flow.Rule(width, t.hairline(), t.LineInk()) }

// Example solves a sample of the first level in pictures, then shows the key moment of each higher level.
func (c Course) Example() (blocks []flow.Block) {
	first := min(c.Syllabus.Levels[0], engine.Master)
	scenes, size := teach.Example(first, c.Syllabus.AllSigns()), c.Body().Size
	gap := 1.8 * min(12, size)
	cell := c.cell(sceneFrame(scenes[0]), c.W)
	width := max(c.Scene(scenes[0], cell).W, 13*size)
	blocks = c.storyboard(scenes, cell, max(1, min(3, int((c.W+gap+1e-6)/(width+gap)))), gap)
	if slices.ContainsFunc(blocks, func(b flow.Block) bool { return b.H > c.H+1e-3 }) { // a lone scene's text may run on overleaf
		blocks = c.storyboard(scenes, cell, 1, gap)
	}
	for _, m := range c.keyMoments(c.Syllabus) {
		blocks = append(blocks, c.keyMoment(m)...)
	}
	return blocks
}

// storyboard sets scenes in rows of so many, each with its caption.
func (c Course) storyboard(scenes []teach.Scene, cell float64, across int, gap float64) (blocks []flow.Block) {
	size := c.Body().Size
	var panels, lone []flow.Block
	for i, scene := range scenes {
		caption := c.Words.Step(scene.Steps[0])
		if others := (teach.Scene{Steps: scene.Steps[1:]}); len(others.Steps) > 0 {
			caption += " " + c.Words.Say("example-others", "n", len(others.Fills()), "techniques", c.Words.Techniques(others.Techniques()))
		}
		picture := c.Scene(scene, cell)
		if across == 1 || i == len(scenes)-1 && i%across == 0 {
			lone = append(lone, c.pictured(c.Subheading().Label(c.Words.Say("step-number", "number", i+1)), picture, caption)...)
			continue
		}
		width, indent := (c.W+gap)/float64(across)-gap, c.Sizer(sceneFrame(scene)).left
		text := c.Body().At(max(c.LeastType, size*0.92)).Paragraph([]flow.Span{{Text: c.Words.Say("step-number", "number", i+1) + ". ",
			Style: c.Body().Bold().Style}, {Text: caption}}, width-indent)
		panels = append(panels, flow.Stack(flow.Start, picture, flow.Stack(flow.Start, text...).Moved(indent, 0).SpaceBefore(size/2)).In(width,
			0, flow.Start, flow.Start))
	}
	for _, row := range flow.Wrap(panels, c.W, gap, 0) {
		blocks = append(blocks, c.item(row)...)
	}
	return append(blocks, lone...)
}

// pictured sets a heading and text beside a picture if there is room, and else round it.
func (c Course) pictured(heading, picture flow.Block, text string) []flow.Block {
	pen := c.Body()
	gap := 1.6 * pen.Size
	if room := min(c.Measure(), c.W-picture.W-gap); room >= max(heading.W, 13*pen.Size) {
		beside := flow.Stack(flow.Start, flow.Space(0, c.Tiny().LineHeight()), heading, pen.Text(text, room).SpaceBefore(pen.Size*0.3))
		if beside.H <= c.H {
			return c.item(flow.Row(gap, flow.Start, picture, beside))
		}
	}
	aligned := func(b flow.Block) flow.Block { return b.In(c.W, 0, c.Align(), flow.Start) }
	return c.item(append([]flow.Block{aligned(heading), aligned(picture).SpaceBefore(pen.Size * 0.4)}, c.text(text, pen.Size*0.6)...)...)
}

func (c Course) keyMoment(m moment) []flow.Block {
	scene, name, text := m.scene, m.name, c.Words.Step(m.scene.Steps[0])
	if m.level == engine.Master {
		return c.lesson(name, flow.Space(0, 0), c.trialAndTruth(scene), text)
	}
	// A larger grid gets smaller cells, so that the pictures stay of about one size.
	c.Cell *= max(0.6, 6/float64(scene.Before.Width()))
	picture, pen := c.Scene(scene, c.cell(sceneFrame(scene), c.W)), c.Subheading()
	width := c.W
	if room := c.W - picture.W - 1.6*c.Body().Size; room >= 13*c.Body().Size {
		width = min(room, c.Measure())
	} else {
		pen = c.Aligned(pen)
	}
	return c.pictured(pen.Text(name, width), picture, text)
}
