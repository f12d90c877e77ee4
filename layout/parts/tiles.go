package parts

import (
	"math"

	"binarybook/engine"
	"binarybook/layout/art"
	"binarybook/layout/page"
	"binarybook/layout/theme"
)

// Shares of the cell.
const tileInset, tileRadius = 0.025, 0.19

func (t *Grids) tiled() bool { return t.Look.Grid == theme.Tiled && !t.Black }

// tiles returns the stamps that draw a tiled grid's cells: tinted where they are marked and shade is not white, and else outlined.
func (t *Grids) tiles(cell float64, shade page.Ink) []page.Stamp {
	const inset, radius = tileInset, tileRadius
	weight := math.Ceil(200*t.ruleWeight(cell)/cell) / 200 // in steps, so that few pictures serve all sizes
	tinted := func(c page.Cell) bool { return c.Marked && shade != page.White }
	stamps := []page.Stamp{{
		Picture: t.drawn.once(weight, func() *page.Picture {
			return art.Tile(inset, radius).Less(art.Tile(inset+weight, max(0.01, radius-weight))).In(t.Palette.LineInk())
		}),
		Share: 1, On: page.KindsWhere(func(c page.Cell) bool { return !tinted(c) }),
	}}
	for i, symbol := range []engine.Symbol{engine.Zero, engine.One, engine.Empty} {
		ink := shade
		if symbol != engine.Empty && shade == t.Palette.Shade { // a given takes its symbol's tint
			ink = t.pieces.tints[i]
		}
		if on := page.KindsWhere(func(c page.Cell) bool { return tinted(c) && c.Symbol == symbol }); on != 0 {
			tile := t.drawn.once(ink, func() *page.Picture { return art.Tile(inset, radius).In(ink) })
			stamps = append(stamps, page.Stamp{Picture: tile, Share: 1, On: on})
		}
	}
	return stamps
}
