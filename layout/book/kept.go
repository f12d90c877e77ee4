package book

import (
	"encoding/json"
	"fmt"

	"binarybook/engine"
	"binarybook/layout/model"
	"binarybook/layout/page"
	"binarybook/layout/parts"
)

// This file keeps the results of the slowest searches. A book is planned several times over, and in the studio after every edit.

// keptTheme is a theme, and what has been worked out in it.
type keptTheme struct {
	*parts.Theme
	style   model.Style // so that no other font or picture gets the address of one in its key
	results page.Kept[string, any]
}

var themes page.Kept[string, *keptTheme]

func themeOf(s model.Style, paper model.Paper, top engine.Level) *keptTheme {
	const most = 4
	values, _ := json.Marshal([]any{s, paper, top}) // plain values always encode
	return themes.Get(fmt.Sprintf("%s %p %p %p", values, s.Fonts, s.OnePicture, s.ZeroPicture), 1.0/most, func() *keptTheme {
		t := model.ThemeOf(s, paper)
		t.Captions.TopLevel = top
		return &keptTheme{Theme: t, style: s}
	})
}

// kept returns the result of a search that depends only on the theme and on some plain values.
func kept[T any](p *Plan, search func() T, values ...any) T {
	const most = 500
	return p.kept.results.Get(fmt.Sprintln(values...), 1.0/most, func() any { return search() }).(T)
}
