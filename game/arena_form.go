package game

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"tailpanic/engine/arena"
	"tailpanic/engine/chase"
	"tailpanic/engine/games"
	"tailpanic/engine/lineup"
	"tailpanic/engine/story"
	"tailpanic/engine/words"
	"tailpanic/game/ui"
	"tailpanic/render/window"
	"tailpanic/scripts"
)

// arenaForm is what the user has chosen on the arena's pages.
type arenaForm struct {
	game     games.Game // of all but comparisons and ranked matches, which are Tail Panic's
	players  [2]string  // of a batch: the first seat, and the rest
	versions [2]string  // old and new
	role     int        // that they play: 0 for as named, or a role plus one
	against  string     // empty for the usual
	rivals   [2]string  // challenger and opponent
	teams    []string
	teamList ui.List

	seeds         [arenaPages]ui.Field
	maps, replays ui.Field
}

// gameOn gives the game that a page plays.
func (f *arenaForm) gameOn(page arenaPage) games.Game {
	if page == comparePage || page == rankedPage {
		return games.Chase
	}
	return f.game
}

// setGame forgets the scripts of another.
func (f *arenaForm) setGame(game games.Game) {
	if game.Rules != f.game.Rules {
		f.players, f.teams = [2]string{scripts.Default, scripts.Default}, scripts.Names()
	}
	f.game = game
}

func newArenaForm() arenaForm {
	bots := scripts.Names()
	strongest := [2]string(bots[len(bots)-2:])
	f := arenaForm{
		players: [2]string{scripts.Default, scripts.Default}, versions: [2]string(bots[:2]), rivals: strongest, teams: bots,
		teamList: ui.List{ID: "teams", RowHeight: 30, Inert: true},
		maps:     ui.Field{ID: "maps", Placeholder: words.Of("Each seed's own")}, replays: ui.Field{ID: "replays", Placeholder: words.Of("None: the teams play")},
	}
	f.seeds[rankedPage].Placeholder = words.Of("Random")
	for page := range f.seeds {
		f.seeds[page].ID = "seeds"
	}
	return f
}

func (f *arenaForm) isTyping(u *ui.UI) bool {
	return slices.Contains([]string{"seeds", f.maps.ID, f.replays.ID}, u.Focused())
}

// formRow cuts a captioned row off an area.
func formRow(u *ui.UI, area *window.Rect, name string) window.Rect {
	u.Text(strings.ToUpper(name), area.CutTop(18, 1), ui.Caption, window.Left, ui.Dim)
	return area.CutTop(32, ui.Gap)
}

// dropDown lays out a captioned button that opens a menu under itself.
func (a *app) dropDown(area *window.Rect, name, label string, menu func(under window.Rect) *playerMenu) {
	u := a.ui
	place := formRow(u, area, name)
	touch, face := u.Target("pick "+name, place), ui.Raised
	if touch.Hovered {
		face = face.Toward(ui.Ink, 0.08)
	}
	if touch.Clicked {
		a.later(func() { a.open(menu(place)) })
	}
	u.Box(place, ui.Radius, face)
	row := place.Inset(10, 0)
	u.Glyph("chevron-down", row.CutRight(16, ui.Gap).Centre(), 14, 0, ui.Faint)
	u.Text(label, row, ui.Label, window.Left, ui.Ink)
}

