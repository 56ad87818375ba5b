package words

import (
	"errors"
	"io/fs"
	"syscall"
	"testing"
)

func TestPhrasesInBothLanguages(t *testing.T) {
	for _, c := range []struct {
		phrase           Phrase
		english, chinese string
	}{
		{Of("Last seen at %s on frame %d", "(1,2)", 3), "Last seen at (1,2) on frame 3", "第 3 帧最后出现在 (1,2)"},
		{Of("What %s sees", Of("chaser")), "What chaser sees", "追捕者的视野"},
		{Of("Saved %s", "chaser"), "Saved chaser", "已保存 chaser"},
		{Verbatim("100%s Play"), "100%s Play", "100%s Play"},
		{Of("%s", Errorf("cannot reach the server: %w", errors.New("Play"))), "cannot reach the server: Play", "无法连接服务器：Play"},
		{Of("%s: %s", "a.js", fs.ErrNotExist), "a.js: file does not exist", "a.js：文件或文件夹不存在"},
		{Recall("it has no function named blink"), "it has no function named blink", "缺少名为 blink 的函数"},
		{Recall("Play"), "Play", "Play"},
		{
			Recall("The evader is taken to have had the skills that it now chooses: blink and speed."),
			"The evader is taken to have had the skills that it now chooses: blink and speed.", "假定逃脱者当时装备的就是它现在选择的技能：闪现和加速。",
		},
		{Phrase{}, "", ""},
	} {
		if english, chinese := c.phrase.String(), Chinese.Word(c.phrase); english != c.english || chinese != c.chinese {
			t.Errorf("got %q and %q, want %q and %q", english, chinese, c.english, c.chinese)
		}
	}
}

func TestErrorfUnwraps(t *testing.T) {
	if !errors.Is(Errorf("%s: %w", "a", syscall.EISDIR), syscall.EISDIR) || errors.Is(Errorf("%s", syscall.EISDIR), syscall.EISDIR) {
		t.Error("only %w wraps")
	}
}

func TestMatch(t *testing.T) {
	for want, lists := range map[Language][][]string{
		English: {nil, {""}, {"C"}, {"ja-JP"}, {"und-CN"}, {"en-GB", "zh-CN"}},
		Chinese: {{"zh"}, {"zh-CN"}, {"zh-Hans-SG"}, {"zh-TW"}, {"fr-FR", "zh-CN", "en"}},
	} {
		for _, tags := range lists {
			if got := Match(tags...); got != want {
				t.Errorf("%q gives %d", tags, got)
			}
		}
	}
}
