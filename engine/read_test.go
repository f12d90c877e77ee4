package engine

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"binarybook/internal/problem"
)

const sample = "1...../1.0.../..0.0./.0.0../1...../...11."

// spell writes a grid a row a line, with other symbols and something between the cells.
func spell(grid, zero, one, empty, between string) string {
	var text string
	for row := range strings.SplitSeq(grid, "/") {
		cells := strings.Split(row, "")
		for i, c := range cells {
			cells[i] = map[string]string{"0": zero, "1": one, ".": empty}[c]
		}
		text += strings.Join(cells, between) + "\n"
	}
	return text
}

func eachLine(text, before, after string) string {
	return before + strings.ReplaceAll(strings.TrimSuffix(text, "\n"), "\n", after+"\n"+before) + after + "\n"
}

// readAll returns each puzzle, or each error's text.
func readAll(text string, o ReadOptions) (all []string) {
	for entry, err := range Read(text, o) {
		if err != nil {
			p, words := problem.Of(err)[0], problem.Terminal()
			all = append(all, fmt.Sprintf("line %d: %s: %s", p.Line, words.Message(p), words.Hint(p)))
		} else {
			all = append(all, entry.Givens.String())
		}
	}
	return all
}

func TestReadsEveryForm(t *testing.T) {
	bare, flat, sheet := spell(sample, "0", "1", ".", ""), strings.ReplaceAll(sample, "/", ""), spell(sample, "0", "1", "", ",")
	solution := Grade(mustParse(t, sample), true).Solution.String()
	for name, text := range map[string]string{
		"slashes":            sample,
		"slashes, solution":  sample + " " + solution,
		"bare":               bare,
		"CRLF":               strings.ReplaceAll(bare, "\n", "\r\n"),
		"CR":                 strings.ReplaceAll(bare, "\n", "\r"),
		"trailing spaces":    eachLine(bare, "  ", " \t"),
		"double spaced":      eachLine(bare, "", "\n"),
		"remarks":            "# one\n" + eachLine(bare, "", " # row") + "# end",
		"title":              "Puzzle 10, from 2026\n" + bare,
		"header":             "6\n" + bare,
		"title and header":   "Monday\n\n6 x 6\n\n" + bare,
		"header of two":      "6 6\n" + spell(sample, "0", "1", "-", " "),
		"tabs":               spell(sample, "0", "1", "_", "\t"),
		"trailing tabs":      eachLine(spell(sample, "0", "1", "?", "\t"), "", "\t"),
		"semicolons":         spell(sample, "0", "1", "*", ";"),
		"spreadsheet":        sheet,
		"spreadsheet, tabs":  spell(sample, "0", "1", "", "\t"),
		"spreadsheet, title": "Monday,,,,,\n,,,,,\n" + sheet + ",,,,,\n",
		"spreadsheet, quote": spell(sample, `"0"`, `"1"`, `""`, ";"),
		"pipes":              eachLine(spell(sample, "0", "1", " ", ""), "|", "|"),
		"table":              "+---+---+\n" + eachLine(spell(sample, " 0 ", " 1 ", "   ", "|"), "|", "|"),
		"XO":                 spell(sample, "O", "X", ".", ""),
		"xo":                 spell(sample, "o", "x", "-", " "),
		"discs":              spell(sample, "○", "●", ".", ""),
		"x is empty":         spell(sample, "0", "1", "x", " "),
		"2 is empty":         spell(sample, "0", "1", "2", " "),
		"0 is empty":         spell(sample, "2", "1", "0", ""),
		"Word's ellipsis":    strings.ReplaceAll(bare, "...", "…"),
		"no-break spaces":    spell(sample, "0", "1", ".", "\u00a0"),
		"block of code":      "```text\n" + bare + "```\n",
		"exponents":          spell(sample, "0E+00", "1E+00", "", ","),
		"blanks and marks":   strings.Replace(sheet, "1,,0", "1,NaN,0", 1),
		"solution, slashes":  solution + "," + sample,
		"one string":         flat,
		"string, solution":   flat + "," + strings.ReplaceAll(solution, "/", ""),
		"task":               "1e1a0e0a0b0a0b1h11a",
		"JSON":               `{"puzzle":"` + sample + `","solution":null}`,
	} {
		if got := readAll(text, ReadOptions{Distinct: true}); !slices.Equal(got, []string{sample}) {
			t.Errorf("%s: read %q from\n%s", name, got, text)
		}
	}
}

