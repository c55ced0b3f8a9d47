/** Part of a migration, so it never changes. */
const rowsOf = (events: string): string => `
  INSERT OR REPLACE INTO landmarks
  SELECT chat_id, json ->> 'type', seq,
    CASE json ->> 'type'
      WHEN 'turn.started' THEN json ->> 'turnId'
      WHEN 'step.started' THEN json ->> 'step'
      ELSE coalesce(json ->> 'ofTurnId', iif(json ->> 'role' = 'assistant', NULL, json ->> 'messageId'))
    END,
    json ->> '$.usage.inputTokens', json ->> '$.usage.outputTokens', json ->> '$.usage.cachedTokens', json ->> 'cost'
  FROM ${events} WHERE iif(json_valid(json), json ->> 'type' NOT LIKE 'tool.%', 0);`;

export const LANDMARKS_MIGRATION: string = `
  -- Derived from the events, for reading a log from its end. "subject" is the turn, step or message that one is about.
  CREATE TABLE landmarks (
    chat_id TEXT NOT NULL REFERENCES chats (id) ON DELETE CASCADE,
    type TEXT NOT NULL,
    seq INTEGER NOT NULL,
    subject ANY,
    input ANY,
    output ANY,
    cached ANY,
    cost ANY,
    PRIMARY KEY (chat_id, type, seq)
  ) STRICT, WITHOUT ROWID;
  ${rowsOf("events")}
  CREATE TRIGGER landmarks_of_events AFTER INSERT ON events BEGIN
    ${rowsOf("(SELECT new.chat_id AS chat_id, new.seq AS seq, new.json AS json)")}
  END;
  CREATE TRIGGER landmarks_of_deleted AFTER DELETE ON events WHEN json_valid(old.json) BEGIN
    DELETE FROM landmarks WHERE chat_id = old.chat_id AND type = old.json ->> 'type' AND seq = old.seq;
  END;
`;
