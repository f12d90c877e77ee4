package studio

import (
	"archive/zip"
	"bytes"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"binarybook/books"
	"binarybook/books/files"
	"binarybook/books/output"
	"binarybook/books/source"
	"binarybook/testdata/desk"
)

const (
	smallBook = "title: A\nsections: [{size: 6, count: 4}, {size: 8, level: medium, count: 2}]\n"
	smallTerm = "kind: worksheet\npupils: [Ann, Bo, Cy]\nsets: 2\nsections: [{size: 6, level: easy, count: 2}]\n"
	smallRun  = "kind: newspaper\nfrom: 2027-01-04\nto: 2027-01-08\nweek: {mon: {size: 6}, tue: {size: 6}, wed: {size: 8}, fri: {size: 6}}\n"
)

func filesIn(t *testing.T, folder fs.FS) Files {
	t.Helper()
	all := Files{}
	err := fs.WalkDir(folder, ".", func(name string, e fs.DirEntry, err error) error {
		if err == nil && !e.IsDir() && !strings.HasPrefix(e.Name(), ".") {
			all[name], err = fs.ReadFile(folder, name)
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return all
}

// download returns the file of an answer, or the files in it if it is a zip.
func download(t *testing.T, a answer) Files {
	t.Helper()
	data := a.files[a.Download]
	if !endsIn(a.Download, ".zip", projectEnding) {
		return Files{a.Download: data}
	}
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		t.Fatal(err)
	}
	return filesIn(t, archive)
}

func namesOf(all Files) []string { return slices.Sorted(maps.Keys(all)) }

// builtOnDisk returns what the command makes of a project.
func builtOnDisk(t *testing.T, project Files, output string) Files {
	t.Helper()
	return builtOnDiskWith(t, project, source.Request{Output: output})
}

func builtOnDiskWith(t *testing.T, project Files, o source.Request) Files {
	t.Helper()
	folder, out := t.TempDir(), t.TempDir()
	for name, data := range project {
		path := filepath.Join(folder, name)
		if os.MkdirAll(filepath.Dir(path), 0o777) != nil || os.WriteFile(path, data, 0o666) != nil {
			t.Fatal("cannot write", path)
		}
	}
	loaded, err := books.Load(t.Context(), files.Disk, nil, filepath.Join(folder, "x.yaml"))
	if err == nil {
		o.Output = filepath.Join(out, o.Output)
		_, err = loaded.Build(t.Context(), o)
	}
	if err != nil {
		t.Fatal(err)
	}
	return filesIn(t, os.DirFS(out))
}

func (d *driver) allPages() (pages []string) {
	d.Helper()
	for i, document := range d.good("preview", nil).Documents {
		for index := range document.Pages {
			pages = append(pages, d.page(i, index))
		}
	}
	return pages
}

func TestThePreviewTheDownloadAndTheCommandAgree(t *testing.T) {
	logo := Files{"art/logo.png": []byte(desk.Photograph(600, 600))}
	for name, c := range map[string]struct {
		text, output string
		given        Files
		want         string
	}{
		"book":      {smallBook + "logo: art/logo.png\ncover: {design: plain}\n", "x.pdf", logo, "x.pdf"},
		"editions":  {smallBook + "editions: {letter: {page: {size: letter}}}\n", "x.pdf", nil, "x-letter.pdf x.pdf"},
		"worksheet": {smallTerm, "x.pdf", nil, "x-week-1-key.pdf x-week-1.pdf x-week-2-key.pdf x-week-2.pdf"},
		"newspaper": {strings.Replace(smallRun, "01-08", "01-04", 1) + "files: [panel]\n", "", nil,
			"2027-01-04.pdf proof-2027-01-04-to-2027-01-04.pdf proof.pdf puzzles.json"},
	} {
		t.Run(name, func(t *testing.T) {
			drafts := newDriver(t, strings.NewReplacer("count: 2", "count: 1", "01-04", "01-01").Replace(c.text))
			drafts.add(c.given)
			drafts.good("preview", nil)
			drafts.text = c.text
			shown := drafts.allPages()

			fresh := newDriver(t, c.text)
			fresh.add(c.given)
			saved := download(t, fresh.good("pack", nil))
			got, want := download(t, fresh.storing("build", nil)), builtOnDisk(t, saved, c.output)
			delete(want, "x-front.png")
			if names := strings.Join(namesOf(got), " "); names != c.want || !maps.EqualFunc(got, want, bytes.Equal) {
				t.Errorf("the download, %s, differs from the command's %v", names, namesOf(want))
			}
			// Another seed from the page shows that these pages come from the lock.
			locked := newDriver(t, c.text)
			locked.add(fresh.studio.files)
			if locked.seed = "another"; !slices.Equal(locked.allPages(), shown) {
				t.Error("the downloaded puzzles are not those of the preview")
			}
			if drafts.seed = "another"; slices.Equal(drafts.allPages(), shown) {
				t.Error("a preview has left a lock, or the seed is not used")
			}
		})
	}
}

func TestEachFormatGivesItsFiles(t *testing.T) {
	const one = "sections: [{size: 6, count: 1}]\ndpi: 72\n"
	const printed = "page: {printer: kdp, size: 6x9in}\ncover: {design: plain}\nsections: [{size: 6, count: 24, per-page: 1}]\n"
	for _, c := range [][4]string{
		{one, "html", "x.html", "x.html"},
		{one, "json", "x.json", "x.json"},
		{one, "svg", "x-svg.zip", "answer-001.svg puzzle-001.svg puzzles.csv"},
		{one, "png", "x-png.zip", "answer-001.png puzzle-001.png puzzles.csv"},
		{"kind: worksheet\nversions: 1\n" + one, "svg", "x-svg.zip", "x-key.svg x.svg"},
		{printed, "pdf", "x-pdf.zip", "x-cover.pdf x-front.png x.pdf"},
	} {
		d := newDriver(t, c[0])
		a := d.good("build", fields{"format": c[1]})
		if names := strings.Join(namesOf(download(t, a)), " "); a.Download != c[2] || names != c[3] || a.files["x.lock"] == nil {
			t.Errorf("%s: got %s with %s", c[1], a.Download, names)
		}
		if d.progress["files"] == 0 || c[0] == printed && (d.progress["puzzles"] != 24 || d.progress["pages"] < 24) {
			t.Errorf("%s: the progress ends at %v", c[1], d.progress)
		}
	}
}

func (d *driver) records() []output.Record {
	d.Helper()
	return desk.ParseRecords(d, string(d.good("build", fields{"format": "json"}).files["x.json"]))
}

func TestReplaceChangesOnlyThatPuzzle(t *testing.T) {
	for _, text := range []string{smallBook, smallTerm, smallTerm + "per-sheet: 2\n", smallRun} {
		d := newDriver(t, text)
		var ids []string
		for _, document := range d.good("preview", nil).Documents {
			for _, p := range document.Puzzles {
				ids = append(ids, p.ID)
			}
		}
		before := desk.PuzzlesOf(d.records())
		if len(ids) != len(before) {
			t.Fatalf("%d puzzles can be replaced, of %d", len(ids), len(before))
		}
		for _, at := range []int{3, 0, 3, len(ids) - 1} {
			d.storing("replace", fields{"puzzle": ids[at]})
			after := desk.PuzzlesOf(d.records())
			for i := range before {
				if (before[i] != after[i]) != (i == at) {
					t.Errorf("replacing %s: %s went from %s to %s", ids[at], ids[i], before[i], after[i])
				}
			}
			before = after
		}
		for _, id := range []string{"", "99", "0/9/1", "-1/0/1", "0/0/9", "2031-01-01"} {
			if a := d.call("replace", fields{"puzzle": id}, nil); len(a.files) > 0 || len(a.Problems) != 1 {
				t.Errorf("replacing %q gives %+v", id, a.Problems)
			}
		}
	}
}

func TestPuzzlesFromAFileCannotBeReplaced(t *testing.T) {
	d := newDriver(t, smallBook)
	own := d.records()[0].Puzzle
	for _, kind := range []string{"kind: book\n", "kind: worksheet\nversions: 1\n"} {
		d.text = kind + "sections: [{from: mine/own.txt}, {size: 8, count: 1}]\n"
		d.add(Files{"mine/own.txt": []byte(own)})
		if puzzles := d.good("preview", nil).Documents[0].Puzzles; len(puzzles) != 2 || !puzzles[0].Own || puzzles[1].Own {
			t.Errorf("got %+v", puzzles)
		}
	}
}
