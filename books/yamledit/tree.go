// Package yamledit reads a spec as a tree, and splices changes into its text, leaving the rest of the text as it is.
package yamledit

import (
	"encoding/json"
	"fmt"
	"slices"
	"strconv"

	"gopkg.in/yaml.v3"

	"binarybook/books/spec"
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

// treeOf takes a value whose aliases have been followed. It keeps the first of a repeated key, as the spec's reader does.
func treeOf(n *yaml.Node, t schema) any {
	switch n.Kind {
	case yaml.MappingNode:
		object, taken := Object{}, map[string]bool{}
		for pair := range slices.Chunk(n.Content, 2) {
			if name := pair[0].Value; !taken[t.Canonical(name)] {
				object = append(object, Member{t.spelling(name), memberOf(pair[1], t, name)})
				taken[t.Canonical(name)] = true
			}
		}
		return object
	case yaml.SequenceNode:
		items := []any{}
		for _, item := range n.Content {
			items = append(items, treeOf(item, t.item()))
		}
		return items
	}
	if text, ok := spec.TextOf(n); ok {
		return text
	}
	return nil
}

// memberOf spells a badge's yes or no as true or false, since a tree has no quotes to tell it from the text "no".
func memberOf(n *yaml.Node, t schema, name string) any {
	if t.spelling(name) == "badge" {
		if on, isFlag := spec.BadgeFlag(n); isFlag {
			return strconv.FormatBool(on)
		}
	}
	return treeOf(n, t.member(name))
}
