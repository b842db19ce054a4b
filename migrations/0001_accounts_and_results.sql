-- One schema for SQLite and PostgreSQL, through sqlx's Any driver: only BIGINT, TEXT and BYTEA.
-- Ids are random, because the two share no syntax for counting. Times are Unix seconds.

CREATE TABLE accounts (
    id BIGINT PRIMARY KEY,
    -- These three are NULL for a guest.
    name TEXT,
    name_key TEXT UNIQUE,
    password_hash TEXT,
    created_at BIGINT NOT NULL
);

-- A login token, or with a room and a table, a ticket. Only its SHA-256 is kept.
CREATE TABLE secrets (
    hash BYTEA PRIMARY KEY,
    kind TEXT NOT NULL CHECK (kind IN ('token', 'ticket')),
    account_id BIGINT NOT NULL REFERENCES accounts (id),
    room_id BIGINT,
    table_number BIGINT,
    expires_at BIGINT NOT NULL
);

CREATE INDEX secrets_by_account ON secrets (account_id, kind, expires_at);
CREATE INDEX secrets_by_expiry ON secrets (expires_at);

CREATE TABLE results (
    id BIGINT PRIMARY KEY,
    game TEXT NOT NULL,
    room_id BIGINT NOT NULL,
    table_number BIGINT NOT NULL,
    -- The game's own text for how it ended, as JSON.
    reason TEXT NOT NULL,
    started_at BIGINT NOT NULL,
    ended_at BIGINT NOT NULL
);

CREATE TABLE result_players (
    result_id BIGINT NOT NULL REFERENCES results (id),
    -- The number by which the game, and so the reason, knows the player.
    member BIGINT NOT NULL,
    seat BIGINT NOT NULL,
    -- NULL for the computer.
    account_id BIGINT REFERENCES accounts (id),
    standing TEXT NOT NULL CHECK (standing IN ('won', 'lost', 'drew', 'escaped')),
    score BIGINT,
    PRIMARY KEY (result_id, member)
);

CREATE INDEX result_players_by_account ON result_players (account_id);
