package spec

import (
	"slices"
	"strconv"
	"strings"

	"gopkg.in/yaml.v3"

	"binarybook/internal/problem"
)

// Set is one round of sheets for a class. What it leaves out is filled in from the top, apart from its groups and its sections.
type Set struct {
	Key         string // empty unless it is one of sets
	Name, Title string
	Secret      Secret
	Handout
}

// Handout is the keys of a worksheet that a set may have too.
type Handout struct {
	Note        string
	Front, Back []string
	Groups      []*Group
}

const mostSets = 100

var setKeys = []Key{
	{
		Name: "name", Label: "Name of the set",
		Type: Type{Shape: Text, Most: mostTitle, read: func(r *reader, v value) { r.set.Name = r.name(v, mostTitle) }},
		Help: "Printed on the sheets; another name gives other puzzles.",
	},
	{
		Name: "title", Label: "The set's title", Otherwise: "the usual one",
		Type: text(mostTitle, func(r *reader, text string) { r.set.Title = text }),
		Help: "Heads this set's sheets and its answers.",
	},
	{
		Name: "sections", Label: "The set's puzzles", Otherwise: "the usual ones",
		Type: list(1, MostSections, Type{Shape: Mapping, Keys: sectionKeys, read: (*reader).addSection}),
		Help: "What everyone gets in this set, whatever their group usually has.",
	},
	inSet(groupsKey, "The set's groups", "Gives a group other puzzles, or moves pupils into it, for this set alone."),
	inSet(secretKey("", func(r *reader, s Secret) { r.set.Secret = s }), "The set's secret", "What this set's puzzles [spell](secrets.md)."),
	inSet(noteKey, "The set's note", "Printed only with this set's answers."),
	inSet(sheetFrontKey, "The set's pages before", "Your own pages, before each sheet of this set."),
	inSet(sheetBackKey, "The set's pages after", "Your own pages, after each sheet of this set."),
}

func inSet(k Key, label, help string) Key {
	k.Label, k.Help, k.More, k.Otherwise, k.Kinds = label, help, "", "as usual", nil
	return k
}

// handout returns the one that is being read.
func (r *reader) handout() *Handout {
	if r.set != nil {
		return &r.set.Handout
	}
	return &r.Worksheet.Handout
}

func (r *reader) sets(v value) {
	if v.node.Kind != yaml.SequenceNode {
		if strings.Trim(v.node.Value, "+-.0123456789") != "" || v.node.Kind == yaml.MappingNode {
			r.fail(v, problem.Fault("sets-needs-number-or-list"))
		}
		single(limits{1, mostSets}.parseNumber, (*reader).weeks)(r, v)
		return
	}
	for _, item := range r.list(v, mostSets) {
		r.addSet(item)
	}
	if r.Worksheet.Sets == nil {
		r.fail(v, problem.Fault("no-sets"))
	}
}

func (r *reader) addSet(v value) {
	set, nameKey := &Set{Key: v.key}, v.key
	if v.node.Kind == yaml.MappingNode {
		r.set, nameKey = set, v.key+".name"
		r.readKeys(r.entries(v), setKeys)
		r.set = nil
	} else {
		set.Name = r.name(v, mostTitle)
	}
	switch {
	case set.Name == "":
		r.failAt(nameKey, problem.Fault("set-has-no-name"))
	case slices.ContainsFunc(r.Worksheet.Sets, func(other *Set) bool { return other.Name == set.Name }):
		r.failAt(nameKey, problem.Fault("set-listed-twice", "name", set.Name))
	default:
		r.Worksheet.Sets = append(r.Worksheet.Sets, set)
	}
}

func (r *reader) weeks(count int) {
	for i := range count {
		r.Worksheet.Sets = append(r.Worksheet.Sets, &Set{Key: "sets." + strconv.Itoa(i), Name: "Week " + strconv.Itoa(i+1)})
	}
}

// UsualSet returns a set that has no keys of its own.
func (s *Spec) UsualSet() *Set {
	set := &Set{Name: s.Worksheet.Set, Title: s.Title, Secret: s.Secret, Handout: s.Worksheet.Handout}
	set.Groups = nil
	return set
}

