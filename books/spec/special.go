package spec

// This file reads the keys whose values have a form of their own.

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"gopkg.in/yaml.v3"

	"binarybook/books/diag"
	"binarybook/internal/spelling"
	"binarybook/layout/model"
)

func (r *reader) readSection(v value, keys []Key, example string) *Section {
	r.section = &Section{Key: v.key, recipe: map[string]string{}}
	if isNull(v.node) {
		r.fail(v, "this item is empty", "write it as in "+example)
	}
	if r.isMapping(v, example) {
		entries := r.entries(v)
		for _, e := range entries {
			r.section.keys = append(r.section.keys, e.name())
		}
		r.readKeys(entries, keys)
	}
	return r.section
}

func (r *reader) addSection(v value) {
	r.Sections = append(r.Sections, r.readSection(v, sectionKeys, "sections: [{size: 10, count: 24}]"))
}

func (r *reader) seed(v value) {
	if r.Seed = r.name(v, MostSeed); strings.EqualFold(r.Seed, "random") {
		r.warn(v.key, "in a spec, \"random\" is a seed like any other, and gives everyone the same puzzles",
			"leave the seed out to have one drawn, or build with --seed random")
	}
}

func (r *reader) fonts(v value) {
	r.Fonts = map[string]string{}
	if v.node.Kind == yaml.MappingNode {
		r.mapping(v, fontKeys, "")
	} else {
		r.Fonts["regular"] = r.path(v)
	}
}

func (r *reader) wording(v value) {
	if !r.isMapping(v, "text: {answers: Solutions}") {
		return
	}
	r.Style.Text = map[string]string{}
	known := model.TextKeys()
	for _, e := range r.entries(v) {
		key := normal(e.keyNode.Value)
		if slices.Contains(known, key) && saysNull(e.node) { // Null is also German for zero
			r.warn(e.key, fmt.Sprintf("%s means no value, so %q keeps its usual text", e.node.Value, key),
				"to print the word, put it in quotes")
		} else if slices.Contains(known, key) {
			r.Style.Text[key] = r.text(e, mostBlurb)
		} else if spelling.Nearest(key, known) != "" {
			r.failKey(e, fmt.Sprintf("unknown key %q", diag.Clip(e.keyNode.Value)), diag.Choices(key, known))
		} else {
			r.failKey(e, fmt.Sprintf("unknown key %q", diag.Clip(e.keyNode.Value)),
				"some keys are contents, rules, tips, hints and answers; docs/languages.md says where to find them all")
		}
	}
}

func (r *reader) pupils(v value) {
	if v.node.Kind == yaml.ScalarNode {
		switch r.Worksheet.PupilFile = r.path(v); {
		case strings.Trim(v.node.Value, "0123456789") == "":
			r.fail(v, "\"pupils\" needs a list, or the name of a file", "for so many unnamed sheets, write versions: "+v.node.Value)
		case r.wraps(v), strings.Contains(v.node.Value, ",") && !strings.Contains(v.node.Value, "."):
			r.fail(v, "\"pupils\" needs a list, or the name of a file",
				"put brackets round the names, as in [Ana, Ben], or \"- \" before each")
		}
		return
	}
	if r.Worksheet.Pupils = r.pupilNames(v); r.Worksheet.Pupils == nil {
		r.fail(v, "there are no pupils", "list some names, or use versions instead")
	}
}

func (r *reader) pupilNames(v value) (names []string) {
	for _, item := range r.list(v, MostPupils) {
		if text := item.node.Value; item.node.Style == 0 && (r.wraps(item) || strings.Contains(text, ";") || strings.Count(text, ",") > 1) {
			r.fail(item, fmt.Sprintf("%q looks like several pupils", diag.Clip(text)),
				"part the names with commas between brackets, or put each on a line after \"- \"; put one name like this in quotes")
		} else if name := r.name(item, MostName); name != "" {
			names = append(names, name)
		}
	}
	return names
}

// MostName is the limit on a pupil's name, in characters.
const MostName = 100

var languageNames = map[string]string{
	"english": "en", "dutch": "nl", "nederlands": "nl", "french": "fr", "français": "fr", "german": "de", "deutsch": "de", "spanish": "es",
	"español": "es",
}

// language takes a code, with or without a region, or the language's name.
func (r *reader) language(v value) {
	code, _, _ := strings.Cut(normal(v.node.Value), "-")
	if r.Style.Language = cmp.Or(languageNames[code], code); !slices.Contains(model.Languages(), r.Style.Language) {
		r.Style.Language = r.word(v, model.Languages()...)
	}
}
