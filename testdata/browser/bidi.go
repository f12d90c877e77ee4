package browser

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"sync"
	"sync/atomic"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"
)

type object = map[string]any

// bidi is a WebDriver BiDi connection.
type bidi struct {
	socket  *websocket.Conn
	ctx     context.Context // ends when the connection does
	lastID  atomic.Int64
	waiting sync.Map // a channel for the reply to each command, by its id
}

type bidiMessage struct {
	ID                     int64
	Method, Error, Message string
	Params, Result         json.RawMessage
}

func dialBidi(address string, listen func(method string, params json.RawMessage)) (*bidi, error) {
	dialling, cancel := bounded(context.Background())
	defer cancel()
	socket, _, err := websocket.Dial(dialling, address, nil)
	if err != nil {
		return nil, err
	}
	socket.SetReadLimit(-1)
	ctx, end := context.WithCancelCause(context.Background())
	c := &bidi{socket: socket, ctx: ctx}
	go func() {
		for {
			var message bidiMessage
			if err := wsjson.Read(ctx, socket, &message); err != nil {
				end(errors.Join(err, socket.CloseNow()))
				return
			} else if message.Method != "" {
				listen(message.Method, message.Params)
			} else if reply, ok := c.waiting.LoadAndDelete(message.ID); ok {
				reply.(chan bidiMessage) <- message
			}
		}
	}()
	return c, nil
}

func (c *bidi) call(method string, params object, result any) error {
	ctx, cancel := bounded(c.ctx)
	defer cancel()
	id, replies := c.lastID.Add(1), make(chan bidiMessage, 1)
	c.waiting.Store(id, replies)
	if err := wsjson.Write(ctx, c.socket, object{"id": id, "method": method, "params": params}); err != nil {
		return fmt.Errorf("%s: %w", method, err)
	}
	select {
	case <-ctx.Done():
		return fmt.Errorf("%s: %w", method, context.Cause(ctx))
	case reply := <-replies:
		if reply.Error != "" {
			return fmt.Errorf("%s: %s: %s", method, reply.Error, reply.Message)
		} else if result == nil {
			return nil
		}
		return json.Unmarshal(reply.Result, result)
	}
}
