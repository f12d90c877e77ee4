package main

import (
	"context"
	"errors"
	"strings"
	"time"

	"binarybook/books/files"
	"binarybook/books/source"
	"binarybook/internal/problem"
)

const (
	pollEvery = 200 * time.Millisecond
	saveTakes = 100 * time.Millisecond // an editor may save in several steps
)

// checkWatchable refuses the options that would change the puzzles again with every build.
func checkWatchable(o source.Request) error {
	for _, option := range []struct {
		name  string
		given bool
	}{
		{"--replace", len(o.Replace) > 0}, {"--redo-from", o.RedoFrom != ""}, {"--renumber", o.Renumber},
		{"--seed random", strings.EqualFold(o.Seed, "random")},
	} {
		if option.given {
			return problem.Misuse("watch-would-repeat", "flag", option.name)
		}
	}
	return nil
}

// watch builds until it is interrupted. A change during a build ends that build and starts the next.
func watch(ctx context.Context, path string, o source.Request) error {
	for first := true; ctx.Err() == nil; first = false {
		status.count("", 0, 0) // an outdated build leaves its bar unfinished
		watched := new(files.Watched)
		spec, err := load(ctx, watched, path)
		watched.WatchNoMore() // what the build writes is no change
		current, outdate := context.WithCancel(ctx)
		go func() {
			for current.Err() == nil && !watched.Changed() {
				time.Sleep(pollEvery)
			}
			outdate()
		}()
		if err == nil {
			err = buildAndReport(current, spec, o)
		}
		status.end()
		if first && problem.Is(err, problem.IsMisuse) {
			outdate()
			return err
		}
		if !errors.Is(err, context.Canceled) {
			if err != nil {
				tell("%v", err)
			}
			tell("watching %s and the files that it names; Ctrl-C stops", path)
		}
		<-current.Done()
		if ctx.Err() == nil {
			time.Sleep(saveTakes)
			tell("\n%s: building again", time.Now().Format(time.TimeOnly))
		}
	}
	tell("stopped watching")
	return nil
}
