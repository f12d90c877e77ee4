package words

import (
	"maps"
	"slices"
	"strings"
	"testing"
	"time"

	"binarybook/engine"
	"binarybook/fonts"
)

func TestEveryLanguageIsWhole(t *testing.T) {
	if got := Languages(); !slices.Equal(got, []string{"de", "en", "es", "fr", "nl"}) {
		t.Errorf("the languages are %v", got)
	}
	english, family := Table("en"), fonts.Faces{}.Family()
	for _, language := range Languages() {
		table := Table(language)
		for key := range maps.Keys(table) {
			if english[key] == "" {
				t.Errorf("%s has the unknown key %s", language, key)
			}
		}
		for key, model := range english {
			text := table[key]
			switch {
			case text == "":
				t.Errorf("%s lacks %s", language, key)
			case !slices.Equal(Placeholders(text), Placeholders(model)):
				t.Errorf("%s %s has the placeholders %v, want %v", language, key, Placeholders(text), Placeholders(model))
			case strings.Count(text, " | ") != strings.Count(model, " | "):
				t.Errorf("%s %s has the wrong number of forms", language, key)
			case Lists[key] > 0 && strings.Count(text, ",") != Lists[key]-1:
				t.Errorf("%s %s has the wrong number of items", language, key)
			case family.Check(text) != nil:
				t.Errorf("%s %s: %v", language, key, family.Check(text))
			}
		}
	}
}

func TestPluralsDatesAndSymbols(t *testing.T) {
	first := time.Date(2027, 3, 1, 0, 0, 0, 0, time.UTC)
	discs, digits, xo := [2]Symbol{}, letters("0", "1"), letters("O", "X")
	for want, got := range map[string]string{
		"1 puzzle":                           New("en", discs, nil).Say("puzzle-count", "n", 1),
		"2 puzzels":                          New("nl", discs, nil).Say("puzzle-count", "n", 2),
		"Solution of Monday 1 March":         New("en", discs, nil).Dated("previous", first),
		"Oplossing van maandag 1 maart":      New("nl", discs, nil).Dated("previous", first),
		"Solution du lundi 1er mars":         New("fr", discs, nil).Dated("previous", first),
		"Lösung vom Montag, 1. März":         New("de", discs, nil).Dated("previous", first),
		"martes, 2 de marzo de 2027":         New("es", discs, nil).Dated("full-date", first.AddDate(0, 0, 1)),
		"Fill the grid with discs and rings": New("en", discs, nil).Say("rules-brief"),
		"Fill the grid with ones and zeros":  New("en", digits, nil).Say("rules-brief"),
		"Fill the grid with Xs and Os":       New("en", xo, nil).Say("rules-brief"),
		"Fill the grid with letters A and":   New("en", letters("B", "A"), nil).Say("rules-brief"),
		"See 7 {x}":                          New("en", discs, map[string]string{"page": "See {page} {x}"}).Say("page", "page", 7),
		"Z1 and AA40":                        New("en", discs, nil).Cells([]engine.Cell{{Col: 25}, {Row: 39, Col: 26}}),
	} {
		if !strings.HasPrefix(got, want) {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestStepsGiveTheirRealReason(t *testing.T) {
	for row, want := range map[string]string{
		"..11..": "B1 and E1 are rings: C1 and D1 are two discs side by side",
		".0.0..": "C1 is a disc: it lies between two rings, B1 and D1.",
		"1..101": "B1 and C1 are rings: row\u00a01 already has its 3\u00a0discs.",
		"1....1": "B1–E1 must take one disc. Spending any on B1 or E1 would leave too few",
		"1...1...1.": "J1 is a ring: row\u00a01 can take only 2\u00a0discs besides those it has, and to avoid three rings in a row, " +
			"B1–D1 must take one disc and F1–H1 must take one disc. That leaves none",
	} {
		g, err := engine.ParseGrid(row + strings.Repeat("/"+strings.Repeat(".", len(row)), 11))
		if err != nil {
			t.Fatal(err)
		}
		if got := New("en", [2]Symbol{}, nil).Step(slices.Collect(engine.Steps(g, false))[0]); !strings.Contains(got, want) {
			t.Errorf("%s: got %q, want %q", row, got, want)
		}
	}
}
