package picture

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	stdpng "image/png"
	"maps"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"binarybook/internal/problem"
	"binarybook/layout/export/pdf"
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
	"dashes": canvas(`<g fill="none" stroke="navy" stroke-width="3"><circle cx="25" cy="25" r="18" stroke-dasharray="9,4"/>
		<rect x="55" y="8" width="35" height="30" stroke-dasharray="12 3 5" stroke-dashoffset="-17"/>
		<rect x="60" y="70" width="20" height="20" stroke-dasharray="15 5" stroke-dashoffset="7"/>
		<path d="M8 52L92 60" stroke-dasharray="0 8" stroke-linecap="square"/><path d="M8 62h40" stroke-dasharray="0 5"/>
		<path d="M8 90C10 50 40 110 50 70" stroke-dasharray="0 5% 4 5" stroke-linecap="round"/><path d="M5 97h90" stroke-dasharray="0"/></g>`),
	"see-through": canvas(`<rect y="20" width="100" height="20" fill="navy"/><rect y="65" width="100" height="20" fill="gold"/>
		<circle cx="25" cy="25" r="17" fill="red" stroke="lime" stroke-width="10" opacity=".6"/>
		<circle cx="75" cy="25" r="17" fill="red" stroke="lime" stroke-width="10" fill-opacity=".4" stroke-opacity=".5"/>
		<g opacity=".5"><rect x="10" y="55" width="40" height="20"/><g opacity=".8"><circle cx="50" cy="75" r="18" fill="blue"/></g></g>`),
	"clipping paths": canvas(`<clipPath id="a" transform="rotate(10)"><circle cx="25" cy="20" r="15"/><use href="#r" x="9"/></clipPath>
		<defs><rect id="r" x="25" y="5" width="15" height="12" fill="none" opacity="0"/></defs><rect width="50" height="35" clip-path="url(#a)"/>
		<clipPath id="b" clipPathUnits="objectBoundingBox" clip-rule="evenodd"><path d="M.5 0L1 1H0zM.5 .4l.2 .4h-.4z"/></clipPath>
		<g clip-path="url('#b')" transform="translate(55 5)"><rect width="20" height="40" fill="red"/><circle cx="25" cy="25" r="15"/></g>
		<clipPath id="e"/><rect width="99" height="99" clip-path="url(#e)"/>`),
	"linear gradients": canvas(`<linearGradient id="a"><stop stop-color="red"/><stop offset="40%" stop-color="gold" stop-opacity=".2"/>
		<stop offset=".7" stop-color="blue"/><stop offset="1" style="stop-color:currentColor"/></linearGradient>
		<linearGradient id="b" href="#a" x1=".3" x2=".6" y2=".2" spreadMethod="reflect"/>
		<linearGradient id="c" xlink:href="#b" gradientTransform="rotate(40)" spreadMethod="repeat"/>
		<linearGradient id="d" href="#a" gradientUnits="userSpaceOnUse" x1="55" x2="90%" gradientTransform="skewX(10)"/>
		<rect y="20" width="100" height="9"/><path d="M5 45Q25-35 45 45z" fill="url(#a)" color="lime"/>
		<rect x="55" y="5" width="40" height="30" fill="url(#b)"/><circle cx="25" cy="75" r="20" fill="url(#c)" fill-opacity=".7"/>
		<path d="M58 55L92 70 58 90" fill="url(#gone) tan" stroke="url(#d)" stroke-width="8"/>`),
	"radial gradients": canvas(`<radialGradient id="a"><stop stop-color="red"/>
		<stop offset="1" stop-color="blue" stop-opacity=".3"/></radialGradient>
		<radialGradient id="b" href="#a" fx=".3" fy=".4" r=".3" spreadMethod="reflect"/><radialGradient id="c" href="#a" fr=".2" fx=".6"/>
		<radialGradient id="d" href="#a" cx="0" cy="0" r="1" gradientUnits="userSpaceOnUse"
			gradientTransform="translate(75 75) rotate(30) scale(25 9)"/>
		<rect width="50" height="30" fill="url(#a)"/><rect x="50" width="50" height="50" fill="url(#b)"/>
		<rect y="50" width="50" height="50" fill="url(#c)"/><rect x="50" y="50" width="50" height="50" fill="url(#d)"/>`),
	"masks": canvas(`<mask id="a" maskContentUnits="objectBoundingBox" width=".9"><circle cx=".5" cy=".5" r=".5" fill="#fa0"/></mask>
		<rect y="40" width="100" height="20" fill="red"/><rect x="10" y="10" width="70" height="80" mask="url(#a)"/>`),
	"viewports": canvas(`<symbol id="s" viewBox="0 0 2 2" preserveAspectRatio="xMaxYMin slice"><circle cx="1" cy=".6" r=".6"/></symbol>
		<use href="#s" width="40" height="25"/><use href="#s" width="30" height="20" transform="translate(60) rotate(20)" fill="red"/>
		<svg x="5" y="50" width="40" height="20" viewBox="1 1 2 2" preserveAspectRatio="xMinYMax"><circle cx="2" cy="2" r="1.2"/></svg>
		<svg x="50" y="50" width="20" height="30" viewBox="0 0 2 2" preserveAspectRatio="none" overflow="auto">
		<circle cx="1" cy="1" r="1.3"/></svg>`),
	"styles": canvas(`<style>.a{fill:red ! important} #b{fill:blue} rect{/* } */ fill: teal}</style>
		<rect class="a" id="b" style="fill:lime" width="30" height="30"/><rect x="40" width="30" height="30"/>
		<g font-size="20"><rect y="2em" width="1em" height="2em" font-size="50%" style="/* fill:red; */ fill:/**/gold"/></g>
		<text x="1 2"> <tspan/></text><switch><circle r="90" requiredExtensions="a"/><circle cx="70" cy="70" r="9"/><circle r="90"/></switch>`),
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

