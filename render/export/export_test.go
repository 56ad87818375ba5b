package export

import (
	"bytes"
	"context"
	"errors"
	"image"
	"image/draw"
	"image/gif"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"tailpanic/engine/chase"
	"tailpanic/engine/grid"
	"tailpanic/engine/match"
	"tailpanic/engine/match/matchtest"
	"tailpanic/engine/replay"
	"tailpanic/render/scene"
)

var (
	all    = []match.Eyes{0}
	chaser = []match.Eyes{match.EyesOf(0)}
	evader = []match.Eyes{match.EyesOf(1)}
	split  = []match.Eyes{match.EyesOf(0), match.EyesOf(1)}
)

func quickCapture() *match.Match {
	return matchtest.PlayScripted(`########/#C....O#/#..E.#.#/#O.""..#/#..""."#/########`, "f l f", "")
}

func mustGIF(t testing.TB, m *match.Match, o Options) []byte {
	t.Helper()
	file, err := GIF(t.Context(), &replay.Replay{Match: *m}, o)
	if err != nil {
		t.Fatal(err)
	}
	return file
}

func mustPNG(t testing.TB, m *match.Match, o Options) []byte {
	t.Helper()
	file, err := PNG(&replay.Replay{Match: *m}, o)
	if err != nil {
		t.Fatal(err)
	}
	return file
}

// play gives a GIF's last picture, and its delays.
func play(t *testing.T, file []byte) (*image.RGBA, []int) {
	t.Helper()
	decoded, err := gif.DecodeAll(bytes.NewReader(file))
	if err != nil {
		t.Fatal(err)
	}
	screen := image.NewRGBA(decoded.Image[0].Rect)
	for _, patch := range decoded.Image {
		draw.Draw(screen, patch.Rect, patch, patch.Rect.Min, draw.Over)
	}
	return screen, decoded.Delay
}

func TestASideExportsOnlyWhatItSaw(t *testing.T) {
	const board = `C#.E../##"""./##""".`
	a, b := matchtest.PlayScripted(board, "", "f l f r f l f"), matchtest.PlayScripted(board, "", "f f l f - - f")
	for name, export := range map[string]func(testing.TB, *match.Match, Options) []byte{"GIF": mustGIF, "PNG": mustPNG} {
		same := func(views []match.Eyes) bool {
			o := Options{Views: views, To: 5, Width: minWidth}
			return bytes.Equal(export(t, a, o), export(t, b, o))
		}
		if !same(chaser) {
			t.Errorf("the chaser's %s gives the route away", name)
		}
		if same(evader) || same(all) || same(split) {
			t.Errorf("a %s that should show the route does not", name)
		}
	}
}

func TestAGIFKeepsTheWindowsPaceAndHoldsOnItsEnd(t *testing.T) {
	m := quickCapture()
	last := len(m.Frames) - 1
	for _, c := range []struct{ from, to, want int }{
		{0, last, openingHold + (last+scene.Epilogue)*25 + endingHold},
		{1, 2, openingHold + 25 + closingHold},
		{1, 1, openingHold + closingHold},
	} {
		_, delays := play(t, mustGIF(t, m, Options{Views: all, From: c.from, To: c.to, Width: minWidth}))
		total := 0
		for _, delay := range delays {
			if total += delay; delay < 6 {
				t.Errorf("a picture lasts %d0 ms", delay)
			}
		}
		if total != c.want || len(delays) < 3*(c.to-c.from) {
			t.Errorf("frames %d to %d: %d pictures last %d0 ms, not %d0", c.from, c.to, len(delays), total, c.want)
		}
	}
}

func TestAGIFEndsWithNoTrailsAndTheRightColours(t *testing.T) {
	m, o := matchtest.Random(10), Options{Views: split, From: 10, To: 50, Width: 900}
	got, _ := play(t, mustGIF(t, m, o))
	want := newStage(&replay.Replay{Match: *m}, o, new(windless).compose)
	want.show(float64(o.To))
	total, worst := 0, 0
	for i, v := range want.canvas.Pix {
		miss := int(max(v, got.Pix[i]) - min(v, got.Pix[i]))
		total, worst = total+miss, max(worst, miss)
	}
	if mean := float64(total) / float64(len(got.Pix)); mean > 3 || worst > 80 {
		t.Errorf("a channel is out by %.1f on average, and by %d at worst", mean, worst)
	}
}

