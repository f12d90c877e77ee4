package svg

import (
	"bytes"
	"cmp"
	"encoding/base64"
	"fmt"
	"image/png"
	"sync"

	"binarybook/layout/export/outline"
	"binarybook/layout/page"
)

// side is the width and height at which every picture is defined, so that three decimals are enough for any.
const side = 1000

func (w *writer) picture(p outline.Placed) {
	if w.pictures[p.Picture] == 0 {
		w.pictures[p.Picture] = len(w.pictures) + 1
		defined, err := content(fmt.Appendf(w.out, `<defs><g id="p%d">`, len(w.pictures)), p.Picture, page.Box{W: side, H: side})
		w.out, w.err = append(defined, "</g></defs>\n"...), cmp.Or(w.err, err)
	}
	w.out = fmt.Appendf(w.out, `<use xlink:href="#p%d" transform="matrix(%.6g %.6g %.6g %.6g `,
		w.pictures[p.Picture], p.Across.X/side, p.Across.Y/side, p.Down.X/side, p.Down.Y/side)
	w.out = append(point(w.out, p.Corner), ")\"/>\n"...)
}

func content(out []byte, p *page.Picture, box page.Box) ([]byte, error) {
	for _, shape := range outline.Place(page.Image{Box: box, Picture: p}).Shapes() {
		out = path(out, shape)
	}
	if p.Raster == nil {
		return out, nil
	}
	uri, err := DataURI(p)
	return fmt.Appendf(out, `<image width="%g" height="%g" preserveAspectRatio="none" xlink:href="%s"/>`, box.W, box.H, uri), err
}

// DataURI returns a picture as a file of its own inside an address: SVG for a drawing, and JPEG or PNG for a photograph.
func DataURI(p *page.Picture) (string, error) {
	uri := func(kind string, file []byte) string {
		return "data:image/" + kind + ";base64," + base64.StdEncoding.EncodeToString(file)
	}
	switch {
	case p.Raster == nil:
		box := p.Within(page.Box{W: side, H: side})
		head := fmt.Appendf(nil, `<svg xmlns="http://www.w3.org/2000/svg" viewBox="%.3f %.3f %.3f %.3f">`, box.X, box.Y, box.W, box.H)
		file, err := content(head, p, box)
		return uri("svg+xml", append(file, "</svg>"...)), err
	case p.Raster.JPEG != nil:
		return uri("jpeg", p.Raster.JPEG), nil
	}
	return page.MadeOf(p.Raster, "uri", func() func() (string, error) {
		return sync.OnceValues(func() (string, error) {
			var file bytes.Buffer
			err := png.Encode(&file, p.Raster.Pixels)
			return uri("png", file.Bytes()), err
		})
	})()
}
