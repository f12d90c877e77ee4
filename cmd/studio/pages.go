package main

import (
	"bytes"
	"context"
	"errors"
	"html/template"
	"slices"

	"binarybook/books/studio/catalogue"
	player "binarybook/layout/export/web"
	"binarybook/web"
)

// partLength is a multiple of 5, so that each part of a program in Ascii85 decodes alone.
const partLength = 500_000

// studioPage returns studio.html, with its program, its script and the catalogue of keys and examples inside it.
func studioPage(ctx context.Context) ([]byte, error) {
	code, err := codeOf(ctx, "studio/main.js", "binarybook/cmd/studio-wasm")
	if err != nil {
		return nil, err
	}
	known, err := catalogue.Gather(ctx)
	if err != nil {
		return nil, err
	}
	said, err := allPhrasebooks()
	if err != nil {
		return nil, err
	}
	var parts []string
	for part := range slices.Chunk([]byte(code.Program), partLength) {
		parts = append(parts, string(part))
	}
	var page bytes.Buffer
	form := template.Must(template.ParseFS(web.Files, "studio/page.html", "studio/*.css"))
	err = form.Execute(&page, map[string]any{
		"Script": code.Script, "Worker": code.Worker, "Program": parts, "Catalogue": known, "Phrasebooks": said, "TooOld": inAllLanguages(tooOld),
	})
	return page.Bytes(), err
}

// playPage returns play.html, the endless game.
func playPage(ctx context.Context) ([]byte, error) {
	code, err := codeOf(ctx, "player/endless/endless.js", "binarybook/cmd/play-wasm")
	if err != nil {
		return nil, err
	}
	var page bytes.Buffer
	err = player.WriteEndless(ctx, &page, code)
	return page.Bytes(), err
}

// codeOf builds what a page runs, from a module in web and a Go program.
func codeOf(ctx context.Context, module, program string) (player.Code, error) {
	script, scriptErr := web.Bundle(module)
	worker, workerErr := web.Bundle("shared/worker.js")
	runtime, runtimeErr := goRuntime(ctx)
	if err := errors.Join(scriptErr, workerErr, runtimeErr); err != nil {
		return player.Code{}, err
	}
	compiled, err := webAssembly(ctx, program)
	return player.Code{Script: template.JS(script), Worker: runtime + worker, Program: compiled}, err
}
