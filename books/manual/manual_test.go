package manual

import (
	"flag"
	"os"
	"testing"
)

var update = flag.Bool("update", false, "rewrite the schema and the key tables")

func TestTheSchemaAndTheKeyTablesAreFresh(t *testing.T) {
	for name, rewrite := range map[string]func(string) string{
		"spec.schema.json": func(string) string { return schema() }, "spec.md": refresh, "newspapers.md": refresh, "classrooms.md": refresh,
		"design.md": refresh,
	} {
		path := "../../docs/" + name
		old, err := os.ReadFile(path)
		switch fresh := rewrite(string(old)); {
		case err != nil || rewrite("") == "" && !marked.Match(old):
			t.Errorf("%s has no key table: %v", name, err)
		case *update:
			if err := os.WriteFile(path, []byte(fresh), 0o644); err != nil {
				t.Error(err)
			}
		case fresh != string(old):
			t.Errorf("%s is stale: run go test ./books/manual -update", name)
		}
	}
}
