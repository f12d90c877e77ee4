package studio

import (
	"go/scanner"
	"go/token"
	"io/fs"
	"os"
	"path/filepath"
	"regexp/syntax"
	"slices"
	"strconv"
	"strings"
	"testing"
)

// commandWords returns every string in the code that words the command's messages.
func commandWords(t *testing.T) string {
	t.Helper()
	var all strings.Builder
	err := filepath.WalkDir("../..", func(path string, _ fs.DirEntry, err error) error {
		if err != nil || !strings.HasSuffix(path, ".go") || strings.HasSuffix(path, "_test.go") || strings.Contains(path, "studio") {
			return err
		}
		source, err := os.ReadFile(path)
		var s scanner.Scanner
		s.Init(token.NewFileSet().AddFile(path, -1, len(source)), source, nil, 0)
		for _, kind, literal := s.Scan(); kind != token.EOF; _, kind, literal = s.Scan() {
			if text, notText := strconv.Unquote(literal); kind == token.STRING && notText == nil {
				all.WriteString(text)
			}
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return all.String()
}

// fixedWords returns the stretches of plain text that a pattern looks for.
func fixedWords(r *syntax.Regexp) (found []string) {
	if r.Op == syntax.OpLiteral {
		return []string{string(r.Rune)}
	}
	for _, inner := range r.Sub {
		found = append(found, fixedWords(inner)...)
	}
	return found
}

// filledIn are the parts that messages get from elsewhere, and so are not looked for.
var filledIn = strings.NewReplacer(`character "`, "character", "character U+", "character", "distinct: true", "distinct:",
	"distinct: false", "distinct:", `section, "`, "section,", `" says how`, "says how", "whole cover, so", "", "as in groups:", "as in",
	"as in week:", "as in", "with show: [rules]", "show:", "with show: [solution]", "show:", "with show: []", "show:")

// When a message is reworded, the pattern for it stops matching, and the command's words reach the form unnoticed.
func TestEveryPatternLooksForWordsThatTheCommandHas(t *testing.T) {
	t.Parallel()
	known := commandWords(t)
	for _, r := range slices.Concat(rewordings(), phrases(), terms()) {
		parsed, err := syntax.Parse(r.pattern.String(), syntax.Perl)
		if err != nil {
			t.Fatal(err)
		}
		for _, words := range fixedWords(parsed) {
			if !strings.Contains(known, strings.TrimSpace(filledIn.Replace(words))) {
				t.Errorf("no message has %q, which %s looks for", words, r.pattern)
			}
		}
		known += r.wording // a later pattern may work on this
	}
}
