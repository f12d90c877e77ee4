package studio

import (
	"slices"
	"strings"
	"testing"

	"binarybook/testdata/desk"
)

func TestAChangedWeekLeavesEarlierDownloadsAlone(t *testing.T) {
	const mondays = "kind: newspaper\nseed: a\nfiles: [panel]\nfrom: 2027-01-04\nto: 2027-01-17\nweek: {mon: {size: 6}}\n"
	thursdaysToo := strings.Replace(mondays, "mon:", "thu: {size: 6}, mon:", 1)
	d := newDriver(t, mondays)
	d.storing("build", nil)
	d.text = strings.NewReplacer("01-04", "01-18", "01-17", "01-24").Replace(thursdaysToo)
	d.storing("build", nil)

	d.text = thursdaysToo + "skip: [every 01-11]\n"
	want := []string{"2027-01-18.pdf", "2027-01-21.pdf"}
	files := download(t, d.storing("build", fields{"puzzle": renumberID}))
	desk.WantText(t, string(files["what-to-send.txt"]), "2027-01-18.pdf", "2027-01-21.pdf", "2027-01-11.pdf")
	if got := namesOf(panelsIn(files)); !slices.Equal(got, want) {
		t.Errorf("a late holiday in the first download gives %q, and not just the changed days", got)
	}
	got := namesOf(panelsIn(download(t, d.storing("build", fields{"puzzle": redoFromID + "2027-01-17"}))))
	if !slices.Equal(got, want) {
		t.Errorf("new puzzles from the first download on give %q", got)
	}
}
