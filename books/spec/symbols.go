package spec

import (
	"path/filepath"
	"slices"
	"strings"
	"unicode/utf8"

	"binarybook/internal/problem"

	"github.com/go-text/typesetting/segmenter"
	"gopkg.in/yaml.v3"
)

func (r *reader) symbols(v value) {
	style := &r.Style
	if v.node.Kind != yaml.SequenceNode {
		style.Symbols = r.word(v, symbolNames...)
		switch style.Symbols {
		case "digits":
			style.One, style.Zero = "1", "0"
		case "xo":
			style.One, style.Zero = "X", "O"
		}
		return
	}
	var pair []string
	for _, item := range r.list(v, mostWords) {
		text, _ := r.scalar(item)
		pair = append(pair, text)
	}
	isFile := func(text string) bool { return len(filepath.Ext(text)) > 3 && len(text) > 4 }
	switch {
	case len(pair) == 2 && pair[0] != pair[1] && isFile(pair[0]) && isFile(pair[1]):
		r.SymbolFiles = []string{r.resolve(pair[0]), r.resolve(pair[1])}
	case len(pair) != 2 || Clean(pair[0]) == Clean(pair[1]) || !oneCharacter(Clean(pair[0])) || !oneCharacter(Clean(pair[1])):
		r.fail(v, problem.Fault("bad-symbol-pair"))
	case pair[0]+pair[1] == "●○":
		style.Symbols = "discs"
	default:
		style.One, style.Zero = Clean(pair[0]), Clean(pair[1])
	}
}

// oneCharacter counts as a reader does: an emoji with its colour and its joined parts is one.
func oneCharacter(text string) bool {
	var characters segmenter.Segmenter
	characters.Init([]rune(text))
	each := characters.GraphemeIterator()
	return each.Next() && len(each.Grapheme().Text) == utf8.RuneCountInString(text)
}

func (r *reader) symbolNames(v value) {
	const mostName = 100
	var names []string
	for _, item := range r.list(v, mostWords) {
		names = append(names, r.text(item, mostName))
	}
	if len(names) != 2 || slices.ContainsFunc(names, func(name string) bool {
		return strings.Count(name, "|") > 2 || strings.ContainsAny(name, "{}") ||
			slices.Contains(strings.Split(strings.ReplaceAll(name, " ", ""), "|"), "")
	}) {
		r.fail(v, problem.Fault("bad-symbol-names"))
		return
	}
	r.Style.OneName, r.Style.ZeroName = names[0], names[1]
}
