package studio

// These tests are of what people do after they have downloaded.

import (
	"bytes"
	"maps"
	"slices"
	"strings"
	"testing"

	"binarybook/books"
)

const panelsOnly = smallRun + "seed: a\nfiles: [panel]\n"

func messagesOf(problems []problem) string {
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
	for call, want := range map[string]string{"pack": "1 to 2", "build": "5 to 6, 8 Jan 2027"} {
		d := newDriver(t, panelsOnly)
		if lock, made := d.good(call, nil).files["x.lock"]; made {
			d.add(Files{"x.lock": lock})
		}
		d.text = later
		var got []string
		for _, fact := range d.good("preview", nil).Facts {
			if fact.Label == "Numbers" || fact.Label == "Carries on from" {
				got = append(got, fact.Value)
			}
		}
		if strings.Join(got, ", ") != want {
			t.Errorf("after %s: %q", call, got)
		}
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
	want := builtOnDiskWith(t, Files{"x.yaml": []byte(smallTerm), "x.lock": lock}, books.Options{Output: "x.pdf", Pupils: []string{"Bo"}})
	if !maps.EqualFunc(download(t, a), want, bytes.Equal) {
		t.Errorf("it differs from the command's %q", namesOf(want))
	}
}

func TestMovingAPupilPointsToThePastWeeks(t *testing.T) {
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
	if !strings.Contains(told, `"Cy"`) || !strings.Contains(told, "“Leave out the weeks") {
		t.Errorf("after the move: %q", told)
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
