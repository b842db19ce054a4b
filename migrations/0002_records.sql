-- What live games keep. A key is its UTF-8, so that both databases sort it alike.
CREATE TABLE records (
    game TEXT NOT NULL,
    record_key BYTEA NOT NULL,
    version BIGINT NOT NULL,
    -- NULL once it is deleted. The row stays, so that no version is given twice.
    record_value BYTEA,
    PRIMARY KEY (game, record_key)
);

-- The last batch that wrote any, for a node that never heard whether its transaction landed.
CREATE TABLE last_record_batch (
    id BIGINT PRIMARY KEY
);
