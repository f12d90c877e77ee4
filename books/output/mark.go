package output

// This file signs what a build writes, so that a later build knows its own files without a lock or a list of them.

import (
	"bytes"
	"crypto/sha256"
	"encoding/binary"
	"fmt"
	"hash"
	"hash/crc32"
	"io"
	"regexp"
	"slices"
	"strings"
)

// mark tells who wrote a file, and as what. Both are hashes, so that a file gives no name away.
type mark struct {
	spec string // the spec's name
	role string // what the file's name adds to the output's, such as -key.pdf; a renamed copy is the user's
}

func markOf(spec, role string) mark { return mark{digest([]byte(spec)), digest([]byte(role))} }

func digest(data []byte) string {
	sum := sha256.Sum256(data)
	return fmt.Sprintf("%x", sum[:8])
}

// envelope is how a format holds a remark that is never shown.
type envelope struct {
	before string // the remark goes before the last of these
	wrap   func(remark string) string
}

const pngEnd = "\x00\x00\x00\x00IEND"

// envelopes lacks JSON, which has no room for a remark.
var envelopes = map[string]envelope{
	"pdf":  {"startxref\n", func(remark string) string { return "%" + remark + "\n" }},
	"svg":  {"</svg>", comment},
	"html": {"</html>", comment},
	"png":  {pngEnd, textChunk},
}

func comment(remark string) string { return "<!--" + remark + "-->\n" }

func textChunk(remark string) string {
	chunk := []byte("tEXtSoftware\x00" + remark)
	length := binary.BigEndian.AppendUint32(nil, uint32(len(chunk)-len("tEXt")))
	return string(binary.BigEndian.AppendUint32(append(length, chunk...), crc32.ChecksumIEEE(chunk)))
}

// nearEnd is how many of a file's last bytes hold its mark.
const nearEnd = 256

// passage hashes a file and hands it on, but holds back the end, where the mark goes. A book of photographs is too large to hold whole.
type passage struct {
	to  io.Writer
	sum hash.Hash
	end []byte
}

func newPassage(to io.Writer) *passage { return &passage{to: to, sum: sha256.New()} }

func (p *passage) Write(data []byte) (int, error) {
	cut := max(0, len(data)-nearEnd)
	if cut > 0 || len(p.end) > 2*nearEnd {
		held := max(0, len(p.end)+len(data)-cut-nearEnd)
		for _, part := range [][]byte{p.end[:held], data[:cut]} {
			p.sum.Write(part)
			if _, err := p.to.Write(part); err != nil {
				return 0, err
			}
		}
		p.end = p.end[held:]
	}
	p.end = append(p.end, data[cut:]...)
	return len(data), nil
}

// digest returns that of the whole file. Nothing may be written afterwards.
func (p *passage) digest() string {
	p.sum.Write(p.end)
	return fmt.Sprintf("%x", p.sum.Sum(nil)[:8])
}

// sign puts the mark into a file's end, with a hash of the rest, by which any later change shows.
func (m mark) sign(format string, end []byte, sum string) []byte {
	e, markable := envelopes[format]
	at := bytes.LastIndex(end, []byte(e.before))
	if !markable || at < 0 {
		return end
	}
	remark := e.wrap(fmt.Sprintf("binarybook %s %s %s", m.spec, m.role, sum))
	return slices.Concat(end[:at], []byte(remark), end[at:])
}

var remarkPattern = regexp.MustCompile(`binarybook (\w{16}) (\w{16}) (\w{16})`)

// readMark returns a file's mark, or the zero mark, and the digest of the file without it.
func readMark(format string, file io.Reader) (m mark, sum string, unchanged bool) {
	read := newPassage(io.Discard)
	if _, err := io.Copy(read, file); err != nil {
		return mark{}, "", false
	}
	e, markable := envelopes[format]
	found := remarkPattern.FindStringSubmatch(string(read.end[max(0, len(read.end)-nearEnd):]))
	if !markable || found == nil {
		return mark{}, read.digest(), false
	}
	read.end = bytes.Replace(read.end, []byte(e.wrap(found[0])), nil, 1)
	sum = read.digest()
	return mark{found[1], found[2]}, sum, sum == found[3]
}

var (
	unmarkedPDF  = regexp.MustCompile(`^%PDF-1\.\d\n%.{3,4}\n1 0 obj\n<</Type /Pages\n/Kids \[3 0 R`)
	unmarkedPNG  = regexp.MustCompile(`(?s)^.PNG.{8}IHDR.{0,21}pHYs.{0,17}IDAT`)
	unmarkedSVG  = regexp.MustCompile(`^<\?xml [^>]*>\n<svg xmlns="[^"]*" width="[\d.]+mm" height="[\d.]+mm"[^>]*>\n<title>`)
	foreignToSVG = regexp.MustCompile(`<(!|text|rect|circle|line|style|metadata)`)
	recordLines  = regexp.MustCompile(`^(\{"puzzle":"[^"]*","solution":[^,]*,"distinct":.*\}\n)+$`)
)

// looksOurs knows the files that have no mark by how they are made: JSON, and all that releases before the mark wrote.
// Another program that saves one of them gives it another shape.
func looksOurs(format string, data []byte) bool {
	head, text := data[:min(len(data), 512)], string(data)
	switch format {
	case "pdf":
		return unmarkedPDF.Match(head) && strings.Index(text, "\n%%EOF\n") == len(text)-len("\n%%EOF\n")
	case "png":
		const lastBlock, checksum = "\x00\x00\xff\xff", 4 // Go's compressor ends in an empty block, and zlib's does not
		end := len(text) - len(pngEnd) - 3*checksum       // those of zlib and of the last two chunks
		return unmarkedPNG.Match(head) && end > 0 && strings.HasSuffix(text[:end], lastBlock)
	case "svg":
		return unmarkedSVG.Match(head) && strings.HasSuffix(text, "\n</svg>\n") && !foreignToSVG.Match(data)
	case "html":
		return bytes.Contains(head, []byte(`img-src data:">`+"\n"+`<link rel="icon" href="data:,">`)) && strings.HasSuffix(text, "</html>\n")
	}
	return format == "json" && recordLines.Match(data)
}
