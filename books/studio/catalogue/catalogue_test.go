package catalogue

import (
	"bytes"
	"encoding/base64"
	"image"
	"image/png"
	"maps"
	"regexp"
	"slices"
	"strings"
	"testing"

	"binarybook/books"
	"binarybook/books/files"
	"binarybook/books/spec"
	"binarybook/books/studio/languages"
	"binarybook/layout/model"
	"binarybook/testdata/desk"
)

func TestTheCatalogueIsWhole(t *testing.T) {
	all, err := Gather(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	if !slices.Equal(slices.Sorted(maps.Keys(all.Wording["nl"])), model.TextKeys()) {
		t.Error("the wording has other keys than a spec takes")
	}
	seen, length := map[string]bool{}, 0
	check := func(name, uri string, size image.Point) {
		data, _ := base64.StdEncoding.DecodeString(strings.TrimPrefix(uri, "data:image/png;base64,"))
		picture, err := png.Decode(bytes.NewReader(data))
		if err != nil || picture.Bounds().Size() != size || len(picture.(*image.Paletted).Palette) < 10 || seen[uri] {
			t.Errorf("the picture of %s is blank, repeated or of another size: %v", name, err)
		}
		seen[uri], length = true, length+len(uri)
	}
	var names []string
	for _, e := range all.Examples {
		names = append(names, e.Name)
		check(e.Name, e.Picture, image.Pt(480, 360))
		for _, language := range append(languages.Codes(), "en") {
			text := e.Texts[language]
			if strings.Count(text, "\nseed: SEED ") != 1 || regexp.MustCompile(`binarybook|--|\.pdf|Build`).MatchString(text) {
				t.Errorf("%s in %s has no place for a seed, or talks of the terminal:\n%s", e.Name, language, text)
			}
			if _, err := books.Load(t.Context(), files.Disk, nil, desk.New(t).Put("x.yaml", text)); err != nil {
				t.Errorf("%s in %s does not open on its own: %v", e.Name, language, err)
			}
		}
	}
	if slices.Sort(names); !slices.Equal(names, books.Examples()) {
		t.Errorf("the gallery has %v", names)
	}
	sizes := map[string]image.Point{"style.theme": {200, 280}, "cover.design": {200, 280}, "style.symbols": {128, 64}}
	walk("", all.Keys, func(path string, _ spec.Key, inner spec.Type) {
		if size, pictured := sizes[path]; pictured {
			for _, choice := range inner.Choices {
				check(path+" "+choice, all.Pictures[path][choice], size)
			}
		}
	})
	if length > 900_000 {
		t.Errorf("the pictures take %d bytes", length)
	}
}
