package worksheet

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"binarybook/engine"
	"binarybook/fonts"
	"binarybook/layout/flow"
	"binarybook/layout/model"
	"binarybook/layout/pack"
	"binarybook/layout/page"
	"binarybook/layout/parts"
	"binarybook/layout/words"
)

const keyGap, keyColumnGap = 3 * mm, 8 * mm

// answerKey is the teacher's pages, on whole paper.
type answerKey struct {
	*Plan
	title   string
	room    page.Box
	entries []keyEntry
}

// keyEntry is some puzzles, and everyone who has them.
type keyEntry struct {
	puzzles []engine.Puzzle
	owners  []flow.Span
	group   string
}

// key sets every sheet's answers under its code and its pupil.
func (c Class) key() *model.Document {
	entries := keyEntries{places: map[string]int{}}
	for i, s := range c.Sheets {
		p, group := c.Plans[i], ""
		if p.sheet.Grouped {
			group = words.Facts(p.printable(s.Group), p.theme.Words.LevelRange(p.syllabus.Levels))
		}
		placeInList := p.theme.Words.Say("number", "number", i+1)
		entries.add(s, cmp.Or(p.printable(p.owner(s)), placeInList), group)
	}
	p := c.Plans[0]
	return p.key(words.Facts(p.theme.Words.Say("key")+": "+p.sheet.Title, p.sheet.Class, p.sheet.Set), entries.list)
}

// EarlierSheet is a sheet that is not printed again, but may still come in to be marked.
type EarlierSheet struct {
	Sheet
	Set  string
	Week int // as in a Worksheet
}

// EarlierKey sets the answers of such sheets. Each is checked against the rules and its givens.
func (p *Plan) EarlierKey(sheets []EarlierSheet) (*model.Document, error) {
	entries := keyEntries{places: map[string]int{}}
	for _, s := range sheets {
		if err := model.Verify(s.Puzzles, len(s.Puzzles)); err != nil {
			return nil, err
		}
		if s.Week > 0 {
			s.Set = p.theme.Words.Say("week", "number", s.Week)
		}
		entries.add(s.Sheet, p.printable(s.Pupil), p.printable(s.Set))
	}
	return p.key(words.Facts(p.theme.Words.Say("key-earlier")+": "+p.sheet.Title, p.sheet.Class), entries.list), nil
}

// key makes the cells as large as they can be without taking another page.
func (p *Plan) key(title string, entries []keyEntry) *model.Document {
	k := answerKey{Plan: p, title: title, room: model.Live(p.whole, model.MarginsFor(p.whole, 1), 1), entries: entries}
	const smallest, largest = 4.5 * mm, 10 * mm
	const mostEntries = 100 // a longer key is too slow to set at every size
	least := max(smallest, p.theme.Grids.AnswerLimits().Comfortable)
	best := k.withCell(least)
	for cell := least + cellStep; cell <= largest && len(k.entries) <= mostEntries; cell += cellStep {
		if larger := k.withCell(cell); larger.Pages() <= best.Pages() {
			best = larger
		}
	}
	return best
}

// keyEntries gives the sheets of a group that have the same puzzles one entry.
type keyEntries struct {
	list   []keyEntry
	places map[string]int
}

func (e *keyEntries) add(s Sheet, owner, group string) {
	identity := group
	for _, puzzle := range s.Puzzles {
		identity += "|" + puzzle.Givens.String()
	}
	label := []flow.Span{{Text: s.Code, Style: fonts.Bold}}
	if owner != "" {
		label = append(label, flow.Span{Text: " " + words.OneLine(owner)})
	}
	if at, shared := e.places[identity]; shared {
		e.list[at].owners = slices.Concat(e.list[at].owners, []flow.Span{{Text: ", "}}, label)
		return
	}
	e.places[identity] = len(e.list)
	e.list = append(e.list, keyEntry{puzzles: s.Puzzles, owners: label, group: group})
}

func (k answerKey) head(index, count int) flow.Block {
	t, width := k.theme, k.room.W
	folio := t.Small().Label(t.Words.Say("sheet-page", "page", index+1, "pages", count))
	note := t.Words.Say("key-row")
	if !t.Grids.Shade {
		note = t.Words.Say("key-corner") + " " + note
	}
	return flow.Stack(flow.Start, flow.Apart(width, flow.End, t.Body().Bold().Clipped(k.title, width-folio.W-keyGap), folio),
		t.Furniture.Hairline(width).SpaceBefore(1), t.Small().Text(note, width).SpaceBefore(2))
}