func TestASlipInTheFirstRowDoesNotMakeItATitle(t *testing.T) {
	for _, between := range []string{",", ";", "\t", " "} {
		rest := spell(sample[7:], "0", "1", ".", between)
		for _, first := range []string{"1 n/a . . . .", "1 Infinity . . . .", "1 none none . . .", "#N/A . . . . .", "1 #DIV/0! . . . ."} {
			if between == " " && first[0] == '#' { // no spreadsheet writes it
				continue
			}
			text := strings.ReplaceAll(first, " ", between) + "\n" + rest
			if got := readAll(text, ReadOptions{}); !strings.HasPrefix(got[0], "line 1: ") {
				t.Errorf("read %q from\n%s", got, text)
			}
		}
	}
	for text, want := range map[string]string{
		"7," + sample: "more than a puzzle and its solution", "#REF!,1,,\n": "holds #REF!", "0.5,1,,\n,,,\n,,1,\n,0,,": "cell 1 holds more",
	} {
		if got := readAll(text, ReadOptions{}); !strings.Contains(got[0], want) {
			t.Errorf("read %q from\n%s", got, text)
		}
	}
}

func TestReadsSeveralPuzzles(t *testing.T) {
	bare, flat, sheet := spell(sample, "0", "1", ".", ""), strings.ReplaceAll(sample, "/", "")+"\n", spell(sample, "0", "1", "", ",")
	for _, text := range []string{bare + "\n" + bare, "One\n" + bare + "Two\n" + bare, "6\n" + bare + "6\n" + bare,
		flat + flat, sheet + ",,,,,\n" + sheet, sample + "\n\n" + bare} {
		if got := readAll(text, ReadOptions{}); !slices.Equal(got, []string{sample, sample}) {
			t.Errorf("read %q from\n%s", got, text)
		}
	}
}

func TestUnrulyIDs(t *testing.T) {
	for entry, err := range Read("8x8u:geBNCAcbaJBBFg", ReadOptions{}) {
		if err != nil || !entry.Distinct || !strings.HasPrefix(entry.Givens.String(), "......0./...0.1..") {
			t.Errorf("read %v, %v", entry, err)
		}
	}
	sparse := mustParse(t, emptyGrid(12, 6))
	for _, g := range []Grid{sparse, sparse.With(Fill{Cell{2, 0}, One}, Fill{Cell{4, 2}, Zero}), mustParse(t, sample)} {
		id := Puzzle{Givens: g}.Unruly()
		if got := readAll(id, ReadOptions{}); !slices.Equal(got, []string{g.String()}) {
			t.Errorf("%s reads back as %v", id, got)
		}
	}
}

func TestFaultsNameTheirLine(t *testing.T) {
	rows := strings.Split(sample, "/")
	with := func(i int, row string) string {
		return strings.Join(slices.Replace(slices.Clone(rows), i, i+1, row), "\n")
	}
	for text, want := range map[string]string{
		with(2, "..0.0"):                       "line 3: row 3 has 5 cells",
		with(0, "1......"):                     "line 1: row 1 has 7 cells",
		with(3, ".0.O.."):                      `line 4: stray character "O"`,
		with(3, ".0.2.."):                      `line 4: stray character "2"`,
		with(0, "l....."):                      `line 1: stray character "l"`,
		with(4, "hello!"):                      `line 5: stray character "h"`,
		with(0, "hello!"):                      `line 1: stray character "h"`,
		"8\n" + with(0, rows[0]):               "line 1: the size is given as 8×8",
		"1..0/..1/0.../.1..":                   "line 1: row 2 has 3 cells",
		"1..\n.0.\n..1":                        "line 1: the grid is 3×3",
		"1,,0,\n,,,\n,1,,n/a\n0,,,":            `line 3: stray character "n" in cell 4`,
		strings.Repeat("hello\n", 5000):        "hold no puzzle",
		"8x8u:geBNCAcbaJBBF":                   "line 1: the Unruly game ID describes",
		sample + " 1010/0101":                  "line 1: ",
		"0122\n1201\n2010\n0121":               "--symbols",
		",,,,,\n1,,0,,,\n,,,,,\n,1,,,,\n,,,,,": "wholly blank",
		strings.Repeat(".", 60_000):            "line 1: the line is over",
	} {
		if got := readAll(text, ReadOptions{}); len(got) != 1 || !strings.Contains(got[0], want) {
			t.Errorf("%.60q: got %.200q, want %q", text, got, want)
		}
	}
}

