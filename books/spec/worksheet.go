package spec

import (
	"slices"
	"strings"

	"gopkg.in/yaml.v3"

	"binarybook/internal/problem"
)

// Worksheet is the keys that only a worksheet has.
type Worksheet struct {
	Pupils    []string
	PupilFile string
	Columns   map[string][]int // of that file, from 0, by their keys
	FirstRow  int
	Versions  int
	Set       string
	Sets      []*Set // nil unless the spec makes several at once
	Class     string
	PerSheet  int
	Same      bool
	Handout
}

// Group is a part of a class. Its sections are among the spec's.
type Group struct {
	Key, Name string
	Pupils    []string
}

// GroupNamed returns the group that has a name, whatever its case, or nil.
func GroupNamed(groups []*Group, name string) *Group {
	for _, g := range groups {
		if Normal(g.Name) == Normal(name) {
			return g
		}
	}
	return nil
}

const mostGroups = 50

var worksheetKeys = []Key{
	{
		Name: "pupils", Label: "Pupils", Kinds: forWorksheet, ChoosesPuzzles: true,
		Type: Type{Shape: List, Or: []Shape{Path}, Most: MostPupils, read: (*reader).pupils},
		Help: "Each pupil gets a sheet with their name on it; type the names, or use a class list from a spreadsheet.",
		More: "Write `[Ana, Ben]`, or the list's file name.",
	},
	{
		Name: "columns", Label: "The class list's columns", Kinds: forWorksheet, Otherwise: "from its header", ChoosesPuzzles: true,
		Type: Type{Shape: Mapping, Keys: columnKeys, read: (*reader).columns},
		Help: "Says [which columns](classrooms.md#pointing-at-the-columns) hold the names. Nothing in the others reaches a sheet.",
	},
	{
		Name: "versions", Label: "Unnamed sheets", Kinds: forWorksheet, Otherwise: "1", ChoosesPuzzles: true,
		Type: number(1, MostPupils, func(r *reader, n int) { r.Worksheet.Versions = n }),
		Help: "If you list no pupils: how many different sheets to make, each with a blank line for a name.",
	},
	{
		Name: "class", Label: "Class name", Kinds: forWorksheet,
		Type: text(MostName, func(r *reader, text string) { r.Worksheet.Class = text }),
		Help: "Printed on every sheet, so pupils need not write it.",
	},
	{
		Name: "set", Label: "Name of the set", Kinds: forWorksheet, ChoosesPuzzles: true,
		Type: Type{Shape: Text, Most: mostTitle, read: func(r *reader, v value) { r.Worksheet.Set = r.name(v, mostTitle) }},
		Help: "Printed on the sheets, as in \"Week 3\"; change it to get fresh puzzles for the same class.",
	},
	noteKey, sheetFrontKey, sheetBackKey,
	{
		Name: "sets", Label: "Number of weeks", Kinds: forWorksheet,
		Type: Type{
			Shape: Number, Or: []Shape{List}, Least: 1, Most: mostSets, read: (*reader).sets,
			Item: &Type{Shape: Mapping, Or: []Shape{Text}, Keys: setKeys},
		},
		Help: "Makes [a whole term](classrooms.md#a-term) at once, with fresh sheets for each week; give a number, or a name for each set.",
		More: "It takes the place of `set`. A set may have [keys of its own](classrooms.md#a-term-that-climbs).",
	},
	{
		Name: "per-sheet", Label: "Pupils on a page", Kinds: forWorksheet, Otherwise: "1",
		Type: number(1, 2, func(r *reader, n int) { r.Worksheet.PerSheet = n }),
		Help: "With 2, each page is cut in half, which saves paper.",
	},
	{
		Name: "same", Label: "Same puzzles for all", Kinds: forWorksheet, Otherwise: "`false`",
		Type: flag(func(r *reader, on bool) { r.Worksheet.Same = on }),
		Help: "For working through the puzzles together; with groups, each group shares its own puzzles.",
	},
	groupsKey,
}

