package output

// This file tells an earlier export's files from the user's, so that only the former are ever replaced or removed.

import (
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"errors"
	"io"
	"io/fs"
	"maps"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"

	"binarybook/books/safefile"
	"binarybook/books/textfile"
	"binarybook/internal/problem"
)

const receiptName = ".binarybook-export.json"

// receipt is what an export has written, by file name.
type receipt map[string]*receiptLine

type receiptLine struct {
	SHA256 string `json:"sha256"`
	Puzzle string `json:"puzzle,omitempty"` // the givens of the one that a picture shows
	Spec   string `json:"spec,omitempty"`   // a hash of its name; a line without one counts as any spec's
}

// record returns a writer that also fills in the file's line. Those of different files may run at once.
func (r receipt) record(name string, line *receiptLine, write func(io.Writer) error) func(io.Writer) error {
	r[name] = line
	return func(w io.Writer) error {
		hash := sha256.New()
		err := write(io.MultiWriter(w, hash))
		line.SHA256 = hex.EncodeToString(hash.Sum(nil))
		return err
	}
}

func (r receipt) write(w io.Writer) error { return json.NewEncoder(w).Encode(r) }

// readReceipt returns none for one that is missing or damaged, and then every file counts as the user's.
func (e *Export) readReceipt() (r receipt) {
	const mostMB = 256
	data, err := textfile.Bytes(e.group.System, filepath.Join(e.path, receiptName), mostMB)
	if err != nil || json.Unmarshal(data, &r) != nil {
		return nil
	}
	return r
}

func (e *Export) ownName() string { return digest([]byte(e.spec.Name())) }

// originOf goes by what the receipts say of a file. The first that has its hash counts.
func (e *Export) originOf(name string, receipts ...receipt) origin {
	path := filepath.Join(e.path, name)
	if _, err := e.group.System.Stat(path); errors.Is(err, fs.ErrNotExist) {
		return missing
	}
	data, err := textfile.Bytes(e.group.System, path, mostOutputMB)
	sum := sha256.Sum256(data)
	for _, r := range receipts {
		switch line := r[name]; {
		case err != nil || line == nil || line.SHA256 != hex.EncodeToString(sum[:]):
		case line.Spec == "" || line.Spec == e.ownName():
			return ours
		default:
			return rival
		}
	}
	return users
}

// spareUsersFiles fails if a new file would replace one that no export wrote, or that has been edited since.
// It moves another spec's file aside.
func (e *Export) spareUsersFiles(earlier, made receipt) error {
	var problems problem.List
	for _, name := range slices.Sorted(maps.Keys(made)) {
		path := filepath.Join(e.path, name)
		if from := e.originOf(name, made, earlier); from == users {
			problems = append(problems, problem.Fault("export-over-users-file").In(path))
		} else if from == rival {
			e.group.MoveAside(path)
		}
	}
	return problems.Err()
}

var picturePattern = regexp.MustCompile(`^(?:puzzle|answer)-(\d{3,5})\.(?:svg|png|pdf)$`)

// findStale goes through the folder's other pictures. One in another format stays while its number has the same puzzle.
// Of the rest it marks an export's own for removal, and warns of the user's.
func (e *Export) findStale(earlier, made receipt, all []Exported) (warnings problem.List, err error) {
	entries, err := e.group.System.List(e.path)
	if err != nil {
		return nil, safefile.Failure(e.path, err)
	}
	for _, entry := range entries {
		name, path := entry.Name(), filepath.Join(e.path, entry.Name())
		m := picturePattern.FindStringSubmatch(name)
		if m == nil || made[name] != nil || !entry.Type().IsRegular() {
			continue
		}
		number, _ := strconv.Atoi(m[1]) // the pattern lets only digits through
		if line := earlier[name]; line != nil && number >= 1 && number <= len(all) && line.Puzzle == all[number-1].Givens.String() {
			made[name] = line
			continue
		}
		switch from := e.originOf(name, earlier); {
		case from == users || from == missing || e.group.IsInput(path):
			warnings = append(warnings, problem.Warning("users-file-in-export").In(path))
		case from == rival:
			e.group.MoveAside(path)
		default:
			e.group.Remove(path)
		}
	}
	return warnings, nil
}
