package spec

import (
	"slices"
	"strings"

	"gopkg.in/yaml.v3"

	"binarybook/books/textfile"
	"binarybook/internal/problem"
)

// Syntax is a spec's text as the reader takes it, before any key has a meaning. It is for a program that edits the text.
type Syntax struct {
	Typed    []string   // the lines, ended by soft breaks too
	Tidied   []string   // the same lines, as the YAML parser is given them
	Root     *yaml.Node // a mapping, or nil if the text holds no value
	Expanded *yaml.Node // the same, with aliases followed and << merged
	Shares   bool       // whether the two differ
}

// ParseSyntax takes a text whose lines end in \n.
func ParseSyntax(text string) (Syntax, problem.List) {
	text = textfile.ReplaceSoftBreaks(text, softBreak)
	syntax, problems := parseSyntax(text)
	if problems != nil && strings.Contains(text, softBreak) {
		return parseSyntax(joinSoftBreaks(text))
	}
	return syntax, problems
}

func parseSyntax(text string) (Syntax, problem.List) {
	r := newReader(nil, "", text)
	root, expanded := r.parseYAML()
	faults := slices.DeleteFunc(r.problems, func(p *problem.Problem) bool { return p.Code == "spec-is-empty" })
	if len(faults) > 0 {
		return Syntax{}, faults
	}
	return Syntax{r.lines, strings.Split(r.tidy(), "\n"), root, expanded, r.merges || len(r.aliased) > 0}, nil
}

// TextOf returns a scalar's text, or false if it stands for no value.
func TextOf(n *yaml.Node) (string, bool) {
	text, _ := withoutCurlyQuotes(n)
	return text, !isNull(n) && !saysNull(n)
}

// Canonical returns what all spellings of a key inside a value of this type have in common.
func (t Type) Canonical(typed string) string {
	if t.Shape == Week {
		return usualDayName(Normal(typed))
	}
	return Normal(typed)
}
