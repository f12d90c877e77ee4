package newspaper_test

import (
	"encoding/json"
	"fmt"
	"maps"
	"math/rand/v2"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"binarybook/books/output"
	"binarybook/books/source"
	"binarybook/testdata/desk"
)

// panel is what a day prints.
type panel struct {
	Date, Puzzle, Solution, Previous string
	Number                           int
	Replaced                         bool

	shows string // the solution of Previous
}

// panelsOf reads the lock as its manual describes it, and checks what must hold of any newspaper.
func panelsOf(d desk.Desk) map[string]panel {
	d.Helper()
	panels := map[string]panel{}
	for line := range strings.Lines(d.Get("spec.lock")) {
		var p panel
		if err := json.Unmarshal([]byte(line), &p); err != nil {
			d.Fatal(err)
		}
		if p.Date != "" && !p.Replaced {
			panels[p.Date] = p
		}
	}
	var last panel
	for _, date := range slices.Sorted(maps.Keys(panels)) {
		p := panels[date]
		if p.Previous != last.Date || p.Number != last.Number+1 {
			d.Fatalf("%+v follows %+v, so a number or a solution is not printed once", p, last)
		}
		if last.Date != "" && desk.Canonical(p.Solution) == desk.Canonical(last.Solution) {
			d.Fatalf("the panel of %s shows its own answer", date)
		}
		p.shows = last.Solution
		panels[date], last = p, p
	}
	return panels
}

func day(n int) time.Time { return time.Date(2027, 1, 4+n, 0, 0, 0, 0, time.UTC) }
func dateOf(n int) string { return day(n).Format(time.DateOnly) }

// editor changes a newspaper at random. Days are counted from its first.
type editor struct {
	desk.Desk
	random *rand.Rand
	sizes  [7]int         // by weekday; 0 for none
	skip   map[int]string // as typed
	next   int            // the first day after all runs
	panels map[string]panel
}

const runDays = 14

// build gives the run's dates in the spec, as the studio does, or else as options. It returns the panels as they were.
func (e *editor) build(from, to int, o source.Request) map[string]panel {
	e.Helper()
	var week []string
	for weekday, size := range e.sizes {
		if size > 0 {
			week = append(week, fmt.Sprintf("%s: {size: %d, level: easy}", time.Weekday(weekday), size))
		}
	}
	if from > 0 && e.random.IntN(2) == 0 {
		o.From, o.To = dateOf(from), dateOf(to)
		from, to = 0, runDays-1
	}
	spec := fmt.Sprintf("{kind: newspaper, seed: %s, from: %s, to: %s, week: {%s}, skip: [%s]}", e.Name()[len(e.Name())-2:],
		dateOf(from), dateOf(to), strings.Join(week, ", "), strings.Join(slices.Sorted(maps.Values(e.skip)), ", "))
	e.Logf("%s %+v", spec, o)
	e.BuildWith(spec, "out.json", o)
	before := e.panels
	e.panels = panelsOf(e.Desk)
	written := desk.ParseRecords(e, e.Get("out.json"))
	for date, p := range e.panels {
		if p != before[date] && !slices.ContainsFunc(written, func(r output.Record) bool { return r.Date == date }) {
			e.Fatalf("%s has changed, and was not written", date)
		}
	}
	return before
}

// wantKept checks that the panels before a day are as they were, and that later days have their puzzles unless they would be given away.
func (e *editor) wantKept(before map[string]panel, until int) {
	e.Helper()
	for n := range e.next {
		was, now := before[dateOf(n)], e.panels[dateOf(n)]
		if n < until && was != now {
			e.Fatalf("%+v has become %+v", was, now)
		}
		if was.Date != "" && now.Date != "" && was.Puzzle != now.Puzzle && desk.Canonical(was.Solution) != desk.Canonical(now.shows) {
			e.Fatalf("%s has lost its puzzle", was.Date)
		}
	}
}

func (e *editor) wantCalendar(from int) {
	e.Helper()
	for n := from; n < e.next; n++ {
		if want := e.sizes[day(n).Weekday()] > 0 && e.skip[n] == ""; want != (e.panels[dateOf(n)].Date != "") {
			e.Fatalf("whether %s appears should be %v", dateOf(n), want)
		}
	}
}

// changeWeek leaves Monday in the week, so that every run has a day.
func (e *editor) changeWeek() {
	for range 2 {
		e.sizes[e.random.IntN(7)] = []int{0, 0, 4, 4, 6}[e.random.IntN(5)]
	}
	e.sizes[time.Monday] = 4
}

func (e *editor) lockedDay(from int) int {
	for {
		if n := from + e.random.IntN(e.next-from); e.panels[dateOf(n)].Date != "" {
			return n
		}
	}
}

func (e *editor) nextRun(o source.Request) (before map[string]panel) {
	e.next += runDays
	before = e.build(e.next-runDays, e.next-1, o)
	e.wantCalendar(e.next - runDays)
	return before
}

