// Package webtest holds only tests: they play the web edition in Chromium.
package webtest
