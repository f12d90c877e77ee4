package spec

import (
	"regexp"
	"slices"
	"strings"
	"time"

	"binarybook/internal/problem"
	"binarybook/internal/spelling"
)

var (
	yearFirst = regexp.MustCompile(`^(\d{4})[-/.–](\d\d?)[-/.–](\d\d?)(?:[ T]00:00(?::00)?Z?)?$`)
	yearLast  = regexp.MustCompile(`^\d\d?[-/.]\d\d?[-/.]\d{2,4}$`)
)

// ParseDate reads a date with the year first.
func ParseDate(text string) (time.Time, *problem.Problem) {
	const firstYear = 1900 // an earlier one is a slip
	if yearLast.MatchString(text) {
		return time.Time{}, problem.Fault("date-year-last", "text", text).Advising(yearFirstAdvice(text))
	}
	m := yearFirst.FindStringSubmatch(text)
	if m == nil {
		return time.Time{}, problem.Fault("not-a-date", "text", text)
	}
	date, err := time.Parse("2006-1-2", strings.Join(m[1:], "-"))
	if err != nil || date.Year() < firstYear {
		return time.Time{}, problem.Fault("no-such-date", "text", text)
	}
	return date, nil
}

// yearFirstAdvice gives the days that a date with the year last may stand for, or nil.
func yearFirstAdvice(text string) *problem.Problem {
	text = strings.NewReplacer("/", "-", ".", "-").Replace(text)
	var readings []time.Time
	for _, order := range []string{"2-1-2006", "1-2-2006"} {
		if date, err := time.Parse(order, text); err == nil && !slices.Contains(readings, date) {
			readings = append(readings, date)
		}
	}
	switch len(readings) {
	case 1:
		return problem.Phrase("type-this-date", "date", readings[0])
	case 2:
		return problem.Phrase("type-either-date", "date", readings[0], "other", readings[1])
	}
	return nil
}

func (r *reader) date(v value) time.Time {
	text, ok := r.scalar(v)
	date, fault := ParseDate(text)
	if ok && fault != nil {
		r.fail(v, fault)
	}
	return date
}

// DayNames is the keys of a week, in their usual spelling.
var DayNames = []string{"mon", "tue", "wed", "thu", "fri", "sat", "sun"}

func weekdayOf(name string) (day time.Weekday, known bool) {
	for day := time.Sunday; day <= time.Saturday; day++ {
		if len(name) >= 3 && strings.HasPrefix(strings.ToLower(day.String()), name) {
			return day, true
		}
	}
	return 0, false
}

// usualDayName returns one of DayNames, or else the name as it is.
func usualDayName(name string) string {
	if _, known := weekdayOf(name); known {
		return name[:3]
	}
	return name
}

func (r *reader) week(v value) {
	example := problem.Phrase("week-example")
	r.Newspaper.Week = map[time.Weekday]*Section{}
	if !r.isMapping(v, example) || len(v.node.Content) == 0 {
		r.fail(v, problem.Fault("week-has-no-days"))
		return
	}
	for _, e := range r.entries(v) {
		day, known := weekdayOf(e.word())
		switch {
		case !known:
			r.failUnknown(e, spelling.Advice(e.word(), DayNames))
		case r.Newspaper.Week[day] != nil:
			r.failKey(e, problem.Fault("weekday-given-twice", "day", day))
		default:
			r.Newspaper.Week[day] = r.readSection(e, dayKeys, example)
		}
	}
}
