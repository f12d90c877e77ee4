package pdf

import (
	"cmp"
	"context"
	"encoding/binary"
	"fmt"
	"io"
	"maps"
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
	places, offset := f.pack(), 0
	f.objects[0] = slices.Concat(f.header, []byte(binaryMark))
	for number := range f.objects {
		if late := f.late[number]; late != nil {
			body, err := late()
			if err := cmp.Or(ctx.Err(), err); err != nil {
				return err
			}
			f.set(number, body)
		}
		if places[number].pack > 0 {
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

// pack puts the small objects into streams, which are compressed at the same time, and returns their places.
func (f *file) pack() []place {
	const mostInPack = 1000 // a viewer unpacks a whole one to read any of it
	places := make([]place, len(f.objects))
	for numbers := range slices.Chunk(slices.Sorted(maps.Keys(f.small)), mostInPack) {
		packed := sync.OnceValue(func() string {
			var index, bodies []byte
			for _, number := range numbers {
				index = append(strconv.AppendInt(append(strconv.AppendInt(index, int64(number), 10), ' '), int64(len(bodies)), 10), ' ')
				bodies = append(bodies, f.small[number]...)
			}
			return stream(compressorsFor(bodies), fmt.Sprintf("/Type/ObjStm/N %d/First %d", len(numbers), len(index)), append(index, bodies...))
		})
		go packed()
		pack := f.addLate(func() (string, error) { return packed(), nil })
		for i, number := range numbers {
			places[number] = place{pack, i}
		}
		places = append(places, place{})
	}
	return places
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
