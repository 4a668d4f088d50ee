-- A schema as format 1 wrote it, from pg_dump. It never changes, since every later version has to open it.
SET check_function_bodies = false;
CREATE SCHEMA format_1;
CREATE FUNCTION format_1.add_tickets(_run bigint, _tickets jsonb) RETURNS void
    LANGUAGE plpgsql
    AS $$
BEGIN
  WITH added AS (
    INSERT INTO "format_1".tickets (id, run, body, inboxes)
    SELECT id, _run, body, inboxes FROM jsonb_to_recordset(_tickets) AS (id text, body text, inboxes text[])
    ON CONFLICT (id) DO NOTHING RETURNING key, inboxes
  )
  INSERT INTO "format_1".listings SELECT DISTINCT unnest(inboxes), key FROM added;
END $$;
CREATE FUNCTION format_1.add_turn(_chat bigint, _run bigint, _turn jsonb) RETURNS void
    LANGUAGE plpgsql
    AS $$
DECLARE
  _position integer := _turn->'position';
BEGIN
  DELETE FROM "format_1".turns WHERE chat = _chat AND position >= _position;
  UPDATE "format_1".chats SET
    latest = _run,
    title = CASE WHEN EXISTS (SELECT FROM "format_1".turns WHERE chat = _chat) THEN title ELSE _turn->>'title' END
  WHERE key = _chat;
  INSERT INTO "format_1".turns VALUES (_chat, _position, _run, _turn->>'promptId', _turn->>'prompt');
END $$;
CREATE FUNCTION format_1.answer_ticket(_id text, _answer text, _receipt uuid) RETURNS jsonb
    LANGUAGE plpgsql
    SET enable_seqscan TO 'off'
    SET jit TO 'off'
    AS $$
DECLARE
  _run bigint;
BEGIN
  PERFORM "format_1".set_flush(true);
  -- The lock on a run guards its tickets.
  SELECT key INTO _run FROM "format_1".runs WHERE key = (SELECT run FROM "format_1".tickets WHERE id = _id) FOR UPDATE;
  IF NOT FOUND THEN RETURN NULL; END IF;
  IF "format_1".settle_ticket(_run, _id, _answer, _receipt) THEN PERFORM "format_1".wake(_run, false); END IF;
  RETURN (
    SELECT jsonb_build_object('answer', answer, 'first', receipt IS NOT DISTINCT FROM _receipt)
    FROM "format_1".tickets WHERE id = _id);
END $$;
CREATE FUNCTION format_1.cancel_run(_id text) RETURNS void
    LANGUAGE plpgsql
    SET enable_seqscan TO 'off'
    SET jit TO 'off'
    AS $$
BEGIN
  PERFORM "format_1".set_flush(true), "format_1".wake(key, true) FROM "format_1".runs WHERE id = _id;
END $$;
CREATE TABLE format_1.runs (
    key bigint NOT NULL,
    id text NOT NULL COLLATE pg_catalog."C",
    agent_id text NOT NULL,
    owner text NOT NULL,
    chat bigint,
    turn integer,
    definition bigint NOT NULL,
    status text DEFAULT 'running'::text NOT NULL COLLATE pg_catalog."C",
    token integer DEFAULT 1 NOT NULL,
    length integer DEFAULT 1 NOT NULL,
    due_at double precision,
    cancelled boolean DEFAULT false NOT NULL,
    woken boolean DEFAULT false NOT NULL,
    created_at double precision NOT NULL,
    updated_at double precision NOT NULL,
    ended_at double precision,
    receipt uuid NOT NULL,
    outcome text
)
WITH (fillfactor='80');
CREATE FUNCTION format_1.claim_run(_id text, _lease double precision, _receipt uuid) RETURNS SETOF format_1.runs
    LANGUAGE plpgsql
    SET enable_seqscan TO 'off'
    SET jit TO 'off'
    AS $$
DECLARE
  _now float8 := "format_1".now_ms();
BEGIN
  PERFORM "format_1".set_flush(true);
  RETURN QUERY UPDATE "format_1".runs SET
    status = 'running', token = token + (receipt <> _receipt)::integer, woken = false,
    due_at = _now + _lease, updated_at = _now, receipt = _receipt
  WHERE id = _id AND (due_at <= _now OR receipt = _receipt)
  RETURNING *;
