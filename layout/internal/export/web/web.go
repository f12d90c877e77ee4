// Package web writes the web edition: one HTML file that plays puzzles, with nothing to fetch.
//
// The script holds no solver. Each puzzle comes with the engine's trace, in the packed form of trace.go.
package web

import (
	"embed"
	"fmt"
	"html/template"
	"io"
	"strings"
	"sync"

	"binarybook/engine"
	"binarybook/layout/internal/parts"
	"binarybook/layout/internal/teach"
	"binarybook/layout/internal/words"
)

//go:embed page.html style.css pictures.css script/*.js
var files embed.FS

// scripts are joined in this order into one scope.
var scripts = []string{"data", "store", "rules", "game", "view", "input", "main"}

var pageTemplate = sync.OnceValue(func() *template.Template { return template.Must(template.ParseFS(files, "page.html")) })

// Edition is what a page plays.
type Edition struct {
	Theme           *parts.Theme
	Syllabus        parts.Syllabus
	Title, Subtitle string
	Sections        []Section
}

// Section is puzzles that are numbered on from First.
type Section struct {
	Title   string
	First   int
	Puzzles []engine.Puzzle
}

// data is what the script reads. See script/data.js.
type data struct {
	Distinct bool              `json:"distinct"`
	Counts   bool              `json:"counts"`
	Letters  [2]string         `json:"letters"`
	Words    map[string]string `json:"words"`
	Phrases  []string          `json:"phrases"`
	Sections []sectionData     `json:"sections"`
}

type sectionData struct {
	Title   string       `json:"title"`
	First   int          `json:"first"`
	Puzzles []puzzleData `json:"puzzles"`
}

type puzzleData struct {
	Width int    `json:"w"`
	Level int    `json:"l"`
	Cells string `json:"c"`
	Signs string `json:"s,omitempty"`
	Trace string `json:"t"`
}

// Write writes the page. The user's text stays text: the template escapes it, and the script sets it as text.
func Write(w io.Writer, e Edition) error {
	say := e.Theme.Words
	d := data{Distinct: e.Syllabus.Distinct, Counts: e.Theme.Counts, Letters: letters(e.Theme), Words: scriptWords(say)}
	packer := newPacker(say)
	for _, s := range e.Sections {
		section := sectionData{Title: s.Title, First: s.First}
		for _, p := range s.Puzzles {
			section.Puzzles = append(section.Puzzles, puzzleData{p.Givens.Width(), int(p.Level), packCells(p), signsOf(p), packer.trace(p)})
		}
		d.Sections = append(d.Sections, section)
	}
	d.Phrases = packer.phrases
	style, err := styleSheet(e.Theme)
	if err != nil {
		return err
	}
	var script strings.Builder
	for _, name := range scripts {
		script.WriteString(embedded("script/" + name + ".js"))
	}
	return pageTemplate().Execute(w, map[string]any{
		"Language": say.Language, "Title": e.Title, "Subtitle": e.Subtitle, "Words": say, "Data": d,
		"Rules": e.Theme.RuleTexts(e.Syllabus), "Tips": tips(e),
		"Style": template.CSS(style), "Script": template.JS(script.String()),
	})
}

func embedded(name string) string {
	text, err := files.ReadFile(name)
	if err != nil {
		panic(err)
	}
	return string(text)
}

func scriptWords(say *words.Words) map[string]string {
	table := map[string]string{}
	table["one"], table["ones"] = say.Name(engine.One)
	table["zero"], table["zeros"] = say.Name(engine.Zero)
	const keys = `row column web-pause web-resume web-solved web-wrong web-empty web-given
		web-alike web-unlike web-sign web-three web-too-many web-twin web-needs web-no-step`
	for key := range strings.FieldsSeq(keys) {
		table[strings.TrimPrefix(key, "web-")] = say.Say(key)
	}
	for level := engine.Beginner; level <= engine.Beyond; level++ {
		table[fmt.Sprint("level-", int(level))] = say.Say(level.String())
	}
	return table
}

// tip is a technique with its picture, as rows of cells before and after.
type tip struct {
	Name, Text    string
	Before, After [][]tipCell
}

type tipCell struct {
	Class, Letter string
	Signs         []string // their classes
}

func tips(e Edition) (all []tip) {
	say := e.Theme.Words
	for _, technique := range e.Syllabus.Techniques(engine.Beginner, e.Syllabus.Top()) {
		all = append(all, tipOf(e, say.Say(technique.String()), e.Theme.Advice(technique, e.Syllabus.Signs), teach.Tip(technique)))
		if technique == engine.LastOne && e.Syllabus.Signs {
			all = append(all, tipOf(e, say.Say("sign-count"), say.Say("tip-sign-count"), teach.CountingWithSigns()))
		}
	}
	return all
}

func tipOf(e Edition, name, text string, scene teach.Scene) tip {
	t, step := tip{Name: words.Capital(name), Text: text}, scene.Steps[0]
	if step.Technique == engine.WhatIf {
		return t
	}
	rows, marked := []int{step.Line.Index}, step.Because
	if step.Twins != nil {
		rows = []int{step.Twins[0].Index, step.Line.Index}
	}
	if step.Stretches != nil {
		marked = teach.Reason(step)[len(step.Because):]
	}
	t.Before, t.After = strip(e, scene.Before, rows, marked, "reason"), strip(e, scene.After(), rows, teach.Cells(step.Fills), "target")
	return t
}

func strip(e Edition, g engine.Grid, rows []int, marked []engine.Cell, mark string) (cells [][]tipCell) {
	for _, row := range rows {
		line := make([]tipCell, g.Width())
		for col := range line {
			if symbol := g.At(engine.Cell{Row: row, Col: col}); symbol != engine.Empty {
				line[col] = tipCell{Class: [...]string{"zero", "one"}[symbol&1], Letter: letters(e.Theme)[symbol&1]}
			}
		}
		for _, s := range g.Signs() {
			if s.Row == row && !s.Down {
				line[s.Col].Signs = []string{map[bool]string{true: "alike", false: "unlike"}[s.Alike]}
			}
		}
		for _, c := range marked {
			if c.Row == row {
				line[c.Col].Class += " " + mark
			}
		}
		cells = append(cells, line)
	}
	return cells
}
