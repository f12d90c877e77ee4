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
	"engine/internal/*",
	"engine fonts",
	"internal/screen books/internal/memo",
	"layout/internal/page layout/internal/words layout/internal/teach",
	"layout/internal/flow layout/internal/press layout/internal/export/outline layout/internal/picture layout/internal/theme",
	"layout/internal/art",
	"layout/internal/parts",
	"layout/internal/export/pdf layout/internal/export/svg layout/internal/export/png",
	"layout/internal/export/web/packed",
	"layout/internal/export/web layout/internal/export/web/boardmaker",
	"layout/internal/export/web/playpage",
	"layout/internal/model",
	"layout/internal/cover layout/internal/pagetest",
	"layout/internal/book layout/internal/worksheet layout/internal/newspaper layout/internal/slides",
	"layout",
	"books/internal/diag books/internal/files books/internal/supply books/internal/units",
	"books/internal/lock books/internal/safefile books/internal/textfile",
	"books/internal/spec books/internal/puzzlefile books/internal/roster",
	"books/internal/source books/internal/output books/internal/manual books/internal/yamledit",
	"books/internal/inputs",
	"books/internal/book books/internal/worksheet books/internal/newspaper",
	"books/internal/publication",
	"books/internal/loose books/internal/studio",
	"books/internal/studio/worker",
	"books",
	"books/internal/studio/catalogue",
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
	if ours, ok := strings.CutPrefix(imported, "binarybook/"); ok {
		return storeyOf(ours) >= 0 && storeyOf(ours) < storeyOf(name)
	}
	switch {
	case floor == "engine" && strings.Contains(host, "."):
		return false
	case strings.Contains(imported, "fpdf"):
		return name == "layout/internal/export/pdf"
	case imported == "os":
		return floor == "cmd" ||
			slices.Contains([]string{"books/internal/files", "books/internal/studio/catalogue", "layout/internal/export/web/playpage"}, name)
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
