package pdf

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"strconv"
)

// finisher makes the changes for which fpdf has no call. It gets the whole file in one Write.
// The catalog is the last object, so a change there moves nothing but the cross-reference table.
type finisher struct {
	out io.Writer
	Options
}

func (f *finisher) Write(file []byte) (int, error) {
	const catalogStart, xrefStart = "/Type /Catalog\n", "startxref\n"
	dates := []byte("/CreationDate (D:19700101000000)\n/ModDate (D:19700101000000)")
	datesAt, catalogAt, xrefAt := bytes.LastIndex(file, dates), bytes.LastIndex(file, []byte(catalogStart)),
		bytes.LastIndex(file, []byte(xrefStart))
	if datesAt < 0 || catalogAt < datesAt || xrefAt < catalogAt {
		return 0, errors.New("the PDF library wrote a file of an unknown shape")
	}
	xref, err := strconv.Atoi(string(bytes.Fields(file[xrefAt:])[1]))
	if err != nil {
		return 0, err
	}
	copy(file[datesAt:], bytes.Repeat([]byte(" "), len(dates)))
	var extra []byte
	if f.ActualSize {
		extra = []byte("/ViewerPreferences <</PrintScaling /None>>\n")
	}
	for _, part := range [][]byte{file[:catalogAt], extra, file[catalogAt:xrefAt],
		fmt.Appendf(nil, "%s%d\n%%%%EOF\n", xrefStart, xref+len(extra))} {
		if _, err := f.out.Write(part); err != nil {
			return 0, err
		}
	}
	return len(file), nil
}
