-- Each prop or gift in a bag is a row, so a commit that is tried again cannot spend a second one.
CREATE TABLE wares (
    id BIGINT PRIMARY KEY,
    account_id BIGINT NOT NULL REFERENCES accounts (id),
    -- As JSON.
    ware TEXT NOT NULL
);

CREATE INDEX wares_by_account ON wares (account_id, ware);
