package fonts

import (
	"encoding/binary"
	"slices"
)

// whole reports whether every table of a file lies inside it, and its glyphs are as they were written.
func whole(data []byte) bool {
	const mostMembers = 500
	long := func(at int) int { return int(binary.BigEndian.Uint32(data[at:]) & 0x7fffffff) }
	if len(data) < 12 {
		return false
	}
	directories := []int{0}
	if string(data[:4]) == "ttcf" {
		count := long(8)
		if count > mostMembers || len(data) < 12+4*count {
			return false
		}
		directories = make([]int, count)
		for i := range directories {
			directories[i] = long(12 + 4*i)
		}
	}
	checked := map[string]bool{} // the members of a collection share tables
	for _, at := range directories {
		if at > len(data)-12 {
			return false
		}
		end := at + 12 + 16*int(binary.BigEndian.Uint16(data[at+4:]))
		if end > len(data) {
			return false
		}
		for entry := at + 12; entry < end; entry += 16 {
			name, start, length := string(data[entry:][:4]), long(entry+8), long(entry+12)
			if start > len(data) || length > len(data)-start {
				return false
			}
			// Font tools leave stale checksums on names and the like, but not on the shapes and widths.
			if id := string(data[entry:][:16]); slices.Contains([]string{"glyf", "loca", "hmtx", "CFF ", "CFF2", "gvar"}, name) && !checked[id] {
				if checked[id] = true; checksum(data[start:][:length]) != binary.BigEndian.Uint32(data[entry+4:]) {
					return false
				}
			}
		}
	}
	return true
}

func checksum(table []byte) (sum uint32) {
	for ; len(table) >= 4; table = table[4:] {
		sum += binary.BigEndian.Uint32(table)
	}
	var last [4]byte
	copy(last[:], table)
	return sum + binary.BigEndian.Uint32(last[:])
}