// wantSameDays checks that no day before end has come or gone, but for one holiday.
func (e *editor) wantSameDays(before map[string]panel, holiday, end int) {
	e.Helper()
	for n := range end {
		if want := before[dateOf(n)].Date != "" && n != holiday; want != (e.panels[dateOf(n)].Date != "") {
			e.Fatalf("whether %s appears should be %v", dateOf(n), want)
		}
	}
}

func (e *editor) act() {
	end, lastRun := e.next, e.next-runDays
	picked := e.lockedDay(lastRun)
	mayGo := day(picked).Weekday() != time.Monday
	holiday := []string{dateOf(picked), "every " + dateOf(picked)[5:]}[e.random.IntN(2)]
	switch action := e.random.IntN(6); {
	case action == 0: // the last run gets another week, and loses its holidays
		e.changeWeek()
		maps.DeleteFunc(e.skip, func(n int, _ string) bool { return n >= lastRun })
		e.wantKept(e.build(lastRun, end-1, renumber), lastRun)
		e.wantCalendar(lastRun)
	case action == 1 && mayGo: // a late holiday goes in with the next run
		e.skip[picked] = holiday
		e.changeWeek()
		before := e.nextRun(renumber)
		e.wantKept(before, picked)
		e.wantSameDays(before, picked, end)
	case action == 2 && mayGo: // a late holiday goes in while the spec has the dates of the first run
		e.skip[picked] = holiday
		before := e.build(0, runDays-1, renumber)
		e.wantKept(before, picked)
		e.wantSameDays(before, picked, end)
	case action == 3:
		before := e.build(lastRun, end-1, source.Request{Replace: []string{dateOf(picked)}})
		if before[dateOf(picked)].Puzzle == e.panels[dateOf(picked)].Puzzle {
			e.Fatalf("%s is not replaced", dateOf(picked))
		}
		before[dateOf(picked)] = e.panels[dateOf(picked)]
		e.wantKept(before, picked)
		e.wantSameDays(before, -1, end)
	case action == 4: // a reprint
		e.wantKept(e.build(0, end-1, source.Request{}), end)
	default:
		e.changeWeek()
		e.wantKept(e.nextRun(source.Request{Renumber: e.random.IntN(2) == 0}), end)
	}
}

func TestRandomEditsLeaveThePastAlone(t *testing.T) {
	t.Parallel()
	for seed := range uint64(10) {
		t.Run(fmt.Sprintf("%02d", seed), func(t *testing.T) {
			e := &editor{Desk: desk.New(t), random: rand.New(rand.NewPCG(seed, 0)), sizes: [7]int{0, 4, 4, 4, 0, 4, 6}, skip: map[int]string{}}
			e.nextRun(source.Request{})
			for range 12 {
				e.act()
			}
		})
	}
}

const january = "kind: newspaper\nseed: 1\nfrom: 2027-01-04\nto: 2027-01-31\nweek: {mon: {size: 6}, thu: {size: 6}}\n"

var february = source.Request{From: "2027-02-01", To: "2027-02-28"}

func notesOf(d desk.Desk, spec string, o source.Request) string {
	d.Helper()
	return strings.Join(d.BuildWith(spec, "out.json", o).Notes.Texts(), "\n")
}

func TestANewWeekdayStartsWithItsRun(t *testing.T) {
	t.Parallel()
	d, saturdays := desk.New(t), strings.Replace(january, "thu:", "sat: {size: 6}, thu:", 1)
	before := d.Records(january)
	if notes := notesOf(d, saturdays, february); notes != "" {
		t.Errorf("February has the notes %q", notes)
	}
	desk.WantText(t, notesOf(d, saturdays, renumber), "renumbered 0 days", "the days before 2027-02-01 keep the weekdays")
	if after := d.Records(saturdays); !reflect.DeepEqual(after, before) {
		t.Errorf("January is %+v, and was %+v", after, before)
	}
	desk.WantText(t, notesOf(d, saturdays, source.Request{From: "2027-01-18", Renumber: true}), "added 2", "change from 2027-01-23")
}

func TestAHolidayTidiedOutOfSkipStaysOut(t *testing.T) {
	t.Parallel()
	d, next := desk.New(t), february
	d.Records(january)
	notesOf(d, january+"skip: [2027-01-14]", renumber)
	next.Renumber = true
	notesOf(d, january, next)
	if panels := panelsOf(d); panels["2027-02-01"].Number != 8 {
		t.Errorf("got %+v", panels)
	}
}

func TestTheWeeksOfAReleasedLockAreWorkedOut(t *testing.T) {
	t.Parallel()
	d, moved := desk.New(t), strings.Replace(january, "thu:", "sat:", 1)
	d.Records(january)
	notesOf(d, moved, february)
	before := panelsOf(d)
	released := regexp.MustCompile(`"facts":\d+,|\{"fact":.*\n`).ReplaceAllString(d.Get("spec.lock"), "")
	d.Put("spec.lock", strings.Replace(released, `lock":3`, `lock":2`, 1))
	notesOf(d, moved, renumber)
	if after := panelsOf(d); !maps.Equal(after, before) {
		t.Errorf("got %+v, want %+v", after, before)
	}
}

