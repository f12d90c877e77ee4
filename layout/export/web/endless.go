package web

import (
	"context"
	"errors"
	"fmt"
	"html/template"
	"io"
	"slices"

	"gopkg.in/yaml.v3"

	"binarybook/engine"
	"binarybook/internal/problem"
	"binarybook/layout/export/web/packed"
	"binarybook/layout/parts"
	"binarybook/layout/teach"
	"binarybook/layout/words"
)

// Code is what a page with a Go program runs.
type Code struct {
	Script  template.JS
	Worker  string // the script that runs the program
	Program string // gzipped, and as text
}

// endless is what endless.html is filled from.
type endless struct {
	Code
	Bodies     []body // one a language
	Impossible []kind
}

// kind is a choice of board. See web/player/endless/shelf.js.
type kind struct {
	Size  int          `json:"size"`
	Level engine.Level `json:"level"`
	Signs bool         `json:"signs"`
}

var usualKinds = []kind{{Size: 6, Level: engine.Easy}, {Size: 10, Level: engine.Medium}, {Size: 14, Level: engine.Hard}}

// choices is what the reader can pick from.
type choices struct {
	Usual  []kind
	Levels []engine.Level
	Rules  map[int][]string // by size, those that hold with signs and without
}

// WriteEndless writes the endless game: the player, with boards that are made in the browser.
func WriteEndless(ctx context.Context, w io.Writer, code Code) error {
	impossible, err := impossibleKinds(ctx)
	if err != nil {
		return err
	}
	game := &endless{Code: code, Impossible: impossible}
	style, err := styleSheet(new(parts.Theme))
	if err != nil {
		return err
	}
	page := frame{Style: template.CSS(style + embedded("endless/endless.css")), Script: code.Script, Endless: game}
	for _, language := range words.Languages() {
		b, err := endlessBody(language)
		if err != nil {
			return err
		}
		game.Bodies = append(game.Bodies, b)
		if language == "en" {
			page.Body = b
		}
	}
	return pageTemplate().Execute(w, page)
}

func endlessBody(language string) (body, error) {
	own, err := endlessWords(language)
	if err != nil {
		return body{}, err
	}
	say := words.New(language, [2]words.Symbol{}, own)
	theme := &parts.Theme{Type: parts.Type{Words: say}}
	d := data{Words: scriptWords(theme)}
	for key := range own {
		d.Words[key] = say.Say(key)
	}
	d.Words["rule-3"], d.Words["rule-signs"] = say.Say("rule-3"), say.Say("rule-signs")

	offered := &choices{Usual: usualKinds, Rules: map[int][]string{}}
	for level := engine.Beginner; level <= engine.Master; level++ {
		offered.Levels = append(offered.Levels, level)
	}
	for size := engine.MinSide; size <= engine.MaxSide; size++ {
		offered.Rules[size] = theme.Words.Rules(teach.Syllabus{Lengths: []int{size}})
	}
	b := bodyOf(Edition{Theme: theme, Title: say.Say("title"), Syllabus: teach.Syllabus{Distinct: true, Levels: offered.Levels}}, d)
	b.Tips = slices.Concat(b.Tips, tips(Edition{Theme: theme, Syllabus: teach.Syllabus{Signs: true, Levels: offered.Levels}}))
	b.Choices = offered
	return b, nil
}

func endlessWords(language string) (map[string]string, error) {
	var all map[string]map[string]string
	if err := yaml.Unmarshal([]byte(embedded("endless/endless.yaml")), &all); err != nil {
		return nil, err
	}
	own := map[string]string{}
	for key, texts := range all {
		own[key] = texts[language]
		if own[key] == "" {
			return nil, fmt.Errorf("endless.yaml: %s has no wording in %s", key, language)
		}
	}
	return own, nil
}

// impossibleKinds asks the engine which levels the small boards have no room for.
func impossibleKinds(ctx context.Context) (all []kind, err error) {
	const roomForAll = 8
	for size := engine.MinSide; size < roomForAll; size++ {
		for level := engine.Beginner; level <= engine.Master; level++ {
			for _, signs := range []bool{false, true} {
				if _, bad := errors.AsType[*problem.Problem](packed.Recipe(size, level, signs).Check(ctx)); bad {
					all = append(all, kind{size, level, signs})
				}
			}
		}
	}
	return all, ctx.Err()
}
