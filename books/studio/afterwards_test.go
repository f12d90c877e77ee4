package studio

// These tests are of what people do after they have downloaded.

import (
	"bytes"
	"maps"
	"slices"
	"strings"
	"testing"

	"binarybook/books/source"
	"binarybook/testdata/desk"
)

const panelsOnly = smallRun + "seed: a\nfiles: [panel]\n"

func messagesOf(problems []remark) string {
	var all []string
	for _, p := range problems {
		all = append(all, p.Message+"; "+p.Hint)
	}
	return strings.Join(all, "\n")
}

// panelsIn leaves out the proofs and the records.
func panelsIn(all Files) Files {
	maps.DeleteFunc(all, func(name string, _ []byte) bool { return !strings.HasPrefix(name, "2027") })
	return all
}

func TestACorrectionHoldsJustThePanelsThatChange(t *testing.T) {
	d := newDriver(t, panelsOnly)
	if d.good("replace", fields{"puzzle": "2027-01-06"}).Changed != nil {
		t.Error("a day that was never made counts as sent")
	}
	first := d.storing("build", nil)
	sent := panelsIn(download(t, first))
	if first.Download != "x-2027-01-04-to-2027-01-08.zip" {
		t.Errorf("the run is called %s", first.Download)
	}
	// The next day lies outside the dates that are set.
	d.text = strings.Replace(panelsOnly, "01-08", "01-06", 1)
	if asked := d.good("replace", fields{"puzzle": "2027-01-06"}).Changed; !slices.Equal(asked, []string{"2027-01-06", "2027-01-08"}) {
		t.Errorf("the question names %q", asked)
	}
	correction := d.storing("build", fields{"puzzle": "2027-01-06"})
	d.text = panelsOnly
	changed := panelsIn(download(t, d.good("build", nil)))
	maps.DeleteFunc(changed, func(name string, data []byte) bool { return bytes.Equal(data, sent[name]) })
	if got := panelsIn(download(t, correction)); len(changed) != 2 || !maps.EqualFunc(got, changed, bytes.Equal) {
		t.Errorf("the correction holds %q, and what has changed is %q", namesOf(got), namesOf(changed))
	}
	if told := messagesOf(correction.Notes); !strings.Contains(told, "and those of 2027-01-08") {
		t.Errorf("the notes are %q", told)
	}
}

func TestRenumberingSaysWhatToSendAndToDiscard(t *testing.T) {
	d := newDriver(t, panelsOnly+"editions: {sister: {}}\n")
	d.storing("build", nil)
	d.text = strings.Replace(d.text, "from: 2027-01-04", "from: 2027-01-08", 1) + "skip: [2027-01-05]\n"
	if asked := d.good("replace", fields{"puzzle": renumberID}).Changed; strings.Join(asked, " ") != "2027-01-05 2027-01-06 2027-01-08" {
		t.Errorf("the question names %q", asked)
	}
	told := messagesOf(d.storing("build", fields{"puzzle": renumberID}).Notes)
	for _, want := range []string{
		"send these files again:\n  2027-01-06.pdf", "sent them:\n  2027-01-05.pdf", "files in the folder sister again", "and renumber the days",
	} {
		if !strings.Contains(told, want) || strings.Contains(told, "download") || strings.Contains(told, "--") {
			t.Errorf("the notes lack %q: %q", want, told)
		}
	}
}

func TestOnlyADownloadCarriesANewspaperOn(t *testing.T) {
	later := strings.NewReplacer("01-04", "01-11", "01-08", "01-12").Replace(panelsOnly)
	for call, want := range map[string]string{"pack": "1 to 2", "replace": "1 to 2", "build": "5 to 6, 8 January 2027"} {
		for _, seed := range []string{"seed: a\n", ""} {
			d := newDriver(t, strings.Replace(panelsOnly, "seed: a\n", seed, 1))
			d.storing(call, map[string]fields{"replace": {"puzzle": "2027-01-05"}}[call])
			d.text = strings.Replace(later, "seed: a\n", seed, 1)
			var got []string
			for _, fact := range d.good("preview", nil).Facts {
				if fact.Label == "Numbers" || fact.Label == "Carries on from" {
					got = append(got, fact.Value)
				}
			}
			if strings.Join(got, ", ") != want {
				t.Errorf("after %s with %q: %q", call, seed, got)
			}
		}
	}
}

func TestDaysThatWereNotDownloadedFollowTheSpec(t *testing.T) {
	d := newDriver(t, panelsOnly)
	d.storing("replace", fields{"puzzle": "2027-01-05"})
	chosen := desk.PuzzlesOf(d.records())
	if again := d.storing("replace", fields{"puzzle": "2027-01-08"}); again.Changed != nil {
		t.Errorf("%q count as sent", again.Changed)
	}
	d.text = panelsOnly + "skip: [2027-01-04]\n"
	if told := messagesOf(d.good("preview", nil).Problems); told != "" {
		t.Errorf("a holiday gives %q", told)
	}
	if first := d.records()[0]; first.Number != 1 || first.Puzzle != chosen[1] {
		t.Errorf("after a holiday, the run starts with %+v", first)
	}
	d.text = strings.Replace(panelsOnly, "seed: a", "seed: b", 1)
	if got := desk.PuzzlesOf(d.records()); slices.ContainsFunc(got, func(p string) bool { return slices.Contains(chosen, p) }) {
		t.Errorf("another seed gives %q after %q", got, chosen)
	}
}

