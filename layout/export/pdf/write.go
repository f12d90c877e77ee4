package pdf

import (
	"cmp"
	"context"
	"encoding/binary"
	"fmt"
	"io"
	"slices"
	"strconv"
	"sync"
)

// This file writes a file's objects, and the table of where they are.

// place is an object's offset in the file, or else its index in a pack.
type place struct{ pack, at int }

func (f *file) writeTo(ctx context.Context, out io.Writer) error {
	const binaryMark = "%\xe2\xe3\xcf\xd3\n" // tells programs that move files not to treat this one as text
	if f.identity != nil {
		out = io.MultiWriter(out, f.identity)
	}
	f.endPack()
	places, offset := make([]place, len(f.objects)), 0
	f.objects[0] = slices.Concat(f.header, []byte(binaryMark))
	for number := range f.objects {
		if late := f.late[number]; late != nil {
			body, err := late()
			if err := cmp.Or(ctx.Err(), err); err != nil {
				return err
			}
			f.set(number, body)
		}
		if places[number] = f.packed[number]; places[number].pack > 0 {
			continue
		}
		written, err := out.Write(f.objects[number])
		if err != nil {
			return err
		}
		places[number].at, offset, f.objects[number] = offset, offset+written, nil
	}
	entries := fmt.Sprintf("/Root %d 0 R/Info %d 0 R", f.catalog, f.info)
	if f.identity != nil {
		entries += fmt.Sprintf("/ID[<%x><%[1]x>]", f.identity.Sum(nil)[:16])
	}
	table := plainTable
	if f.packs {
		table, places = packedTable, append(places, place{at: offset})
	}
	_, err := out.Write(fmt.Appendf(table(places, entries), "startxref\n%d\n%%%%EOF\n", offset))
	return err
}

// pack is small objects that share a stream.
type pack struct {
	object, count int
	index, bodies []byte
}

// setSmall is set for an object that holds no stream. A book has many thousands.
func (f *file) setSmall(number int, body []byte) {
	const mostBytes = 128 << 10 // a viewer unpacks all of a pack to read any of it
	if !f.packs {
		f.set(number, string(body))
		return
	}
	p := &f.pack
	if p.count == 0 {
		p.object = f.reserve()
	}
	f.packed[number] = place{p.object, p.count}
	p.index = append(strconv.AppendInt(append(strconv.AppendInt(p.index, int64(number), 10), ' '), int64(len(p.bodies)), 10), ' ')
	p.bodies, p.count = append(p.bodies, body...), p.count+1
	if len(p.bodies) > mostBytes {
		f.endPack()
	}
}

// endPack has the pack compressed while the next one is filled.
func (f *file) endPack() {
	p := f.pack
	if p.count == 0 {
		return
	}
	all := slices.Concat(p.index, p.bodies)
	body := sync.OnceValues(func() (string, error) {
		return stream(&quickCompressors, fmt.Sprintf("/Type/ObjStm/N %d/First %d", p.count, len(p.index)), all), nil
	})
	go func() { _, _ = body() }() // writeTo takes the result
	f.late[p.object] = body
	f.pack = pack{bodies: p.bodies[:0]}
}

func plainTable(places []place, entries string) []byte {
	table := fmt.Appendf(nil, "xref\n0 %d\n0000000000 65535 f \n", len(places))
	for _, p := range places[1:] {
		table = fmt.Appendf(table, "%010d 00000 n \n", p.at)
	}
	return fmt.Appendf(table, "trailer\n<</Size %d%s>>\n", len(places), entries)
}

// packedTable is itself the last object. Each row is written as its difference from the one above, which compresses to almost nothing.
func packedTable(places []place, entries string) []byte {
	const rowBytes, fromAbove = 7, 2
	var rows []byte
	var above [rowBytes]byte
	for number, p := range places {
		row := [rowBytes]byte{1}
		binary.BigEndian.PutUint32(row[1:], uint32(cmp.Or(p.pack, p.at)))
		if number == 0 {
			row = [rowBytes]byte{5: 0xff, 6: 0xff}
		} else if p.pack > 0 {
			row[0], row[5], row[6] = 2, byte(p.at>>8), byte(p.at)
		}
		rows = append(rows, fromAbove)
		for i := range row {
			rows = append(rows, row[i]-above[i])
		}
		above = row
	}
	entries = fmt.Sprintf("/Type/XRef/Size %d/W[1 4 2]/DecodeParms<</Predictor 12/Columns %d>>%s", len(places), rowBytes, entries)
	return fmt.Appendf(nil, "%d 0 obj\n%s\nendobj\n", len(places)-1, compressed(&quickCompressors, entries, rows))
}
