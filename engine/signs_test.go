package engine

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"binarybook/testdata/naive"
)

func everyLevelWithSigns() (all []Recipe) {
	for level := Beginner; level <= Master; level++ {
		all = append(all,
			Recipe{Width: 8, Height: 8, Level: level, Signs: AnySigns},
			Recipe{Width: 7, Height: 9, Level: level, Signs: 12, Distinct: true},
			Recipe{Width: 10, Height: 10, Level: level, Signs: AnySigns, Symmetry: Rotate})
		if level != Expert {
			all = append(all, Recipe{Width: 6, Height: 6, Level: level, Signs: AnySigns})
		}
	}
	return all
}

// withRandomSigns gives a full grid true signs on about a fifth of its borders.
func withRandomSigns(full Grid, rnd *random) Grid {
	var signs []Sign
	for _, f := range full.fills() {
		for _, down := range []bool{false, true} {
			if s := (Sign{Cell: f.Cell, Down: down}); full.contains(s.Other()) && rnd.below(5) == 0 {
				s.Alike = full.At(s.Other()) == f.Symbol
				signs = append(signs, s)
			}
		}
	}
	return full.WithSigns(signs...)
}

func TestCasesWithSigns(t *testing.T) {
	cases := table(t, "../testdata/signs.tsv")
	if len(cases) != 116 {
		t.Fatalf("read %d cases, want 116", len(cases))
	}
	checkCases(t, cases)
	for _, c := range cases {
		g := mustParse(t, c[0])
		if g.String() != c[0] {
			t.Errorf("%s is written as %s", c[0], g)
		}
		if c[4] != "1" || g.width > 10 {
			continue
		}
		for step := range Steps(g, c[1] == "true") {
			checkStep(t, g, c[1] == "true", step)
			g = g.With(step.Fills...)
		}
		if c[2] != "beyond" && g.WithSigns().String() != c[5] {
			t.Errorf("%s: the steps reach %s", c[0], g)
		}
	}
}

func TestSignsAsPeopleTypeThem(t *testing.T) {
	const grid = "1.../..../..../...."
	for _, signs := range []string{"+B1=C1,D2xD3", " + d3 × d2, C1 = B1,", "+D2XD3,B1=C1"} {
		if got := mustParse(t, grid+signs); got != mustParse(t, grid+"+B1=C1,D2xD3") {
			t.Errorf("%q is read as %s", signs, got)
		}
	}
	wide := mustParse(t, emptyGrid(30, 4)+"+W1xX1,X1XX2,X3xY3,Z4=AA4")
	if got := fmt.Sprint(wide.Signs()); got != "[W1xX1 X1xX2 X3xY3 Z4=AA4]" {
		t.Errorf("signs in and beyond column X: got %s", got)
	}
	for signs, want := range map[string]string{
		"+A1=C1": "not neighbours", "+A1=B2": "not neighbours", "+B1=A2": "not neighbours", "+A1=A1": "not neighbours",
		"+D1=E1": "off the 4×4 grid", "+A0=A1": "off the 4×4 grid", "+A1=B1,B1xA1": "given twice", "+A1=B1,A1=B1": "given twice",
		"+A1-B1": "not a sign", "+": "no sign follows", "+A1=B1+A2=B2": "not a sign",
	} {
		if _, err := ParseGrid(grid + signs); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", signs, err, want)
		}
	}
}

func TestAClashNamesItsSigns(t *testing.T) {
	for text, want := range map[string]string{
		"10../..../..../....+A1=B1,C3xD3":       "[A1=B1] 2",
		"..../..../..../...1+A1=B1,B1=C1,A3xB3": "[A1=B1 B1=C1] 0",
		"1.0./..../..../...1+A1xB1,B1xC1,A3xB3": "[A1xB1 B1xC1] 2",
	} {
		if d := Diagnose(Grade(mustParse(t, text), false)); fmt.Sprint(d.ClashSigns, len(d.Clash)) != want {
			t.Errorf("%s: got %v with the givens %v, want %s", text, d.ClashSigns, d.Clash, want)
		}
	}
}

