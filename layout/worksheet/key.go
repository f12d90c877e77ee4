package worksheet

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"binarybook/engine"
	"binarybook/fonts"
	"binarybook/layout/flow"
	"binarybook/layout/model"
	"binarybook/layout/pack"
	"binarybook/layout/page"
	"binarybook/layout/words"
)

const keyGap, keyColumnGap = 3 * mm, 8 * mm

// answerKey is the teacher's pages, on whole paper.
type answerKey struct {
	*Plan
	title   string
	note    string
	room    page.Box
	entries []keyEntry
}

// keyEntry is what is on a sheet, and everyone who has the same.
type keyEntry struct {
	Sheet
	owners []flow.Span
	group  string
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
	return p.key(words.Facts(p.theme.Words.Say("key")+": "+p.sheet.Title, p.sheet.Class, p.sheet.Set), p.sheet.Note, entries.list)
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
	return p.key(words.Facts(p.theme.Words.Say("key-earlier")+": "+p.sheet.Title, p.sheet.Class), "", entries.list), nil
}

// key makes the cells as large as they can be without taking another page.
func (p *Plan) key(title, note string, entries []keyEntry) *model.Document {
	k := answerKey{Plan: p, title: title, note: note, room: p.liveOn(p.whole), entries: entries}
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
	identity := group + fmt.Sprint(s.Secrets)
	for _, puzzle := range s.Puzzles {
		identity += "|" + puzzle.Givens.String() + strings.Join(puzzle.Marks.Names(), " ")
	}
	for _, exercise := range s.Exercises {
		identity += "|" + string(exercise.Kind) + exercise.Givens.String() + exercise.Solution.String()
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
	e.list = append(e.list, keyEntry{Sheet: s, owners: label, group: group})
}

func (k answerKey) head(index, count int) flow.Block {
	t, width := k.theme, k.room.W
	folio := t.Small().Label(t.Words.Say("sheet-page", "page", index+1, "pages", count))
	blocks := []flow.Block{
		flow.Apart(width, flow.End, t.Body().Bold().Clipped(k.title, width-folio.W-keyGap).As(page.Heading1), folio.As(page.Artifact)),
		t.Furniture.Hairline(width).SpaceBefore(1), t.Small().Text(k.legend(), width).SpaceBefore(2),
	}
	if index > 0 {
		return flow.Stack(flow.Start, blocks...).As(page.Artifact)
	} else if k.note != "" {
		pen := t.Body().Shrunk(k.note, width, k.room.H/3, t.LeastType)
		blocks = slices.Insert(blocks, 2, pen.Text(k.note, width).SpaceBefore(keyGap), flow.Space(0, keyGap))
	}
	return flow.Stack(flow.Start, blocks...)
}

// legend explains what the answers have of marks and extras.
func (k answerKey) legend() string {
	w := k.theme.Words
	hasPuzzles := slices.ContainsFunc(k.entries, func(e keyEntry) bool { return len(e.Puzzles) > 0 })
	hasMarks := slices.ContainsFunc(k.entries, func(e keyEntry) bool { return len(e.Secrets) > 0 })
	hasLines := slices.ContainsFunc(k.entries, func(e keyEntry) bool {
		return slices.ContainsFunc(e.Exercises, func(each engine.Exercise) bool { return each.Kind == engine.Lines })
	})
	var sentences []string
	if (hasPuzzles || hasLines) && !k.theme.Grids.Shade || hasMarks {
		sentences = append(sentences, w.Say("key-corner"))
	}
	if hasLines {
		sentences = append(sentences, w.Say("exercise-dots"))
	}
	if hasPuzzles {
		sentences = append(sentences, w.Say("key-row"))
	}
	return strings.Join(sentences, " ")
}

func (k answerKey) withCell(cell float64) *model.Document {
	const narrowest = 16 // ems, for a column to hold a code and a name
	t, room := k.theme, k.room
	heights := [2]float64{room.H - k.head(0, 0).H - keyGap, room.H - k.head(1, 0).H - keyGap} // of the first page, and the rest
	height := heights[0]
	answers, width := make([][]flow.Block, len(k.entries)), min(room.W, narrowest*t.Small().Size)
	// Many cells are tried, so one answer of each shape is measured, and the rest are set only if they are drawn.
	type shape struct {
		number, cols, rows int
		signs, marks       bool
	}
	measured := map[shape]flow.Block{}
	for i, entry := range k.entries {
		for n, puzzle := range entry.Puzzles {
			set := func() flow.Block { return k.answer(n+1, puzzle, cell, room.W, height-2*t.Small().LineHeight()) }
			like := shape{n, puzzle.Givens.Width(), puzzle.Givens.Height(), puzzle.Givens.HasSigns(), model.Letter(puzzle) != ""}
			block, known := measured[like]
			if !known {
				block = set()
				measured[like] = block
			}
			block.Draw = func(on *page.Page, x, y float64) { set().Draw(on, x, y) }
			answers[i] = append(answers[i], block)
		}
		width = max(width, flow.Stack(flow.Start, flow.Wrap(answers[i], room.W, keyGap, 0)...).W)
		for _, e := range entry.Exercises {
			width = max(width, min(room.W, t.Grids.ExerciseRoom(e.Givens.Width(), 1, cell).W))
		}
	}
	across := max(1, min(len(k.entries), pack.Count(room.W, width, keyColumnGap)))
	width = pack.Share(room.W, across, keyColumnGap)
	var blocks []flow.Block
	for i, entry := range k.entries {
		owners := entry.owners
		if entry.group != "" {
			owners = append(slices.Clone(owners), flow.Span{Text: " · " + entry.group})
		}
		for _, secret := range entry.Secrets {
			owners = append(slices.Clone(owners), flow.Span{Text: " · "}, flow.Span{Text: secret.Text, Style: fonts.Bold})
		}
		heading := append([]flow.Block{flow.Space(0, 0).Kept()}, flow.As(page.Heading2, t.Small().Paragraph(owners, width))...)
		heading[0].Before = 1.3 * keyGap
		heading[len(heading)-1].Keep = true
		heading = append(heading, k.exerciseRows(entry.Exercises, cell, width)...)
		gap := keyGap
		if row := flow.Sizes(answers[i]); len(row) > 0 && row.Fits(width, gap) { // spread over the column
			gap = row.Gap(width, 4*keyGap)
		}
		blocks = append(blocks, flow.Together(height, append(heading, flow.Wrap(answers[i], width, gap, 1)...))...)
	}
	columns := flow.Pour(blocks, func(column int) float64 { return heights[min(column/across, 1)] })
	count := flow.Needed(len(columns), across)
	return model.NewDocument(count, k.pdfOptions(), func(index int) page.Page {
		sheet := page.Page{W: k.whole.Width, H: k.whole.Height, Fonts: t.Fonts}
		k.head(index, count).Draw(&sheet, room.X, room.Y)
		t.Furniture.DrawFooter(&sheet, room)
		for i, column := range columns[index*across : min(len(columns), (index+1)*across)] {
			flow.Stack(flow.Start, column...).Draw(&sheet, room.X+float64(i)*(width+keyColumnGap), room.Bottom()-heights[min(index, 1)])
		}
		return sheet
	})
}
