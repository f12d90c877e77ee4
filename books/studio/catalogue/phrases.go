package catalogue

import (
	"bytes"
	"maps"
	"regexp"
	"slices"
	"strings"

	"gopkg.in/yaml.v3"

	"binarybook/books/spec"
	"binarybook/books/studio/languages"
)

// This file finds the English in the keys and the examples, and puts an example into another language.

// Phrases lists all that a phrasebook must have for the catalogue.
func Phrases() (phrases []string, err error) {
	isWords := regexp.MustCompile(`\pL{3}`).MatchString
	spec.Revised(spec.TopKeys(), func(raw spec.Key) (spec.Key, bool) {
		k, _ := forForm(raw)
		phrases = append(phrases, k.Label, k.Help)
		if !strings.HasPrefix(raw.Otherwise, "`") { // which is a value, and not words
			phrases = append(phrases, k.Otherwise)
		}
		for _, t := range []*spec.Type{&k.Type, k.Type.Item} {
			if t != nil {
				phrases = append(phrases, slices.Sorted(maps.Values(t.Labels))...)
			}
		}
		return raw, true
	})
	for _, e := range gallery {
		phrases = append(phrases, e.Name, e.Title, e.About)
		_, err := inLanguage(textOf(e), "", func(english string) string {
			phrases = append(phrases, english)
			return english
		})
		if err != nil {
			return nil, err
		}
	}
	return slices.DeleteFunc(phrases, func(phrase string) bool { return !isWords(phrase) && !strings.HasSuffix(phrase, " in") }), nil
}

// printed are the keys of the examples whose values are words for the reader.
var printed = strings.Fields("title subtitle footer introduction badge blurb text prize note name set secret")

// inLanguage returns an example that prints in a language, without its remarks.
func inLanguage(example, language string, say func(english string) string) (string, error) {
	var document yaml.Node
	if err := yaml.Unmarshal([]byte(example), &document); err != nil {
		return "", err
	}
	var walk func(n *yaml.Node, key string)
	walk = func(n *yaml.Node, key string) {
		n.HeadComment, n.LineComment, n.FootComment = "", "", ""
		if n.Kind == yaml.ScalarNode && n.Tag == "!!str" && slices.Contains(printed, key) {
			n.Value = say(n.Value)
		}
		for i, inner := range n.Content {
			switch {
			case n.Kind != yaml.MappingNode:
				walk(inner, key)
			case i%2 == 1:
				walk(inner, n.Content[i-1].Value)
			default:
				walk(inner, "")
			}
		}
	}
	walk(&document, "")
	top := document.Content[0]
	if at := slices.IndexFunc(top.Content, func(n *yaml.Node) bool { return n.Value == "language" }); at >= 0 {
		top.Content = slices.Delete(top.Content, at, at+2)
	}
	var text bytes.Buffer
	encoder := yaml.NewEncoder(&text)
	encoder.SetIndent(2)
	err := encoder.Encode(&document)
	return "language: " + language + "\n" + text.String(), err
}

// textsOf returns an example in each of the studio's languages, with SEED for its seed.
func textsOf(e example) (map[string]string, error) {
	texts := map[string]string{"en": textOf(e)}
	for _, language := range languages.Codes() {
		text, err := inLanguage(texts["en"], language, languages.PhrasebookOf(language).Say)
		if err != nil {
			return nil, err
		}
		texts[language] = text
	}
	for language, text := range texts {
		texts[language] = seedValue.ReplaceAllString(text, "seed: SEED  ")
	}
	return texts, nil
}
