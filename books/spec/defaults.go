package spec

import (
	"gopkg.in/yaml.v3"

	"binarybook/internal/problem"
)

// setKind gives the spec its kind's part, and the defaults that depend on nothing but the kind.
func (s *Spec) setKind(kind string) {
	s.Kind, s.Style.Shade = kind, kind == KindBook
	switch kind {
	case KindBook:
		s.Book = new(Book)
	case KindWorksheet:
		s.Worksheet = new(Worksheet)
	case KindNewspaper:
		s.Newspaper = new(Newspaper)
	}
	given := s.places // a default is not a key that the spec gives
	s.places = map[string]problem.Place{}
	(&reader{Spec: s, budget: mostValues}).readDefaults(topKeys)
	s.places = given
}

func (r *reader) readDefaults(keys []Key) {
	for _, key := range keys {
		var document yaml.Node
		switch {
		case !key.IsFor(r.Kind):
		case key.Default == "":
			r.readDefaults(key.Type.Keys)
		case yaml.Unmarshal([]byte(key.Default), &document) == nil:
			key.Type.read(r, value{node: document.Content[0], keyNode: &document, key: key.Name})
		}
	}
}
