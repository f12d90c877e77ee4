package studio

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"binarybook/testdata/desk"
	"binarybook/testdata/paper"
)

func TestThePreviewCountsThePagesOfHints(t *testing.T) {
	t.Parallel()
	d := newDriver(t, "{page: {size: a5}, front: [], back: [hints], sections: [{size: 10, level: hard, count: 40}]}")
	shown, path := d.good("preview", nil), filepath.Join(t.TempDir(), "x.pdf")
	if err := os.WriteFile(path, d.good("build", fields{"format": "pdf"}).files["x.pdf"], 0o644); err != nil {
		t.Fatal(err)
	}
	pages := len(paper.PagesOf(t, path))
	if shown.Documents[0].Pages != pages {
		t.Errorf("the preview has %d pages, and the download %d", shown.Documents[0].Pages, pages)
	}
	desk.WantText(t, shown.Plan, fmt.Sprintf("on %d pages", pages))
}
