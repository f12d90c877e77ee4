package studio

import (
	"context"
	"maps"
	"path"
	"slices"
	"strings"

	"binarybook/books/files"
	"binarybook/books/spec"
	"binarybook/internal/problem"
)

func stemOf(name string) string { return strings.TrimSuffix(path.Base(name), path.Ext(name)) }

func endsIn(name string, endings ...string) bool {
	return slices.Contains(endings, strings.ToLower(path.Ext(name)))
}

func isSpec(name string) bool { return endsIn(name, ".yaml", ".yml") }

// unpack opens a file, or a folder that holds all the request's files, whose name then ends in a slash.
func (s *Studio) unpack(_ context.Context, r request) (answer, error) {
	data := r.files[r.Filename]
	name, isFolder := strings.CutSuffix(r.Filename, "/")
	var err error
	if isFolder { // it is read as the zip that it once was, so that the same rules and limits hold for both
		data, err = zipped(r.files)
	} else if isSpec(name) {
		return specFrom(name, data)
	}
	if err != nil {
		return answer{}, err
	}
	z, err := openZip(name, data)
	if err != nil {
		return answer{}, err
	}
	specPath, err := z.chooseSpec()
	if err != nil {
		return answer{}, err
	}
	data, err = z.read(specPath)
	if err != nil {
		return answer{}, err
	}
	a, err := specFrom(specPath, data)
	if err != nil {
		return answer{}, err
	}
	folder, _ := path.Split(specPath)
	stem, wanted := stemOf(specPath), map[string]string{} // by name in the project, the path in the zip
	for inZip := range z.entries {
		name, inside := strings.CutPrefix(inZip, folder)
		needed := !isHidden(name) && !isBuilt(name, stem) || strings.Contains(*a.Text, path.Base(name))
		if inside && needed && inZip != specPath && name != a.Name+".yaml" && !endsIn(name, ".pdf") {
			wanted[name] = inZip
		}
	}
	if inZip, locked := wanted[stem+".lock"]; locked { // it follows the project's name
		delete(wanted, stem+".lock")
		wanted[a.Name+".lock"] = inZip
	}
	if len(wanted)+1 > mostFiles {
		return answer{}, errTooManyFiles.In(z.name)
	}
	for _, name := range slices.Sorted(maps.Keys(wanted)) {
		a.files[name], err = z.read(wanted[name])
		if err != nil {
			return answer{}, err
		}
	}
	return a, nil
}

// specFrom reads a spec's text as the command does.
func specFrom(filename string, data []byte) (answer, error) {
	name, folder := safeName(stemOf(filename)), new(files.Memory)
	shown := name + path.Ext(filename)
	if err := folder.Put(shown, data); err != nil {
		return answer{}, err
	}
	text, err := spec.Read(folder, shown)
	if err != nil {
		return answer{}, err
	}
	return answer{Name: name, Text: &text, files: Files{}}, nil
}

// isHidden reports whether a file is one of those that systems and editors leave about.
func isHidden(name string) bool {
	return strings.HasPrefix(name, ".") || strings.Contains(name, "/.") ||
		slices.Contains([]string{"thumbs.db", "desktop.ini"}, strings.ToLower(path.Base(name)))
}

// isBuilt reports whether a file looks like the output of a spec.
func isBuilt(name, stem string) bool {
	return endsIn(name, ".html", ".zip", projectEnding) || strings.HasPrefix(name, stem+"/") ||
		strings.HasPrefix(name, stem) && (strings.HasSuffix(name, "-front.png") || strings.HasSuffix(name, "-listing.png"))
}

// chooseSpec takes the spec nearest the top. Among several it prefers the zip's namesake, and then the only one with a lock.
func (z *archive) chooseSpec() (string, error) {
	depth := func(name string) int { return strings.Count(name, "/") }
	specs := slices.DeleteFunc(slices.Sorted(maps.Keys(z.entries)), func(name string) bool { return !isSpec(name) || isHidden(name) })
	if len(specs) == 0 && slices.ContainsFunc(slices.Collect(maps.Keys(z.entries)), func(name string) bool { return endsIn(name, ".pdf") }) {
		return "", problem.Fault("zip-of-output").In(z.name)
	} else if len(specs) == 0 {
		return "", problem.Fault("zip-without-spec").In(z.name)
	}
	top := depth(slices.MinFunc(specs, func(a, b string) int { return depth(a) - depth(b) }))
	for _, fits := range []func(string) bool{
		func(name string) bool { return depth(name) == top },
		func(name string) bool {
			return stemOf(name) == stemOf(z.name) || strings.HasPrefix(z.name, stemOf(name)+" (")
		},
		func(name string) bool { return z.entries[strings.TrimSuffix(name, path.Ext(name))+".lock"] != nil },
	} {
		if slices.ContainsFunc(specs, fits) {
			specs = slices.DeleteFunc(specs, func(name string) bool { return !fits(name) })
		}
	}
	if len(specs) > 1 {
		return "", problem.Fault("zip-of-several-specs", "first", specs[0], "second", specs[1], "stem", stemOf(specs[0])).In(z.name)
	}
	return specs[0], nil
}
