-- One schema for SQLite and PostgreSQL, through sqlx's Any driver: only BIGINT, DOUBLE PRECISION,
-- TEXT and BYTEA.
-- Ids are random, because the two share no syntax for counting. Times are Unix seconds.

CREATE TABLE accounts (
    id BIGINT PRIMARY KEY,
    -- These three are NULL for a guest, and once the account is deleted.
    name TEXT,
    name_key TEXT UNIQUE,
    password_hash TEXT,
    -- Always the sum of the account's rows in the ledger.
    coins BIGINT NOT NULL DEFAULT 0 CHECK (coins >= 0),
    created_at BIGINT NOT NULL,
    -- The last day on which it collected its allowance, counted from 1970 by UTC.
    allowance_day BIGINT NOT NULL DEFAULT -1,
    -- The row stays, for the sake of others' results.
    is_deleted BIGINT NOT NULL DEFAULT 0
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

CREATE TABLE ledger (
    account_id BIGINT NOT NULL REFERENCES accounts (id),
    amount BIGINT NOT NULL,
    -- 'welcome', 'allowance' or 'purchase', or with a game, 'stake', 'payout' or 'reward'.
    cause TEXT NOT NULL,
    game_id BIGINT,
    posted_at BIGINT NOT NULL
);

CREATE INDEX ledger_by_account ON ledger (account_id);

-- Glicko-2, as of the account's last rated game.
CREATE TABLE ratings (
    account_id BIGINT NOT NULL REFERENCES accounts (id),
    game TEXT NOT NULL,
    rating DOUBLE PRECISION NOT NULL,
    deviation DOUBLE PRECISION NOT NULL,
    volatility DOUBLE PRECISION NOT NULL,
    games BIGINT NOT NULL,
    rated_at BIGINT NOT NULL,
    PRIMARY KEY (account_id, game)
);

CREATE INDEX ratings_by_rank ON ratings (game, rating DESC, account_id);

-- Who is at each table of a table game, as JSON.
CREATE TABLE rosters (
    room_id BIGINT NOT NULL,
    table_number BIGINT NOT NULL,
    roster TEXT NOT NULL,
    PRIMARY KEY (room_id, table_number)
);

-- A table game is here from its start until its result takes over its id.
CREATE TABLE running_games (
    id BIGINT PRIMARY KEY,
    room_id BIGINT NOT NULL,
    table_number BIGINT NOT NULL,
    -- Its build, settings, seed and players, as JSON.
    opening TEXT NOT NULL,
    -- What was held from each player, and 1 if it is rated.
    stake BIGINT NOT NULL,
    is_rated BIGINT NOT NULL,
    -- Raised before each attempt to restore it, and cleared by one that works.
    failed_restores BIGINT NOT NULL DEFAULT 0
);

-- The events of running games. It has no index, so that a commit only appends: it is read once, at
-- start. A commit that is tried again may repeat a row, and those of ended games are swept later.
CREATE TABLE journal (
    game_id BIGINT NOT NULL,
    sequence BIGINT NOT NULL,
    -- On the game's own clock.
    at_ms BIGINT NOT NULL,
    -- As it crosses the plugin boundary.
    event BYTEA NOT NULL
);

CREATE TABLE results (
    id BIGINT PRIMARY KEY,
    game TEXT NOT NULL,
    room_id BIGINT NOT NULL,
    table_number BIGINT NOT NULL,
    -- The game's own text for how it ended, as JSON.
    reason TEXT NOT NULL,
    length_ms BIGINT NOT NULL,
    -- How many of its players a summary leaves out.
    unlisted BIGINT NOT NULL,
    ended_at BIGINT NOT NULL,
    tournament_id BIGINT,
    -- 1 if it allowed no spectators, so that only its players find it in a profile.
    is_private BIGINT NOT NULL
);

CREATE INDEX results_by_tournament ON results (tournament_id) WHERE tournament_id IS NOT NULL;

CREATE TABLE result_players (
    result_id BIGINT NOT NULL REFERENCES results (id),
    -- The number by which the game, and so the reason and the replay, knows the player.
    member BIGINT NOT NULL,
    seat BIGINT NOT NULL,
    -- NULL for the computer.
    account_id BIGINT REFERENCES accounts (id),
    -- As others saw them then, as JSON.
    person TEXT NOT NULL,
    standing TEXT NOT NULL CHECK (standing IN ('won', 'lost', 'drew', 'escaped', 'void')),
    score BIGINT,
    -- All that they gained or lost, and the part of it that was minted.
    coins BIGINT NOT NULL,
    reward BIGINT NOT NULL,
    -- 1 if everyone's summary lists them.
    is_listed BIGINT NOT NULL,
    rating_before BIGINT,
    rating_after BIGINT,
    -- Counts the account's games from 1, which orders those that end in one second.
    ordinal BIGINT,
    PRIMARY KEY (result_id, member)
);

CREATE INDEX result_players_by_account ON result_players (account_id, ordinal);
CREATE INDEX result_players_by_listing ON result_players (result_id, is_listed, seat, member);

-- The first byte is the replay format's version.
CREATE TABLE replays (
    result_id BIGINT PRIMARY KEY REFERENCES results (id),
    packed BYTEA NOT NULL
);
