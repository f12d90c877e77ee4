package yamledit

import (
	"cmp"
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"binarybook/books/spec"
	"binarybook/internal/problem"
)

// Apply makes the changes in order, all or none: with an error, the text comes back as it was.
func Apply(text string, changes []Change) (string, error) {
	body, missingEnd := strings.TrimPrefix(text, byteOrderMark), ""
	if body != "" && !strings.HasSuffix(body, "\n") && !strings.HasSuffix(body, "\r") {
		missingEnd = lineEndOf(body)
	}
	d, err := parse(body + missingEnd)
	if err != nil {
		return text, err
	}
	for _, change := range changes {
		if err := d.apply(change); err != nil {
			return text, err
		}
	}
	return text[:len(text)-len(body)] + strings.TrimSuffix(string(d.text), missingEnd), nil
}

func (d *document) apply(c Change) error {
	if len(c.Path) == 0 || len(c.Path) > spec.MostDepth {
		return errors.New("the change does not say which key it is for")
	}
	switch c.Op {
	case "remove":
		return d.remove(c.Path)
	case "move":
		return d.moveItem(c.Path, c.To)
	case "rename":
		return d.rename(c.Path, c.Name)
	case "set", "insert":
		value, err := decode(c.Value)
		if err != nil {
			return err
		} else if c.Op == "set" {
			return d.set(c.Path, value)
		}
		return d.insert(c.Path, value)
	}
	return fmt.Errorf("there is no change called %q", c.Op)
}

// rewrite becomes the spliced text, but only if that reads back as the tree with this value at this place.
func (d *document) rewrite(at place, value any, splices func(editor) []splice) error {
	if at.node == nil {
		return d.refuse(at)
	}
	wanted := essence(at.treeWith(value))
	for _, t := range tactics {
		ed := editor{d, t}
		if t.plainSpaces {
			ed.document = d.withPlainSpaces(at.node)
		}
		if next, err := parse(ed.spliced(splices(ed))); err == nil && reflect.DeepEqual(essence(next.tree), wanted) {
			*d = *next
			return nil
		}
	}
	return d.refuse(at)
}

func (d *document) refuse(at place) error {
	for at.node == nil {
		at = *at.parent
	}
	where := problem.Place{Line: 1 + strings.Count(string(d.shadow[:at.node.start]), "\n"), Column: 1 + d.column(at.node.start)}
	if d.aliases {
		return problem.Fault("change-of-shared-value").At(where)
	}
	return problem.Fault("change-alters-more").At(where)
}

func (d *document) replace(at place, value any) error {
	value = prepared(value, at.schema, at.key)
	if reflect.DeepEqual(essence(at.value), essence(value)) {
		return nil
	}
	return d.rewrite(at, value, func(ed editor) []splice {
		if at.parent.node.isFlow() {
			return ed.replaceInFlow(at.entry, value)
		}
		return ed.replaceInBlock(at.entry, value)
	})
}

// add gives a list an item, or a mapping a key, so that it becomes whole.
func (d *document) add(at place, whole any, index int, name *string, value any) error {
	n := at.node
	if len(n.entries) == 0 && at.parent != nil && len(d.commentsIn(n.start, n.end)) == 0 {
		return d.replace(at, whole)
	}
	wish := anyForm
	if isCollection(value) && len(n.entries) > 0 && (name == nil || at.schema.holdsThings()) { // like its neighbour
		wish = cmp.Or(formOf(n.entries[max(index, 1)-1].value), flowForm)
	}
	return d.rewrite(at, whole, func(ed editor) []splice {
		if n.isFlow() {
			return ed.addToFlow(n, index, name, value)
		}
		return ed.addToBlock(n, index, name, value, wish)
	})
}

func (d *document) addKey(at place, name string, value any) error {
	if !at.isWritten() {
		return d.refuse(at)
	}
	name = at.schema.spelling(name)
	value = prepared(value, at.schema.member(name), name)
	others := slices.DeleteFunc(slices.Clone(at.value.(Object)), func(m Member) bool { return m.Name == name })
	return d.add(at, append(others, Member{name, value}), at.slotFor(name), &name, value)
}

func (d *document) addItem(at place, index int, value any) error {
	if !at.isWritten() {
		return d.refuse(at)
	}
	value = prepared(value, at.schema.item(), at.key)
	return d.add(at, slices.Insert(slices.Clone(at.value.([]any)), index, value), index, nil, value)
}

