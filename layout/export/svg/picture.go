package svg

import (
	"bytes"
	"cmp"
	"encoding/base64"
	"fmt"
	"image"
	"image/png"

	"binarybook/layout/export/outline"
	"binarybook/layout/page"
	"binarybook/layout/picture"
)

// side is the width and height at which every picture is defined, so that three decimals are enough for any.
const side = 1000

// definition is a picture and, if it has pixels, how many.
type definition struct {
	picture *page.Picture
	size    image.Point
}

func (w *writer) picture(p outline.Placed) {
	d := definition{picture: p.Picture}
	if r := p.Picture.Raster; r != nil {
		d.size = r.SizeFor(p.Sides())
		if w.forScreen && r.File != nil { // a browser reduces it far quicker than the studio can
			d.size = r.Size
		}
	}
	if w.pictures[d] == 0 {
		w.pictures[d] = len(w.pictures) + 1
		defined, err := content(fmt.Appendf(w.out, `<defs><g id="p%d">`, len(w.pictures)), d, page.Box{W: side, H: side})
		w.out, w.err = append(defined, "</g></defs>\n"...), cmp.Or(w.err, err)
	}
	w.out = fmt.Appendf(w.out, `<use xlink:href="#p%d" transform="matrix(%.6g %.6g %.6g %.6g `,
		w.pictures[d], p.Across.X/side, p.Across.Y/side, p.Down.X/side, p.Down.Y/side)
	w.out = append(point(w.out, p.Corner), ")\"/>\n"...)
}

func content(out []byte, d definition, box page.Box) ([]byte, error) {
	for _, shape := range outline.Place(page.Image{Box: box, Picture: d.picture}).Shapes() {
		out = path(out, shape)
	}
	if d.picture.Raster == nil {
		return out, nil
	}
	uri, err := rasterURI(d.picture.Raster, d.size)
	return fmt.Appendf(out, `<image width="%g" height="%g" preserveAspectRatio="none" xlink:href="%s"/>`, box.W, box.H, uri), err
}

// DataURI returns a picture as a file of its own inside an address: SVG for outlines, or else JPEG or PNG with no side of
// more pixels than given.
func DataURI(p *page.Picture, longestSide int) (string, error) {
	if r := picture.Reduced(p, longestSide).Raster; r != nil {
		return rasterURI(r, r.Size)
	}
	box := p.Within(page.Box{W: side, H: side})
	head := fmt.Appendf(nil, `<svg xmlns="http://www.w3.org/2000/svg" viewBox="%.3f %.3f %.3f %.3f">`, box.X, box.Y, box.W, box.H)
	file, err := content(head, definition{picture: p}, box)
	return uri("svg+xml", append(file, "</svg>"...)), err
}

func rasterURI(r *page.Raster, size image.Point) (string, error) {
	if r.Lossy {
		file, err := r.JPEG(size)
		return uri("jpeg", file), err
	}
	return page.MadeOf(r, [2]any{"png", size}, 2*size.X*size.Y, func() (string, error) {
		pixels, err := r.Pixels(size)
		if err != nil {
			return "", err
		}
		var file bytes.Buffer
		err = png.Encode(&file, r.Plainest(pixels))
		return uri("png", file.Bytes()), err
	})
}

func uri(kind string, file []byte) string {
	return "data:image/" + kind + ";base64," + base64.StdEncoding.EncodeToString(file)
}
