package spec

import (
	"regexp"
	"slices"
	"strings"
	"time"

	"binarybook/internal/problem"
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

// Holiday is one or more days in a row on which no puzzle appears.
type Holiday struct {
	First, Last time.Time
	Yearly      bool // only the month and the day count
}

// Holds reports whether a date is one of the holiday's days.
func (h Holiday) Holds(date time.Time) bool {
	if !h.Yearly {
		return !date.Before(h.First) && !date.After(h.Last)
	}
	inYear := func(t time.Time) int { return 100*int(t.Month()) + t.Day() }
	first, last, day := inYear(h.First), inYear(h.Last), inYear(date)
	if last < first { // over New Year
		return day >= first || day <= last
	}
	return day >= first && day <= last
}

var (
	yearlyMark = regexp.MustCompile(`(?i)^(?:every|elke?|jede[nrs]?|chaque|cada)\s+`)
	rangeMark  = regexp.MustCompile(`(?i)\s+(?:to|tot|t/m|bis|au|al?|hasta)\s+`)
)

func parseHoliday(_, text string) (h Holiday, fault *problem.Problem) {
	text = hardSpaces.Replace(text)
	yearly := yearlyMark.MatchString(text)
	var ends []time.Time
	for _, end := range rangeMark.Split(yearlyMark.ReplaceAllString(text, ""), 2) {
		date, fault := parseHolidayDate(end, yearly)
		if fault != nil {
			return h, fault
		}
		ends = append(ends, date)
	}
	h = Holiday{First: ends[0], Last: ends[len(ends)-1], Yearly: yearly}
	if !yearly && h.Last.Before(h.First) {
		return h, problem.Fault("holiday-backwards", "text", text)
	}
	return h, nil
}

func parseHolidayDate(text string, yearly bool) (time.Time, *problem.Problem) {
	const leapYear = "2000-"
	if yearly {
		date, fault := time.Parse("2006-1-2", leapYear+text)
		if fault != nil {
			return date, problem.Fault("not-a-month-and-day", "text", text)
		}
		return date, nil
	}
	date, fault := ParseDate(text)
	switch {
	case fault == nil:
		return date, nil
	case strings.Contains(text, ","):
		return date, fault.Advising(problem.Phrase("list-the-holidays"))
	}
	return date, problem.Fault("bad-holiday", "problem", fault)
}
