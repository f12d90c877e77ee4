// Catalogue prints, as JSON, what the studio's page knows before any spec is open: the keys, the wording, the examples and their pictures.
// It runs inside the module, when the page is built.
package main

import (
	"context"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"gopkg.in/yaml.v3"

	"binarybook/books/spec"
)

type catalogue struct {
	Keys        []key                        `json:"keys"`
	EditionKeys []key                        `json:"editionKeys"`
	Wording     map[string]string            `json:"wording"`
	Examples    []example                    `json:"examples"`
	Pictures    map[string]map[string]string `json:"pictures"`
}

func main() {
	all, err := gather(context.Background())
	if err == nil {
		err = json.NewEncoder(os.Stdout).Encode(all)
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, "catalogue:", err)
		os.Exit(1)
	}
}

func gather(ctx context.Context) (all catalogue, err error) {
	all.Keys, all.EditionKeys = keysOf(spec.TopKeys()), keysOf(spec.EditionKeys())
	if all.Wording, err = english(); err != nil {
		return all, err
	}
	if all.Pictures, err = choicePictures(ctx); err != nil {
		return all, err
	}
	all.Examples, err = examples(ctx)
	return all, err
}

// english reads the built-in wording from its source, since package layout exports only its keys.
func english() (wording map[string]string, err error) {
	text, err := sourceFile("binarybook/layout/words", "en.yaml")
	if err == nil {
		err = yaml.Unmarshal(text, &wording)
	}
	return wording, err
}

func sourceFile(importPath, name string) ([]byte, error) {
	folder, err := exec.Command("go", "list", "-f", "{{.Dir}}", importPath).Output()
	if err != nil {
		return nil, err
	}
	return os.ReadFile(filepath.Join(strings.TrimSpace(string(folder)), name))
}
