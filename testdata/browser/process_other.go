//go:build !linux

package browser

import "os/exec"

// tether leaves a browser's children to notice that it has ended.
func tether(*exec.Cmd) {}
