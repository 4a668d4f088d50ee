import { ENTRY_POINT } from './tables.ts';

export const TICKETS: string = `
CREATE FUNCTION beddel.add_tickets(_run bigint, _tickets jsonb) RETURNS void LANGUAGE plpgsql AS $$
BEGIN
  WITH added AS (
    INSERT INTO beddel.tickets (id, run, body, inboxes)
    SELECT id, _run, body, inboxes FROM jsonb_to_recordset(_tickets) AS (id text, body text, inboxes text[])
    ON CONFLICT (id) DO NOTHING RETURNING key, inboxes
  )
  INSERT INTO beddel.listings SELECT DISTINCT unnest(inboxes), key FROM added;
END $$;

-- Gives false, and does nothing, for a ticket that has an answer or is another run's.
CREATE FUNCTION beddel.settle_ticket(_run bigint, _id text, _answer text, _receipt uuid) RETURNS boolean
LANGUAGE plpgsql AS $$
DECLARE
  _ticket record;
BEGIN
  SELECT key, run, inboxes INTO _ticket FROM beddel.tickets WHERE id = _id AND answer IS NULL;
  IF _ticket.run IS DISTINCT FROM _run THEN RETURN false; END IF;
  UPDATE beddel.tickets SET answer = _answer, receipt = _receipt WHERE key = _ticket.key;
  DELETE FROM beddel.listings WHERE inbox = ANY (_ticket.inboxes) AND ticket = _ticket.key;
  RETURN true;
END $$;

-- A run that is held keeps its lease, and learns of this when it is released.
CREATE FUNCTION beddel.wake(_run bigint, _cancel boolean) RETURNS void LANGUAGE plpgsql AS $$
BEGIN
  UPDATE beddel.runs SET
    woken = true,
    cancelled = cancelled OR _cancel,
    due_at = CASE WHEN status = 'running' THEN due_at ELSE least(due_at, beddel.now_ms()) END
  WHERE key = _run AND ended_at IS NULL;
END $$;

CREATE FUNCTION beddel.cancel_run(_id text) RETURNS void ${ENTRY_POINT} AS $$
BEGIN
  PERFORM beddel.set_flush(true), beddel.wake(key, true) FROM beddel.runs WHERE id = _id;
END $$;

CREATE FUNCTION beddel.answer_ticket(_id text, _answer text, _receipt uuid) RETURNS jsonb ${ENTRY_POINT} AS $$
DECLARE
  _run bigint;
BEGIN
  PERFORM beddel.set_flush(true);
  -- The lock on a run guards its tickets.
  SELECT key INTO _run FROM beddel.runs WHERE key = (SELECT run FROM beddel.tickets WHERE id = _id) FOR UPDATE;
  IF NOT FOUND THEN RETURN NULL; END IF;
  IF beddel.settle_ticket(_run, _id, _answer, _receipt) THEN PERFORM beddel.wake(_run, false); END IF;
  RETURN (
    SELECT jsonb_build_object('answer', answer, 'first', receipt IS NOT DISTINCT FROM _receipt)
    FROM beddel.tickets WHERE id = _id);
END $$;
`;
