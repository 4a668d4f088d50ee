/**
 * How a function that the store calls is declared. Each write is one function: one round trip, with plans
 * that the server keeps even behind a pooler. A plan made while a table was small must still use its index.
 *
 * Rows are locked in the order chat, run, ticket.
 */
export const ENTRY_POINT = 'LANGUAGE plpgsql SET enable_seqscan = off SET jit = off';

/**
 * `key` is a row's number, and grows with time; `id` is the engine's name for it. Times are milliseconds
 * since 1970. A `receipt` names the call that last changed a row, which knows its own work if it is sent again.
 */
export const TABLES: string = `
CREATE TABLE beddel.store_format (version integer PRIMARY KEY);
INSERT INTO beddel.store_format VALUES (0);

CREATE TABLE beddel.definitions (
  key bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
  id text COLLATE "C" NOT NULL UNIQUE,
  text text NOT NULL
);

-- Lives as long as one of its runs does.
CREATE TABLE beddel.chats (
  key bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
  owner_digest bytea NOT NULL, -- an owner and an id together can be too long for an index
  id text COLLATE "C" NOT NULL,
  latest bigint, -- the run of its latest turn; null while it has no thread
  ended_at float8, -- of its last run; null while one has not ended
  title text,
  UNIQUE (owner_digest, id)
);
CREATE INDEX chats_by_latest ON beddel.chats (owner_digest, latest) WHERE latest IS NOT NULL;
CREATE INDEX chats_by_end ON beddel.chats (ended_at) WHERE ended_at IS NOT NULL;

-- The spare room lets a commit update its run without touching an index.
CREATE TABLE beddel.runs (
  key bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
  id text COLLATE "C" NOT NULL UNIQUE,
  agent_id text NOT NULL,
  owner text NOT NULL,
  chat bigint,
  turn integer,
  definition bigint NOT NULL REFERENCES beddel.definitions,
  status text COLLATE "C" NOT NULL DEFAULT 'running',
  token integer NOT NULL DEFAULT 1,
  length integer NOT NULL DEFAULT 1, -- of its journal
  due_at float8,
  cancelled boolean NOT NULL DEFAULT false,
  woken boolean NOT NULL DEFAULT false, -- answered or cancelled since its claim
  created_at float8 NOT NULL,
  updated_at float8 NOT NULL,
  ended_at float8,
  receipt uuid NOT NULL,
  outcome text
) WITH (fillfactor = 80);
CREATE INDEX runs_by_status ON beddel.runs (status, key);
CREATE INDEX runs_by_definition ON beddel.runs (definition);
CREATE INDEX runs_by_chat ON beddel.runs (chat, status, key) WHERE chat IS NOT NULL;
CREATE INDEX runs_by_due ON beddel.runs (due_at) WHERE due_at IS NOT NULL;
CREATE INDEX runs_by_end ON beddel.runs (ended_at) WHERE ended_at IS NOT NULL AND turn IS NULL;

CREATE TABLE beddel.entries (run bigint, index integer, text text NOT NULL, PRIMARY KEY (run, index));

CREATE TABLE beddel.tickets (
  key bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
  id text COLLATE "C" NOT NULL UNIQUE,
  run bigint NOT NULL,
  inboxes text[] COLLATE "C" NOT NULL,
  body text NOT NULL,
  answer text,
  receipt uuid
);
CREATE INDEX tickets_by_run ON beddel.tickets (run);

-- Holds unanswered tickets alone.
CREATE TABLE beddel.listings (inbox text COLLATE "C", ticket bigint, PRIMARY KEY (inbox, ticket));

CREATE TABLE beddel.turns (
  chat bigint,
  position integer,
  run bigint NOT NULL,
  prompt_id text COLLATE "C" NOT NULL,
  prompt text NOT NULL,
  reply text,
  PRIMARY KEY (chat, position)
);
CREATE INDEX turns_by_prompt ON beddel.turns (chat, prompt_id, position);

CREATE TABLE beddel.counts (
  id text COLLATE "C" PRIMARY KEY,
  count integer NOT NULL,
  reset_at float8 NOT NULL,
  receipt uuid NOT NULL
);
CREATE INDEX counts_by_reset ON beddel.counts (reset_at);

CREATE FUNCTION beddel.now_ms() RETURNS float8 LANGUAGE sql STABLE
RETURN floor(date_part('epoch', statement_timestamp()) * 1000);

CREATE FUNCTION beddel.digest(_owner text) RETURNS bytea LANGUAGE sql STABLE
RETURN sha256(convert_to(_owner, 'UTF8'));

-- Whether this transaction waits for the disk. A server that asks for more, such as a replica's word, gets it.
CREATE FUNCTION beddel.set_flush(_flush boolean) RETURNS text LANGUAGE sql
RETURN set_config('synchronous_commit', CASE
  WHEN NOT _flush THEN 'off'
  WHEN current_setting('synchronous_commit') = 'off' THEN 'on'
  ELSE current_setting('synchronous_commit') END, true);

CREATE FUNCTION beddel.count_one(_id text, _window float8, _receipt uuid) RETURNS jsonb ${ENTRY_POINT} AS $$
DECLARE
  _now float8 := beddel.now_ms();
  _result jsonb;
BEGIN
  PERFORM beddel.set_flush(false);
  INSERT INTO beddel.counts AS kept VALUES (_id, 1, _now + _window, _receipt)
  ON CONFLICT (id) DO UPDATE SET
    count = CASE WHEN kept.reset_at <= _now THEN 1 ELSE kept.count + (kept.receipt <> _receipt)::integer END,
    reset_at = CASE WHEN kept.reset_at <= _now THEN excluded.reset_at ELSE kept.reset_at END,
    receipt = _receipt
  RETURNING jsonb_build_object('count', count, 'resetIn', reset_at - _now) INTO _result;
  RETURN _result;
END $$;
`;
