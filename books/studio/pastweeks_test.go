package studio

import (
	"bytes"
	"slices"
	"strings"
	"testing"
)

func TestAWeekThatWasLeftOutComesBackAsItWasHandedOut(t *testing.T) {
	const grouped = "kind: worksheet\nlanguage: de\npupils: class.csv\nsets: 2\ngroups:\n" +
		"  red: {sections: [{size: 4, count: 2, title: Warm up}, {size: 6, count: 1, needs: pair}]}\n" +
		"  blue: {sections: [{size: 4, count: 1, title: Quick}, {size: 8, count: 1, signs: true}, {from: own.txt}]}\n"
	own := newDriver(t, smallBook).records()[0].Puzzle
	for name, c := range map[string]struct{ text, old, new string }{
		"size":      {smallTerm, "size: 6, level: easy, count: 2", "size: 8, level: medium, count: 1"},
		"same":      {smallTerm + "same: true\n", "count: 2", "count: 3"},
		"newcomer":  {smallTerm, "Cy]", "Cy, Di]"},
		"regrouped": {grouped, "count: 2", "count: 3"},
	} {
		t.Run(name, func(t *testing.T) {
			d := newDriver(t, c.text)
			d.add(Files{"class.csv": []byte("Name,Group\nAna,Red\nBen,Blue\nCy,Red\n"), "own.txt": []byte(own)})
			first := download(t, d.storing("build", nil))
			d.text = strings.Replace(c.text, c.old, c.new, 1)
			d.add(Files{"class.csv": []byte("Name,Group\nAna,Red\nBen,Blue\nCy,Blue\n")})
			d.storing("pack", nil)
			d.text = strings.Replace(d.text, "sets: 2", "sets: [Week 2]", 1)
			d.storing("build", nil)
			if offered := d.good("preview", nil).LeftOut; !slices.Equal(offered, []string{"Week 1"}) {
				t.Errorf("%q are offered", offered)
			}
			a := d.good("build", fields{"leftOut": "Week 1"})
			again := download(t, a)
			if a.Download != "x-week-1.zip" || strings.Join(namesOf(again), " ") != "x-week-1-key.pdf x-week-1.pdf" {
				t.Fatalf("%s holds %q", a.Download, namesOf(again))
			}
			for file, data := range again {
				if !bytes.Equal(data, first[file]) {
					t.Errorf("%s differs from the one that was handed out", file)
				}
			}
			if refused := d.call("build", fields{"leftOut": "Week 9"}, nil); len(refused.files) > 0 {
				t.Errorf("a week that never was gives %q", namesOf(refused.files))
			}
		})
	}
}

func TestSavingGivesNoOldCodeToOtherPuzzles(t *testing.T) {
	d := newDriver(t, smallTerm)
	first := d.records()
	// As version 1 wrote it: the puzzles alone.
	lines := slices.DeleteFunc(strings.SplitAfter(string(d.good("build", nil).files["x.lock"]), "\n")[1:], func(line string) bool {
		return strings.Contains(line, `"fact"`)
	})
	d.add(Files{"x.lock": []byte(`{"binarybook-lock":1,"puzzles":12}` + "\n" + strings.Join(lines, ""))})
	old := d.records()
	if old[0].Puzzle != first[0].Puzzle {
		t.Fatal("the lock is not used")
	}
	d.text = strings.Replace(smallTerm, "sets: 2", "sets: [Week 2]", 1)
	d.storing("build", nil)
	d.text = strings.Replace(smallTerm, "size: 6", "size: 8", 1)
	d.storing("pack", nil)
	for i, r := range d.records() {
		if r.Code == old[i].Code {
			t.Errorf("%s has other puzzles", r.Code)
		}
	}
}