func (d *document) set(path Path, value any) error {
	at, rest := d.reach(path)
	if len(rest) == 0 && at.node == nil && at.parent.isWritten() { // << brought it, and a key of its own overrides that
		return d.addKey(*at.parent, path[len(path)-1], value)
	} else if len(rest) == 0 {
		return d.replace(at, value)
	}
	index, isIndex := indexOf(rest[0])
	items, isList := at.value.([]any)
	_, isObject := at.value.(Object)
	var err error
	switch {
	case isList && isIndex && index == len(items):
		err = d.addItem(at, index, nested(at.schema.item(), rest[1:], value))
	case isList && isIndex && index < spec.MostSections && at.key == "sections": // their keys can come in any order
		err = d.addItem(at, len(items), Object{})
	case isList:
		err = noSuchItem(path)
	case isIndex && at.schema.takesList():
		err = d.replace(at, asList(at))
	case isObject:
		err = d.addKey(at, rest[0], nested(at.schema.member(rest[0]), rest[1:], value))
	default:
		err = d.replace(at, nested(at.schema, rest, value))
	}
	if err != nil {
		return err
	}
	return d.set(path, value) // some parents may still be missing
}

// nested wraps a value in the mappings that a path names. It stops at a list, and leaves that empty.
func nested(t schema, path Path, value any) any {
	if len(path) == 0 {
		return value
	} else if _, isIndex := indexOf(path[0]); isIndex && t.takesList() {
		return []any{}
	}
	return Object{{path[0], nested(t.member(path[0]), path[1:], value)}}
}

// asList keeps a single value where the reader takes it for a list of one.
func asList(at place) []any {
	if at.value != nil && at.schema.Item != nil {
		return []any{at.value}
	}
	return []any{}
}

func noSuchItem(path Path) error {
	return problem.Fault("no-such-item", "path", strings.Join(path, "."))
}

func (d *document) insert(path Path, value any) error {
	list := path[:len(path)-1]
	index, isIndex := indexOf(path[len(path)-1])
	at, rest := d.reach(list)
	items, isList := at.value.([]any)
	if len(rest) > 0 {
		items, isList = []any{}, false
	} else if !isList {
		items = asList(at)
	}
	switch {
	case !isIndex || index > len(items) || len(list) == 0:
		return noSuchItem(path)
	case isList:
		return d.addItem(at, index, value)
	}
	return d.set(list, slices.Insert(items, index, value))
}

func (d *document) remove(path Path) error {
	at, rest := d.reach(path)
	if len(rest) > 0 {
		return nil
	} else if at.node == nil {
		return d.refuse(at)
	}
	parent, index := *at.parent, slices.Index(at.parent.node.entries, at.entry)
	var left any
	emptied := false
	if object, isObject := parent.value.(Object); isObject {
		left = slices.Delete(slices.Clone(object), at.index, at.index+1)
		emptied = len(object) == 1
	} else {
		left = slices.Delete(slices.Clone(parent.value.([]any)), at.index, at.index+1)
	}
	err := d.rewrite(parent, left, func(ed editor) []splice {
		if parent.node.isFlow() {
			return ed.removeFromFlow(parent.node, index)
		}
		return ed.removeFromBlock(parent, index)
	})
	switch {
	case err != nil || !emptied || parent.parent == nil || parent.isThing():
		return err
	case parent.key == "cover":
		return d.set(path[:len(path)-1], "true")
	}
	return d.remove(path[:len(path)-1])
}

func (d *document) moveItem(path Path, to int) error {
	at, rest := d.reach(path)
	if len(rest) > 0 {
		return noSuchItem(path)
	}
	items, _ := at.parent.value.([]any)
	switch {
	case to < 0 || to >= len(items):
		return noSuchItem(append(slices.Clone(path[:len(path)-1]), strconv.Itoa(to)))
	case to == at.index:
		return nil
	case at.node == nil:
		return d.refuse(at)
	}
	return d.rewrite(*at.parent, moved(items, at.index, to), func(ed editor) []splice { return ed.move(at.parent.node, at.index, to) })
}

func (d *document) rename(path Path, name string) error {
	at, rest := d.reach(path)
	if len(rest) > 0 || at.entry != nil && at.entry.key == nil {
		return problem.Fault("no-key-to-rename", "path", strings.Join(path, "."))
	} else if at.node == nil {
		return d.refuse(at)
	}
	parent, name := *at.parent, strings.TrimSpace(name)
	if other, taken := parent.child(name); taken && other.index != at.index {
		return problem.Fault("new-name-taken", "name", name)
	} else if parent.schema.Canonical(name) == "" {
		return problem.Fault("new-name-empty")
	}
	object := slices.Clone(parent.value.(Object))
	object[at.index].Name = parent.schema.spelling(name)
	return d.rewrite(parent, object, func(ed editor) []splice {
		return []splice{ed.inLine(at.entry.key.start, at.entry.key.end, ed.scalar(name, parent.node.isFlow()))}
	})
}
