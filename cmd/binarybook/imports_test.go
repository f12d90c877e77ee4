package main

import (
	"go/build"
	"io/fs"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// storeys lists the packages from the bottom up. One may import only those on the storeys below its own,
// so the rooms of one storey, such as the three kinds of publication, never reach into each other.
var storeys = []string{
	"internal/problem",
	"internal/* engine/internal/*",
	"engine fonts",
	"layout/preview books/cache",
	"layout/page layout/pack layout/teach",
	"layout/words layout/coverage",
	"layout/flow layout/press layout/export/outline layout/picture layout/theme",
	"layout/art",
	"layout/parts",
	"layout/lesson layout/export/svg layout/export/png",
	"layout/export/pdf",
	"layout/export/web/packed web/player",
	"layout/export/web",
	"layout/model",
	"layout/cover layout/pagetest",
	"layout/book layout/worksheet layout/newspaper layout/slides",
	"books/files books/supply books/units books/studio/languages",
	"books/lock books/safefile books/textfile",
	"books/spec books/puzzlefile books/roster",
	"books/source books/output books/manual books/yamledit",
	"books/inputs",
	"books/book books/worksheet books/newspaper",
	"books",
	"books/studio",
	"books/studio/catalogue web",
	"cmd/*",
}

// storeyOf returns -1 for a package that has no place.
func storeyOf(name string) int {
	return slices.IndexFunc(storeys, func(storey string) bool {
		return slices.ContainsFunc(strings.Fields(storey), func(pattern string) bool {
			matches, _ := path.Match(pattern, name)
			return matches
		})
	})
}

func mayImport(name, imported string) bool {
	floor, _, _ := strings.Cut(name, "/")
	host, _, _ := strings.Cut(imported, "/")
	if imported == "binarybook/web" || strings.Contains(imported, "esbuild") { // the bundler is in no program that users get
		return name == "cmd/studio" || name == "web"
	}
	if ours, ok := strings.CutPrefix(imported, "binarybook/"); ok {
		return storeyOf(ours) >= 0 && storeyOf(ours) < storeyOf(name)
	}
	switch {
	case floor == "engine" && strings.Contains(host, "."):
		return false
	case strings.Contains(imported, "fpdf"):
		return name == "layout/export/pdf"
	case imported == "os":
		return floor == "cmd" || name == "books/files"
	}
	return floor == "cmd" || !slices.Contains([]string{"log", "os/signal", "math/rand", "net", "net/http", "C"}, imported) &&
		(imported != "math/rand/v2" || strings.HasSuffix(name, "test"))
}

func TestImportsPointDown(t *testing.T) {
	const root = "../.."
	seen := 0
	err := filepath.WalkDir(root, func(dir string, entry fs.DirEntry, err error) error {
		if err != nil || !entry.IsDir() || dir == root {
			return err
		} else if entry.Name() == "testdata" || strings.HasPrefix(entry.Name(), ".") {
			return fs.SkipDir
		}
		name := filepath.ToSlash(strings.TrimPrefix(dir, filepath.FromSlash(root+"/")))
		pkg, _ := build.ImportDir(dir, 0) // a folder without Go files has no imports
		if len(pkg.GoFiles) == 0 {
			browser := build.Default
			browser.GOOS, browser.GOARCH = "js", "wasm"
			pkg, _ = browser.ImportDir(dir, 0)
		}
		if len(pkg.Imports) > 0 && storeyOf(name) < 0 {
			t.Errorf("%s is on no storey", name)
		}
		for _, imported := range pkg.Imports {
			if seen++; !mayImport(name, imported) {
				t.Errorf("%s imports %s", name, imported)
			}
		}
		return nil
	})
	if err != nil || seen < 100 {
		t.Fatalf("saw %d imports, %v", seen, err)
	}
}
