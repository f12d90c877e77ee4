package studio

import (
	"archive/zip"
	"bytes"
	"context"
	"maps"
	"slices"
	"time"
)

// projectEnding is not .zip, though the file is one, since Safari unpacks those as it downloads them.
const projectEnding = ".binarybook"

func (s *Studio) pack(ctx context.Context, r request) (answer, error) {
	if err := checkName(r.Name); err != nil {
		return answer{}, err
	}
	all, made := s.withSpec(r), s.lockOfPreview(ctx, r)
	maps.Copy(all, made)
	size := 0
	for _, data := range all {
		size += len(data)
	}
	if len(all) > mostFiles { // beyond either limit it would not open again
		return answer{}, errTooManyFiles
	} else if size > mostBytes {
		return answer{}, errTooLarge
	}
	archive, err := zipped(all)
	made[r.Name+projectEnding] = archive
	return answer{Download: r.Name + projectEnding, files: made}, err
}

// lockOfPreview returns the lock with the preview's puzzles. Work must be saved whatever is wrong with it,
// so after any failure it returns the lock as it is, if there is one.
func (s *Studio) lockOfPreview(ctx context.Context, r request) (made Files) {
	made = Files{}
	if stored, held := s.files[r.lockName()]; held {
		made[r.lockName()] = stored
	}
	if r.AsItIs {
		return made
	}
	defer func() { _ = recover() }()
	p, err := s.open(ctx, r)
	if err != nil {
		return made
	}
	before, after, err := p.choose(ctx, p.options())
	if err != nil {
		return made
	}
	if data, err := withheld(before, after); err == nil {
		made[r.lockName()] = data
	}
	return made
}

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
