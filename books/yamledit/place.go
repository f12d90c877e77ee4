package yamledit

import (
	"slices"
	"strconv"

	"gopkg.in/yaml.v3"
)

// place is a value that the tree holds, with its way from the top.
type place struct {
	parent *place
	index  int    // in the parent's value
	key    string // the last one on the way
	value  any
	schema schema
	node   *node  // nil if an alias brings the value here
	entry  *entry // likewise, and at the top
}

// reach follows a path as far as the tree goes, and returns the steps that are left.
func (d *document) reach(path Path) (place, Path) {
	at := place{value: d.tree, schema: topSchema(), node: d.root}
	for ; len(path) > 0; path = path[1:] {
		next, found := at.child(path[0])
		if !found {
			break
		}
		at = next
	}
	return at, path
}

func (p place) child(step string) (next place, found bool) {
	next = place{parent: &p, key: p.key}
	written := -1
	switch value := p.value.(type) {
	case []any:
		next.index, found = indexOf(step)
		if !found || next.index >= len(value) {
			return next, false
		}
		next.value, next.schema = value[next.index], p.schema.item()
		written = next.index
	case Object:
		id := p.schema.Canonical(step)
		next.index = slices.IndexFunc(value, func(m Member) bool { return p.schema.Canonical(m.Name) == id })
		if next.index < 0 {
			return next, false
		}
		next.value, next.schema, next.key = value[next.index].Value, p.schema.member(step), id
		if p.isWritten() {
			written = slices.IndexFunc(p.node.entries, func(e *entry) bool { return p.schema.Canonical(e.key.Value) == id })
		}
	default:
		return next, false
	}
	if p.isWritten() && written >= 0 {
		next.entry = p.node.entries[written]
		next.node = next.entry.value
	}
	return next, true
}

func indexOf(step string) (int, bool) {
	index, err := strconv.ParseUint(step, 10, 16)
	return int(index), err == nil
}

// isWritten reports whether the value is spelled out here, and not brought by an alias.
func (p place) isWritten() bool { return p.node != nil && p.node.Kind != yaml.AliasNode }

// isThing reports whether the value is an item of a list, a day, or something that the user has named.
func (p place) isThing() bool {
	if p.parent == nil {
		return false
	}
	_, inList := p.parent.value.([]any)
	return inList || p.parent.schema.holdsThings()
}

// treeWith returns the whole tree as it would be with another value here.
func (p place) treeWith(value any) any {
	if p.parent == nil {
		return value
	}
	if items, inList := p.parent.value.([]any); inList {
		items = slices.Clone(items)
		items[p.index] = value
		return p.parent.treeWith(items)
	}
	object := slices.Clone(p.parent.value.(Object))
	object[p.index].Value = value
	return p.parent.treeWith(object)
}

// slotFor returns where a new key goes among a mapping's entries: after the one that comes last before it in the table.
func (p place) slotFor(name string) (index int) {
	rank, best := p.schema.rank(name), -1
	if rank < 0 {
		return len(p.node.entries)
	}
	for i, e := range p.node.entries {
		if other := p.schema.rank(e.key.Value); other < rank && other > best {
			index, best = i+1, other
		}
	}
	return index
}
