package picture

import (
	"bytes"
	"image"
	"image/color"
	"image/jpeg"
	"image/png"
	"strings"
	"testing"

	"binarybook/layout/page"
	"binarybook/testdata/need"
)

// turnedJPEG returns a file that is red at the right and green at the foot, with an orientation and a secret.
func turnedJPEG(t testing.TB, orientation byte) string {
	t.Helper()
	pixels := image.NewRGBA(image.Rect(0, 0, 48, 32))
	for i := range 48 * 32 {
		pixels.Set(i%48, i/48, color.RGBA{R: uint8(i % 48 * 5), G: uint8(i / 48 * 7), A: 255})
	}
	var file bytes.Buffer
	if err := jpeg.Encode(&file, pixels, nil); err != nil {
		t.Fatal(err)
	}
	tiff := "MM\x00*\x00\x00\x00\x08\x00\x01\x01\x12\x00\x03\x00\x00\x00\x01\x00" + string(rune(orientation)) + "\x00\x00"
	if orientation%2 == 0 {
		tiff = "II*\x00\x08\x00\x00\x00\x01\x00\x12\x01\x03\x00\x01\x00\x00\x00" + string(rune(orientation)) + "\x00\x00\x00"
	}
	return "\xff\xd8\xff\xe1\x00\x28Exif\x00\x00" + tiff + "\x00\x00\x00\x00secret" + file.String()[2:] + "secret"
}

func pixelsOf(t *testing.T, p *page.Picture) *image.NRGBA {
	t.Helper()
	pixels, err := p.Raster.Pixels(p.Raster.Size)
	if err != nil {
		t.Fatal(err)
	}
	return pixels
}

func sameAsImageMagick(t *testing.T, file string) {
	t.Helper()
	p := read(t, file)
	want := need.Output(t, "convert", saved(t, "in", file), "-auto-orient", "-colorspace", "sRGB", "png:-")
	if n := unlike(t, pixelsOf(t, p), want, 24); n > 0 || p.W != float64(p.Raster.Size.X) {
		t.Errorf("%d pixels differ, or the width is not %g", n, p.W)
	}
	if !p.Raster.Lossy {
		if file[0] == 0xff {
			t.Error("a JPEG should stay one")
		}
		return
	}
	stored, err := p.Raster.JPEG(p.Raster.Size)
	if err != nil || file[1:4] == "PNG" || bytes.Contains(stored, []byte("secret")) {
		t.Fatalf("only a lossy file should become a JPEG, and without its metadata: %v", err)
	}
	kept, err := jpeg.Decode(bytes.NewReader(stored))
	if err != nil || unlike(t, kept, want, 24) > 0 || (kept.ColorModel() == color.YCbCrModel) != p.Raster.Colour {
		t.Errorf("the JPEG is not the same picture: %v", err)
	}
}

func TestEveryOrientation(t *testing.T) {
	for orientation := range byte(8) {
		sameAsImageMagick(t, turnedJPEG(t, 1+orientation))
	}
}

func TestKindsOfFile(t *testing.T) {
	source := saved(t, "a.jpg", turnedJPEG(t, 1))
	const fading = "-alpha set -channel A -fx i/w +channel "
	for _, how := range []string{
		"-interlace Plane jpg:-", "-colorspace CMYK jpg:-", "-colorspace Gray jpg:-", "png8:-", "png48:-", "-interlace PNG png24:-",
		fading + "png32:-", fading + "png64:-", fading + "png8:-", "-colorspace Gray " + fading + "png:-",
		"-colorspace Gray -depth 16 png:-", "gif:-", fading + "gif:-", "-quality 95 webp:-", fading + "-quality 95 webp:-",
		fading + "-define webp:lossless=true webp:-",
	} {
		t.Run(how, func(t *testing.T) {
			file := need.Output(t, "convert", append([]string{source}, strings.Fields(how)...)...)
			sameAsImageMagick(t, file)
			if _, err := Read([]byte(file[:len(file)/3])); err == nil {
				t.Error("a third of the file was taken for the whole")
			}
		})
	}
}

func TestChanges(t *testing.T) {
	pixels := &image.NRGBA{Pix: []uint8{255, 0, 0, 255, 0, 0, 255, 51}, Stride: 8, Rect: image.Rect(0, 0, 2, 1)}
	var file strings.Builder
	if err := png.Encode(&file, pixels); err != nil {
		t.Fatal(err)
	}
	p := read(t, file.String())
	for name, c := range map[string]struct {
		got  *page.Picture
		want []uint8
	}{
		"grey":     {Grey(p), []uint8{76, 76, 76, 255, 29, 29, 29, 51}},
		"faded":    {Faded(p, 0.8), []uint8{255, 204, 204, 255, 204, 204, 255, 51}},
		"reduced":  {Reduced(p, 1), []uint8{213, 0, 43, 153}},
		"cropped":  {Cropped(p, page.Box{X: 1, W: 1, H: 1}), []uint8{0, 0, 255, 51}},
		"original": {p, []uint8{255, 0, 0, 255, 0, 0, 255, 51}},
	} {
		if got := pixelsOf(t, c.got).Pix; !bytes.Equal(got, c.want) {
			t.Errorf("%s: got %v", name, got)
		}
	}
	drawing := read(t, canvas(`<circle r="9" fill="red"/>`))
	if got := Faded(Grey(drawing), 0.5).Layers[0].Ink; got != (page.Ink{R: 166, G: 166, B: 166}) {
		t.Errorf("the drawing is %v", got)
	}
	small := Grey(Reduced(read(t, turnedJPEG(t, 1)), 12))
	stored, _ := small.Raster.JPEG(small.Raster.Size) // nothing would not decode
	if c, err := jpeg.DecodeConfig(bytes.NewReader(stored)); err != nil || c.ColorModel != color.GrayModel || c.Height != 8 {
		t.Errorf("the JPEG is %+v, %v", c, err)
	}
}
