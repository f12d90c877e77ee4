package spec

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"binarybook/engine"
	"binarybook/internal/problem"
	"binarybook/internal/spelling"
)

// Day is what a section has as a day of a newspaper's week.
type Day struct {
	Weekday       time.Weekday
	Width, Height float64 // its own, or 0
	NextWeek      bool    // its solutions wait for the same weekday
}

var dayKeys = slices.Concat(recipeKeys, []Key{
	{
		Name: "title", Label: "Title that day", Otherwise: "the usual title",
		Type: text(mostTitle, func(r *reader, text string) { r.section.Title = text }),
		Help: "Replaces the usual title, as in \"Weekend challenge\".",
	},
	{
		Name: "puzzles", Label: "Several puzzles that day",
		Type: listOfParts(dayPartKeys),
		Help: "Up to six puzzles on one page, with the rules once.",
	},
	{
		Name: "width", Label: "Width that day", Otherwise: "the usual width",
		Type: length(25, 600, func(r *reader, points float64) { r.section.Day.Width = points }),
		Help: "If that day has another slot, as in `260mm`.",
	},
	{
		Name: "height", Label: "Height that day", Otherwise: "the usual height",
		Type: length(25, 1200, func(r *reader, points float64) { r.section.Day.Height = points }),
		Help: "If that day has another slot, as in `170mm`.",
	},
	{
		Name: "solution", Label: "Solutions appear", Otherwise: "`next-day`", ChoosesPuzzles: true,
		Type: word([]string{"next-day", "next-week"}, func(r *reader, word string) { r.section.Day.NextWeek = word == "next-week" }).
			labelled(labels{"next-day": "On the next publishing day", "next-week": "A week later"}),
		Help: "When that day's solutions are printed; those of a day with a prize always wait a week.",
	},
	prizeKey,
}, fileKeys)

var dayPartKeys = slices.Concat(recipeKeys, []Key{
	{
		Name: "title", Label: "Heading", Otherwise: "its level",
		Type: text(mostTitle, func(r *reader, text string) { r.section.Title = text }),
		Help: "Printed over its grid, as in \"Warm up\".",
	},
	prizeKey,
}, fileKeys)

var prizeKey = Key{
	Name: "prize", Label: "Prize puzzle", Otherwise: "`false`", ChoosesPuzzles: true,
	Type: flag(func(r *reader, on bool) { r.section.Prize = on }),
	Help: "Numbers eight cells, whose total the readers send in.",
}

var dayNames = []string{"mon", "tue", "wed", "thu", "fri", "sat", "sun"}

func weekdayOf(name string) (day time.Weekday, known bool) {
	for day := time.Sunday; day <= time.Saturday; day++ {
		if len(name) >= 3 && strings.HasPrefix(strings.ToLower(day.String()), name) {
			return day, true
		}
	}
	return 0, false
}

// usualDayName returns one of dayNames, or else the name as it is.
func usualDayName(name string) string {
	if _, known := weekdayOf(name); known {
		return name[:3]
	}
	return name
}

func (r *reader) week(v value) {
	example := problem.Phrase("week-example")
	if !r.isMapping(v, example) || len(v.node.Content) == 0 {
		r.fail(v, problem.Fault("week-has-no-days"))
		return
	}
	for _, e := range r.entries(v) {
		day, known := weekdayOf(e.word())
		switch {
		case !known:
			r.failUnknown(e, spelling.Advice(e.word(), dayNames))
		case slices.ContainsFunc(r.Sections, func(s *Section) bool { return s.Day.Weekday == day }):
			r.failKey(e, problem.Fault("weekday-given-twice", "day", day))
		default:
			s := r.readSection(e, dayKeys, example)
			s.Day.Weekday = day
			r.Sections = append(r.Sections, s)
		}
	}
}

func (r *reader) finishDay(day *Section) {
	puzzles := Unmixed(day)
	for _, s := range puzzles {
		if !s.Prize {
			continue
		}
		if r.Has(day.Key+".solution") && !day.Day.NextWeek {
			r.failAt(day.Key+".solution", problem.Fault("prize-solved-next-day"))
		}
		day.Day.NextWeek = true
		if _, worded := r.Style.Text["prize"]; !worded {
			r.warn(s.Key+".prize", problem.Warning("prize-without-address"))
		}
		if cells := s.Recipe.Width * s.Recipe.Height; s.Kind() == MadePuzzles && cells-s.Recipe.MinGivens < engine.PrizeMarks {
			r.failAt(s.Key+".prize", problem.Fault("prize-with-too-many-givens"))
		}
	}
}

// usualWeek climbs from an easy Monday to a hard weekend, with cells of about 5.5 mm or more.
func (r *reader) usualWeek() (week []*Section) {
	main, cell := cmp.Or(r.Main, r.Spec), 5.5*mm // an edition's own width must not change its puzzles
	if main.Style.LargePrint {
		cell = 12.5 * mm
	}
	largest := min(14, max(6, int(main.Newspaper.Width/cell)/2*2))
	for weekday, plan := range []struct {
		smaller int
		level   engine.Level
	}{
		time.Monday: {6, engine.Easy}, time.Tuesday: {4, engine.Easy}, time.Wednesday: {4, engine.Medium},
		time.Thursday: {2, engine.Medium}, time.Friday: {0, engine.Medium}, time.Saturday: {0, engine.Hard}, time.Sunday: {0, engine.Hard},
	} {
		day, side := Day{Weekday: time.Weekday(weekday)}, max(largest-plan.smaller, min(largest, 8))
		if largest == 8 && day.Weekday == time.Monday {
			side = 6
		}
		if side == 6 && !r.Distinct { // without rule 3, hardly any 6×6 puzzle is hard
			plan.level = min(plan.level, engine.Medium)
		}
		recipe := engine.Recipe{Width: side, Height: side, Level: plan.level, Distinct: r.Distinct}
		week = append(week, &Section{Key: "width", Day: day, Recipe: recipe, Distinct: r.Distinct})
	}
	return week
}
