// Package web holds the front ends, and bundles their modules. Only cmd/studio may import it, since the bundler is large.
package web

import (
	"embed"
	"fmt"
	"path"

	"github.com/evanw/esbuild/pkg/api"
)

// Files are the modules, styles and pages.
//
//go:embed player shared studio
var Files embed.FS

// Bundle returns one minified script that runs a module of [Files] and all that it imports.
func Bundle(entry string) (string, error) {
	result := api.Build(api.BuildOptions{
		EntryPoints: []string{entry}, Bundle: true, Plugins: []api.Plugin{{Name: "embedded", Setup: readEmbedded}},
		Format: api.FormatIIFE, Target: api.ES2022, Charset: api.CharsetUTF8,
		MinifyWhitespace: true, MinifyIdentifiers: true, MinifySyntax: true,
		Banner: map[string]string{"js": `"use strict";`}, // as modules are
	})
	if len(result.Errors) > 0 {
		return "", fmt.Errorf("bundling web/%s: %s", entry, api.FormatMessages(result.Errors, api.FormatMessagesOptions{})[0])
	}
	return string(result.OutputFiles[0].Contents), nil
}

func readEmbedded(build api.PluginBuild) {
	build.OnResolve(api.OnResolveOptions{Filter: "."}, func(wanted api.OnResolveArgs) (api.OnResolveResult, error) {
		return api.OnResolveResult{Path: path.Join(path.Dir(wanted.Importer), wanted.Path), Namespace: "web"}, nil
	})
	build.OnLoad(api.OnLoadOptions{Filter: "."}, func(wanted api.OnLoadArgs) (api.OnLoadResult, error) {
		text, err := Files.ReadFile(wanted.Path)
		return api.OnLoadResult{Contents: new(string(text))}, err
	})
}
