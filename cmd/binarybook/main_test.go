package main

import (
	"errors"
	"go/build"
	"io/fs"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
)

func TestMain(m *testing.M) { testscript.Main(m, map[string]func(){"binarybook": main}) }

func TestScripts(t *testing.T) {
	testscript.Run(t, testscript.Params{Dir: "../../testdata/scripts", Cmds: map[string]func(*testscript.TestScript, bool, []string){
		// "exits N args" runs binarybook, which must end with that status.
		"exits": func(ts *testscript.TestScript, _ bool, args []string) {
			err := ts.Exec("binarybook", args[1:]...)
			if exit, ok := errors.AsType[*exec.ExitError](err); !ok || strconv.Itoa(exit.ExitCode()) != args[0] {
				ts.Fatalf("got %v, want exit status %s", err, args[0])
			}
		},
	}})
}

func TestImportsPointDown(t *testing.T) {
	const root = "../.."
	floors := map[string]int{"cmd": 4, "books": 3, "layout": 2, "engine": 1, "fonts": 1}
	seen := 0
	err := filepath.WalkDir(root, func(dir string, entry fs.DirEntry, err error) error {
		name := filepath.ToSlash(strings.TrimPrefix(dir, filepath.FromSlash(root+"/")))
		top, _, _ := strings.Cut(name, "/")
		if err != nil || !entry.IsDir() || floors[top] == 0 {
			return err
		}
		pkg, _ := build.ImportDir(dir, 0) // a folder without Go files has no imports
		for _, path := range pkg.Imports {
			seen++
			inner, ours := strings.CutPrefix(path, "binarybook/")
			other, _, _ := strings.Cut(inner, "/")
			switch {
			case ours && other != top && (floors[other] == 0 || floors[other] >= floors[top]),
				top == "engine" && strings.Contains(other, "."),
				strings.Contains(path, "fpdf") && name != "layout/internal/pdf",
				top != "cmd" && slices.Contains([]string{"log", "os/signal", "math/rand", "math/rand/v2", "net", "net/http", "C"}, path):
				t.Errorf("%s imports %s", name, path)
			}
		}
		return nil
	})
	if err != nil || seen < 100 {
		t.Fatalf("saw %d imports, %v", seen, err)
	}
}
