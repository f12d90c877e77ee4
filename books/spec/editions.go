package spec

import (
	"regexp"
	"slices"

	"binarybook/internal/problem"

	"gopkg.in/yaml.v3"
)

const (
	mostEditions    = 50
	mostEditionName = 40 // characters
)

var editionKeys = []Key{
	{
		Name: "editions", Label: "Editions", Kinds: []string{KindBook, KindNewspaper},
		Type: Type{Shape: Editions, read: (*reader).listEditions},
		Help: "[Further versions](editions.md) with the same puzzles, such as large print, another language or another size.",
		More: "Each has a name, for its files or for a newspaper's folder, and takes any key that leaves the puzzles as they are.",
	},
}

// DecidesPuzzles reports whether a key, such as "sections.size", has a say in which puzzles are printed.
// An edition may change every other key.
func DecidesPuzzles(path string) bool {
	return slices.Contains([]string{
		"kind", "seed", "distinct", "avoid", "sections.count", "sections.from", "sections.symbols", "sections.form",
		"pupils", "versions", "set", "from", "to", "skip", "first-number",
	}, path) || slices.ContainsFunc(recipeKeys, func(k Key) bool { return path == "sections."+k.Name || path == "week."+k.Name })
}

// DressKeys describes the keys that an edition may hold.
func DressKeys() (keys []Key) {
	for _, k := range topKeys {
		if k.Name == "sections" {
			item := *k.Type.Item
			item.Keys = slices.DeleteFunc(slices.Clone(item.Keys), func(k Key) bool { return DecidesPuzzles("sections." + k.Name) })
			k.Type.Item = &item
		}
		if k.Name == "week" {
			k.Type.Keys = slices.DeleteFunc(slices.Clone(k.Type.Keys), func(k Key) bool { return DecidesPuzzles("week." + k.Name) })
		}
		if !DecidesPuzzles(k.Name) && k.Type.Shape != Editions && slices.ContainsFunc(editionKeys[0].Kinds, k.IsFor) {
			keys = append(keys, k)
		}
	}
	return keys
}

var (
	editionName = regexp.MustCompile(`^[\pL\d]+(-[\pL\d]+)*$`)
	// companions end the names of the files that are written beside a publication's main one.
	companions = []string{"cover", "front", "key"}
)

// listEditions checks the names. The keys wait until the spec's own have been read.
func (r *reader) listEditions(v value) {
	example := problem.Phrase("editions-example")
	if !r.isMapping(v, example) {
		return
	}
	entries := r.entries(v)
	if len(entries) > mostEditions {
		r.fail(v, problem.Fault("too-many-editions", "count", len(entries), "limit", mostEditions))
		return
	}
	taken := map[string]*problem.Problem{}
	for _, suffix := range companions {
		taken[suffix] = problem.Phrase("companion-file", "suffix", suffix)
		for _, e := range entries {
			taken[e.word()+"-"+suffix] = problem.Phrase("companion-file-of-edition", "suffix", suffix, "edition", e.word())
		}
	}
	for _, e := range entries {
		switch name := e.word(); {
		case !editionName.MatchString(name) || len([]rune(name)) > mostEditionName:
			r.failKey(e, problem.Fault("bad-edition-name", "name", e.keyNode.Value, "limit", mostEditionName))
		case r.Kind == KindNewspaper && windowsDevice.MatchString(name):
			r.failKey(e, problem.Fault("edition-named-as-device", "name", name))
		case r.Kind != KindNewspaper && taken[name] != nil:
			r.failKey(e, problem.Fault("edition-name-taken", "file", r.Name()+"-"+name, "holder", taken[name]))
		case r.isMapping(e, example) || isNull(e.node):
			r.editions = append(r.editions, e)
		}
	}
}

// readEditions reads the spec again for each edition, with the edition's keys laid over its own.
// It needs a spec without faults, or each would be reported once more for every edition.
func (r *reader) readEditions(root *yaml.Node) {
	for _, e := range r.editions {
		layer, edition := r.afresh(), r.afresh()
		edition.Edition, edition.Main = e.word(), r.Spec
		merged := layer.overlay("", root, e.node)
		edition.setKind(r.Kind)
		edition.readKeys(edition.entries(value{node: merged}), topKeys)
		if r.Kind == KindBook {
			edition.settleSpine()
			edition.settleISBN(append([]*Spec{r.Spec}, r.Editions...))
		}
		edition.finish()
		edition.Avoid = nil // the spec itself chooses the puzzles
		r.problems = r.problems.WithEdition(edition.Edition, slices.Concat(layer.problems, edition.problems))
		r.Editions = append(r.Editions, edition.Spec)
		if layer.cutShort || edition.cutShort {
			r.cutShort = true
			return
		}
	}
}

// afresh returns a reader of the same text that has read nothing yet.
func (r *reader) afresh() *reader {
	return &reader{
		Spec: blank(r.Path), system: r.system, budget: mostValues, lines: r.lines, numbers: r.numbers, unquoted: r.unquoted, aliases: r.aliases,
	}
}

// IsEdition reports whether a name, as typed, is this edition's.
func (s *Spec) IsEdition(typed string) bool { return s.Edition != "" && s.Edition == normal(typed) }