func TestALateYearlyHoliday(t *testing.T) {
	t.Parallel()
	d, holiday, next := desk.New(t), january+"skip: [every 01-14]", february
	notesOf(d, january, source.Request{From: "2026-01-01"})
	desk.WantText(t, notesOf(d, holiday, next), "warning: 2027-01-14 is skipped", "--renumber")
	later := notesOf(d, holiday, source.Request{From: "2027-03-01", To: "2027-03-31", Renumber: true})
	desk.WantText(t, later, "renumbered 0 days", "to take it out, add 2027-01-14 to skip")
	next.Renumber = true
	desk.WantText(t, notesOf(d, january+"skip: [every 01-14 to 01-15]", next), "dropped 1 day")
	if panels := panelsOf(d); panels["2027-01-18"].Previous != "2027-01-11" || panels["2026-01-15"].Date == "" {
		t.Errorf("this year's holiday is in, or last year's day is out: %+v", panels)
	}
}

func TestARedoMakesEveryDayThatItReplaces(t *testing.T) {
	t.Parallel()
	d := desk.New(t)
	d.Records(january)
	notesOf(d, january, february)
	notesOf(d, january, source.Request{RedoFrom: "2027-01-28"})
	if days := desk.ParseRecords(t, d.Get("out.json")); days[len(days)-1].Date != "2027-02-25" || len(panelsOf(d)) != 16 {
		t.Errorf("got %+v", days)
	}
}

const tiny = "{kind: newspaper, seed: 1, from: 2027-01-01, to: 2027-12-31, files: [puzzle], formats: [svg], " +
	"week: {mon: &4 {size: 4, level: easy}, tue: *4, wed: *4, thu: *4, fri: *4, sat: *4, sun: *4}"

func TestAYearOfTinyPuzzlesGivesNoneAway(t *testing.T) {
	t.Parallel()
	d := desk.New(t)
	desk.WantNoRepeats(t, d.Records(tiny+"}"))
	before := panelsOf(d)
	// A holiday brings two like solutions together.
	twin := 1
	for desk.Canonical(before[dateOf(twin)].Solution) != desk.Canonical(before[dateOf(0)].Solution) {
		twin++
	}
	holiday := fmt.Sprintf("%s, skip: [%s to %s]}", tiny, dateOf(1), dateOf(twin-1))
	notes := strings.Join(d.BuildWith(holiday, "out", renumber).Notes.Texts(), "\n")
	desk.WantText(t, notes, dateOf(twin)+" gets another puzzle", dateOf(twin)+"-puzzle.svg")
	for date, p := range panelsOf(d) {
		if (p.Puzzle != before[date].Puzzle) != (date == dateOf(twin)) {
			t.Errorf("%+v has become %+v", before[date], p)
		}
	}
}

func TestAReleasedLockThatGivesADayAwayIsReprintedWithAWarning(t *testing.T) {
	t.Parallel()
	d := desk.New(t)
	d.BuildWith(tiny+"}", "out.json", source.Request{To: "2027-01-31"})
	days := desk.ParseRecords(t, d.Get("out.json"))
	likeFirst := func(r output.Record) bool { return desk.Canonical(*r.Solution) == desk.Canonical(*days[0].Solution) }
	twin := 1 + slices.IndexFunc(days[1:], likeFirst)
	lines := strings.SplitAfter(d.Get("spec.lock"), "\n")
	second := regexp.MustCompile(`"date":.*"previous":"[^"]*"`).ReplaceAllString(lines[1+twin],
		`"date":"2027-01-02","number":2,"previous":"2027-01-01"`)
	d.Put("spec.lock", `{"binarybook-lock":2,"puzzles":2}`+"\n"+lines[1]+second)
	run := source.Request{To: "2027-01-02", Renumber: true}
	desk.WantText(t, notesOf(d, tiny+"}", run), "gives the puzzle away on 1 day", "--replace 2027-01-02")
	if reprint := desk.ParseRecords(t, d.Get("out.json")); reprint[1].Puzzle != days[twin].Puzzle {
		t.Errorf("the reprint has %+v", reprint[1])
	}
	desk.WantNoText(t, notesOf(d, tiny+"}", source.Request{To: "2027-01-02", Replace: []string{"2"}}), "warning")
	panelsOf(d)
}

func TestReplacingADayWhoseWeekdayHasGone(t *testing.T) {
	t.Parallel()
	d, mondays := desk.New(t), strings.Replace(january, ", thu: {size: 6}", "", 1)
	d.Records(january)
	notesOf(d, mondays, february)
	before := panelsOf(d)["2027-01-07"]
	notesOf(d, mondays, source.Request{Replace: []string{"2"}})
	if after := panelsOf(d)["2027-01-07"]; after.Puzzle == before.Puzzle || len(after.Puzzle) != len(before.Puzzle) {
		t.Errorf("%+v has become %+v", before, after)
	}
}