// withFiles adds to the drawings those written as editors write them, and those that once went wrong.
func withFiles(t testing.TB) map[string]string {
	all := maps.Clone(drawings)
	for _, path := range []string{
		"testdata/illustrator.svg", "testdata/inkscape.svg", "testdata/canva.svg", "testdata/figma.svg",
		"../../testdata/faults/shadow.svg", "../../testdata/faults/entity.svg", "../../testdata/faults/round-clip.svg",
	} {
		data, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		all[filepath.Base(path)] = string(data)
	}
	return all
}

// apart counts the pixels of a picture that are not within a margin of any pixel beside their place in another.
// So renderers may differ in how they smooth an edge, but not in colour.
func apart(got, want image.Image, margin int) (count int) {
	channels := func(m image.Image, x, y int) [3]int {
		r, g, b, _ := m.At(min(max(x, 0), m.Bounds().Dx()-1), min(max(y, 0), m.Bounds().Dy()-1)).RGBA()
		return [3]int{int(r >> 8), int(g >> 8), int(b >> 8)}
	}
	for y := range want.Bounds().Dy() {
		for x := range want.Bounds().Dx() {
			ours := channels(got, x, y)
			var reached, unpassed [3]bool
			all := [3]bool{true, true, true}
			for i := 0; i < 9 && (reached != all || unpassed != all); i++ { // from the pixel's own place
				for c, theirs := range channels(want, x+(i+1)%3-1, y+(i/3+1)%3-1) {
					reached[c], unpassed[c] = reached[c] || ours[c] >= theirs-margin, unpassed[c] || ours[c] <= theirs+margin
				}
			}
			if reached != all || unpassed != all {
				count++
			}
		}
	}
	return count
}

func decoded(t *testing.T, file string) image.Image {
	t.Helper()
	pixels, err := stdpng.Decode(strings.NewReader(file))
	if err != nil {
		t.Fatal(err)
	}
	return pixels
}

