import { ENTRY_POINT } from './tables.ts';

/** `_new` is a `NewRun`, `_change` a `Change` and `_release` a `Release`, as JSON. */
export const LEASES: string = `
-- Gives null, and does nothing, if the definition is new and came without its text.
CREATE FUNCTION beddel.create_run(_new jsonb, _receipt uuid) RETURNS text ${ENTRY_POINT} AS $$
DECLARE
  _now float8 := beddel.now_ms();
  _turn jsonb := _new->'turn';
  _busy boolean := false;
  _definition bigint;
  _chat bigint;
  _run bigint;
BEGIN
  PERFORM beddel.set_flush(true);
  SELECT key INTO _definition FROM beddel.definitions WHERE id = _new#>>'{definition,id}' FOR KEY SHARE;
  IF NOT FOUND THEN
    IF NOT _new->'definition' ? 'text' THEN RETURN NULL; END IF;
    INSERT INTO beddel.definitions AS kept (id, text) VALUES (_new#>>'{definition,id}', _new#>>'{definition,text}')
    ON CONFLICT (id) DO UPDATE SET text = kept.text RETURNING key INTO _definition;
  END IF;

  IF _new ? 'chatId' THEN
    INSERT INTO beddel.chats AS kept (owner_digest, id) VALUES (beddel.digest(_new->>'owner'), _new->>'chatId')
    ON CONFLICT (owner_digest, id) DO UPDATE SET ended_at = kept.ended_at RETURNING key INTO _chat;
    _busy := _turn IS NOT NULL AND beddel.is_busy(_chat, _turn);
  END IF;

  INSERT INTO beddel.runs (id, agent_id, owner, chat, turn, definition, due_at, created_at, updated_at, receipt)
  SELECT _new->>'id', _new->>'agentId', _new->>'owner', _chat, (_turn->'position')::integer, _definition,
    _now + (_new->'leaseMs')::float8, _now, _now, _receipt
  WHERE NOT _busy
  ON CONFLICT (id) DO NOTHING RETURNING key INTO _run;
  IF NOT FOUND THEN
    PERFORM beddel.drop_chat_if_empty(_chat);
    RETURN coalesce(
      (SELECT CASE receipt WHEN _receipt THEN 'created' ELSE 'exists' END FROM beddel.runs WHERE id = _new->>'id'),
      CASE WHEN _busy THEN 'busy' ELSE 'exists' END);
  END IF;

  INSERT INTO beddel.entries VALUES (_run, 0, _new->>'start');
  IF _new->'tickets' <> '[]' THEN PERFORM beddel.add_tickets(_run, _new->'tickets'); END IF;
  IF _chat IS NOT NULL THEN
    UPDATE beddel.chats SET ended_at = NULL WHERE key = _chat;
    IF _turn IS NOT NULL THEN PERFORM beddel.add_turn(_chat, _run, _turn); END IF;
  END IF;
  RETURN 'created';
END $$;

-- Flushed, since a token that a crash took back would be given out twice.
CREATE FUNCTION beddel.claim_run(_id text, _lease float8, _receipt uuid) RETURNS SETOF beddel.runs ${ENTRY_POINT} AS $$
DECLARE
  _now float8 := beddel.now_ms();
BEGIN
  PERFORM beddel.set_flush(true);
  RETURN QUERY UPDATE beddel.runs SET
    status = 'running', token = token + (receipt <> _receipt)::integer, woken = false,
    due_at = _now + _lease, updated_at = _now, receipt = _receipt
  WHERE id = _id AND (due_at <= _now OR receipt = _receipt)
  RETURNING *;
END $$;

CREATE FUNCTION beddel.release_run(_run beddel.runs, _release jsonb, _receipt uuid) RETURNS beddel.runs
LANGUAGE plpgsql AS $$
DECLARE
  _now float8 := beddel.now_ms();
  _ends boolean := _release->>'status' NOT IN ('waiting', 'in-doubt');
BEGIN
  UPDATE beddel.runs SET
    status = _release->>'status',
    outcome = _release->>'outcome',
    due_at = CASE WHEN _ends THEN NULL WHEN woken THEN _now ELSE _now + (_release->>'dueIn')::float8 END,
    ended_at = CASE WHEN _ends THEN _now END,
    updated_at = _now,
    receipt = _receipt
  WHERE key = _run.key RETURNING * INTO _run;
  IF _run.turn IS NOT NULL AND _release ? 'reply' THEN PERFORM beddel.set_reply(_run, _release->>'reply'); END IF;
  IF _run.chat IS NOT NULL AND _ends THEN PERFORM beddel.leave_chat(_run.chat); END IF;
  RETURN _run;
END $$;

-- Gives "gap", and does nothing, if the journal ends before the change begins. Only a release has a receipt.
CREATE FUNCTION beddel.commit_change(_id text, _token integer, _change jsonb, _receipt uuid) RETURNS jsonb
${ENTRY_POINT} AS $$
DECLARE
  _from integer := _change->'from';
  _run beddel.runs;
BEGIN
  PERFORM beddel.set_flush((_change->'flush')::boolean);
  IF _change ? 'release' THEN
    UPDATE beddel.chats SET ended_at = ended_at WHERE key = (SELECT chat FROM beddel.runs WHERE id = _id);
  END IF;
  -- The fence: a claim either came first and changed the token, or waits until these entries can be read.
  SELECT * INTO _run FROM beddel.runs WHERE id = _id FOR NO KEY UPDATE;

  IF _run.status = 'running' AND _run.token = _token THEN
    IF _from > _run.length THEN RETURN '"gap"'; END IF;
    INSERT INTO beddel.entries
    SELECT _run.key, _from + number - 1, text
    FROM jsonb_array_elements_text(_change->'entries') WITH ORDINALITY AS entry (text, number)
    WHERE _from + number > _run.length;
    UPDATE beddel.runs SET
      length = greatest(length, _from + jsonb_array_length(_change->'entries')),
      due_at = coalesce(beddel.now_ms() + (_change->>'leaseMs')::float8, due_at)
    WHERE key = _run.key;
    IF _change->'tickets' <> '[]' THEN PERFORM beddel.add_tickets(_run.key, _change->'tickets'); END IF;
    IF _change ? 'withdraw' THEN
      PERFORM beddel.settle_ticket(_run.key, id, _change#>>'{withdraw,answer}', NULL)
      FROM jsonb_array_elements_text(_change#>'{withdraw,ids}') AS id;
    END IF;
    IF _change ? 'release' THEN _run := beddel.release_run(_run, _change->'release', _receipt); END IF;
  ELSIF (_run.receipt = _receipt) IS NOT TRUE THEN
    RETURN NULL;
  END IF;
  RETURN jsonb_build_object(
    'cancelled', _run.cancelled,
    'due', _run.status <> 'running' AND (_run.due_at <= beddel.now_ms()) IS TRUE);
END $$;
`;
