package pdf

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"hash"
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

	packs  bool // its small objects are compressed together, which needs PDF 1.5
	pack   pack // the one that is being filled
	packed map[int]place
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
	f.packed = map[int]place{}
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
	number := f.reserve()
	f.set(number, body)
	return number
}

// reserve returns the number of an object that is still to be set.
func (f *file) reserve() int {
	f.objects = append(f.objects, nil)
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
	return compressed(from, entries, data)
}

func compressed(from *sync.Pool, entries string, data []byte) string {
	var packed bytes.Buffer
	compressor := from.Get().(*zlib.Writer)
	defer from.Put(compressor)
	compressor.Reset(&packed)
	_, _ = compressor.Write(data) // a buffer cannot fail
	_ = compressor.Close()
	return fmt.Sprintf("<<%s/Filter/FlateDecode/Length %d>>\nstream\n%s\nendstream", entries, packed.Len(), &packed)
}

// compressorsFor tries hard only with much data. With little, that takes several times as long and saves a few bytes.
func compressorsFor(data []byte) *sync.Pool {
	const little = 16 << 10
	if len(data) <= little {
		return &quickCompressors
	}
	return &compressors
}

func (f *file) addStream(entries string, data []byte) int {
	return f.add(stream(compressorsFor(data), entries, data))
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
