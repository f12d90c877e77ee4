// Package yamledit reads a spec as a tree, and splices changes into its text, leaving the rest of the text as it is.
package yamledit

import (
	"encoding/json"
	"fmt"
	"slices"

	"gopkg.in/yaml.v3"

	"binarybook/books/spec"
	"binarybook/internal/problem"
)

const (
	mostValues = 200_000 // after aliases are followed
	mostDepth  = 32
)

// Object is a mapping, with its keys in the order of the text.
type Object []Member

// Member is one key of an Object.
type Member struct {
	Name  string
	Value any
}

// MarshalJSON keeps the order.
func (o Object) MarshalJSON() ([]byte, error) {
	text := []byte{'{'}
	for i, m := range o {
		name, _ := json.Marshal(m.Name) // a string always encodes
		value, err := json.Marshal(m.Value)
		if err != nil {
			return nil, err
		} else if i > 0 {
			text = append(text, ',')
		}
		text = fmt.Appendf(text, "%s:%s", name, value)
	}
	return append(text, '}'), nil
}

// Read returns a spec's tree, made of [Object], []any, string and nil. An empty text is an empty Object.
// Keys are in their usual spelling, and aliases are followed.
func Read(text string) (any, error) {
	d, err := parse(text)
	if err != nil {
		return nil, err
	}
	return d.tree, nil
}

type treeReader struct {
	budget  int
	aliases bool
	err     error
}

func (r *treeReader) value(n *yaml.Node, t schema, depth int) any {
	if n.Kind == yaml.AliasNode {
		n, r.aliases = n.Alias, true
	}
	r.budget -= spec.Weight(n)
	if r.budget < 0 || depth > mostDepth {
		r.fail(n, problem.Fault("tree-too-large"))
	}
	switch {
	case r.err != nil:
	case n.Kind == yaml.MappingNode:
		return r.object(n, t, depth)
	case n.Kind == yaml.SequenceNode:
		items := []any{}
		for _, item := range n.Content {
			items = append(items, r.value(item, t.item(), depth+1))
		}
		return items
	default:
		if text, ok := spec.TextOf(n); ok {
			return text
		}
	}
	return nil
}

// object keeps the first of a repeated key, and puts those merged in by << last, as the spec's reader does.
func (r *treeReader) object(n *yaml.Node, t schema, depth int) Object {
	object, taken := Object{}, map[string]bool{}
	var merged []*yaml.Node
	add := func(name string, value any) {
		if id := t.Canonical(name); !taken[id] {
			object, taken[id] = append(object, Member{t.spelling(name), value}), true
		}
	}
	for pair := range slices.Chunk(n.Content, 2) {
		switch key, value := pair[0], pair[1]; {
		case key.Kind != yaml.ScalarNode:
			r.fail(key, problem.Fault("key-is-not-a-word"))
		case key.Value == "<<" && value.Kind == yaml.SequenceNode:
			merged = append(merged, value.Content...)
		case key.Value == "<<":
			merged = append(merged, value)
		default:
			add(key.Value, r.value(value, t.member(key.Value), depth+1))
		}
	}
	for _, other := range merged {
		members, ok := r.value(other, t, depth+1).(Object)
		r.aliases = true
		if !ok {
			r.fail(other, problem.Fault("bad-merge"))
		}
		for _, m := range members {
			add(m.Name, m.Value)
		}
	}
	return object
}

func (r *treeReader) fail(n *yaml.Node, fault *problem.Problem) {
	if r.err == nil {
		r.err = fault.At(problem.Place{Line: n.Line, Column: n.Column})
	}
}