// SetsToPrint returns a worksheet's sets, or its only one.
func (s *Spec) SetsToPrint() []*Set {
	if s.Worksheet.Sets == nil {
		return []*Set{s.UsualSet()}
	}
	return s.Worksheet.Sets
}

// Gives reports whether a set has a key of its own.
func (s *Spec) Gives(set *Set, name string) bool { return set.Key != "" && s.Has(set.Key+"."+name) }

func (r *reader) inherit(set *Set) {
	if !r.Gives(set, "title") {
		set.Title = r.Title
	}
	if !r.Gives(set, "secret") {
		set.Secret = r.Secret
	}
	if !r.Gives(set, "note") {
		set.Note = r.Worksheet.Note
	}
	if !r.Gives(set, "front") {
		set.Front = r.Worksheet.Front
	}
	if !r.Gives(set, "back") {
		set.Back = r.Worksheet.Back
	}
}

// ListFor returns the key of the sections that a group has in a set. Those who are in no group have the name "".
func (s *Spec) ListFor(set *Set, group string) string {
	if own := GroupNamed(set.Groups, group); own != nil && s.Has(own.Key+".sections") {
		return own.Key + ".sections"
	}
	if s.Gives(set, "sections") {
		return set.Key + ".sections"
	}
	if usual := GroupNamed(s.Worksheet.Groups, group); usual != nil && s.Has(usual.Key+".sections") {
		return usual.Key + ".sections"
	}
	return "sections"
}

// SetKey returns the key of the set that a key lies in, or "".
func SetKey(key string) string {
	if parts := strings.SplitN(key, ".", 3); parts[0] == "sets" && len(parts) > 1 {
		return "sets." + parts[1]
	}
	return ""
}

// checkLists sees that every group of every set has sections, and that all sections are on some sheet.
func (r *reader) checkLists() {
	filled, used := map[string]bool{}, map[string]bool{}
	for _, s := range r.Sections {
		filled[s.List()] = true
	}
	for _, set := range r.SetsToPrint() {
		groups := slices.Concat(r.Worksheet.Groups, set.Groups)
		if r.Worksheet.Groups == nil {
			groups = append(groups, &Group{})
		}
		for _, g := range groups {
			list := r.ListFor(set, g.Name)
			used[list] = true
			if !filled[list] && !r.Faulty(list) && (list != "sections" || !r.misspelt()) {
				r.failUnfilled(set, g, list)
			}
		}
	}
	for _, s := range r.Sections {
		switch list := s.List(); {
		case used[list]:
		case SetKey(list) != "" || list == "sections" && r.Has("groups") && !r.anySetGives("sections"):
			r.warn(list, problem.Warning("sections-on-no-sheet"))
		default:
			r.warn(list, problem.Warning("sections-in-no-set"))
		}
		used[s.List()] = true
	}
}

func (r *reader) failUnfilled(set *Set, g *Group, list string) {
	bySet := r.anySetGives("sections") || r.anySetGives("groups")
	switch {
	case g.Key == "" && set.Groups != nil && list == "sections": // only the class list can tell whether anyone is left
	case strings.Contains(list, "groups."):
		r.failAt(parent(list), problem.Fault("group-has-no-sections", "name", g.Name))
	case g.Key != "" && list == "sections" && (!bySet || SetKey(g.Key) != ""):
		r.failAt(g.Key, problem.Fault("group-has-no-sections", "name", g.Name))
	case g.Key != "" && list == "sections":
		r.failAt(set.Key, problem.Fault("set-lacks-a-group", "name", set.Name, "group", g.Name))
	case bySet:
		r.failAt(set.Key, problem.Fault("set-has-no-sections", "name", set.Name))
	}
}

func (s *Spec) anySetGives(name string) bool {
	return s.Worksheet != nil && slices.ContainsFunc(s.Worksheet.Sets, func(set *Set) bool { return s.Gives(set, name) })
}

// HasGroups reports whether the class is divided, in any set.
func (s *Spec) HasGroups() bool {
	return s.Worksheet != nil && s.Has("groups") || s.anySetGives("groups")
}
