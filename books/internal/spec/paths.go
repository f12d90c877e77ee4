package spec

import "path/filepath"

// LockPath is where the spec's lock lies.
func (s *Spec) LockPath() string { return filepath.Join(filepath.Dir(s.Path), s.Name()+".lock") }
