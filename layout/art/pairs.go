package art

import (
	"cmp"
	"embed"
	"slices"
	"strings"

	"binarybook/layout/page"
	"binarybook/layout/picture"
)

//go:embed symbols/*.svg
var drawings embed.FS

// Pairs lists the built-in pairs of symbols. Each is named for its one, and then its zero.
func Pairs() []string {
	return []string{"sun-moon", "star-heart", "flower-butterfly", "fish-shell", "leaf-acorn", "pumpkin-ghost", "snowflake-tree"}
}

// Crayons is the pair that a child colours in. It stands for one of two pairs, by the ink.
const (
	Crayons         = "crayons"
	CrayonsInColour = "red-blue"
	CrayonsInBlack  = "striped-spotted"
)

// inBlack is for the drawings that have no black one under their own name.
var inBlack = map[string]string{"red": "striped", "blue": "spotted", "striped": "striped", "spotted": "spotted"}

// NamesIn returns the names of a pair's zero and one, and whether it is a built-in pair.
func NamesIn(pair string) (names [2]string, builtIn bool) {
	one, zero, _ := strings.Cut(pair, "-")
	return [2]string{zero, one}, slices.Contains(Pairs(), pair) || pair == CrayonsInColour || pair == CrayonsInBlack
}

// Symbol returns a built-in drawing. In black it has one ink, and so can be given another.
func Symbol(name string, inColour bool) *page.Picture {
	if !inColour {
		name = cmp.Or(inBlack[name], name+"-black")
	}
	data, _ := drawings.ReadFile("symbols/" + name + ".svg") // a missing one cannot be read
	drawing, err := picture.Read(data)
	if err != nil {
		panic("the built-in symbol " + name + " is damaged: " + err.Error())
	}
	return drawing
}

// Choices lists the drawings that a spec may name as its symbols.
func Choices() []string { return append(Pairs(), Crayons) }
