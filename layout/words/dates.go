package words

import (
	"strconv"
	"strings"
	"time"
)

// Lists gives the keys whose wording is a list parted by commas, and how many items each has.
var Lists = map[string]int{"weekdays": 7, "months": 12}

func (w *Words) item(key string, index int) string {
	items := strings.Split(w.Raw(key), ",")
	return strings.TrimSpace(items[index%len(items)])
}

// Dated is Say for wording with {weekday}, {date} and {year}.
func (w *Words) Dated(key string, date time.Time, args ...any) string {
	return w.Say(key, append(args, "weekday", w.Weekday(date), "date", w.DayAndMonth(date), "year", date.Year())...)
}

// Weekday names a date's day of the week.
func (w *Words) Weekday(date time.Time) string { return w.item("weekdays", int(date.Weekday())) }

// DayAndMonth words a date without its year.
func (w *Words) DayAndMonth(date time.Time) string {
	day := strconv.Itoa(date.Day())
	if date.Day() == 1 {
		day = w.Say("first-of-month")
	}
	return w.Say("day-and-month", "day", day, "month", w.item("months", int(date.Month())-1))
}

// Month words a date's month and year, as a heading.
func (w *Words) Month(date time.Time) string {
	return Capital(w.Say("month-and-year", "month", w.item("months", int(date.Month())-1), "year", date.Year()))
}
