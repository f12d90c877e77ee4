package spec

import (
	"cmp"
	"slices"

	"gopkg.in/yaml.v3"

	"binarybook/internal/problem"
)

// The limits keep a short text from standing for an endless one.
const (
	mostValues    = 200_000
	bytesPerValue = 100 // a longer text counts as several values
	MostDepth     = 32
)

// expand returns a value with its aliases followed and its << keys merged. It stops at the first fault.
func (r *reader) expand(n *yaml.Node, depth int) *yaml.Node {
	if n.Kind == yaml.AliasNode {
		n = n.Alias
		r.aliased[n.Anchor] = true
	}
	r.values += 1 + len(n.Value)/bytesPerValue
	if r.values > mostValues {
		r.refuse(n, problem.Fault("too-many-values", "limit", mostValues))
	} else if depth > MostDepth {
		r.refuse(n, problem.Fault("spec-too-deep"))
	}
	if r.problems != nil || n.Kind == yaml.ScalarNode {
		return n
	}
	expanded := *n
	expanded.Content = nil
	if n.Kind == yaml.SequenceNode {
		for _, item := range n.Content {
			expanded.Content = append(expanded.Content, r.expand(item, depth+1))
		}
		return &expanded
	}
	var merged []*yaml.Node
	for pair := range slices.Chunk(n.Content, 2) {
		switch key, value := pair[0], pair[1]; {
		case key.Kind != yaml.ScalarNode:
			r.refuse(key, problem.Fault("key-is-not-a-word"))
		case key.Value != "<<":
			expanded.Content = append(expanded.Content, key, r.expand(value, depth+1))
		case value.Kind == yaml.SequenceNode:
			merged = append(merged, value.Content...)
		default:
			merged = append(merged, value)
		}
	}
	r.merge(&expanded, merged, depth)
	return &expanded
}

// merge gives a mapping those keys of some others that it lacks, after its own.
func (r *reader) merge(mapping *yaml.Node, others []*yaml.Node, depth int) {
	taken := map[string]bool{}
	for pair := range slices.Chunk(mapping.Content, 2) {
		taken[Normal(pair[0].Value)] = true
	}
	for _, written := range others {
		r.merges = true
		if depth == MostDepth || cmp.Or(written.Alias, written).Kind != yaml.MappingNode {
			r.refuse(written, problem.Fault("bad-merge"))
			return
		}
		for pair := range slices.Chunk(r.expand(written, depth+1).Content, 2) {
			if name := Normal(pair[0].Value); !taken[name] {
				mapping.Content = append(mapping.Content, pair...)
				taken[name] = true
			}
		}
	}
}

func (r *reader) refuse(n *yaml.Node, fault *problem.Problem) {
	if r.problems == nil {
		r.report(fault.At(r.at(n.Line, n.Column)))
	}
}
