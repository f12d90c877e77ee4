package lesson

import (
	"fmt"
	"strconv"

	"binarybook/engine"
	"binarybook/layout/flow"
	"binarybook/layout/page"
	"binarybook/layout/parts"
	"binarybook/layout/teach"
)

// runsReference sets what an expert looks up: how many of a symbol a run takes, and the runs that fill in only one way.
func (s Typesetter) runsReference() (blocks []flow.Block) {
	narrow := s
	narrow.W = min(s.W, 1.06*s.Measure())
	entry := func(key string, figure []flow.Block) {
		set := append(s.Body().Lines(s.Words.Say(key), narrow.W), figure...)
		for i, b := range set {
			set[i] = s.placed(narrow.placed(b))
		}
		blocks = append(blocks, s.item(set...)...)
	}
	entry("runs-table", narrow.runsTable())
	entry("runs-one-way", narrow.oneWayRuns())
	return blocks
}

// runsTable has a column for each length, and a row for each kind of neighbours.
func (s Typesetter) runsTable() []flow.Block {
	const longest = 10
	pen := s.Small()
	pen.Leading = 1.6
	title := pen.Bold().Label(s.Words.Say("runs-length"))
	headW := max(4*pen.Size, title.W)
	leastPitch := pen.Width("8–8") + 0.7*pen.Size
	lengths := max(1, min(longest, int((s.W-headW)/leastPitch)))
	pitch := min(1.9*leastPitch, (s.W-headW)/float64(lengths))
	row := func(head flow.Block, role page.Role, pen flow.Pen, entry func(length int) string) flow.Block {
		cells := []flow.Block{head.In(headW, 0, flow.Start, flow.Start)}
		for length := 1; length <= lengths; length++ {
			cells = append(cells, pen.Label(entry(length)).Centered(pitch).Cell(role, length))
		}
		line := flow.Row(0, flow.Start, cells...).As(page.TableRow)
		return flow.Stack(flow.Start, line, s.Furniture.Hairline(line.W))
	}
	rows := []flow.Block{row(title.Cell(page.TableHead, 0), page.TableHead, pen.Bold(), strconv.Itoa).SpaceBefore(pen.Size / 2)}
	for _, ends := range teach.Neighbours {
		neighbours := flow.Row(pen.Size/3, flow.Start, s.neighbour(pen, ends[0]), pen.Label("···"), s.neighbour(pen, ends[1]))
		named := page.Tag{Role: page.TableHead, Place: 1, Words: func(string) string {
			return s.Words.And(s.endName(ends[0]), s.endName(ends[1]))
		}}
		rows = append(rows, row(neighbours.Tagged(named), page.TableCell, pen, func(length int) string {
			run := teach.ListRun(ends, length)
			if run.Fewest == run.Most {
				return strconv.Itoa(run.Most)
			}
			return fmt.Sprintf("%d–%d", run.Fewest, run.Most)
		}))
	}
	return flow.Together(s.H, flow.As(page.Table, rows))
}

func (s Typesetter) endName(end string) string {
	if end == "" {
		return s.Words.Say("heard-edge")
	}
	name, _ := s.Words.Name(engine.Symbol(end[0]))
	return name
}

// neighbour draws what stands at a run's end: a piece, or a bar for the grid's edge.
func (s Typesetter) neighbour(pen flow.Pen, end string) flow.Block {
	if end == "" {
		return flow.Rule(pen.Size/5, pen.Size, page.Ink{}).In(0, pen.LineHeight(), flow.Start, flow.Middle)
	}
	return s.Pieces.InLine(pen, engine.Symbol(end[0]))
}

func (s Typesetter) oneWayRuns() []flow.Block {
	const longest, cell = 8, 4.6 * mm // small, since there are many and they are only read
	d := s.withSmallCell(cell).fittedIn(parts.Frame{Cols: longest + 2, Rows: 1}, s.W, s.H)
	var strips []flow.Block
	for length := 1; length <= longest; length++ {
		for _, ends := range teach.Neighbours {
			if run := teach.ListRun(ends, length); run.OneWay != "" && ends[1] != "" {
				neighbours := []engine.Cell{{Col: 0}, {Col: length + 1}}
				strips = append(strips, d.deduction(page.Strip(ends[0]+run.OneWay+ends[1]), neighbours, nil, false))
			}
		}
	}
	return flow.Wrap(strips, s.W, 0.8*d.Cell, d.Cell/2)
}
