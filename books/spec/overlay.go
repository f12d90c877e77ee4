package spec

// This file lays an edition's YAML over the spec's. Every value keeps its line, and so does its fault.

import (
	"slices"
	"strings"

	"binarybook/internal/problem"

	"gopkg.in/yaml.v3"
)

// overlay returns the value of a key, such as "page.margins", in an edition. It changes neither node.
func (r *reader) overlay(path string, own, over *yaml.Node) *yaml.Node {
	if over.Kind == yaml.MappingNode {
		own = spelledOut(path, own)
	}
	switch {
	case pairsByOrder(path):
		return r.overlaySections(path, own, over)
	case path == "week":
		return r.overlayWeek(own, over)
	case own.Kind != yaml.MappingNode:
		return over
	case over.Kind == yaml.MappingNode:
		return r.overlayKeys(path, own, over)
	case isNull(over):
		return r.overlayKeys(path, own, mappingAt(over, nil))
	case path == "cover" && flagWords[Normal(over.Value)]:
		return own
	}
	return over
}

// mappingAt returns a mapping of some entries, in the place of another node.
func mappingAt(place *yaml.Node, entries []value) *yaml.Node {
	mapping := &yaml.Node{Kind: yaml.MappingNode, Line: place.Line, Column: place.Column}
	for _, e := range entries {
		mapping.Content = append(mapping.Content, e.keyNode, e.node)
	}
	return mapping
}

func (r *reader) overlayKeys(path string, own, over *yaml.Node) *yaml.Node {
	entries := r.entries(value{node: own, key: path})
	entries = slices.DeleteFunc(entries, func(e value) bool { return e.key == "editions" })
	for _, e := range r.entries(value{node: over, key: path}) {
		at := slices.IndexFunc(entries, func(other value) bool { return other.key == e.key })
		switch {
		case e.key == "editions":
			r.failKey(e, problem.Fault("edition-in-edition"))
		case Describe(e.key).ChoosesPuzzles, e.key == "week" && (at < 0 || e.node.Kind != yaml.MappingNode), isDayParts(e.key) && at < 0:
			r.failKey(e, problem.Fault("edition-changes-puzzles", "name", e.name()))
		case at < 0:
			entries = append(entries, e)
		case takesAway(e.node) && !pairsByOrder(e.key):
			entries = slices.Delete(entries, at, at+1)
		default:
			e.node = r.overlay(e.key, entries[at].node, e.node)
			entries[at] = e
		}
	}
	return mappingAt(over, entries)
}

func isDayParts(path string) bool {
	return parent(parent(path)) == "week" && lastPart(path) == "puzzles"
}

func pairsByOrder(path string) bool { return path == "sections" || isDayParts(path) }

// overlaySections pairs the sections, or a day's puzzles, by their order.
func (r *reader) overlaySections(path string, own, over *yaml.Node) *yaml.Node {
	merged := &yaml.Node{Kind: yaml.SequenceNode, Line: over.Line, Column: over.Column}
	for _, section := range r.list(value{node: own, key: path}, MostSections) {
		merged.Content = append(merged.Content, section.node)
	}
	if isNull(over) || over.Kind == yaml.SequenceNode && len(over.Content) == 0 {
		return merged
	}
	for i, section := range r.list(value{node: over, key: path}, MostSections) {
		switch {
		case i == len(merged.Content):
			r.fail(section, problem.Fault("edition-adds-section", "count", i))
			return merged
		case section.node.Kind == yaml.MappingNode:
			merged.Content[i] = r.overlayKeys(path, merged.Content[i], section.node)
		case !isNull(section.node):
			r.fail(section, problem.Fault("edition-section-needs-keys"))
		}
	}
	return merged
}

// overlayWeek pairs the days, however they are spelt.
func (r *reader) overlayWeek(own, over *yaml.Node) *yaml.Node {
	days := r.entries(value{node: own, key: "week"})
	for _, e := range r.entries(value{node: over, key: "week"}) {
		at := slices.IndexFunc(days, func(day value) bool { return usualDayName(day.word()) == usualDayName(e.word()) })
		if at < 0 || e.node.Kind != yaml.MappingNode {
			r.failKey(e, problem.Fault("edition-changes-day", "name", e.keyNode.Value))
			continue
		}
		days[at].node = r.overlayKeys(days[at].key, days[at].node, e.node)
	}
	return mappingAt(over, days)
}

// takesAway is stricter than saysNull, since Null is German for zero.
func takesAway(n *yaml.Node) bool {
	return n.Kind == yaml.ScalarNode && n.Style == 0 && (n.Value == "null" || n.Value == "~")
}

// spelledOut turns a short form into the keys that it stands for, so that an edition can change just one of them.
func spelledOut(path string, n *yaml.Node) *yaml.Node {
	names := map[string]string{"page.margins": "top bottom inner outer", "style.font": "regular"}[path]
	if names == "" || n.Kind != yaml.ScalarNode {
		return n
	}
	long := mappingAt(n, nil)
	for name := range strings.FieldsSeq(names) {
		long.Content = append(long.Content, &yaml.Node{Kind: yaml.ScalarNode, Value: name, Line: n.Line, Column: n.Column}, n)
	}
	return long
}
