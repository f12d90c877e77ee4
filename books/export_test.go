package books_test

import (
	"encoding/csv"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"image/png"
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
	"binarybook/testdata/need"
	"binarybook/testdata/paper"
)

func tryExport(t *testing.T, d desk.Desk, spec, format string) (output.Result, error) {
	t.Helper()
	loaded, err := books.Load(t.Context(), files.Disk, nil, d.Put("spec.yaml", spec))
	if err != nil {
		t.Fatal(err)
	}
	return loaded.Export(t.Context(), format, source.Request{Output: d.Path("out")})
}

func export(t *testing.T, d desk.Desk, spec, format string) output.Result {
	t.Helper()
	result, err := tryExport(t, d, spec, format)
	if err != nil {
		t.Fatal(err)
	}
	return result
}

const exportDPI = 150

// pixelsOf renders a picture of any format with nothing behind it.
func pixelsOf(t *testing.T, path string) image.Image {
	t.Helper()
	data, dpi := desk.ReadText(t, path), fmt.Sprint(exportDPI)
	switch filepath.Ext(path) {
	case ".svg":
		data = need.Output(t, "rsvg-convert", "-d", dpi, "-p", dpi, path)
	case ".pdf":
		data = need.Output(t, "pdftocairo", "-png", "-transp", "-singlefile", "-r", dpi, path, "-")
	}
	picture, err := png.Decode(strings.NewReader(data))
	if err != nil {
		t.Fatal(err)
	}
	return picture
}

// onPaper lays a picture on white, with a margin.
func onPaper(picture image.Image) *image.Gray {
	sheet := image.NewGray(image.Rectangle{Max: picture.Bounds().Max.Add(image.Pt(20, 20))})
	draw.Draw(sheet, sheet.Rect, image.NewUniform(color.White), image.Point{}, draw.Src)
	draw.Draw(sheet, sheet.Rect.Inset(10), picture, image.Point{}, draw.Over)
	return sheet
}

func TestExportedPicturesAreTheBooksPuzzlesCroppedToTheGrid(t *testing.T) {
	t.Parallel()
	const spec = "dpi: 150\nback: [hints]\nsections: [{size: 6, count: 1}, {size: 8x6, count: 1}]"
	for _, format := range []string{"svg", "png", "pdf"} {
		d := desk.New(t)
		export(t, d, spec, format) // before any build, and with no seed
		for i, record := range d.Records(spec) {
			for what, want := range map[string]string{"puzzle": record.Puzzle, "answer": *record.Solution} {
				name := fmt.Sprintf("out/%s-%03d.%s", what, i+1, format)
				sheet := onPaper(pixelsOf(t, d.Path(name)))
				if grids := paper.GridsOn(sheet, exportDPI); len(grids) != 1 || grids[0].Pieces != want || grids[0].Shaded != record.Puzzle {
					t.Errorf("%s shows %v, not %s", name, grids, want)
				}
				if ink := paper.InkIn(sheet, sheet.Rect); !sheet.Rect.Inset(11).In(ink) {
					t.Errorf("%s has ink in %v of %v", name, ink, sheet.Rect)
				}
			}
		}
	}
}

func TestEmptyCellsAndTheHolesOfRingsAreSeeThrough(t *testing.T) {
	t.Parallel()
	const givens = "...1/.11./..0./0..1"
	for _, style := range []string{"{shade: false}", "{theme: modern, shade: false}", "{theme: playful, symbols: discs, shade: false}"} {
		for _, format := range []string{"svg", "png", "pdf"} {
			d := desk.New(t)
			d.Put("mine.txt", givens)
			export(t, d, "dpi: 150\nsections: [{from: mine.txt}]\nstyle: "+style, format)
			picture := pixelsOf(t, d.Path("out/puzzle-001."+format))
			side := picture.Bounds().Dx()
			for i, symbol := range strings.ReplaceAll(givens, "/", "") {
				want := map[rune]uint32{'1': 0xffff}[symbol]
				if _, _, _, alpha := picture.At((2*(i%4)+1)*side/8, (2*(i/4)+1)*side/8).RGBA(); alpha != want {
					t.Errorf("%s as %s: the middle of a %c has the alpha %d", style, format, symbol, alpha)
				}
			}
		}
	}
}

