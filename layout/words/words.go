// Package words holds everything that is printed in words, as one data file a language.
package words

import (
	"embed"
	"fmt"
	"io/fs"
	"maps"
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"gopkg.in/yaml.v3"
)

//go:embed *.yaml simple
var files embed.FS

// Languages lists the codes of the built-in languages.
func Languages() (codes []string) {
	names, _ := fs.Glob(files, "*.yaml") // the pattern is sound
	for _, name := range names {
		codes = append(codes, strings.TrimSuffix(name, ".yaml"))
	}
	return codes
}

// InAllLanguages returns a key's built-in wording in every language.
func InAllLanguages(key string) (all []string) {
	for _, language := range Languages() {
		all = append(all, Table(language)[key])
	}
	return all
}

var tables sync.Map

// Table returns a language's wording by key, or nil if there is no such language. Callers must not change it.
func Table(language string) map[string]string { return tableIn(language + ".yaml") }

// Simple returns a language's sentences for children, with some of them replaced. They are to be laid over its [Table].
func Simple(language string, replaced map[string]string) map[string]string {
	simple := maps.Clone(tableIn("simple/" + language + ".yaml"))
	maps.Copy(simple, replaced)
	return simple
}

func tableIn(file string) map[string]string {
	if table, ok := tables.Load(file); ok {
		return table.(map[string]string)
	}
	data, err := files.ReadFile(file)
	if err != nil {
		return nil
	}
	var table map[string]string
	if err := yaml.Unmarshal(data, &table); err != nil {
		panic("the built-in wording is damaged: " + err.Error())
	}
	tables.Store(file, table)
	return table
}

// Words is the wording of one publication.
type Words struct {
	Language string
	text     map[string]string
	names    [2]name  // of 0 and 1
	unused   []string // replaced name- keys
	worded   bool     // some name is not that of a disc, a digit or a bare letter, so the grammar must adapt
}

// New returns a language's wording with some of it replaced. Symbols are what is printed for 0 and 1.
func New(language string, symbols [2]Symbol, replaced map[string]string) *Words {
	w := &Words{Language: language, text: maps.Clone(Table(language))}
	maps.Copy(w.text, replaced)
	w.nameSymbols(symbols, replaced)
	return w
}

// Raw returns a key's wording with its placeholders still in it.
func (w *Words) Raw(key string) string {
	text, ok := w.text[key]
	if !ok {
		panic("no wording for " + key)
	}
	return text
}

// Say returns a key's wording. Args are placeholders' names and values in turn; "n" also picks the plural form.
func (w *Words) Say(key string, args ...any) string {
	text := w.Raw(key)
	one, several, hasForms := strings.Cut(text, " | ")
	if at := slices.Index(args, any("n")); hasForms && at >= 0 && at%2 == 0 {
		text = several
		if args[at+1] == 1 {
			text = one
		}
	}
	var said strings.Builder
	for {
		before, rest, _ := strings.Cut(text, "{")
		placeholder, after, closed := strings.Cut(rest, "}")
		if !closed {
			return said.String() + text
		}
		value := w.value(placeholder, args)
		said.WriteString(w.leadInto(before, value) + value)
		text = after
	}
}

func (w *Words) value(placeholder string, args []any) string {
	for i := 0; i < len(args); i += 2 {
		if args[i] == placeholder {
			return fmt.Sprint(args[i+1])
		}
	}
	if i := slices.Index(symbolPlaceholders, placeholder); i >= 0 {
		return [...]string{w.names[1].plural, w.names[0].plural, w.names[1].article, w.names[0].article}[i]
	}
	return "{" + placeholder + "}"
}

// And lists items as "a, b and c".
func (w *Words) And(items ...string) string { return w.list("and", items) }

// Or lists items as "a, b or c".
func (w *Words) Or(items ...string) string { return w.list("or", items) }

func (w *Words) list(key string, items []string) string {
	last := len(items) - 1
	if last < 1 {
		return strings.Join(items, "")
	}
	return w.Say(key, "first", strings.Join(items[:last], ", "), "last", items[last])
}

// Capitals returns the text all in capitals.
func Capitals(text string) string { return strings.ToUpper(strings.ReplaceAll(text, "ß", "SS")) }

// Capital returns the text with a capital first letter.
func Capital(text string) string {
	first, size := utf8.DecodeRuneInString(text)
	if size == 0 {
		return ""
	}
	return string(unicode.ToUpper(first)) + text[size:]
}

var (
	symbolPlaceholders = []string{"discs", "rings", "a-disc", "a-ring"}
	placeholder        = regexp.MustCompile(`\{([^{}]*)\}`)
)

// Placeholders lists the placeholders in a text, sorted, apart from those that may stand anywhere.
func Placeholders(text string) (names []string) {
	for _, m := range placeholder.FindAllStringSubmatch(text, -1) {
		if !slices.Contains(symbolPlaceholders, m[1]) {
			names = append(names, m[1])
		}
	}
	slices.Sort(names)
	return slices.Compact(names)
}

// Allowed lists the placeholders that a key's wording may hold.
func Allowed(key string) []string {
	return append(Placeholders(Table("en")[key]), symbolPlaceholders...)
}
