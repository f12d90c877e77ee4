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
func (w *Words) Dated(key string, date time.Time) string {
	day := strconv.Itoa(date.Day())
	if date.Day() == 1 {
		day = w.Say("first-of-month")
	}
	dayAndMonth := w.Say("day-and-month", "day", day, "month", w.item("months", int(date.Month())-1))
	return w.Say(key, "weekday", w.item("weekdays", int(date.Weekday())), "date", dayAndMonth, "year", date.Year())
}
