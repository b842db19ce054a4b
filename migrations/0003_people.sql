-- What one account has to do with another. Two are friends when each has a 'friend' row for the other;
-- one such row alone is a request.
CREATE TABLE ties (
    account_id BIGINT NOT NULL REFERENCES accounts (id),
    other_id BIGINT NOT NULL REFERENCES accounts (id),
    kind TEXT NOT NULL CHECK (kind IN ('friend', 'block')),
    PRIMARY KEY (account_id, other_id)
);

CREATE INDEX ties_by_other ON ties (other_id);

-- Each side of a private chat has a row.
CREATE TABLE conversations (
    account_id BIGINT NOT NULL REFERENCES accounts (id),
    other_id BIGINT NOT NULL REFERENCES accounts (id),
    unread BIGINT NOT NULL,
    -- The highest of an account's is the one that had a line last.
    ordinal BIGINT NOT NULL,
    PRIMARY KEY (account_id, other_id)
);

CREATE INDEX conversations_by_age ON conversations (account_id, ordinal);

-- The last lines of each, under the lower of its two accounts' ids and then the higher.
CREATE TABLE private_lines (
    low_id BIGINT NOT NULL REFERENCES accounts (id),
    high_id BIGINT NOT NULL REFERENCES accounts (id),
    ordinal BIGINT NOT NULL,
    speaker_id BIGINT NOT NULL,
    words TEXT NOT NULL,
    said_at BIGINT NOT NULL,
    PRIMARY KEY (low_id, high_id, ordinal)
);

CREATE INDEX private_lines_by_high ON private_lines (high_id);

CREATE TABLE reports (
    id BIGINT PRIMARY KEY,
    reporter_id BIGINT NOT NULL REFERENCES accounts (id),
    accused_id BIGINT NOT NULL REFERENCES accounts (id),
    -- As JSON.
    complaint TEXT NOT NULL,
    note TEXT NOT NULL,
    filed_at BIGINT NOT NULL
);

CREATE INDEX reports_by_reporter ON reports (reporter_id, filed_at);