func TestSixteenLinesOfSixteen(t *testing.T) {
	large := spell(mustGenerate(t, Recipe{Width: 16, Height: 16, Level: Beginner, MinGivens: 180}, 1).Givens.String(), "0", "1", ".", "")
	var small string
	for seed := range 16 {
		small += strings.ReplaceAll(mustGenerate(t, Recipe{Width: 4, Height: 4, Level: Easy, MinGivens: 10}, seed).Givens.String(), "/", "") +
			"\n"
	}
	empty := spell(emptyGrid(16, 16), "", "", ".", "")
	for _, c := range []struct {
		text, form string
		want       int
	}{{large, "", 1}, {small, "", 16}, {empty, "grid", 1}, {empty, "line", 16}} {
		if got := readAll(c.text, ReadOptions{Form: c.form}); len(got) != c.want || strings.HasPrefix(got[0], "line") {
			t.Errorf("form %q: read %q, want %d puzzles", c.form, got, c.want)
		}
	}
	if got := readAll(empty, ReadOptions{}); len(got) != 1 || !strings.Contains(got[0], "--form") {
		t.Errorf("an ambiguous file gave %q", got)
	}
}

func TestNamedSymbols(t *testing.T) {
	for _, symbols := range []string{"BA+", "210", "10."} {
		s := strings.Split(symbols, "")
		if got := readAll(spell(sample, s[0], s[1], s[2], ""), ReadOptions{Symbols: symbols}); !slices.Equal(got, []string{sample}) {
			t.Errorf("%s: read %q", symbols, got)
		}
	}
}

func TestRulesAreNoRows(t *testing.T) {
	rules := []string{"------", "______", "******", "======", "──────", "- - - - - -", "* * *", "-=-=-=", strings.Repeat("-", 36)}
	for _, rule := range rules {
		rule += "\n"
		grids := []string{spell(sample, "0", "1", ".", ""), spell(sample, "0", "1", "", ","), sample + "\n", "1e1a0e0a0b0a0b1h11a\n"}
		for _, grid := range grids {
			for text, n := range map[string]int{
				"Monday\n" + rule + grid: 1, rule + grid + rule: 1, rule + "Monday\n" + rule + "\n" + grid + "\n" + rule: 1,
				grid + rule + grid: 2, "One\n" + rule + grid + rule + "Two\n" + rule + grid: 2, "--- Monday ---\n" + grid: 1,
			} {
				if got := readAll(text, ReadOptions{}); !slices.Equal(got, slices.Repeat([]string{sample}, n)) {
					t.Errorf("read %q from\n%s", got, text)
				}
			}
		}
	}
}

func TestRowsOfDashes(t *testing.T) {
	const open, tall = "....../1.0.../..0.0./....../1...../...11.", "....../" + sample + "/0....."
	dashed := func(grid string) string { return spell(grid, "0", "1", "-", "") }
	for text, want := range map[string]string{
		dashed(open):                                           open,
		"Monday\n" + dashed(open):                              open,
		"Monday\n---------\n" + dashed(open):                   open,
		eachLine(dashed(open), "", "\n"):                       open,
		dashed(tall):                                           tall,
		"6x7\n------\n" + dashed(sample):                       "....../" + sample,
		"6x6\n------\n" + dashed(sample):                       sample,
		"Monday\n------\n" + spell(sample, "0", "1", "-", " "): sample,
	} {
		if got := readAll(text, ReadOptions{}); !slices.Equal(got, []string{want}) {
			t.Errorf("read %q from\n%s", got, text)
		}
	}
	for text, want := range map[string]string{
		"Monday\n------\n" + dashed(sample):          "line 2: the line could be a row of empty cells, or only a rule",
		dashed(sample) + "------\n" + dashed(sample): "line 7: the line could be",
		dashed(open)[1:]:                             "line 1: row 1 has 5 cells",
	} {
		if got := readAll(text, ReadOptions{}); len(got) != 1 || !strings.HasPrefix(got[0], want) {
			t.Errorf("read %q from\n%s", got, text)
		}
	}
}

