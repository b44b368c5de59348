-- One row, counted up by each `parlour admin` command that changes a room, so that running servers read theirs again.
CREATE TABLE admin_changes (
    id BIGINT PRIMARY KEY,
    changes BIGINT NOT NULL
);
