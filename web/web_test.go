package web

import (
	"flag"
	"io/fs"
	"os"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"
)

var update = flag.Bool("update", false, "make the player's bundle again")

const playerBundle = "player/bundle.min.js"

func TestThePlayersBundleIsFresh(t *testing.T) {
	fresh, err := Bundle("player/main.js")
	if err == nil && *update {
		err = os.WriteFile(playerBundle, []byte(fresh), 0o666)
	}
	if err != nil {
		t.Fatal(err)
	}
	committed, err := os.ReadFile(playerBundle)
	if err != nil || strings.ReplaceAll(string(committed), "\r\n", "\n") != fresh {
		t.Errorf("web/%s is stale: run go test ./web -update", playerBundle)
	}
}

// entries are the modules that a page or a worker starts from.
var entries = []string{"player/main.js", "player/endless/endless.js", "studio/main.js", "shared/worker.js"}

var (
	importOf = regexp.MustCompile(`(?m)^(import|/\*\* @import) (?:\{([^}]*)\} from )?"(.*?)"`)
	exportOf = regexp.MustCompile(`(?m)^export (?:async )?\S+ (\w+)`)
	word     = regexp.MustCompile(`\w+`)
)

// The linter sees one module at a time, so what concerns them all is checked here.
func TestModulesAreUsedAndImportNoCircles(t *testing.T) {
	texts, imported := map[string]string{}, map[string]bool{}
	var visit func(trail []string, name string)
	visit = func(trail []string, name string) {
		if slices.Contains(trail, name) {
			t.Errorf("a circle of imports: %s", append(trail, name))
		}
		if texts[name] != "" {
			return
		}
		text, err := Files.ReadFile(name)
		if err != nil {
			t.Fatal(err)
		}
		texts[name] = string(text)
		for _, found := range importOf.FindAllStringSubmatch(texts[name], -1) {
			other := path.Join(path.Dir(name), found[3])
			if front, _, _ := strings.Cut(other, "/"); front != "shared" && !strings.HasPrefix(name, front+"/") {
				t.Errorf("%s imports %s, which is not shared", name, other)
			}
			for _, export := range word.FindAllString(found[2], -1) {
				imported[other+" "+export] = true
			}
			if found[1] == "import" { // a type does not run
				visit(append(trail, name), other)
			}
		}
	}
	for _, entry := range entries {
		visit(nil, entry)
	}
	err := fs.WalkDir(Files, ".", func(name string, _ fs.DirEntry, err error) error {
		if path.Ext(name) == ".js" && name != playerBundle && texts[name] == "" {
			t.Errorf("no page runs %s", name)
		}
		for _, found := range exportOf.FindAllStringSubmatch(texts[name], -1) {
			if !imported[name+" "+found[1]] {
				t.Errorf("nothing imports %s from %s", found[1], name)
			}
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
}
