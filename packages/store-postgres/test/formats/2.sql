-- A schema as format 2 wrote it, from pg_dump. It never changes, since every later version has to open it.
SET check_function_bodies = false;
CREATE SCHEMA format_2;
CREATE FUNCTION format_2.add_tickets(_run bigint, _tickets jsonb) RETURNS void
    LANGUAGE plpgsql
    AS $$
BEGIN
  WITH added AS (
    INSERT INTO "format_2".tickets (id, run, body, inboxes)
    SELECT id, _run, body, inboxes FROM jsonb_to_recordset(_tickets) AS (id text, body text, inboxes text[])
    ON CONFLICT (id) DO NOTHING RETURNING key, inboxes
  )
  INSERT INTO "format_2".listings SELECT DISTINCT unnest(inboxes), key FROM added;
END $$;
CREATE FUNCTION format_2.add_turn(_chat bigint, _run bigint, _turn jsonb) RETURNS void
    LANGUAGE plpgsql
    AS $$
DECLARE
  _position integer := _turn->'position';
BEGIN
  DELETE FROM "format_2".turns WHERE chat = _chat AND position >= _position;
  UPDATE "format_2".chats SET
    latest = _run,
    title = CASE WHEN EXISTS (SELECT FROM "format_2".turns WHERE chat = _chat) THEN title ELSE _turn->>'title' END
  WHERE key = _chat;
  INSERT INTO "format_2".turns VALUES (_chat, _position, _run, _turn->>'promptId', _turn->>'prompt');
END $$;
CREATE FUNCTION format_2.answer_ticket(_id text, _answer text, _receipt uuid) RETURNS jsonb
    LANGUAGE plpgsql
    SET enable_seqscan TO 'off'
    SET jit TO 'off'
    AS $$
DECLARE
  _run bigint;
BEGIN
  PERFORM "format_2".set_flush(true);
  -- The lock on a run guards its tickets.
  SELECT key INTO _run FROM "format_2".runs WHERE key = (SELECT run FROM "format_2".tickets WHERE id = _id) FOR UPDATE;
  IF NOT FOUND THEN RETURN NULL; END IF;
  IF "format_2".settle_ticket(_run, _id, _answer, _receipt) THEN PERFORM "format_2".wake(_run, false); END IF;
  RETURN (
    SELECT jsonb_build_object('answer', answer, 'first', receipt IS NOT DISTINCT FROM _receipt)
    FROM "format_2".tickets WHERE id = _id);
END $$;
CREATE FUNCTION format_2.cancel_run(_id text) RETURNS void
    LANGUAGE plpgsql
    SET enable_seqscan TO 'off'
    SET jit TO 'off'
    AS $$
BEGIN
  PERFORM "format_2".set_flush(true), "format_2".wake(key, true) FROM "format_2".runs WHERE id = _id;
