package files

import (
	"os"
	"path/filepath"
	"testing"
)

func TestAWatchedFileThatTheBuildItselfWritesIsNoChange(t *testing.T) {
	for name, own := range map[string]bool{"by the build": true, "by another": false} {
		folder, w := t.TempDir(), new(Watched)
		path, draft := filepath.Join(folder, "x.lock"), filepath.Join(folder, "draft")
		_, _ = w.Stat(path) // it is missing
		_, _ = w.Stat(folder)
		rename := os.Rename
		if own {
			rename = w.Rename
		}
		if err := os.WriteFile(draft, nil, 0o666); err != nil {
			t.Fatal(err)
		}
		if err := rename(draft, path); err != nil || w.Changed() == own {
			t.Errorf("written %s: changed is %v, %v", name, w.Changed(), err)
		}
	}
}
