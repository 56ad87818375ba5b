-- +goose Up
CREATE TABLE users (
    id         TEXT PRIMARY KEY,
    username   TEXT NOT NULL,
    login      TEXT NOT NULL UNIQUE, -- the username, folded
    password   TEXT NOT NULL,        -- an argon2id hash
    api_token  TEXT NOT NULL UNIQUE, -- as it is, since /api/me gives it back
    name       TEXT NOT NULL,
    animal     TEXT NOT NULL,
    avatar     TEXT NOT NULL,
    score      INTEGER NOT NULL,
    created_at INTEGER NOT NULL
) STRICT;
CREATE INDEX users_by_score ON users (score DESC, created_at);

CREATE TABLE sessions (
    token_hash BLOB PRIMARY KEY,
    user_id    TEXT NOT NULL REFERENCES users,
    expires_at INTEGER NOT NULL
) STRICT;
CREATE INDEX sessions_by_expiry ON sessions (expires_at);

CREATE TABLE scripts (
    user_id    TEXT NOT NULL REFERENCES users,
    role       INTEGER NOT NULL, -- 0 for the chaser
    updated_at INTEGER NOT NULL,
    source     TEXT NOT NULL,
    PRIMARY KEY (user_id, role)
) STRICT;

CREATE TABLE matches (
    number   INTEGER PRIMARY KEY,
    id       TEXT NOT NULL UNIQUE,
    is_round INTEGER NOT NULL,
    replay   BLOB NOT NULL -- the public JSON, in zstd
) STRICT;
CREATE INDEX practice_matches ON matches (number) WHERE NOT is_round;

CREATE TABLE ranked (
    number  INTEGER PRIMARY KEY,
    id      TEXT NOT NULL UNIQUE,
    details TEXT NOT NULL -- the public JSON, with no links
) STRICT;

-- The ranked matches in each user's history.
CREATE TABLE results (
    user_id TEXT NOT NULL REFERENCES users,
    ranked  INTEGER NOT NULL REFERENCES ranked,
    PRIMARY KEY (user_id, ranked)
) STRICT, WITHOUT ROWID;
