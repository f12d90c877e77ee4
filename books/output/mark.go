package output

// This file signs what a build writes, so that a later build knows its own files without a lock or a list of them.

import (
	"bytes"
	"crypto/sha256"
	"encoding/binary"
	"fmt"
	"hash/crc32"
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

// sign puts the mark into a file, with a hash of the rest, by which any later change shows.
func (m mark) sign(format string, body []byte) []byte {
	e, markable := envelopes[format]
	at := bytes.LastIndex(body, []byte(e.before))
	if !markable || at < 0 {
		return body
	}
	remark := e.wrap(fmt.Sprintf("binarybook %s %s %s", m.spec, m.role, digest(body)))
	return slices.Concat(body[:at], []byte(remark), body[at:])
}

var remarkPattern = regexp.MustCompile(`binarybook (\w{16}) (\w{16}) (\w{16})`)

// readMark returns a file's mark, or the zero mark, and the file without it.
func readMark(format string, data []byte) (m mark, body []byte, unchanged bool) {
	const nearEnd = 256
	e, markable := envelopes[format]
	found := remarkPattern.FindStringSubmatch(string(data[max(0, len(data)-nearEnd):]))
	if !markable || found == nil {
		return mark{}, data, false
	}
	body = bytes.Replace(data, []byte(e.wrap(found[0])), nil, 1)
	return mark{found[1], found[2]}, body, digest(body) == found[3]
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
