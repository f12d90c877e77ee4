package newspaper_test

import (
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"

	"binarybook/books/output"
	"binarybook/books/source"
	"binarybook/testdata/desk"
	"binarybook/testdata/paper"
)

const fortnight = `
kind: newspaper
seed: 1
from: 2027-01-04
to: 2027-01-10
week: {mon: {size: 6}, wed: {size: 6}, fri: {size: 8}}
`

var (
	bothWeeks = source.Request{From: "2027-01-04", To: "2027-01-17"}
	renumber  = source.Request{Renumber: true}
)

// wantDays checks the lock's days by their day of the month, and that those known before have kept their puzzles.
func wantDays(d desk.Desk, spec string, before []output.Record, want string) {
	d.Helper()
	d.BuildWith(spec, "all.json", bothWeeks)
	days := desk.ParseRecords(d, d.Get("all.json"))
	var got []string
	for i, day := range days {
		got = append(got, day.Date[8:])
		at := slices.IndexFunc(before, func(r output.Record) bool { return r.Date == day.Date })
		if day.Number != i+1 || at >= 0 && before[at].Puzzle != day.Puzzle {
			d.Errorf("%s is No. %d, or has another puzzle", day.Date, day.Number)
		}
	}
	if desk.WantNoRepeats(d, days); strings.Join(got, " ") != want {
		d.Errorf("got the days %v, want %s", got, want)
	}
}

func TestALateHolidayKeepsThePuzzlesAndCanBeTakenBack(t *testing.T) {
	t.Parallel()
	d := desk.New(t)
	before, holiday := runOn(d, fortnight, bothWeeks), fortnight+"skip: [2027-01-08]"
	_, err := d.Try(holiday, "out", source.Request{})
	desk.WantError(t, err, "--renumber", "--redo-from")
	notes := strings.Join(d.BuildWith(holiday, "out", renumber).Notes.Texts(), "\n")
	send, discard, _ := strings.Cut(notes, "discard")
	desk.WantText(t, send, "2027-01-11.pdf", "2027-01-13.pdf", "2027-01-15.pdf")
	desk.WantNoText(t, send, "2027-01-06.pdf", "-puzzle", "warning")
	desk.WantText(t, discard, "2027-01-08.pdf, 2027-01-08-puzzle.pdf, 2027-01-08-solution.pdf")
	desk.WantText(t, paper.TextOf(t, d.Path("out/2027-01-11.pdf"), 0, 0), "No. 3", "Solution to No. 2 (Wednesday)")
	if shown := paper.GridsOn(paper.Render(t, d.Path("out/2027-01-11.pdf"), 1, 300), 300); shown[1].Pieces != *before[1].Solution {
		t.Error("the day after the holiday shows the wrong solution")
	}
	wantDays(d, holiday, before, "04 06 11 13 15")
	desk.WantText(t, d.Get("spec.lock"), before[2].Puzzle)
	desk.WantNote(t, d.BuildWith(holiday, "out", renumber), "renumbered 0 days")

	_, err = d.Try(fortnight, "out", source.Request{})
	desk.WantError(t, err, "is a new day", "--renumber")
	desk.WantNote(t, d.BuildWith(fortnight, "out", renumber), "2027-01-08-solution.pdf")
	if after := runOn(d, fortnight, bothWeeks); !reflect.DeepEqual(after, before) {
		t.Errorf("got %+v, want %+v", after, before)
	}
}

func TestALateHolidayInAnotherRunGetsAWarning(t *testing.T) {
	t.Parallel()
	d, third := desk.New(t), source.Request{From: "2027-01-18", To: "2027-01-24"}
	notes := func(spec string, o source.Request) string {
		return strings.Join(d.BuildWith(spec, "out.json", o).Notes.Texts(), "\n")
	}
	notes(fortnight, bothWeeks)
	holiday := fortnight + "skip: [2027-01-13]"
	for _, run := range []source.Request{{}, third} {
		desk.WantText(t, notes(holiday, run), "warning: 2027-01-13 is skipped", "--renumber")
	}
	desk.WantText(t, notes(fortnight+"skip: [every 01-13]", third), "warning: 2027-01-13 is skipped")
	desk.WantNoText(t, notes(holiday, renumber)+notes(holiday, third), "warning")
}

func TestRenumberingTakesAnyChangeOfCalendar(t *testing.T) {
	t.Parallel()
	second := source.Request{From: "2027-01-11", To: "2027-01-17", Renumber: true}
	for want, c := range map[string]struct {
		spec    string
		options source.Request
	}{
		"06 08 11 13 15":       {fortnight + "skip: [every 01-04]", renumber},
		"04 06 08 11 15":       {fortnight + "skip: [2027-01-13]", renumber},
		"04 08 11 13 15":       {fortnight + "skip: [2027-01-06]", second},
		"04 06 08 11 13":       {fortnight + "skip: [2027-01-15]", source.Request{From: "2027-01-15", To: "2027-01-15", Renumber: true}},
		"11 13 15":             {fortnight + "skip: [2027-01-01 to 2027-01-10]", renumber},
		"04 08 11 15":          {strings.Replace(fortnight, "wed: {size: 6}, ", "", 1), renumber},
		"04 06 08 11 12 13 15": {strings.Replace(fortnight, "wed:", "tue: {size: 6}, wed:", 1), second},
		"04 07 08 11 14 15":    {strings.Replace(fortnight, "wed:", "thu:", 1), renumber},
	} {
		d := desk.New(t)
		d.BuildWith(fortnight, "out.json", bothWeeks)
		before := desk.ParseRecords(t, d.Get("out.json"))
		d.BuildWith(c.spec, "out", c.options)
		wantDays(d, c.spec, before, want)
		d.BuildWith(fortnight, "out.json", source.Request{To: "2027-01-17", Renumber: true})
		wantDays(d, fortnight, before, "04 06 08 11 13 15")
	}
}

