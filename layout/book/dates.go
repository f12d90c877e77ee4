package book

import (
	"strconv"
	"time"

	"binarybook/layout/flow"
	"binarybook/layout/model"
	"binarybook/layout/pack"
	"binarybook/layout/page"
	"binarybook/layout/words"
)

// This file is the days of a puzzle-a-day book: at the head of each page, and by the month in the contents.

func isDated(s model.Section) bool { return !s.FirstDate.IsZero() }

// dateHeads returns what sets a day large, and its weekday small. Every date is as high as any other.
func (p *Plan) dateHeads() func(time.Time) flow.Block {
	const daySize, weekdaySize = 20, 9
	t, w, longest := p.theme, p.live.W, p.theme.LongestDate()
	pen := t.Display(daySize)
	pen = pen.Shrunk(t.Words.DayAndMonth(longest), w, pen.LineHeight(), t.LeastType)
	small, longestName := t.Eyebrow(t.Words.Weekday(longest), weekdaySize)
	inOneLine := !t.Look.Centred && pen.Width(t.Words.DayAndMonth(longest))+2*pen.Size+small.Width(longestName) <= w
	return func(date time.Time) flow.Block {
		_, weekday := t.Eyebrow(words.Capital(t.Words.Weekday(date)), weekdaySize)
		day, name := pen.Clipped(words.Capital(t.Words.DayAndMonth(date)), w), t.Quiet(small).Clipped(weekday, w)
		head := flow.Stack(t.Align(), name, day).Aligned(w, t.Align())
		if inOneLine {
			head = flow.Apart(w, flow.Start, day, small.OnBaselineOf(pen, name))
		}
		if !t.Look.Centred && !t.Look.Compact {
			head = flow.Stack(flow.Start, head, t.Furniture.Divide(w).SpaceBefore(pen.Size/6))
		}
		return flow.Stack(flow.Start, head.As(page.Heading1), flow.Space(0, pen.Size/2))
	}
}

// month is where one starts in a section.
type month struct {
	name   string
	puzzle int // the index of its first
}

// monthsOf returns nil for a section without dates.
func (p *Plan) monthsOf(section int) (months []month) {
	s, first := p.book.Sections[section], p.puzzlesBefore(section)
	for day := 0; isDated(s) && day*s.PerPage < s.Count; day++ {
		if date := s.FirstDate.AddDate(0, 0, day); day == 0 || date.Day() == 1 {
			months = append(months, month{p.theme.Words.Month(date), first + day*s.PerPage})
		}
	}
	return months
}

// monthLines lists a section's months for the contents, down one column and then the next if two fit.
// Each line is set by a function of whether the pages are known yet.
func (p *Plan) monthLines(section int, width float64) (lines []func(known bool) flow.Block) {
	t, months := p.theme, p.monthsOf(section)
	pen := t.Body()
	indent := p.partMark(section, p.contentsPen()).W
	gap, folioW, widest := 2*pen.Size, pen.Width(strconv.Itoa(p.widestFolio))+pen.Size, 0.0
	for _, m := range months {
		widest = max(widest, pen.Width(m.name))
	}
	across := max(1, min(2, pack.Count(width-indent, widest+folioW, gap)))
	if len(months) > 24 { // the columns may then run over a page
		across = 1
	}
	each, down := pack.Share(width-indent, across, gap), flow.Needed(len(months), across)
	for row := range down {
		lines = append(lines, func(known bool) flow.Block {
			var entries []flow.Block
			for i := row; i < len(months); i += down {
				number := p.widestFolio
				if known {
					number = p.Places[months[i].puzzle].Page
				}
				entry := flow.Apart(each, flow.Start, pen.Clipped(months[i].name, each-folioW), pen.Label(strconv.Itoa(number)))
				entries = append(entries, entry.LinkedTo(number).Tagged(page.Tag{Role: page.ContentsItem, Place: i + 1}))
			}
			return flow.Row(0, flow.Start, flow.Space(indent, 0), flow.Row(gap, flow.Start, entries...)).
				Tagged(page.Tag{Role: page.Contents, Continues: row > 0}).SpaceBefore(pen.Size / 3)
		})
	}
	return lines
}
