package spec

// This file reads the keys whose values have a form of their own.

import (
	"cmp"
	"slices"
	"strings"

	"gopkg.in/yaml.v3"

	"binarybook/internal/problem"
	"binarybook/internal/spelling"
	"binarybook/layout/model"
)

func (r *reader) readSection(v value, keys []Key, example *problem.Problem) *Section {
	r.section = &Section{Key: v.key, recipe: map[string]string{}}
	if isNull(v.node) {
		r.fail(v, problem.Fault("item-is-empty", "example", example))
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
	r.Sections = append(r.Sections, r.readSection(v, sectionKeys, problem.Phrase("sections-example")))
}

func (r *reader) seed(v value) {
	r.Seed = r.name(v, MostSeed)
	if strings.EqualFold(r.Seed, "random") {
		r.warn(v.key, problem.Warning("seed-says-random"))
	}
}

func (r *reader) fonts(v value) {
	r.Fonts = map[string]string{}
	if v.node.Kind == yaml.MappingNode {
		r.readKeys(r.entries(v), fontKeys)
	} else {
		r.Fonts["regular"] = r.path(v)
	}
}

func (r *reader) wording(v value) {
	if !r.isMapping(v, problem.Phrase("text-example")) {
		return
	}
	r.Style.Text = map[string]string{}
	known := model.TextKeys()
	for _, e := range r.entries(v) {
		switch key := e.word(); {
		case !slices.Contains(known, key):
			r.failUnknown(e, cmp.Or(spelling.Guess(key, known), problem.Phrase("some-wording-keys")))
		case saysNull(e.node): // Null is also German for zero
			r.warn(e.key, problem.Warning("wording-says-null", "null", e.node.Value, "name", key))
		default:
			r.Style.Text[key] = r.text(e, mostBlurb)
		}
	}
}

func (r *reader) pupils(v value) {
	if v.node.Kind != yaml.ScalarNode {
		r.Worksheet.Pupils = r.pupilNames(v)
		if r.Worksheet.Pupils == nil {
			r.fail(v, problem.Fault("no-pupils"))
		}
		return
	}
	r.Worksheet.PupilFile = r.path(v)
	switch text := v.node.Value; {
	case strings.Trim(text, "0123456789") == "":
		r.fail(v, problem.Fault("pupils-is-a-number", "count", text))
	case r.wraps(v), strings.Contains(text, ",") && !strings.Contains(text, "."):
		r.fail(v, problem.Fault("pupils-needs-brackets"))
	}
}

func (r *reader) pupilNames(v value) (names []string) {
	for _, item := range r.list(v, MostPupils) {
		if text := item.node.Value; item.node.Style == 0 && (r.wraps(item) || strings.Contains(text, ";") || strings.Count(text, ",") > 1) {
			r.fail(item, problem.Fault("several-pupils-in-one", "text", text))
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
	r.Style.Language = cmp.Or(languageNames[code], code)
	if !slices.Contains(model.Languages(), r.Style.Language) {
		r.Style.Language = r.word(v, model.Languages()...)
	}
}
