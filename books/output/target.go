package output

import (
	"path/filepath"
	"strings"
)

// target is an output file's name, split at its extension.
type target struct{ stem, ext string }

func targetOf(path string) target {
	return target{strings.TrimSuffix(path, filepath.Ext(path)), filepath.Ext(path)}
}

func (t target) path() string { return t.stem + t.ext }

func (t target) format() string { return strings.ToLower(strings.TrimPrefix(t.ext, ".")) }

// beside returns the target of a companion file, such as NAME-key.pdf, or for no suffix the target itself.
func (t target) beside(suffix string) target {
	if suffix != "" {
		t.stem += "-" + suffix
	}
	return t
}
