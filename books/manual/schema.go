// Package manual writes the schema and the manual's key tables from the description of the keys.
package manual

import (
	"encoding/json"
	"regexp"
	"slices"
	"strings"

	"binarybook/books/spec"
)

type object = map[string]any

var (
	link = regexp.MustCompile(`\[([^\]]+)\]\([^)]*\)`)

	jsonTypes = map[spec.Shape][]string{
		spec.Text: {"string", "number"}, spec.Code: {"string"}, spec.Number: {"integer"}, spec.Length: {"string", "integer"},
		spec.Flag: {"boolean"}, spec.Date: {"string"}, spec.Dates: {"string"}, spec.Path: {"string"}, spec.List: {"array"},
		spec.Mapping: {"object"}, spec.Week: {"object"}, spec.Wording: {"object"}, spec.Nothing: {"null"},
	}
)

// schema returns the text of docs/spec.schema.json.
func schema() string {
	definitions := object{}
	top := mappingOf(spec.TopKeys(), definitions)
	top["$schema"] = "http://json-schema.org/draft-07/schema#"
	top["title"] = "A binarybook spec"
	top["definitions"] = definitions
	top["description"] = "Keys in their usual spelling; binarybook itself also ignores letter case"
	text, _ := json.MarshalIndent(top, "", "  ") // plain values always encode
	return string(text) + "\n"
}

func mappingOf(keys []spec.Key, definitions object) object {
	return schemaOf(spec.Type{Shape: spec.Mapping, Keys: keys}, definitions)
}

func schemaOf(t spec.Type, definitions object) object {
	switch {
	case t.Shape == spec.Flag && slices.Contains(t.Or, spec.Number):
		return object{"anyOf": []object{schemaOf(spec.Type{Shape: spec.Flag}, definitions), {"type": "integer", "minimum": 0}}}
	case t.Shape == spec.Flag:
		return object{"enum": []any{true, false, "yes", "no", "on", "off"}}
	case slices.Contains(t.Or, spec.Pair):
		return object{"anyOf": []object{{"enum": t.Choices}, {"type": "array", "minItems": 2, "maxItems": 2}}}
	case t.Open:
		return object{"type": "string", "examples": append([]string{}, t.Choices...)}
	case t.Shape == spec.Named:
		return object{"type": "object", "additionalProperties": mappingOf(t.Keys, definitions)}
	case t.Shape == spec.Editions:
		definitions["edition"] = orNull(mappingOf(spec.EditionKeys(), definitions))
		return object{"type": "object", "additionalProperties": object{"$ref": "#/definitions/edition"}}
	case t.Shape == spec.Word && slices.Contains(t.Or, spec.Number):
		return object{"enum": json.RawMessage("[" + strings.Join(t.Choices, ", ") + "]")}
	case t.Shape == spec.Word:
		return object{"enum": t.Choices}
	}
	var types []string
	for _, shape := range append([]spec.Shape{t.Shape}, t.Or...) {
		types = append(types, jsonTypes[shape]...)
	}
	o, properties := object{"type": types}, object{}
	if t.Examples != nil {
		o["examples"] = t.Examples
	}
	limits := map[spec.Shape][2]string{
		spec.Text: {"minLength", "maxLength"}, spec.Number: {"minimum", "maximum"}, spec.List: {"minItems", "maxItems"},
	}
	if names, ok := limits[t.Shape]; ok && t.Most > 0 {
		o[names[0]], o[names[1]] = t.Least, t.Most
	}
	switch t.Shape {
	case spec.Date:
		o["pattern"] = `^\d{4}-\d\d?-\d\d?$`
	case spec.Dates:
		o["pattern"] = `^(\d{4}-\d\d?-\d\d?( to \d{4}-\d\d?-\d\d?)?|every \d\d?-\d\d?( to \d\d?-\d\d?)?)$`
	case spec.List, spec.Number: // a number may stand for a list
		if t.Item != nil {
			o["items"] = schemaOf(*t.Item, definitions)
			o["uniqueItems"] = t.Item.Shape == spec.Word && !t.Item.Open
		}
	case spec.Wording:
		for _, name := range t.Choices {
			properties[name] = object{}
		}
	case spec.Week:
		name, day := "day", mappingOf(t.Keys, definitions)
		if !slices.ContainsFunc(t.Keys, func(k spec.Key) bool { return k.ChoosesPuzzles }) {
			name, day = "edition-day", orNull(day)
		}
		definitions[name] = day
		for _, weekday := range t.Choices {
			properties[weekday] = object{"$ref": "#/definitions/" + name}
		}
	case spec.Mapping:
		for _, k := range t.Keys {
			inner := schemaOf(k.Type, definitions)
			description := link.ReplaceAllString(k.Help, "$1")
			if k.Kinds != nil {
				description += " For a " + strings.Join(k.Kinds, " or ") + "."
			}
			if namesake, ok := properties[k.Name].(object); ok { // of another kind of spec
				inner, description = namesake, namesake["description"].(string)+" "+description
			}
			inner["description"] = description
			properties[k.Name] = inner
		}
	}
	if len(properties) > 0 {
		o["properties"], o["additionalProperties"] = properties, false
	}
	return o
}

// orNull lets a value, and all those inside it, be null: that is how an edition takes a key away.
func orNull(o object) object {
	if each, ok := o["additionalProperties"].(object); ok {
		o["additionalProperties"] = orNull(each)
	}
	if types, ok := o["type"].([]string); ok && !slices.Contains(types, "null") {
		o["type"] = append(types, "null")
	} else if !ok {
		o = object{"anyOf": []object{o, {"type": "null"}}}
	}
	properties, _ := o["properties"].(object)
	for name, inner := range properties {
		if inner := inner.(object); len(inner) > 0 {
			properties[name] = orNull(inner)
		}
	}
	if item, ok := o["items"].(object); ok && item["properties"] != nil {
		o["items"] = orNull(item)
	}
	return o
}