func TestDrawingsLookAsLibrsvgShowsThem(t *testing.T) {
	for name, file := range withFiles(t) {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			// The page is coloured, so that what is see-through shows, and wider than the picture, so that what is not clipped does.
			sheet := page.Page{W: 440, H: 440, Items: []page.Item{
				page.Image{Box: page.Box{W: 440, H: 440}, Picture: read(t, canvas(`<rect width="100" height="100" fill="#bde"/>`))},
				page.Image{Box: page.Box{W: 400, H: 400}, Picture: read(t, file)},
			}}
			var ours bytes.Buffer
			if err := png.Write(&ours, sheet, 72, false); err != nil {
				t.Fatal(err)
			}
			theirs := decoded(t, need.Output(t, "rsvg-convert", "-w", "400", "-h", "400", saved(t, "a.svg", file)))
			want := image.NewRGBA(image.Rect(0, 0, 440, 440))
			draw.Draw(want, want.Rect, image.NewUniform(color.RGBA{0xbb, 0xdd, 0xee, 0xff}), image.Point{}, draw.Src)
			draw.Draw(want, want.Rect, theirs, image.Point{}, draw.Over)
			if n := apart(decoded(t, ours.String()), want, 8); n > 60 {
				t.Errorf("%d pixels differ in colour", n)
			}
			if n := unlike(t, want, ours.String(), 80); n > 30 {
				t.Errorf("%d pixels differ", n)
			}
			if !strings.HasSuffix(name, ".svg") {
				return
			}
			var printed bytes.Buffer
			if err := pdf.Write(t.Context(), &printed, slices.Values([]page.Page{sheet}), pdf.Options{}); err != nil {
				t.Fatal(err)
			}
			shown := need.Output(t, "pdftocairo", "-png", "-singlefile", "-r", "72", saved(t, "a.pdf", printed.String()), "-")
			if n := apart(decoded(t, shown), want, 8); n > 60 {
				t.Errorf("%d pixels of the PDF differ in colour", n)
			}
		})
	}
}

// The librsvg of Debian gets these wrong, so each is compared with a plainer way to say the same.
func TestDrawingsThatSayTheSame(t *testing.T) {
	const disc = `<circle cx="50" cy="50" r="32"/>`
	for _, same := range [][2]string{
		{canvas(`<circle cx="50" cy="50" r="2rem" font-size="3"/>`), canvas(disc)},
		{`<svg viewBox="0 0 100 100" style="font-size:8px"><circle cx="50" cy="50" r="4rem"/></svg>`, canvas(disc)},
		{canvas(`<circle cx="50" cy="50" r="32" style="fill:#000;fill:color(display-p3 0 0 0)"/>`), canvas(disc)},
		{`<!DOCTYPE svg [<!-- <!ENTITY r "1"> --><!ENTITY r "32"><!ENTITY c '<circle cx="50" cy="50" r="&r;"/>'>]>` + canvas("&c;"),
			canvas(disc)},
		{canvas(`<defs><svg id="a" viewBox="0 0 2 2" width="9" height="9"><rect width="2" height="1"/></svg></defs>
		<use href="#a" width="64" height="64"/>`),
			canvas(`<rect width="64" height="32"/>`)},
		{canvas(`<path d="M0 9h80" stroke="red" pathLength="4" stroke-dasharray="1"/>`), canvas(`<path d="M0 9h20m20 0h20" stroke="red"/>`)},
		{`<svg viewBox="0 0 100 100" style="background:red">` + disc + "</svg>", canvas(`<rect width="100" height="100" fill="red"/>` + disc)},
		{canvas(`<symbol id="a" viewBox="0 0 2 2" preserveAspectRatio="xMaxYMin slice"><circle cx="1" cy="1" r="1"/></symbol>
			<use href="#a" width="80" height="40" style="FILL:red"/>`), canvas(`<path d="M0 40a40 40 0 0 1 80 0z" fill="red"/>`)},
		{canvas(`<clipPath id="a" clip-path="url(#b)"><circle cx="50" cy="50" r="45"/></clipPath><clipPath id="b">` + disc +
			`</clipPath><rect width="99" height="99" clip-path="url(#a)"/>`), canvas(disc)},
		{canvas(`<linearGradient id="a"><stop offset=".5"/><stop offset=".1" stop-opacity="0"/></linearGradient>
			<rect width="80" height="50" fill="url(#a)"/>`), canvas(`<rect width="40" height="50"/>`)},
		{canvas(`<mask id="a" style="mask-type:alpha">` + disc + `</mask><rect width="99" height="99" mask="url(#a)"/>`), canvas(disc)},
	} {
		var shown [2]bytes.Buffer
		for i, file := range same {
			sheet := page.Page{W: 100, H: 100, Items: []page.Item{page.Image{Box: page.Box{W: 100, H: 100}, Picture: read(t, file)}}}
			if err := png.Write(&shown[i], sheet, 72, false); err != nil {
				t.Fatal(err)
			}
		}
		if n := unlike(t, decoded(t, shown[0].String()), shown[1].String(), 60); n > 0 {
			t.Errorf("%s: %d pixels differ", same[0], n)
		}
	}
}

