package cover

import "testing"

func TestCoverTextContrastsWithAnyColour(t *testing.T) {
	for rgb := range 16 * 16 * 16 {
		inks := inksFor([3]uint8{uint8(rgb>>8) * 17, uint8(rgb>>4&15) * 17, uint8(rgb&15) * 17})
		if a, b := inks.text.Luminance()+0.05, inks.ground.Luminance()+0.05; max(a/b, b/a) < 4.5 {
			t.Fatalf("%+v", inks)
		}
	}
}
