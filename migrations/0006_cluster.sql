-- The nodes of a cluster. A node has a new id each time that it joins, and that is its fencing number: each of
-- its transactions holds its row, so nothing of it lands once another node has deleted that.
CREATE TABLE nodes (
    id BIGINT PRIMARY KEY,
    -- Counts its heartbeats. Others watch it change, so no two clocks need agree.
    beats BIGINT NOT NULL DEFAULT 0
);

-- Who runs each table that is in use. Table 0 of room 0 stands for matching and tournaments.
CREATE TABLE owners (
    room_id BIGINT NOT NULL,
    table_number BIGINT NOT NULL,
    node_id BIGINT NOT NULL REFERENCES nodes (id) ON DELETE CASCADE,
    PRIMARY KEY (room_id, table_number)
);

-- The node on which a table holds each record that is claimed.
CREATE TABLE record_leases (
    game TEXT NOT NULL,
    record_key BYTEA NOT NULL,
    node_id BIGINT NOT NULL REFERENCES nodes (id) ON DELETE CASCADE,
    PRIMARY KEY (game, record_key)
);

-- The libraries of table games, so that any node can go on with a game on the build that started it.
CREATE TABLE builds (
    hash TEXT PRIMARY KEY,
    bytes BYTEA NOT NULL,
    stored_at BIGINT NOT NULL
);

-- 0 outside a cluster.
ALTER TABLE last_record_batch ADD COLUMN node_id BIGINT NOT NULL DEFAULT 0;