func TestSmallThingsUnderLargeMasksAreNotTooIntricate(t *testing.T) {
	read(t, canvas(`<mask id="a" maskUnits="userSpaceOnUse"><rect width="100" height="100" fill="grey"/></mask>`+
		strings.Repeat(`<circle r="5" mask="url(#a)"/>`, 200)))
}

func TestFlatDrawingsKeepTheirOutlines(t *testing.T) {
	all := withFiles(t)
	all["swatch"] = canvas(`<linearGradient id="a"><stop stop-color="red"/></linearGradient><circle r="9" fill="url(#a)"/>`)
	for _, name := range []string{"dashes", "clips", "use", "styles", "entity.svg", "swatch"} {
		if read(t, all[name]).Layers == nil {
			t.Errorf("%s became pixels", name)
		}
	}
}

func TestRefusalsNameTheProblem(t *testing.T) {
	dot := func(attributes string) string { return canvas(`<circle r="1" ` + attributes + "/>") }
	bomb, laughs := `<g id="g0"/>`, `<!ENTITY e0 "">`
	for i := range 30 {
		laughs += fmt.Sprintf(`<!ENTITY e%d "&e%d;&e%[2]d;">`, i+1, i)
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
		"with text": canvas("<text><tspan>a</tspan></text>"), "an image": canvas("<image/>"),
		`"url(#a)"`: canvas(`<circle r="1" fill="url(#a)"/>`),
		"filter":    dot(`style="filter:url(#a)"`), "mask: url(#a)": dot(`mask="url(#a)"`), `"g > a"`: canvas("<style>g > a{}</style>"),
		`colour "reed"`: dot(`fill="reed"`), "link": canvas(`<use href="b.svg#a"/>`), "clip-path: circle(9)": dot(`clip-path="circle(9)"`),
		"cx: 3vw": dot(`cx="3vw"`), "opacity: var(--a)": dot(`style="opacity:var(--a)"`), "rotate: 9deg": dot(`style="rotate: 9deg"`),
		"rgb(var": dot(`fill="rgb(var(--r), 0, 0)"`), "&st0": dot(`style="&st0;"`), "arcs": dot(`stroke-linejoin="arcs"`),
		"systemLanguage": canvas(`<switch><g systemLanguage="de"/></switch>`), "cy: 1em": dot(`cy="1em" font-size="large"`),
		"linearRGB": dot(`color-interpolation="linearRGB"`), "blend mode": dot(`style="mix-blend-mode:multiply"`),
		`"set"`: canvas(`<circle r="1"><set/></circle>`), "@import": canvas(`<style>@import "a.css";</style>`),
		"xml-stylesheet": `<?xml-stylesheet href="a.css"?>` + dot(""), `to "far"`: `<!DOCTYPE svg [<!ENTITY far SYSTEM "a.txt">]>` + dot(""),
		"drop shadow": canvas(`<filter id="a"><feGaussianBlur/></filter><circle r="1" filter="url(#a)"/>`),
		"pattern":     canvas(`<pattern id="a"/><circle r="1" fill="url(#a)"/>`),

		"limit of 10 MB": "<!DOCTYPE svg [" + laughs + "]>" + canvas("&e30;"), "of 10 MB": `<!DOCTYPE svg [<!ENTITY a "&a;">]>` + canvas("&a;"),
		"too intricate":     dot(`stroke="red" stroke-dasharray="1e-9"`),
		"is too intricate":  canvas(strings.Repeat(`<rect width="100" height="100" opacity=".1"/>`, 1000)),
		"levels":            canvas(`<linearGradient id="a" href="#a"/><circle r="1" fill="url(#a)"/>`),
		"levels of":         canvas(`<clipPath id="a" clip-path="url(#a)"><circle r="1"/></clipPath><circle r="1" clip-path="url(#a)"/>`),
		"levels of nesting": canvas(`<mask id="a"><circle id="b" r="1" mask="url(#a)"/></mask><use href="#b"/>`),
		"100 levels":        canvas(`<use id="a" href="#a"/>`), "nesting": canvas(strings.Repeat("<g>", 200)), "50,000": canvas(bomb),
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
	for _, file := range withFiles(f) {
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
