package spec

import (
	"bytes"
	"encoding/binary"
	"slices"
	"strings"
	"unicode/utf8"

	"binarybook/books/files"
	"binarybook/books/textfile"
)

const (
	// softBreaks come with pasted text. Some programs end lines with them, but most editors do not show them.
	softBreaks = "\u2028\u2029\u0085\v"
	// softBreak stands for any of them until the spec is parsed. Unicode keeps it for a program's own use.
	softBreak = "\ufdd0"
)

// Read returns a spec's text, ready for Parse.
func Read(system files.System, path string) (string, error) {
	data, err := textfile.Bytes(system, path, MostMB)
	if err != nil {
		return "", err
	}
	return textfile.Decode(path, markSoftBreaks(data))
}

// markSoftBreaks keeps them from being decoded as line ends.
func markSoftBreaks(data []byte) []byte {
	mark := func(c rune) rune {
		if strings.ContainsRune(softBreaks, c) {
			c, _ = utf8.DecodeRuneInString(softBreak)
		}
		return c
	}
	if utf8.Valid(data) && bytes.IndexByte(data, 0) < 0 {
		return bytes.Map(mark, data)
	}
	for _, order := range []binary.ByteOrder{binary.LittleEndian, binary.BigEndian} {
		if len(data) >= 2 && order.Uint16(data) == 0xfeff { // UTF-16
			for i := 2; i+1 < len(data); i += 2 {
				order.PutUint16(data[i:], uint16(mark(rune(order.Uint16(data[i:])))))
			}
		}
	}
	return data
}

func hasLineEnds(text string) bool { return strings.Contains(strings.TrimSpace(text), "\n") }

// splitLines ends a line at a soft break too, but numbers the lines as an editor does, up to the last that holds anything.
func splitLines(text string) (lines []string, numbers []int) {
	if !hasLineEnds(text) {
		text = strings.ReplaceAll(text, softBreak, "\n")
	}
	for i, whole := range strings.Split(text, "\n") {
		for line := range strings.SplitSeq(whole, softBreak) {
			lines, numbers = append(lines, line), append(numbers, i+1)
		}
	}
	for len(numbers) > 0 && strings.TrimSpace(lines[len(numbers)-1]) == "" {
		numbers = numbers[:len(numbers)-1]
	}
	return lines, numbers
}

// joinSoftBreaks makes a space of each, unless a key follows it.
func joinSoftBreaks(text string) string {
	var names []string
	for _, key := range Keys() {
		names = append(names, value{key: key}.name())
	}
	var out strings.Builder
	for i, piece := range strings.Split(text, softBreak) {
		word, _, found := strings.Cut(piece[:min(len(piece), 40)], ":")
		if i > 0 && found && !strings.Contains(word, "\n") && slices.Contains(names, normal(word)) {
			out.WriteString(softBreak)
		} else if i > 0 {
			out.WriteString(" ")
		}
		out.WriteString(piece)
	}
	return out.String()
}
