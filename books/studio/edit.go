package studio

// This file reads and edits a spec's text, and makes whatever refers to a section, a day or a page follow it.

import (
	"context"
	"encoding/json"
	"slices"
	"strconv"

	"binarybook/books/spec"
	"binarybook/books/yamledit"
	"binarybook/internal/problem"
)

func (s *Studio) read(_ context.Context, r request) (answer, error) {
	tree, err := yamledit.Read(r.Text)
	if err != nil {
		return answer{}, err
	}
	return answer{Value: tree}, nil
}

func (s *Studio) edit(ctx context.Context, r request) (a answer, err error) {
	for _, change := range r.Changes {
		followers, err := followersOf(change, r.Text)
		if err != nil {
			return a, err
		}
		r.Text, err = yamledit.Apply(r.Text, append([]yamledit.Change{change}, followers...))
		if err != nil {
			return a, err
		}
	}
	a, err = s.read(ctx, r)
	if err == nil {
		a.Text = &r.Text
	}
	return a, err
}

// branch is a value of a spec's tree, with its path. The value is nil if the spec lacks it.
type branch struct {
	path  yamledit.Path
	value any
}

// children are a mapping's values or a list's items.
func (b branch) children() (all []branch) {
	object, _ := b.value.(yamledit.Object)
	for _, m := range object {
		all = append(all, branch{b.to(m.Name), m.Value})
	}
	items, _ := b.value.([]any)
	for i, item := range items {
		all = append(all, branch{b.to(strconv.Itoa(i)), item})
	}
	return all
}

// items takes a single value for a list of one, as the spec's reader does.
func (b branch) items() []branch {
	if _, isList := b.value.([]any); isList || b.value == nil {
		return b.children()
	}
	return []branch{b}
}

func (b branch) member(name string) branch {
	for _, child := range b.children() {
		if spec.Normal(child.path[len(b.path)]) == spec.Normal(name) {
			return child
		}
	}
	return branch{}
}

func (b branch) to(step string) yamledit.Path { return append(slices.Clone(b.path), step) }

// followersOf returns the changes that must come after one, for the rest of the spec to mean what it did.
func followersOf(c yamledit.Change, text string) (followers []yamledit.Change, err error) {
	if c.Op == "set" || len(c.Path) < 2 {
		return nil, nil
	}
	tree, err := yamledit.Read(text)
	if err != nil {
		return nil, err
	}
	top := branch{value: tree}
	editions := top.member("editions").children()
	key, name := c.Path[len(c.Path)-2], c.Path[len(c.Path)-1]
	inEdition := len(c.Path) == 4 && c.Path[0] == "editions"
	switch {
	case key == "pages" && inEdition && top.member("pages").member(name).path == nil:
		return pageFollowers(c, name, []branch{top.member("editions").member(c.Path[1])}), checkPageName(c, name, append(editions, top))
	case key == "pages" && (len(c.Path) == 2 || inEdition && c.Op == "rename"):
		return pageFollowers(c, name, append(editions, top)), checkPageName(c, name, append(editions, top))
	case len(c.Path) > 2:
		return nil, nil
	}
	for _, edition := range editions {
		if key == "sections" {
			followers = append(followers, sectionFollowers(c, edition.member("sections"))...)
		} else if key == "week" && c.Op == "remove" {
			followers = append(followers, yamledit.Change{Op: "remove", Path: slices.Concat(edition.path, c.Path)})
		}
	}
	return followers, nil
}

// sectionFollowers does the same to an edition's sections, which are paired with the spec's by their order, and may be fewer.
func sectionFollowers(c yamledit.Change, sections branch) []yamledit.Change {
	index, _ := strconv.Atoi(c.Path[1]) // if it is no number, the change itself fails or does nothing
	first, last := index, index
	if c.Op == "move" {
		first, last = min(index, c.To), max(index, c.To)
	}
	unchanged := json.RawMessage("{}")
	same := yamledit.Change{Op: c.Op, Path: sections.to(c.Path[1]), To: c.To, Value: unchanged}
	switch listed := len(sections.items()); {
	case first >= listed || first == last && c.Op == "move":
		return nil
	case last >= listed:
		return []yamledit.Change{{Op: "set", Path: sections.to(strconv.Itoa(last)), Value: unchanged}, same}
	case listed == 1 && c.Op == "remove":
		same.Path = sections.path
	}
	return []yamledit.Change{same}
}

// pageFollowers renames or removes a page wherever these books list it or say more about it. A book is the spec or an edition.
func pageFollowers(c yamledit.Change, name string, books []branch) (followers []yamledit.Change) {
	newName, _ := json.Marshal(c.Name) // a string always encodes
	for _, book := range books {
		lists := []branch{book.member("front"), book.member("back")}
		for _, section := range book.member("sections").items() {
			lists = append(lists, section.member("before"))
		}
		for _, list := range lists {
			for _, item := range slices.Backward(list.items()) {
				switch listed, _ := item.value.(string); {
				case spec.Normal(listed) != spec.Normal(name):
				case c.Op == "rename":
					followers = append(followers, yamledit.Change{Op: "set", Path: item.path, Value: newName})
				case slices.Equal(item.path, list.path): // without the key, the usual pages would come back
					followers = append(followers, yamledit.Change{Op: "set", Path: item.path, Value: json.RawMessage("[]")})
				default:
					followers = append(followers, yamledit.Change{Op: "remove", Path: item.path})
				}
			}
		}
		page := book.member("pages").member(name)
		if page.path != nil && !slices.Equal(page.path, c.Path) {
			followers = append(followers, yamledit.Change{Op: c.Op, Path: page.path, Name: c.Name})
		}
	}
	return followers
}

// checkPageName refuses a new name that the lists could not tell from another page's.
func checkPageName(c yamledit.Change, old string, books []branch) error {
	name := spec.Normal(c.Name)
	hasIt := func(book branch) bool { return book.member("pages").member(name).path != nil }
	if c.Op != "rename" || name == spec.Normal(old) || !spec.IsBuiltInPage(name) && !slices.ContainsFunc(books, hasIt) {
		return nil
	}
	return problem.Fault("page-name-taken", "name", c.Name)
}
