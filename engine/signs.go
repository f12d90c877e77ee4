package engine

import (
	"regexp"
	"strconv"
	"strings"
	"unicode"

	"binarybook/internal/problem"
)

// Sign stands between two neighbouring cells, and says whether they are alike.
type Sign struct {
	Cell       // the left or the upper of the two
	Down  bool // the other cell is below it, and not to its right
	Alike bool // it is an =, and not a ×
}

// Other returns the right or the lower of the two cells.
func (s Sign) Other() Cell {
	if s.Down {
		return Cell{s.Row + 1, s.Col}
	}
	return Cell{s.Row, s.Col + 1}
}

// String returns the form that [ParseGrid] reads, such as "B1=C1" or "D2xD3".
func (s Sign) String() string {
	if s.Alike {
		return s.name() + "=" + s.Other().name()
	}
	return s.name() + "x" + s.Other().name()
}

// name gives the column as A to Z and then AA on, and the row from 1.
func (c Cell) name() string {
	letters := string(rune('A' + c.Col%26))
	if c.Col >= 26 {
		letters = string(rune('A'-1+c.Col/26)) + letters
	}
	return letters + strconv.Itoa(c.Row+1)
}

// A grid with signs holds two bytes for each cell, for its right and its lower border: 0, or one of these.
const (
	alikeMark  = '='
	unlikeMark = 'x'
)

func (g Grid) border(s Sign) int {
	if s.Down {
		return 2*(s.Row*g.width+s.Col) + 1
	}
	return 2 * (s.Row*g.width + s.Col)
}

// HasSigns reports whether any sign stands in the grid.
func (g Grid) HasSigns() bool { return g.borders != "" }

// Signs lists the signs in reading order of their first cell, across before down.
func (g Grid) Signs() (signs []Sign) {
	for i := range len(g.borders) {
		if mark := g.borders[i]; mark != 0 {
			signs = append(signs, Sign{Cell{i / 2 / g.width, i / 2 % g.width}, i%2 == 1, mark == alikeMark})
		}
	}
	return signs
}

// WithSigns returns a copy of the grid with these signs and no others. Both cells of each must lie in the grid.
func (g Grid) WithSigns(signs ...Sign) Grid {
	if g.borders = ""; len(signs) == 0 {
		return g
	}
	borders := make([]byte, 2*len(g.cells))
	for _, s := range signs {
		if !g.contains(s.Cell) || !g.contains(s.Other()) {
			panic("engine: the sign " + s.String() + " is off the grid")
		}
		if borders[g.border(s)] = unlikeMark; s.Alike {
			borders[g.border(s)] = alikeMark
		}
	}
	g.borders = string(borders)
	return g
}

func (g Grid) contains(c Cell) bool {
	return c.Row >= 0 && c.Row < g.height && c.Col >= 0 && c.Col < g.width
}

var signPattern = regexp.MustCompile(`^([A-Za-z]{1,2})(\d{1,3})([=xX×])([A-Za-z]{1,2})(\d{1,3})$`)

// parseSigns gives the grid the signs that follow its "+".
func (g Grid) parseSigns(text string) (Grid, error) {
	var signs []Sign
	seen := map[int]string{}
	for word := range strings.SplitSeq(strings.Join(strings.FieldsFunc(text, unicode.IsSpace), ""), ",") {
		if word == "" {
			continue
		}
		s, err := g.parseSign(word)
		if err != nil {
			return Grid{}, err
		}
		if earlier := seen[g.border(s)]; earlier != "" {
			return Grid{}, problem.Fault("sign-twice", "cell", s.name(), "other", s.Other().name(), "first", earlier, "second", word)
		}
		seen[g.border(s)], signs = word, append(signs, s)
	}
	if signs == nil {
		return Grid{}, problem.Fault("plus-without-signs")
	}
	return g.WithSigns(signs...), nil
}

func (g Grid) parseSign(word string) (Sign, error) {
	m := signPattern.FindStringSubmatch(word)
	if m == nil {
		return Sign{}, problem.Fault("not-a-sign", "text", word)
	}
	first, second := namedCell(m[1], m[2]), namedCell(m[4], m[5])
	if !g.contains(first) || !g.contains(second) {
		last := Cell{g.height - 1, g.width - 1}
		return Sign{}, problem.Fault("sign-off-grid", "sign", word, "width", g.width, "height", g.height, "last", last.name())
	}
	if second.Row < first.Row || second.Col < first.Col {
		first, second = second, first
	}
	s := Sign{first, first.Col == second.Col, m[3] == "="}
	if s.Other() != second {
		return Sign{}, problem.Fault("sign-cells-apart", "sign", word)
	}
	return s, nil
}

func namedCell(letters, digits string) Cell {
	col := 0
	for _, letter := range strings.ToUpper(letters) {
		col = col*26 + int(letter-'A') + 1
	}
	row, _ := strconv.Atoi(digits)
	return Cell{row - 1, col - 1}
}
