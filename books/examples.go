package books

import (
	"cmp"
	"embed"
	"errors"
	"io/fs"
	"regexp"
	"strings"

	"binarybook/books/files"
	"binarybook/books/safefile"
	"binarybook/books/source"
	"binarybook/internal/problem"
	"binarybook/internal/spelling"
)

// ExampleFiles are the example specs.
//
//go:embed *.yaml
var ExampleFiles embed.FS

// Examples lists the names of the example specs.
func Examples() (names []string) {
	entries, _ := ExampleFiles.ReadDir(".") // an embedded folder always reads
	for _, e := range entries {
		names = append(names, strings.TrimSuffix(e.Name(), ".yaml"))
	}
	return names
}

var seedLine = regexp.MustCompile(`(?m)^seed: \S+ *`)

// Init writes an example spec to a new file, with a fresh seed so that no two users publish one book.
// An empty path is the example's name in the current folder. It returns the path, and never overwrites.
func Init(example, path string) (string, error) {
	example = strings.TrimSuffix(strings.ToLower(example), ".yaml")
	text, err := ExampleFiles.ReadFile(example + ".yaml")
	if err != nil {
		return "", problem.Misuse("unknown-example", "name", example, "advice", spelling.Advice(example, Examples()))
	}
	path = cmp.Or(path, example+".yaml")
	f, err := files.Disk.Create(path)
	if errors.Is(err, fs.ErrExist) {
		return "", problem.Fault("file-exists").In(path)
	}
	if err == nil {
		_, err = f.Write(seedLine.ReplaceAll(text, []byte("seed: "+source.NewSeed()+"  ")))
		err = errors.Join(err, f.Close())
		if err != nil {
			_ = files.Disk.Remove(path) // it is this call's own, and not whole
		}
	}
	if err != nil {
		return "", safefile.Failure(path, err)
	}
	return path, nil
}
