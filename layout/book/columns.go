package book

import (
	"slices"

	"binarybook/internal/problem"
	"binarybook/layout/flow"
	"binarybook/layout/pack"
	"binarybook/layout/parts"
)

// columns is how a chapter's text stands on its pages.
type columns struct {
	parts.Column
	count  int
	thin   float64 // a last page with less than this share filled takes some of the one before
	spread bool    // all its pages are filled alike
}

// columnsOf divides the page under a chapter's heading into equal columns, none wider than widest.
func (p *Plan) columnsOf(c *chapter, count int, widest float64) columns {
	column := parts.Column{W: min(widest, pack.Share(p.live.W, count, p.columnGap())), H: p.live.H - c.opening.H}
	return columns{Column: column, count: count}
}

func (p *Plan) columnGap() float64 { return 2 * p.theme.Body().Size }

// columnsFitting returns how many columns of so many ems the page has room for.
func (p *Plan) columnsFitting(ems float64) int {
	return max(1, int(p.live.W/(ems*p.theme.Body().Size)))
}

// pagesFor returns how many pages some blocks would take.
func (p *Plan) pagesFor(in columns, blocks []flow.Block) int {
	return flow.Needed(len(flow.Pour(blocks, p.heights(in))), in.count)
}

// heights returns the height of each of a chapter's columns.
func (p *Plan) heights(in columns) func(column int) float64 {
	return func(column int) float64 {
		if column < in.count {
			return in.H
		}
		return p.live.H
	}
}

// pour runs blocks through a chapter's columns, adds it to the book, and returns the page of each block.
func (p *Plan) pour(c *chapter, in columns, blocks []flow.Block) (pageOf []int) {
	return p.pourLate(c, in, blocks, nil)
}

// pourLate is pour for blocks that only stand in for the real ones, which come with the puzzles.
func (p *Plan) pourLate(c *chapter, in columns, blocks []flow.Block, real func(i int, f filling) flow.Block) (pageOf []int) {
	height := p.heights(in)
	poured := flow.Pour(blocks, height)
	c.pages = max(1, flow.Needed(len(poured), in.count))
	balance := func(from, n int) {
		tail := len(slices.Concat(poured[from:]...))
		poured = append(poured[:from], flow.Balance(blocks[len(blocks)-tail:], n, height(from))...)
	}
	if last := (c.pages - 1) * in.count; in.spread && len(poured)%in.count == 0 {
		poured = flow.Even(blocks, height)
	} else if in.count > 1 && len(poured) > 0 {
		balance(last, in.count)
	} else if last > 0 && flow.Height(poured[last]) < in.thin*height(last) {
		balance(last-1, 2)
	}
	const doubt = 1e-3 // points, from rounding
	starts, overflows := make([]int, len(poured)+1), false
	for i, column := range poured {
		starts[i+1] = starts[i] + len(column)
		poured[i] = flow.Feathered(column, height(i))
		stack := flow.Stack(flow.Start, poured[i]...)
		c.spare = height(i) - stack.H
		overflows = overflows || stack.H > height(i)+doubt || stack.W > in.W+doubt
		for range column {
			pageOf = append(pageOf, p.Pages+1+i/in.count)
		}
	}
	if overflows {
		p.faults.Add(problem.Fault("page-too-small-for-part", "title", c.title).For("page.size"))
	}
	c.body = func(index int, f filling) flow.Block {
		row := make([]flow.Block, in.count)
		for k := range row {
			var column []flow.Block
			if i := index*in.count + k; i < len(poured) {
				for j, block := range poured[i] {
					if real != nil {
						block = real(starts[i]+j, f).Padded(0, block.H).SpaceBefore(block.Before)
					}
					column = append(column, block)
				}
			}
			row[k] = flow.Stack(flow.Start, column...).Padded(in.W, 0)
		}
		return flow.Row(p.columnGap(), flow.Start, row...).In(p.live.W, height(index*in.count), p.theme.Align(), flow.Start)
	}
	p.add(c)
	return pageOf
}
