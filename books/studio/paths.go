package studio

import (
	"slices"
	"strconv"
	"strings"

	"binarybook/books/spec"
	"binarybook/books/yamledit"
)

// pathOf returns the place in a spec's tree of a problem's key. What an edition causes lies inside that edition.
func pathOf(tree any, edition, key string) []string {
	if edition != "" && !strings.HasPrefix(key, "editions.") {
		if spec.Describe(key).ChoosesPuzzles { // the edition has no such field
			key = ""
		}
		key = strings.TrimSuffix("editions."+edition+"."+key, ".")
	}
	return follow(tree, key)
}

// follow returns the place of a key in the tree or, if it is left out, where it would be.
func follow(node any, key string) (path []string) {
	path = []string{}
	for key != "" {
		step, rest, _ := strings.Cut(key, ".")
		index, notNumber := strconv.Atoi(step)
		list, isList := node.([]any)
		switch member, after := memberAt(node, key); {
		case member != nil:
			path = append(path, member.Name)
			node, rest = member.Value, after
		case isList && notNumber == nil && index >= 0 && index < len(list):
			path = append(path, step)
			node = list[index]
		case node == nil || isList || step != "0": // a single value counts as a list of one
			return append(path, strings.Split(key, ".")...)
		}
		key = rest
	}
	return path
}

// memberAt returns the member that a key starts with, and the rest of the key. The user's own names may hold full stops.
func memberAt(node any, key string) (member *yamledit.Member, rest string) {
	object, _ := node.(yamledit.Object)
	for i, m := range slices.Backward(object) {
		if after, found := strings.CutPrefix(key+".", spec.Normal(m.Name)+"."); found && (member == nil || len(after) <= len(rest)) {
			member, rest = &object[i], after
		}
	}
	return member, strings.TrimSuffix(rest, ".")
}
