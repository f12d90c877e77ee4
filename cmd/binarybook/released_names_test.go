package main

import (
	"fmt"
	"go/importer"
	"go/token"
	"go/types"
	"io"
	"os"
	"strings"
	"testing"

	"binarybook/testdata/need"
)

var publicPackages = []string{"binarybook/books", "binarybook/layout", "binarybook/engine", "binarybook/fonts"}

func TestNoExportedNameIsLost(t *testing.T) {
	t.Parallel()
	archives := map[string]string{}
	listing := need.Output(t, "go", append([]string{"list", "-export", "-deps", "-f", "{{.ImportPath}} {{.Export}}"}, publicPackages...)...)
	for line := range strings.Lines(listing) {
		path, archive, _ := strings.Cut(strings.TrimSpace(line), " ")
		archives[path] = archive
	}
	compiled := importer.ForCompiler(token.NewFileSet(), "gc", func(path string) (io.ReadCloser, error) { return os.Open(archives[path]) })
	face := exportedFace{publicNames: map[*types.TypeName]string{}}
	var objects []types.Object
	for _, path := range publicPackages {
		pkg, err := compiled.Import(path)
		if err != nil {
			t.Fatal(err)
		}
		for _, name := range pkg.Scope().Names() {
			object := pkg.Scope().Lookup(name)
			if !object.Exported() {
				continue
			}
			objects = append(objects, object)
			if _, isType := object.(*types.TypeName); isType {
				face.publicNames[types.Unalias(object.Type()).(*types.Named).Obj()] = pkg.Name() + "." + name
			}
		}
	}
	for _, object := range objects {
		face.describe(object)
	}
	wantAllOf(t, "names.txt", face.facts)
}

// exportedFace lists what a program can rely on. A type goes by its public name, wherever it is declared.
type exportedFace struct {
	publicNames map[*types.TypeName]string
	facts       []string
}

func (f *exportedFace) add(format string, args ...any) {
	f.facts = append(f.facts, fmt.Sprintf(format, args...))
}

func (f *exportedFace) describe(object types.Object) {
	name := object.Pkg().Name() + "." + object.Name()
	switch object := object.(type) {
	case *types.Const:
		f.add("const %s %s = %s", name, f.spell(object.Type()), object.Val())
	case *types.TypeName:
		f.describeType(name, object.Type())
	case *types.Func:
		f.add("func %s %s", name, f.spell(object.Type()))
	default:
		f.add("var %s %s", name, f.spell(object.Type()))
	}
}

func (f *exportedFace) describeType(name string, t types.Type) {
	if fields, ok := t.Underlying().(*types.Struct); ok {
		f.add("type %s struct", name)
		for field := range fields.Fields() {
			if field.Exported() {
				f.add("field %s.%s %s", name, field.Name(), f.spell(field.Type()))
			}
		}
	} else {
		f.add("type %s %s", name, f.spell(t.Underlying()))
	}
	if types.Comparable(t) {
		f.add("comparable %s", name)
	}
	for receiver, t := range map[string]types.Type{name: t, "*" + name: types.NewPointer(t)} {
		for method := range types.NewMethodSet(t).Methods() {
			if method.Obj().Exported() {
				f.add("method (%s).%s %s", receiver, method.Obj().Name(), f.spell(method.Type()))
			}
		}
	}
}

// spell writes a type without the names of its parameters.
func (f *exportedFace) spell(t types.Type) string {
	switch t := types.Unalias(t).(type) {
	case *types.Named:
		name, public := f.publicNames[t.Obj()]
		if !public {
			name, _, _ = strings.Cut(t.String(), "[")
		}
		for argument := range t.TypeArgs().Types() {
			name += "[" + f.spell(argument) + "]"
		}
		return name
	case *types.Pointer:
		return "*" + f.spell(t.Elem())
	case *types.Slice:
		return "[]" + f.spell(t.Elem())
	case *types.Map:
		return "map[" + f.spell(t.Key()) + "]" + f.spell(t.Elem())
	case *types.Signature:
		parameters := f.spellAll(t.Params())
		if t.Variadic() {
			parameters += "..."
		}
		return "func(" + parameters + ") (" + f.spellAll(t.Results()) + ")"
	default:
		return t.String()
	}
}

func (f *exportedFace) spellAll(list *types.Tuple) string {
	var spelt []string
	for v := range list.Variables() {
		spelt = append(spelt, f.spell(v.Type()))
	}
	return strings.Join(spelt, ", ")
}
