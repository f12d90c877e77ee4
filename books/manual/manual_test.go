package manual

import (
	"flag"
	"os"
	"testing"
)

var update = flag.Bool("update", false, "rewrite the schema and the key tables")

func TestTheSchemaAndTheKeyTablesAreFresh(t *testing.T) {
	for name, refresh := range map[string]func(string) string{
		"spec.schema.json": func(string) string { return Schema() }, "spec.md": Refresh, "newspapers.md": Refresh, "classrooms.md": Refresh,
		"design.md": Refresh,
	} {
		path := "../../docs/" + name
		old, err := os.ReadFile(path)
		switch fresh := refresh(string(old)); {
		case err != nil || refresh("") == "" && !marked.Match(old):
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
