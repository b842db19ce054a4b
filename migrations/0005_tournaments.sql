-- Points are not stored. They are worked out from the results that name the tournament.
CREATE TABLE tournaments (
    id BIGINT PRIMARY KEY,
    -- Its name, game, options, organiser and times, as JSON.
    charter TEXT NOT NULL,
    ends_at BIGINT NOT NULL
);

CREATE INDEX tournaments_by_end ON tournaments (ends_at);

CREATE TABLE entrants (
    tournament_id BIGINT NOT NULL REFERENCES tournaments (id),
    account_id BIGINT NOT NULL REFERENCES accounts (id),
    -- As they first entered.
    rating BIGINT NOT NULL,
    is_paused BIGINT NOT NULL,
    PRIMARY KEY (tournament_id, account_id)
);