func TestOtherSpellings(t *testing.T) {
	for _, text := range []string{
		spell(sample, "0", "1", "•", ""), spell(sample, "O", "X", "□", " "), spell(sample, "1", "2", "", ","),
		spell(sample, "0,0", "1,0", "", ";"), spell(sample, "0.00", "1.00", "nan", " "),
		"┌──────┐\n" + eachLine(spell(sample, "0", "1", " ", ""), "│", "│") + "└──────┘", "Monday\nEasy\nBy Ana\n" + sample,
	} {
		if got := readAll(text, ReadOptions{}); !slices.Equal(got, []string{sample}) {
			t.Errorf("read %q from\n%s", got, text)
		}
	}
	if got := readAll("11../..../..../....\n12../..../..../....", ReadOptions{}); got[0] != "00../..../..../...." {
		t.Errorf("in a file of 1s and 2s, read %q", got)
	}
}

func TestNoPuzzlePassesForATitle(t *testing.T) {
	strange := strings.NewReplacer("0", "A", "1", "B", ".", "~").Replace(sample)
	for _, text := range []string{
		strange, strings.ReplaceAll(strange, "/", ""), strings.ReplaceAll(strange, "/", "\n"), spell(sample, "○", "•", ".", ""),
		"The hardest puzzle of this whole week: " + sample, "Monday 1e1a0e0a0b0a0b1h11a", "Monday 8x8u:geBNCAcbaJBBFg",
	} {
		got := readAll(text+"\n\nTuesday\n"+sample, ReadOptions{})
		if len(got) != 2 || !strings.HasPrefix(got[0], "line 1: ") || got[1] != sample {
			t.Errorf("read %q from\n%s", got, text)
		}
	}
}

func TestAnEmptyRowOfDashesThatThePuzzleNeedsIsARow(t *testing.T) {
	read := 0
	for seed := range 400 {
		g := mustGenerate(t, Recipe{Width: 6, Height: 7, Level: Hard, Distinct: true}, seed).Givens.String()
		rest, startsEmpty := strings.CutPrefix(g, "....../")
		if !startsEmpty || Grade(mustParse(t, rest), true).Sound() || strings.HasSuffix(g, "/......") {
			continue
		}
		if got := readAll(spell(g, "0", "1", "-", ""), ReadOptions{Distinct: true}); !slices.Equal(got, []string{g}) {
			t.Errorf("%s: read %q", g, got)
		}
		read++
	}
	if read < 5 {
		t.Errorf("only %d puzzles start with an empty row", read)
	}
}

func TestReadsSigns(t *testing.T) {
	const signs, want = "+A1xB1,E5=E6", sample + "+A1xB1,E5=E6"
	bare, flat, sheet := spell(sample, "0", "1", ".", ""), strings.ReplaceAll(sample, "/", ""), spell(sample, "0", "1", "", ",")
	solution := Grade(mustParse(t, sample), true).Solution.String()
	for name, text := range map[string]string{
		"one line":              want,
		"spaces":                sample + " + e6 = e5 ,\tB 1 × A 1 ",
		"solution":              sample + "+A1 X B1, E5=E6 " + solution,
		"solution first":        sample + " " + solution + " " + signs,
		"one string":            flat + signs,
		"string, solution":      flat + signs + "," + strings.ReplaceAll(solution, "/", ""),
		"quoted":                "puzzle,solution\n\"" + want + "\"," + solution + ",,",
		"fields":                sample + ";" + "+A1xB1;E5=E6;" + solution,
		"task":                  "1e1a0e0a0b0a0b1h11a" + signs,
		"JSON":                  `{"puzzle":"` + want + `"}`,
		"below":                 "Monday\n6x6\n" + bare + signs + " # two",
		"below one line":        sample + "\n" + signs,
		"two lines":             bare + "+A1xB1,\n+E5=E6\n",
		"after the last row":    strings.TrimSpace(bare) + signs,
		"double spaced":         eachLine(bare+signs, "", "\n"),
		"x is empty":            spell(sample, "0", "1", "x", "") + signs,
		"0 is empty":            spell(sample, "2", "1", "0", "") + signs,
		"table":                 "+---+\n" + eachLine(bare, "|", "|") + "+---+\n" + signs,
		"spreadsheet":           sheet + `"` + signs + `",,,,,`,
		"spreadsheet, one each": sheet + "'+A1xB1,E5=E6,,,,\n,,,,,",
	} {
		if got := readAll(text, ReadOptions{}); !slices.Equal(got, []string{want}) {
			t.Errorf("%s: read %q", name, got)
		}
	}
	if got := readAll(spell(sample, "-", "+", ".", "")+signs, ReadOptions{Symbols: "-+."}); !slices.Equal(got, []string{want}) {
		t.Errorf("with a plus for a symbol, read %q", got)
	}
}