func TestTheIndexKeepsTitlesAsText(t *testing.T) {
	t.Parallel()
	guarded := []string{"=1+1", "@x", "+1", "-a", "007", "1-2", "3/4", "1e5", "50%", "March 2027", "5 May", "TRUE"}
	plain := []string{`Één, "twee"`, "Level 1", "8×8", "March", "a=b"}
	spec := "sections:\n"
	for _, title := range slices.Concat(guarded, plain) {
		spec += fmt.Sprintf("- {title: %q, size: 6x8, level: easy, count: 1}\n", title)
	}
	d := desk.New(t)
	export(t, d, spec, "")
	text, marked := strings.CutPrefix(d.Get("out/puzzles.csv"), "\xef\xbb\xbf")
	rows, err := csv.NewReader(strings.NewReader(text)).ReadAll()
	if !marked || err != nil || len(rows) != 1+len(guarded)+len(plain) {
		t.Fatalf("got %q, %v", text, err)
	}
	for i, title := range slices.Concat(guarded, plain) {
		if i < len(guarded) {
			title = "'" + title
		}
		want := []string{fmt.Sprint(i + 1), title, "Easy", "6x8", fmt.Sprintf("puzzle-%03d.svg", i+1), fmt.Sprintf("answer-%03d.svg", i+1)}
		if !slices.Equal(rows[i+1], want) {
			t.Errorf("got %q, want %q", rows[i+1], want)
		}
	}
}

func wantPictures(t *testing.T, d desk.Desk, want string) {
	t.Helper()
	paths, _ := filepath.Glob(d.Path("out/puzzle-*"))
	if got := strings.Join(baseNames(paths), " "); got != want {
		t.Errorf("the folder holds %s, not %s", got, want)
	}
}

func TestAnExportRemovesOnlyItsOwnStalePictures(t *testing.T) {
	t.Parallel()
	d := desk.New(t)
	export(t, d, "sections: [{size: 6, count: 3}]", "svg")
	d.Put("out/puzzle-003.svg", "edited")
	d.Put("out/puzzle-009.svg", "mine")
	result := export(t, d, "sections: [{size: 6, count: 1}]", "pdf")
	wantPictures(t, d, "puzzle-001.pdf puzzle-001.svg puzzle-003.svg puzzle-009.svg")
	for _, note := range []string{"removed 3 outdated files", "puzzle-003.svg: warning", "puzzle-009.svg: warning"} {
		desk.WantNote(t, result, note)
	}
	export(t, d, "sections: [{size: 8, count: 1}]", "pdf")
	wantPictures(t, d, "puzzle-001.pdf puzzle-003.svg puzzle-009.svg")
}

func TestAnExportNeverReplacesTheUsersFiles(t *testing.T) {
	t.Parallel()
	for _, name := range []string{"out/puzzles.csv", "out/answer-001.svg", "out/puzzle-002.svg"} {
		d := desk.New(t)
		export(t, d, "sections: [{size: 6, count: 1}]", "svg")
		lock, picture := d.Get("spec.lock"), d.Get("out/puzzle-001.svg")
		d.Put(name, "mine")
		_, err := tryExport(t, d, "sections: [{size: 8, count: 2}]", "svg")
		desk.WantError(t, err, filepath.Base(name), "would replace")
		if d.Get(name) != "mine" || d.Get("spec.lock") != lock || d.Get("out/puzzle-001.svg") != picture {
			t.Errorf("with %s in the way, files have changed", name)
		}
	}
}

func TestAnExportIsRepeatedWithoutItsReceipt(t *testing.T) {
	t.Parallel()
	d := desk.New(t)
	export(t, d, "sections: [{size: 6, count: 1}]", "svg")
	if err := os.Remove(d.Path("out/.binarybook-export.json")); err != nil {
		t.Fatal(err)
	}
	export(t, d, "sections: [{size: 6, count: 1}]", "svg")
}