END $$;
CREATE TABLE format_2.runs (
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
CREATE FUNCTION format_2.claim_run(_id text, _lease double precision, _receipt uuid) RETURNS SETOF format_2.runs
    LANGUAGE plpgsql
    SET enable_seqscan TO 'off'
    SET jit TO 'off'
    AS $$
DECLARE
  _now float8 := "format_2".now_ms();
BEGIN
  PERFORM "format_2".set_flush(true);
  RETURN QUERY UPDATE "format_2".runs SET
    status = 'running', token = token + (receipt <> _receipt)::integer, woken = false,
    due_at = _now + _lease, updated_at = _now, receipt = _receipt
  WHERE id = _id AND (due_at <= _now OR receipt = _receipt)
  RETURNING *;
END $$;
CREATE FUNCTION format_2.commit_change(_id text, _token integer, _change jsonb, _receipt uuid) RETURNS jsonb
    LANGUAGE plpgsql
    SET enable_seqscan TO 'off'
    SET jit TO 'off'
    AS $$
DECLARE
  _from integer := _change->'from';
  _run "format_2".runs;
BEGIN
  PERFORM "format_2".set_flush((_change->'flush')::boolean);
  IF _change ? 'release' THEN
    UPDATE "format_2".chats SET ended_at = ended_at WHERE key = (SELECT chat FROM "format_2".runs WHERE id = _id);
  END IF;
  -- The fence: a claim either came first and changed the token, or waits until these entries can be read.
  SELECT * INTO _run FROM "format_2".runs WHERE id = _id FOR NO KEY UPDATE;
  IF _run.status = 'running' AND _run.token = _token THEN
    IF _from > _run.length THEN RETURN '"gap"'; END IF;
    INSERT INTO "format_2".entries
    SELECT _run.key, _from + number - 1, text
    FROM jsonb_array_elements_text(_change->'entries') WITH ORDINALITY AS entry (text, number)
    WHERE _from + number > _run.length;
    UPDATE "format_2".runs SET
      length = greatest(length, _from + jsonb_array_length(_change->'entries')),
      due_at = coalesce("format_2".now_ms() + (_change->>'leaseMs')::float8, due_at)
    WHERE key = _run.key;
    IF _change->'tickets' <> '[]' THEN PERFORM "format_2".add_tickets(_run.key, _change->'tickets'); END IF;
    IF _change ? 'withdraw' THEN
      PERFORM "format_2".settle_ticket(_run.key, id, _change#>>'{withdraw,answer}', NULL)
      FROM jsonb_array_elements_text(_change#>'{withdraw,ids}') AS id;
    END IF;
    IF _change ? 'release' THEN _run := "format_2".release_run(_run, _change->'release', _receipt); END IF;
  ELSIF (_run.receipt = _receipt) IS NOT TRUE THEN
    RETURN NULL;
  END IF;
  RETURN jsonb_build_object(
    'cancelled', _run.cancelled,
    'due', _run.status <> 'running' AND (_run.due_at <= "format_2".now_ms()) IS TRUE);
END $$;
CREATE FUNCTION format_2.count_one(_id text, _window double precision, _receipt uuid) RETURNS jsonb
    LANGUAGE plpgsql
    SET enable_seqscan TO 'off'
    SET jit TO 'off'
    AS $$
DECLARE
  _now float8 := "format_2".now_ms();
  _result jsonb;
BEGIN
  PERFORM "format_2".set_flush(false);
  INSERT INTO "format_2".counts AS kept VALUES (_id, 1, _now + _window, _receipt)
  ON CONFLICT (id) DO UPDATE SET
    count = CASE WHEN kept.reset_at <= _now THEN 1 ELSE kept.count + (kept.receipt <> _receipt)::integer END,
    reset_at = CASE WHEN kept.reset_at <= _now THEN excluded.reset_at ELSE kept.reset_at END,
    receipt = _receipt
  RETURNING jsonb_build_object('count', count, 'resetIn', reset_at - _now) INTO _result;
  RETURN _result;
END $$;
CREATE FUNCTION format_2.create_run(_new jsonb, _receipt uuid) RETURNS text
    LANGUAGE plpgsql
    SET enable_seqscan TO 'off'
    SET jit TO 'off'
    AS $$
DECLARE
  _now float8 := "format_2".now_ms();
  _turn jsonb := _new->'turn';
  _busy boolean := false;
  _definition bigint;
  _chat bigint;
  _run bigint;
BEGIN
  PERFORM "format_2".set_flush(true);
  SELECT key INTO _definition FROM "format_2".definitions WHERE id = _new#>>'{definition,id}' FOR KEY SHARE;
  IF NOT FOUND THEN
    IF NOT _new->'definition' ? 'text' THEN RETURN NULL; END IF;
    INSERT INTO "format_2".definitions AS kept (id, text) VALUES (_new#>>'{definition,id}', _new#>>'{definition,text}')
    ON CONFLICT (id) DO UPDATE SET text = kept.text RETURNING key INTO _definition;
  END IF;
  IF _new ? 'chatId' THEN
    INSERT INTO "format_2".chats AS kept (owner_digest, id) VALUES ("format_2".digest(_new->>'owner'), _new->>'chatId')
    ON CONFLICT (owner_digest, id) DO UPDATE SET ended_at = kept.ended_at RETURNING key INTO _chat;
    _busy := _turn IS NOT NULL AND "format_2".is_busy(_chat, _turn);
  END IF;
  INSERT INTO "format_2".runs (id, agent_id, owner, chat, turn, definition, due_at, created_at, updated_at, receipt)
  SELECT _new->>'id', _new->>'agentId', _new->>'owner', _chat, (_turn->'position')::integer, _definition,
    _now + (_new->'leaseMs')::float8, _now, _now, _receipt
  WHERE NOT _busy
  ON CONFLICT (id) DO NOTHING RETURNING key INTO _run;
  IF NOT FOUND THEN
    PERFORM "format_2".drop_chat_if_empty(_chat);
    RETURN coalesce(
      (SELECT CASE receipt WHEN _receipt THEN 'created' ELSE 'exists' END FROM "format_2".runs WHERE id = _new->>'id'),
      CASE WHEN _busy THEN 'busy' ELSE 'exists' END);
  END IF;
  INSERT INTO "format_2".entries VALUES (_run, 0, _new->>'start');
  IF _new->'tickets' <> '[]' THEN PERFORM "format_2".add_tickets(_run, _new->'tickets'); END IF;
  IF _chat IS NOT NULL THEN
    UPDATE "format_2".chats SET ended_at = NULL WHERE key = _chat;
    IF _turn IS NOT NULL THEN PERFORM "format_2".add_turn(_chat, _run, _turn); END IF;
  END IF;
  RETURN 'created';
END $$;
CREATE FUNCTION format_2.delete_chat(_chat bigint) RETURNS integer
    LANGUAGE plpgsql
    AS $$
DECLARE
  _deleted integer;
BEGIN
  DELETE FROM "format_2".chats WHERE key = _chat;
  DELETE FROM "format_2".turns WHERE chat = _chat;
  PERFORM "format_2".delete_run(key) FROM "format_2".runs WHERE chat = _chat;
  GET DIAGNOSTICS _deleted := ROW_COUNT;
  RETURN _deleted;
END $$;
CREATE FUNCTION format_2.delete_journal(_run bigint) RETURNS void
    LANGUAGE plpgsql
    AS $$
DECLARE
  _ticket record;
BEGIN
  -- First, since it waits for a commit under way, whose rows the statements below then see.
  DELETE FROM "format_2".runs WHERE key = _run;
  DELETE FROM "format_2".entries WHERE run = _run;
  FOR _ticket IN DELETE FROM "format_2".tickets WHERE run = _run RETURNING key, inboxes LOOP
    DELETE FROM "format_2".listings WHERE inbox = ANY (_ticket.inboxes) AND ticket = _ticket.key;
  END LOOP;
END $$;
CREATE FUNCTION format_2.delete_run(_run bigint) RETURNS void
    LANGUAGE plpgsql
    AS $$
BEGIN
  PERFORM "format_2".delete_journal(_run);
  DELETE FROM "format_2".checkpoints WHERE run = _run;
END $$;
CREATE FUNCTION format_2.digest(_owner text) RETURNS bytea
    LANGUAGE sql STABLE
    RETURN sha256(convert_to(_owner, 'UTF8'::name));
CREATE FUNCTION format_2.drop_chat_if_empty(_chat bigint) RETURNS void
    LANGUAGE plpgsql
    AS $$
BEGIN
  DELETE FROM "format_2".chats WHERE key = _chat AND NOT EXISTS (SELECT FROM "format_2".runs WHERE chat = _chat);
END $$;
CREATE FUNCTION format_2.forget_chat(_owner text, _id text) RETURNS void
    LANGUAGE plpgsql
    SET enable_seqscan TO 'off'
    SET jit TO 'off'
    AS $$
BEGIN
  PERFORM "format_2".set_flush(true), "format_2".delete_chat(key)
  FROM "format_2".chats WHERE owner_digest = "format_2".digest(_owner) AND id = _id;
END $$;
CREATE FUNCTION format_2.is_busy(_chat bigint, _turn jsonb) RETURNS boolean
    LANGUAGE plpgsql
    AS $$
BEGIN
  RETURN EXISTS (SELECT FROM "format_2".runs WHERE chat = _chat AND status = 'running')
    OR NOT (_turn->'replaces')::boolean
    AND EXISTS (SELECT FROM "format_2".turns WHERE chat = _chat AND position >= (_turn->'position')::integer);
END $$;
CREATE FUNCTION format_2.leave_chat(_chat bigint) RETURNS void
    LANGUAGE plpgsql
    AS $$
BEGIN
  UPDATE "format_2".chats SET ended_at = "format_2".now_ms() WHERE key = _chat AND NOT EXISTS (
    SELECT FROM "format_2".runs WHERE chat = _chat AND status IN ('running', 'waiting', 'in-doubt'));
END $$;
CREATE FUNCTION format_2.now_ms() RETURNS double precision
    LANGUAGE sql STABLE
    RETURN floor((date_part('epoch'::text, statement_timestamp()) * (1000)::double precision));
CREATE FUNCTION format_2.prune(_age double precision, _limit bigint) RETURNS integer
    LANGUAGE plpgsql
    SET enable_seqscan TO 'off'
    SET jit TO 'off'
    AS $$
DECLARE
  _before float8 := "format_2".now_ms() - _age;
  _deleted integer := 0;
  _key bigint;
  _chat bigint;
BEGIN
  IF NOT pg_try_advisory_xact_lock(hashtext('"format_2".prune')) THEN RETURN 0; END IF;
  FOR _key, _chat IN
    SELECT key, chat FROM "format_2".runs WHERE ended_at < _before AND turn IS NULL
    ORDER BY ended_at LIMIT _limit FOR UPDATE SKIP LOCKED
  LOOP
    PERFORM "format_2".delete_run(_key);
    _deleted := _deleted + 1;
    PERFORM FROM "format_2".chats WHERE key = _chat FOR UPDATE SKIP LOCKED;
    IF FOUND THEN PERFORM "format_2".drop_chat_if_empty(_chat); END IF;
  END LOOP;
  FOR _chat IN
    SELECT key FROM "format_2".chats WHERE ended_at < _before ORDER BY ended_at LIMIT _limit FOR UPDATE SKIP LOCKED
  LOOP
    EXIT WHEN _deleted >= _limit;
    _deleted := _deleted + "format_2".delete_chat(_chat);
  END LOOP;
  FOR _key IN SELECT key FROM "format_2".definitions LOOP
    CONTINUE WHEN EXISTS (SELECT FROM "format_2".runs WHERE definition = _key);
    BEGIN
      DELETE FROM "format_2".definitions
      WHERE key = (SELECT key FROM "format_2".definitions WHERE key = _key FOR UPDATE SKIP LOCKED);
    EXCEPTION WHEN foreign_key_violation THEN
      NULL; -- A new run has just taken it.
    END;
  END LOOP;
  DELETE FROM "format_2".counts WHERE reset_at <= "format_2".now_ms();
  RETURN _deleted;
END $$;
CREATE FUNCTION format_2.release_lease(_run format_2.runs, _release jsonb, _receipt uuid) RETURNS format_2.runs
    LANGUAGE plpgsql
    AS $$
DECLARE
  _now float8 := "format_2".now_ms();
  _ends boolean := _release->>'status' NOT IN ('waiting', 'in-doubt');
BEGIN
  UPDATE "format_2".runs SET
    status = _release->>'status',
    outcome = _release->>'outcome',
    due_at = CASE WHEN _ends THEN NULL WHEN woken THEN _now ELSE _now + (_release->>'dueIn')::float8 END,
    ended_at = CASE WHEN _ends THEN _now END,
    updated_at = _now,
    receipt = _receipt
  WHERE key = _run.key RETURNING * INTO _run;
  IF _run.turn IS NOT NULL AND _release ? 'reply' THEN PERFORM "format_2".set_reply(_run, _release->>'reply'); END IF;
  IF _run.chat IS NOT NULL AND _ends THEN PERFORM "format_2".leave_chat(_run.chat); END IF;
  RETURN _run;
END $$;
CREATE FUNCTION format_2.release_run(_run format_2.runs, _release jsonb, _receipt uuid) RETURNS format_2.runs
    LANGUAGE plpgsql
    AS $$
BEGIN
  _run := "format_2".release_lease(_run, _release, _receipt);
  IF _run.ended_at IS NOT NULL THEN
    DELETE FROM "format_2".checkpoints WHERE run = _run.key;
  ELSIF _release ? 'checkpoint' THEN
    INSERT INTO "format_2".checkpoints VALUES (_run.key, _release->>'checkpoint')
    ON CONFLICT (run) DO UPDATE SET text = excluded.text;
  END IF;
  RETURN _run;
END $$;
CREATE FUNCTION format_2.set_flush(_flush boolean) RETURNS text
    LANGUAGE sql
    RETURN set_config('synchronous_commit'::text, CASE WHEN (NOT _flush) THEN 'off'::text WHEN (current_setting('synchronous_commit'::text) = 'off'::text) THEN 'on'::text ELSE current_setting('synchronous_commit'::text) END, true);
CREATE FUNCTION format_2.set_reply(_run format_2.runs, _reply text) RETURNS void
    LANGUAGE plpgsql
    AS $$
BEGIN
  IF _reply IS NOT NULL THEN
    UPDATE "format_2".turns SET reply = _reply WHERE chat = _run.chat AND position = _run.turn AND run = _run.key;
  ELSE
    DELETE FROM "format_2".turns WHERE chat = _run.chat AND position = _run.turn AND run = _run.key;
    UPDATE "format_2".chats
    SET (latest, title) = (SELECT run, title FROM "format_2".turns WHERE chat = _run.chat ORDER BY position DESC LIMIT 1)
    WHERE key = _run.chat;
  END IF;
END $$;
CREATE FUNCTION format_2.settle_ticket(_run bigint, _id text, _answer text, _receipt uuid) RETURNS boolean
    LANGUAGE plpgsql
    AS $$
DECLARE
  _ticket record;
BEGIN
  SELECT key, run, inboxes INTO _ticket FROM "format_2".tickets WHERE id = _id AND answer IS NULL;
  IF _ticket.run IS DISTINCT FROM _run THEN RETURN false; END IF;
  UPDATE "format_2".tickets SET answer = _answer, receipt = _receipt WHERE key = _ticket.key;
  DELETE FROM "format_2".listings WHERE inbox = ANY (_ticket.inboxes) AND ticket = _ticket.key;
  RETURN true;
END $$;
CREATE FUNCTION format_2.wake(_run bigint, _cancel boolean) RETURNS void
    LANGUAGE plpgsql
    AS $$
BEGIN
  UPDATE "format_2".runs SET
    woken = true,
    cancelled = cancelled OR _cancel,
    due_at = CASE WHEN status = 'running' THEN due_at ELSE least(due_at, "format_2".now_ms()) END
  WHERE key = _run AND ended_at IS NULL;
END $$;
CREATE TABLE format_2.chats (
    key bigint NOT NULL,
    owner_digest bytea NOT NULL,
    id text NOT NULL COLLATE pg_catalog."C",
    latest bigint,
    ended_at double precision,
    title text
);
ALTER TABLE format_2.chats ALTER COLUMN key ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME format_2.chats_key_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE format_2.checkpoints (
    run bigint NOT NULL,
    text text NOT NULL
);
CREATE TABLE format_2.counts (
    id text NOT NULL COLLATE pg_catalog."C",
    count integer NOT NULL,
    reset_at double precision NOT NULL,
    receipt uuid NOT NULL
);
CREATE TABLE format_2.definitions (
    key bigint NOT NULL,
    id text NOT NULL COLLATE pg_catalog."C",
    text text NOT NULL
);
ALTER TABLE format_2.definitions ALTER COLUMN key ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME format_2.definitions_key_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE format_2.entries (
    run bigint NOT NULL,
    index integer NOT NULL,
    text text NOT NULL
);
CREATE TABLE format_2.listings (
    inbox text NOT NULL COLLATE pg_catalog."C",
    ticket bigint NOT NULL
);
ALTER TABLE format_2.runs ALTER COLUMN key ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME format_2.runs_key_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE format_2.store_format (
    version integer NOT NULL
);
CREATE TABLE format_2.tickets (
    key bigint NOT NULL,
    id text NOT NULL COLLATE pg_catalog."C",
    run bigint NOT NULL,
    inboxes text[] NOT NULL COLLATE pg_catalog."C",
    body text NOT NULL,
    answer text,
    receipt uuid
);
ALTER TABLE format_2.tickets ALTER COLUMN key ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME format_2.tickets_key_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE format_2.turns (
    chat bigint NOT NULL,
    "position" integer NOT NULL,
    run bigint NOT NULL,
    prompt_id text NOT NULL COLLATE pg_catalog."C",
    prompt text NOT NULL,
    reply text
);
INSERT INTO format_2.checkpoints VALUES (2, '{"format":1,"length":9,"past":{"calls":[["",{"starts":0,"admitted":true}],["each",{"starts":0,"progress":{"state":{"results":{"0":{"receipt":"R-a"},"1":{"receipt":"R-b"}},"errors":[]}},"hadEffect":true}]],"done":[]},"chunks":[],"tickets":{"ids":[],"from":"c53a7f12-e7a6-4ff1-9d54-0796c7dbbafd"}}');
INSERT INTO format_2.definitions OVERRIDING SYSTEM VALUE VALUES (1, 'JntRd9ctb-J_YV4PC7YxPp1-AW17fKevVU_zp-T3BDQ', '[{"id":"batch","file":"agents/batch.yaml","text":"workflow:\n  - id: each\n    type: foreach\n    config:\n      items: $input.names\n      concurrency: 1\n      steps:\n        - { id: ask, type: approval, config: { message: Pay $item?, expires: 36500d } }\n        - { id: pay, type: module, config: { id: pay, input: { to: $item } } }\n"}]');
INSERT INTO format_2.entries VALUES (1, 0, '{"type":"start","input":{"names":["z"]},"traceId":"42edf52f-dcf4-422c-a75a-2189662eab0a","watched":false,"guarded":false}');
INSERT INTO format_2.entries VALUES (1, 1, '{"type":"entered","path":"","moduleId":"agent.batch","at":1799070933011}');
INSERT INTO format_2.entries VALUES (1, 2, '{"type":"asked","path":"each[0]/ask","at":1799070933012,"approvalId":"118dbdf6-5598-4841-bbfa-ff0f200f88f6"}');
INSERT INTO format_2.entries VALUES (1, 3, '{"type":"shown","chunks":[{"type":"start-step"},{"type":"tool-input-available","toolCallId":"bdl_118dbdf6-5598-4841-bbfa-ff0f200f88f6","toolName":"approval","input":{"message":"Pay z?"},"title":"Pay z?","dynamic":true},{"type":"tool-approval-request","approvalId":"118dbdf6-5598-4841-bbfa-ff0f200f88f6","toolCallId":"bdl_118dbdf6-5598-4841-bbfa-ff0f200f88f6"}]}');
INSERT INTO format_2.entries VALUES (1, 4, '{"type":"ok","path":"each[0]/ask","at":1799070933032,"ms":0,"output":{"state":"approved"},"chunks":[{"type":"tool-output-available","toolCallId":"bdl_118dbdf6-5598-4841-bbfa-ff0f200f88f6","output":{"approved":true}}]}');
INSERT INTO format_2.entries VALUES (1, 5, '{"type":"started","path":"each[0]/pay","moduleId":"pay","at":1799070933032,"input":{"to":"z"}}');
INSERT INTO format_2.entries VALUES (1, 6, '{"type":"ok","output":{"receipt":"R-z"},"path":"each[0]/pay","moduleId":"pay","at":1799070933032,"ms":3}');
INSERT INTO format_2.entries VALUES (2, 0, '{"type":"start","input":{"names":["a","b","c","d","e","f"]},"traceId":"d76109d9-6274-45a0-a414-dd47d99743c2","watched":false,"guarded":false}');
INSERT INTO format_2.entries VALUES (2, 1, '{"type":"entered","path":"","moduleId":"agent.batch","at":1799070933040}');
INSERT INTO format_2.entries VALUES (2, 2, '{"type":"asked","path":"each[0]/ask","at":1799070933040,"approvalId":"e5599aff-9b47-427e-9939-a6797d31a052"}');
INSERT INTO format_2.entries VALUES (2, 3, '{"type":"shown","chunks":[{"type":"start-step"},{"type":"tool-input-available","toolCallId":"bdl_e5599aff-9b47-427e-9939-a6797d31a052","toolName":"approval","input":{"message":"Pay a?"},"title":"Pay a?","dynamic":true},{"type":"tool-approval-request","approvalId":"e5599aff-9b47-427e-9939-a6797d31a052","toolCallId":"bdl_e5599aff-9b47-427e-9939-a6797d31a052"}]}');
INSERT INTO format_2.entries VALUES (2, 4, '{"type":"ok","path":"each[0]/ask","at":1799070933047,"ms":0,"output":{"state":"approved"},"chunks":[{"type":"tool-output-available","toolCallId":"bdl_e5599aff-9b47-427e-9939-a6797d31a052","output":{"approved":true}}]}');
INSERT INTO format_2.entries VALUES (2, 5, '{"type":"started","path":"each[0]/pay","moduleId":"pay","at":1799070933047,"input":{"to":"a"}}');
INSERT INTO format_2.entries VALUES (2, 6, '{"type":"ok","output":{"receipt":"R-a"},"path":"each[0]/pay","moduleId":"pay","at":1799070933047,"ms":1}');
INSERT INTO format_2.entries VALUES (2, 7, '{"type":"asked","path":"each[1]/ask","at":1799070933049,"approvalId":"c53a7f12-e7a6-4ff1-9d54-0796c7dbbafd"}');
INSERT INTO format_2.entries VALUES (2, 8, '{"type":"shown","chunks":[{"type":"start-step"},{"type":"tool-input-available","toolCallId":"bdl_c53a7f12-e7a6-4ff1-9d54-0796c7dbbafd","toolName":"approval","input":{"message":"Pay b?"},"title":"Pay b?","dynamic":true},{"type":"tool-approval-request","approvalId":"c53a7f12-e7a6-4ff1-9d54-0796c7dbbafd","toolCallId":"bdl_c53a7f12-e7a6-4ff1-9d54-0796c7dbbafd"}]}');
INSERT INTO format_2.entries VALUES (2, 9, '{"type":"ok","path":"each[1]/ask","at":1799070933062,"ms":0,"output":{"state":"approved"},"chunks":[{"type":"tool-output-available","toolCallId":"bdl_c53a7f12-e7a6-4ff1-9d54-0796c7dbbafd","output":{"approved":true}}]}');
INSERT INTO format_2.entries VALUES (2, 10, '{"type":"started","path":"each[1]/pay","moduleId":"pay","at":1799070933062,"input":{"to":"b"}}');
INSERT INTO format_2.entries VALUES (2, 11, '{"type":"ok","output":{"receipt":"R-b"},"path":"each[1]/pay","moduleId":"pay","at":1799070933062,"ms":3}');
INSERT INTO format_2.entries VALUES (2, 12, '{"type":"asked","path":"each[2]/ask","at":1799070933065,"approvalId":"62cc0b9b-5c89-4fae-9a57-630f72d60c09"}');
INSERT INTO format_2.entries VALUES (2, 13, '{"type":"shown","chunks":[{"type":"start-step"},{"type":"tool-input-available","toolCallId":"bdl_62cc0b9b-5c89-4fae-9a57-630f72d60c09","toolName":"approval","input":{"message":"Pay c?"},"title":"Pay c?","dynamic":true},{"type":"tool-approval-request","approvalId":"62cc0b9b-5c89-4fae-9a57-630f72d60c09","toolCallId":"bdl_62cc0b9b-5c89-4fae-9a57-630f72d60c09"}]}');
INSERT INTO format_2.listings VALUES ('all', 4);
INSERT INTO format_2.listings VALUES ('owner:', 4);
INSERT INTO format_2.runs OVERRIDING SYSTEM VALUE VALUES (1, 'finished', 'batch', '', NULL, NULL, 1, 'done', 2, 7, NULL, false, false, 1799070933009, 1799070933036, 1799070933036, '63734d73-f409-4230-adc6-0641441625cc', '{"explicit":false,"streamed":false,"result":{"results":[{"receipt":"R-z"}],"errors":[]}}');
INSERT INTO format_2.runs OVERRIDING SYSTEM VALUE VALUES (2, 'waiting', 'batch', '', NULL, NULL, 1, 'waiting', 3, 14, 4952670933065, false, false, 1799070933039, 1799070933067, NULL, 'dafd6703-4aa4-4e17-9588-5e0b937f1e28', NULL);
INSERT INTO format_2.store_format VALUES (2);
INSERT INTO format_2.tickets OVERRIDING SYSTEM VALUE VALUES (1, '118dbdf6-5598-4841-bbfa-ff0f200f88f6', 1, '{all,owner:}', '{"kind":"approval","id":"118dbdf6-5598-4841-bbfa-ff0f200f88f6","runId":"finished","message":"Pay z?","requestedBy":null,"roles":[],"expiresAt":"2126-12-11T13:55:33.012Z","owner":""}', '{"approved":true,"by":null,"comment":null,"owner":""}', '65549d94-3504-467d-bca1-ef4c59ae7402');
INSERT INTO format_2.tickets OVERRIDING SYSTEM VALUE VALUES (2, 'e5599aff-9b47-427e-9939-a6797d31a052', 2, '{all,owner:}', '{"kind":"approval","id":"e5599aff-9b47-427e-9939-a6797d31a052","runId":"waiting","message":"Pay a?","requestedBy":null,"roles":[],"expiresAt":"2126-12-11T13:55:33.040Z","owner":""}', '{"approved":true,"by":null,"comment":null,"owner":""}', '326cecef-56b2-4a9c-92cd-b278cf1ead47');
INSERT INTO format_2.tickets OVERRIDING SYSTEM VALUE VALUES (3, 'c53a7f12-e7a6-4ff1-9d54-0796c7dbbafd', 2, '{all,owner:}', '{"kind":"approval","id":"c53a7f12-e7a6-4ff1-9d54-0796c7dbbafd","runId":"waiting","message":"Pay b?","requestedBy":null,"roles":[],"expiresAt":"2126-12-11T13:55:33.049Z","owner":""}', '{"approved":true,"by":null,"comment":null,"owner":""}', 'c0b8da1c-5306-42ef-9d57-daa6327fa271');
INSERT INTO format_2.tickets OVERRIDING SYSTEM VALUE VALUES (4, '62cc0b9b-5c89-4fae-9a57-630f72d60c09', 2, '{all,owner:}', '{"kind":"approval","id":"62cc0b9b-5c89-4fae-9a57-630f72d60c09","runId":"waiting","message":"Pay c?","requestedBy":null,"roles":[],"expiresAt":"2126-12-11T13:55:33.065Z","owner":""}', NULL, NULL);
SELECT pg_catalog.setval('format_2.chats_key_seq', 1, false);
SELECT pg_catalog.setval('format_2.definitions_key_seq', 1, true);
SELECT pg_catalog.setval('format_2.runs_key_seq', 2, true);
SELECT pg_catalog.setval('format_2.tickets_key_seq', 4, true);
ALTER TABLE ONLY format_2.chats
    ADD CONSTRAINT chats_owner_digest_id_key UNIQUE (owner_digest, id);
ALTER TABLE ONLY format_2.chats
    ADD CONSTRAINT chats_pkey PRIMARY KEY (key);
ALTER TABLE ONLY format_2.checkpoints
    ADD CONSTRAINT checkpoints_pkey PRIMARY KEY (run);
ALTER TABLE ONLY format_2.counts
    ADD CONSTRAINT counts_pkey PRIMARY KEY (id);
ALTER TABLE ONLY format_2.definitions
    ADD CONSTRAINT definitions_id_key UNIQUE (id);
ALTER TABLE ONLY format_2.definitions
    ADD CONSTRAINT definitions_pkey PRIMARY KEY (key);
ALTER TABLE ONLY format_2.entries
    ADD CONSTRAINT entries_pkey PRIMARY KEY (run, index);
ALTER TABLE ONLY format_2.listings
    ADD CONSTRAINT listings_pkey PRIMARY KEY (inbox, ticket);
ALTER TABLE ONLY format_2.runs
    ADD CONSTRAINT runs_id_key UNIQUE (id);
ALTER TABLE ONLY format_2.runs
    ADD CONSTRAINT runs_pkey PRIMARY KEY (key);
ALTER TABLE ONLY format_2.store_format
    ADD CONSTRAINT store_format_pkey PRIMARY KEY (version);
ALTER TABLE ONLY format_2.tickets
    ADD CONSTRAINT tickets_id_key UNIQUE (id);
ALTER TABLE ONLY format_2.tickets
    ADD CONSTRAINT tickets_pkey PRIMARY KEY (key);
ALTER TABLE ONLY format_2.turns
    ADD CONSTRAINT turns_pkey PRIMARY KEY (chat, "position");
CREATE INDEX chats_by_end ON format_2.chats USING btree (ended_at) WHERE (ended_at IS NOT NULL);
CREATE INDEX chats_by_latest ON format_2.chats USING btree (owner_digest, latest) WHERE (latest IS NOT NULL);
CREATE INDEX counts_by_reset ON format_2.counts USING btree (reset_at);
CREATE INDEX runs_by_chat ON format_2.runs USING btree (chat, status, key) WHERE (chat IS NOT NULL);
CREATE INDEX runs_by_definition ON format_2.runs USING btree (definition);
CREATE INDEX runs_by_due ON format_2.runs USING btree (due_at) WHERE (due_at IS NOT NULL);
CREATE INDEX runs_by_end ON format_2.runs USING btree (ended_at) WHERE ((ended_at IS NOT NULL) AND (turn IS NULL));
CREATE INDEX runs_by_status ON format_2.runs USING btree (status, key);
CREATE INDEX tickets_by_run ON format_2.tickets USING btree (run, key);
CREATE INDEX turns_by_prompt ON format_2.turns USING btree (chat, prompt_id, "position");
ALTER TABLE ONLY format_2.runs
    ADD CONSTRAINT runs_definition_fkey FOREIGN KEY (definition) REFERENCES format_2.definitions(key);
