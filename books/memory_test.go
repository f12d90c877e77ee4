package books_test

import (
	"errors"
	"io"
	"maps"
	"os"
	"testing"

	"binarybook/books"
	"binarybook/books/files"
	"binarybook/books/source"
	"binarybook/books/textfile"
	"binarybook/internal/problem"
	"binarybook/testdata/desk"
)

func put(t *testing.T, system files.System, path, text string) {
	t.Helper()
	f, err := system.Create(path)
	if err == nil {
		_, err = io.WriteString(f, text)
		err = errors.Join(err, f.Close())
	}
	if err != nil {
		t.Fatal(err)
	}
}

// buildTwice returns the files of a first build and of a reprint, each with the lock, by name.
func buildTwice(t *testing.T, system files.System, text string) (builds [2]map[string]string) {
	t.Helper()
	put(t, system, "x.yaml", text)
	for i := range builds {
		loaded, err := books.Load(t.Context(), system, nil, "x.yaml")
		if err != nil {
			t.Fatal(err)
		}
		result, err := loaded.Build(t.Context(), source.Request{})
		if err != nil {
			t.Fatal(err)
		}
		builds[i] = map[string]string{}
		for _, name := range append(result.Files, "x.lock") {
			data, err := textfile.Bytes(system, name, 100)
			if builds[i][name] = string(data); err != nil {
				t.Fatal(err)
			}
		}
	}
	return builds
}

func TestEveryExampleBuildsInMemoryAsOnDisk(t *testing.T) {
	for _, name := range books.Examples() {
		t.Run(name, func(t *testing.T) {
			text := desk.ReadText(t, "./"+name+".yaml")
			t.Chdir(t.TempDir())
			inMemory := buildTwice(t, new(files.Memory), text)
			if left, err := os.ReadDir("."); err != nil || len(left) > 0 {
				t.Errorf("the disk holds %v, %v", left, err)
			}
			onDisk := buildTwice(t, files.Disk, text)
			if !maps.Equal(inMemory[0], onDisk[0]) || !maps.Equal(inMemory[1], onDisk[1]) || !maps.Equal(inMemory[0], inMemory[1]) {
				t.Error("the files differ")
			}
		})
	}
}

func TestAFaultCarriesItsKeyLineAndHint(t *testing.T) {
	memory := new(files.Memory)
	put(t, memory, "x.yaml", "titel: A\ndpi: 1\navoid: [no.lock]\nsections:\n- size: 99\n")
	_, err := books.Load(t.Context(), memory, nil, "x.yaml")
	problems, _ := errors.AsType[problem.List](err)
	lines := map[string]int{}
	for _, p := range problems {
		if lines[p.Key] = p.Line; problem.Terminal().Hint(p) == "" {
			t.Errorf("%s has no hint", p.Key)
		}
	}
	if !maps.Equal(lines, map[string]int{"titel": 1, "dpi": 2, "avoid.0": 3, "sections.0.size": 5}) {
		t.Errorf("got %v from %v", lines, err)
	}
}