func (f *arenaForm) layOut(a *app, page arenaPage, area window.Rect) {
	u, game := a.ui, f.gameOn(page)
	pick := func(name string, choice *string, teams bool, label string) {
		if *choice != "" {
			label = shortName(*choice)
		}
		a.dropDown(&area, name, label, func(under window.Rect) *playerMenu {
			return newPlayerMenu(a, game, under, *choice, teams, func(ref string) { *choice = ref })
		})
	}
	if page != comparePage && page != rankedPage {
		a.dropDown(&area, u.Say("Game"), gameName(u, game), func(under window.Rect) *playerMenu { return newGameMenu(a, under, game, f.setGame) })
	}
	switch page {
	case batchPage:
		for seat := range f.players {
			pick(seatLabel(u, game, seat), &f.players[seat], false, "")
		}
	case comparePage:
		pick(u.Say("Old"), &f.versions[0], false, "")
		pick(u.Say("New"), &f.versions[1], false, "")
		row := formRow(u, &area, u.Say("Side"))
		auto := ui.Chip{Label: u.Say("Auto"), Tip: u.Say("As the files are named, or both sides for built-in bots")}
		if i := pickOne(u, &row, "side", f.role, auto, ui.Chip{Label: u.Word(story.Title(chase.Chaser))}, ui.Chip{Label: u.Word(story.Title(chase.Evader))}); i >= 0 {
			f.role = i
		}
		pick(u.Say("Against"), &f.against, false, strings.Join(arena.CompareOpponents, ", "))
	case rankedPage:
		pick(u.Say("Challenger"), &f.rivals[0], true, "")
		pick(u.Say("Opponent"), &f.rivals[1], true, "")
		u.Field(&f.seeds[page], formRow(u, &area, u.Say("SEED")))
		u.Lines(u.Wrap(u.Say("For a ranked match from the site, paste its link with Ctrl+V."), ui.Small, area.W, 3), &area, ui.Small, window.Left, ui.Dim)
		return
	case tournamentPage:
		f.teamsList(a, area.CutTop(area.H-118, 0))
	case channelPage:
		f.teamsList(a, area.CutTop(area.H-59, 0))
		a.folderField(&f.replays, formRow(u, &area, u.Say("Or a folder of replays")))
		return
	}
	usual := [arenaPages]string{batchPage: arena.BatchSeeds(game), comparePage: arena.CompareSeeds, tournamentPage: arena.TournamentSeeds}
	if f.seeds[page].Placeholder = words.Verbatim(usual[page]); f.maps.Text() != "" && game == games.Chase {
		f.seeds[page].Placeholder = words.Of("Each map's own")
	}
	u.Field(&f.seeds[page], formRow(u, &area, u.Say("Seeds")))
	if game == games.Chase {
		a.folderField(&f.maps, formRow(u, &area, u.Say("Maps, from replays")))
	}
}

// folderField takes a typed path, or the folder of a replay that is picked.
func (a *app) folderField(field *ui.Field, row window.Rect) {
	u := a.ui
	pick := row.CutRight(row.H, 4)
	u.Field(field, row)
	if u.Button(ui.Button{ID: "pick " + field.ID, Glyph: "folder", Tip: u.Say("Pick any replay in the folder")}, pick) {
		a.later(func() {
			a.pickFile(fileRequest{title: u.Say("Pick any replay in the folder"), kinds: replayFiles}, func(path string) { field.Set(filepath.Dir(path)) })
		})
	}
}

func (f *arenaForm) teamsList(a *app, area window.Rect) {
	u := a.ui
	head := area.CutTop(26, 4)
	add := ui.Chip{Label: u.Say("Add"), Glyph: "plus", Disabled: len(f.teams) >= arena.MaxTeams}
	if u.Chip(add, head.CutRight(u.ChipWidth(add), 0)) {
		under := window.Rect{X: area.X, Y: head.Y, W: area.W, H: head.H}
		a.later(func() { a.open(newPlayerMenu(a, f.game, under, "", true, func(ref string) { f.addTeams(ref) })) })
	}
	u.Text(strings.ToUpper(u.Say("Teams")), head, ui.Caption, window.Left, ui.Dim)
	area.CutBottom(ui.Gap, 0)
	u.Box(area, ui.Radius, ui.Sunken.Faded(0.6))
	u.List(&f.teamList, area.Inset(4, 4), len(f.teams), func(i int, row window.Rect) {
		if u.Button(ui.Button{ID: fmt.Sprint("remove ", i), Glyph: "close", Style: ui.Quiet, Tip: u.Say("Remove")}, row.CutRight(row.H, 0)) {
			a.later(func() { f.teams = slices.Delete(slices.Clone(f.teams), i, i+1) })
		}
		u.Text(shortName(f.teams[i]), row.Inset(ui.Gap, 0), ui.Label, window.Left, ui.Ink)
	})
}

func (f *arenaForm) addTeams(refs ...string) {
	for _, ref := range refs {
		if !slices.Contains(f.teams, ref) && len(f.teams) < arena.MaxTeams {
			f.teams = append(slices.Clip(f.teams), ref)
		}
	}
}

// take fills the page's form with scripts that were dropped on the window.
func (f *arenaForm) take(page arenaPage, paths []string) {
	var folders []string
	for _, path := range paths {
		if folder := filepath.Dir(path); f.gameOn(page) != games.Chase {
			folders = append(folders, path)
		} else if lineup.IsTeam(games.Chase, folder) && !slices.Contains(folders, folder) {
			folders = append(folders, folder)
		}
	}
	switch page {
	case batchPage:
		for i, path := range paths {
			seat := min(i, 1)
			if role, named := lineup.RoleInName(path); named {
				seat = int(role)
			}
			f.players[seat] = path
		}
	case comparePage:
		copy(f.versions[max(0, 2-len(paths)):], paths)
	case rankedPage:
		copy(f.rivals[:], folders)
	default:
		f.addTeams(folders...)
	}
}