func TestSignsStayWithTheirPuzzle(t *testing.T) {
	bare, flat := spell(sample, "0", "1", ".", ""), strings.ReplaceAll(sample, "/", "")
	want := []string{sample, sample + "+A1xB1", sample, sample + "+E5=E6"}
	for _, text := range []string{
		bare + "\n" + bare + "+A1xB1\n" + bare + "\n+++ Day 4 +++\n" + bare + "+E5=E6",
		flat + "\n" + flat + "+A1xB1\n" + flat + "\n" + flat + "+E5=E6",
		strings.Join(want, "\n"),
	} {
		if got := readAll(text, ReadOptions{}); !slices.Equal(got, want) {
			t.Errorf("%s\nread %q", text, got)
		}
	}
	sparse := "1" + strings.Repeat(".", 15) + strings.Repeat("/"+strings.Repeat(".", 16), 15)
	if got := readAll(spell(sparse, "0", "1", ".", "")+"+O16=P16", ReadOptions{}); !slices.Equal(got, []string{sparse + "+O16=P16"}) {
		t.Errorf("16 lines of 16 cells: read %q", got)
	}
}

func TestSignsTurnRule3Off(t *testing.T) {
	for text, want := range map[string]bool{
		sample: true, sample + "+A1xB1": false, `{"puzzle":"` + sample + `+A1xB1"}`: false,
		`{"puzzle":"` + sample + `+A1xB1","distinct":true}`: true,
	} {
		for entry, err := range Read(text, ReadOptions{Distinct: true}) {
			if err != nil || entry.Distinct != want {
				t.Errorf("%s: rule 3 is %t, %v", text, entry.Distinct, err)
			}
			if id := Grade(entry.Givens, true).Unruly(); (id == "") != entry.Givens.HasSigns() {
				t.Errorf("%s has the game ID %q", text, id)
			}
		}
	}
}

func TestNoSignIsDropped(t *testing.T) {
	bare := spell(sample, "0", "1", ".", "")
	for text, want := range map[string][2]string{
		sample + "+A1=C1":                   {"line 1: ", "not neighbours: name two cells"},
		bare + "+A1=B1\n+F6xF7\n+A2=B2":     {"line 8: ", "off the 6×6 grid: name cells from A1 to F6"},
		bare + "+A1=B1,B1xA1":               {"line 7: ", "given twice"},
		bare + "+A1-B1":                     {"line 7: ", "is not a sign"},
		bare + "+(1,1)=(1,2)":               {"line 7: ", "is not a sign"},
		sample + "+":                        {"line 1: ", "no sign follows"},
		sample + "+none":                    {"line 1: ", "is not a sign"},
		`{"puzzle":"` + sample + `+A1=C1"}`: {"line 1: ", "not neighbours: name two cells"},
		"+A1=B1":                            {"line 1: ", "belong to no grid"},
		bare + "\n+A1=B1":                   {"line 8: ", "belong to no grid"},
		bare + "Signs:\n+A1=B1":             {"line 8: ", "belong to no grid"},
		bare + "Signs: A1=B1":               {"line 7: ", "starting with a plus"},
		bare + "+A1=B1,\na2xb2":             {"line 8: ", "starting with a plus"},
		bare + "a1xb1":                      {"line 7: ", "starting with a plus"},
		sample + " A1=B1":                   {"line 1: ", "starting with a plus"},

		`{"puzzle":"` + sample + `","signs":["A1=B1"]}`:                 {"line 1: ", "after a plus"},
		`{"puzzle":"` + sample + `","solution":"` + sample + `+A1=B1"}`: {"line 1: ", "the solution has signs"},
	} {
		got := readAll(text+"\n"+bare, ReadOptions{}) // a puzzle follows, whose title the line could be
		if !slices.ContainsFunc(got, func(s string) bool { return strings.HasPrefix(s, want[0]) && strings.Contains(s, want[1]) }) {
			t.Errorf("%s\nread %q, want %q", text, got, want)
		}
	}
}
