package picture

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	stdpng "image/png"
	"math"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"binarybook/internal/problem"
	"binarybook/layout/export/png"
	"binarybook/layout/page"
	"binarybook/testdata/need"
)

func canvas(inside string) string {
	return `<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" viewBox="0 0 100 100">` + inside + "</svg>"
}

var drawings = map[string]string{
	"shapes": canvas(`<rect x="5" y="5" width="40" height="30" rx="9" fill="teal"/><circle cx="70%" cy="20" r="15" fill="#f80"/>
		<ellipse cx="30" cy="70" rx="25" ry="12" fill="rgb(10, 128, 200)"/><polygon points="60,50 95,55 70,95" fill="#12ab34"/>`),
	"curves": canvas(`<path d="M5 30C5 0 40 0 40 30s30 30 30 0l10-9.5.5 30H5zm0 40q15-30 30 0t30 0T95 70V95L5 90"/>`),
	"arcs":   canvas(`<path d="M20 30a15 10 30 1010-10zM60 30a15 10 30 1 1 10-10zM10 70A20 20 0 0 0 40 70zM60 80a2 1 0 0 1 30 0z"/>`),
	"strokes": canvas(`<g fill="none" stroke="navy" stroke-width="7"><path d="M8 30L20 10 32 30"/>
		<path d="M40 30L52 10 64 30" stroke-linejoin="round" stroke-linecap="round"/><circle cx="25" cy="60" r="14" fill="gold"/>
		<polyline points="72 30 82 10 92 30" stroke-linejoin="bevel" stroke-linecap="square"/><path d="M10 90h0" stroke-linecap="round"/>
		<path d="M50 50h30v20zM30 90C90 60 40 110 95 80"/><line x1="92" y1="40" x2="92" y2="70"/><circle cx="55" cy="70" r="4"/></g>`),
	"even-odd": canvas(`<g fill-rule="evenodd"><path d="M5 5h40v40H5zM12 12h26v26H12zM20 25a5 5 0 0 1 10 0a5 5 0 0 1-10 0"/>
		<path d="M75 3L89 45 53 19H97L61 45z"/><path d="M5 55h30v30H5zM20 65h30v30H20zM60 55h30v30H60zM60 55h15v15H60z"/></g>`),
	"transforms": canvas(`<g transform="translate(50,10) rotate(30 5 5) scale(2 1)"><rect width="15" height="20" stroke="red"/></g>
		<rect width="20" height="20" transform="matrix(1 0 0 -1 5 90)skewX(20) skewY(10)"/><circle cx="100" cy="100" r="30"/>`),
	"use": canvas(`<defs><path id="a" d="M0 0h20L0 20z"/><linearGradient id="unused"/></defs><use xlink:href="#a" x="5" fill="red"/>
		<symbol id="s" viewBox="0 0 2 2"><circle cx="1" cy="1" r="1" fill="currentColor"/></symbol>
		<use href="#s" x="40" y="40" width="50" height="30" color="green"/>`),
	"opacity": canvas(`<g opacity=".5"><rect width="50" height="50" fill-opacity="50%"/></g>
		<rect x="50" width="50" height="9" fill="#f008"/>
		<text display="none">a</text><rect y="60" width="50" height="20" visibility="hidden"/>`),
	"clips": canvas(`<defs><clipPath id="all"><rect width="100" height="100" fill="white"/></clipPath>
		<clipPath id="part"><path d="M 10 10 L 60 10 L 60 50 L 10 50 Z M 10 10 "/></clipPath></defs>
		<g clip-path="url(#all)"><g clip-path="url(#part)" transform="translate(9)"><circle cx="50" cy="50" r="30"/></g></g>`),
	"editor": `<?xml version="1.0" encoding="iso-8859-1"?><!DOCTYPE svg [<!ENTITY ns "http://example.org/">]>
		<svg xmlns="http://www.w3.org/2000/svg" xmlns:i="&ns;" width="20mm" height="20mm" viewBox="-10 -10 20 20"><i:view/>
		<style><![CDATA[/* a */ .b,.c{fill:red} .a{fill:blue;} #d{fill:lime} rect{fill:gray}]]></style><switch>
		<foreignObject requiredExtensions="&ns;"/><g><rect class="a b" fill="tan" x="-9" width="5" height="5"/>
		<rect class="c" id="d" width="5" height="5"/><rect class="c" style="fill: plum" y="-9" width="5" height="5"/></g></switch></svg>`,
}

func saved(t *testing.T, name, content string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	if err := os.WriteFile(path, []byte(content), 0o644); err != nil {
		t.Fatal(err)
	}
	return path
}

func read(t *testing.T, file string) *page.Picture {
	t.Helper()
	p, err := Read([]byte(file))
	if err != nil {
		t.Fatal(err)
	}
	return p
}

// unlike counts the pixels that differ by more than a margin, out of 255.
func unlike(t *testing.T, got image.Image, pngFile string, margin float64) (count int) {
	t.Helper()
	want, err := stdpng.Decode(strings.NewReader(pngFile))
	if err != nil || want.Bounds() != got.Bounds() {
		t.Fatalf("%v, or the size %v is wrong", err, got.Bounds())
	}
	for y := range want.Bounds().Dy() {
		for x := range want.Bounds().Dx() {
			r, g, b, a := got.At(x, y).RGBA()
			wantR, wantG, wantB, wantA := want.At(x, y).RGBA()
			gap := func(a, b uint32) float64 { return math.Abs(float64(a)-float64(b)) / 257 }
			if max(gap(r, wantR), gap(g, wantG), gap(b, wantB), gap(a, wantA)) > margin {
				count++
			}
		}
	}
	return count
}