var (
	groupsKey = Key{
		Name: "groups", Label: "Groups", Kinds: forWorksheet,
		Type: Type{Shape: Named, Keys: groupKeys, read: (*reader).groups},
		Help: "Gives [parts of the class](classrooms.md#groups) easier or harder puzzles.",
		More: "Each stands under its name.",
	}
	noteKey = Key{
		Name: "note", Label: "Note for the teacher", Kinds: forWorksheet,
		Type: text(mostBlurb, func(r *reader, text string) { r.handout().Note = text }),
		Help: "Printed only with the answers, so pupils do not see it.",
	}
	sheetFrontKey = Key{
		Name: "front", Label: "Pages before each sheet", Kinds: forWorksheet,
		Type: pageNames(nil, nil, func(r *reader, names []string) { r.handout().Front = names }),
		Help: "[Your own pages](classrooms.md#your-own-pages-and-a-note), such as a lesson, which every pupil gets before their puzzles.",
	}
	sheetBackKey = Key{
		Name: "back", Label: "Pages after each sheet", Kinds: forWorksheet,
		Type: pageNames(nil, nil, func(r *reader, names []string) { r.handout().Back = names }),
		Help: "Your own pages, which every pupil gets after their puzzles.",
	}
)

var groupKeys = []Key{
	{
		Name: "sections", Label: "The group's puzzles", Otherwise: "the class's",
		Type: list(1, MostSections, Type{Shape: Mapping, Keys: sectionKeys, read: (*reader).addSection}),
		Help: "What each pupil in this group gets, in place of the puzzles for the whole class.",
	},
	{
		Name: "pupils", Label: "Pupils in the group", Otherwise: "from the class list",
		Type: Type{Shape: List, Most: MostPupils, read: (*reader).groupPupils},
		Help: "Not needed if the class list has a Group column.",
		More: "Write them as in `[Ana, Ben]`.",
	},
}

// MostName is the limit on a pupil's name, in characters.
const MostName = 100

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

func (r *reader) groups(v value) {
	example, h := problem.Phrase("groups-example"), r.handout()
	if !r.isMapping(v, example) {
		r.fail(v, problem.Fault("no-groups"))
		return
	}
	for _, e := range r.entries(v) {
		switch name := strings.Join(strings.Fields(Clean(e.keyNode.Value)), " "); {
		case Normal(name) == "" || len([]rune(name)) > MostName:
			r.failKey(e, problem.Fault("bad-group-name", "name", name, "limit", MostName))
		case len(h.Groups) == mostGroups:
			r.fail(v, problem.Fault("too-many-groups", "limit", mostGroups))
		default:
			r.group = &Group{Key: e.key, Name: name}
			h.Groups = append(h.Groups, r.group)
			r.mapping(e, groupKeys, example)
		}
	}
	if h.Groups == nil {
		r.fail(v, problem.Fault("no-groups"))
	}
}

func (r *reader) groupPupils(v value) {
	if v.node.Kind == yaml.ScalarNode && strings.ContainsAny(v.node.Value, ",.") {
		r.fail(v, problem.Fault("group-pupils-needs-list"))
		return
	}
	r.group.Pupils = r.pupilNames(v)
}

func (r *reader) finishWorksheet() {
	if r.Has("pupils") && r.Has("versions") {
		r.failAt("versions", problem.Fault("pupils-and-versions"))
	}
	if r.Has("set") && r.Has("sets") {
		r.failAt("sets", problem.Fault("set-and-sets"))
	}
	for _, set := range r.Worksheet.Sets {
		r.inherit(set)
	}
	r.checkParts()
	if r.Faulty("groups") {
		return
	}
	if r.HasGroups() && r.Has("versions") {
		r.failAt("versions", problem.Fault("versions-in-groups"))
	}
	if !r.Faulty("sets") {
		r.checkLists()
	}
	named := r.Has("pupils") || slices.ContainsFunc(r.Worksheet.Groups, func(g *Group) bool { return g.Pupils != nil })
	if named || r.Has("versions") || r.misspelt() {
		return
	}
	if r.Has("groups") {
		r.failAt("groups", problem.Fault("groups-have-no-pupils"))
	} else if r.HasGroups() {
		r.failAt("sets", problem.Fault("set-groups-need-a-class"))
	}
}
