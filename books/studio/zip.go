package studio

import (
	"archive/zip"
	"bytes"
	"maps"
	"slices"
	"time"
)

// zipped returns the same bytes for the same files.
func zipped(all Files) ([]byte, error) {
	var archive bytes.Buffer
	w := zip.NewWriter(&archive)
	for _, name := range slices.Sorted(maps.Keys(all)) {
		header := &zip.FileHeader{Name: name, Method: zip.Deflate, Modified: time.Date(2000, 1, 1, 12, 0, 0, 0, time.UTC)}
		if endsIn(name, ".pdf", ".png", ".jpg", ".jpeg", ".xlsx") { // compressed already
			header.Method = zip.Store
		}
		header.SetMode(0o644)
		file, err := w.CreateHeader(header)
		if err == nil {
			_, err = file.Write(all[name])
		}
		if err != nil {
			return nil, err
		}
	}
	err := w.Close()
	return archive.Bytes(), err
}
