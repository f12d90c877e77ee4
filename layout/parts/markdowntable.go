package parts

import (
	"bytes"
	"regexp"
	"slices"

	"github.com/yuin/goldmark/ast"
	extended "github.com/yuin/goldmark/extension/ast"

	"binarybook/internal/problem"
	"binarybook/layout/flow"
	"binarybook/layout/page"
)

// The measures of a table, in ems.
const (
	columnGap  = 1.0
	rowPadding = 0.3
	leastCell  = 1.0
)

var (
	cellAlign = map[extended.Alignment]flow.Align{extended.AlignCenter: flow.Middle, extended.AlignRight: flow.End}
	typedCell = regexp.MustCompile(`(?:\\\||[^|])*\|?`)
)

// table sets a table across the column, a block a row. A row that starts a column has the header over it.
func (m Markdown) table(table *extended.Table) (blocks []flow.Block) {
	rows := m.cells(table)
	widths := m.columnWidths(rows)
	if widths == nil && m.Small().Size < m.Pen.Size {
		m.Pen.Size = m.Small().Size
		widths = m.columnWidths(rows)
	}
	if widths == nil {
		m.refuse(problem.Fault("table-too-wide", "text", string(m.typedRow(table.FirstChild()))))
		return nil
	}
	strong, light := flow.Rule(m.W, 1.5*m.Pen.Hairline, m.Pen.Ink), m.Furniture.Divide(m.W)
	if m.Use == Blurb {
		light = flow.Rule(m.W, m.Pen.Hairline, m.Pen.Ink)
	}
	head := light
	if slices.ContainsFunc(rows[0], func(cell []flow.Span) bool { return cell != nil }) {
		head = m.row(page.TableHead, rows[0], widths, table.Alignments, strong)
	}
	if len(rows) == 1 {
		return []flow.Block{head}
	}
	for n, i := table.FirstChild().NextSibling(), 1; n != nil; n, i = n.NextSibling(), i+1 {
		row := m.row(page.TableCell, rows[i], widths, table.Alignments, light)
		headed := flow.Stack(flow.Start, head, row)
		if headed.H > m.H && m.Use != Blurb { // a blurb shrinks until it fits
			m.refuse(problem.Fault("table-row-too-high", "text", string(m.typedRow(n))))
		}
		row.AtTop = new(flow.Stack(flow.Start, head.As(page.Artifact), row))
		if i == 1 {
			row = headed
		}
		row.Keep = n.NextSibling() != nil && (i == 1 || i == len(rows)-2) // no row is left alone on a page
		blocks = append(blocks, row)
	}
	return blocks
}

func (m Markdown) typedRow(row ast.Node) []byte {
	start := row.Pos()
	if start < 0 { // the header
		start = row.FirstChild().Pos()
	}
	line, _, _ := bytes.Cut(m.source[max(0, start):], []byte("\n"))
	return bytes.TrimSpace(line)
}

// cells returns each row's cells, the header's first.
func (m Markdown) cells(table *extended.Table) (rows [][][]flow.Span) {
	for n := table.FirstChild(); n != nil; n = n.NextSibling() {
		in := m
		if rows == nil {
			in.Pen = m.Pen.Bold()
		}
		var row [][]flow.Span
		for cell := n.FirstChild(); cell != nil; cell = cell.NextSibling() {
			row = append(row, in.spans(cell))
		}
		// The parser drops the cells that the header has no column for.
		typed := bytes.TrimRight(bytes.TrimPrefix(m.typedRow(n), []byte("|")), "| ")
		if len(typedCell.FindAllIndex(typed, len(row)+1)) > len(row) {
			m.refuse(problem.Fault("table-row-too-long", "text", string(m.typedRow(n)), "count", len(row)))
		}
		rows = append(rows, row)
	}
	return rows
}

// columnWidths shares out the width so that only the widest columns wrap. It returns nil if a word would have to be cut.
func (m Markdown) columnWidths(rows [][][]flow.Span) []float64 {
	n := len(rows[0])
	least, most := slices.Repeat([]float64{leastCell * m.Pen.Size}, n), make([]float64, n)
	for _, row := range rows {
		for i, cell := range row {
			word, line := m.Pen.Extent(cell)
			least[i], most[i] = max(least[i], word), max(most[i], line)
		}
	}
	room := m.W - float64(n-1)*columnGap*m.Pen.Size
	upTo := func(level float64) (widths []float64, spare float64) {
		spare = room
		for i := range n {
			widths = append(widths, max(least[i], min(most[i], level)))
			spare -= widths[i]
		}
		return widths, spare
	}
	for level := room; level > 0; level-- {
		if widths, spare := upTo(level); spare >= 0 {
			for i := range widths {
				widths[i] += spare / float64(n)
			}
			return widths
		}
	}
	return nil
}

func (m Markdown) row(role page.Role, cells [][]flow.Span, widths []float64, aligns []extended.Alignment, rule flow.Block) flow.Block {
	lines, first := make([][]flow.Block, len(cells)), m.Pen.LineHeight()
	for i, cell := range cells {
		lines[i] = m.Pen.AlignedTo(cellAlign[aligns[i]]).Paragraph(cell, widths[i])
		if len(lines[i]) == 0 {
			lines[i] = []flow.Block{flow.Space(widths[i], 0)}
		}
		first = max(first, lines[i][0].H)
	}
	set, padding := make([]flow.Block, len(cells)), rowPadding*m.Pen.Size
	for i, cell := range lines {
		cell[0] = cell[0].In(0, first, flow.Start, flow.End) // level with a line to write on, which is higher
		set[i] = flow.Stack(flow.Start, cell...).Cell(role, i)
	}
	row := flow.Row(columnGap*m.Pen.Size, flow.Start, set...).As(page.TableRow)
	return flow.Stack(flow.Start, flow.Space(0, padding), row, rule.SpaceBefore(padding))
}
