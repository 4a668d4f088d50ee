import { ENTRY_POINT } from './tables.ts';

export const DELETION: string = `
CREATE FUNCTION beddel.delete_run(_run bigint) RETURNS void LANGUAGE plpgsql AS $$
DECLARE
  _ticket record;
BEGIN
  -- First, since it waits for a commit under way, whose rows the statements below then see.
  DELETE FROM beddel.runs WHERE key = _run;
  DELETE FROM beddel.entries WHERE run = _run;
  FOR _ticket IN DELETE FROM beddel.tickets WHERE run = _run RETURNING key, inboxes LOOP
    DELETE FROM beddel.listings WHERE inbox = ANY (_ticket.inboxes) AND ticket = _ticket.key;
  END LOOP;
END $$;

-- Gives how many runs it had.
CREATE FUNCTION beddel.delete_chat(_chat bigint) RETURNS integer LANGUAGE plpgsql AS $$
DECLARE
  _deleted integer;
BEGIN
  DELETE FROM beddel.chats WHERE key = _chat;
  DELETE FROM beddel.turns WHERE chat = _chat;
  PERFORM beddel.delete_run(key) FROM beddel.runs WHERE chat = _chat;
  GET DIAGNOSTICS _deleted := ROW_COUNT;
  RETURN _deleted;
END $$;

CREATE FUNCTION beddel.forget_chat(_owner text, _id text) RETURNS void ${ENTRY_POINT} AS $$
BEGIN
  PERFORM beddel.set_flush(true), beddel.delete_chat(key)
  FROM beddel.chats WHERE owner_digest = beddel.digest(_owner) AND id = _id;
END $$;

-- Passes over what is in use, and leaves the work to another instance that is already at it.
CREATE FUNCTION beddel.prune(_age float8, _limit bigint) RETURNS integer ${ENTRY_POINT} AS $$
DECLARE
  _before float8 := beddel.now_ms() - _age;
  _deleted integer := 0;
  _key bigint;
  _chat bigint;
BEGIN
  IF NOT pg_try_advisory_xact_lock(hashtext('beddel.prune')) THEN RETURN 0; END IF;

  FOR _key, _chat IN
    SELECT key, chat FROM beddel.runs WHERE ended_at < _before AND turn IS NULL
    ORDER BY ended_at LIMIT _limit FOR UPDATE SKIP LOCKED
  LOOP
    PERFORM beddel.delete_run(_key);
    _deleted := _deleted + 1;
    PERFORM FROM beddel.chats WHERE key = _chat FOR UPDATE SKIP LOCKED;
    IF FOUND THEN PERFORM beddel.drop_chat_if_empty(_chat); END IF;
  END LOOP;

  FOR _chat IN
    SELECT key FROM beddel.chats WHERE ended_at < _before ORDER BY ended_at LIMIT _limit FOR UPDATE SKIP LOCKED
  LOOP
    EXIT WHEN _deleted >= _limit;
    _deleted := _deleted + beddel.delete_chat(_chat);
  END LOOP;

  FOR _key IN SELECT key FROM beddel.definitions LOOP
    CONTINUE WHEN EXISTS (SELECT FROM beddel.runs WHERE definition = _key);
    BEGIN
      DELETE FROM beddel.definitions
      WHERE key = (SELECT key FROM beddel.definitions WHERE key = _key FOR UPDATE SKIP LOCKED);
    EXCEPTION WHEN foreign_key_violation THEN
      NULL; -- A new run has just taken it.
    END;
  END LOOP;

  DELETE FROM beddel.counts WHERE reset_at <= beddel.now_ms();
  RETURN _deleted;
END $$;
`;
