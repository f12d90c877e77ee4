package yamledit

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"binarybook/books/spec"
)

// Change is one edit of the tree that [Read] returns.
type Change struct {
	Op    string          `json:"op"` // set, remove, insert, move or rename
	Path  Path            `json:"path"`
	Value json.RawMessage `json:"value,omitempty"` // for set and insert
	To    int             `json:"to,omitempty"`    // for move: the item's index afterwards
	Name  string          `json:"name,omitempty"`  // for rename
}

// Path leads to a value by keys, and by indexes from 0.
type Path []string

// UnmarshalJSON takes numbers as well as strings.
func (p *Path) UnmarshalJSON(data []byte) error {
	value, err := decode(data)
	steps, ok := value.([]any)
	*p = nil
	for _, step := range steps {
		text, isText := step.(string)
		*p, ok = append(*p, text), ok && isText
	}
	if err != nil || !ok {
		return errors.New("a change's path is not a list of keys and numbers")
	}
	return nil
}

// decode reads JSON as a tree, in which numbers, true and false are text.
func decode(data []byte) (any, error) {
	if !json.Valid(data) {
		return nil, errors.New("the change has no value")
	}
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.UseNumber()
	return decodeNext(decoder, 0)
}

func decodeNext(decoder *json.Decoder, depth int) (any, error) {
	if depth > spec.MostDepth {
		return nil, errors.New("the change's value is nested too deeply")
	}
	token, err := decoder.Token()
	if err != nil || token == nil {
		return nil, err
	} else if _, opens := token.(json.Delim); !opens {
		return lineEnds.Replace(fmt.Sprint(token)), nil
	}
	items := []any{}
	for decoder.More() {
		item, err := decodeNext(decoder, depth+1)
		if err != nil {
			return nil, err
		}
		items = append(items, item)
	}
	if _, err := decoder.Token(); err != nil || token == json.Delim('[') {
		return items, err
	}
	object := Object{}
	for pair := range slices.Chunk(items, 2) {
		object = append(object, Member{pair[0].(string), pair[1]})
	}
	return object, nil
}

// misread is the plain texts that some keys take for something else: a badge for a yes or a no, and a pupil for several.
var misread = map[string]*regexp.Regexp{"badge": regexp.MustCompile(`(?i)^(yes|no|on|off|none)$`), "pupils": regexp.MustCompile(`;|,.*,`)}

// prepared spells the keys of a new value as the tree does, and marks the texts that need quotes under their key.
func prepared(value any, t schema, key string) any {
	switch value := value.(type) {
	case string:
		if pattern := misread[key]; pattern != nil && pattern.MatchString(value) {
			return quoted(value)
		}
	case []any:
		items := []any{}
		for _, item := range value {
			items = append(items, prepared(item, t.item(), key))
		}
		return items
	case Object:
		object := Object{}
		for _, m := range value {
			object = append(object, Member{t.spelling(m.Name), prepared(m.Value, t.member(m.Name), t.spelling(m.Name))})
		}
		return object
	}
	return value
}

// essence returns a tree without what reading it back would not keep: the spaces round a text, and the order of keys.
func essence(value any) any {
	switch value := value.(type) {
	case string:
		return strings.TrimSpace(value)
	case quoted:
		return strings.TrimSpace(string(value))
	case []any:
		items := []any{}
		for _, item := range value {
			items = append(items, essence(item))
		}
		return items
	case Object:
		members := map[string]any{}
		for _, m := range value {
			members[m.Name] = essence(m.Value)
		}
		return members
	}
	return value
}
