package picture

import (
	"encoding/binary"
	"image/color"

	"github.com/kovidgoyal/imaging/prism/meta"
	"github.com/kovidgoyal/imaging/prism/meta/icc"

	"binarybook/internal/problem"
)

// conversion changes pixels of four samples to sRGB and alpha, in place.
type conversion func(pixels []uint8)

// conversionOf returns nil for a picture that is in sRGB already. Like a browser, it passes over a profile that is for
// another kind of picture.
func conversionOf(about *meta.Data, separated, colour bool) (convert conversion, err error) {
	unreadable := problem.Fault("picture-profile")
	defer func() {
		if recover() != nil { // the library panics at some damage
			convert, err = nil, unreadable
		}
	}()
	if about.CICP.IsSet { // it overrules a profile
		if about.CICP.IsSRGB() {
			return nil, nil
		}
		return through(about.CICP.PipelineToSRGB(), 3), nil
	}
	if data, _ := about.ICCProfileData(); len(data) > 0 && !lengthsFit(data) { // any error recurs below
		return nil, unreadable
	}
	profile, err := about.ICCProfile()
	if err != nil {
		return nil, unreadable
	}
	var space icc.ColorSpace
	if profile != nil {
		space = profile.Header.DataColorSpace
	}
	channels := 3
	switch {
	case separated && space != icc.ColorSpaceCMYK:
		return fromPureInks, nil
	case separated:
		channels = 4
	case space == icc.ColorSpaceGray && !colour:
		channels = 1
	case space != icc.ColorSpaceRGB || profile.IsSRGB():
		return nil, nil
	}
	const keepBlack, clamp, mapGamut, optimise = true, true, false, true
	pipeline, err := profile.CreateTransformerToSRGB(icc.RelativeColorimetricRenderingIntent, keepBlack, channels, clamp, mapGamut, optimise)
	if err != nil {
		return nil, unreadable
	}
	return through(pipeline, channels), nil
}

// lengthsFit checks those in a profile for which the library would set aside memory on trust.
func lengthsFit(profile []byte) bool {
	const table, entrySize, curveHead = 132, 12, 12
	length := int64(len(profile))
	number := func(at int64) int64 { return int64(binary.BigEndian.Uint32(profile[at:])) }
	if length < table || table+entrySize*number(table-4) > length {
		return false
	}
	for i := range number(table - 4) {
		start, size := number(table+entrySize*i+4), number(table+entrySize*i+8)
		if start+size > length {
			return false
		}
		if size >= curveHead && string(profile[start:start+4]) == "curv" && curveHead+2*number(start+8) > size {
			return false
		}
	}
	return true
}

// through rounds, where the library's own loop would cut off and so turn white into a faint tint.
func through(pipeline *icc.Pipeline, channels int) conversion {
	convert := func(pixels []uint8) {
		in, out := make([]float64, 4), make([]float64, 4)
		for v := pixels; len(v) > 0; v = v[4:] {
			for i := range in {
				in[i] = float64(v[i]) / 255
			}
			if channels == 4 {
				pipeline.TransformGeneral(out, in)
				v[3] = 255
			} else {
				out[0], out[1], out[2] = pipeline.Transform(in[0], in[1], in[2])
			}
			v[0], v[1], v[2] = level(out[0]), level(out[1]), level(out[2])
		}
	}
	convert([]uint8{0, 0, 0, 0, 255, 255, 255, 255}) // so that a pipeline which cannot run fails while the file is read
	return convert
}

func fromPureInks(pixels []uint8) {
	for v := pixels; len(v) > 0; v = v[4:] {
		v[0], v[1], v[2] = color.CMYKToRGB(v[0], v[1], v[2], v[3])
		v[3] = 255
	}
}

func level(share float64) uint8 { return uint8(255*max(0, min(1, share)) + 0.5) }
