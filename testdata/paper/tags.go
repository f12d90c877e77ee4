package paper

import (
	"encoding/json"
	"strings"
	"testing"

	"binarybook/testdata/need"
)

// Element is a part of a PDF's structure, as qpdf reads it.
type Element struct{ Role, Alt string }

// Structure lists a file's elements in reading order.
func Structure(t testing.TB, path string) (elements []Element) {
	t.Helper()
	var dump struct {
		Qpdf []map[string]json.RawMessage
	}
	if err := json.Unmarshal([]byte(need.Output(t, "qpdf", "--json=2", "--json-key=qpdf", path)), &dump); err != nil {
		t.Fatal(err)
	}
	valueOf := func(name string) map[string]any {
		var object struct{ Value map[string]any }
		_ = json.Unmarshal(dump.Qpdf[1][name], &object) // what is not there has no value
		return object.Value
	}
	var walk func(kid any)
	walk = func(kid any) {
		switch kid := kid.(type) {
		case []any:
			for _, each := range kid {
				walk(each)
			}
		case string:
			element := valueOf("obj:" + kid)
			if role, ok := element["/S"].(string); ok {
				alt, _ := element["/Alt"].(string)
				elements = append(elements, Element{role[1:], strings.TrimPrefix(alt, "u:")})
			}
			walk(element["/K"])
		}
	}
	walk(valueOf("obj:" + valueOf("trailer")["/Root"].(string))["/StructTreeRoot"])
	return elements
}

// Spoken returns the roles and the text of a file's structure, as poppler reads it.
func Spoken(t testing.TB, path string) string {
	t.Helper()
	outline := strings.NewReplacer(`"`, "", " (block)", "", " (inline)", "").Replace(need.Output(t, "pdfinfo", "-struct-text", path))
	return strings.Join(strings.Fields(outline), " ")
}
