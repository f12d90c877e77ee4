package problem

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"
)

// use is a place in the source that makes a problem.
type use struct {
	where, code string
	names       []string
}

func literal(e ast.Expr) string {
	if lit, ok := e.(*ast.BasicLit); ok {
		text, _ := strconv.Unquote(lit.Value)
		return text
	}
	return ""
}

func usesInSource(t *testing.T) (uses []use) {
	set := token.NewFileSet()
	err := filepath.WalkDir("../..", func(path string, entry fs.DirEntry, err error) error {
		if err != nil || !strings.HasSuffix(path, ".go") || strings.HasSuffix(path, "_test.go") || strings.Contains(path, "node_modules") {
			return err
		}
		file, err := parser.ParseFile(set, path, nil, parser.SkipObjectResolution)
		if err != nil {
			return err
		}
		ast.Inspect(file, func(n ast.Node) bool {
			if call, ok := n.(*ast.CallExpr); ok && makesProblem(call, file.Name.Name) {
				u := use{where: set.Position(call.Pos()).String(), code: literal(call.Args[0])}
				for pair := range slices.Chunk(call.Args[1:], 2) {
					if len(pair) != 2 || literal(pair[0]) == "" {
						t.Errorf("%s: values must come in pairs, each after a literal name", u.where)
					}
					u.names = append(u.names, literal(pair[0]))
				}
				uses = append(uses, u)
			}
			return true
		})
		return nil
	})
	if err != nil || len(uses) < 3 {
		t.Fatal(len(uses), "uses were found;", err)
	}
	return uses
}

func makesProblem(call *ast.CallExpr, inPackage string) bool {
	name := ""
	switch f := call.Fun.(type) {
	case *ast.Ident:
		name = inPackage + "." + f.Name
	case *ast.SelectorExpr:
		if from, ok := f.X.(*ast.Ident); ok {
			name = from.Name + "." + f.Sel.Name
		}
	}
	return slices.Contains([]string{"problem.Fault", "problem.Misuse", "problem.Warning", "problem.Note", "problem.Phrase"}, name)
}

// wants returns the values that a text needs, and marks it and those that it takes in as used.
func wants(texts map[string]string, key string, used map[string]bool) (names []string) {
	used[key] = true
	for _, parts := range placeholder.FindAllStringSubmatch(texts[key], -1) {
		if other, isCode := strings.CutPrefix(parts[1], "@"); isCode && texts[other] != "" {
			names = append(names, wants(texts, other, used)...)
		} else if parts[1] != "" {
			names = append(names, parts[1])
		}
	}
	return names
}

var terms = []string{"spec", "lock", "givens", "build"}

func TestEveryCodeHasAMessageAndEveryMessageItsValues(t *testing.T) {
	fronts := map[string]map[string]string{"terminal": read("terminal"), "studio": read("terminal", "studio")}
	used := map[string]bool{}
	for _, u := range usesInSource(t) {
		var wanted []string
		for front, texts := range fronts {
			if _, known := texts[u.code]; !known {
				t.Errorf("%s: the %s has no message for %q", u.where, front, u.code)
			}
			for _, name := range slices.Concat(wants(texts, u.code, used), wants(texts, u.code+hintSuffix, used)) {
				wanted = append(wanted, name)
				if !slices.Contains(u.names, name) {
					t.Errorf("%s: the %s's message for %q wants %q", u.where, front, u.code, name)
				}
			}
		}
		for _, name := range u.names {
			if !slices.Contains(wanted, name) {
				t.Errorf("%s: no message for %q shows %q", u.where, u.code, name)
			}
		}
	}
	for key := range fronts["studio"] {
		if !used[key] && !slices.Contains(terms, key) && !strings.HasPrefix(key, localPrefix) {
			t.Errorf("nothing says %q", key)
		}
	}
}

// saidInTheStudio returns the keys of the texts that the studio can show.
func saidInTheStudio(t *testing.T) map[string]bool {
	commandAlone := map[string]bool{}
	paths, _ := fs.Glob(messages, "messages/terminal/command*.txt")
	for _, path := range paths {
		data, _ := messages.ReadFile(path)
		for _, e := range entriesOf(string(data)) {
			commandAlone[e.key] = true
		}
	}
	texts, said := read("terminal", "studio"), map[string]bool{}
	for _, u := range usesInSource(t) {
		if !commandAlone[u.code] || strings.Contains(filepath.ToSlash(u.where), "/studio/") {
			wants(texts, u.code, said)
			wants(texts, u.code+hintSuffix, said)
		}
	}
	return said
}

func TestTheStudioNamesNoFlagAndNoTerminal(t *testing.T) {
	texts, said := read("terminal", "studio"), saidInTheStudio(t)
	ofTheTerminal := regexp.MustCompile(`--[a-z{]|(^| )-[a-z]\b|\{flag\}|binarybook|terminal|command|\bpipe|stdin|Ctrl-|docs/`)
	startsWithFile := regexp.MustCompile(`^\{(file|path)(:clipped)?\}`)
	for key := range said {
		if word := ofTheTerminal.FindString(texts[key]); word != "" {
			t.Errorf("the studio would say %q in %q: word it in messages/studio, or move it to a command*.txt", word, key)
		}
		if startsWithFile.MatchString(texts[key]) {
			t.Errorf("the page would give a capital to the file's name in %q: quote it in messages/studio", key)
		}
	}
}

func TestNoCodeIsWordedTwice(t *testing.T) {
	paths, _ := fs.Glob(messages, "messages/*/*.txt")
	seen := map[[2]string]string{}
	for _, path := range paths {
		data, _ := messages.ReadFile(path)
		for _, e := range entriesOf(string(data)) {
			place := [2]string{filepath.Dir(path), e.key}
			if seen[place] != "" {
				t.Errorf("%q is in %s and in %s", e.key, seen[place], path)
			}
			seen[place] = path
		}
	}
}

func TestWording(t *testing.T) {
	c := Catalogue{map[string]string{"term": "project", "inner": "{n} deep", "inner.hint": "dig"}, strings.ToUpper}
	values := map[string]any{
		"one": 1, "two": 2, "eleven": 11, "text": "{two} ‹a›", "long": strings.Repeat("é", 60), "list": []string{"a", "b", "c"},
		"inner": Phrase("inner", "n", 3), "none": (*Problem)(nil), "day": time.Date(2027, 4, 3, 0, 0, 0, 0, time.UTC),
	}
	for text, want := range map[string]string{
		"{one:# page|# pages}, {two:# page|# pages}":   "1 page, 2 pages",
		"{text:quoted} stays text":                     `"{two} ‹a›" stays text`,
		"{long:clipped}":                               strings.Repeat("é", 50) + "…",
		"{list}; {list:or}; {list:and quoted}":         `a, b, c; a, b or c; "a", "b" and "c"`,
		"{inner}, so {inner:hint}{none}":               "3 deep, so dig",
		"the {@term}'s ‹page.size›":                    "the project's PAGE.SIZE",
		"{list:/, or /}":                               "a, or b, or c",
		"{two:a}, {eleven:a}":                          "a 2, an 11",
		"{list:lines}":                                 "\n  a\n  b\n  c",
		`put in \{date}, not {day} or {day:2 January}`: "put in {date}, not 2027-04-03 or 3 April",
		"type {day:typed}":                             "type 2027-04-03",
		"write [{size: {two}}]":                        "write [{size: 2}]",
	} {
		if got := c.fill(text, values); got != want {
			t.Errorf("%s gives %q, want %q", text, got, want)
		}
	}
}
