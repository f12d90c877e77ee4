package inputs

import (
	"hash/crc32"
	"maps"
	"path/filepath"
	"slices"

	"binarybook/books/cache"
	"binarybook/books/textfile"
	"binarybook/internal/problem"
	"binarybook/layout/model"
)

const mostPictureMB = 64

// readPictures reads the logo, the symbols, the cover and the pictures of the user's own pages.
func (in *Inputs) readPictures() (ok bool) {
	s := in.Spec
	in.pictures = map[string]*model.Picture{}
	in.Logo = model.Described(in.picture("logo", s.Logo), s.LogoAlt)
	if s.SymbolFiles != nil {
		in.Style.OnePicture = in.picture("style.symbols.0", s.SymbolFiles[0])
		in.Style.ZeroPicture = in.picture("style.symbols.1", s.SymbolFiles[1])
	}
	if s.Book != nil {
		in.CoverPicture = model.Described(in.picture("cover.picture", s.Book.CoverPicture), s.Book.CoverAlt)
	}
	in.Pages = map[string]model.OwnPage{}
	for _, name := range slices.Sorted(maps.Keys(s.Pages)) {
		own, key := s.Pages[name], "pages."+name
		if s.Faulty(key) {
			return false
		}
		page := model.OwnPage{Title: own.Title, Text: own.Text, Align: own.Align, Link: own.Link,
			Pictures: map[string]*model.Picture{}}
		page.Picture = model.Described(in.picture(key+".picture", own.Picture), own.Alt)
		for _, shown := range slices.Sorted(maps.Keys(own.Pictures)) {
			page.Pictures[shown] = in.picture(key+".text", own.Pictures[shown])
		}
		in.Pages[name] = page
	}
	return !slices.Contains(slices.Collect(maps.Values(in.pictures)), nil)
}

// picture reads a file once, however often it is used. It returns nil for no path, and for a fault, which it reports.
func (in *Inputs) picture(key, path string) *model.Picture {
	if picture, tried := in.pictures[path]; tried || path == "" {
		return picture
	}
	parse := func(data []byte) (*model.Picture, error) {
		return model.ReadPicture(filepath.Base(path), data, in.again(path, data))
	}
	picture, err := parsed(in, cache.File{Path: path, As: "picture"}, mostPictureMB, parse)
	in.pictures[path] = picture
	if err != nil {
		in.FailInFile(key, err)
	}
	return picture
}

// again returns a way to have a file's data once more. A large file is read anew, as thirty would fill the memory.
func (in *Inputs) again(path string, data []byte) func() ([]byte, error) {
	const small = 1 << 20
	if len(data) <= small {
		return func() ([]byte, error) { return data, nil }
	}
	system, sum := in.System, crc32.ChecksumIEEE(data)
	return func() ([]byte, error) {
		data, err := textfile.Bytes(system, path, mostPictureMB)
		if err != nil || crc32.ChecksumIEEE(data) != sum {
			return nil, problem.Fault("picture-changed").In(path)
		}
		return data, nil
	}
}
