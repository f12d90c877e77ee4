package books_test

import (
	"cmp"
	"encoding/json"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"golang.org/x/image/font/gofont/goregular"

	"binarybook/books"
	"binarybook/books/files"
	"binarybook/testdata/desk"
)

// The files in testdata/locked and testdata/released were written by a release, and must never be made again.

func TestReleasedLocksRebuildTheirBooks(t *testing.T) {
	t.Parallel()
	locks, _ := filepath.Glob("../testdata/locked/*.lock")
	if len(locks) < 14 {
		t.Fatalf("found only %q", locks)
	}
	for _, path := range locks {
		d, stem, lock := desk.New(t), strings.TrimSuffix(path, ".lock"), desk.ReadText(t, path)
		d.Put("spec.lock", lock)
		var migrated string
		for build := range 2 {
			built, released := d.Records(desk.ReadText(t, stem+".yaml")), desk.ParseRecords(t, desk.ReadText(t, stem+".json"))
			if !reflect.DeepEqual(desk.AsReleased(built), desk.AsReleased(released)) {
				t.Errorf("%s has changed in build %d", stem, build+1)
			}
			migrated = cmp.Or(migrated, d.Get("spec.lock"))
		}
		_, lines, _ := strings.Cut(lock, "\n")
		for line := range strings.Lines(lines) {
			if !strings.Contains(migrated, strings.TrimSuffix(line, "}\n")) { // a line may gain fields
				t.Errorf("%s: the lock has lost %s", stem, line)
			}
		}
		if d.Get("spec.lock") != migrated {
			t.Errorf("%s: the lock does not come to rest", stem)
		}
	}
}

// releasedDesk holds the files that the released specs name.
func releasedDesk(t *testing.T) desk.Desk {
	d := desk.New(t)
	d.Put("own.txt", "...1/.11./..0./0..1\n")
	d.Put("class.csv", "Ana\n")
	d.Put("face.ttf", string(goregular.TTF))
	d.Put("art.svg", desk.Drawing)
	d.Put("art.png", desk.Photograph(600, 600))
	return d
}

func TestNoSpecKeyIsLost(t *testing.T) {
	t.Parallel()
	d := releasedDesk(t)
	for spec := range strings.Lines(desk.ReadText(t, "../testdata/released/specs.txt")) {
		if _, err := books.Load(t.Context(), files.Disk, nil, d.Put("spec.yaml", spec)); err != nil {
			t.Errorf("%s%v", spec, err)
		}
	}
}

// A wording key is promised as soon as it is on main, and there are too many to add to the list from memory.
func TestEveryWordingKeyIsAmongTheReleased(t *testing.T) {
	t.Parallel()
	var schema struct {
		Properties struct {
			Text struct{ Properties map[string]any }
		}
	}
	if err := json.Unmarshal([]byte(desk.ReadText(t, "../docs/spec.schema.json")), &schema); err != nil {
		t.Fatal(err)
	}
	keys, released := schema.Properties.Text.Properties, desk.ReadText(t, "../testdata/released/specs.txt")
	if len(keys) == 0 {
		t.Fatal("the schema names no wording key")
	}
	for key := range keys {
		if !strings.Contains(released, "{"+key+`: "`) && !strings.Contains(released, " "+key+`: "`) {
			t.Errorf("add the wording key %s to testdata/released/specs.txt", key)
		}
	}
}