func TestDrawingsLookAsLibrsvgShowsThem(t *testing.T) {
	for name, file := range drawings {
		t.Run(name, func(t *testing.T) {
			// The page is wider than the picture, so that whatever is not clipped shows.
			sheet := page.Page{W: 440, H: 440, Items: []page.Item{page.Image{Box: page.Box{W: 400, H: 400}, Picture: read(t, file)}}}
			var ours bytes.Buffer
			err := png.Write(&ours, sheet, 72, false)
			got, decodeErr := stdpng.Decode(&ours)
			if err = errors.Join(err, decodeErr); err != nil {
				t.Fatal(err)
			}
			theirs := saved(t, "a.png", need.Output(t, "rsvg-convert", "-b", "white", "-w", "400", "-h", "400", saved(t, "a.svg", file)))
			if n := unlike(t, got, need.Output(t, "convert", theirs, "-background", "white", "-extent", "440x440", "png:-"), 60); n > 30 {
				t.Errorf("%d pixels differ", n)
			}
		})
	}
}

func TestRefusalsNameTheProblem(t *testing.T) {
	bomb := `<g id="g0"/>`
	for i := range 30 {
		bomb += fmt.Sprintf(`<g id="g%d"><use href="#g%d"/><use href="#g%[2]d"/></g>`, i+1, i)
	}
	var tangle strings.Builder
	for i := range 20_000 {
		fmt.Fprintf(&tangle, " %d %d", i*37%101, i*59%103)
	}
	for want, file := range map[string]string{
		"empty": "", "HEIC": "\x00\x00\x00\x18ftypheic", "WebP": "RIFF....WEBP", "animated": "RIFF....WEBPVP8X....\x02",
		"GIF": "GIF89a", "PDF": "%PDF-1.4", "not a PNG": "hello",
		"web page": "<html></html>", "damaged or unusual PNG": "\x89PNG\r\n\x1a\n", "damaged or unusual JPEG": "\xff\xd8\xff\xe1\xff",
		"65535 pixels, more than the limit of 50 million": "\xff\xd8\xff\xc0\x00\x0b\x08\xff\xff\xff\xff\x01\x01\x11\x00\xff\xda\x00\x02",

		"damaged or unusual SVG": canvas(`<path d="M0 0L1"/>`), "without a size": "<svg/>", "nothing to see": canvas(""),
		"with text": canvas("<text>a</text>"), "an image": canvas("<image/>"), "gradient": canvas(`<circle r="1" fill="url(#a)"/>`),
		"filter": canvas(`<g style="filter:url(#a)"/>`), "mask": canvas(`<g mask="url(#a)"/>`), `"g > a"`: canvas("<style>g > a{}</style>"),
		"dashed": canvas(`<circle r="1" stroke="red" stroke-dasharray="1"/>`), `colour "reed"`: canvas(`<circle r="1" fill="reed"/>`),
		"clipping": canvas(`<clipPath id="c"><circle r="50"/></clipPath><g clip-path="url(#c)"/>`), "link": canvas(`<use href="b.svg#a"/>`),
		"100 levels": canvas(`<use id="a" href="#a"/>`), "nesting": canvas(strings.Repeat("<g>", 200)), "50,000": canvas(bomb),
		"10 MB": canvas(strings.Repeat(" ", 1e7)), "intricate": canvas(`<path fill-rule="evenodd" d="M` + tangle.String() + `"/>`),
	} {
		_, err := Read([]byte(file))
		if refusal, is := errors.AsType[*problem.Problem](err); !is || !strings.Contains(err.Error(), want) ||
			problem.Terminal().Hint(refusal) == "" {
			t.Errorf("%s: got %v", want, err)
		}
	}
}

func FuzzRead(f *testing.F) {
	for _, file := range drawings {
		f.Add([]byte(file))
	}
	f.Add([]byte(turnedJPEG(f, 6)))
	var small bytes.Buffer
	if err := stdpng.Encode(&small, image.NewNRGBA(image.Rect(0, 0, 2, 2))); err != nil {
		f.Fatal(err)
	}
	f.Add(small.Bytes())
	f.Fuzz(func(t *testing.T, data []byte) {
		p, err := Read(data)
		if err != nil {
			if _, is := errors.AsType[*problem.Problem](err); !is {
				t.Fatalf("%v has no fix", err)
			}
			return
		}
		if !(p.W > 0 && p.H > 0) || (p.Raster == nil) == (p.Layers == nil) {
			t.Fatalf("got %+v", p)
		}
		room := page.Box{W: p.W, H: p.H}.Inset(-max(p.W, p.H) / 100)
		for _, layer := range p.Layers {
			for _, s := range layer.Outline {
				if x, y := s.To.X, s.To.Y; !(x >= room.X && x <= room.Right() && y >= room.Y && y <= room.Bottom()) {
					t.Fatalf("%v is outside the picture", s.To)
				}
			}
		}
	})
}
