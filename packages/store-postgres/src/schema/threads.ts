/** The caller of each of these holds the lock on the chat. */
export const THREADS = `
CREATE FUNCTION beddel.is_busy(_chat bigint, _turn jsonb) RETURNS boolean LANGUAGE plpgsql AS $$
BEGIN
  RETURN EXISTS (SELECT FROM beddel.runs WHERE chat = _chat AND status = 'running')
    OR NOT (_turn->'replaces')::boolean
    AND EXISTS (SELECT FROM beddel.turns WHERE chat = _chat AND position >= (_turn->'position')::integer);
END $$;

CREATE FUNCTION beddel.add_turn(_chat bigint, _run bigint, _turn jsonb) RETURNS void LANGUAGE plpgsql AS $$
DECLARE
  _position integer := _turn->'position';
BEGIN
  DELETE FROM beddel.turns WHERE chat = _chat AND position >= _position;
  UPDATE beddel.chats SET
    latest = _run,
    title = CASE WHEN EXISTS (SELECT FROM beddel.turns WHERE chat = _chat) THEN title ELSE _turn->>'title' END
  WHERE key = _chat;
  INSERT INTO beddel.turns VALUES (_chat, _position, _run, _turn->>'promptId', _turn->>'prompt');
END $$;

-- A null reply drops the turn.
CREATE FUNCTION beddel.set_reply(_run beddel.runs, _reply text) RETURNS void LANGUAGE plpgsql AS $$
BEGIN
  IF _reply IS NOT NULL THEN
    UPDATE beddel.turns SET reply = _reply WHERE chat = _run.chat AND position = _run.turn AND run = _run.key;
  ELSE
    DELETE FROM beddel.turns WHERE chat = _run.chat AND position = _run.turn AND run = _run.key;
    UPDATE beddel.chats
    SET (latest, title) = (SELECT run, title FROM beddel.turns WHERE chat = _run.chat ORDER BY position DESC LIMIT 1)
    WHERE key = _run.chat;
  END IF;
END $$;

-- A chat starts to age when the last of its runs ends.
CREATE FUNCTION beddel.leave_chat(_chat bigint) RETURNS void LANGUAGE plpgsql AS $$
BEGIN
  UPDATE beddel.chats SET ended_at = beddel.now_ms() WHERE key = _chat AND NOT EXISTS (
    SELECT FROM beddel.runs WHERE chat = _chat AND status IN ('running', 'waiting', 'in-doubt'));
END $$;

CREATE FUNCTION beddel.drop_chat_if_empty(_chat bigint) RETURNS void LANGUAGE plpgsql AS $$
BEGIN
  DELETE FROM beddel.chats WHERE key = _chat AND NOT EXISTS (SELECT FROM beddel.runs WHERE chat = _chat);
END $$;
`;
