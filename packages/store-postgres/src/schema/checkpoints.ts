/** Format 2. It wraps two functions of format 1, so that an instance which is still running keeps the table right. */
export const CHECKPOINTS: string = `
DROP INDEX beddel.tickets_by_run;
CREATE INDEX tickets_by_run ON beddel.tickets (run, key);

CREATE TABLE beddel.checkpoints (run bigint PRIMARY KEY, text text NOT NULL);

-- A role that may write runs has to write this too, and may be in use right now.
DO $$
DECLARE
  _grant record;
BEGIN
  FOR _grant IN SELECT (aclexplode(relacl)).* FROM pg_class WHERE oid = 'beddel.runs'::regclass LOOP
    EXECUTE format('GRANT %s ON beddel.checkpoints TO %s', _grant.privilege_type,
      CASE _grant.grantee WHEN 0 THEN 'PUBLIC' ELSE _grant.grantee::regrole::text END);
  END LOOP;
END $$;

ALTER FUNCTION beddel.release_run RENAME TO release_lease;
CREATE FUNCTION beddel.release_run(_run beddel.runs, _release jsonb, _receipt uuid) RETURNS beddel.runs
LANGUAGE plpgsql AS $$
BEGIN
  _run := beddel.release_lease(_run, _release, _receipt);
  IF _run.ended_at IS NOT NULL THEN
    DELETE FROM beddel.checkpoints WHERE run = _run.key;
  ELSIF _release ? 'checkpoint' THEN
    INSERT INTO beddel.checkpoints VALUES (_run.key, _release->>'checkpoint')
    ON CONFLICT (run) DO UPDATE SET text = excluded.text;
  END IF;
  RETURN _run;
END $$;

ALTER FUNCTION beddel.delete_run RENAME TO delete_journal;
CREATE FUNCTION beddel.delete_run(_run bigint) RETURNS void LANGUAGE plpgsql AS $$
BEGIN
  PERFORM beddel.delete_journal(_run);
  DELETE FROM beddel.checkpoints WHERE run = _run;
END $$;
`;
