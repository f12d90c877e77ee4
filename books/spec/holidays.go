package spec

import (
	"fmt"
	"regexp"
	"strings"
	"time"

	"binarybook/books/diag"
)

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
	yearlyMark = regexp.MustCompile(`(?i)^every\s+`)
	rangeMark  = regexp.MustCompile(`(?i)\s+to\s+`)
)

func (r *reader) holiday(v value) {
	text, ok := r.scalar(v)
	if !ok {
		return
	}
	text = hardSpaces.Replace(text)
	h, parse := Holiday{Yearly: yearlyMark.MatchString(text)}, parseHolidayDate
	if h.Yearly {
		parse = parseYearlyDate
	}
	for i, end := range rangeMark.Split(yearlyMark.ReplaceAllString(text, ""), 2) {
		date, problem, fix := parse(end)
		if problem != "" {
			r.fail(v, problem, fix)
			return
		}
		if h.Last = date; i == 0 {
			h.First = date
		}
	}
	if !h.Yearly && h.Last.Before(h.First) {
		r.fail(v, fmt.Sprintf("%q ends before it starts", diag.Clip(text)), "put the earlier date first, and check the years")
		return
	}
	r.Newspaper.Skip = append(r.Newspaper.Skip, h)
}

func parseHolidayDate(text string) (date time.Time, problem, fix string) {
	date, problem, fix = ParseDate(text)
	if strings.Contains(text, ",") {
		return date, problem, "put brackets round the list, as in [2027-01-01, 2027-04-03]"
	}
	return date, problem, fix + "; several days as 2027-07-12 to 2027-08-20; a yearly one as every 12-25"
}

func parseYearlyDate(text string) (date time.Time, problem, fix string) {
	const leapYear = "2000-"
	date, err := time.Parse("2006-1-2", leapYear+text)
	if err != nil {
		return date, fmt.Sprintf("%q is not a month and a day", diag.Clip(text)),
			"put the month first, as in every 12-25; to skip a weekday, leave it out of week"
	}
	return date, "", ""
}