END $$;
CREATE FUNCTION format_1.commit_change(_id text, _token integer, _change jsonb, _receipt uuid) RETURNS jsonb
    LANGUAGE plpgsql
    SET enable_seqscan TO 'off'
    SET jit TO 'off'
    AS $$
DECLARE
  _from integer := _change->'from';
  _run "format_1".runs;
BEGIN
  PERFORM "format_1".set_flush((_change->'flush')::boolean);
  IF _change ? 'release' THEN
    UPDATE "format_1".chats SET ended_at = ended_at WHERE key = (SELECT chat FROM "format_1".runs WHERE id = _id);
  END IF;
  -- The fence: a claim either came first and changed the token, or waits until these entries can be read.
  SELECT * INTO _run FROM "format_1".runs WHERE id = _id FOR NO KEY UPDATE;
  IF _run.status = 'running' AND _run.token = _token THEN
    IF _from > _run.length THEN RETURN '"gap"'; END IF;
    INSERT INTO "format_1".entries
    SELECT _run.key, _from + number - 1, text
    FROM jsonb_array_elements_text(_change->'entries') WITH ORDINALITY AS entry (text, number)
    WHERE _from + number > _run.length;
    UPDATE "format_1".runs SET
      length = greatest(length, _from + jsonb_array_length(_change->'entries')),
      due_at = coalesce("format_1".now_ms() + (_change->>'leaseMs')::float8, due_at)
    WHERE key = _run.key;
    IF _change->'tickets' <> '[]' THEN PERFORM "format_1".add_tickets(_run.key, _change->'tickets'); END IF;
    IF _change ? 'withdraw' THEN
      PERFORM "format_1".settle_ticket(_run.key, id, _change#>>'{withdraw,answer}', NULL)
      FROM jsonb_array_elements_text(_change#>'{withdraw,ids}') AS id;
    END IF;
    IF _change ? 'release' THEN _run := "format_1".release_run(_run, _change->'release', _receipt); END IF;
  ELSIF (_run.receipt = _receipt) IS NOT TRUE THEN
    RETURN NULL;
  END IF;
  RETURN jsonb_build_object(
    'cancelled', _run.cancelled,
    'due', _run.status <> 'running' AND (_run.due_at <= "format_1".now_ms()) IS TRUE);
END $$;
CREATE FUNCTION format_1.count_one(_id text, _window double precision, _receipt uuid) RETURNS jsonb
    LANGUAGE plpgsql
    SET enable_seqscan TO 'off'
    SET jit TO 'off'
    AS $$
DECLARE
  _now float8 := "format_1".now_ms();
  _result jsonb;
BEGIN
  PERFORM "format_1".set_flush(false);
  INSERT INTO "format_1".counts AS kept VALUES (_id, 1, _now + _window, _receipt)
  ON CONFLICT (id) DO UPDATE SET
    count = CASE WHEN kept.reset_at <= _now THEN 1 ELSE kept.count + (kept.receipt <> _receipt)::integer END,
    reset_at = CASE WHEN kept.reset_at <= _now THEN excluded.reset_at ELSE kept.reset_at END,
    receipt = _receipt
  RETURNING jsonb_build_object('count', count, 'resetIn', reset_at - _now) INTO _result;
  RETURN _result;
END $$;
CREATE FUNCTION format_1.create_run(_new jsonb, _receipt uuid) RETURNS text
    LANGUAGE plpgsql
    SET enable_seqscan TO 'off'
    SET jit TO 'off'
    AS $$
DECLARE
  _now float8 := "format_1".now_ms();
  _turn jsonb := _new->'turn';
  _busy boolean := false;
  _definition bigint;
  _chat bigint;
  _run bigint;
BEGIN
  PERFORM "format_1".set_flush(true);
  SELECT key INTO _definition FROM "format_1".definitions WHERE id = _new#>>'{definition,id}' FOR KEY SHARE;
  IF NOT FOUND THEN
    IF NOT _new->'definition' ? 'text' THEN RETURN NULL; END IF;
    INSERT INTO "format_1".definitions AS kept (id, text) VALUES (_new#>>'{definition,id}', _new#>>'{definition,text}')
    ON CONFLICT (id) DO UPDATE SET text = kept.text RETURNING key INTO _definition;
  END IF;
  IF _new ? 'chatId' THEN
    INSERT INTO "format_1".chats AS kept (owner_digest, id) VALUES ("format_1".digest(_new->>'owner'), _new->>'chatId')
    ON CONFLICT (owner_digest, id) DO UPDATE SET ended_at = kept.ended_at RETURNING key INTO _chat;
    _busy := _turn IS NOT NULL AND "format_1".is_busy(_chat, _turn);
  END IF;
  INSERT INTO "format_1".runs (id, agent_id, owner, chat, turn, definition, due_at, created_at, updated_at, receipt)
  SELECT _new->>'id', _new->>'agentId', _new->>'owner', _chat, (_turn->'position')::integer, _definition,
    _now + (_new->'leaseMs')::float8, _now, _now, _receipt
  WHERE NOT _busy
  ON CONFLICT (id) DO NOTHING RETURNING key INTO _run;
  IF NOT FOUND THEN
    PERFORM "format_1".drop_chat_if_empty(_chat);
    RETURN coalesce(
      (SELECT CASE receipt WHEN _receipt THEN 'created' ELSE 'exists' END FROM "format_1".runs WHERE id = _new->>'id'),
      CASE WHEN _busy THEN 'busy' ELSE 'exists' END);
  END IF;
  INSERT INTO "format_1".entries VALUES (_run, 0, _new->>'start');
  IF _new->'tickets' <> '[]' THEN PERFORM "format_1".add_tickets(_run, _new->'tickets'); END IF;
  IF _chat IS NOT NULL THEN
    UPDATE "format_1".chats SET ended_at = NULL WHERE key = _chat;
    IF _turn IS NOT NULL THEN PERFORM "format_1".add_turn(_chat, _run, _turn); END IF;
  END IF;
  RETURN 'created';
END $$;
CREATE FUNCTION format_1.delete_chat(_chat bigint) RETURNS integer
    LANGUAGE plpgsql
    AS $$
DECLARE
  _deleted integer;
BEGIN
  DELETE FROM "format_1".chats WHERE key = _chat;
  DELETE FROM "format_1".turns WHERE chat = _chat;
  PERFORM "format_1".delete_run(key) FROM "format_1".runs WHERE chat = _chat;
  GET DIAGNOSTICS _deleted := ROW_COUNT;
  RETURN _deleted;
END $$;
CREATE FUNCTION format_1.delete_run(_run bigint) RETURNS void
    LANGUAGE plpgsql
    AS $$
DECLARE
  _ticket record;
BEGIN
  -- First, since it waits for a commit under way, whose rows the statements below then see.
  DELETE FROM "format_1".runs WHERE key = _run;
  DELETE FROM "format_1".entries WHERE run = _run;
  FOR _ticket IN DELETE FROM "format_1".tickets WHERE run = _run RETURNING key, inboxes LOOP
    DELETE FROM "format_1".listings WHERE inbox = ANY (_ticket.inboxes) AND ticket = _ticket.key;
  END LOOP;
END $$;
CREATE FUNCTION format_1.digest(_owner text) RETURNS bytea
    LANGUAGE sql STABLE
    RETURN sha256(convert_to(_owner, 'UTF8'::name));
CREATE FUNCTION format_1.drop_chat_if_empty(_chat bigint) RETURNS void
    LANGUAGE plpgsql
    AS $$
BEGIN
  DELETE FROM "format_1".chats WHERE key = _chat AND NOT EXISTS (SELECT FROM "format_1".runs WHERE chat = _chat);
END $$;
CREATE FUNCTION format_1.forget_chat(_owner text, _id text) RETURNS void
    LANGUAGE plpgsql
    SET enable_seqscan TO 'off'
    SET jit TO 'off'
    AS $$
BEGIN
  PERFORM "format_1".set_flush(true), "format_1".delete_chat(key)
  FROM "format_1".chats WHERE owner_digest = "format_1".digest(_owner) AND id = _id;
END $$;
CREATE FUNCTION format_1.is_busy(_chat bigint, _turn jsonb) RETURNS boolean
    LANGUAGE plpgsql
    AS $$
BEGIN
  RETURN EXISTS (SELECT FROM "format_1".runs WHERE chat = _chat AND status = 'running')
    OR NOT (_turn->'replaces')::boolean
    AND EXISTS (SELECT FROM "format_1".turns WHERE chat = _chat AND position >= (_turn->'position')::integer);
END $$;
CREATE FUNCTION format_1.leave_chat(_chat bigint) RETURNS void
    LANGUAGE plpgsql
    AS $$
BEGIN
  UPDATE "format_1".chats SET ended_at = "format_1".now_ms() WHERE key = _chat AND NOT EXISTS (
    SELECT FROM "format_1".runs WHERE chat = _chat AND status IN ('running', 'waiting', 'in-doubt'));
END $$;
CREATE FUNCTION format_1.now_ms() RETURNS double precision
    LANGUAGE sql STABLE
    RETURN floor((date_part('epoch'::text, statement_timestamp()) * (1000)::double precision));
CREATE FUNCTION format_1.prune(_age double precision, _limit bigint) RETURNS integer
    LANGUAGE plpgsql
    SET enable_seqscan TO 'off'
    SET jit TO 'off'
    AS $$
DECLARE
  _before float8 := "format_1".now_ms() - _age;
  _deleted integer := 0;
  _key bigint;
  _chat bigint;
BEGIN
  IF NOT pg_try_advisory_xact_lock(hashtext('"format_1".prune')) THEN RETURN 0; END IF;
  FOR _key, _chat IN
    SELECT key, chat FROM "format_1".runs WHERE ended_at < _before AND turn IS NULL
    ORDER BY ended_at LIMIT _limit FOR UPDATE SKIP LOCKED
  LOOP
    PERFORM "format_1".delete_run(_key);
    _deleted := _deleted + 1;
    PERFORM FROM "format_1".chats WHERE key = _chat FOR UPDATE SKIP LOCKED;
    IF FOUND THEN PERFORM "format_1".drop_chat_if_empty(_chat); END IF;
  END LOOP;
  FOR _chat IN
    SELECT key FROM "format_1".chats WHERE ended_at < _before ORDER BY ended_at LIMIT _limit FOR UPDATE SKIP LOCKED
  LOOP
    EXIT WHEN _deleted >= _limit;
    _deleted := _deleted + "format_1".delete_chat(_chat);
  END LOOP;
  FOR _key IN SELECT key FROM "format_1".definitions LOOP
    CONTINUE WHEN EXISTS (SELECT FROM "format_1".runs WHERE definition = _key);
    BEGIN
      DELETE FROM "format_1".definitions
      WHERE key = (SELECT key FROM "format_1".definitions WHERE key = _key FOR UPDATE SKIP LOCKED);
    EXCEPTION WHEN foreign_key_violation THEN
      NULL; -- A new run has just taken it.
    END;
  END LOOP;
  DELETE FROM "format_1".counts WHERE reset_at <= "format_1".now_ms();
  RETURN _deleted;
END $$;
CREATE FUNCTION format_1.release_run(_run format_1.runs, _release jsonb, _receipt uuid) RETURNS format_1.runs
    LANGUAGE plpgsql
    AS $$
DECLARE
  _now float8 := "format_1".now_ms();
  _ends boolean := _release->>'status' NOT IN ('waiting', 'in-doubt');
BEGIN
  UPDATE "format_1".runs SET
    status = _release->>'status',
    outcome = _release->>'outcome',
    due_at = CASE WHEN _ends THEN NULL WHEN woken THEN _now ELSE _now + (_release->>'dueIn')::float8 END,
    ended_at = CASE WHEN _ends THEN _now END,
    updated_at = _now,
    receipt = _receipt
  WHERE key = _run.key RETURNING * INTO _run;
  IF _run.turn IS NOT NULL AND _release ? 'reply' THEN PERFORM "format_1".set_reply(_run, _release->>'reply'); END IF;
  IF _run.chat IS NOT NULL AND _ends THEN PERFORM "format_1".leave_chat(_run.chat); END IF;
  RETURN _run;
END $$;
CREATE FUNCTION format_1.set_flush(_flush boolean) RETURNS text
    LANGUAGE sql
    RETURN set_config('synchronous_commit'::text, CASE WHEN (NOT _flush) THEN 'off'::text WHEN (current_setting('synchronous_commit'::text) = 'off'::text) THEN 'on'::text ELSE current_setting('synchronous_commit'::text) END, true);
CREATE FUNCTION format_1.set_reply(_run format_1.runs, _reply text) RETURNS void
    LANGUAGE plpgsql
    AS $$
BEGIN
  IF _reply IS NOT NULL THEN
    UPDATE "format_1".turns SET reply = _reply WHERE chat = _run.chat AND position = _run.turn AND run = _run.key;
  ELSE
    DELETE FROM "format_1".turns WHERE chat = _run.chat AND position = _run.turn AND run = _run.key;
    UPDATE "format_1".chats
    SET (latest, title) = (SELECT run, title FROM "format_1".turns WHERE chat = _run.chat ORDER BY position DESC LIMIT 1)
    WHERE key = _run.chat;
  END IF;
END $$;
CREATE FUNCTION format_1.settle_ticket(_run bigint, _id text, _answer text, _receipt uuid) RETURNS boolean
    LANGUAGE plpgsql
    AS $$
DECLARE
  _ticket record;
BEGIN
  SELECT key, run, inboxes INTO _ticket FROM "format_1".tickets WHERE id = _id AND answer IS NULL;
  IF _ticket.run IS DISTINCT FROM _run THEN RETURN false; END IF;
  UPDATE "format_1".tickets SET answer = _answer, receipt = _receipt WHERE key = _ticket.key;
  DELETE FROM "format_1".listings WHERE inbox = ANY (_ticket.inboxes) AND ticket = _ticket.key;
  RETURN true;
END $$;
CREATE FUNCTION format_1.wake(_run bigint, _cancel boolean) RETURNS void
    LANGUAGE plpgsql
    AS $$
BEGIN
  UPDATE "format_1".runs SET
    woken = true,
    cancelled = cancelled OR _cancel,
    due_at = CASE WHEN status = 'running' THEN due_at ELSE least(due_at, "format_1".now_ms()) END
  WHERE key = _run AND ended_at IS NULL;
END $$;
CREATE TABLE format_1.chats (
    key bigint NOT NULL,
    owner_digest bytea NOT NULL,
    id text NOT NULL COLLATE pg_catalog."C",
    latest bigint,
    ended_at double precision,
    title text
);
ALTER TABLE format_1.chats ALTER COLUMN key ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME format_1.chats_key_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE format_1.counts (
    id text NOT NULL COLLATE pg_catalog."C",
    count integer NOT NULL,
    reset_at double precision NOT NULL,
    receipt uuid NOT NULL
);
CREATE TABLE format_1.definitions (
    key bigint NOT NULL,
    id text NOT NULL COLLATE pg_catalog."C",
    text text NOT NULL
);
ALTER TABLE format_1.definitions ALTER COLUMN key ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME format_1.definitions_key_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE format_1.entries (
    run bigint NOT NULL,
    index integer NOT NULL,
    text text NOT NULL
);
CREATE TABLE format_1.listings (
    inbox text NOT NULL COLLATE pg_catalog."C",
    ticket bigint NOT NULL
);
ALTER TABLE format_1.runs ALTER COLUMN key ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME format_1.runs_key_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE format_1.store_format (
    version integer NOT NULL
);
CREATE TABLE format_1.tickets (
    key bigint NOT NULL,
    id text NOT NULL COLLATE pg_catalog."C",
    run bigint NOT NULL,
    inboxes text[] NOT NULL COLLATE pg_catalog."C",
    body text NOT NULL,
    answer text,
    receipt uuid
);
ALTER TABLE format_1.tickets ALTER COLUMN key ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME format_1.tickets_key_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE format_1.turns (
    chat bigint NOT NULL,
    "position" integer NOT NULL,
    run bigint NOT NULL,
    prompt_id text NOT NULL COLLATE pg_catalog."C",
    prompt text NOT NULL,
    reply text
);
INSERT INTO format_1.definitions OVERRIDING SYSTEM VALUE VALUES (1, 'JntRd9ctb-J_YV4PC7YxPp1-AW17fKevVU_zp-T3BDQ', '[{"id":"batch","file":"agents/batch.yaml","text":"workflow:\n  - id: each\n    type: foreach\n    config:\n      items: $input.names\n      concurrency: 1\n      steps:\n        - { id: ask, type: approval, config: { message: Pay $item?, expires: 36500d } }\n        - { id: pay, type: module, config: { id: pay, input: { to: $item } } }\n"}]');
INSERT INTO format_1.entries VALUES (1, 0, '{"type":"start","input":{"names":["z"]},"traceId":"3576e9ca-d0bf-4b04-89bc-74b75c71d29f","watched":false,"guarded":false}');
INSERT INTO format_1.entries VALUES (1, 1, '{"type":"entered","path":"","moduleId":"agent.batch","at":1798905466666}');
INSERT INTO format_1.entries VALUES (1, 2, '{"type":"asked","path":"each[0]/ask","at":1798905466667,"approvalId":"3c1dd809-1fb7-4983-a729-72fbfe63b4fc"}');
INSERT INTO format_1.entries VALUES (1, 3, '{"type":"shown","chunks":[{"type":"start-step"},{"type":"tool-input-available","toolCallId":"bdl_3c1dd809-1fb7-4983-a729-72fbfe63b4fc","toolName":"approval","input":{"message":"Pay z?"},"title":"Pay z?","dynamic":true},{"type":"tool-approval-request","approvalId":"3c1dd809-1fb7-4983-a729-72fbfe63b4fc","toolCallId":"bdl_3c1dd809-1fb7-4983-a729-72fbfe63b4fc"}]}');
INSERT INTO format_1.entries VALUES (1, 4, '{"type":"ok","path":"each[0]/ask","at":1798905466712,"ms":0,"output":{"state":"approved"},"chunks":[{"type":"tool-output-available","toolCallId":"bdl_3c1dd809-1fb7-4983-a729-72fbfe63b4fc","output":{"approved":true}}]}');
INSERT INTO format_1.entries VALUES (1, 5, '{"type":"started","path":"each[0]/pay","moduleId":"pay","at":1798905466712,"input":{"to":"z"}}');
INSERT INTO format_1.entries VALUES (1, 6, '{"type":"ok","output":{"receipt":"R-z"},"path":"each[0]/pay","moduleId":"pay","at":1798905466712,"ms":5}');
INSERT INTO format_1.entries VALUES (2, 0, '{"type":"start","input":{"names":["a","b","c","d","e","f"]},"traceId":"b738e4c8-7518-45bb-a223-422ce7eb4475","watched":false,"guarded":false}');
INSERT INTO format_1.entries VALUES (2, 1, '{"type":"entered","path":"","moduleId":"agent.batch","at":1798905466726}');
INSERT INTO format_1.entries VALUES (2, 2, '{"type":"asked","path":"each[0]/ask","at":1798905466726,"approvalId":"ceeb8551-331f-4089-ac5f-a89ee52d45e0"}');
INSERT INTO format_1.entries VALUES (2, 3, '{"type":"shown","chunks":[{"type":"start-step"},{"type":"tool-input-available","toolCallId":"bdl_ceeb8551-331f-4089-ac5f-a89ee52d45e0","toolName":"approval","input":{"message":"Pay a?"},"title":"Pay a?","dynamic":true},{"type":"tool-approval-request","approvalId":"ceeb8551-331f-4089-ac5f-a89ee52d45e0","toolCallId":"bdl_ceeb8551-331f-4089-ac5f-a89ee52d45e0"}]}');
INSERT INTO format_1.entries VALUES (2, 4, '{"type":"ok","path":"each[0]/ask","at":1798905466737,"ms":0,"output":{"state":"approved"},"chunks":[{"type":"tool-output-available","toolCallId":"bdl_ceeb8551-331f-4089-ac5f-a89ee52d45e0","output":{"approved":true}}]}');
INSERT INTO format_1.entries VALUES (2, 5, '{"type":"started","path":"each[0]/pay","moduleId":"pay","at":1798905466737,"input":{"to":"a"}}');
INSERT INTO format_1.entries VALUES (2, 6, '{"type":"ok","output":{"receipt":"R-a"},"path":"each[0]/pay","moduleId":"pay","at":1798905466737,"ms":3}');
INSERT INTO format_1.entries VALUES (2, 7, '{"type":"asked","path":"each[1]/ask","at":1798905466741,"approvalId":"830bbb0e-e527-4ac3-872b-853e61eb2d60"}');
INSERT INTO format_1.entries VALUES (2, 8, '{"type":"shown","chunks":[{"type":"start-step"},{"type":"tool-input-available","toolCallId":"bdl_830bbb0e-e527-4ac3-872b-853e61eb2d60","toolName":"approval","input":{"message":"Pay b?"},"title":"Pay b?","dynamic":true},{"type":"tool-approval-request","approvalId":"830bbb0e-e527-4ac3-872b-853e61eb2d60","toolCallId":"bdl_830bbb0e-e527-4ac3-872b-853e61eb2d60"}]}');
INSERT INTO format_1.entries VALUES (2, 9, '{"type":"ok","path":"each[1]/ask","at":1798905466752,"ms":0,"output":{"state":"approved"},"chunks":[{"type":"tool-output-available","toolCallId":"bdl_830bbb0e-e527-4ac3-872b-853e61eb2d60","output":{"approved":true}}]}');
INSERT INTO format_1.entries VALUES (2, 10, '{"type":"started","path":"each[1]/pay","moduleId":"pay","at":1798905466752,"input":{"to":"b"}}');
INSERT INTO format_1.entries VALUES (2, 11, '{"type":"ok","output":{"receipt":"R-b"},"path":"each[1]/pay","moduleId":"pay","at":1798905466752,"ms":1}');
INSERT INTO format_1.entries VALUES (2, 12, '{"type":"asked","path":"each[2]/ask","at":1798905466754,"approvalId":"22ec83b6-a716-4935-a650-398a47bb74a1"}');
INSERT INTO format_1.entries VALUES (2, 13, '{"type":"shown","chunks":[{"type":"start-step"},{"type":"tool-input-available","toolCallId":"bdl_22ec83b6-a716-4935-a650-398a47bb74a1","toolName":"approval","input":{"message":"Pay c?"},"title":"Pay c?","dynamic":true},{"type":"tool-approval-request","approvalId":"22ec83b6-a716-4935-a650-398a47bb74a1","toolCallId":"bdl_22ec83b6-a716-4935-a650-398a47bb74a1"}]}');
INSERT INTO format_1.listings VALUES ('all', 4);
INSERT INTO format_1.listings VALUES ('owner:', 4);
INSERT INTO format_1.runs OVERRIDING SYSTEM VALUE VALUES (1, 'finished', 'batch', '', NULL, NULL, 1, 'done', 2, 7, NULL, false, false, 1798905466663, 1798905466719, 1798905466719, '4c965de0-d8fc-46af-984d-6df0ee725682', '{"explicit":false,"streamed":false,"result":{"results":[{"receipt":"R-z"}],"errors":[]}}');
INSERT INTO format_1.runs OVERRIDING SYSTEM VALUE VALUES (2, 'waiting', 'batch', '', NULL, NULL, 1, 'waiting', 3, 14, 4952505466754, false, false, 1798905466724, 1798905466755, NULL, '12bfe654-c2c4-4937-a9a2-f572df83b7cf', NULL);
INSERT INTO format_1.store_format VALUES (1);
INSERT INTO format_1.tickets OVERRIDING SYSTEM VALUE VALUES (1, '3c1dd809-1fb7-4983-a729-72fbfe63b4fc', 1, '{all,owner:}', '{"kind":"approval","id":"3c1dd809-1fb7-4983-a729-72fbfe63b4fc","runId":"finished","message":"Pay z?","requestedBy":null,"roles":[],"expiresAt":"2126-12-09T15:57:46.667Z","owner":""}', '{"approved":true,"by":null,"comment":null,"owner":""}', 'e6cb6716-9e63-49ff-a091-96452ee9afc4');
INSERT INTO format_1.tickets OVERRIDING SYSTEM VALUE VALUES (2, 'ceeb8551-331f-4089-ac5f-a89ee52d45e0', 2, '{all,owner:}', '{"kind":"approval","id":"ceeb8551-331f-4089-ac5f-a89ee52d45e0","runId":"waiting","message":"Pay a?","requestedBy":null,"roles":[],"expiresAt":"2126-12-09T15:57:46.726Z","owner":""}', '{"approved":true,"by":null,"comment":null,"owner":""}', 'fd7ca0e1-6477-4abd-a787-21267742d88b');
INSERT INTO format_1.tickets OVERRIDING SYSTEM VALUE VALUES (3, '830bbb0e-e527-4ac3-872b-853e61eb2d60', 2, '{all,owner:}', '{"kind":"approval","id":"830bbb0e-e527-4ac3-872b-853e61eb2d60","runId":"waiting","message":"Pay b?","requestedBy":null,"roles":[],"expiresAt":"2126-12-09T15:57:46.741Z","owner":""}', '{"approved":true,"by":null,"comment":null,"owner":""}', '1760e61f-07d0-4d53-a8e0-ed9eac8a4308');
INSERT INTO format_1.tickets OVERRIDING SYSTEM VALUE VALUES (4, '22ec83b6-a716-4935-a650-398a47bb74a1', 2, '{all,owner:}', '{"kind":"approval","id":"22ec83b6-a716-4935-a650-398a47bb74a1","runId":"waiting","message":"Pay c?","requestedBy":null,"roles":[],"expiresAt":"2126-12-09T15:57:46.754Z","owner":""}', NULL, NULL);
SELECT pg_catalog.setval('format_1.chats_key_seq', 1, false);
SELECT pg_catalog.setval('format_1.definitions_key_seq', 1, true);
SELECT pg_catalog.setval('format_1.runs_key_seq', 2, true);
SELECT pg_catalog.setval('format_1.tickets_key_seq', 4, true);
ALTER TABLE ONLY format_1.chats
    ADD CONSTRAINT chats_owner_digest_id_key UNIQUE (owner_digest, id);
ALTER TABLE ONLY format_1.chats
    ADD CONSTRAINT chats_pkey PRIMARY KEY (key);
ALTER TABLE ONLY format_1.counts
    ADD CONSTRAINT counts_pkey PRIMARY KEY (id);
ALTER TABLE ONLY format_1.definitions
    ADD CONSTRAINT definitions_id_key UNIQUE (id);
ALTER TABLE ONLY format_1.definitions
    ADD CONSTRAINT definitions_pkey PRIMARY KEY (key);
ALTER TABLE ONLY format_1.entries
    ADD CONSTRAINT entries_pkey PRIMARY KEY (run, index);
ALTER TABLE ONLY format_1.listings
    ADD CONSTRAINT listings_pkey PRIMARY KEY (inbox, ticket);
ALTER TABLE ONLY format_1.runs
    ADD CONSTRAINT runs_id_key UNIQUE (id);
ALTER TABLE ONLY format_1.runs
    ADD CONSTRAINT runs_pkey PRIMARY KEY (key);
ALTER TABLE ONLY format_1.store_format
    ADD CONSTRAINT store_format_pkey PRIMARY KEY (version);
ALTER TABLE ONLY format_1.tickets
    ADD CONSTRAINT tickets_id_key UNIQUE (id);
ALTER TABLE ONLY format_1.tickets
    ADD CONSTRAINT tickets_pkey PRIMARY KEY (key);
ALTER TABLE ONLY format_1.turns
    ADD CONSTRAINT turns_pkey PRIMARY KEY (chat, "position");
CREATE INDEX chats_by_end ON format_1.chats USING btree (ended_at) WHERE (ended_at IS NOT NULL);
CREATE INDEX chats_by_latest ON format_1.chats USING btree (owner_digest, latest) WHERE (latest IS NOT NULL);
CREATE INDEX counts_by_reset ON format_1.counts USING btree (reset_at);
CREATE INDEX runs_by_chat ON format_1.runs USING btree (chat, status, key) WHERE (chat IS NOT NULL);
CREATE INDEX runs_by_definition ON format_1.runs USING btree (definition);
CREATE INDEX runs_by_due ON format_1.runs USING btree (due_at) WHERE (due_at IS NOT NULL);
CREATE INDEX runs_by_end ON format_1.runs USING btree (ended_at) WHERE ((ended_at IS NOT NULL) AND (turn IS NULL));
CREATE INDEX runs_by_status ON format_1.runs USING btree (status, key);
CREATE INDEX tickets_by_run ON format_1.tickets USING btree (run);
CREATE INDEX turns_by_prompt ON format_1.turns USING btree (chat, prompt_id, "position");
ALTER TABLE ONLY format_1.runs
    ADD CONSTRAINT runs_definition_fkey FOREIGN KEY (definition) REFERENCES format_1.definitions(key);
