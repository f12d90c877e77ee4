package pdf

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"hash"
	"io"
	"slices"
	"strconv"
	"sync"

	"github.com/klauspost/compress/zlib"
)

// file is fpdf's finished output, taken apart into its objects so that some can be changed and more added.
type file struct {
	header        []byte
	objects       [][]byte // by number; each runs from "1 0 obj" to "endobj"
	info, catalog int
	late          map[int]func() (string, error) // the bodies of objects that are too large to hold all at once
	identity      hash.Hash                      // nil for a file without an ID
}

// resourcesObject is where fpdf lists the fonts and pictures of all pages.
const resourcesObject = 2

var errUnknownShape = errors.New("the PDF library wrote a file of an unknown shape")

func takeApart(data []byte) (*file, error) {
	tableAt := bytes.LastIndex(data, []byte("\nxref\n")) + 1
	fields := bytes.Fields(data[tableAt:])
	if tableAt == 0 || len(fields) < 3 {
		return nil, errUnknownShape
	}
	count, err := strconv.Atoi(string(fields[2]))
	if err != nil || count < 4 || len(fields) < 3+3*count {
		return nil, errUnknownShape
	}
	offsets, order := make([]int, count), make([]int, count)
	for n := range offsets {
		offsets[n], _ = strconv.Atoi(string(fields[3+3*n])) // a bad one shows below
		order[n] = n
	}
	slices.SortFunc(order, func(a, b int) int { return cmp.Compare(offsets[b], offsets[a]) })
	f := &file{objects: make([][]byte, count), info: count - 2, catalog: count - 1, late: map[int]func() (string, error){}}
	end := tableAt
	for _, n := range order[:count-1] {
		if offsets[n] > end || !bytes.HasPrefix(data[offsets[n]:], fmt.Appendf(nil, "%d 0 obj", n)) {
			return nil, errUnknownShape
		}
		f.objects[n], end = data[offsets[n]:end], offsets[n]
	}
	f.header = data[:end]
	return f, nil
}

func (f *file) set(number int, body string) {
	f.objects[number] = fmt.Appendf(nil, "%d 0 obj\n%s\nendobj\n", number, body)
}

// add returns the number of a new object.
func (f *file) add(body string) int {
	f.objects = append(f.objects, nil)
	f.set(len(f.objects)-1, body)
	return len(f.objects) - 1
}

// addLate is add for an object whose body is made as the file is written, after those before it.
func (f *file) addLate(body func() (string, error)) int {
	number := f.add("")
	f.late[number] = body
	return number
}

// A compressor takes longer to make than a page does to compress.
var (
	compressors      = sync.Pool{New: func() any { return zlib.NewWriter(nil) }}
	quickCompressors = sync.Pool{New: func() any {
		compressor, _ := zlib.NewWriterLevel(nil, zlib.BestSpeed) // it fails only for an unknown level
		return compressor
	}}
)

// stream returns the body of an object that holds data, compressed, with further entries for its dictionary.
// A few lines stay as they are: starting the compressor takes longer than all else in a one-grid file.
func stream(from *sync.Pool, entries string, data []byte) string {
	const fewLines = 1500
	if len(data) <= fewLines {
		return fmt.Sprintf("<<%s/Length %d>>\nstream\n%s\nendstream", entries, len(data), data)
	}
	var packed bytes.Buffer
	compressor := from.Get().(*zlib.Writer)
	defer from.Put(compressor)
	compressor.Reset(&packed)
	_, _ = compressor.Write(data) // a buffer cannot fail
	_ = compressor.Close()
	return fmt.Sprintf("<<%s/Filter/FlateDecode/Length %d>>\nstream\n%s\nendstream", entries, packed.Len(), &packed)
}

// addStream tries hard only with much data. With little, that takes several times as long and saves a few bytes.
func (f *file) addStream(entries string, data []byte) int {
	const little = 16 << 10
	if len(data) <= little {
		return f.add(stream(&quickCompressors, entries, data))
	}
	return f.add(stream(&compressors, entries, data))
}

// pageObject returns the number of a page, counted from 0. Its contents are the next object.
func pageObject(index int) int { return 3 + 2*index }

// replace changes the first place where an object holds some text.
func (f *file) replace(number int, old, with string) error {
	if !bytes.Contains(f.objects[number], []byte(old)) {
		return errUnknownShape
	}
	f.objects[number] = bytes.Replace(f.objects[number], []byte(old), []byte(with), 1)
	return nil
}

func (f *file) writeTo(ctx context.Context, out io.Writer) error {
	const binaryMark = "%\xe2\xe3\xcf\xd3\n" // tells programs that move files not to treat this one as text
	if f.identity != nil {
		out = io.MultiWriter(out, f.identity)
	}
	table := fmt.Appendf(nil, "xref\n0 %d\n0000000000 65535 f \n", len(f.objects))
	offset := 0
	f.objects[0] = slices.Concat(f.header, []byte(binaryMark))
	for number := range f.objects {
		if late := f.late[number]; late != nil {
			body, err := late()
			if err := cmp.Or(ctx.Err(), err); err != nil {
				return err
			}
			f.set(number, body)
		}
		if number > 0 {
			table = fmt.Appendf(table, "%010d 00000 n \n", offset)
		}
		written, err := out.Write(f.objects[number])
		if err != nil {
			return err
		}
		offset, f.objects[number] = offset+written, nil
	}
	table = fmt.Appendf(table, "trailer\n<</Size %d/Root %d 0 R/Info %d 0 R", len(f.objects), f.catalog, f.info)
	if f.identity != nil {
		table = fmt.Appendf(table, "/ID[<%x><%[1]x>]", f.identity.Sum(nil)[:16])
	}
	_, err := out.Write(fmt.Appendf(table, ">>\nstartxref\n%d\n%%%%EOF\n", offset))
	return err
}