// checkRow returns the row that leaves the solver the most to fill in.
func checkRow(givens engine.Grid) (best int) {
	rows := strings.Split(givens.WithSigns().String(), "/")
	for i, row := range rows {
		if strings.Count(row, string(engine.Empty)) >= strings.Count(rows[best], string(engine.Empty)) {
			best = i
		}
	}
	return best
}

// answer draws a solution no larger than a room allows. Its row to check is numbered, and stands again under it.
func (k answerKey) answer(number int, puzzle engine.Puzzle, cell, width, height float64) flow.Block {
	const rowHeight, pieceSize = 1.15, 0.62 // of the row under the grid, in cells
	t, g, row := k.theme, puzzle.Solution, checkRow(puzzle.Givens)
	label, caption := t.Tiny().Label(strconv.Itoa(row+1)), t.Small().Bold().Label(strconv.Itoa(number))
	gutter := t.Tiny().Width(strconv.Itoa(t.Widest(g.Height()))) + 2.5
	under := func(cell float64) float64 { return max(cell*rowHeight, label.H) }
	frame := parts.Frame{Cols: g.Width(), Rows: g.Height()}
	cell = t.Sizer(frame).Fit(width-gutter, height-caption.H-under(cell), cell).Cell
	grid := t.Grids.Answer(puzzle, cell)
	edge, pieces := (grid.W-cell*float64(g.Width()))/2, make([]flow.Block, g.Width())
	for col := range pieces {
		pieces[col] = t.Pieces.Symbol(g.At(engine.Cell{Row: row, Col: col}), cell*pieceSize).In(cell, under(cell), flow.Middle, flow.Middle)
	}
	beside := func(b flow.Block, top, height float64) flow.Block {
		return flow.Row(0, flow.Start, label.Padded(gutter, 0).Moved(0, top+(height-label.H)/2), b)
	}
	return flow.Stack(flow.Start, caption.Moved(gutter, 0), beside(grid, edge+cell*float64(row), cell),
		beside(flow.Row(0, flow.Start, pieces...).Moved(edge, 0), 0, under(cell)))
}

func (k answerKey) withCell(cell float64) *model.Document {
	const narrowest = 16 // ems, for a column to hold a code and a name
	t, room := k.theme, k.room
	height := room.H - k.head(0, 0).H - keyGap
	answers, width := make([][]flow.Block, len(k.entries)), min(room.W, narrowest*t.Small().Size)
	// Many cells are tried, so one answer of each shape is measured, and the rest are set only if they are drawn.
	type shape struct {
		number, cols, rows int
		signs              bool
	}
	measured := map[shape]flow.Block{}
	for i, entry := range k.entries {
		for n, puzzle := range entry.puzzles {
			set := func() flow.Block { return k.answer(n+1, puzzle, cell, room.W, height-2*t.Small().LineHeight()) }
			like := shape{n, puzzle.Givens.Width(), puzzle.Givens.Height(), puzzle.Givens.HasSigns()}
			block, known := measured[like]
			if !known {
				block = set()
				measured[like] = block
			}
			block.Draw = func(on *page.Page, x, y float64) { set().Draw(on, x, y) }
			answers[i] = append(answers[i], block)
		}
		width = max(width, flow.Stack(flow.Start, flow.Wrap(answers[i], room.W, keyGap, 0)...).W)
	}
	across := max(1, min(len(k.entries), pack.Count(room.W, width, keyColumnGap)))
	width = pack.Share(room.W, across, keyColumnGap)
	var blocks []flow.Block
	for i, entry := range k.entries {
		owners := entry.owners
		if entry.group != "" {
			owners = append(slices.Clone(owners), flow.Span{Text: " · " + entry.group})
		}
		heading := append([]flow.Block{flow.Space(0, 0).Kept()}, t.Small().Paragraph(owners, width)...)
		heading[0].Before = 1.3 * keyGap
		heading[len(heading)-1].Keep = true
		gap := keyGap
		if row := flow.Sizes(answers[i]); row.Fits(width, gap) { // spread over the column
			gap = row.Gap(width, 4*keyGap)
		}
		blocks = append(blocks, flow.Together(height, append(heading, flow.Wrap(answers[i], width, gap, 1)...))...)
	}
	columns := flow.Pour(blocks, func(int) float64 { return height })
	count := flow.Needed(len(columns), across)
	return model.NewDocument(count, k.pdfOptions(), func(index int) page.Page {
		sheet := page.Page{W: k.whole.Width, H: k.whole.Height, Fonts: t.Fonts}
		k.head(index, count).Draw(&sheet, room.X, room.Y)
		for i, column := range columns[index*across : min(len(columns), (index+1)*across)] {
			flow.Stack(flow.Start, column...).Draw(&sheet, room.X+float64(i)*(width+keyColumnGap), room.Bottom()-height)
		}
		return sheet
	})
}