// restless has both sides step in and out of the largest patch of a map for a whole match, which is the most to store.
func restless(seed uint32) *match.Match {
	m := chase.Generate(seed)
	sizes, largest := map[int]int{}, 0
	for _, c := range m.Grass {
		if sizes[m.Patch(c)]++; sizes[m.Patch(c)] > sizes[largest] {
			largest = m.Patch(c)
		}
	}
	seat := func(role chase.Role) match.Seat {
		return matchtest.Seat{Answer: func(v chase.View) chase.Command {
			me, other := v.Figures[role], v.Figures[role.Opponent()]
			open := func(c grid.Cell) bool {
				return m.Tile(c) != chase.Obstacle && (!other.Visible || c.Distance(other.Cell) > 2)
			}
			path := m.Size.Path(me.Cell, func(c grid.Cell) bool { return (m.Patch(c) == largest) != (m.Patch(me.Cell) == largest) }, open)
			if len(path) < 2 {
				return chase.Wait
			}
			if way, _ := grid.DirOfVector(grid.Cell{X: path[1].X - me.Cell.X, Z: path[1].Z - me.Cell.Z}); way != me.Dir {
				return chase.Turn(me.Dir, way)
			}
			return chase.Forward
		}}
	}
	return matchtest.Play(m, seat(chase.Chaser), seat(chase.Evader))
}

func TestARestlessMatchStaysUnderFiveMegabytes(t *testing.T) {
	m := restless(13)
	if size := len(mustGIF(t, m, Options{Views: split, To: chase.LastFrame})); size > 5e6 {
		t.Errorf("it takes %d bytes", size)
	}
}

func TestEveryLetterOfANameIsDrawn(t *testing.T) {
	m, seen := quickCapture(), map[string]string{}
	for _, name := range []string{"", "小兔", "小狐", "Ada", "Ада", strings.Repeat("长", 500), "a\nb\U0001F98A"} {
		m.Players[chase.Evader].Name = name
		file := string(mustPNG(t, m, Options{Views: all, Width: minWidth}))
		if twin, taken := seen[file]; taken {
			t.Errorf("%q looks like %q", name, twin)
		}
		seen[file] = name
	}
}

func TestWrite(t *testing.T) {
	m, folder := quickCapture(), t.TempDir()
	for name, want := range map[string]string{"a.PNG": "png", "new/b.Gif": "gif"} {
		path := filepath.Join(folder, name)
		if err := Write(t.Context(), path, &replay.Replay{Match: *m}, Options{Views: split, To: 1, Width: 777}); err != nil {
			t.Fatal(err)
		}
		file, _ := os.ReadFile(path)
		if size, format, err := image.DecodeConfig(bytes.NewReader(file)); err != nil || format != want || size.Width != 777 {
			t.Errorf("%s is a %s %d wide: %v", name, format, size.Width, err)
		}
	}
}

func TestWhatIsRefusedOrCancelledLeavesNoFile(t *testing.T) {
	m, folder := quickCapture(), t.TempDir()
	for _, c := range []struct {
		name string
		Options
		want string
	}{
		{"a.jpg", Options{Views: all}, "must end in .png or .gif"},
		{"a.png", Options{}, "one view or two"},
		{"a.png", Options{Views: all, To: 99}, "no frame 99"},
		{"a.gif", Options{Views: all, From: -1}, "no frame -1"},
		{"a.gif", Options{Views: all, From: 2, To: 1}, "back to frame 1"},
		{"a.gif", Options{Views: all, Width: 1921}, "from 480 to 1920"},
	} {
		if err := Write(t.Context(), filepath.Join(folder, c.name), &replay.Replay{Match: *m}, c.Options); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("got %v, not %q", err, c.want)
		}
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	for _, name := range []string{"a.gif", "a.png"} {
		if err := Write(ctx, filepath.Join(folder, name), &replay.Replay{Match: *m}, Options{Views: all, To: 2}); !errors.Is(err, context.Canceled) {
			t.Errorf("%s, cancelled: %v", name, err)
		}
	}
	if left, _ := os.ReadDir(folder); len(left) > 0 {
		t.Errorf("%v is left", left)
	}
}

func BenchmarkGIF(b *testing.B) {
	for _, c := range []struct {
		name  string
		match *match.Match
		views []match.Eyes
	}{
		{"all", matchtest.Random(10), all},
		{"split", matchtest.Random(10), split},
		{"restless-split", restless(13), split},
	} {
		b.Run(c.name, func(b *testing.B) {
			size := 0
			for b.Loop() {
				size = len(mustGIF(b, c.match, Options{Views: c.views, To: len(c.match.Frames) - 1}))
			}
			b.ReportMetric(float64(size)/1e6, "MB")
			b.ReportMetric(float64(len(c.match.Frames)), "frames")
		})
	}
}
