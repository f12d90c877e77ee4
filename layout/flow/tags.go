package flow

import "binarybook/layout/page"

// This file gives blocks their structure, for screen readers.

// Tagged returns the block as a part of its page's structure.
func (b Block) Tagged(tag page.Tag) Block {
	draw := b.Draw
	b.Draw = func(p *page.Page, x, y float64) {
		outer := p.Enter(tag)
		draw(p, x, y)
		p.Tag = outer
	}
	if b.AtTop != nil {
		b.AtTop = new(b.AtTop.Tagged(tag))
	}
	return b
}

// As is Tagged with only a role.
func (b Block) As(role page.Role) Block { return b.Tagged(page.Tag{Role: role}) }

// InSame returns the block as more of the last part that has a role.
func (b Block) InSame(role page.Role) Block { return b.Tagged(page.Tag{Role: role, Continues: true}) }

// As makes some blocks one part, wherever they are poured.
func As(role page.Role, blocks []Block) []Block {
	for i, b := range blocks {
		blocks[i] = b.Tagged(page.Tag{Role: role, Continues: i > 0})
	}
	return blocks
}

// Called returns the block as a figure with some words. If it holds a grid, they come before the grid's own.
func (b Block) Called(words string) Block {
	return b.Tagged(page.Tag{Role: page.Figure, Words: func(inside string) string {
		if inside == "" {
			return words
		}
		return words + ". " + inside
	}})
}

// Cell returns the block as the cell of a table in a column, counted from 0.
func (b Block) Cell(role page.Role, column int) Block {
	return b.Tagged(page.Tag{Role: role, Place: column + 1})
}

// Item sets a label beside a body, as an item of a list.
func Item(gap float64, align Align, label, body Block) Block {
	return Row(gap, align, label.As(page.ListLabel), body.As(page.ListBody)).As(page.ListItem)
}
