package newspaper_test

import (
	"math"
	"testing"

	"binarybook/books/source"
	"binarybook/testdata/desk"
	"binarybook/testdata/need"
	"binarybook/testdata/paper"
)

func TestAPanelFillsItsSlotAndItsLinkScans(t *testing.T) {
	t.Parallel()
	d := desk.New(t)
	d.Put("logo.svg", desk.Drawing)
	d.BuildWith(`{kind: newspaper, seed: 1, width: 96mm, height: 120mm, from: 2027-01-08, to: 2027-01-09, logo: logo.svg, author: © Lantern,
		link: "example.com/{number}/{date}", week: {fri: {size: 8}, sat: {size: 12, title: "{weekday} Special"}}}`, "out", source.Request{})
	for day, title := range map[string]string{"2027-01-08": "Binary", "2027-01-09": "Special"} {
		path := d.Path("out/" + day + ".pdf")
		if size := paper.PagesOf(t, path)[0]; math.Hypot(size.Width/72*25.4-96, size.Height/72*25.4-120) > 0.01 {
			t.Errorf("%s is %g × %g pt", day, size.Width, size.Height)
		}
		desk.WantText(t, paper.TextOf(t, path, 1, 1), title, "© Lantern")
	}
	// Newsprint is coarse, and its ink spreads.
	need.Output(t, "pdftoppm", "-r", "300", "-gray", "-singlefile", d.Path("out/2027-01-09.pdf"), d.Path("panel"))
	need.Output(t, "convert", d.Path("panel.pgm"), "-blur", "0x1", "-gamma", "0.6", d.Path("printed.pgm"))
	desk.WantText(t, need.Output(t, "zbarimg", "-q", d.Path("printed.pgm")), "QR-Code:https://example.com/2/2027-01-09")
}
