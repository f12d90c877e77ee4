package newspaper

import (
	"slices"
	"time"

	"binarybook/engine"
	"binarybook/layout/model"
	"binarybook/layout/pack"
)

// Weekday is a publishing day: its own title, and its puzzle or its parts.
type Weekday struct {
	model.Section
	Day  time.Weekday
	Slot pack.Size // its own width and height, or 0 for the usual
	Held bool      // its solutions wait a week
}

// Day is one date's puzzles.
type Day struct {
	Date   time.Time
	Number int
	Parts  []Part
	Held   bool      // its solutions wait a week
	PutOff time.Time // or until this day, through a holiday
	Solves []Day     // those whose solutions it prints, the earliest first

	title string // empty for the usual one
}

// Part is one of a day's puzzles.
type Part struct {
	Puzzle engine.Puzzle
	Prize  bool

	title string
}

// Letter names a part by its index.
func Letter(part int) string { return string(rune('A' + part)) }

// Letter returns that of a part, or nothing on a day with one puzzle.
func (d Day) Letter(part int) string {
	if !d.isPage() {
		return ""
	}
	return Letter(part)
}

// isPage reports whether a day is a composed page, with a heading over each grid.
func (d Day) isPage() bool { return len(d.Parts) > 1 }

// isPlain reports whether a day is one grid and no more, which may be scaled to the room of any other such.
func (d Day) isPlain() bool { return len(d.Parts) == 1 && !d.Parts[0].Prize }

func (d Day) section() (s model.Section) {
	for _, part := range d.Parts {
		s.Own = append(s.Own, part.Puzzle)
	}
	return s
}

// standIn returns a weekday with empty grids, and with the date and number that take the most room.
func (p *Plan) standIn(w Weekday) Day {
	d := Day{Date: p.longestDate, Number: p.theme.Widest(mostNumber), Held: w.Held, title: w.Title}
	for _, s := range w.Unmixed() {
		part := Part{Puzzle: s.StandIn(), Prize: s.Prize}
		part.Puzzle.Distinct = p.newspaper.Distinct
		if len(w.Parts) > 1 {
			part.title = s.Title
		}
		d.Parts = append(d.Parts, part)
	}
	return d
}

// titled returns a day with the titles that its weekday has by now. A day that was locked with other parts gets none.
func (p *Plan) titled(d Day) Day {
	at := p.indexOf(d.Date.Weekday())
	if at < 0 {
		return d
	}
	like := p.standIn(p.newspaper.Week[at])
	if len(like.Parts) != len(d.Parts) {
		return d
	}
	d.title, d.Parts = like.title, slices.Clone(d.Parts)
	for i := range d.Parts {
		d.Parts[i].title = like.Parts[i].title
	}
	return d
}

func (p *Plan) indexOf(day time.Weekday) int {
	return slices.IndexFunc(p.newspaper.Week, func(w Weekday) bool { return w.Day == day })
}
