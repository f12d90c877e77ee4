package spec

// This file lays an edition's YAML over the spec's. Every value keeps its line, and so does its fault.

import (
	"fmt"
	"slices"
	"strings"

	"gopkg.in/yaml.v3"

	"binarybook/books/diag"
)

// overlay returns the value of a key, such as "page.margins", in an edition. It changes neither node.
func (r *reader) overlay(path string, own, over *yaml.Node) *yaml.Node {
	if path == "sections" {
		return r.overlaySections(own, over)
	}
	if path == "week" {
		return r.overlayWeek(own, over)
	}
	if over.Kind == yaml.MappingNode {
		own = spelledOut(path, own)
	}
	switch {
	case own.Kind != yaml.MappingNode:
		return over
	case over.Kind == yaml.MappingNode:
		return r.overlayKeys(path, own, over)
	case isNull(over):
		return r.overlayKeys(path, own, &yaml.Node{Kind: yaml.MappingNode, Line: over.Line, Column: over.Column})
	case path == "cover" && slices.Contains([]string{"true", "yes", "on"}, normal(over.Value)):
		return own
	}
	return over
}

func (r *reader) overlayKeys(path string, own, over *yaml.Node) *yaml.Node {
	entries := r.entries(value{node: own, key: path})
	entries = slices.DeleteFunc(entries, func(e value) bool { return e.key == "editions" })
	for _, e := range r.entries(value{node: over, key: path}) {
		at := slices.IndexFunc(entries, func(other value) bool { return other.key == e.key })
		switch {
		case e.key == "editions":
			r.failKey(e, "an edition cannot have editions of its own", "list them all side by side, under the spec's editions")
		case DecidesPuzzles(e.key), e.key == "week" && (at < 0 || e.node.Kind != yaml.MappingNode):
			r.failKey(e, fmt.Sprintf("%q would change the puzzles, and every edition has the same ones", e.name()),
				"remove it here; a publication with other puzzles needs a spec of its own")
		case at < 0:
			entries = append(entries, e)
		case takesAway(e.node) && e.key != "sections":
			entries = slices.Delete(entries, at, at+1)
		default:
			e.node = r.overlay(e.key, entries[at].node, e.node)
			entries[at] = e
		}
	}
	merged := &yaml.Node{Kind: yaml.MappingNode, Line: over.Line, Column: over.Column}
	for _, e := range entries {
		merged.Content = append(merged.Content, e.keyNode, e.node)
	}
	return merged
}

// overlaySections pairs the sections by their order.
func (r *reader) overlaySections(own, over *yaml.Node) *yaml.Node {
	const hint = "list the spec's sections in their order, as in sections: [{title: Eerste}, {}, {per-page: 2}]"
	merged := &yaml.Node{Kind: yaml.SequenceNode, Line: over.Line, Column: over.Column}
	for _, section := range r.list(value{node: own, key: "sections"}, MostSections) {
		merged.Content = append(merged.Content, section.node)
	}
	if isNull(over) || over.Kind == yaml.SequenceNode && len(over.Content) == 0 {
		return merged
	}
	for i, section := range r.list(value{node: over, key: "sections"}, MostSections) {
		switch {
		case i == len(merged.Content):
			r.fail(section, fmt.Sprintf("one more section would change the puzzles: the spec has %s", diag.Count(i, "section")), hint)
			return merged
		case section.node.Kind == yaml.MappingNode:
			merged.Content[i] = r.overlayKeys("sections", merged.Content[i], section.node)
		case !isNull(section.node):
			r.fail(section, "a section needs keys with values here", hint)
		}
	}
	return merged
}

// overlayWeek pairs the days, however they are spelt.
func (r *reader) overlayWeek(own, over *yaml.Node) *yaml.Node {
	const hint = "an edition can only retitle a day of the spec's week, as in week: {sat: {title: Weekend}}"
	days := r.entries(value{node: own, key: "week"})
	for _, e := range r.entries(value{node: over, key: "week"}) {
		wanted, known := weekdayOf(normal(e.keyNode.Value))
		at := slices.IndexFunc(days, func(other value) bool {
			day, _ := weekdayOf(normal(other.keyNode.Value))
			return known && day == wanted
		})
		if at < 0 || e.node.Kind != yaml.MappingNode {
			r.failKey(e, fmt.Sprintf("%q would change the puzzles, and every edition has the same ones", diag.Clip(e.keyNode.Value)), hint)
			continue
		}
		days[at].node = r.overlayKeys("week", days[at].node, e.node)
	}
	merged := &yaml.Node{Kind: yaml.MappingNode, Line: over.Line, Column: over.Column}
	for _, day := range days {
		merged.Content = append(merged.Content, day.keyNode, day.node)
	}
	return merged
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
	long := &yaml.Node{Kind: yaml.MappingNode, Line: n.Line, Column: n.Column}
	for name := range strings.FieldsSeq(names) {
		long.Content = append(long.Content, &yaml.Node{Kind: yaml.ScalarNode, Value: name, Line: n.Line, Column: n.Column}, n)
	}
	return long
}
