// Package catalogue gathers what the studio's page knows before any spec is open: the keys, the wording, the examples and their pictures.
package catalogue

import (
	"context"
	"maps"
	"regexp"
	"slices"
	"strings"

	"binarybook/books/spec"
	"binarybook/layout/words"
)

// Catalogue is what web/studio/catalogue.js reads.
type Catalogue struct {
	Keys        []spec.Key                   `json:"keys"`
	EditionKeys []spec.Key                   `json:"editionKeys"`
	Wording     map[string]map[string]string `json:"wording"` // by language
	Examples    []example                    `json:"examples"`
	Pictures    map[string]map[string]string `json:"pictures"`
}

// Gather builds every example to draw it, and so runs when the page is built.
func Gather(ctx context.Context) (Catalogue, error) {
	pictures, err := choicePictures(ctx)
	if err != nil {
		return Catalogue{}, err
	}
	drawn, err := examples(ctx)
	keys, editionKeys := spec.Revised(spec.TopKeys(), forForm), spec.Revised(spec.EditionKeys(), forForm)
	wording := map[string]map[string]string{}
	for _, language := range words.Languages() {
		wording[language] = words.Table(language)
	}
	return Catalogue{keys, editionKeys, wording, drawn, pictures}, err
}

// forForm puts a key in plain words.
func forForm(k spec.Key) (spec.Key, bool) {
	k.Help, k.Otherwise = plain(k.Help), plain(k.Otherwise)
	if k.Type.Item == nil && (k.Type.Shape == spec.List || slices.Contains(k.Type.Or, spec.List)) { // of names
		k.Type.Item = &spec.Type{Shape: spec.Text}
	}
	k.Type = labelled(k.Type)
	if k.Type.Item != nil {
		k.Type.Item = new(labelled(*k.Type.Item))
	}
	return k, true
}

// labelled gives every choice a label.
func labelled(t spec.Type) spec.Type {
	if t.Shape == spec.Wording {
		return t
	}
	labels := map[string]string{}
	for _, choice := range t.Choices {
		labels[choice] = words.Capital(strings.ReplaceAll(choice, "-", " "))
	}
	for _, example := range t.Examples {
		labels[example] = words.Capital(example)
	}
	maps.Copy(labels, t.Labels)
	t.Labels = labels
	return t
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