func TestASixBySixHasThePublishedMix(t *testing.T) {
	const puzzles = 200
	for level := Easy; level <= Hard; level++ {
		givens, signs, besideGivens := 0, 0, 0
		for seed := range puzzles {
			g := mustGenerate(t, Recipe{Width: 6, Height: 6, Level: level, Signs: AnySigns}, seed).Givens
			if n := len(g.Signs()); n < 4 || n > 12 || len(naive.Parse(g.WithSigns().String(), false).Solutions(2)) != 2 {
				t.Fatalf("%s has %d signs, or does not need them", g, n)
			}
			givens, signs = givens+g.Filled(), signs+len(g.Signs())
			for _, s := range g.Signs() {
				if g.At(s.Cell) != Empty || g.At(s.Other()) != Empty {
					besideGivens++
				}
			}
		}
		if givens < 7*puzzles || givens > 9*puzzles || besideGivens*5 > signs {
			t.Errorf("%d %s puzzles have %d givens, and %d of %d signs beside one", puzzles, level, givens, besideGivens, signs)
		}
	}
}

func TestSignsWithNeedsGivensAndSymmetry(t *testing.T) {
	for i, needs := range []Technique{BySign, Pair, EqualPair, Count, LastOne, TwoLeft, Runs} {
		r := Recipe{Width: 8, Height: 8, Needs: needs, Signs: 10 + 2*i, MinGivens: 16, Symmetry: Symmetry(i % 3)}
		if err := r.Check(t.Context()); err != nil {
			t.Errorf("%+v: %v", r, err)
			continue
		}
		p := mustGenerate(t, r, 1)
		g := naive.Parse(p.Givens.String(), false)
		g.Close(slices.DeleteFunc(naive.Below((p.Level + 1).String()), func(name string) bool { return name == needs.String() })...)
		if g.Full() || len(g.Signs) != r.Signs || p.Givens.Filled() < 16 || Grade(p.Givens.WithSigns(), false).Sound() {
			t.Errorf("%s does not meet %+v", p.Givens, r)
		}
		for _, s := range p.Givens.Signs() {
			ends := []Cell{r.partner(s.Cell), r.partner(s.Other())}
			isPartner := func(o Sign) bool { return slices.Contains(ends, o.Cell) && slices.Contains(ends, o.Other()) }
			if !slices.ContainsFunc(p.Givens.Signs(), isPartner) {
				t.Errorf("%s lacks %s symmetry at %s", p.Givens, r.Symmetry, s)
			}
		}
	}
}

func TestRepeatsAreJudgedWithTheirSigns(t *testing.T) {
	fingerprint := func(text string) uint64 { return mustParse(t, text).Fingerprint() }
	want := fingerprint("1..../...0./...../.....+B1=C1,A2xA3")
	for _, same := range []string{
		"....1/.0.../...../.....+C1=D1,E2xE3",  // mirrored
		"...../...../...1./0....+B4=C4,A2xA3",  // upside down, and swapped
		"1.../..../..../.0../....+A2=A3,B1xC1", // rows for columns
	} {
		if fingerprint(same) != want {
			t.Errorf("%s has another fingerprint", same)
		}
	}
	for _, signs := range []string{"", "+B1=C1", "+B1xC1,A2xA3", "+C1=D1,A2xA3", "+B1=C1,E2xE3", "+B1=B2,A2xA3"} {
		if fingerprint("1..../...0./...../....."+signs) == want {
			t.Errorf("the signs %q give the same fingerprint", signs)
		}
	}
}

// BenchmarkSigns reports how many times as long a puzzle takes with signs as without, the two made in turns.
func BenchmarkSigns(b *testing.B) {
	for _, side := range []int{6, 10} {
		for level := Beginner; level <= Master; level++ {
			plain := Recipe{Width: side, Height: side, Level: level, Distinct: true}
			signed := Recipe{Width: side, Height: side, Level: level, Signs: AnySigns}
			b.Run(fmt.Sprintf("%dx%d-%s", side, side, level), func(b *testing.B) {
				if err := signed.Check(b.Context()); err != nil {
					b.Skip(err)
				}
				var spent [2]float64
				for seed := 0; b.Loop(); seed++ {
					for i, r := range []Recipe{plain, signed} {
						spent[i] -= b.Elapsed().Seconds()
						mustGenerate(b, r, seed)
						spent[i] += b.Elapsed().Seconds()
					}
				}
				b.ReportMetric(spent[1]/spent[0], "times")
			})
		}
	}
}
