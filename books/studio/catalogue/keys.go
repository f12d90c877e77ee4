package catalogue

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"binarybook/books/spec"
)

type key struct {
	Name      string    `json:"name"`
	Label     string    `json:"label"`
	Kinds     []string  `json:"kinds"`
	Help      string    `json:"help"`
	Default   string    `json:"default"`
	Otherwise string    `json:"otherwise"`
	Type      valueType `json:"type"`
}

type valueType struct {
	Shape    string            `json:"shape"`
	Or       []string          `json:"or,omitempty"`
	Least    int               `json:"least,omitempty"`
	Most     int               `json:"most,omitempty"`
	Choices  []string          `json:"choices,omitempty"`
	Labels   map[string]string `json:"labels,omitempty"`
	Open     bool              `json:"open,omitempty"`
	Examples []string          `json:"examples,omitempty"`
	Item     *valueType        `json:"item,omitempty"`
	Keys     []key             `json:"keys,omitempty"`
}

var shapeNames = map[spec.Shape]string{
	spec.Text: "text", spec.Code: "code", spec.Number: "number", spec.Length: "length", spec.Flag: "flag", spec.Word: "word",
	spec.Date: "date", spec.Dates: "dates", spec.Path: "path", spec.Pair: "pair", spec.List: "list", spec.Mapping: "mapping",
	spec.Week: "week", spec.Named: "named", spec.Wording: "wording", spec.Nothing: "nothing", spec.Editions: "editions",
}

func keysOf(described []spec.Key) (keys []key) {
	for _, k := range described {
		keys = append(keys, key{k.Name, k.Label, k.Kinds, plain(k.Help), k.Default, plain(k.Otherwise), typeOf(k.Type)})
	}
	return keys
}

func typeOf(t spec.Type) valueType {
	out := valueType{
		Shape: shapeNames[t.Shape], Least: t.Least, Most: t.Most, Choices: t.Choices, Open: t.Open, Examples: t.Examples, Keys: keysOf(t.Keys),
	}
	for _, shape := range t.Or {
		out.Or = append(out.Or, shapeNames[shape])
	}
	if t.Item != nil {
		out.Item = new(typeOf(*t.Item))
	} else if t.Shape == spec.List || slices.Contains(t.Or, spec.List) { // of names
		out.Item = &valueType{Shape: shapeNames[spec.Text]}
	}
	if t.Shape == spec.Week {
		out.Choices = spec.DayNames
	}
	if t.Shape != spec.Wording {
		out.Labels = map[string]string{}
		for _, choice := range slices.Concat(out.Choices, out.Examples) {
			out.Labels[choice] = cmp.Or(t.Labels[choice], strings.ToUpper(choice[:1])+choice[1:])
		}
	}
	return out
}

var (
	link     = regexp.MustCompile(`\[([^\]]+)\]\([^)]*\)`)
	codeList = regexp.MustCompile("`\\[([^`]*)\\]`")
	spoken   = strings.NewReplacer("`true` in", "on in", "`sun-moon`", "sun and moon", "`# `", "“# ”", "`- `", "“- ”")
)

// plain turns a sentence of the manual into one for a form.
func plain(markdown string) string {
	text := spoken.Replace(markdown)
	return strings.ReplaceAll(codeList.ReplaceAllString(link.ReplaceAllString(text, "$1"), "$1"), "`", "")
}
