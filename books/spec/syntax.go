package spec

import (
	"strings"

	"gopkg.in/yaml.v3"

	"binarybook/internal/problem"
)

// Syntax is a spec's text as the reader takes it, before any key has a meaning. It is for a program that edits the text.
type Syntax struct {
	Typed  []string   // the lines, ended by soft breaks too
	Tidied []string   // the same lines, as the YAML parser is given them
	Root   *yaml.Node // a mapping, or nil if the text holds no value
}

// ParseSyntax takes a text whose lines end in \n.
func ParseSyntax(text string) (Syntax, problem.List) {
	text = string(markSoftBreaks([]byte(text)))
	syntax, problems := parseSyntax(text)
	if problems != nil && strings.Contains(text, softBreak) {
		return parseSyntax(joinSoftBreaks(text))
	}
	return syntax, problems
}

func parseSyntax(text string) (Syntax, problem.List) {
	r := &reader{Spec: blank("")}
	r.lines, r.numbers = splitLines(text)
	root := r.parseYAML()
	if len(r.problems) == 1 && r.problems[0].Code == "spec-is-empty" {
		r.problems = nil
	}
	return Syntax{r.lines, strings.Split(r.tidy(), "\n"), root}, r.problems
}

// TextOf returns a scalar's text, or false if it stands for no value.
func TextOf(n *yaml.Node) (string, bool) {
	text, _ := withoutCurlyQuotes(n)
	return text, !isNull(n) && !saysNull(n)
}

// Canonical returns what all spellings of a key inside a value of this type have in common.
func (t Type) Canonical(typed string) string {
	if t.Shape == Week {
		return usualDayName(normal(typed))
	}
	return normal(typed)
}
