//go:build !js

package main

import (
	"os"
	"path/filepath"
	"testing"
)

func TestAFailedWriteLeavesTheFolderAsItWas(t *testing.T) {
	for _, inTheWay := range []string{"play.html", "play.html.part"} {
		folder := t.TempDir()
		own := filepath.Join(folder, inTheWay, "own")
		if err := os.MkdirAll(own, 0o700); err != nil {
			t.Fatal(err)
		}
		if replaceFile(filepath.Join(folder, "play.html"), []byte("page")) == nil {
			t.Errorf("no error with a folder named %s", inTheWay)
		}
		left, _ := os.ReadDir(folder)
		if _, err := os.Stat(own); err != nil || len(left) != 1 {
			t.Errorf("with a folder named %s: %v, and %v are left", inTheWay, err, left)
		}
	}
}