func TestRenumberingLeavesTheWeeksBeforeTheSpecAlone(t *testing.T) {
	t.Parallel()
	d := desk.New(t)
	before := runOn(d, fortnight, bothWeeks)
	movedOn := strings.NewReplacer("01-04", "01-11", "01-10", "01-17", "wed: {size: 6}, ", "").Replace(fortnight)
	desk.WantNote(t, d.BuildWith(movedOn, "out", renumber), "dropped 1 day")
	wantDays(d, movedOn, before, "04 06 08 11 15")
	desk.WantNote(t, d.BuildWith(movedOn+"skip: [2027-01-04]", "out", renumber), "days before the run have changed too")
	wantDays(d, movedOn+"skip: [2027-01-04]", before, "06 08 11 15")
}

func TestRenumberingDoesNotFillARunThatWasNeverMade(t *testing.T) {
	t.Parallel()
	d := desk.New(t)
	march := source.Request{From: "2027-03-01", To: "2027-03-05"}
	d.Records(fortnight)
	d.BuildWith(fortnight, "out.json", march)
	desk.WantNote(t, d.BuildWith(fortnight+"skip: [2027-03-03]", "out.json", renumber), "2027-01-11 to 2027-02-26 were never made")
	if days := panelsOf(d); len(days) != 5 || days["2027-03-05"].Number != 5 {
		t.Errorf("got %+v", days)
	}
}

func TestRenumberingFilesThatAreNamedByNumber(t *testing.T) {
	t.Parallel()
	d, spec := desk.New(t), fortnight+"filename: no-{number}\nfiles: [puzzle]\neditions: {sister: {}}\n"
	d.Build(spec, "out")
	notes := strings.Join(d.BuildWith(spec+"skip: [2027-01-06]", "out", renumber).Notes.Texts(), "\n")
	desk.WantText(t, notes, "sister again:\n  no-2-puzzle.pdf\n", "sent them:\n  no-3-puzzle.pdf\n")
	if d.Get("out/no-2-puzzle.pdf") != d.Get("out/sister/no-2-puzzle.pdf") {
		t.Error("the editions differ")
	}
	desk.WantNote(t, d.BuildWith(spec, "out", source.Request{Renumber: true, Edition: "sister"}), "so all of them are written")
}

func TestANameThatANewDayTakesIsNotDiscarded(t *testing.T) {
	t.Parallel()
	d, spec := desk.New(t), fortnight+"filename: no-{number}\nfiles: [panel]\n"
	d.Build(spec, "out")
	notes := strings.Join(d.BuildWith(spec+"skip: [2027-01-06]", "out", source.Request{To: "2027-01-13", Renumber: true}).Notes.Texts(), "\n")
	desk.WantText(t, notes, "no-2.pdf", "no-3.pdf")
	desk.WantNoText(t, notes, "discard", "no-4.pdf")
}

func TestRenumberingAVersion1Lock(t *testing.T) {
	t.Parallel()
	const stem = "../../testdata/locked/daily"
	d, before := desk.New(t), desk.ParseRecords(t, desk.ReadText(t, stem+".json"))
	d.Put("spec.lock", desk.ReadText(t, stem+".lock"))
	d.BuildWith(desk.ReadText(t, stem+".yaml"), "out.json", renumber)
	if after := desk.ParseRecords(t, d.Get("out.json")); !reflect.DeepEqual(desk.AsReleased(after), before) {
		t.Errorf("got %+v, want %+v", after, before)
	}
}

func TestRenumberingWhereItCannotWork(t *testing.T) {
	t.Parallel()
	d := desk.New(t)
	for want, o := range map[string]source.Request{
		"needs the lock":   {Renumber: true, NoLock: true},
		"--renumber first": {Renumber: true, RedoFrom: "2027-01-06"},
		"does not go with": {Renumber: true, Replace: []string{"1"}},
	} {
		_, err := d.Try(fortnight, "out", o)
		desk.WantError(t, err, want)
	}
	_, err := d.Try("sections: [{size: 6}]", "out.pdf", renumber)
	desk.WantError(t, err, "is for a newspaper")
	if _, err := os.Stat(d.Path("spec.lock")); err == nil {
		t.Error("a refused build wrote a lock")
	}
	desk.WantNote(t, d.BuildWith(fortnight, "out", renumber), "none is locked yet")
}
