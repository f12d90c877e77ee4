package parts

import (
	"strconv"
	"strings"
	"unicode"

	"binarybook/layout/flow"
	"binarybook/layout/page"
)

// Secrets sets what turns marked puzzles into a message.
type Secrets struct {
	*Type
	furniture *Furniture
}

const alphabet = 26

// Letter returns the letter that a total from 1 to 26 stands for.
func Letter(total int) string { return string(rune('A' + total - 1)) }

// Sum is what an answer says of its marks: "23 = W".
func Sum(total int) string { return strconv.Itoa(total) + " = " + Letter(total) }

// Task says what to do with a puzzle's marks.
func (t *Secrets) Task() string {
	if t.Palette.Colour {
		return t.Words.Say("secret-task-yellow")
	}
	return t.Words.Say("secret-task")
}

// box is a white box to write in.
func (t *Secrets) box(w, h, weight float64, ink page.Ink) flow.Block {
	const rounding = 0.16 // of its height
	return flow.Block{W: w, H: h, Draw: func(p *page.Page, x, y float64) {
		ground := page.Rect{Box: page.Box{X: x, Y: y, W: w, H: h}, Radius: rounding * h, Ink: page.White}
		edge := ground
		edge.Stroke, edge.Ink = max(weight, t.LeastLine), ink
		p.Add(ground, edge)
	}}
}

// Boxes sets the boxes for a puzzle's total and its letter: side by side if the width allows, and else one over the other.
func (t *Secrets) Boxes(width float64) flow.Block {
	const leastShape, usualShape = 1, 1.3 // a box's width, in heights
	pen, height := t.Small(), max(7*mm, 1.6*t.Small().Size)
	if large(width) {
		pen, height = t.Body().Bold(), 12*mm
	}
	pen.Ink = t.Palette.Heading
	total, letter := pen.Clipped(t.Words.Say("secret-total"), width/2), pen.Clipped(t.Words.Say("secret-letter"), width/2)
	gap := pen.Size / 3
	boxed := func(boxW float64) (flow.Block, flow.Block) {
		return flow.Row(gap, flow.Middle, total, t.box(boxW, height, 0.7, t.Palette.Heading)),
			flow.Row(gap, flow.Middle, letter, t.box(boxW, height, 1.5, t.Palette.Strong))
	}
	boxW := min(usualShape*height, (width-total.W-letter.W-4*gap)/2)
	if boxW >= leastShape*height {
		first, second := boxed(boxW)
		return flow.Row(min(4*gap, width-first.W-second.W), flow.Middle, first, second)
	}
	first, second := boxed(min(usualShape*height, width/2-gap))
	return flow.Stack(flow.End, first, second.SpaceBefore(gap))
}

// underPuzzle sets the task, the boxes, and the page that the letter is written on.
func (t *Secrets) underPuzzle(number int, width float64) flow.Block {
	pen, pad := t.Small().Inked(t.Palette.Heading), 0.0
	if large(width) {
		pen, pad = t.Body().Inked(t.Palette.Heading), t.furniture.PanelPadding()
	}
	inner, gap := width-2*pad, pen.Size/2
	boxes, note := t.Boxes(inner), t.Small().Inked(t.Palette.Heading)
	where := t.Words.Say("secret-page", "page", number)
	// The widest number decides, so that every page's number is set as was planned.
	beside := inner - boxes.W - 2*gap
	if 0.6*note.Width(t.Words.Say("secret-page", "page", 8888)) <= beside {
		boxes = flow.Row(2*gap, flow.Middle, boxes, note.Balanced(where, beside).LinkedTo(number))
	} else {
		boxes = flow.Stack(flow.Start, boxes, note.Text(where, inner).LinkedTo(number).SpaceBefore(gap/2))
	}
	all := flow.Stack(flow.Start, pen.Text(t.Task(), inner), boxes.SpaceBefore(gap))
	if pad > 0 {
		all = t.furniture.Panel(all, width, 0.7*pad)
	}
	return flow.Stack(flow.Start, flow.Space(0, gap+pad/2), all)
}

// Table sets the letters under their totals across a width: in one row if that is wide enough, and else in two or more.
func (t *Secrets) Table(width float64) flow.Block {
	number, letter := t.Small().Inked(t.Palette.Heading), t.Body().Bold().Inked(t.Palette.Heading)
	least := max(1.5*number.Width(strconv.Itoa(t.Widest(alphabet))), 1.3*letter.Width("W"))
	across := flow.Needed(alphabet, flow.Needed(alphabet, max(1, int(width/least))))
	rule := t.hairline()
	cellW := (width - rule) / float64(across)
	var rows []flow.Block
	for first := 1; first <= alphabet; first += across {
		var cells []flow.Block
		for total := first; total < first+across && total <= alphabet; total++ {
			cell := flow.Stack(flow.Middle, flow.Space(cellW, number.Size/4),
				number.Label(strconv.Itoa(total)).As(page.ListLabel), letter.Label(Letter(total)).As(page.ListBody)).As(page.ListItem)
			cells = append(cells, flow.Block{W: cellW, H: cell.H + rule, Draw: func(p *page.Page, x, y float64) {
				box := page.Box{X: x, Y: y, W: cellW + rule, H: cell.H + rule}
				p.Add(page.Rect{Box: box, Radius: rule, Ink: page.White}, page.Rect{Box: box, Stroke: rule, Ink: t.Palette.Heading})
				cell.Draw(p, x, y)
			}})
		}
		rows = append(rows, flow.Row(0, flow.Start, cells...).SpaceBefore(number.Size/3))
	}
	return flow.Stack(flow.Start, rows...).Padded(width, 0).As(page.List)
}

// Blanks sets a box of a side for each letter of a secret, over its puzzle's number, with the punctuation in place.
// The first letter is that of puzzle first. The rows break between words, and inside a word only if it is longer than the width.
func (t *Secrets) Blanks(secret string, first int, width, side float64) (rows []flow.Block) {
	const letterGap, wordGap, rowGap, badgeSide = 0.14, 0.7, 0.3, 0.42 // shares of the side
	sign := t.Heading().At(max(t.LeastType, 0.7*side))
	var words []flow.Block
	for word := range strings.FieldsSeq(secret) {
		var places []flow.Block
		for _, r := range word {
			if !unicode.IsLetter(r) {
				places = append(places, sign.Label(string(r)).In(0, side, flow.Start, flow.End))
				continue
			}
			number := t.Small().Label(strconv.Itoa(first))
			if side >= 12*mm {
				number = t.furniture.Badge(strconv.Itoa(first), max(badgeSide*side, 1.5*t.LeastType)).SpaceBefore(side / 12)
			}
			places = append(places, flow.Stack(flow.Middle, t.box(side, side, 1, t.Palette.Heading), number))
			first++
		}
		words = append(words, flow.Wrap(places, width, letterGap*side, 0)...)
	}
	return flow.As(page.Paragraph, flow.Wrap(words, width, wordGap*side, rowGap*side))
}

// BlankSide returns the largest side for Blanks, between two limits, that leaves every word whole.
func (t *Secrets) BlankSide(secret string, first int, width, least, largest float64) float64 {
	side := largest
	for word := range strings.FieldsSeq(secret) {
		for side > least && len(t.Blanks(word, first, width, side)) > 1 {
			side = max(least, side-mm/2)
		}
	}
	return side
}
