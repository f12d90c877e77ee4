package main

import (
	"bytes"
	"context"
	"embed"
	"encoding/json"
	"html/template"
	"slices"
	"strings"
)

//go:embed page
var pageFiles embed.FS

// scripts are joined in this order into one scope.
var scripts = []string{
	"dom", "focus", "tree", "catalogue", "engine", "storage", "project", "dialogs", "files", "controls", "pickers", "lists", "wording",
	"aside", "kinds", "fields", "groups", "form", "text", "checks", "pages", "preview", "downloads", "more", "editor", "gallery", "main",
}

var styles = []string{"base", "gallery", "form", "preview"}

// studioPage returns studio.html, with the program, its scripts and the catalogue of keys and examples inside it.
func studioPage(ctx context.Context) ([]byte, error) {
	catalogue, err := goCommand(ctx, nil, "run", "binarybook/books/studio/catalogue")
	if err != nil {
		return nil, err
	}
	program, err := webAssembly(ctx, "binarybook/cmd/studio-wasm")
	if err != nil {
		return nil, err
	}
	runtime, err := goRuntime(ctx)
	if err != nil {
		return nil, err
	}
	var page bytes.Buffer
	err = template.Must(template.ParseFS(pageFiles, "page/page.html")).Execute(&page, map[string]any{
		"Style": template.CSS(joined("", styles, ".css")), "Script": template.JS(joined("script/", scripts, ".js")),
		"Catalogue": json.RawMessage(catalogue), "Worker": runtime + joined("", []string{"worker"}, ".js"),
		"Program": inParts(program),
	})
	return page.Bytes(), err
}

// inParts cuts base 64 into strings that each decode alone, and need no escaping.
func inParts(program string) (parts []template.JS) {
	for part := range slices.Chunk([]byte(program), 1<<19) {
		parts = append(parts, template.JS(`"`+string(part)+`"`))
	}
	return parts
}

func joined(folder string, names []string, extension string) string {
	var all strings.Builder
	for _, name := range names {
		text, err := pageFiles.ReadFile("page/" + folder + name + extension)
		if err != nil {
			panic(err)
		}
		all.Write(text)
	}
	return all.String()
}
