package gojavm

import (
	"reflect"
	"slices"
	"strconv"

	"github.com/dop251/goja"

	"tailpanic/engine/script/api"
)

// lazy is an object or an array whose parts are built as they are read, since most never are.
//
// A script holds a proxy of an empty object, whose prototype answers reads. Anything that could
// tell it from plain data (a write, a list of keys, a freeze) is trapped, and first settles it: the
// object gets its parts and its usual prototype, and the traps go.
type lazy struct {
	values  *values
	record  api.Record // or else
	list    api.List
	parts   []part // those built so far that are objects; of a list, a slot for every item
	few     [2]part
	traps   *goja.ProxyTrapConfig
	changed *goja.Object // holds a bareRecord's fields, once one is written
}

// part is kept so that each read gives the same object.
type part struct {
	name  string
	value goja.Value
}

type (
	lazyRecord lazy
	lazyList   lazy
)

func (v *values) lazyRecord(record api.Record) goja.Value {
	l := &lazy{values: v, record: record}
	if l.parts = l.few[:0]; v.bare {
		return v.vm.NewDynamicObject((*bareRecord)(l))
	}
	l.traps = new(settlingTraps)
	return v.vm.ToValue(v.vm.NewProxy(v.vm.CreateObject(v.vm.NewDynamicObject((*lazyRecord)(l))), l.traps))
}

func (v *values) lazyList(list api.List) goja.Value {
	l, target := &lazy{values: v, list: list, traps: new(settlingTraps)}, v.vm.NewArray()
	// A new array refuses neither.
	_ = target.Set("length", list.Len())
	_ = target.SetPrototype(v.vm.NewDynamicArray((*lazyList)(l)))
	return v.vm.ToValue(v.vm.NewProxy(target, l.traps))
}

var (
	proxyType      = reflect.TypeFor[goja.Proxy]()
	lazyRecordType = reflect.TypeFor[*lazyRecord]()
	bareRecordType = reflect.TypeFor[*bareRecord]()
	lazyListType   = reflect.TypeFor[*lazyList]()
)

// targetOf gives what a proxy stands for, or nil for anything else.
func targetOf(v goja.Value) *goja.Object {
	if o, isObject := v.(*goja.Object); isObject && o.ExportType() == proxyType {
		return o.Export().(goja.Proxy).Target()
	}
	return nil
}

// unsettled gives the lazy behind a value that the script has so far only read, or else nil.
func unsettled(v goja.Value) *lazy {
	o, isObject := v.(*goja.Object)
	if !isObject {
		return nil
	}
	switch o.ExportType() {
	case bareRecordType:
		if l := o.Export().(*bareRecord); l.changed == nil {
			return (*lazy)(l)
		}
	case proxyType:
		if target := targetOf(o); target != nil && target.ExportType() != proxyType {
			return behind(target)
		}
	}
	return nil
}

func behind(target *goja.Object) *lazy {
	if prototype := target.Prototype(); prototype != nil {
		switch prototype.ExportType() {
		case lazyRecordType:
			return (*lazy)(prototype.Export().(*lazyRecord))
		case lazyListType:
			return (*lazy)(prototype.Export().(*lazyList))
		}
	}
	return nil
}

// built gives a field if it is an object that has been handed out.
func (l *lazy) built(name string) goja.Value {
	for i := range l.parts {
		if l.parts[i].name == name {
			return l.parts[i].value
		}
	}
	return nil
}

func (l *lazyRecord) Get(name string) goja.Value {
	if value := (*lazy)(l).built(name); value != nil {
		return value
	}
	value := l.values.of(l.record.Field(name), (*lazy)(l))
	if _, isObject := value.(*goja.Object); isObject {
		l.parts = append(l.parts, part{name, value})
	}
	return value
}

func (l *lazyRecord) Has(name string) bool { return slices.Contains(l.record.Names(), name) }
func (l *lazyRecord) Keys() []string       { return l.record.Names() }
func (l *lazyList) Len() int               { return l.list.Len() }

func (l *lazyList) Get(i int) goja.Value {
	if i < 0 || i >= l.Len() {
		return nil
	}
	if l.parts == nil {
		l.parts = make([]part, l.Len())
	}
	if l.parts[i].value == nil {
		l.parts[i].value = l.values.of(l.list.Item(i), nil)
	}
	return l.parts[i].value
}

// No write reaches the prototype.

func (*lazyRecord) Set(string, goja.Value) bool { return false }
func (*lazyRecord) Delete(string) bool          { return false }
func (*lazyList) Set(int, goja.Value) bool      { return false }
func (*lazyList) SetLen(int) bool               { return false }

func settle(target *goja.Object) *values {
	l := behind(target)
	_ = target.SetPrototype(target.Prototype().Prototype())
	*l.traps = goja.ProxyTrapConfig{}
	l.fill(target)
	return l.values
}

func (l *lazy) fill(target *goja.Object) {
	if l.record != nil {
		for _, name := range l.record.Names() {
			define(target, name, (*lazyRecord)(l).Get(name))
		}
	} else {
		for i := range l.list.Len() {
			define(target, strconv.Itoa(i), (*lazyList)(l).Get(i))
		}
	}
}

// settlingTraps each settle the object and then do as it would. An assignment needs no trap of its
// own, since it asks for a descriptor first.
var settlingTraps goja.ProxyTrapConfig

func init() {
	settlingTraps = goja.ProxyTrapConfig{
		GetPrototypeOf: func(target *goja.Object) *goja.Object {
			settle(target)
			return target.Prototype()
		},
		SetPrototypeOf: func(target, prototype *goja.Object) bool {
			settle(target)
			return target.SetPrototype(prototype) == nil
		},
		PreventExtensions: func(target *goja.Object) bool {
			invoke(settle(target).preventExtensions, nil, target)
			return true
		},
		OwnKeys: func(target *goja.Object) *goja.Object {
			v := settle(target)
			var names []any
			for _, name := range target.GetOwnPropertyNames() {
				names = append(names, name)
			}
			return v.vm.NewArray(names...)
		},
		GetOwnPropertyDescriptor: func(target *goja.Object, name string) (d goja.PropertyDescriptor) {
			if settle(target); slices.Contains(target.GetOwnPropertyNames(), name) {
				ordinary := goja.ToFlag(name != "length")
				d = goja.PropertyDescriptor{Value: target.Get(name), Writable: goja.FLAG_TRUE, Configurable: ordinary, Enumerable: ordinary}
			}
			return d
		},
		DeleteProperty: func(target *goja.Object, name string) bool {
			settle(target)
			return target.Delete(name) == nil
		},
		DefineProperty: func(target *goja.Object, name string, d goja.PropertyDescriptor) bool {
			if settle(target); d.IsAccessor() {
				return target.DefineAccessorProperty(name, d.Getter, d.Setter, d.Configurable, d.Enumerable) == nil
			}
			return target.DefineDataProperty(name, d.Value, d.Writable, d.Configurable, d.Enumerable) == nil
		},
		DefinePropertySym: func(target *goja.Object, name *goja.Symbol, d goja.PropertyDescriptor) bool {
			if settle(target); d.IsAccessor() {
				return target.DefineAccessorPropertySymbol(name, d.Getter, d.Setter, d.Configurable, d.Enumerable) == nil
			}
			return target.DefineDataPropertySymbol(name, d.Value, d.Writable, d.Configurable, d.Enumerable) == nil
		},
	}
}
