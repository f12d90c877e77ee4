package picture

import (
	"encoding/binary"
	"fmt"
	"image/color"
	"strings"
	"testing"

	"binarybook/testdata/need"
)

// profile returns an ICC profile from the XYZ of its red, green and blue, and the terms of its curve.
func profile(primaries [3][3]float64, curveKind byte, curve ...float64) string {
	fixed := func(head string, values ...float64) string {
		data := []byte(head)
		for _, v := range values {
			data = binary.BigEndian.AppendUint32(data, uint32(int32(v*65536)))
		}
		return string(data)
	}
	number := func(n int) string { return string(binary.BigEndian.AppendUint32(nil, uint32(n))) }
	const xyz, tableEnd = "XYZ \x00\x00\x00\x00", 132 + 7*12
	var table, tags string
	add := func(name, data string) {
		table += name + number(tableEnd+len(tags)) + number(len(data))
		tags += data
	}
	add("wtpt", fixed(xyz, 0.9642, 1, 0.8249))
	for i, channel := range []string{"r", "g", "b"} {
		add(channel+"XYZ", fixed(xyz, primaries[i][:]...))
		add(channel+"TRC", fixed("para\x00\x00\x00\x00\x00"+string(rune(curveKind))+"\x00\x00", curve...))
	}
	blank := func(n int) string { return strings.Repeat("\x00", n) }
	return number(tableEnd+len(tags)) + blank(4) + "\x04\x00\x00\x00mntrRGB XYZ " + blank(12) + "acsp" + blank(28) +
		fixed("", 0.9642, 1, 0.8249) + blank(48) + number(7) + table + tags
}

var (
	sRGBCurve = []float64{2.4, 1 / 1.055, 0.055 / 1.055, 1 / 12.92, 0.04045}
	sRGB      = profile([3][3]float64{{0.4361, 0.2225, 0.0139}, {0.3851, 0.7169, 0.0971}, {0.1430, 0.0606, 0.7139}}, 3, sRGBCurve...)
	displayP3 = profile([3][3]float64{{0.5151, 0.2412, -0.0011}, {0.2920, 0.6922, 0.0419}, {0.1571, 0.0666, 0.7841}}, 3, sRGBCurve...)
	adobeRGB  = profile([3][3]float64{{0.6097, 0.3111, 0.0195}, {0.2053, 0.6257, 0.0609}, {0.1492, 0.0632, 0.7445}}, 0, 2.2)
)

// convertedTo returns a file that ImageMagick has converted from sRGB: one colour at the left, and white at the right.
func convertedTo(t *testing.T, profilePath, kind string, c color.NRGBA) string {
	t.Helper()
	return need.Output(t, "convert", "-size", "32x32", fmt.Sprintf("xc:rgb(%d,%d,%d)", c.R, c.G, c.B), "xc:white", "+append",
		"-intent", "relative", "-black-point-compensation", "-profile", saved(t, "s.icc", sRGB), "-profile", profilePath,
		"-quality", "98", kind+":-")
}

func TestColourProfilesAreHonoured(t *testing.T) {
	green, grey := color.NRGBA{40, 170, 60, 255}, color.NRGBA{100, 100, 100, 255}
	const ghostscript = "/usr/share/color/icc/ghostscript/"
	for name, c := range map[string]struct {
		path, kinds string
		want        color.NRGBA
	}{
		"Adobe RGB":  {saved(t, "a.icc", adobeRGB), "jpg png png48 webp", green},
		"Display P3": {saved(t, "p.icc", displayP3), "jpg png48 webp", green},
		"press":      {need.File(t, ghostscript+"default_cmyk.icc"), "jpg", color.NRGBA{90, 160, 100, 255}},
		"grey":       {need.File(t, ghostscript+"sgray.icc"), "jpg png", grey},
	} {
		for kind := range strings.FieldsSeq(c.kinds) {
			p := read(t, convertedTo(t, c.path, kind, c.want))
			got, white := pixelsOf(t, p).NRGBAAt(8, 8), pixelsOf(t, p).NRGBAAt(56, 8)
			far := func(a, b uint8) bool { return max(a, b)-min(a, b) > 6 }
			if far(got.R, c.want.R) || far(got.G, c.want.G) || far(got.B, c.want.B) || white != (color.NRGBA{255, 255, 255, 255}) {
				t.Errorf("%s as %s: got %v and %v", name, kind, got, white)
			}
			if p.Raster.File != nil || p.Raster.Colour == (c.want == grey) {
				t.Errorf("%s as %s would print unconverted, or in the wrong inks", name, kind)
			}
		}
	}
}

func TestADamagedProfileIsRefusedOrPrints(t *testing.T) {
	file := convertedTo(t, saved(t, "a.icc", adobeRGB), "jpg", color.NRGBA{40, 170, 60, 255})
	if _, err := Read([]byte(strings.Replace(file, "gTRC", "none", 1))); err == nil || !strings.Contains(err.Error(), "profile") {
		t.Errorf("without a curve: %v", err)
	}
	for i := range adobeRGB {
		damaged := []byte(file)
		damaged[strings.Index(file, adobeRGB)+i] ^= 0x7f
		if p, err := Read(damaged); err == nil {
			pixelsOf(t, p)
		}
	}
}
