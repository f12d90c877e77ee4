// Package player gives layout/export/web what it needs of this folder, without the bundler.
package player

import "embed"

// Files are the pages, the styles, the endless game's words, and bundle.min.js, which go test ./web -update makes from main.js.
//
//go:embed *.html *.css bundle.min.js endless/*.html endless/*.css endless/*.yaml
var Files embed.FS
