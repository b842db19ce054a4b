-- An account has at most one mute and one ban. A new one replaces the last.
CREATE TABLE sanctions (
    account_id BIGINT NOT NULL REFERENCES accounts (id),
    kind TEXT NOT NULL CHECK (kind IN ('mute', 'ban')),
    reason TEXT NOT NULL,
    -- NULL for one that lasts until it is lifted.
    ends_at BIGINT,
    PRIMARY KEY (account_id, kind)
);

-- 1 once the operator has dealt with it.
ALTER TABLE reports ADD COLUMN is_closed BIGINT NOT NULL DEFAULT 0;

CREATE INDEX reports_by_age ON reports (is_closed, filed_at);

-- All that operators have done, or tried to.
CREATE TABLE operator_actions (
    -- Counts from 1.
    ordinal BIGINT PRIMARY KEY,
    done_at BIGINT NOT NULL,
    -- The address that asked.
    origin TEXT NOT NULL,
    -- As JSON, without any password.
    request TEXT NOT NULL,
    is_done BIGINT NOT NULL,
    outcome TEXT NOT NULL
);
