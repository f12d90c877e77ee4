package worksheet

import (
	"cmp"

	"binarybook/engine"
	"binarybook/internal/problem"
	"binarybook/layout/flow"
	"binarybook/layout/model"
	"binarybook/layout/pack"
	"binarybook/layout/parts"
)

const (
	overBoxes           = 2 * mm
	largestExerciseCell = 13 * mm
	largestBlankCell    = 17 * mm
)

// item is a puzzle, an exercise, or anything else that differs from one pupil's sheet to the next.
type item struct {
	pack.Size
	cell float64
	draw func(Sheet) flow.Block
}

// sheetRow is text, or a row of items.
type sheetRow struct {
	block   flow.Block
	lesson  int // which of the lessons' blocks it is, from 1
	items   []item
	sizes   pack.Row // of the items
	puzzles int      // how many of them are
}

func (r *sheetRow) add(it item) {
	r.items, r.sizes = append(r.items, it), append(r.sizes, it.Size)
	size := r.sizes.Size(sheetGapX)
	r.block.W, r.block.H = size.W, size.H
}

// gapBeside keeps grids with large cells from reading as one.
func gapBeside(it item) float64 { return max(sheetGapX, 0.7*it.cell) }

// isMarked reports whether the puzzle at an index spells a letter on any sheet.
func (p *Plan) isMarked(index int) bool { return model.TotalAt(p.sheet.Secrets, index) > 0 }

// puzzleItems returns a section's puzzles, the first of which has an index, with cells no larger than a size.
func (p *Plan) puzzleItems(s model.Section, first int, sizer *parts.Sizer, room parts.Room, largest float64) (items []item) {
	if p.isMarked(first) {
		largest = max(largest, p.theme.Grids.LeastMarkedCell())
	}
	figure := sizer.Fit(room.W, room.H, largest)
	var boxes flow.Block
	if p.isMarked(first) {
		boxes = p.theme.Secrets.Boxes(figure.W).SpaceBefore(overBoxes)
	}
	for index := first; index < first+s.Count; index++ {
		size := pack.Size{W: max(figure.W, boxes.W), H: figure.H + boxes.Before + boxes.H}
		items = append(items, item{size, figure.Cell, func(sheet Sheet) flow.Block {
			puzzle := sheet.Puzzles[index]
			marks := puzzle.Marks.Cells()
			grid := figure.Of(parts.Caption{Number: index + 1, Level: puzzle.Level}, puzzle.Givens, puzzle.Givens, marks...)
			if len(marks) == 0 {
				return grid
			}
			return flow.Stack(flow.Middle, grid, boxes)
		}})
	}
	return items
}

// widestExerciseCell returns the cell at which one of a section's exercises fills the page's width, or most of its height.
func (p *Plan) widestExerciseCell(s model.Section) float64 {
	const tallest = 0.6 // of the page, which leaves room for its heading and the steps of a blank
	frame := p.theme.Grids.FrameWeight(largestCell)
	return min((p.live.W-frame)/float64(s.Width), tallest*p.live.H/float64(s.Height))
}

func (p *Plan) checkExercises(section int) *problem.Problem {
	s := p.sheet.Sections[section]
	least := max(s.Cell, p.theme.Grids.PuzzleLimits(parts.Frame{}).Least)
	if s.Signs {
		least = max(least, parts.LeastSignCell)
	}
	if p.widestExerciseCell(s) < least-flow.Slack {
		return problem.Fault("exercise-too-wide", "cell", least/mm).For(model.SectionKey(section, "size"))
	}
	return nil
}

// largestAbreast returns the largest cell that keeps as many exercises in a row as small cells would.
func (p *Plan) largestAbreast(s model.Section) float64 {
	grids, least, largest := &p.theme.Grids, p.leastTaskCell(), largestExerciseCell
	if s.Exercise == engine.Blank {
		least, largest = max(least, largestExerciseCell), largestBlankCell
	}
	across := max(1, min(s.Exercises, pack.Count(p.live.W, grids.ExerciseRoom(s.Width, 1, least).W, sheetGapX)))
	return min(max(least, largest), (pack.Share(p.live.W, across, sheetGapX)-grids.FrameWeight(largest))/float64(s.Width))
}

func (p *Plan) exerciseItems(section int, largest float64) (items []item) {
	grids, s := &p.theme.Grids, p.sheet.Sections[section]
	cell := cmp.Or(s.Cell, min(largest, p.widestExerciseCell(s), p.largestAbreast(s)))
	room, first := grids.ExerciseRoom(s.Width, s.Height, cell), model.CountExercises(p.sheet.Sections[:section])
	for i := range s.Exercises {
		draw := func(sheet Sheet) flow.Block { return grids.Exercise(sheet.Exercises[first+i], cell) }
		items = append(items, item{pack.Size{W: room.W, H: room.H}, cell, draw})
	}
	return items
}

// rowsAt sets the whole sheet in rows. Sections without a heading run on in the same row where they fit.
func (p *Plan) rowsAt(lessons []flow.Block, sizers []*parts.Sizer, room parts.Room, largest []float64) (rows []sheetRow, cells []float64) {
	for i, b := range lessons {
		rows = append(rows, sheetRow{block: b, lesson: i + 1})
	}
	puzzle := 0
	for i, s := range p.sheet.Sections {
		var items []item
		if s.Exercise == "" {
			items = p.puzzleItems(s, puzzle, sizers[i], room, largest[i])
		} else {
			items = p.exerciseItems(i, largest[i])
		}
		cells = append(cells, items[0].cell)
		puzzle += s.Count
		above, beside := sheetGapY, gapBeside(items[0])
		if s.PerPage > 0 || s.Exercise != "" { // it has been fitted with the least gap
			beside = sheetGapX
		}
		for _, heading := range p.headings[i] {
			rows = append(rows, sheetRow{block: heading})
			above = p.underHeading(s)
		}
		for k, it := range items {
			last, turn := &rows[len(rows)-1], s.PerPage > 0 && k > 0 && k%s.PerPage == 0
			if turn {
				above = p.Height // so much space before it that it must start a page
			}
			if turn || last.items == nil || !append(last.sizes, it.Size).Fits(room.W, beside) {
				rows = append(rows, sheetRow{block: flow.Space(0, 0).SpaceBefore(above)})
				last, above = &rows[len(rows)-1], gapUnderRow(s)
			}
			last.add(it)
			last.puzzles += min(1, s.Count)
		}
	}
	return append(rows, p.foot...), cells
}

// gapUnderRow holds the lines of one task closer together than the tasks.
func gapUnderRow(s model.Section) float64 {
	if s.Exercise == engine.Lines && s.Height == 1 {
		return 0.8 * sheetGapY
	}
	return sheetGapY
}

// drawRow spreads a row's items over the page. A lesson's full rows reach both margins, so that its tasks line up.
func (p *Plan) drawRow(r sheetRow, s Sheet) flow.Block {
	const mostTaskGap = 16 * mm
	blocks := make([]flow.Block, len(r.items))
	for i, it := range r.items {
		blocks[i] = it.draw(s).In(it.W, it.H, flow.Middle, flow.Start)
	}
	even := sheetGapX + (p.live.W-r.block.W)/float64(len(blocks)+1)
	widest := max(even, gapBeside(r.items[len(blocks)-1]))
	if p.hasTasks() {
		widest = max(widest, mostTaskGap)
	}
	return flow.Row(r.sizes.Gap(p.live.W, widest), flow.Start, blocks...).Centered(p.live.W).SpaceBefore(r.block.Before)
}
