// Package desk gives a test a folder of files to build from, and checks on what comes out.
package desk

import (
	"strings"
	"testing"
)

func WantText(t testing.TB, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			t.Errorf("%q is not in %.1500q", part, text)
		}
	}
}

func WantNoText(t testing.TB, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if strings.Contains(text, part) {
			t.Errorf("%q is in %.1500q", part, text)
		}
	}
}
