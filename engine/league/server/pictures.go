package server

import (
	"net/http"
	"strings"

	lru "github.com/hashicorp/golang-lru/v2"

	"tailpanic/engine/league"
	"tailpanic/engine/replay"
)

const (
	keptPictures    = 48 // of about 2 MB each
	waitingPictures = 200
)

// pictures films one match at a time, since that takes every core for a second.
type pictures struct {
	kept            *lru.Cache[string, []byte]
	waiting, camera chan struct{}
}

func newPictures() *pictures {
	kept, _ := lru.New[string, []byte](keptPictures) // its size is positive
	return &pictures{kept, make(chan struct{}, waitingPictures), make(chan struct{}, 1)}
}

func (s *server) openMatch(id string) (*replay.Replay, error) {
	text, err := s.league.Match(id)
	if err != nil {
		return nil, err
	}
	return replay.Parse(text)
}

func (s *server) picture(w http.ResponseWriter, r *http.Request) {
	gif, err := s.film(r, strings.TrimSuffix(r.PathValue("name"), ".gif"))
	if err != nil {
		s.fail(w, r, err)
		return
	}
	w.Header().Set("Cache-Control", "public, max-age=31536000, immutable")
	send(w, http.StatusOK, document{"image/gif", gif})
}

func (s *server) film(r *http.Request, id string) ([]byte, error) {
	p := s.pictures
	if gif, kept := p.kept.Get(id); kept {
		return gif, nil
	}
	select {
	case p.waiting <- struct{}{}:
		defer func() { <-p.waiting }()
	default:
		return nil, league.Refuse(http.StatusServiceUnavailable, "too many pictures are waiting to be made")
	}
	select {
	case p.camera <- struct{}{}:
		defer func() { <-p.camera }()
	case <-r.Context().Done():
		return nil, r.Context().Err()
	}
	if gif, kept := p.kept.Get(id); kept {
		return gif, nil
	}
	record, err := s.openMatch(id)
	if err != nil {
		return nil, err
	}
	gif, err := s.Film(r.Context(), &record.Match)
	if err == nil {
		p.kept.Add(id, gif)
	}
	return gif, err
}