func TestRenumberingLeavesOutDaysThatWereOnlySaved(t *testing.T) {
	dated := func(from, to string) string {
		return strings.NewReplacer("01-04", from, "01-08", to).Replace(panelsOnly)
	}
	d := newDriver(t, panelsOnly)
	d.storing("build", nil)
	d.text = dated("01-11", "01-22")
	d.storing("pack", nil)
	d.text = dated("01-25", "01-25")
	d.storing("build", nil)
	d.text = panelsOnly
	if changed := d.good("replace", fields{"puzzle": renumberID}).Changed; changed != nil {
		t.Errorf("%q change", changed)
	}
}

func TestOnlyADownloadChangesADayThatWasSent(t *testing.T) {
	d := newDriver(t, panelsOnly)
	d.storing("build", nil)
	for _, puzzle := range []string{"2027-01-08", redoFromID + "2027-01-06"} {
		if a := d.good("replace", fields{"puzzle": puzzle}); a.Changed == nil || len(a.files) > 0 {
			t.Errorf("%s changes %q, and gives %q", puzzle, a.Changed, namesOf(a.files))
		}
	}
}

func TestSavingSilencesNoWarning(t *testing.T) {
	for _, c := range [][2]string{
		{smallTerm, strings.Replace(smallTerm, "size: 6", "size: 8", 1)},
		{smallBook + "seed: a\n", smallBook + "seed: b\n"},
	} {
		d := newDriver(t, c[0])
		d.storing("build", nil)
		d.text = c[1]
		told := messagesOf(d.good("preview", nil).Problems)
		d.storing("pack", nil)
		if still := messagesOf(d.good("preview", nil).Problems); told == "" || still != told {
			t.Errorf("before saving %q, and after it %q", told, still)
		}
	}
}

func TestSheetsChangeOnlyOnceTheyHaveBeenDownloaded(t *testing.T) {
	d := newDriver(t, smallTerm)
	d.storing("pack", nil)
	d.storing("replace", fields{"puzzle": "0/0/1"})
	if told := messagesOf(d.good("preview", nil).Problems); told != "" {
		t.Errorf("before any download: %q", told)
	}
	d.storing("build", nil)
	d.storing("replace", fields{"puzzle": "1/1/1"})
	if told := messagesOf(d.good("preview", nil).Problems); !strings.Contains(told, `"Bo"`) {
		t.Errorf("after replacing one of Bo's puzzles: %q", told)
	}
}

func TestOnePupilsSheetsAreThoseOfTheCommand(t *testing.T) {
	d := newDriver(t, smallTerm)
	if a := d.good("preview", nil); strings.Join(slices.Concat(a.Pupils, a.Sets), ",") != "Ann,Bo,Cy,Week 1,Week 2" {
		t.Errorf("the preview names %q and %q", a.Pupils, a.Sets)
	}
	lock := d.storing("build", nil).files["x.lock"]
	a := d.good("build", fields{"pupil": "Bo"})
	if a.Download != "x-for-bo.pdf" || !bytes.Equal(a.files["x.lock"], lock) {
		t.Fatalf("got %s, or the lock has changed", a.Download)
	}
	want := builtOnDiskWith(t, Files{"x.yaml": []byte(smallTerm), "x.lock": lock}, source.Request{Output: "x.pdf", Pupils: []string{"Bo"}})
	if !maps.EqualFunc(download(t, a), want, bytes.Equal) {
		t.Errorf("it differs from the command's %q", namesOf(want))
	}
}

func TestMovingAPupilIsToldAndKeepsTheEarlierAnswers(t *testing.T) {
	const term = "kind: worksheet\nsets: 2\npupils: class.csv\ngroups: {red: {sections: [{size: 6}]}, blue: {sections: [{size: 6}]}}\n"
	d := newDriver(t, term)
	d.add(Files{"class.csv": []byte("Name,Group\nAna,Red\nBen,Blue\nCy,Red\n")})
	if told := messagesOf(d.good("preview", nil).Problems); !strings.Contains(told, "the same level") {
		t.Errorf("groups that are alike give %q", told)
	}
	d.text = strings.Replace(term, "6", "8", 1)
	d.storing("build", nil)
	if told := messagesOf(d.good("preview", nil).Problems); told != "" {
		t.Errorf("before the move: %q", told)
	}
	d.add(Files{"class.csv": []byte("Name,Group\nAna,Red\nBen,Blue\nCy,Blue\n")})
	told := messagesOf(d.good("preview", nil).Problems)
	if !strings.Contains(told, `"Cy"`) || !strings.Contains(told, "earlier key") {
		t.Errorf("after the move: %q", told)
	}
	d.storing("pack", nil)
	d.storing("build", fields{"pupil": "Ana"})
	whole := d.storing("build", nil)
	if got := download(t, whole); messagesOf(whole.Notes) != told || got["x-earlier-key.pdf"] == nil {
		t.Errorf("the download has %q, and says %q", namesOf(got), messagesOf(whole.Notes))
	}
}

func TestSavingWithoutMakingPuzzles(t *testing.T) {
	d := newDriver(t, smallBook)
	if saved := namesOf(download(t, d.good("pack", fields{"asItIs": true}))); !slices.Equal(saved, []string{"x.yaml"}) {
		t.Errorf("the zip holds %q", saved)
	}
}

func TestANameIsMadeSafe(t *testing.T) {
	d := newDriver(t, smallBook)
	for _, typed := range []string{"con", "a/b", " .", strings.Repeat("書", 60)} {
		d.good("pack", fields{"name": d.good("name", fields{"name": typed}).Name})
	}
}

func TestAnEditionHasItsOwnMeasures(t *testing.T) {
	facts := newDriver(t, smallBook+"editions: {big: {page: {size: letter}}}").good("preview", nil).Facts
	if last := facts[len(facts)-1]; last.Label != "Edition big" || !strings.HasSuffix(last.Value, " pages, 8.5 × 11 in") {
		t.Errorf("got %+v", last)
	}
}
