package words

import (
	"os"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"binarybook/engine"
)

// eachSignedStep visits the steps of the stored cases and of some hard puzzles, with the grid that each is taken from.
func eachSignedStep(t *testing.T, visit func(before engine.Grid, step engine.Step)) {
	t.Helper()
	solve := func(g engine.Grid, distinct bool) {
		for step := range engine.Steps(g, distinct) {
			visit(g, step)
			g = g.With(step.Fills...)
		}
	}
	cases, err := os.ReadFile("../../testdata/signs.tsv")
	if err != nil {
		t.Fatal(err)
	}
	for _, row := range strings.Split(strings.TrimSpace(string(cases)), "\n")[1:] {
		fields := strings.Split(row, "\t")
		if g, err := engine.ParseGrid(fields[0]); err != nil {
			t.Fatal(err)
		} else if fields[4] == "1" {
			solve(g, fields[1] == "true")
		}
	}
	for seed := range 60 {
		recipe := engine.Recipe{Width: 10, Height: 8, Level: engine.Hard + engine.Level(seed%3), Distinct: seed%2 == 0, Signs: engine.AnySigns}
		p, err := engine.Generate(t.Context(), recipe, strconv.Itoa(seed))
		if err != nil {
			t.Fatal(err)
		}
		solve(p.Givens, p.Distinct)
	}
}

func cellNamed(name string) engine.Cell {
	row, _ := strconv.Atoi(name[1:])
	return engine.Cell{Row: row - 1, Col: int(name[0] - 'A')}
}

// fewest tries every fill of the cells from one to another, keeping only the signs that a text names.
func fewest(g engine.Grid, from, to engine.Cell, symbol engine.Symbol, text string) int {
	cells := []engine.Cell{from}
	for c := from; c != to; cells = append(cells, c) {
		c = engine.Cell{Row: min(c.Row+1, to.Row), Col: min(c.Col+1, to.Col)}
	}
	least := len(cells) + 1
	for bits := range 1 << len(cells) {
		fill, fits := "", true
		for i, c := range cells {
			here := engine.Zero + engine.Symbol(bits>>i&1)
			fill, fits = fill+string(here), fits && g.At(c) != here.Other()
			if i > 0 {
				broken := map[bool]string{true: "×", false: "="}[fill[i] == fill[i-1]]
				fits = fits && !strings.Contains(text, Cell(cells[i-1])+broken+Cell(c))
			}
		}
		if fits && !strings.Contains(fill, "000") && !strings.Contains(fill, "111") {
			least = min(least, strings.Count(fill, string(symbol)))
		}
	}
	return least
}

func TestWhatIsSaidOfSignsIsTrue(t *testing.T) {
	const amount = `(one|\d+) (disc|ring)s?`
	var (
		named  = regexp.MustCompile(`([A-Z]\d+)([=×])([A-Z]\d+)`)
		beside = regexp.MustCompile(`^(\w+) is a (\w+): the (.) makes it (the same as|differ from) (\w+), which is a (\w+)`)
		paired = regexp.MustCompile(`^(\w+) and (\w+) are .* two (\w+)s would make three in a row with (\w+)`)
		broken = regexp.MustCompile(`(\w+) and (\w+) would (?:differ|be alike) despite their (.)`)
		room   = regexp.MustCompile(`can take only ` + amount + ` besides those it has\.`)
		takes  = regexp.MustCompile(`([A-Z]\d+)[–×]([A-Z]\d+) (?:must take|takes) ` + amount + `(?: to keep .*? without)?`)
	)
	symbols, say, met := map[string]engine.Symbol{"disc": engine.One, "ring": engine.Zero}, New("en", [2]Symbol{}, nil), map[string]int{}
	number := func(word string) int { n, _ := strconv.Atoi(word); return max(1, n) }
	eachSignedStep(t, func(g engine.Grid, step engine.Step) {
		text := strings.ReplaceAll(say.Step(step), "\u00a0", " ")
		claim := func(kind string, holds bool) {
			if met[kind]++; !holds {
				t.Fatalf("%s is untrue in %s: %s", kind, g, text)
			}
		}
		has := func(a, sign, b string) bool {
			signs, sign := strings.ReplaceAll(g.String(), "+", ",")+",", strings.ReplaceAll(sign, "×", "x")
			return strings.Contains(signs, ","+a+sign+b+",") || strings.Contains(signs, ","+b+sign+a+",")
		}
		for _, m := range named.FindAllStringSubmatch(text, -1) {
			claim("a named sign", has(m[1], m[2], m[3]))
		}
		if m := beside.FindStringSubmatch(text); m != nil {
			claim("a sign's neighbour", has(m[1], m[3], m[5]) && g.At(cellNamed(m[5])) == symbols[m[6]] && (m[2] == m[6]) == (m[3] == "="))
		}
		if m := paired.FindStringSubmatch(text); m != nil {
			claim("an equal pair", has(m[1], "=", m[2]) && g.At(cellNamed(m[4])) == symbols[m[3]])
		}
		if m := broken.FindStringSubmatch(text); m != nil {
			claim("a broken sign", has(m[1], m[3], m[2]))
		}
		m := room.FindStringSubmatch(text)
		if m == nil {
			return
		}
		length, held, left := map[bool]int{true: g.Height(), false: g.Width()}[step.Line.Column], 0, number(m[1])
		for i := range length {
			held += strings.Count(string(g.At(step.Line.Cell(i))), string(symbols[m[2]]))
		}
		claim("the room", held+left == (length+1)/2)
		for _, m := range takes.FindAllStringSubmatch(text, -1) {
			claim("a stretch", fewest(g, cellNamed(m[1]), cellNamed(m[2]), symbols[m[4]], m[0]) == number(m[3]))
			if pair := strings.Index(text, "would take two"); pair < 0 || strings.Index(text, m[0]) < pair {
				left -= number(m[3])
			}
		}
		if strings.Contains(text, "would take two") {
			claim("one to spare", left == 1)
		} else {
			claim("none to spare", left == 0)
		}
	})
	if len(met) != 8 {
		t.Errorf("only these claims were met: %v", met)
	}
}

func TestStepsWithSignsAreWholeInEveryLanguage(t *testing.T) {
	var all []*Words
	for _, language := range Languages() {
		all = append(all, New(language, [2]Symbol{{Drawing: "moon"}, {Drawing: "sun"}}, nil))
	}
	eachSignedStep(t, func(_ engine.Grid, step engine.Step) {
		for _, w := range all {
			text := w.Step(step)
			if strings.ContainsAny(text, "{|") || strings.Contains(text, "  ") || strings.Contains(text, " .") ||
				!strings.Contains(text, Cell(step.Fills[0].Cell)) {
				t.Fatalf("%s: %q", w.Language, text)
			}
		}
	})
}
