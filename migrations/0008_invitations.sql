-- Codes by which people may register, each stored as the SHA-256 of its key.
CREATE TABLE invitations (
    hash BYTEA PRIMARY KEY,
    uses_left BIGINT NOT NULL,
    expires_at BIGINT NOT NULL
);
