package spec

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"time"

	"binarybook/books/diag"
)

var (
	yearFirst = regexp.MustCompile(`^(\d{4})[-/.–](\d\d?)[-/.–](\d\d?)(?:[ T]00:00(?::00)?Z?)?$`)
	yearLast  = regexp.MustCompile(`^\d\d?[-/.]\d\d?[-/.]\d{2,4}$`)
)

// ParseDate reads a date with the year first. Otherwise it says what is wrong and what to type.
func ParseDate(text string) (date time.Time, problem, fix string) {
	fix = "write the year, the month and the day, as in 2027-04-03 for 3 April"
	m := yearFirst.FindStringSubmatch(text)
	switch {
	case yearLast.MatchString(text):
		return date, "a date with the year last, as in " + text +
			", is ambiguous: countries differ on whether the day or the month comes first", fix
	case m == nil:
		return date, strconv.Quote(diag.Clip(text)) + " is not a date", fix
	}
	date, err := time.Parse("2006-1-2", m[1]+"-"+m[2]+"-"+m[3])
	if err != nil || date.Year() < 1900 {
		return time.Time{}, "there is no such day as " + text, fix
	}
	return date, "", ""
}

func (r *reader) date(v value) time.Time {
	text, ok := r.scalar(v)
	date, problem, fix := ParseDate(text)
	if ok && problem != "" {
		r.fail(v, problem, fix)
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

func (r *reader) week(v value) {
	const example = "week: {mon: {size: 8, level: easy}, sat: {size: 12, level: hard}}"
	r.Newspaper.Week = map[time.Weekday]*Section{}
	if !r.isMapping(v, example) || len(v.node.Content) == 0 {
		r.fail(v, "the week has no days", "write it as in "+example+", or leave it out")
		return
	}
	for _, e := range r.entries(v) {
		name := normal(e.keyNode.Value)
		if day, known := weekdayOf(name); !known {
			r.failKey(e, fmt.Sprintf("unknown key %q", diag.Clip(e.keyNode.Value)), diag.Choices(name, DayNames))
		} else if r.Newspaper.Week[day] != nil {
			r.failKey(e, fmt.Sprintf("%s is given twice", day), "keep one of the two")
		} else {
			r.Newspaper.Week[day] = r.readSection(e, dayKeys, example)
		}
	}
}
