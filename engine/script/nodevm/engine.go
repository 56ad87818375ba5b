package nodevm

import (
	"encoding/binary"
	"encoding/json"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/dop251/goja/ast"

	"tailpanic/engine/grid"
	"tailpanic/engine/match"
	"tailpanic/engine/script"
	"tailpanic/engine/script/api"
	"tailpanic/engine/script/syntax"
)

// Engine runs one script at a time, in one seat of a process.
type Engine struct {
	Process *Process
	Seat    int

	script  *syntax.Script
	source  []byte // the members of a request that carry it
	output  *api.Output
	random  *rand.Rand
	message []byte
}

// reply is a line from Node: an answer, or in the middle of a call a wish for Random or to send More.
type reply struct {
	Heard []struct {
		Owner     string      `json:"owner"`
		Name      string      `json:"name"`
		Arguments []api.Datum `json:"arguments"` // nil if copying them threw
	} `json:"heard"`
	More     bool            `json:"more"`
	Random   int             `json:"random"`
	Has      []string        `json:"has"`
	Returned api.Datum       `json:"returned"`
	Took     float64         `json:"took"` // ms
	Line     int             `json:"line"`
	Thrown   *api.Datum      `json:"thrown"` // undefined and closed if it could not be copied
	Breach   match.FaultKind `json:"breach"`
	Profile  *profile        `json:"profile"`
}

// thrownAt is a global that each throw statement is made to set.
const thrownAt = "$tailpanicThrownAt"

// Compile readies a script to be loaded. V8 may yet accept one that goja could not parse.
func (e *Engine) Compile(s *syntax.Script) {
	var throws []ast.Node
	if s.Tree != nil {
		syntax.Walk(s.Tree, func(node ast.Node, _ []ast.Node) {
			if _, isThrow := node.(*ast.ThrowStatement); isThrow {
				throws = append(throws, node)
			}
		})
	}
	slices.SortFunc(throws, func(a, b ast.Node) int { return s.Offset(a) - s.Offset(b) })
	var text strings.Builder
	copied := 0
	for _, throw := range throws {
		end := s.Offset(throw) + len("throw")
		fmt.Fprintf(&text, "%s %s = %d, ", s.Text[copied:end], thrownAt, s.Line(throw))
		copied = end
	}
	source, _ := json.Marshal(map[string]string{"file": s.File, "text": text.String() + s.Text[copied:]}) // strings always encode
	e.script, e.source = s, source[1:len(source)-1]
}

// Load starts it afresh, and gives the names of the functions that it has.
func (e *Engine) Load(output *api.Output, random *rand.Rand, limit time.Duration) ([]string, *match.Fault) {
	e.output, e.random = output, random
	e.begin(match.Loading, limit)
	e.message = append(append(e.message, ','), e.source...)
	r, fault := e.finish(limit)
	if fault != nil && e.script.Fault != nil && strings.HasPrefix(fault.Message, "SyntaxError") {
		fault = new(*e.script.Fault)
	}
	return r.Has, fault
}

// Call calls one of them.
func (e *Engine) Call(call api.Call) api.Result {
	e.begin(call.Name, call.Limit)
	e.message = append(e.message, `,"arguments":[`...)
	for i, argument := range call.Arguments {
		if i > 0 {
			e.message = append(e.message, ',')
		}
		e.message = api.AppendJSON(e.message, argument, withoutMap)
	}
	e.message = append(e.message, ']')
	if info, isInit := call.Arguments[0].(api.Grounded); isInit {
		e.message = api.AppendJSON(append(e.message, `,"map":`...), mapOf(info), nil)
	}
	r, fault := e.finish(call.Limit)
	return api.Result{Returned: r.Returned, Took: time.Duration(r.Took * float64(time.Millisecond)), Fault: fault}
}

// mapOf gives what Node needs for mapInfo's functions and the searches, and for state.map if there is one.
func mapOf(info api.Grounded) api.Record {
	if info, ofChase := info.(api.MapInfo); ofChase {
		return api.MapCopy{Map: info.Map}
	}
	ground := info.Ground()
	return api.Fields{Keys: []string{"worldSize", "grid"}, Values: []any{int(ground.Size), api.Rows(ground.Size, func(c grid.Cell) int { return int(ground.Tile(c)) })}}
}

// withoutMap leaves state.map for Node to fill in, from what it was sent with init.
func withoutMap(given any) any {
	if _, isMap := given.(api.MapCopy); isMap {
		return nil
	}
	return given
}

func (e *Engine) begin(call string, limit time.Duration) {
	m := append(strconv.AppendInt(e.message[:0], int64(e.Seat), 10), `{"call":"`...)
	m = strconv.AppendInt(append(append(m, call...), `","limit":`...), limit.Milliseconds(), 10)
	e.message = e.appendWants(append(m, `,"wants":`...))
}

func (e *Engine) appendWants(to []byte) []byte {
	to = strconv.AppendBool(append(to, `{"`+api.OfConsole+`":`...), e.output != nil && e.output.Wants(api.OfConsole))
	to = strconv.AppendBool(append(to, `,"`+api.OfDebug+`":`...), e.output != nil && e.output.Wants(api.OfDebug))
	return append(to, '}')
}

// finish sends the request, and serves Node until it answers.
func (e *Engine) finish(limit time.Duration) (r reply, fault *match.Fault) {
	for e.message = append(e.message, "}\n"...); ; r = (reply{}) {
		if err := e.Process.exchange(e.message, &r); err != nil {
			return r, e.Process.causeOfDeath(err)
		}
		for _, call := range r.Heard {
			if f := (api.Function{Owner: call.Owner, Name: call.Name}); call.Arguments != nil {
				e.output.Hear(f, call.Arguments)
			} else {
				e.output.Unreadable(f)
			}
		}
		switch e.message = e.message[:0]; {
		case r.More:
			e.message = append(e.appendWants(e.message), '\n')
		case r.Random > 0:
			for range r.Random {
				e.message = binary.NativeEndian.AppendUint64(e.message, math.Float64bits(e.random.Float64()))
			}
		default:
			return r, r.fault(limit)
		}
	}
}

func (r *reply) fault(limit time.Duration) *match.Fault {
	var fault match.Fault
	switch {
	case r.Breach == match.OutOfTime:
		fault = script.TimeFault(limit)
	case r.Breach == match.OutOfMemory:
		fault = script.MemoryFault()
	case r.Thrown == nil:
		return nil
	case r.Thrown.Kind == api.Undefined && r.Thrown.Closed:
		fault = match.Fault{Kind: match.Threw, Message: match.Unshowable}
	default:
		fault = match.Fault{Kind: match.Threw, Message: match.FaultMessage(r.Thrown.Describe())}
	}
	fault.Line = r.Line
	return new(fault)
}

// Interrupt does nothing: Node holds its scripts to the limits itself.
func (e *Engine) Interrupt(match.Fault) {}

// Unload does nothing: the next script to be loaded takes this one's place.
func (e *Engine) Unload() {}
