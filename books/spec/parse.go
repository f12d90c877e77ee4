package spec

import (
	"slices"
	"strings"

	"gopkg.in/yaml.v3"

	"binarybook/books/files"
	"binarybook/books/textfile"
	"binarybook/internal/problem"
)

// softBreak stands for any soft break until the spec is parsed. Unicode keeps it for a program's own use.
const softBreak = "\ufdd0"

// Read returns a spec's text, ready for Parse.
func Read(system files.System, path string) (string, error) {
	data, err := textfile.Bytes(system, path, MostMB)
	if err != nil {
		return "", err
	}
	text, err := textfile.DecodeKeepingSoftBreaks(path, data)
	if err == nil && textfile.Guessed(data) {
		err = checkWestern(path, text)
	}
	return textfile.ReplaceSoftBreaks(text, softBreak), err
}

// checkWestern refuses a spec that was taken for Windows-1252, and is plainly in another encoding.
func checkWestern(path, text string) error {
	for i, line := range strings.Split(text, "\n") {
		said, _, _ := strings.Cut(" "+line, " #")
		if textfile.Unwestern(said) {
			return problem.Fault("text-misread", "text", strings.TrimSpace(said)).At(problem.Place{File: path, Line: i + 1})
		}
	}
	return nil
}

// Parse reads a spec's text, and finds all the faults that it can. The spec is nil if the text is not YAML.
func Parse(system files.System, path, text string) (*Spec, problem.List) {
	parsed, problems := parse(system, path, text)
	if problems.Err() == nil || !strings.Contains(text, softBreak) {
		return parsed, problems
	}
	// The soft breaks do not work as line ends, so they may have been pasted into values.
	joined, fewer := parse(system, path, joinSoftBreaks(text))
	if fewer.Err() == nil || hasLineEnds(text) && (joined != nil || parsed == nil) {
		return joined, fewer
	}
	return parsed, problems
}

func parse(system files.System, path, text string) (*Spec, problem.List) {
	r := newReader(system, path, text)
	_, root := r.parseYAML()
	if root == nil {
		return nil, r.problems
	}
	entries := r.entries(value{node: root})
	kind := KindBook // it decides which other keys there are, and their defaults
	for _, e := range entries {
		if e.key == "kind" {
			kind = r.word(e, kinds...)
		}
	}
	if kind == "" {
		return nil, r.problems
	}
	r.setKind(kind)
	r.readKeys(entries, topKeys)
	r.finish()
	if r.problems.Err() == nil {
		r.readEditions(root)
	}
	return r.Spec, r.problems
}

// setKind gives the spec its kind's part, and the defaults that depend on nothing but the kind.
func (s *Spec) setKind(kind string) {
	s.Kind = kind
	s.Style.Shade = kind == KindBook
	switch kind {
	case KindBook:
		s.Book = new(Book)
	case KindWorksheet:
		s.Worksheet = new(Worksheet)
	case KindNewspaper:
		s.Newspaper = new(Newspaper)
	}
	given := s.places // a default is not a key that the spec gives
	s.places = map[string]problem.Place{}
	(&reader{Spec: s, typed: new(typed)}).readDefaults(topKeys)
	s.places = given
}

func (r *reader) readDefaults(keys []Key) {
	for _, key := range keys {
		var document yaml.Node
		switch {
		case !key.IsFor(r.Kind):
		case key.Default == "":
			r.readDefaults(key.Type.Keys)
		case yaml.Unmarshal([]byte(key.Default), &document) == nil:
			key.Type.read(r, value{node: document.Content[0], keyNode: &document, key: key.Name})
		}
	}
}

// finish fills in the defaults that depend on other keys, and checks the keys against each other.
func (r *reader) finish() {
	total := 0
	for _, s := range r.Sections {
		r.finishSection(s)
		total += s.Count
	}
	r.spotSplitSection()
	r.spotTrademarks()
	if r.Paper.Premium && r.Paper.Printer != "kdp" && !r.Faulty("page.printer") {
		r.failAt("page.ink", problem.Fault("premium-ink-needs-kdp"))
	}
	if total > MostPuzzles {
		r.failAt("sections", problem.Fault("spec-has-too-many-puzzles", "count", total, "limit", MostPuzzles))
	}
	if r.Kind != KindNewspaper && len(r.Sections) == 0 && !r.misspelt() && !r.HasGroups() && !r.anySetGives("sections") && !r.Faulty("sets") {
		r.failAt("sections", problem.Fault("no-sections"))
	}
	switch r.Kind {
	case KindBook:
		r.finishBook()
	case KindWorksheet:
		r.finishWorksheet()
	case KindNewspaper:
		r.finishNewspaper()
	}
}

// misspelt reports whether there is an unknown key at the top, which may be a missing one mistyped.
func (r *reader) misspelt() bool {
	for key := range r.faulty {
		if parent(key) == "" && !slices.ContainsFunc(topKeys, func(k Key) bool { return k.Name == key }) {
			return true
		}
	}
	return false
}

func hasLineEnds(text string) bool { return strings.Contains(strings.TrimSpace(text), "\n") }

// splitLines ends a line at a soft break too, but numbers the lines as an editor does, up to the last that holds anything.
func splitLines(text string) (lines []string, numbers []int) {
	if !hasLineEnds(text) {
		text = strings.ReplaceAll(text, softBreak, "\n")
	}
	for i, whole := range strings.Split(text, "\n") {
		for line := range strings.SplitSeq(whole, softBreak) {
			lines = append(lines, line)
			numbers = append(numbers, i+1)
		}
	}
	for len(numbers) > 0 && strings.TrimSpace(lines[len(numbers)-1]) == "" {
		numbers = numbers[:len(numbers)-1]
	}
	return lines, numbers
}

// joinSoftBreaks makes a space of each, unless a key follows it.
func joinSoftBreaks(text string) string {
	const mostKey = 40 // bytes
	paths := Keys()
	var out strings.Builder
	for i, piece := range strings.Split(text, softBreak) {
		word, _, found := strings.Cut(piece[:min(len(piece), mostKey)], ":")
		name := Normal(word)
		isKey := found && !strings.Contains(word, "\n") && slices.ContainsFunc(paths, func(path string) bool { return lastPart(path) == name })
		if i > 0 && isKey {
			out.WriteString(softBreak)
		} else if i > 0 {
			out.WriteString(" ")
		}
		out.WriteString(piece)
	}
	return out.String()
}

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
