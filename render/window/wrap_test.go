package window

import (
	"strings"
	"testing"
)

func TestWrap(t *testing.T) {
	setter, font := newTypesetter(), Font{Size: 12}
	setter.setScale(1)
	for _, want := range []string{
		"one two six|seventy",
		"一二三四五六|七八",
		"一二三四五|六，七八",
		"一二三四五|（六）七",
		"一二三 四五|六七八",
		"一二三四五|onFrame",
	} {
		text := strings.ReplaceAll(want, "|", "")
		if want[0] == 'o' {
			text = strings.ReplaceAll(want, "|", " ")
		}
		if got := strings.Join(setter.Wrap(text, font, 74, 3), "|"); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}
